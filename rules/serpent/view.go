package serpent

import (
	"fmt"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/message"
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
	// With the way home, Homeward lists those of the Animals that have turned round, and a lion counts as Divine.
	Homeward  []int `json:"homeward,omitempty"`
	Home      int   `json:"home,omitempty"`
	LionWaits bool  `json:"lion_waits,omitempty"`
	// Prizes is how many the player's side has taken.
	Prizes int `json:"prizes,omitempty"`
}

// Sides lists the players' animals in seat order.
func (s *State) Sides() []Side {
	sides := make([]Side, s.game.Players)
	for seat := range sides {
		sides[seat] = Side{Waiting: s.Waiting(seat), Animals: []int{}, Divine: []int{}, Home: s.Home(seat), LionWaits: s.LionWaits(seat), Prizes: s.Prizes(seat)}
	}
	for square, piece := range s.board {
		switch {
		case piece.Divine():
			sides[piece.Seat()].Divine = append(sides[piece.Seat()].Divine, square)
		case piece != 0:
			sides[piece.Seat()].Animals = append(sides[piece.Seat()].Animals, square)
		}
		if piece.Homeward() {
			sides[piece.Seat()].Homeward = append(sides[piece.Seat()].Homeward, square)
		}
	}
	return sides
}

// Summary implements rules.State. It is a Summary.
func (s *State) Summary() any { return Summary{s.Sides()} }

// Status implements rules.State. Once a turn has had its move, Seat is the side that throws next.
func (s *State) Status() rules.Status {
	status := s.Standing()
	status.Prompt = s.SayPrompt(nil).String()
	return status
}

// Standing is Status without its Prompt.
func (s *State) Standing() rules.Status {
	return rules.Status{Turn: s.turn, UnderWay: s.phase != betweenTurns, Seat: s.seat, Result: s.Result(), Winner: s.Winner()}
}

// SayPrompt is Status.Prompt as a message, with the players' names.
func (s *State) SayPrompt(players []string) message.Message {
	switch t := (table{s, players}); {
	case s.over:
		return t.ending()
	case s.phase != thrown:
		return message.New("{player, capital} throws next.", t.name(s.seat))
	case s.AppendMoves(nil, s.score)[0].Verb == Pass:
		return message.New("{player, capital} cannot move with a {score}, and must pass.", t.name(s.seat), s.score)
	default:
		return message.New("{player, capital} has a {score} to move with.", t.name(s.seat), s.score)
	}
}

const squaresPerRow = 10

// Diagram implements rules.State. Player 1's animals are a and its divine creatures A, player 2's b and B, and so on.
func (s *State) Diagram() string { return s.SayDiagram().String() }

// SayDiagram is Diagram as a message.
func (s *State) SayDiagram() message.Message {
	var out strings.Builder
	var marks []string
	width := len(strconv.Itoa(s.game.Squares))
	for square := 1; square <= s.game.Squares; square++ {
		if square%squaresPerRow == 1 {
			fmt.Fprintf(&out, "%*d ", width, square)
		}
		out.WriteByte(' ')
		out.WriteRune(s.sign(square))
		if square%squaresPerRow == 0 || square == s.game.Squares {
			out.WriteByte('\n')
		}
		for _, mark := range s.MarksAt(square) {
			marks = append(marks, fmt.Sprintf("%d %s", square, mark))
		}
	}
	lines := []any{strings.TrimSuffix(out.String(), "\n")}
	if len(marks) > 0 {
		lines = append(lines, message.New("Marks (+): {marks}", strings.Join(marks, ", ")))
	}
	for seat, side := range s.Sides() {
		lines = append(lines, message.New("Player {seat} ({sign}, divine {divineSign}): {animals}", seat+1, string('a'+rune(seat)), string('A'+rune(seat)), s.saySide(seat, side)))
	}
	return message.Join("\n", append(lines, ""))
}

func (s *State) sign(square int) rune {
	switch piece := s.board[square]; {
	case piece.Divine():
		return 'A' + rune(piece.Seat())
	case piece != 0:
		return 'a' + rune(piece.Seat())
	case len(s.MarksAt(square)) > 0:
		return '+'
	default:
		return '.'
	}
}

func (s *State) saySide(seat int, side Side) message.Message {
	var parts []message.Message
	if side.Waiting > 0 {
		parts = append(parts, message.New("{count} waiting", side.Waiting))
	}
	if len(side.Animals) > 0 {
		parts = append(parts, message.New("on {squares}", message.And(side.Animals)))
	}
	if len(side.Homeward) > 0 {
		parts = append(parts, message.New("homeward on {squares}", message.And(side.Homeward)))
	}
	if side.Home > 0 {
		parts = append(parts, message.New("{count} home", side.Home))
	}
	switch {
	case side.LionWaits:
		parts = append(parts, message.New("the lion waits"))
	case len(side.Divine) > 0 && s.game.WayHome:
		parts = append(parts, message.New("the lion on {square}", side.Divine[0]))
	case len(side.Divine) > 0:
		parts = append(parts, message.New("divine on {squares}", message.And(side.Divine)))
	}
	if len(parts) > 0 && side.Prizes > 0 {
		parts = append(parts, message.New("{count, plural, one {# prize} other {# prizes}}", side.Prizes))
	}
	if len(parts) > 0 && s.Misses(seat) {
		parts = append(parts, message.New("misses a turn"))
	}
	if len(parts) == 0 {
		return message.New("out##of the game")
	}
	return message.Join("; ", parts)
}
