package replay

import (
	"slices"
	"strconv"
	"strings"

	"coil/replay/record"
	"coil/rules"
)

// Play plays an action from the position after a step; one without words ends the turn. At the end of a line
// the line grows. Elsewhere it starts a side line, unless the record already goes on that way.
//
// What leaves nobody a choice follows by itself: dice that act, a forced pass, the end of a turn that is used up.
// An illegal action changes nothing, and the error is its *rules.Violation.
func (g *Game) Play(from *Step, action record.Action) (Change, error) {
	if j := g.Journal(); j != nil && j.parts[g.excerpt.from].start.broken {
		g, from = j.Nearest(j.Last)
	}
	from = from.Reached()
	state := g.State(from)
	played, violation := g.try(state, action)
	if violation != nil {
		return Change{}, violation
	}
	if known := g.continuation(from, played.Action); known != nil {
		return Change{g, known.Address()}, nil
	}
	turn := g.turnWith(from, state, action, played)
	return g.edit(func(d *draft) (Address, error) {
		address := d.attach(from, turn) + strconv.Itoa(turn.Number)
		if turn.Unfinished {
			address += "." + strconv.Itoa(len(turn.Actions))
		}
		return Address(address), nil
	})
}

// Fill is Play in a gap of the record: before a turn whose number shows that one is missing, or at the end of a turn
// that is still under way although others follow it. The turn stays under way until it is used up or ended.
func (g *Game) Fill(at *Step, action record.Action) (Change, error) {
	if at.Err == nil || !slices.Contains([]string{CodeNumbering, CodeSetup, CodeUnfinished}, at.Err.Code) {
		return Change{}, cannot("no turn is missing or under way here")
	}
	state := g.State(at)
	played, violation := g.try(state, action)
	if violation != nil {
		return Change{}, violation
	}
	turn := g.turnWith(at.Previous, state, action, played)
	return g.edit(func(d *draft) (Address, error) {
		if at.Err.Code != CodeUnfinished {
			return d.insertTurn(at, turn), nil
		}
		underWay := d.turn(at.Turn)
		underWay.Actions, underWay.Unfinished = turn.Actions, turn.Unfinished
		return at.Address(), nil
	})
}

// turnWith is the turn that goes on after a step with an action, which has just been played on the state,
// and with all that follows by itself.
func (g *Game) turnWith(from *Step, state rules.State, action record.Action, played rules.Step) *record.Turn {
	turn := &record.Turn{Number: state.Status().Turn, Unfinished: len(action.Words) > 0}
	if from.isAction() {
		turn.Actions = slices.Clone(from.Turn.written.Actions[:from.index+1])
	}
	for turn.Unfinished {
		written := record.NewAction(played.Action)
		written.Allowed, written.Comment = played.Bent != nil, action.Comment
		if last := len(turn.Actions) - 1; played.Completes && last >= 0 {
			if from.Next == nil || !from.Next.Played { // or else the comment stays in the line that is left
				written.Comment = joinComments(turn.Actions[last].Comment, written.Comment)
			}
			turn.Actions = turn.Actions[:last]
		}
		turn.Actions = append(turn.Actions, written)

		var forced bool
		if action, forced = forcedAction(state); !forced {
			break
		}
		played, _ = g.try(state, action) // the rules have just listed it
		turn.Unfinished = len(action.Words) > 0
	}
	return turn
}

func (g *Game) try(state rules.State, action record.Action) (rules.Step, *rules.Violation) {
	if len(action.Words) == 0 {
		return state.EndTurn()
	}
	return state.Play(g.attempt(action))
}

// forcedAction is all that can come next, if it asks nothing of anybody. Without words it is the turn's end.
func forcedAction(state rules.State) (record.Action, bool) {
	legal := state.Legal()
	if len(legal) == 0 {
		return record.Action{}, true
	}
	only := legal[0]
	return record.NewAction(only.Action), len(legal) == 1 && (only.Verb == "keep" || only.Verb == "pass")
}

// Resume is the step to play on from: the end of a step's turn if nothing else can follow it, or else the step.
func (g *Game) Resume(step *Step) *Step {
	if next := step.Next; next != nil && next.Played && next.EndsTurn() && len(g.State(step).Legal()) == 0 {
		return next
	}
	return step
}

