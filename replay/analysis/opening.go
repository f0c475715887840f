package analysis

import (
	"context"
	"math"
)

// opening is what the shortfall misses at the start. The quick player may take a wrong first route in every game, which
// no other position shows. The start is the figure that people quote, so the real player plays it out too.
type opening struct {
	// odds adds to their logarithm at the start, and noise is two standard errors of the chance there.
	odds, noise float64
}

// share is how much of it still holds in a turn.
func (opening) share(turn int) float64 {
	const turns = 4
	return max(0, 1-float64(turn)/turns)
}

func (o opening) correct(rate float64, turn int) float64 { return withOdds(rate, o.odds*o.share(turn)) }

// measureOpening has the real player play the start's games again, with the same dice and tokens.
func (a *analyst) measureOpening(ctx context.Context) error {
	// usualMiss is about how far the corrected rate of one position is off, however many games it has.
	const share, usualMiss, fewest = 0.2, 0.06, 8
	quick, full := a.start, &sample{position: a.start.position, player: realPlayer}
	if !a.coach.fallsShort() || a.player == realPlayer || quick.rate() == 1 {
		return nil
	}
	for games := 2; float64(full.work) < share*float64(a.budget) && games <= min(len(quick.winners), a.Effort*mostRealGames); games += 2 + games/8 {
		if err := a.extend(ctx, full, games); err != nil {
			return err
		}
	}
	games := len(full.winners)
	if games < fewest {
		return nil
	}
	// The quick player's many games tell how lucky these few were.
	n, rate := float64(games), full.rate()
	_, onlyQuick := full.against(quick, 0, 0, games)
	paired := float64(quick.wins(0, 0, games)) / n
	covariance := paired - onlyQuick/n - rate*paired
	slope := covariance / max(paired*(1-paired), 1/n)
	found := rate + slope*(quick.rate()-paired)
	variance := (rate*(1-rate) - slope*covariance + 1/n) / n

	expected, trust := a.chance(quick, 0, 0, len(quick.winners)), usualMiss*usualMiss/(usualMiss*usualMiss+variance)
	if found-2*math.Sqrt(variance) > 2*expected { // the quick player does not see the way at all
		a.player, a.shortfall, a.start = realPlayer, shortfall{}, full
		return nil
	}
	logOdds := func(p float64) float64 {
		p = min(max(p, 0.001), 0.999)
		return math.Log(p / (1 - p))
	}
	a.opening = opening{logOdds(expected+trust*(found-expected)) - logOdds(expected), 2 * math.Sqrt(trust*variance)}
	return nil
}
