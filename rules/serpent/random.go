package serpent

import (
	"math/bits"

	"coil/rules"
)

// option is one move that a seat may have with any score: a piece by its index in State.squares, and its direction.
// Entering is an option with no direction.
type option struct {
	piece     uint16
	direction int16
}

// options are all that a seat has until a piece enters, ascends or leaves the board.
type options struct {
	list  [2 * MaxAnimals]option
	count uint64
	next  int // the seat whose turn follows
}

// RandomPlayer plays for every seat, and takes each legal move as often as any other. It draws one of a seat's options
// before it looks whether that is legal, so that most turns never list their moves.
type RandomPlayer struct {
	// Landings counts the moves that Advance has applied, by their square. A pass counts on square 0.
	Landings [MaxSquares + 1]int

	seats [MaxPlayers]options
	moves [2 * MaxAnimals]Move
}

// Advance plays up to so many turns in which pieces only run or pass, and returns the turn after those without applying it.
// The game is the same however it is cut into calls.
func (p *RandomPlayer) Advance(s *State, turns int, dice, minds *rules.Rand) (int, Move) {
	g := s.game
	if !g.straight || g.faces == nil {
		score := g.Throw(dice)
		moves := s.AppendMoves(p.moves[:0], score)
		return score, moves[minds.IntN(len(moves))]
	}
	p.listOptions(s)
	last := min(s.turn+turns, g.TurnLimit-1)
	for {
		if s.missing|seatSet(s.streak) != 0 {
			last = s.turn
		}
		score, drawn := p.runFreely(s, last, dice)
		move := p.settle(s, score, drawn, minds)
		swaps := s.board[move.To] == 0 || !s.board[move.From].Divine() && g.seats[s.seat].Hit == Swap
		if s.turn >= last || move.Verb != Pass && (move.Verb != Run || !swaps) {
			return score, move
		}
		p.Landings[move.To]++
		s.Apply(score, move)
	}
}

func (p *RandomPlayer) listOptions(s *State) {
	players := s.game.Players
	for seat := range players {
		own := &p.seats[seat]
		list := own.list[:0]
		for slot, square := range s.Squares(seat) {
			piece := uint16(seat*s.game.Animals + slot)
			if list = append(list, option{piece, 1}); s.board[square].Divine() {
				list = append(list, option{piece, -1})
			}
		}
		if s.waiting[seat] > 0 {
			list = append(list, option{})
		}
		own.count, own.next = uint64(len(list)), (seat+1)%players
		for !s.canPlay(own.next) {
			own.next = (own.next + 1) % players
		}
	}
}

// runFreely plays on while the option that it draws leads to an empty, unmarked square. It returns the first that does not.
func (p *RandomPlayer) runFreely(s *State, last int, dice *rules.Rand) (score int, drawn option) {
	g, board, squares, seat, turn, random := s.game, s.board, s.squares, s.seat, s.turn, *dice
	for ; ; turn++ {
		// What the throw leaves over of a random number is as good as a new one.
		lot, rest := bits.Mul64(random.Uint64(), uint64(len(g.faces)))
		own := &p.seats[seat]
		pick, _ := bits.Mul64(rest, own.count)
		score, drawn = int(g.faces[lot]), own.list[pick%uint64(len(own.list))]
		from := int(squares[drawn.piece])
		to := from + int(drawn.direction)*score
		if turn >= last || uint(to-1) >= uint(len(board)-1) || to == from || uint(board[to])|uint(g.effects[to])|uint(g.again[score]) != 0 {
			break
		}
		board[from], board[to], squares[drawn.piece] = 0, board[from], int16(to)
		p.Landings[to]++
		seat = own.next
	}
	s.seat, s.turn, *dice = seat, turn, random
	return score, drawn
}

// settle gives the move that an option stands for, or else any legal one. No option stands for two, so all are equally likely.
func (p *RandomPlayer) settle(s *State, score int, drawn option, minds *rules.Rand) Move {
	moves := s.AppendMoves(p.moves[:0], score)
	if len(moves) == 1 {
		return moves[0]
	}
	from := s.squares[drawn.piece]
	if drawn.direction == 0 {
		from = 0
	}
	for _, move := range moves {
		if move.From == from && (move.To < from) == (drawn.direction < 0) {
			return move
		}
	}
	return moves[minds.IntN(len(moves))]
}
