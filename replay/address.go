package replay

import (
	"strconv"
	"strings"

	"coil/replay/record"
)

// Address names a step, and is safe in a URL. Playing on, commenting and adding side lines change no address.
//
//	start       before anything is played
//	12.3        after the third action of turn 12
//	12          after turn 12; 0 is the set-up
//	12s1-14.2   in the first side line of turn 12, after the second action of turn 14
type Address string

// StartAddress is the address of Game.Start.
const StartAddress Address = "start"

// Address returns the step's address.
func (s *Step) Address() Address {
	if s.Turn == nil {
		return StartAddress
	}
	address := s.Turn.Line.prefix() + strconv.Itoa(s.Turn.Number)
	if !s.EndsTurn() {
		address += "." + strconv.Itoa(s.index+1)
	}
	return Address(address)
}

func (l *Line) prefix() string {
	if l.Replaces == nil {
		return ""
	}
	return l.Replaces.Line.prefix() + strconv.Itoa(l.Replaces.Number) + "s" + strconv.Itoa(l.side+1) + "-"
}

// Find returns the step at an address. A turn under way has no end yet, so its number finds its last action.
func (g *Game) Find(address Address) (*Step, bool) {
	if address == StartAddress {
		return g.Start, true
	}
	line, rest := g.Main, string(address)
	for {
		branch, after, isSide := strings.Cut(rest, "-")
		if !isSide {
			break
		}
		turn, side := line.split(branch, "s")
		if turn == nil || side < 1 || side > len(turn.Sides) {
			return nil, false
		}
		line, rest = turn.Sides[side-1], after
	}
	turn, action := line.split(rest, ".")
	switch {
	case turn == nil, len(turn.Steps) == 0, action > len(turn.written.Actions):
		return nil, false
	case action == 0:
		action = len(turn.Steps)
	}
	return turn.Steps[action-1], true
}

// split reads a turn's number and, after the separator, a number from 1, which is 0 if there is none.
func (l *Line) split(text, separator string) (*Turn, int) {
	first, second, hasSecond := strings.Cut(text, separator)
	number, err := strconv.Atoi(first)
	if err != nil {
		return nil, 0
	}
	if !hasSecond {
		return l.turn(number), 0
	}
	if within, err := strconv.Atoi(second); err == nil && within > 0 {
		return l.turn(number), within
	}
	return nil, 0
}

// StepAt returns the last step written at or before a place in the record's text, for a board that follows a cursor.
func (g *Game) StepAt(cursor record.Position) *Step {
	return g.Main.stepAt(cursor, g.Start)
}

func (l *Line) stepAt(cursor record.Position, found *Step) *Step {
	for _, turn := range l.Turns {
		if cursor.Before(turn.written.At) {
			break
		}
		if len(turn.Steps) > 0 {
			found = turn.Steps[0].Previous
		}
		for _, step := range turn.Steps {
			if !cursor.Before(step.position(0)) {
				found = step
			}
		}
		for _, side := range turn.Sides {
			found = side.stepAt(cursor, found)
		}
	}
	return found
}

// position is where one of the step's words was typed. A turn's end lies at the turn's last word.
func (s *Step) position(word int) record.Position {
	if words := s.Written.Words; len(words) > 0 {
		return words[min(max(word, 0), len(words)-1)].At
	}
	return s.Turn.written.End
}
