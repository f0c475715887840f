package serpent

// Outcome is what a move did besides moving its piece.
type Outcome struct {
	// Met is the opposing piece that was landed on, if any. It was destroyed or sent home, or else swapped.
	Met       Piece
	Destroyed bool
	// Caught is true when a divine creature met it.
	Caught bool
	// Again is true when the score or a mark gave the same player the next turn.
	Again bool
	// SlidTo is the square where a mark took the animal, or 0.
	SlidTo   int16
	SentHome bool
	// BackTo is the square that the piece which was met went back to, unless it swapped.
	BackTo   int16
	Ascended bool
	// TriesOn is true when Again is for another try at entering.
	TriesOn bool
	// Spent is true when the player has had too many turns in a row for another.
	Spent bool
}

// Apply plays a whole turn, or the rest of one whose score is Thrown. It does not check the move,
// which must come from AppendMoves for that score.
func (s *State) Apply(score int, move Move) Outcome {
	if s.phase != thrown {
		s.turn++
	}
	s.phase = betweenTurns

	// Passes, and moves that meet nothing, are the most common and worth the short cut.
	board, g, from, to, seat := s.board, s.game, int(move.From), int(move.To), s.seat
	if move.Verb != Run && move != (Move{}) || uint(board[to])|uint(g.effects[to])|uint(g.again[score])|uint(s.missing)|uint(s.streak) != 0 || s.turn >= g.TurnLimit {
		return s.applyInFull(score, move)
	}
	if piece := board[from]; move.Verb == Run {
		board[from], board[to] = 0, piece
		s.squares[seat*g.Animals+piece.slot()] = move.To
	}
	if seat++; seat == g.Players {
		seat = 0
	}
	if s.seat = seat; s.waiting[seat]|s.onBoard[seat] == 0 {
		s.skipSeats()
	}
	return Outcome{}
}

func (s *State) applyInFull(score int, move Move) (outcome Outcome) {
	switch move.Verb {
	case Run:
		outcome = s.run(int(move.From), int(move.To))
	case Enter:
		s.waiting[s.seat]--
		outcome.Again = s.enter(0)
	case EnterLion:
		s.lions &^= only(s.seat)
		outcome.Again = s.enter(divineBit)
	case Ascend:
		outcome.Ascended = s.ascend()
	case GoHome:
		s.goHome(int(move.From))
	case Pass:
	}

	outcome.Again = outcome.Again || s.game.again[score].has(s.seat) && s.canPlay(s.seat)
	if !outcome.Again && move.Verb == Pass && s.onBoard[s.seat] == 0 && int(s.tried)+1 < s.game.Tries {
		outcome.Again, outcome.TriesOn = true, true
		s.tried++
	}
	if outcome.Again && s.game.MostThrows > 0 {
		s.streak++
		outcome.Spent = int(s.streak) >= s.game.MostThrows
	}
	switch {
	case s.over || s.turn >= s.game.TurnLimit:
		s.over, outcome.Again, outcome.Spent = true, false, false
	case !outcome.Again || outcome.Spent:
		s.streak, s.tried, outcome.Again = 0, 0, false
		s.nextSeat()
		s.skipSeats()
	}
	return outcome
}

func (s *State) enter(kind Piece) (again bool) {
	s.put(Piece(s.seat+1)<<sideShift|kind|Piece(s.onBoard[s.seat]), 1)
	s.onBoard[s.seat]++
	s.tried = 0
	return s.arrive(1)
}

// arrive lets the marks act that concern the player rather than the piece.
func (s *State) arrive(square int) (again bool) {
	if s.HasPrize(square) && !s.over {
		s.takePrize(square)
	}
	if s.game.HasMark(square, Miss) {
		s.missing |= only(s.seat)
	}
	return s.game.HasMark(square, Again)
}

