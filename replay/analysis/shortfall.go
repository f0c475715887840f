package analysis

import (
	"context"
	"math"
	"slices"
)

// shortfall is how much more often the real player wins than the quick one who plays the positions out. It is measured
// anew for each analysis, on its own positions. The moves that the quick one wastes add up with the turns to play, and
// the luck that may make up for them with the root of those. So the logarithm of the odds grows with that root.
type shortfall struct {
	// perRoot is that growth, and noise two standard errors of it.
	perRoot, noise float64
}

// correct turns a win rate of the quick player's, in games of some length, into the real one's.
func (f shortfall) correct(rate, turns float64) float64 {
	return withOdds(rate, f.perRoot*math.Sqrt(turns))
}

// withOdds adds to the logarithm of a rate's odds.
func withOdds(rate, more float64) float64 {
	boost := math.Exp(more)
	return rate * boost / (rate*boost + 1 - rate)
}

// doubt is how far the noise may move such a corrected rate.
func (f shortfall) doubt(rate, turns float64) float64 {
	least, most := shortfall{perRoot: max(f.perRoot-f.noise, 0)}, shortfall{perRoot: f.perRoot + f.noise}
	return (most.correct(rate, turns) - least.correct(rate, turns)) / 2
}

// trial is a position that both players play out with the same dice and tokens.
type trial struct {
	quick, real *sample
	// worth is how much its games can tell. Those that the quick player wins anyway tell nothing.
	worth float64
}

// measureShortfall spends a share of the budget on that. If the quick player turns out to be no guide at all,
// the real one takes over.
func (a *analyst) measureShortfall(ctx context.Context, stretches []stretch) error {
	const share, plenty, tooGreat, atOnce = 0.25, 0.15, 0.2, 2
	if !a.coach.fallsShort() {
		return nil
	}
	trials, err := a.chooseTrials(ctx, stretches)
	if err != nil {
		return err
	}
	var all float64
	for _, t := range trials {
		all += t.worth
	}
	// A game of the real player's may cost anything, so the number of games grows a little at a time.
	from, budget := a.spent, int(share*float64(a.budget)*min(1, all/float64(len(trials))/plenty))
	for total := 1; a.spent-from < budget && total*atOnce < a.Effort*mostRealGames; total += 1 + total/8 {
		for _, t := range trials {
			for _, s := range []*sample{t.quick, t.real} {
				if err := a.extend(ctx, s, int(float64(total)*t.worth/all)*atOnce); err != nil {
					return err
				}
			}
		}
		a.report(solvingShare + (judgingFrom-solvingShare)*min(1, float64(a.spent-from)/float64(budget)))
	}
	var pairs, gained, differing float64
	for _, t := range trials {
		up, down := t.real.against(t.quick, 0, 0, len(t.real.winners))
		pairs, gained, differing = pairs+float64(len(t.real.winners)), gained+up-down, differing+up+down
	}
	noise := 2 * math.Sqrt(differing+1)
	if gained-noise > tooGreat*pairs {
		a.player = realPlayer
	} else if pairs > 0 {
		a.shortfall = fitShortfall(trials, gained, noise)
	}
	return nil
}

// chooseTrials takes a first look at positions from all over the line. Each has dice of its own.
func (a *analyst) chooseTrials(ctx context.Context, stretches []stretch) (trials []trial, err error) {
	const most, firstLook, share = 8, 2 * fewestGames, 0.01
	positions := []*position{a.start.position}
	for _, s := range stretches {
		if s.after != nil && s.solvedEnd == nil {
			positions = append(positions, s.after)
		}
	}
	for chunk := range slices.Chunk(positions, (len(positions)+most-1)/most) {
		stream := uint64(len(trials) + 1)
		t := trial{quick: &sample{position: chunk[0], stream: stream}, real: &sample{position: chunk[0], stream: stream, player: realPlayer}}
		for games := 4; games <= firstLook && float64(t.quick.work) < share*float64(a.budget); games *= 2 {
			if err := a.extend(ctx, t.quick, games); err != nil {
				return nil, err
			}
		}
		t.worth = (1 - t.quick.rate()) * (t.quick.rate() + 0.1)
		trials = append(trials, t)
	}
	return trials, nil
}

// fitShortfall finds the one that explains the games that the real player has won more. She is never taken to be
// the weaker, since whatever the quick one can win can be won.
func fitShortfall(trials []trial, gained, noise float64) (f shortfall) {
	explained := func() (games, growth float64) {
		for _, t := range trials {
			pairs, chance := float64(len(t.real.winners)), f.correct(t.quick.rate(), t.quick.length())
			games, growth = games+pairs*(chance-t.quick.rate()), growth+pairs*chance*(1-chance)*math.Sqrt(t.quick.length())
		}
		return games, growth
	}
	const greatest = 1.0
	for step := greatest / 2; step > 1e-4; step /= 2 {
		f.perRoot += step
		if games, _ := explained(); games > gained {
			f.perRoot -= step
		}
	}
	_, growth := explained()
	// Few games must not make much of their luck. So the less they tell, the more is taken from the finding,
	// as if the shortfall were known to lie within about this of none: odds that double over eight turns.
	const plausible = 0.25
	variance := noise * noise / (4 * growth * growth)
	trust := plausible * plausible / (plausible*plausible + variance)
	return shortfall{f.perRoot * trust, 2 * plausible * math.Sqrt(1-trust)}
}
