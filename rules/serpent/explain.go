package serpent

import (
	"fmt"
	"slices"

	"coil/rules"
	"coil/rules/message"
)

// Explain says which marks have a say in an action: those that keep a piece off a square, and then those that act.
func (s *State) Explain(words []string) (firings []rules.Firing) {
	action, flaw := s.parse(words)
	if flaw != nil || !action.hasMove || s.over || s.phase == moved {
		return nil
	}
	for _, square := range s.shielded(action.score) {
		why := message.New("With a {score}, a piece could otherwise have landed on the opponent on {square}.", action.score, square)
		firings = append(firings, Mark{Effect: Safe}.firing(square, why))
	}
	step, _ := s.Copy().Play(rules.Attempt{Words: words, Allowed: true}) // a refused action fires nothing
	for _, mark := range s.game.MarksAt(min(int(action.move.To), s.game.Squares)) {
		if firing := mark.firing(int(action.move.To), mark.Effect.Say()); slices.Contains(step.Rules, firing.Rule) {
			firings = append(firings, firing)
		}
	}
	return firings
}

// KeyOn names the mark of a square as a step's Rules do: "32: again".
func (m Mark) KeyOn(square int) string { return fmt.Sprintf("%d: %s", square, m) }

func (m Mark) firing(square int, why message.Message) rules.Firing {
	title := m.SayOn(square)
	return rules.Firing{Rule: m.KeyOn(square), Title: title.String(), SaidTitle: title, Fired: true, Why: why}
}

// shielded lists the safe squares that the side to move could otherwise land on with a score.
func (s *State) shielded(score int) (squares []int) {
	for _, square := range s.Squares(s.seat) {
		from := int(square)
		if !s.board[from].Divine() {
			if move, f := s.animalMove(from, s.step(score)); f == safeSquare {
				squares = append(squares, int(move.To))
			}
			continue
		}
		for _, to := range [...]int{from - score, from + score} {
			if to >= 1 && to < len(s.board) && s.board[to] != 0 && s.barrier(s.board[from], to) == safeSquare {
				squares = append(squares, to)
			}
		}
	}
	slices.Sort(squares)
	return slices.Compact(squares)
}
