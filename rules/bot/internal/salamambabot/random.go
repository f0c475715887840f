package salamambabot

import (
	"coil/rules"
	sm "coil/rules/salamamba"
)

// anyMove makes any legal move with the same chance, for as long as she has one. She casts no spell.
type anyMove struct{ actions []sm.Action }

// Forget does nothing, as she remembers nothing.
func (*anyMove) Forget() {}

// Choose returns her next action, or false to end the turn.
func (r *anyMove) Choose(s *sm.State, random *rules.Rand) (sm.Action, bool) {
	switch {
	case len(s.Owed()) > 0:
		r.actions = s.AppendPayments(r.actions[:0])
	case s.Phase() == sm.BeforeRoll:
		return sm.Action{Verb: sm.Roll}, true
	case s.Phase() == sm.Rolled:
		return sm.Action{Verb: sm.Keep}, true
	default:
		r.actions = s.AppendMoves(r.actions[:0])
		if canUse(s, sm.UseBalloon) && s.MovesLeft() > 0 {
			r.actions = s.AppendGrows(r.actions, sm.UseBalloon)
		}
	}
	if len(r.actions) == 0 {
		return sm.Action{}, false
	}
	return r.actions[random.IntN(len(r.actions))], true
}
