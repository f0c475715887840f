package analysis

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"coil/rules"
	"coil/rules/message"
)

// sample is the games that have been played out from a position. Game number n has the same chance in every sample.
type sample struct {
	position *position
	// exact has each seat's chance if the position is solved or the game is over.
	exact []float64
	// player is realPlayer for a sample that the quick one must not play, and stream gives it chance of its own.
	player player
	stream uint64
	// winners has the winning side of each game, from 1, or 0.
	winners     []uint8
	turns, work int
	// turn is the position's.
	turn int
}

// sampler plays positions out on several workers.
type sampler struct {
	coaches []coach
	seats   int
	seed    uint64
	// player plays every sample, and shortfall makes up for that.
	player    player
	shortfall shortfall
	opening   opening
	// spent adds up the work. That is measured without a clock, so that a seed always gives the same answer.
	spent int
}

// extend plays until a sample has this many games.
func (sp *sampler) extend(ctx context.Context, s *sample, games int) error {
	first := len(s.winners)
	if games <= first {
		return nil
	}
	from := s.position.state()
	by, seed := max(s.player, sp.player), sp.seed+s.stream<<48
	status := from.Status()
	if s.turn = status.Turn; status.Result != rules.Open {
		s.exact = sp.resultOf(status)
	}
	s.winners = append(s.winners, make([]uint8, games-first)...)
	var next, turns, work atomic.Int64
	next.Store(int64(first))
	var group errgroup.Group
	for _, c := range sp.coaches {
		group.Go(guarded(func() error {
			for n := int(next.Add(1)) - 1; n < games && ctx.Err() == nil; n = int(next.Add(1)) - 1 {
				played := c.playOut(ctx, from, by, seed, n)
				s.winners[n] = uint8(played.winner)
				turns.Add(int64(played.turns))
				work.Add(int64(played.work))
			}
			return ctx.Err()
		}))
	}
	err := group.Wait()
	s.turns += int(turns.Load())
	s.work, sp.spent = s.work+int(work.Load()), sp.spent+int(work.Load())
	return err
}

// guarded turns a panic into an error. In a goroutine of our own it would take the whole server down.
func guarded(work func() error) func() error {
	return func() (err error) {
		defer func() {
			if fault := recover(); fault != nil {
				err = message.Errorf("playing a position out ran into a fault in Coil: {fault}", fault)
			}
		}()
		return work()
	}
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

// rate is the share of its games that the first side won.
func (s *sample) rate() float64 {
	return float64(s.wins(0, 0, len(s.winners))) / float64(len(s.winners))
}

// length is how many turns its games took on average, after the one under way.
func (s *sample) length() float64 { return float64(s.turns)/float64(len(s.winners)) - 1 }

// against counts the games that a side won only here, and only in another sample.
func (s *sample) against(other *sample, side, from, to int) (up, down float64) {
	for n := from; n < to; n++ {
		switch a, b := int(s.winners[n]) == side+1, int(other.winners[n]) == side+1; {
		case a && !b:
			up++
		case b && !a:
			down++
		}
	}
	return up, down
}

// resultOf is each seat's chance in a game that is over.
func (sp *sampler) resultOf(status rules.Status) []float64 {
	chances := make([]float64, sp.seats)
	for seat := range chances {
		if status.Result == rules.Won && sp.coaches[0].sideOf(seat) == max(status.Winner-1, 0) {
			chances[seat] = 1
		}
	}
	return chances
}

// chance is a side's chance to win, by some of a sample's games.
func (sp *sampler) chance(s *sample, seat, from, to int) float64 {
	rate := float64(s.wins(sp.coaches[0].sideOf(seat), from, to)) / float64(to-from)
	return min(sp.opening.correct(sp.shortfall.correct(rate, s.length()), s.turn), 1) // it may round past that
}

// estimate is each side's chance, and two standard errors of the least certain.
func (sp *sampler) estimate(s *sample) (chances []float64, noise float64) {
	if s.exact != nil {
		return s.exact, 0
	}
	if len(s.winners) == 0 {
		return slices.Repeat([]float64{1 / float64(max(sp.seats, 2))}, sp.seats), 1
	}
	chances = make([]float64, sp.seats)
	for seat := range chances {
		chances[seat] = sp.chance(s, seat, 0, len(s.winners))
	}
	return chances, max(math.Hypot(sp.noise(s), sp.shortfall.doubt(s.rate(), s.length())), sp.opening.noise*sp.opening.share(s.turn))
}

// noise is the part of that which more games would take away.
func (sp *sampler) noise(s *sample) (noise float64) {
	games := len(s.winners)
	for seat := range sp.seats {
		// One win and one loss are added, so that a unanimous sample does not claim to be certain.
		p := float64(s.wins(sp.coaches[0].sideOf(seat), 0, games)+1) / float64(games+2)
		noise = max(noise, 2*math.Sqrt(p*(1-p)/float64(games)))
	}
	return noise
}

// difference is how much better one position is for a side than another, by some of their games, with two standard errors.
// It compares game with game, so chance that is the same in both cancels out.
func (sp *sampler) difference(better, worse *sample, seat, from, to int) (gain, noise float64) {
	up, down := better.against(worse, sp.coaches[0].sideOf(seat), from, to)
	games := float64(to - from)
	mean := (up - down) / games
	variance := (up+down+1)/games - mean*mean
	return sp.chance(better, seat, from, to) - sp.chance(worse, seat, from, to), 2 * math.Sqrt(variance/games)
}
