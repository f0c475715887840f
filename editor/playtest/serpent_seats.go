package playtest

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"coil/rules/message"
	"coil/rules/serpent"
)

// SeatTolerance is how far from a fair share of the wins a side may lie and still count as fair.
const SeatTolerance = 0.03

const mostHandicaps = 6

// balance is how the decided games are shared among the sides.
type balance struct {
	// ahead and behind are the lowest seats of the best and the worst side.
	ahead, behind int
	// gap is the farthest that a side lies from a fair share, and spread the root of all their squares.
	gap, spread float64
	// noise is how large a gap chance alone may give.
	noise float64
}

func balanceOf(g *serpent.Game, seats []Rate) (b balance) {
	var sides []int
	decided := 0
	for seat, rate := range seats {
		if g.SideOf(seat) == seat {
			sides, decided = append(sides, seat), decided+rate.Wins
		}
	}
	fair := 1 / float64(len(sides))
	for _, seat := range sides {
		if off := ratio(seats[seat].Wins, decided) - fair; decided > 0 {
			b.gap, b.spread = max(b.gap, math.Abs(off)), math.Hypot(b.spread, off)
		}
		if seats[seat].Wins > seats[b.ahead].Wins {
			b.ahead = seat
		}
		if seats[seat].Wins < seats[b.behind].Wins {
			b.behind = seat
		}
	}
	b.noise = z95 * math.Sqrt(fair*(1-fair)/float64(max(decided, 1)))
	return b
}

// contender is a draft with how it played.
type contender struct {
	draft
	balance
	turns float64
}

// cost is mostly how uneven the seats are. Of two handicaps that help alike, the one that keeps the length is better.
func (c contender) cost(turns float64) float64 {
	return c.spread + 0.03*math.Abs(math.Log(c.turns/turns))
}

func (t *tuner) contend(ctx context.Context, d draft, games int) (contender, error) {
	played, err := t.playSerpent(ctx, d, games)
	if err != nil {
		return contender{}, err
	}
	return contender{d, balanceOf(serpentOf(d.scenario), played.Serpent.Seats), played.MeanTurns}, nil
}

// evenSeats hands out one handicap after another. One that overshoots may be made up for by the next.
func (t *tuner) evenSeats(ctx context.Context, d draft) (draft, error) {
	// A little below the tolerance, so that fresh games seldom disagree.
	const evenEnough = 0.8 * SeatTolerance
	start, err := t.contend(ctx, d, 2*t.games)
	best, latest, seen := start, start, map[string]bool{}
	for step := 0; err == nil && step < mostHandicaps && best.gap > max(evenEnough, best.noise); step++ {
		seen[latest.scenario.Fingerprint("")] = true
		field := slices.DeleteFunc(handicaps(latest.draft, latest.balance), func(d draft) bool { return seen[d.scenario.Fingerprint("")] })
		if len(field) == 0 {
			break
		}
		latest, err = t.fairestOf(ctx, field, start.turns)
		if err == nil && latest.cost(start.turns) < best.cost(start.turns)-best.noise/2 {
			best = latest
		}
	}
	return best.draft, err
}

// fairestOf drops the worse half after each round, and gives the rest twice as many games.
func (t *tuner) fairestOf(ctx context.Context, drafts []draft, turns float64) (_ contender, err error) {
	field := make([]contender, len(drafts))
	for i, d := range drafts {
		field[i].draft = d
	}
	for _, games := range [...]int{t.games / 4, t.games / 2, t.games, 2 * t.games} {
		for i := range field {
			if field[i], err = t.contend(ctx, field[i].draft, games); err != nil {
				return contender{}, err
			}
		}
		slices.SortStableFunc(field, func(a, b contender) int { return cmp.Compare(a.cost(turns), b.cost(turns)) })
		field = field[:(len(field)+1)/2]
	}
	return field[0], nil
}

// handicaps lists the drafts with one small help for the side that is behind, or one burden for the side that is ahead.
func handicaps(d draft, b balance) (drafts []draft) {
	const mostScores = 8
	g := serpentOf(d.scenario)
	offer := func(seat int, key string, value any, told message.Message) {
		if next, fits := d.with(told, changeOf(value, "seats", strconv.Itoa(seat+1), key)); fits {
			drafts = append(drafts, next)
		}
	}
	with := func(scores []int, score int) []int {
		return slices.Sorted(slices.Values(append([]int{score}, scores...)))
	}
	without := func(scores []int, score int) []int {
		return slices.DeleteFunc(append([]int{}, scores...), func(other int) bool { return other == score })
	}
	weak, strong := g.Seat(b.behind), g.Seat(b.ahead)
	for _, throw := range g.Throws[:min(len(g.Throws), mostScores)] {
		score := throw.Score
		if !slices.Contains(weak.Special, score) {
			offer(b.behind, "special", with(weak.Special, score), message.New("Let player {seat} enter and ascend with a {score} too.", b.behind+1, score))
		}
		if !slices.Contains(weak.ThrowAgain, score) {
			offer(b.behind, "throw_again", with(weak.ThrowAgain, score), message.New("Let player {seat} throw again after a {score}.", b.behind+1, score))
		}
		if slices.Contains(strong.Special, score) && len(strong.Special) > 1 {
			offer(b.ahead, "special", without(strong.Special, score), message.New("Player {seat} no longer enters or ascends with a {score}.", b.ahead+1, score))
		}
		if slices.Contains(strong.ThrowAgain, score) {
			offer(b.ahead, "throw_again", without(strong.ThrowAgain, score), message.New("Player {seat} no longer throws again after a {score}.", b.ahead+1, score))
		}
	}
	offer(b.behind, "bonus", weak.Bonus+1, message.New("Let player {seat}'s animals go one square farther with each step.", b.behind+1))
	if strong.Bonus > 0 {
		offer(b.ahead, "bonus", strong.Bonus-1, message.New("Let player {seat}'s animals go one square less with each step.", b.ahead+1))
	}
	return drafts
}

// addFairness says how even the seats are, and reports whether that is even enough.
func (f *findings) addFairness(g *serpent.Game, seats []Rate) (met bool) {
	b := balanceOf(g, seats)
	switch {
	case seats[b.ahead].Wins == 0:
		return false
	case b.gap <= max(SeatTolerance+b.noise/3, b.noise):
		f.note("seats", "The seats are fair: on {games, plural, one {# fresh game} other {{games, number} fresh games}}, "+
			"every side is within {points} of a fair share.", seats[0].Games, pointCount(b.gap))
		return true
	}
	f.warn("seats", "The seats are not even: player {seat} wins {rate}, and player {other} wins {otherRate}. Take turns at beginning.",
		b.ahead+1, percent(seats[b.ahead].WinRate), b.behind+1, percent(seats[b.behind].WinRate))
	return false
}
