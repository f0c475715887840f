package salamambabot

import (
	"math"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// Effort is how hard an Expert thinks.
type Effort struct {
	// Stops is how many tokens her route takes in.
	Stops int
	// Width and Depth are those of her search.
	Width, Depth int
	// Follow is how many actions of a line she plays before she thinks again, if nothing turns up.
	Follow int
}

// Expert plans a route through the tokens, and searches for the moves that follow it best.
type Expert struct {
	search
	effort Effort
	trial  *sm.State

	// plan is the line being followed, of which played are done. It holds while the snake is as expected.
	plan     line
	played   int
	expected uint64
	// idle counts the searches since her outlook was at its brightest.
	idle      int
	brightest float64
}

// NewExpert returns an expert for a game.
func NewExpert(g *sm.Game, effort Effort) *Expert {
	return &Expert{search: search{route: newRoute(newSurvey(g), effort.Stops)}, effort: effort, trial: g.NewState(1)}
}

// Forget makes her start afresh, as for a new game.
func (e *Expert) Forget() { e.key = 0 }

// Choose returns her next action, or false to end the turn.
func (e *Expert) Choose(s *sm.State, _ *rules.Rand) (sm.Action, bool) {
	switch {
	case len(s.Owed()) > 0:
		e.look(s)
		return e.pay(s), true
	case s.Phase() == sm.BeforeRoll:
		if s.Hand(sm.Orb) > 0 && e.orbWorth(s) > e.starWorth(s, sm.Orb) {
			return e.orb(s), true
		}
		return sm.Action{Verb: sm.Roll}, true
	case s.Phase() == sm.Rolled:
		return e.judgeDice(s), true
	}
	if s.MovesLeft() == 0 && s.Spell() == sm.NoFace && s.Hand(sm.Jug) == 0 {
		return e.houseItem(s)
	}
	e.look(s)
	if a, use := e.houseItem(s); use {
		return a, true
	}
	if a, use := e.magic(s); use {
		return e.guard(s, a), true
	}
	return e.move(s)
}

// look plans anew if anything has turned up.
func (e *Expert) look(s *sm.State) {
	if e.update(s) {
		e.route.plan(s)
		e.plan.length, e.brightest = 0, math.Inf(1)
	}
}

func (e *Expert) move(s *sm.State) (sm.Action, bool) {
	if e.waiting(s) {
		return sm.Action{}, false
	}
	if e.played >= min(e.plan.length, e.effort.Follow) || e.expected != snakeKey(s) {
		e.think(s)
	}
	a := e.plan.actions[e.played]
	if e.plan.length == 0 || !s.Allows(a) {
		return sm.Action{}, false
	}
	if star := e.guard(s, a); star != a {
		return star, true
	}
	e.played++
	e.expected = e.keyAfter(s, a)
	return a, true
}

// waiting reports whether only time can bring the goal nearer.
func (e *Expert) waiting(s *sm.State) bool {
	if len(e.cells) > 0 || e.quest.lengthOff(len(s.Laid())) > 0 {
		return false
	}
	for _, c := range e.game.Goal {
		if (c.Subject == sm.TurnNumber || c.Subject == sm.WitchSpace) && !s.Holds(c) {
			return len(e.onward) == 0 || e.onward[0].fromCell(s.Head().Cell) == 0
		}
	}
	return len(e.onward) == 0
}

func (e *Expert) think(s *sm.State) {
	e.idle++
	if outlook, _ := e.outlook(s); outlook < e.brightest {
		e.idle, e.brightest = 0, outlook
	}
	// A snake that gets no nearer may be walled in by herself, and has to look farther.
	extra := max(0, e.idle-1)
	// With few shapes in the box there are few moves to try, and finding the right piece matters more.
	const usualShapes = 12
	width := e.effort.Width * min(max(usualShapes/len(e.game.Pieces), 1), 3)
	e.plan = e.run(s, width+min(extra, deepest), min(e.effort.Depth+extra, deepest))
	e.played, e.expected = 0, snakeKey(s)
}

// snakeKey tells apart the ways that the snake can lie one action later.
func snakeKey(s *sm.State) uint64 {
	return fold(fold(fold(1, placeIndex(s.Head())), int(s.Snake()[0].Cell)), len(s.Snake()))
}

func (e *Expert) keyAfter(s *sm.State, a sm.Action) uint64 {
	e.trial.CopyFrom(s)
	e.playBlind(e.trial, a)
	return snakeKey(e.trial)
}

// judgeDice keeps the dice, or rolls one again with the book.
func (e *Expert) judgeDice(s *sm.State) sm.Action {
	keep := sm.Action{Verb: sm.Keep}
	if s.Hand(sm.Book) == 0 {
		return e.guard(s, keep)
	}
	face, score := s.Dice()
	byMagic, bySnake := (float64(hats(face))-e.meanHats)*e.space(s), e.meanScore-float64(score)
	doomed := e.nextRoll(s) >= e.room(s)+e.stars(s)
	switch kept := e.starWorth(s, sm.Book); {
	case hats(face) > hats(e.bestFace) && (doomed || byMagic > 0 && byMagic >= max(kept, bySnake)):
		return sm.Action{Verb: sm.UseBook, Face: face}
	case bySnake > kept && bySnake > unstarredWorth:
		return sm.Action{Verb: sm.UseBook, Face: sm.NoFace}
	}
	return e.guard(s, keep)
}
