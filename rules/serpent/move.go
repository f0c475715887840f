package serpent

import "strconv"

// Verb is a kind of move.
type Verb uint8

// The verbs.
const (
	Pass Verb = iota
	Enter
	Ascend
	// Run is a move from square to square, by an animal or a divine creature.
	Run
)

// String is the verb as rules.Choice names it.
func (v Verb) String() string { return [...]string{"pass", "enter", "ascend", "move"}[v] }

// Move is what a player does with a score. The zero Move is a pass.
type Move struct {
	// To is the square landed on after any jumps, and before a mark acts.
	// An entry goes from 0 to 1, and an ascent from the head to the head.
	From, To int16
	Verb     Verb
}

// Notation is the move as a record has it, with its score: "3 1-4".
func (m Move) Notation(score int) string { return strconv.Itoa(score) + " " + m.word() }

func (m Move) word() string {
	if m.Verb == Run {
		return strconv.Itoa(int(m.From)) + "-" + strconv.Itoa(int(m.To))
	}
	return m.Verb.String()
}

// Outcome is what a move did besides moving its piece.
type Outcome struct {
	// Met is the opposing piece that was landed on, if any. It was destroyed, or else swapped.
	Met       Piece
	Destroyed bool
	// Again is true when the score or a mark gave the same player the next turn.
	Again bool
	// SlidTo is the square where a mark took the animal, or 0.
	SlidTo int16
}

// AppendMoves appends the legal moves of the side to move, for a score that the game can throw.
// There is always one, since a player without any other passes.
func (s *State) AppendMoves(moves []Move, score int) []Move {
	before, board := len(moves), s.board
	if s.waiting[s.seat] > 0 && board[1] == 0 && s.game.traits[score]&special != 0 {
		moves = append(moves, Move{0, 1, Enter})
	}
	for _, square := range s.Squares(s.seat) {
		from := int(square)
		piece, to := board[from], from+score
		switch {
		case piece.Divine():
			if to < len(board) && (board[to] == 0 || s.barrier(piece, to) == noFault) {
				moves = append(moves, Move{square, int16(to), Run})
			}
			if to = from - score; to >= 1 && (board[to] == 0 || s.barrier(piece, to) == noFault) {
				moves = append(moves, Move{square, int16(to), Run})
			}
		case to >= len(board):
			if from == len(board)-1 && s.game.traits[score]&special != 0 {
				moves = append(moves, Move{square, square, Ascend})
			}
		case board[to] == 0:
			moves = append(moves, Move{square, int16(to), Run})
		default:
			if to = s.landing(from, score); to < len(board) && (board[to] == 0 || s.barrier(piece, to) == noFault) {
				moves = append(moves, Move{square, int16(to), Run})
			}
		}
	}
	if len(moves) == before {
		moves = append(moves, Move{})
	}
	return moves
}

// landing is where an ordinary animal comes down after its jumps, which may be past the head.
func (s *State) landing(from, score int) int {
	to := from + score
	for to < len(s.board) && s.board[to].Seat() == s.seat {
		to += score
	}
	return to
}

// barrier says why a piece may not land on an occupied square, if it may not.
func (s *State) barrier(mover Piece, to int) fault {
	other := s.board[to]
	switch {
	case other.Seat() == mover.Seat():
		return ownPiece
	case s.game.Marks[to].Effect == Safe:
		return safeSquare
	case mover.Divine():
		return noFault
	case other.Divine() && !s.game.SwapDivine:
		return noSwapDivine
	case to == s.game.Squares && !s.game.SwapOnHead:
		return noSwapOnHead
	}
	return noFault
}

// Apply plays a whole turn, or the rest of one whose score is Thrown. It does not check the move,
// which must come from AppendMoves for that score.
func (s *State) Apply(score int, move Move) Outcome {
	if s.phase != thrown {
		s.turn++
	}
	s.phase = betweenTurns

	var outcome Outcome
	switch move.Verb {
	case Run:
		// Most moves meet nothing, and are worth the short cut.
		if board := s.board; board[move.To] == 0 && s.game.Marks[move.To].Effect == Unmarked {
			piece := board[move.From]
			board[move.From], board[move.To] = 0, piece
			s.squares[s.seat*s.game.Animals+piece.slot()] = move.To
		} else {
			outcome = s.run(int(move.From), int(move.To))
		}
	case Enter:
		s.put(Piece(s.seat+1)<<sideShift|Piece(s.onBoard[s.seat]), 1)
		s.waiting[s.seat]--
		s.onBoard[s.seat]++
		outcome.Again = s.game.Marks[1].Effect == Again
	case Ascend:
		s.board[move.To] |= divineBit
	case Pass:
	}

	switch {
	case s.sidesIn == 1 || s.turn >= s.game.TurnLimit:
		s.over, outcome.Again = true, false
	case outcome.Again || s.game.traits[score]&throwsAgain != 0:
		outcome.Again = true
	default:
		s.handOn()
	}
	return outcome
}

func (s *State) run(from, to int) (outcome Outcome) {
	piece, other := s.board[from], s.board[to]
	s.board[from] = 0
	if other != 0 {
		outcome.Met, outcome.Destroyed = other, piece.Divine()
		if piece.Divine() {
			s.destroy(other)
		} else {
			s.put(other, from)
		}
	}
	if mark := &s.game.Marks[to]; mark.Effect != Unmarked {
		outcome.Again = mark.Effect == Again
		if mark.Effect == Slide && !piece.Divine() && s.board[mark.To] == 0 {
			s.board[to] = 0
			to, outcome.SlidTo = mark.To, int16(mark.To)
		}
	}
	s.put(piece, to)
	return outcome
}

func (s *State) put(piece Piece, square int) {
	s.board[square] = piece
	s.squares[piece.Seat()*s.game.Animals+piece.slot()] = int16(square)
}

// destroy gives the piece's place in its side's list to the last one there.
func (s *State) destroy(piece Piece) {
	seat := piece.Seat()
	last := int(s.Squares(seat)[s.onBoard[seat]-1])
	s.put(s.board[last]&^slotBits|piece&slotBits, last)
	s.onBoard[seat]--
	if s.Left(seat) == 0 {
		s.sidesIn--
	}
}

func (s *State) handOn() {
	for {
		if s.seat++; s.seat == s.game.Players {
			s.seat = 0
		}
		if s.Left(s.seat) > 0 {
			return
		}
	}
}
