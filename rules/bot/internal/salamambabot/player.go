// Package salamambabot holds the players of Salamamba.
//
// They have no code for any house-rule word. A reading says what the words read and write, an objective works backward
// from the goal through that, and a judge values things by trying them on a copy. The casual player steps toward the
// nearest token of use; the expert plans a route and searches, and near the end looks ahead over the real dice.
// Where a few practice games show that this is not enough, either is guided by a scout, who only tries moves.
package salamambabot

import (
	"coil/rules"
	sm "coil/rules/salamamba"
)

// Strategy chooses the actions of a game that has been set up.
type Strategy interface {
	// Forget drops all plans, as for a new game.
	Forget()
	// Choose returns the next action, without the outcome of its dice, or false to end the turn.
	Choose(*sm.State, *rules.Rand) (sm.Action, bool)
}

// WorkOf is what a strategy has spent on searches that only some positions need.
func WorkOf(s Strategy) int {
	if worker, searches := s.(interface{ Work() int }); searches {
		return worker.Work()
	}
	return 0
}

// NewRandom returns a player who makes any legal move.
func NewRandom() Strategy { return &anyMove{} }

// NewCasual returns a casual player for a game.
func NewCasual(g *sm.Game) Strategy {
	p, l := newPrices(g, Fitted), lessonOf(g)
	switch l.casualStyle(p) {
	case scouting:
		return newGuided(newCasual(p), l, true)
	case puzzling:
		return newPuzzler(p)
	case alone:
	}
	return newCasual(p)
}

// NewExpert returns an expert for a game.
func NewExpert(g *sm.Game, effort Effort, w Weights) Strategy {
	p, l := newPrices(g, w), lessonOf(g)
	if w != Fitted {
		l = &lesson{}
	}
	var player Strategy = newExpert(p, effort)
	if l.expertStyle(p) == scouting {
		player = newGuided(newExpert(p, effort), l, false)
	}
	if effort.Foresight > 0 {
		player = newFarsighted(player, p, l, effort.Foresight)
	}
	return player
}

// Player sees a strategy through the set-up, and to the end of each turn.
type Player struct {
	strategy Strategy
	// actions counts those of this turn.
	actions int
}

// mostActions ends a turn that house rules would let go on for ever, as with an item that gives itself.
const mostActions = 200

// NewPlayer returns a player with a strategy.
func NewPlayer(strategy Strategy) *Player { return &Player{strategy: strategy} }

// Work is WorkOf her strategy.
func (p *Player) Work() int { return WorkOf(p.strategy) }

// Forget implements Strategy.
func (p *Player) Forget() {
	p.actions = 0
	p.strategy.Forget()
}

// Choose implements Strategy, also for the set-up.
func (p *Player) Choose(s *sm.State, random *rules.Rand) (sm.Action, bool) {
	if s.Phase() == sm.SettingUp {
		return sm.Action{Verb: sm.Roll}, !s.SetupDone()
	}
	if s.Phase() == sm.BeforeRoll && !s.UnderWay() {
		p.actions = 0
	}
	if p.actions++; p.actions <= mostActions || len(s.Owed()) > 0 {
		return p.strategy.Choose(s, random)
	}
	if s.Phase() == sm.BeforeRoll {
		return sm.Action{Verb: sm.Roll}, true
	}
	return sm.Action{Verb: sm.Keep}, s.Phase() == sm.Rolled
}
