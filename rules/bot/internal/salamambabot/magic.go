package salamambabot

import (
	"cmp"
	"math"
	"slices"

	sm "coil/rules/salamamba"
)

// visit is a stop of the route, with the chance that the snake gets to it and what leaving it out would save.
type visit struct {
	cell           sm.Cell
	chance, detour float64
}

// plannedVisits appends the route's stops in their order.
func (e *expert) plannedVisits(visits []visit, s *sm.State) []visit {
	var visited stops
	_, at := e.route.remainingCost(s)
	for from := -1; at >= 0; {
		chance := e.route.stillLooking[visited]
		visited |= 1 << at
		next := e.route.nextStop(visited, at)
		detour := e.legFrom(s, from, at)
		if next >= 0 {
			detour += e.route.legs[at][next] - e.legFrom(s, from, next)
		}
		visits = append(visits, visit{e.route.cells[at], chance, detour})
		from, at = at, next
	}
	return visits
}

// legFrom is the moves between two stops, where -1 is the snake herself.
func (e *expert) legFrom(s *sm.State, from, to int) float64 {
	if from < 0 {
		return e.route.movesTo(s, e.route.cells[to])
	}
	return e.route.legs[from][to]
}

// useMagic casts the die's spell, or uses the glasses or the broom, if that saves more than it costs.
func (e *expert) useMagic(s *sm.State) (sm.Action, bool) {
	switch canCast(s) {
	case sm.Eye:
		if cell, _ := e.bestLook(s, sm.Peek); cell != sm.Nowhere {
			return sm.Action{Verb: sm.Peek, Cell: cell}, true
		}
	case sm.Arc:
		if cell, gain := e.bestLook(s, sm.Reveal); gain > 0 {
			return sm.Action{Verb: sm.Reveal, Cell: cell}, true
		}
	case sm.NoFace:
	}
	if e.plan.length > 0 {
		// She weighed her items when she made this plan.
		return sm.Action{}, false
	}
	if canUse(s, sm.UseGlasses) {
		if cell, gain := e.bestLook(s, sm.UseGlasses); gain > max(e.prices.starWorth(s, sm.Glasses), e.prices.PlainItem) {
			return sm.Action{Verb: sm.UseGlasses, Cell: cell}, true
		}
	}
	if canUse(s, sm.UseBroom) {
		return e.useBroom(s)
	}
	return sm.Action{}, false
}

// bestLook finds the unseen token that it pays most to know. One that is turned face up does its harm at once.
func (e *expert) bestLook(s *sm.State, verb sm.Verb) (best sm.Cell, gain float64) {
	var buffer [mostStops]visit
	gain = math.Inf(-1)
	for _, v := range e.plannedVisits(buffer[:0], s) {
		p := e.survey.values[v.cell]
		if !p.unseen || s.Forbids(sm.Action{Verb: verb, Cell: v.cell}) {
			continue
		}
		worth := v.chance * (1 - p.wanted) * v.detour
		switch harm := e.meanHarm(s, v.cell); {
		case verb == sm.Peek:
			worth += v.chance * harm
		case int(p.danger) >= e.prices.witchRoom(s)+e.prices.starsInHand(s) && v.chance < 1:
			continue
		default:
			worth -= (1 - v.chance) * harm
		}
		if worth > gain {
			best, gain = v.cell, worth
		}
	}
	return best, gain
}

// meanHarm is what turning an unseen token costs on average.
func (e *expert) meanHarm(s *sm.State, cell sm.Cell) (cost float64) {
	section := e.game.SectionAt(cell)
	e.lots = s.AppendUnseen(e.lots[:0], section)
	for _, lot := range e.lots {
		cost += e.turningHarm(s, cell, lot.Kind) * float64(lot.Count) / float64(e.survey.bags[section].size)
	}
	return cost
}

// turningHarm is what it costs to turn a token face up without collecting it.
func (e *expert) turningHarm(s *sm.State, cell sm.Cell, kind sm.Kind) float64 {
	if !e.prices.reading.setsOff[kind] {
		return float64(e.game.Kinds[kind].Hats) * e.prices.spaceWorth(s)
	}
	e.survey.judge.try(s).SupposeRevealed(cell, kind)
	return e.survey.judge.harm(s).cost
}

