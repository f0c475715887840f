package analysis

import (
	"context"
	"math"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"coil/rules"
	"coil/rules/message"
)

// sample is the games that have been played out from a position. Game number n has the same chance in every sample.
type sample struct {
	position *position
	// decided is true if the game is over in the position.
	decided bool
	// winners has the winning side of each game, from 1, or 0.
	winners []uint8
	turns   int
}

// sampler plays positions out on several workers.
type sampler struct {
	coaches []coach
	seats   int
	seed    uint64
	// spent counts the turns played. It measures the work without a clock, so that a seed always gives the same answer.
	spent int
}

// extend plays until a sample has this many games.
func (sp *sampler) extend(ctx context.Context, s *sample, games int) error {
	first := len(s.winners)
	if games <= first {
		return nil
	}
	from := s.position.state()
	s.decided = from.Status().Result != rules.Open
	s.winners = append(s.winners, make([]uint8, games-first)...)
	var next, turns atomic.Int64
	next.Store(int64(first))
	var group errgroup.Group
	for _, c := range sp.coaches {
		group.Go(func() (err error) {
			// A panic in a goroutine of our own would take the whole server down.
			defer func() {
				if fault := recover(); fault != nil {
					err = message.Errorf("playing a position out ran into a fault in Coil: {fault}", fault)
				}
			}()
			for n := int(next.Add(1)) - 1; n < games && ctx.Err() == nil; n = int(next.Add(1)) - 1 {
				winner, length := c.playOut(ctx, from, sp.seed, n)
				s.winners[n] = uint8(winner)
				turns.Add(int64(length))
			}
			return ctx.Err()
		})
	}
	err := group.Wait()
	s.turns += int(turns.Load())
	sp.spent += int(turns.Load())
	return err
}

func (s *sample) wins(side, from, to int) (wins int) {
	for _, winner := range s.winners[from:to] {
		if int(winner) == side+1 {
			wins++
		}
	}
	return wins
}

func (s *sample) unanimous() bool {
	games := len(s.winners)
	return s.wins(int(s.winners[0])-1, 0, games) == games
}

// chance is a side's chance to win, by some of a sample's games.
func (sp *sampler) chance(s *sample, seat, from, to int) float64 {
	rate := float64(s.wins(sp.coaches[0].sideOf(seat), from, to)) / float64(to-from)
	return sp.coaches[0].expertRate(rate, float64(s.turns)/float64(len(s.winners))-1)
}

// estimate is each side's chance, and two standard errors of the least certain.
func (sp *sampler) estimate(s *sample) (chances []float64, noise float64) {
	games := len(s.winners)
	chances = make([]float64, sp.seats)
	for seat := range chances {
		chances[seat] = min(sp.chance(s, seat, 0, games), 1) // a sum of shares may round past it
		// One win and one loss are added, so that a unanimous sample does not claim to be certain.
		p := float64(s.wins(sp.coaches[0].sideOf(seat), 0, games)+1) / float64(games+2)
		noise = max(noise, 2*math.Sqrt(p*(1-p)/float64(games)))
	}
	if s.decided {
		noise = 0
	}
	return chances, noise
}

// difference is how much better one position is for a side than another, by some of their games, with two standard errors.
// It compares game with game, so chance that is the same in both cancels out.
func (sp *sampler) difference(better, worse *sample, seat, from, to int) (gain, noise float64) {
	var up, down float64
	side := sp.coaches[0].sideOf(seat)
	for n := from; n < to; n++ {
		switch a, b := int(better.winners[n]) == side+1, int(worse.winners[n]) == side+1; {
		case a && !b:
			up++
		case b && !a:
			down++
		}
	}
	games := float64(to - from)
	mean := (up - down) / games
	variance := (up+down+1)/games - mean*mean
	return sp.chance(better, seat, from, to) - sp.chance(worse, seat, from, to), 2 * math.Sqrt(variance/games)
}
