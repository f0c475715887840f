package salamambabot

import (
	"math"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// Effort is how hard an expert thinks.
type Effort struct {
	// Stops is how many tokens her route takes in.
	Stops int
	// Width and Depth are those of her search.
	Width, Depth int
	// Through is the width of her search once it can go to the end of her route.
	Through int
	// Follow is how many actions of a line she plays before she thinks again, if nothing turns up.
	Follow int
	// Foresight is how many branches her atlas may have when the end is in sight.
	Foresight int
}

// The expert's efforts. Quick is several times as fast, and a little weaker.
var (
	Full  = Effort{Stops: 8, Width: 26, Depth: 7, Through: 8, Follow: 1, Foresight: 12_000}
	Quick = Effort{Stops: 6, Width: 4, Depth: 5, Through: 3, Follow: 2}
)

// expert plans a route through the tokens, and searches for the moves that follow it best.
type expert struct {
	game   *sm.Game
	prices *prices
	survey *survey
	route  *route
	search *search
	effort Effort
	// trial, actions and lots are working space.
	trial   *sm.State
	actions []sm.Action
	lots    []sm.Lot

	// plan is the line being followed, of which played are done. It holds while the snake is as expected.
	plan     line
	played   int
	expected uint64
	// stalled counts the searches since the rest of her route was at its cheapest.
	stalled        int
	leastRemaining float64
}

func newExpert(p *prices, effort Effort) *expert {
	survey := newSurvey(p)
	route := newRoute(survey, effort.Stops)
	return &expert{game: p.game, prices: p, survey: survey, route: route, search: newSearch(route), effort: effort, trial: p.game.NewState(1)}
}

// Forget makes her start afresh, as for a new game.
func (e *expert) Forget() { e.survey.sendOn(errand{}) }

func (e *expert) surveyor() *survey { return e.survey }

// Choose returns her next action, or false to end the turn.
func (e *expert) Choose(s *sm.State, _ *rules.Rand) (sm.Action, bool) {
	if a, due := e.survey.judge.decide(s); due {
		return a, true
	}
	switch {
	case len(s.Owed()) > 0:
		e.replan(s)
		return e.payDebt(s), true
	case s.Phase() == sm.BeforeRoll:
		if canUse(s, sm.UseOrb) && e.prices.orbWorth(s) > e.prices.starWorth(s, sm.Orb) {
			return e.survey.orb(s), true
		}
		return sm.Action{Verb: sm.Roll}, true
	case s.Phase() == sm.Rolled:
		return e.keepOrReroll(s), true
	}
	if s.MovesLeft() == 0 && canCast(s) == sm.NoFace && !canUse(s, sm.UseJug) {
		return e.survey.houseItem(s)
	}
	e.replan(s)
	if a, use := e.survey.houseItem(s); use {
		return a, true
	}
	if a, use := e.useMagic(s); use {
		return e.survey.starIfInDanger(s, a), true
	}
	return e.move(s)
}

// replan plans anew if anything has turned up.
func (e *expert) replan(s *sm.State) {
	if e.survey.update(s) {
		e.route.plan(s)
		e.plan.length, e.leastRemaining = 0, math.Inf(1)
	}
}

func (e *expert) move(s *sm.State) (sm.Action, bool) {
	if e.onlyTimeHelps(s) {
		return sm.Action{}, false
	}
	follow := e.effort.Follow
	if e.route.whole {
		follow = throughDepth - deepest
	}
	if e.played >= min(e.plan.length, follow) || e.expected != s.KeyOf(sm.PartSnake) {
		e.findLine(s)
	}
	a := e.plan.actions[e.played]
	if e.plan.length == 0 || !s.Allows(a) {
		return sm.Action{}, false
	}
	if star := e.survey.starIfInDanger(s, a); star != a {
		return star, true
	}
	e.played++
	e.expected = e.keyAfter(s, a)
	return a, true
}

// onlyTimeHelps reports whether only time can bring the goal nearer.
func (e *expert) onlyTimeHelps(s *sm.State) bool {
	if len(e.route.cells) > 0 || e.survey.objective.lengthOff(len(s.Laid())) > 0 {
		return false
	}
	return len(e.route.onward) == 0 || e.survey.objective.waits && e.route.onward[0].fromCell(s.Head().Cell) == 0
}

func (e *expert) findLine(s *sm.State) {
	e.stalled++
	if remaining, _ := e.route.remainingCost(s); remaining < e.leastRemaining {
		e.stalled, e.leastRemaining = 0, remaining
	}
	// A snake that gets no nearer may be walled in by herself, and has to look farther.
	extra := max(0, e.stalled-1)
	// With few shapes in the box there are few moves to try, and finding the right piece matters more.
	const usualShapes = 12
	width := e.effort.Width * min(max(usualShapes/len(e.game.Pieces), 1), 3)
	depth := min(e.effort.Depth+extra, deepest)
	if e.route.whole {
		width, depth = e.effort.Through, throughDepth
	}
	e.plan = e.search.run(s, width+min(extra, deepest), depth)
	e.played, e.expected = 0, s.KeyOf(sm.PartSnake)
}

func (e *expert) keyAfter(s *sm.State, a sm.Action) uint64 {
	e.trial.CopyFrom(s)
	e.survey.playBlind(e.trial, a)
	return e.trial.KeyOf(sm.PartSnake)
}

// keepOrReroll keeps the dice, or rolls one again with the book.
func (e *expert) keepOrReroll(s *sm.State) sm.Action {
	keep := sm.Action{Verb: sm.Keep}
	if !canUse(s, sm.UseBook) {
		return e.survey.starIfInDanger(s, keep)
	}
	face, score := s.Dice()
	byMagic, bySnake := (float64(hats(face))-e.prices.meanHats)*e.prices.spaceWorth(s), e.prices.meanScore-float64(score)
	e.trial.CopyFrom(s)
	e.trial.SupposeWitch(s.Witch() - e.prices.starsInHand(s))
	e.trial.Apply(keep)
	doomed := e.trial.Result() == rules.Lost
	switch kept := e.prices.starWorth(s, sm.Book); {
	case hats(face) > hats(e.prices.bestFace) && (doomed || byMagic > 0 && byMagic >= max(kept, bySnake)):
		return sm.Action{Verb: sm.UseBook, Face: face}
	case bySnake > kept && bySnake > e.prices.PlainItem:
		return sm.Action{Verb: sm.UseBook, Face: sm.NoFace}
	}
	return e.survey.starIfInDanger(s, keep)
}
