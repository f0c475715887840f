package serpent

import (
	"math/bits"
	"slices"
)

// maxPrizes is as many as State.taken has bits.
const maxPrizes = 64

// Prizes lists the squares on which a prize lies at the start.
func (g *Game) Prizes() []int { return g.prizes }

// HasPrize reports whether a prize still lies on a square.
func (s *State) HasPrize(square int) bool {
	return s.game.HasMark(square, Prize) && s.taken&(1<<slices.Index(s.game.prizes, square)) == 0
}

// MarksAt is Game.MarksAt without a prize that has been taken.
func (s *State) MarksAt(square int) []Mark {
	return slices.DeleteFunc(s.game.MarksAt(square), func(mark Mark) bool { return mark.Effect == Prize && !s.HasPrize(square) })
}

// Prizes is how many a seat's side has taken.
func (s *State) Prizes(seat int) int { return int(s.prizes[s.game.SideOf(seat)]) }

func (s *State) takePrize(square int) {
	s.taken |= 1 << slices.Index(s.game.prizes, square)
	s.prizes[s.game.SideOf(s.seat)]++
	if s.count(PrizesTaken); s.game.Win.Aim == PrizesTaken && bits.OnesCount64(s.taken) == len(s.game.prizes) {
		s.finish()
	}
}

// finish ends the game for the side to move, unless another has more prizes. Of equals, the next in turn wins.
func (s *State) finish() {
	best := s.seat
	for next := range s.game.Players {
		if seat := (s.seat + next) % s.game.Players; s.Prizes(seat) > s.Prizes(best) {
			best = seat
		}
	}
	s.over, s.winner = true, uint8(s.game.SideOf(best)+1)
}
