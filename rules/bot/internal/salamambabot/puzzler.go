package salamambabot

import (
	"coil/rules"
	sm "coil/rules/salamamba"
)

// puzzler is the casual player on a cramped board: she tries her few pieces out before she lays one, and still wastes moves.
type puzzler struct{ *expert }

func newPuzzler(p *prices) puzzler { return puzzler{newExpert(p, Quick)} }

// With the witch no farther from the end than lastGasp, she makes every move.
const lastGasp = 2

// Choose implements Strategy.
func (p puzzler) Choose(s *sm.State, random *rules.Rand) (sm.Action, bool) {
	if wastesAMove(s, random) && p.prices.witchRoom(s) > lastGasp {
		return sm.Action{}, false
	}
	return p.expert.Choose(s, random)
}

// wastesAMove is true at the last move of every other turn. A player who knows the way then takes about as long
// as the casual one does on a plain board.
func wastesAMove(s *sm.State, random *rules.Rand) bool {
	return s.MovesLeft() == 1 && s.MayFinishTurn() && random.IntN(2) == 0
}