// fork is the turn that a side line from the position after a step replaces. Lines that begin
// in the same turn lie side by side, not inside each other.
func fork(from *Step) *Turn {
	turn := from.Next.Turn
	for turn.index == 0 && turn.Line.Replaces != nil {
		turn = turn.Line.Replaces
	}
	return turn
}

// continuation finds an action after a step, in the step's line or in one that begins the same way.
func (g *Game) continuation(from *Step, action string) *Step {
	if from.Next == nil {
		return nil
	}
	shared := from.Next.Turn.Steps[:from.Next.index]
	turns := []*Turn{from.Next.Turn, fork(from)}
	for _, side := range fork(from).Sides {
		turns = append(turns, side.Turns[:min(1, len(side.Turns))]...)
	}
	for _, turn := range turns {
		if len(turn.Steps) <= len(shared) {
			continue
		}
		next := turn.Steps[len(shared)]
		if next.Played && next.Action == action && slices.EqualFunc(shared, turn.Steps[:len(shared)], func(a, b *Step) bool { return a.Action == b.Action }) {
			return next
		}
	}
	return nil
}

// attach puts a turn that goes on from a step into the draft, and returns the prefix of its line's addresses.
func (d *draft) attach(from *Step, turn *record.Turn) string {
	if from.Next != nil {
		for i := range from.Next.index {
			if i < len(turn.Actions) {
				turn.Actions[i].Comment = ""
			}
		}
		replaced := d.turn(fork(from))
		replaced.Sides = append(replaced.Sides, record.Line{turn})
		return (&Line{Replaces: fork(from), side: len(replaced.Sides) - 1}).prefix()
	}
	line, index := d.of.Main, 0
	if from.Turn != nil {
		line, index = from.Turn.Line, from.Turn.index
	}
	if from.EndsTurn() {
		index++
	}
	turns := d.line(line)
	if index < len(*turns) {
		turn.Comment, turn.Sides = (*turns)[index].Comment, (*turns)[index].Sides
	}
	*turns = append((*turns)[:index], turn)
	return line.prefix()
}

// Promote lets a step's side line change places with the turns that it replaces.
func (g *Game) Promote(step *Step) (Change, error) {
	return g.edit(func(d *draft) (Address, error) {
		if step.Turn == nil || step.Turn.Line.Replaces == nil {
			return "", cannot("this is the main line already")
		}
		side := step.Turn.Line
		parent, promoted, replaced := d.line(side.Replaces.Line), *d.line(side), d.turn(side.Replaces)
		handOverComments(replaced, 0, promoted[:1])
		siblings := replaced.Sides
		siblings[side.side], replaced.Sides = slices.Clone((*parent)[side.Replaces.index:]), nil
		promoted[0].Sides = append(siblings, promoted[0].Sides...)
		*parent = append((*parent)[:side.Replaces.index], promoted...)
		return Address(side.Replaces.Line.prefix() + strings.TrimPrefix(string(step.Address()), side.prefix())), nil
	})
}

// DeleteLine deletes a step's side line.
func (g *Game) DeleteLine(step *Step) (Change, error) {
	return g.edit(func(d *draft) (Address, error) {
		if step.Turn == nil || step.Turn.Line.Replaces == nil {
			return "", cannot("the main line cannot be deleted")
		}
		first := d.turn(step.Turn.Line.Turns[0])
		d.dropSide(step.Turn.Line)
		replaced := d.turn(step.Turn.Line.Replaces)
		handOverComments(first, 0, append(record.Line{replaced}, firstTurns(replaced.Sides)...))
		return step.Turn.Line.Turns[0].Steps[0].Previous.Address(), nil
	})
}

// Cut deletes all that follows a step in its line.
func (g *Game) Cut(step *Step) (Change, error) {
	return g.edit(func(d *draft) (Address, error) {
		if step.Turn == nil {
			*d.line(g.Main) = nil
			return StartAddress, nil
		}
		line, turn := d.line(step.Turn.Line), d.turn(step.Turn)
		if *line = (*line)[:step.Turn.index+1]; step.isAction() && g.Resume(step) == step {
			handOverComments(turn, step.index+1, firstTurns(turn.Sides))
			turn.Actions, turn.Unfinished = turn.Actions[:step.index+1], true
		}
		return step.Address(), nil
	})
}
