package serpent

import (
	"fmt"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/internal/phrase"
)

// Summary is a position as `coil replay --json` prints it.
type Summary struct {
	Players []Side `json:"players"`
}

// Side is one player's animals: how many wait, and the squares of the others in rising order.
type Side struct {
	Waiting int   `json:"waiting"`
	Animals []int `json:"animals"`
	Divine  []int `json:"divine"`
}

// Sides lists the players' animals in seat order.
func (s *State) Sides() []Side {
	sides := make([]Side, s.game.Players)
	for seat := range sides {
		sides[seat] = Side{s.Waiting(seat), []int{}, []int{}}
	}
	for square, piece := range s.board {
		switch {
		case piece.Divine():
			sides[piece.Seat()].Divine = append(sides[piece.Seat()].Divine, square)
		case piece != 0:
			sides[piece.Seat()].Animals = append(sides[piece.Seat()].Animals, square)
		}
	}
	return sides
}

// Summary implements rules.State. It is a Summary.
func (s *State) Summary() any { return Summary{s.Sides()} }

// Status implements rules.State. Once a turn has had its move, Seat is the side that throws next.
func (s *State) Status() rules.Status {
	t := table{State: s}
	status := rules.Status{Turn: s.turn, UnderWay: s.phase != betweenTurns, Seat: s.seat, Result: s.Result(), Winner: s.Winner()}
	switch {
	case s.over:
		status.Prompt = t.ending()
	case s.phase != thrown:
		status.Prompt = phrase.Sentence(t.name(s.seat) + " throws next")
	case s.AppendMoves(nil, s.score)[0].Verb == Pass:
		status.Prompt = phrase.Sentence(fmt.Sprintf("%s cannot move with a %d, and must pass", t.name(s.seat), s.score))
	default:
		status.Prompt = phrase.Sentence(fmt.Sprintf("%s has a %d to move with", t.name(s.seat), s.score))
	}
	return status
}

const squaresPerRow = 10

// Diagram implements rules.State. Player 1's animals are a and its divine creatures A, player 2's b and B, and so on.
func (s *State) Diagram() string {
	var out strings.Builder
	var marks []string
	width := len(strconv.Itoa(s.game.Squares))
	for square := 1; square <= s.game.Squares; square++ {
		if square%squaresPerRow == 1 {
			fmt.Fprintf(&out, "%*d ", width, square)
		}
		fmt.Fprintf(&out, " %c", s.sign(square))
		if square%squaresPerRow == 0 || square == s.game.Squares {
			out.WriteByte('\n')
		}
		if mark := s.game.Marks[square]; mark.Effect != Unmarked {
			marks = append(marks, fmt.Sprintf("%d %s", square, mark))
		}
	}
	if len(marks) > 0 {
		fmt.Fprintf(&out, "Marks (+): %s\n", strings.Join(marks, ", "))
	}
	for seat, side := range s.Sides() {
		fmt.Fprintf(&out, "Player %d (%c, divine %c): %s\n", seat+1, 'a'+seat, 'A'+seat, side.describe())
	}
	return out.String()
}

func (s *State) sign(square int) rune {
	switch piece := s.board[square]; {
	case piece.Divine():
		return 'A' + rune(piece.Seat())
	case piece != 0:
		return 'a' + rune(piece.Seat())
	case s.game.Marks[square].Effect != Unmarked:
		return '+'
	default:
		return '.'
	}
}

func (side Side) describe() string {
	var parts []string
	if side.Waiting > 0 {
		parts = append(parts, fmt.Sprintf("%d waiting", side.Waiting))
	}
	if len(side.Animals) > 0 {
		parts = append(parts, "on "+phrase.And(squareNames(side.Animals...)))
	}
	if len(side.Divine) > 0 {
		parts = append(parts, "divine on "+phrase.And(squareNames(side.Divine...)))
	}
	if len(parts) == 0 {
		return "out"
	}
	return strings.Join(parts, "; ")
}