func (s *State) run(from, to int) (outcome Outcome) {
	piece, other := s.board[from], s.board[to]
	s.board[from], outcome.Met = 0, other
	switch {
	case other == 0:
	case piece.Divine() && s.game.CatchSendsHome:
		outcome.Caught, outcome.SentHome = true, true
		s.sendHome(other)
		s.count(Catches)
	case piece.Divine():
		outcome.Caught, outcome.Destroyed = true, true
		s.lift(other)
		s.count(Catches)
		s.judgeWhoIsIn(other.Seat())
	case s.game.seats[s.seat].Hit == SendHome:
		outcome.SentHome = true
		s.sendHome(other)
	case s.game.seats[s.seat].Hit == SendBack:
		back := s.behind(to, s.game.seats[s.seat].Back)
		if outcome.BackTo, outcome.SentHome = int16(back), back == 0; outcome.SentHome {
			s.sendHome(other)
		} else {
			s.put(other, back)
		}
	default:
		s.put(other, from)
	}
	outcome.Again = s.arrive(to)
	if mark := &s.game.Marks[to]; mark.Effect == Slide && piece&(divineBit|homewardBit) == 0 && s.board[mark.To] == 0 {
		s.board[to] = 0
		to, outcome.SlidTo = mark.To, int16(mark.To)
	}
	s.put(piece, to)
	outcome.Ascended = s.game.AscendsAtOnce && to == s.game.Squares && s.ascend()
	return outcome
}

// ascend is false if the piece on the head has done so before.
func (s *State) ascend() bool {
	switch piece := &s.board[s.game.Squares]; {
	case *piece&(divineBit|homewardBit) != 0:
		return false
	case s.game.WayHome:
		*piece |= homewardBit
	default:
		*piece |= divineBit
	}
	s.count(Ascents)
	return true
}

// behind is the first empty square that is at least so far back along the way of the piece on a square, or 0.
func (s *State) behind(square, squares int) int {
	direction := -1
	if s.board[square].Homeward() {
		direction = 1
	}
	for square += direction * squares; s.onTheBoard(square); square += direction {
		if s.board[square] == 0 {
			return square
		}
	}
	return 0
}

func (s *State) put(piece Piece, square int) {
	s.board[square] = piece
	s.squares[piece.Seat()*s.game.Animals+piece.slot()] = int16(square)
}

// lift gives the piece's place in its seat's list to the last one there. The caller clears or fills its square.
func (s *State) lift(piece Piece) {
	seat := piece.Seat()
	last := int(s.Squares(seat)[s.onBoard[seat]-1])
	s.put(s.board[last]&^slotBits|piece&slotBits, last)
	s.onBoard[seat]--
}

func (s *State) sendHome(piece Piece) {
	s.lift(piece)
	if piece.Divine() && s.game.WayHome {
		s.lions |= only(piece.Seat())
	} else {
		s.waiting[piece.Seat()]++
	}
}

func (s *State) goHome(from int) {
	s.lift(s.board[from])
	s.board[from] = 0
	s.home[s.seat]++
	s.count(Homecomings)
	if s.game.Lion == 0 {
		// Nobody is ever out then, but all may be home without a winner, unless prizes decide.
		if s.over = s.over || s.sidesIn() == 0; s.over && s.taken != 0 {
			s.finish()
		}
		return
	}
	if home := int(s.home[s.seat]); home == s.game.Lion || home < s.game.Lion && s.Left(s.seat) == 0 {
		s.lions |= only(s.seat)
	}
	s.judgeWhoIsIn(s.seat)
}

// count credits the side to move, if that is what the game is about.
func (s *State) count(aim Aim) {
	if s.game.Win.Aim != aim {
		return
	}
	side := s.game.SideOf(s.seat)
	if s.tally[side]++; int(s.tally[side]) >= s.game.Win.Count {
		s.finish()
	}
}

// judgeWhoIsIn ends the game if a seat's last loss has left only one side.
func (s *State) judgeWhoIsIn(seat int) {
	if s.over || s.canPlay(seat) {
		return
	}
	in := s.sidesIn()
	for side := range s.game.Players {
		if in == only(side) {
			s.over, s.winner = true, uint8(side+1)
		}
	}
}

func (s *State) sidesIn() (sides seatSet) {
	for seat := range s.game.Players {
		if s.canPlay(seat) {
			sides |= only(s.game.SideOf(seat))
		}
	}
	return sides
}

func (s *State) canPlay(seat int) bool {
	return s.waiting[seat]|s.onBoard[seat] != 0 || s.lions.has(seat)
}

func (s *State) nextSeat() {
	if s.seat++; s.seat == s.game.Players {
		s.seat = 0
	}
}

// skipSeats hands the turn on past those who miss it, or have nothing to move.
func (s *State) skipSeats() {
	for s.missing.has(s.seat) || !s.canPlay(s.seat) {
		s.missing &^= only(s.seat)
		s.nextSeat()
	}
}
