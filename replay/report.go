package replay

import (
	"errors"

	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
)

// Report is how a record stands, as `coil replay --json` prints it. An invalid record
// has the position before its illegal action, if it got that far.
type Report struct {
	Valid bool `json:"valid"`
	// Turns counts one under way.
	Turns  int          `json:"turns"`
	Result rules.Result `json:"result,omitempty"`
	Winner int          `json:"winner,omitempty"`
	// Partners are the other seats of the winner's team, from 1.
	Partners []int `json:"partners,omitempty"`
	// Ending is the key of the scenario's own ending that a won game has.
	Ending string `json:"ending,omitempty"`
	State  any    `json:"state,omitempty"`
	// Legal lists the next actions while a turn is under way.
	Legal        []string          `json:"legal,omitzero"`
	Error        *Error            `json:"error,omitempty"`
	Warnings     []string          `json:"warnings,omitempty"`
	WarningsSaid []message.Message `json:"-" says:"Warnings"`
}

// Report tells how the game stands after a step.
func (g *Game) Report(step *Step) Report {
	state := g.State(step)
	status := state.Status()
	report := Report{
		Valid: g.Err == nil, Turns: status.Turn, Result: status.Result, Winner: status.Winner,
		Partners: partnersOf(state), Ending: status.Ending,
		State: state.Summary(), Error: g.Err, Warnings: g.Warnings, WarningsSaid: g.WarningsSaid,
	}
	if status.UnderWay {
		report.Legal = []string{}
		for _, choice := range state.Legal() {
			report.Legal = append(report.Legal, choice.Action)
		}
	}
	return report
}

// Report tells how the game stands, without its position.
func (s Summary) Report() Report {
	return Report{
		Valid: s.Err == nil, Turns: s.Status.Turn, Result: s.Status.Result, Winner: s.Status.Winner,
		Partners: s.Partners, Ending: s.Status.Ending,
		Error: s.Err, Warnings: inEnglish(s.Warnings), WarningsSaid: s.Warnings,
	}
}

func partnersOf(state rules.State) (seats []int) {
	teams, hasTeams := state.(interface{ HasWon(seat int) bool })
	if !hasTeams || state.Status().Winner == 0 {
		return nil
	}
	for seat := state.Status().Winner; seat < state.Game().Seats(); seat++ {
		if teams.HasWon(seat) {
			seats = append(seats, seat+1)
		}
	}
	return seats
}

// Failure is the report on a record that could not be read or walked at all.
func Failure(err error) Report {
	if located, ok := errors.AsType[*Error](err); ok {
		return Report{Error: located}
	}
	if fault, ok := errors.AsType[*record.Error](err); ok {
		return Report{Error: notationError(fault)}
	}
	return Report{Error: &Error{Violation: *flaw(CodeUnreadable, "{reason}", err)}}
}
