// Package replay walks game records through the rules.
//
// A walked record is a Game: a tree of turns and steps that never changes, so goroutines may share it.
// An illegal action ends the valid part of its line, but the turns after it stay in the tree, ready to be
// checked again once it is mended. Editing a Game makes a new one. A Journal gives Games of a few turns each,
// for a record that is kept and edited however long it grows.
package replay

import (
	"iter"

	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
)

// Game is a record walked through the rules.
type Game struct {
	// Record is the game as it was written. It is for reading only.
	Record *record.Record
	Rules  rules.Game
	Stars  int
	// Start is the step before anything is played.
	Start *Step
	Main  *Line
	// Last is the last step of the main line that could be played, or Start.
	Last *Step
	// Status is how the game stands after Last.
	Status rules.Status
	// Err is the main line's error, or else the first in a side line. It is nil for a valid record.
	Err *Error
	// Warnings are doubts that do not stop the replay, such as a fingerprint that differs.
	Warnings []string
	// WarningsSaid are the Warnings in any language.
	WarningsSaid []message.Message

	players []string
	// sideErr is the first error in a side line.
	sideErr *Error
	// end is where a turn after the main line's last would begin.
	end origin
	// excerpt is set for a game that is some turns of a Journal.
	excerpt *excerpt
}

// Line is the main line or a side line.
type Line struct {
	Turns []*Turn
	// Replaces is the turn that a side line stands in for. It is nil for the main line.
	Replaces *Turn

	side int // its place among the sides of Replaces, from 0
	// later holds the rest of a main line that is an excerpt.
	later []*part
}

// Turn is the set-up or one turn.
type Turn struct {
	// Number counts from 1, whatever the record says, and is record.SetupTurn for the set-up.
	Number int
	// Seat is the side whose turn it is, from 0. It is known only if the turn's first step was reached.
	Seat    int
	Comment string
	// Steps are its actions and then its end, which a line's last turn lacks while it is under way.
	Steps []*Step
	Sides []*Line
	Line  *Line

	index   int // in Line.Turns
	written *record.Turn
}

// Step is an action, the end of a turn or the start of the game. It also stands for the position after it.
type Step struct {
	// Step tells what it did, if it was Played.
	rules.Step
	// Written is the action as the record has it. It has no words at a turn's end.
	Written record.Action
	// Turn is nil for the start.
	Turn *Turn
	// Previous is the step before it, and Next the one after it in the same line.
	Previous, Next *Step
	// Played is false for a step that is illegal or comes after one that is.
	Played bool
	// Err says why it is illegal.
	Err *Error

	index      int // in Turn.Steps
	checkpoint rules.State
}

// EndsTurn is true of the step that closes a turn or the set-up.
func (s *Step) EndsTurn() bool {
	return s.Turn != nil && s.index == len(s.Turn.written.Actions)
}

// Notation is the action in its clean form if it was played, and as written if not.
func (s *Step) Notation() string {
	if s.Played {
		return s.Action
	}
	return s.Written.String()
}

// Reached returns s if it was played, and otherwise the last step before it that was.
func (s *Step) Reached() *Step {
	for !s.Played {
		s = s.Previous
	}
	return s
}

// Onward yields the played steps after s, to the end of its line.
func (s *Step) Onward() iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for step := s.Next; step != nil && step.Played && yield(step); {
			step = step.Next
		}
	}
}

// State returns a copy of the position after step.Reached(). It replays from the nearest
// checkpoint, so its cost does not grow with the length of the game.
func (g *Game) State(step *Step) rules.State {
	var since []*Step
	for step = step.Reached(); step.checkpoint == nil; step = step.Previous {
		since = append(since, step)
	}
	state := step.checkpoint.Clone()
	for i := len(since) - 1; i >= 0; i-- {
		_, _ = g.apply(state, since[i]) // it was legal when the game was walked
	}
	return state
}

func (g *Game) apply(state rules.State, step *Step) (rules.Step, *rules.Violation) {
	if step.EndsTurn() {
		return state.EndTurn()
	}
	return state.Play(g.attempt(step.Written))
}

func (g *Game) attempt(action record.Action) rules.Attempt {
	return rules.Attempt{Words: action.Fields(), Allowed: action.Allowed, Players: g.players}
}

// AfterTurn returns the last played step of a turn in the main line. Turn 0 is the position after the set-up.
func (g *Game) AfterTurn(number int) (*Step, bool) {
	turn := g.Main.turn(number)
	switch {
	case turn == nil:
		return g.Start, number == record.SetupTurn
	case len(turn.Steps) == 0:
		return g.Last, g.Last.Next == nil
	}
	return turn.Steps[len(turn.Steps)-1].Reached(), turn.Steps[0].Played
}

func (l *Line) turn(number int) *Turn {
	if len(l.Turns) == 0 {
		return nil
	}
	if i := number - l.Turns[0].Number; 0 <= i && i < len(l.Turns) {
		return l.Turns[i]
	}
	return nil
}
