package salamambabot

import (
	"math"
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// judge learns what the house rules make of something by trying it on a copy, and valuing what comes of it.
type judge struct {
	game   *sm.Game
	prices *prices
	// trials has the copy first, and then room to follow the cards and choices that it is left with.
	trials  [3]*sm.State
	answers [3][]sm.Action
}

func newJudge(p *prices) *judge {
	j := &judge{game: p.game, prices: p}
	for i := range j.trials {
		j.trials[i] = p.game.NewState(1)
	}
	return j
}

// try returns the copy, for harm or loss to value once something has been done to it.
func (j *judge) try(s *sm.State) *sm.State {
	j.trials[0].CopyFrom(s)
	return j.trials[0]
}

// harm values the copy against the position that it was made of, but for the goal.
func (j *judge) harm(s *sm.State) harm { return j.weigh(s, j.trials[0], 0, false) }

// loss is harm with the goal.
func (j *judge) loss(s *sm.State) float64 { return j.weigh(s, j.trials[0], 0, true).cost }

// weigh takes the mean of a draw that is owed, and the best of a choice.
func (j *judge) weigh(before, after *sm.State, depth int, withGoal bool) harm {
	if depth+1 == len(j.trials) || !owesAnswer(after) {
		h := j.prices.harmBetween(before, after)
		if withGoal {
			h.cost += j.prices.setback(before, after)
		}
		return h
	}
	best, next := harm{cost: math.Inf(1)}, j.trials[depth+1]
	j.answers[depth+1] = after.AppendDecisions(j.answers[depth+1][:0])
	for _, a := range j.answers[depth+1] {
		mean := harm{spaces: math.MinInt}
		for _, chance := range after.Outcomes(a, next) {
			h := j.weigh(before, next, depth+1, withGoal)
			mean.cost, mean.spaces = mean.cost+chance*h.cost, max(mean.spaces, h.spaces)
		}
		if mean.cost < best.cost {
			best = mean
		}
	}
	return best
}

func owes(s *sm.State, verb sm.Verb) bool { return len(s.Owed()) > 0 && s.Owed()[0].Verb() == verb }

func owesAnswer(s *sm.State) bool { return owes(s, sm.Choose) || owes(s, sm.DrawCard) }

// gain is what some actions that show no token are worth.
func (j *judge) gain(s *sm.State, actions ...sm.Action) float64 {
	trial := j.try(s)
	for _, a := range actions {
		if trial.Ending() == sm.NotOver && len(trial.Owed()) <= len(s.Owed()) {
			trial.Apply(a)
		}
	}
	return -j.loss(s)
}

// sideEffects is what the house rules made of a move, besides the move itself and its item. After the turn's last, it
// plays on to the next turn's first, with a middling score and no hats: the witch's own steps are not the move's doing.
func (j *judge) sideEffects(before, after *sm.State, a sm.Action) float64 {
	var score int
	if j.prices.reading.timed && after.MovesLeft() == 0 && after.MayFinishTurn() {
		after.FinishTurn()
	}
	if after.Phase() == sm.BeforeRoll && after.Result() == rules.Open && len(after.Owed()) == 0 {
		score = int(math.Round(j.prices.meanScore))
		if after.Apply(sm.Action{Verb: sm.Roll, Score: int8(score)}); after.Result() == rules.Open && len(after.Owed()) == 0 {
			after.Apply(sm.Action{Verb: sm.Keep})
		}
	}
	cost := j.weigh(before, after, 0, true).cost + float64(score)
	if a.Verb.IsMove() && before.MovesLeft() > 0 {
		cost--
	}
	if item := a.Item(); item != sm.NoKind {
		cost -= j.prices.heldWorth(before, item)
	}
	return cost
}

// tokenHarm is that of laying the snake on a token.
func (j *judge) tokenHarm(s *sm.State, cell sm.Cell, token sm.Token) harm {
	kind := &j.game.Kinds[token.Kind]
	if j.prices.reading.setsOff[token.Kind] {
		j.try(s).SupposeCollected(cell, token)
		h := j.harm(s)
		if j.trials[0].Ending() == sm.WitchHome {
			h.spaces = max(h.spaces, kind.Hats) // the track ended before he did
		}
		return h
	}
	h := harm{float64(kind.Hats) * j.prices.spaceWorth(s), kind.Hats}
	if kind.Class == sm.ItemClass {
		h.cost -= j.prices.itemWorth(s, token.Kind)
	}
	return h
}

// pickHarm is that of the witch's finding a token.
func (j *judge) pickHarm(s *sm.State, cell sm.Cell, kind sm.Kind) harm {
	if !j.prices.reading.setsOff[kind] {
		return harm{}
	}
	j.try(s).SupposePicked(cell, kind)
	return j.harm(s)
}

// decide settles a draw, a showing, a slide, a choice or a re-roll. It is false if none is due, or the dice are best kept.
func (j *judge) decide(s *sm.State) (sm.Action, bool) {
	if len(s.Owed()) == 0 {
		return sm.Action{Verb: sm.Reroll}, s.Phase() == sm.Rolled && s.Rerolls() > 0 && j.rerollPays(s)
	}
	if owes(s, sm.Pick) || owes(s, sm.PlacePortal) {
		return sm.Action{}, false
	}
	j.answers[0] = s.AppendPayments(j.answers[0][:0])
	best, most := j.answers[0][0], math.Inf(-1)
	for _, a := range j.answers[0] {
		if a.Verb != sm.Choose {
			break
		}
		if gain := j.gain(s, a); gain > most {
			best, most = a, gain
		}
	}
	return best, true
}

func (j *judge) rerollPays(s *sm.State) bool {
	faces := j.game.MagicDie
	if _, paced := s.Pace(); paced {
		faces = []sm.Face{sm.NoFace}
	}
	keep := sm.Action{Verb: sm.Keep}
	var sum float64
	for _, face := range faces {
		for _, score := range j.game.SnakeDie {
			sum += j.gain(s, sm.Action{Verb: sm.Reroll, Face: face, Score: int8(score)}, keep)
		}
	}
	return sum/float64(len(faces)*len(j.game.SnakeDie)) > j.gain(s, keep)
}

// priceOwnThings values each counter by what waits for it (the goal, a rule that helps or harms, or a ban on the
// witch), and then each of the scenario's own items.
func (j *judge) priceOwnThings() {
	const wholeGoal = 16
	g, p, worth := j.game, j.prices, make([]float64, len(j.game.Counters))
	midway := g.NewState(1)
	midway.SupposeWitch(g.Track.Last / 2)
	effectsGain := func(effects []sm.Effect) float64 {
		j.try(midway).SupposeEffects(effects)
		return -j.harm(midway).cost
	}
	spread := func(reads []sm.Access, gain func() float64) {
		for _, read := range reads {
			if read.Part != sm.PartCounters {
				continue
			}
			if steps := changeFor(read, g.Counters[read.Index].Start, true); steps != 0 {
				worth[read.Index] += gain() / float64(steps)
			}
		}
	}
	spread(g.Reads(g.Goal...), func() float64 { return wholeGoal })
	for i, rule := range g.Rules {
		spread(slices.Concat(p.reading.awaits[i], g.Reads(rule.If...)), func() float64 { return effectsGain(rule.Do) / 2 })
	}
	for i, ban := range g.Bans {
		if p.reading.locks[i].Part == sm.PartWitch {
			spread(g.Reads(ban.If...), func() float64 { return p.meanScore })
		}
	}
	p.counterWorth = worth
	for _, item := range p.items {
		if use := g.Kinds[item].Use; len(use) > 0 {
			p.useWorth[item] = max(effectsGain(use), 0)
		}
	}
}
