package replay

import (
	"slices"
	"strconv"

	"coil/replay/record"
)

// draft is a copy of a game's record while it is edited. Its lines lie as the game's do.
type draft struct {
	*record.Record
	of *Game
	// to is the part of a journal that the draft ends before.
	to int
}

func newDraft(g *Game) *draft {
	d := &draft{Record: g.Record.Clone(), of: g}
	if g.excerpt != nil {
		d.to = g.excerpt.to
	}
	return d
}

// line is all of a line, to add turns to or take them from.
func (d *draft) line(l *Line) *record.Line {
	if l.Replaces != nil {
		return &d.turn(l.Replaces).Sides[l.side]
	}
	d.readOn()
	return &d.Main
}

func (d *draft) turn(t *Turn) *record.Turn {
	if t.Line.Replaces == nil {
		return d.Main[t.index]
	}
	return (*d.line(t.Line))[t.index]
}

// readOn adds the turns that follow an excerpt.
func (d *draft) readOn() {
	if j := d.of.Journal(); j != nil && d.to < len(j.parts) {
		d.Main, d.to = append(d.Main, j.read(d.to, len(j.parts)).Main...), len(j.parts)
	}
}

func (d *draft) dropSide(side *Line) {
	replaced := d.turn(side.Replaces)
	replaced.Sides = slices.Delete(replaced.Sides, side.side, side.side+1)
}

// insertTurn numbers a turn, puts it before a step's turn and returns the address of its end.
// Later turns make room, unless their numbers have left it.
func (d *draft) insertTurn(before *Step, turn *record.Turn) Address {
	g := d.of
	line, index, previous, place := g.Main, 0, g.Start, 1
	if later := before.Turn; later != nil {
		line, index, previous = later.Line, later.index, later.Steps[0].Previous
	}
	turn.Number = numberAfter(previous)
	if previous.Turn != nil {
		place = previous.Turn.Number + 1
	} else if g.State(g.Start).Status().SettingUp {
		turn.Number, place = record.SetupTurn, record.SetupTurn
	}
	turns := d.line(line)
	if later := (*turns)[index:]; len(later) > 0 && later[0].Number <= turn.Number {
		shiftNumbers(later, 1)
	}
	*turns = slices.Insert(*turns, index, turn)
	return Address(line.prefix() + strconv.Itoa(place))
}

// numberAfter is the number that follows the one written for a step's turn.
func numberAfter(step *Step) int {
	if step.Turn == nil {
		return 1
	}
	return step.Turn.written.Number + 1
}

func shiftNumbers(line record.Line, by int) {
	for _, turn := range line {
		if turn.Number != record.SetupTurn {
			turn.Number = max(1, turn.Number+by)
		}
		for _, side := range turn.Sides {
			shiftNumbers(side, by)
		}
	}
}

func renumber(line record.Line, first int) {
	for i, turn := range line {
		if i > 0 || first != record.SetupTurn {
			turn.Number = first + i
		}
		turn.Unfinished = turn.Unfinished && i == len(line)-1
		for _, side := range turn.Sides {
			renumber(side, first+i)
		}
	}
}

func depthOf(line record.Line) (depth int) {
	for _, turn := range line {
		for _, side := range turn.Sides {
			depth = max(depth, 1+depthOf(side))
		}
	}
	return depth
}

func firstTurns(sides []record.Line) (turns record.Line) {
	for _, side := range sides {
		turns = append(turns, side[:min(1, len(side))]...)
	}
	return turns
}

// handOverComments moves each comment of a turn, from an action on, to the first heir that comes to the same step.
// A side line repeats the actions of its turn that come before the fork, and a comment is written only once.
func handOverComments(turn *record.Turn, from int, heirs record.Line) {
	for _, heir := range heirs {
		for i := range min(len(turn.Actions), len(heir.Actions)) {
			own, twin := &turn.Actions[i], &heir.Actions[i]
			if own.String() != twin.String() {
				break
			}
			if i == 0 && from == 0 {
				moveComment(&turn.Comment, &heir.Comment)
			}
			if i >= from {
				moveComment(&own.Comment, &twin.Comment)
			}
		}
	}
}

func moveComment(from, to *string) {
	if *from != *to {
		*to = joinComments(*from, *to)
	}
	*from = ""
}