// useBroom brings the token that is most out of the way to the nearest space, if that beats the broom's star.
func (e *expert) useBroom(s *sm.State) (best sm.Action, found bool) {
	var buffer [mostStops]visit
	gain := max(e.prices.starWorth(s, sm.Broom), e.prices.PlainItem)
	for _, v := range e.plannedVisits(buffer[:0], s) {
		spaces := e.game.Sections[e.game.SectionAt(v.cell)].Spaces
		for _, space := range shortlist(s, spaces, func(space int) sm.Cell { return e.game.Spaces[space].Cell }) {
			a := sm.Action{Verb: sm.UseBroom, Cell: v.cell, To: e.game.Spaces[space].Cell}
			there := e.survey.values[a.To]
			if there.wanted > 0 && (there.wanted >= e.survey.values[v.cell].wanted || e.survey.objective.missing() > 1) {
				continue
			}
			if saved := v.chance * (v.detour - e.route.movesTo(s, a.To)); saved > gain && s.Allows(a) {
				best, gain, found = a, saved, true
			}
		}
	}
	return best, found
}

// shortlist keeps the choices nearest to the head as the crow flies. Measuring the way to one takes a walk
// over the whole board, and a large board offers thousands.
func shortlist[T any](s *sm.State, choices []T, cellOf func(T) sm.Cell) []T {
	const most = 64
	if len(choices) <= most {
		return choices
	}
	return slices.SortedStableFunc(slices.Values(choices), func(a, b T) int { return crowFlies(s, cellOf(a)) - crowFlies(s, cellOf(b)) })[:most]
}

// payDebt does what is owed.
func (e *expert) payDebt(s *sm.State) sm.Action {
	e.actions = s.AppendPayments(e.actions[:0])
	if e.actions[0].Verb == sm.PlacePortal {
		return e.placePortal(s)
	}
	return slices.MinFunc(e.actions, func(a, b sm.Action) int { return cmp.Compare(e.pickCost(s, a.Cell), e.pickCost(s, b.Cell)) })
}

// pickCost is what it costs to have the witch pick a token: what he sets off and takes, less what he shows.
func (e *expert) pickCost(s *sm.State, cell sm.Cell) (cost float64) {
	section, p := e.game.SectionAt(cell), e.survey.values[cell]
	e.lots = append(e.lots[:0], sm.Lot{Kind: s.TokenAt(cell).Kind, Count: 1})
	size := 1
	if p.unseen {
		e.lots, size = s.AppendUnseen(e.lots[:0], section), e.survey.bags[section].size
	}
	for _, lot := range e.lots {
		h := e.survey.judge.pickHarm(s, cell, lot.Kind)
		if h.spaces >= e.prices.witchRoom(s) {
			h.cost += losingCost
		}
		if e.game.Kinds[lot.Kind].Class == sm.ItemClass {
			h.cost += e.prices.itemWorth(s, lot.Kind) / 2
		}
		cost += h.cost * float64(lot.Count) / float64(size)
	}
	if p.unseen && p.wanted > 0 {
		// The more remote a token, the better to know whether it is worth the way.
		const farthest = 8
		cost -= e.meanHarm(s, cell) + (1-p.wanted)*(1+min(e.route.movesTo(s, cell), farthest)/farthest)
	}
	return cost
}

// placePortal puts a portal where the snake will get through it soonest.
func (e *expert) placePortal(s *sm.State) sm.Action {
	sides := slices.Clone(shortlist(s, e.actions, func(side sm.Action) sm.Cell { return side.Cell }))
	slices.SortStableFunc(sides, func(a, b sm.Action) int { return cmp.Compare(e.route.movesTo(s, a.Cell), e.route.movesTo(s, b.Cell)) })
	best, least := sides[0], math.Inf(1)
	for _, side := range sides[:min(len(sides), 2+e.effort.Width/2)] {
		e.trial.CopyFrom(s)
		e.trial.Apply(side)
		e.replan(e.trial)
		if cost := e.search.run(e.trial, 1+e.effort.Width/8, 3).cost; cost < least {
			best, least = side, cost
		}
	}
	e.survey.key = 0
	return best
}
