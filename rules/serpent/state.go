package serpent

import (
	"coil/rules"
	"coil/rules/internal/hash"
)

// Piece is what stands on a square. The zero Piece is nobody.
type Piece uint16

// A piece holds its place in its side's list, then whether it is divine, then its seat plus one.
const (
	slotBits  Piece = MaxAnimals - 1
	divineBit Piece = MaxAnimals
	sideShift       = 8
)

// Seat is the piece's side, from 0, or -1 for an empty square.
func (p Piece) Seat() int { return int(p>>sideShift) - 1 }

// Divine reports whether the piece has ascended.
func (p Piece) Divine() bool { return p&divineBit != 0 }

func (p Piece) slot() int { return int(p & slotBits) }

type phase uint8

const (
	betweenTurns phase = iota
	thrown
	moved
)

// State is a position. Slices that its methods return are for reading only, until the next move.
type State struct {
	game *Game
	progress
	board   []Piece // by square
	squares []int16 // each side's pieces on the board, with room for all its animals
}

// progress is the part of a state that is plain values.
type progress struct {
	turn, seat       int
	score            int // of the turn under way
	waiting, onBoard [MaxPlayers]uint8
	sidesIn          uint8
	phase            phase
	over             bool
}

// NewState sets a game up.
func (g *Game) NewState() *State {
	s := &State{game: g, board: make([]Piece, g.Squares+1), squares: make([]int16, g.Players*g.Animals)}
	s.Reset()
	return s
}

// Reset starts the game anew, without allocating.
func (s *State) Reset() {
	clear(s.board)
	s.progress = progress{sidesIn: uint8(s.game.Players)}
	for seat := range s.game.Players {
		s.waiting[seat] = uint8(s.game.Animals)
	}
}

// Copy returns an independent copy.
func (s *State) Copy() *State {
	twin := s.game.NewState()
	twin.CopyFrom(s)
	return twin
}

// CopyFrom makes s the same position as other, a state of the same game, without allocating.
func (s *State) CopyFrom(other *State) {
	s.progress = other.progress
	copy(s.board, other.board)
	copy(s.squares, other.squares)
}

// Key tells positions apart for a search. It leaves out the turn's number, so a position can come round again.
func (s *State) Key() uint64 {
	key := hash.Start.With(s.seat).With(s.Thrown()).WithBool(s.over)
	for seat := range s.game.Players {
		// A side's pieces are listed in no particular order, so their keys are added up.
		var pieces hash.Sum
		for _, square := range s.Squares(seat) {
			pieces += hash.Start.With(int(square)).WithBool(s.board[square].Divine())
		}
		key = key.With(s.Waiting(seat)).With(int(pieces))
	}
	return uint64(key)
}

// Game implements rules.State. It is a *Game.
func (s *State) Game() rules.Game { return s.game }

// Clone implements rules.State.
func (s *State) Clone() rules.State { return s.Copy() }

// Turn is the number of turns begun.
func (s *State) Turn() int { return s.turn }

// Seat is the side to throw or move next, from 0. Once the game is over, it is the side that moved last.
func (s *State) Seat() int { return s.seat }

// Thrown is the score that waits for its move, or 0 if the sticks are yet to be thrown.
func (s *State) Thrown() int {
	if s.phase != thrown {
		return 0
	}
	return s.score
}

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.over }

// Result is how the game stands.
func (s *State) Result() rules.Result {
	switch {
	case !s.over:
		return rules.Open
	case s.sidesIn == 1:
		return rules.Won
	default:
		return rules.Drawn
	}
}

// Winner is the side that won, from 1, or 0.
func (s *State) Winner() int {
	if s.sidesIn != 1 {
		return 0
	}
	return s.seat + 1
}

// At is the piece on a square from 1 to Game.Squares.
func (s *State) At(square int) Piece { return s.board[square] }

// Squares lists where a side's pieces stand, in no particular order.
func (s *State) Squares(seat int) []int16 {
	first := seat * s.game.Animals
	return s.squares[first : first+int(s.onBoard[seat])]
}

// Waiting is how many of a side's animals have yet to enter.
func (s *State) Waiting(seat int) int { return int(s.waiting[seat]) }

// Left is how many animals a side has, on or off the board. A side with none is out.
func (s *State) Left(seat int) int { return int(s.waiting[seat] + s.onBoard[seat]) }
