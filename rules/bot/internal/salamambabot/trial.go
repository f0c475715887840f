package salamambabot

import (
	"math"
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// Judge decides what a scenario's own words bring up by trying it on a copy, and valuing what comes of it.
type Judge struct {
	game    *sm.Game
	prices  *prices
	trial   *sm.State
	actions []sm.Action
}

// NewJudge returns a judge for a game.
func NewJudge(g *sm.Game) *Judge { return newJudge(newPrices(g)) }

func newJudge(p *prices) *Judge { return &Judge{game: p.game, prices: p, trial: p.game.NewState(1)} }

// Decide settles a draw, a showing, a slide, a choice or a re-roll. It is false if none is due, or the dice are best kept.
func (j *Judge) Decide(s *sm.State) (sm.Action, bool) {
	if len(s.Owed()) == 0 {
		return sm.Action{Verb: sm.Reroll}, s.Phase() == sm.Rolled && s.Rerolls() > 0 && j.rerollPays(s)
	}
	if verb := s.Owed()[0].Verb(); verb == sm.Pick || verb == sm.PlacePortal {
		return sm.Action{}, false
	}
	j.actions = s.AppendPayments(j.actions[:0])
	best, most := j.actions[0], math.Inf(-1)
	for _, a := range j.actions {
		if a.Verb != sm.Choose {
			break
		}
		if gain := j.gain(s, a); gain > most {
			best, most = a, gain
		}
	}
	return best, true
}

func (j *Judge) rerollPays(s *sm.State) bool {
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

// gain is what some actions that show no token are worth, in moves.
func (j *Judge) gain(s *sm.State, actions ...sm.Action) float64 {
	j.trial.CopyFrom(s)
	for _, a := range actions {
		if j.trial.Ending() == sm.NotOver && len(j.trial.Owed()) <= len(s.Owed()) {
			j.trial.Apply(a)
		}
	}
	return j.prices.valueOf(j.trial) + movesInHand(j.trial) - j.prices.valueOf(s) - movesInHand(s)
}

// movesInHand counts a turn's moves only once the dice have acted.
func movesInHand(s *sm.State) float64 {
	if s.Phase() != sm.Moving {
		return 0
	}
	return float64(s.MovesLeft())
}

// sideEffects is what the rules make of a move, besides the move itself and its tokens.
func (p *prices) sideEffects(before, after *sm.State, a sm.Action) float64 {
	moves := before.MovesLeft()
	if a.Verb.IsMove() {
		moves = max(moves-1, 0)
	}
	gain := p.valueOf(after) - p.valueOf(before) + float64(after.MovesLeft()-moves)
	if item := a.Item(); item != sm.NoKind {
		gain += p.heldWorth(before, item)
	}
	return gain
}

// valueOf is how well a position stands, wherever the snake lies and whatever moves she has left.
func (p *prices) valueOf(s *sm.State) float64 {
	// A step of the goal takes some moves, a piece may save a shrink, and a slow witch is felt for some turns.
	const goalStep, piece, turnsFelt = 5, 0.3, 3
	space := p.meanScore / max(p.usualPace, 1)
	value := -space * float64(s.Witch())
	switch s.Result() {
	case rules.Won:
		value += losingCost
	case rules.Lost, rules.Drawn:
		value -= losingCost
	case rules.Open:
	}
	if pace, paced := s.Pace(); paced {
		value -= turnsFelt * space * (float64(pace) - p.usualPace)
	}
	for counter, worth := range p.counterWorth {
		value += worth * float64(s.Counter(counter))
	}
	for _, item := range p.items {
		value += p.heldWorth(s, item) * float64(s.Hand(item))
	}
	for _, c := range p.game.Goal {
		if c.Subject == sm.Have {
			value += goalStep * float64(min(s.Measure(c), c.N))
		}
	}
	value += piece * float64(len(s.Laid()))
	for i := range p.game.Pieces {
		value += piece * float64(s.Supply(i))
	}
	return value
}

// heldWorth is what an item in the hand adds to a position. It is a little less than its use, so that it gets used.
func (p *prices) heldWorth(s *sm.State, item sm.Kind) float64 {
	const unused = 0.7
	return max(unused*p.useWorth[item], p.starWorth(s, item))
}

// priceCounters values each counter by what waits for it: the goal, a rule that helps or harms, or a ban on the witch.
func (p *prices) priceCounters(s *sm.State) {
	const towardGoal = 8
	g, worth := p.game, make([]float64, len(p.game.Counters))
	spread := func(reads []sm.Access, gain float64) {
		for _, read := range reads {
			if read.Part != sm.PartCounters {
				continue
			}
			if steps := changeFor(read, g.Counters[read.Index].Start, true); steps != 0 {
				worth[read.Index] += gain / float64(steps)
			}
		}
	}
	spread(g.Reads(g.Goal...), 2*towardGoal)
	for _, rule := range g.Rules {
		spread(slices.Concat(g.Awaits(rule.When), g.Reads(rule.If...)), -p.effectsHarm(s, rule.Do).cost/2)
	}
	for _, ban := range g.Bans {
		if g.Locks(ban).Part == sm.PartWitch {
			spread(g.Reads(ban.If...), p.meanScore)
		}
	}
	p.counterWorth = worth
}

// countersHarm is what an effect's changes to the counters cost.
func (p *prices) countersHarm(s *sm.State, effect sm.Effect) (cost float64) {
	if len(p.counterWorth) == 0 {
		return 0
	}
	for _, write := range p.game.Writes(effect) {
		if write.Part != sm.PartCounters {
			continue
		}
		if write.By == 0 && !write.Maybe {
			write.By = write.Low - s.Counter(write.Index)
		}
		cost -= p.counterWorth[write.Index] * float64(write.By)
	}
	return cost
}
