package serpent

import (
	"slices"
	"strconv"
)

// Verb is a kind of move.
type Verb uint8

// The verbs.
const (
	Pass Verb = iota
	Enter
	Ascend
	// Run is a move from square to square, by an animal or a divine creature.
	Run
	// GoHome takes a homeward animal off the board, past the tail.
	GoHome
	// EnterLion puts the player's lion on the tail.
	EnterLion
)

// String is the verb as rules.Choice names it.
func (v Verb) String() string {
	return [...]string{"pass", "enter", "ascend", "move", "home", "lion"}[v]
}

// Move is what a player does with a score. The zero Move is a pass.
type Move struct {
	// To is the square landed on after any jumps, and before a mark acts.
	// An entry goes from 0 to 1, an ascent from the head to the head, and a move home to 0.
	From, To int16
	Verb     Verb
}

// Notation is the move as a record has it, with its score: "3 1-4".
func (m Move) Notation(score int) string { return strconv.Itoa(score) + " " + m.word() }

func (m Move) word() string {
	switch m.Verb {
	case Run:
		return strconv.Itoa(int(m.From)) + "-" + strconv.Itoa(int(m.To))
	case GoHome:
		return strconv.Itoa(int(m.From)) + "-" + m.Verb.String()
	case Pass, Enter, Ascend, EnterLion:
	}
	return m.Verb.String()
}

// AppendMoves appends the legal moves of the side to move, for a score that the game can throw.
// There is always one, since a player without any other passes.
func (s *State) AppendMoves(moves []Move, score int) []Move {
	g, seat, board, before := s.game, s.seat, s.board, len(moves)
	// The score is asked about last, since no processor can predict it.
	if s.waiting[seat]|uint8(s.lions) != 0 && board[1] == 0 && g.special[score].has(seat) {
		if s.waiting[seat] > 0 {
			moves = append(moves, Move{0, 1, Enter})
		}
		if s.lions.has(seat) {
			moves = append(moves, Move{0, 1, EnterLion})
		}
	}
	// Reading the state afresh for each piece is quicker than keeping slices alive across the calls below.
	for i, end := seat*g.Animals, seat*g.Animals+int(s.onBoard[seat]); i < end; i++ {
		square, board := s.squares[i], s.board
		from := int(square)
		switch piece, to := board[from], from+score; {
		case piece.Divine():
			if uint(to) < uint(len(board)) && (board[to] == 0 || s.barrier(piece, to) == noFault) {
				moves = append(moves, Move{square, int16(to), Run})
			}
			if to = from - score; to >= 1 && (s.board[to] == 0 || s.barrier(piece, to) == noFault) {
				moves = append(moves, Move{square, int16(to), Run})
			}
		case !s.game.straight:
			moves = s.appendAnimalMoves(moves, from, score)
		// Where no switch bends an animal's way, a step past the head or onto an empty square needs no closer look.
		case uint(to) >= uint(len(board)):
			if from == len(board)-1 && s.game.special[score].has(s.seat) {
				moves = append(moves, Move{square, square, Ascend})
			}
		case board[to] == 0:
			moves = append(moves, Move{square, int16(to), Run})
		default:
			if move, f := s.animalMove(from, score); f == noFault {
				moves = append(moves, move)
			}
		}
	}
	switch {
	case len(moves) == before:
		return append(moves, Move{})
	case g.MustHit && slices.ContainsFunc(moves[before:], s.hits):
		return moves[:before+len(slices.DeleteFunc(moves[before:], func(move Move) bool { return !s.hits(move) }))]
	}
	return moves
}

// hits reports whether a legal move lands on an opponent.
func (s *State) hits(move Move) bool { return move.Verb == Run && s.board[move.To] != 0 }

func (s *State) appendAnimalMoves(moves []Move, from, score int) []Move {
	if from == s.game.Squares && !s.board[from].Homeward() && s.game.special[score].has(s.seat) {
		moves = append(moves, Move{int16(from), int16(from), Ascend})
	}
	if move, f := s.animalMove(from, s.step(score)); f == noFault {
		moves = append(moves, move)
	}
	return moves
}

// animalMove is the one move that an ordinary animal has with a step, and what forbids it, if anything does.
func (s *State) animalMove(from, step int) (Move, fault) {
	if step < 1 {
		return Move{}, tooSlow
	}
	if seat := &s.game.seats[s.seat]; s.game.HasMark(from, Trap) && !slices.Contains(seat.Special, step-seat.Bonus) {
		return Move{}, trapped
	}
	head, reach := s.game.Squares, s.landing(from, step)
	to := max(reach, 0)
	if reach > head {
		switch s.game.seats[s.seat].Finish {
		case Exact:
			return Move{}, pastHead
		case Bounce:
			to = 2*head - reach
		case AnyFinish:
			to = head
		}
		if to < 1 {
			return Move{}, pastTail
		}
	}
	move := Move{int16(from), int16(to), Run}
	switch {
	case s.game.Blockades && s.blockade(from, reach, to) != 0:
		return move, blockaded
	case to == 0:
		move.Verb = GoHome
	case s.board[to] != 0:
		return move, s.barrier(s.board[from], to)
	}
	return move, noFault
}

// landing is where an ordinary animal comes down after its jumps, which may be past either end.
func (s *State) landing(from, step int) int {
	mover := s.board[from]
	if mover.Homeward() {
		step = -step
	}
	to := from + step
	for to >= 1 && to < len(s.board) && s.game.allied(s.board[to], mover) {
		to += step
	}
	return to
}

// blockade is the lower square of an opposing pair that an animal meets on its way out to reach and back to end, or 0.
func (s *State) blockade(from, reach, end int) int {
	for square := max(1, min(from, end)-1); square <= max(from, reach) && square < s.game.Squares; square++ {
		if first := s.board[square]; s.game.allied(first, s.board[square+1]) && !s.game.allied(first, s.board[from]) {
			return square
		}
	}
	return 0
}

// barrier says why a piece may not land on an occupied square, if it may not.
func (s *State) barrier(mover Piece, to int) fault {
	other := s.board[to]
	switch {
	case s.game.allied(other, mover):
		return ownPiece
	case s.game.HasMark(to, Safe):
		return safeSquare
	case mover.Divine():
		return noFault
	case s.game.seats[mover.Seat()].Hit == NoHit || s.game.seats[other.Seat()].Safe:
		return noHit
	case other.Divine() && !s.game.SwapDivine:
		return noSwapDivine
	case to == s.game.Squares && !s.game.SwapOnHead:
		return noSwapOnHead
	}
	return noFault
}
