package salamambabot

import (
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// guided follows a scout's plan, in a scenario whose trick a player does not get by being told the rules.
// Where the plan hopes for unseen tokens, it sends that player on an errand to find them in her own way.
type guided struct {
	walker
	scout   *scout
	opening scouted
	plans   *memo[scouted]
	// dawdles is true for the casual player, who wastes a move where the plan allows.
	dawdles bool

	plan     []step
	cautious bool
	// errandKey is that of the world in which the walker is on an errand, or 0.
	errandKey uint64
	// After a search that found nothing, the next is not before turn retry.
	retry, patience int
	work            int
	trial           *sm.State
}

// walker is a player who goes by the rules as told.
type walker interface {
	Strategy
	surveyor() *survey
}

// cautiousTurns is for how many turns a plan must work with the lowest score, in a game where time matters.
const cautiousTurns = 2

func newGuided(w walker, l *lesson, dawdles bool) *guided {
	p := w.surveyor().prices
	g := &guided{walker: w, scout: newScout(p), plans: &l.plans, dawdles: dawdles, trial: p.game.NewState(1)}
	l.opening.once.Do(func() {
		s, random := p.game.NewState(1), rules.NewRand(practiceSeed, 0)
		for s.Phase() == sm.SettingUp {
			if s.SetupDone() {
				s.FinishTurn()
			} else {
				s.Apply(s.RollDice(&random))
			}
		}
		if g.scout.carryOn(s, &rolled{}); s.Result() == rules.Open {
			l.opening.scouted = g.search(s, scoutEffort)
		}
	})
	g.opening, g.scout.work = l.opening.scouted, 0
	g.Forget()
	return g
}

// Forget makes her start afresh, as for a new game.
func (g *guided) Forget() {
	g.walker.Forget()
	g.plan, g.cautious, g.errandKey, g.retry, g.patience = g.opening.plan, g.opening.cautious, 0, 0, 0
}

// Choose returns her next action, or false to end the turn.
func (g *guided) Choose(s *sm.State, random *rules.Rand) (sm.Action, bool) {
	if owes(s, sm.DrawCard) && len(g.plan) > 0 && g.plan[0].action.Verb == sm.DrawCard {
		g.plan = g.plan[1:]
	}
	switch free := s.Phase() == sm.Moving && len(s.Owed()) == 0; {
	case free && s.MovesLeft() == 0 && g.errandKey == 0 && len(g.plan) > 0:
		return sm.Action{}, false
	case !owes(s, sm.Choose) && (!free || s.MovesLeft() == 0 || g.errandKey == g.keyOfErrand(s)):
		return g.walker.Choose(s, random)
	}
	if g.errandKey != 0 {
		g.errandKey = 0
		g.surveyor().sendOn(errand{})
	}
	if !g.hasPlan(s) || g.runsErrand(s) {
		return g.walker.Choose(s, random)
	}
	next := g.plan[0]
	if next.rests == 0 && g.dawdles && wastesAMove(s, random) && g.wins(s, 1, g.plan) {
		return sm.Action{}, false
	}
	if next.rests == 0 {
		g.surveyor().update(s)
		if star := g.surveyor().starIfInDanger(s, next.action); star != next.action && len(s.Owed()) == 0 {
			return star, true
		}
	}
	g.plan = g.plan[1:]
	return next.action, next.rests == 0
}

// Work is for WorkOf.
func (g *guided) Work() int { return g.work }

// keyOfErrand changes when an errand has to be thought over.
func (g *guided) keyOfErrand(s *sm.State) uint64 {
	if g.scout.prices.reading.timed {
		return mix(g.scout.stageOf(s), s.Turn())
	}
	return g.scout.stageOf(s)
}

// hasPlan mends the plan, or makes a new one. A good roll is also a reason to think again about waiting for one.
func (g *guided) hasPlan(s *sm.State) bool {
	if !g.mend(s) {
		return g.replan(s)
	}
	if plan, cautious := g.plan, g.cautious; g.waitsForDice(s) && !g.replan(s) {
		g.plan, g.cautious = plan, cautious
	}
	return true
}

// waitsForDice reports whether the plan passes a good roll up, for a rest in which nothing happens.
func (g *guided) waitsForDice(s *sm.State) bool {
	rests := slices.IndexFunc(g.plan, func(st step) bool { return st.rests == 0 })
	if rests <= 0 || rests > 2*cautiousTurns || s.MovesLeft() <= slices.Min(g.scout.scores) {
		return false
	}
	g.wins(s, rests, nil)
	return g.scout.worldOf(g.trial) == g.scout.worldOf(s) && g.trial.KeyOf(sm.PartFigures) == s.KeyOf(sm.PartFigures)
}

// mend reports whether the plan still wins, if need be with a shorter or longer rest before it.
func (g *guided) mend(s *sm.State) bool {
	const moreRests = 2
	rests := slices.IndexFunc(g.plan, func(st step) bool { return st.rests == 0 })
	if rests < 0 {
		rests = len(g.plan)
	}
	moves, most := g.plan[rests:], rests
	if g.scout.prices.reading.timed {
		most += moreRests
	}
	g.cautious = g.scout.prices.reading.timed && (g.cautious || s.Turn() >= g.retry)
	for n := 0; n <= most && len(g.plan) > 0; n++ {
		if n+len(moves) > 0 && g.wins(s, n, moves) {
			if n != rests {
				g.plan = append(slices.Repeat([]step{rest}, n), moves...)
			}
			return true
		}
	}
	g.plan = nil
	return false
}

// wins rehearses some turns of rest, and then some steps.
func (g *guided) wins(s *sm.State, rests int, steps []step) bool {
	g.begin(s)
	for i := range rests + len(steps) {
		st := rest
		if i >= rests {
			st = steps[i-rests]
		}
		if st.rests > 0 && !g.trial.MayFinishTurn() || st.rests == 0 && !g.trial.Allows(st.action) {
			break
		}
		g.scout.play(g.trial, st)
	}
	return g.trial.Result() == rules.Won
}

func (g *guided) begin(s *sm.State) {
	g.trial.CopyFrom(s)
	if g.scout.cautiousUntil = 0; g.cautious {
		g.scout.cautiousUntil = s.Turn() + cautiousTurns
	}
}

// replan asks the scout, unless she has found nothing of late. What she finds holds for every game that comes here.
func (g *guided) replan(s *sm.State) bool {
	if s.Turn() < g.retry {
		return false
	}
	found := g.plans.get(mix(mix(s.Key(), s.Turn()), s.Witch()), func() scouted {
		// A way from here should be no harder to find than the one from the start.
		return g.search(s, min(scoutEffort/8+2*g.opening.work, scoutEffort))
	})
	g.plan, g.cautious, g.work = found.plan, found.cautious, g.work+found.work
	switch {
	case len(g.plan) == 0:
		g.patience = 2*g.patience + 2
		g.retry = s.Turn() + g.patience
	case !g.cautious && g.scout.prices.reading.timed:
		g.retry = s.Turn() + 1
	}
	return len(g.plan) > 0
}

// search settles for the usual dice only if no cautious plan exists.
func (g *guided) search(s *sm.State, effort int) (found scouted) {
	for _, g.cautious = range [...]bool{g.scout.prices.reading.timed, false} {
		g.begin(s)
		before := g.scout.work
		plan, hopeless := g.scout.search(s, effort)
		if found = (scouted{plan, g.cautious, g.scout.work - before}); !hopeless || !g.cautious {
			break
		}
	}
	return found
}

// runsErrand sends the walker for the unseen tokens that the plan begins with, if it does.
func (g *guided) runsErrand(s *sm.State) bool {
	var e errand
	g.begin(s)
	for _, st := range g.plan {
		if st.rests > 0 || g.trial.Result() != rules.Open {
			break
		}
		var cells [sm.MaxPieceCells + 1]sm.Cell
		hidden, stage := g.trial.AppendHidden(cells[:0], st.action), g.scout.stageOf(g.trial)
		if g.scout.play(g.trial, st); st.hope != sm.NoKind && len(hidden) > 0 {
			e.add(g.scout.prices, st.hope, hidden[0])
		} else if g.scout.stageOf(g.trial) != stage || g.trial.Result() != rules.Open {
			e.then = g.trial.Head().Cell
			break
		}
	}
	if len(e.needs) == 0 || len(s.Owed()) > 0 {
		return false
	}
	v := g.surveyor()
	v.sendOn(e)
	if v.update(s); len(v.targets) == 0 {
		v.sendOn(errand{})
		return false
	}
	v.key, g.errandKey, g.plan = 0, g.keyOfErrand(s), nil
	return true
}

func (e *errand) add(p *prices, kind sm.Kind, cell sm.Cell) {
	match := sm.Anywhere(kind)
	if p.reading.bySection {
		match.Section = p.game.SectionAt(cell)
	}
	if i := slices.IndexFunc(e.needs, func(n need) bool { return n.match == match }); i >= 0 {
		e.needs[i].count++
	} else {
		e.needs = append(e.needs, need{match, 1})
	}
}
