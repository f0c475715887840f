package replay

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"coil/editor"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
)

// Summary is how a record stands, without its steps.
type Summary struct {
	Tags    record.Tags
	Comment string
	Rules   rules.Game
	Stars   int
	// Last, Status, Err and Warnings are those of the Game.
	Last     Address
	Status   rules.Status
	Err      *Error
	Warnings []message.Message
	// Partners is that of a Report.
	Partners []int
	// Stop is Err if that is about a step of the main line.
	Stop *Error
}

// Proofread is Open for a caller that needs no steps, and never holds more than a few turns of them. It also returns the
// text to keep: the clean form without a carried scenario or, if the notation has a flaw, the text as it was typed.
func Proofread(ctx context.Context, r *record.Record, scenario *editor.Scenario) (Summary, string, error) {
	s, err := setupOn(r, scenario)
	if err = cmp.Or(err, CheckSize(r)); err != nil {
		return Summary{}, "", err
	}
	var text strings.Builder
	var stop *Game
	var sideErr *Error
	text.WriteString(headingOf(r))
	for part := range s.walkInParts(r, s.origin(r), evenParts(r.Main), false) {
		if err := ctx.Err(); err != nil {
			return Summary{}, "", err
		}
		if stop == nil || !stop.end.broken {
			stop = part
		}
		if sideErr == nil {
			sideErr = part.sideErr
		}
		text.WriteString(part.cleanTurns())
	}
	if r.Fault != nil {
		return s.summary(r, stop, sideErr), r.Typed, nil
	}
	return s.summary(r, stop, sideErr), text.String(), nil
}

// summary takes the game's standing from the part of it where the main line ends or goes wrong.
func (s setup) summary(r *record.Record, stop *Game, firstSideErr *Error) Summary {
	summary := Summary{
		Tags: r.Tags, Comment: r.Comment, Rules: s.rules, Stars: s.stars,
		Last: stop.Last.Address(), Status: stop.Status, Err: stop.Err, Warnings: s.warnings, Partners: partnersOf(stop.end.state),
	}
	if stop.end.broken {
		summary.Stop = stop.Err
	} else if stop.Err == stop.sideErr {
		summary.Err = firstSideErr
	}
	if summary.Err == nil {
		summary.Warnings = slices.Concat(resultWarnings(r.Tags, stop.Status.Result), s.warnings)
	}
	return summary
}

// partTurns is how many turns of the main line are walked at a time.
const partTurns = 32

// evenParts cuts a line into at least one part.
func evenParts(line record.Line) []record.Line {
	if len(line) == 0 {
		return []record.Line{nil}
	}
	return slices.Collect(slices.Chunk(line, partTurns))
}

// walkInParts walks the parts of a record's main line one after another. goesOn says that more turns follow the last.
func (s setup) walkInParts(r *record.Record, from origin, parts []record.Line, goesOn bool) iter.Seq[*Game] {
	return func(yield func(*Game) bool) {
		for i, turns := range parts {
			part, isLast := &record.Record{Tags: r.Tags, Main: turns}, i == len(parts)-1
			if isLast {
				part.Fault = r.Fault
			}
			walked := s.walk(part, from, goesOn || !isLast)
			if from = walked.end; !yield(walked) {
				return
			}
		}
	}
}

// headingOf is the clean form of all that stands above a record's turns.
func headingOf(r *record.Record) string {
	heading := (&record.Record{Tags: r.Tags, Comment: r.Comment}).String()
	if heading != "" && len(r.Main) > 0 {
		heading += "\n"
	}
	return heading
}

func (g *Game) cleanTurns() string { return (&record.Record{Main: g.Clean().Main}).String() }
