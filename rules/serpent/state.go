package serpent

import (
	"coil/rules"
	"coil/rules/internal/hash"
)

// Piece is what stands on a square. The zero Piece is nobody.
type Piece uint16

// A piece holds its place in its side's list, then whether it is divine or homeward, then its seat plus one.
const (
	slotBits    Piece = MaxAnimals - 1
	divineBit   Piece = MaxAnimals
	homewardBit Piece = 2 * MaxAnimals
	sideShift         = 8
)

// Seat is the piece's side, from 0, or -1 for an empty square.
func (p Piece) Seat() int { return int(p>>sideShift) - 1 }

// Divine reports whether the piece has ascended, or with the way home is a lion.
func (p Piece) Divine() bool { return p&divineBit != 0 }

// Homeward reports whether the piece has turned round on the head, in a game with the way home.
func (p Piece) Homeward() bool { return p&homewardBit != 0 }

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
	home             [MaxPlayers]uint8
	tally            [MaxPlayers]uint16 // toward the game's Win, by side
	prizes           [MaxPlayers]uint8  // by side
	taken            uint64             // a bit for each of the game's prizes
	missing, lions   seatSet            // who misses a turn, and whose lion waits to enter
	streak           uint8              // extra turns in a row, counted only where they are limited
	tried            uint8              // throws in vain at entering
	winner           uint8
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
	s.progress = progress{}
	for seat := range s.game.Players {
		s.waiting[seat] = uint8(s.game.seats[seat].Animals)
		if square := s.game.seats[seat].HeadStart; square > 0 {
			s.put(Piece(seat+1)<<sideShift, square)
			s.waiting[seat], s.onBoard[seat] = s.waiting[seat]-1, 1
		}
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
	if s.streak|s.tried > 0 {
		key = key.With(int(s.streak) | int(s.tried)<<8)
	}
	if s.taken != 0 {
		key = key.With(int(s.taken >> 32)).With(int(uint32(s.taken)))
		for _, prizes := range s.prizes {
			key = key.With(int(prizes))
		}
	}
	for seat := range s.game.Players {
		// A side's pieces are listed in no particular order, so their keys are added up.
		var pieces hash.Sum
		for _, square := range s.Squares(seat) {
			pieces += hash.Start.With(int(square)).With(int(s.board[square] & (divineBit | homewardBit) / divineBit))
		}
		key = key.With(s.Waiting(seat)).With(int(pieces))
		if s.game.format > 1 {
			key = key.With(int(s.home[seat])).With(int(s.tally[seat])).WithBool(s.missing.has(seat)).WithBool(s.lions.has(seat))
		}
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
	case s.winner != 0:
		return rules.Won
	default:
		return rules.Drawn
	}
}

// Winner is the side that won, from 1, or 0. Of a team it is the lowest seat.
func (s *State) Winner() int { return int(s.winner) }

// HasWon reports whether a seat, from 0, is the winner or in the winner's team.
func (s *State) HasWon(seat int) bool { return s.game.SideOf(seat)+1 == s.Winner() }

// At is the piece on a square from 1 to Game.Squares.
func (s *State) At(square int) Piece { return s.board[square] }

// Squares lists where a side's pieces stand, in no particular order.
func (s *State) Squares(seat int) []int16 {
	first := seat * s.game.Animals
	return s.squares[first : first+int(s.onBoard[seat])]
}

// Waiting is how many of a side's animals have yet to enter.
func (s *State) Waiting(seat int) int { return int(s.waiting[seat]) }

// Left is how many pieces a seat has on the board or waiting to enter. A seat with none is out, or has all at home.
func (s *State) Left(seat int) int {
	if s.lions.has(seat) {
		return int(s.waiting[seat]+s.onBoard[seat]) + 1
	}
	return int(s.waiting[seat] + s.onBoard[seat])
}

// Tally is how far a seat's side has counted toward the game's Win.
func (s *State) Tally(seat int) int { return int(s.tally[s.game.SideOf(seat)]) }

// Misses reports whether a seat will miss the next turn that passes to it.
func (s *State) Misses(seat int) bool { return s.missing.has(seat) }

// Home is how many of a seat's animals have come home.
func (s *State) Home(seat int) int { return int(s.home[seat]) }

// LionWaits reports whether a seat's lion has woken, and has yet to enter.
func (s *State) LionWaits(seat int) bool { return s.lions.has(seat) }
