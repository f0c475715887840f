package salamambabot

import (
	"math"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// farsighted leaves a strategy for foresight when she can see as far as the witch will let the game go on.
type farsighted struct {
	Strategy
	foresight *foresight
	decisions *memo[foreseen]
	effort    int
	// sight is in moves.
	sight float64
}

func newFarsighted(s Strategy, p *prices, l *lesson, effort int) *farsighted {
	effort = int(float64(effort)*Knob[2]) / (1 + p.game.Cells()/400 + len(p.game.Rules)/50)
	return &farsighted{Strategy: s, foresight: newForesight(p), decisions: &l.decisions, effort: effort, sight: sightIn(p)}
}

var Knob = [12]float64{10.5, 6.5, 0.4, 0.25, 1.4, 0.4, 1, 0.2, 0}

// sightIn is how many moves an atlas reaches. Its positions multiply with each move, until the snake can get no longer.
func sightIn(p *prices) float64 {
	// Some ways to lay a piece do not fit, and there is always one way back.
	const fitting = 0.7
	choices, pieceCells, ground := 1.0, 0, 0
	for _, piece := range p.game.Pieces {
		if !piece.Dust {
			choices, pieceCells = choices+fitting*float64(min(len(piece.Shape), 2)), pieceCells+piece.Count*len(piece.Shape)
		}
	}
	for cell := range sm.Cell(p.game.Cells()) {
		if p.game.Terrain(cell).IsGround() {
			ground++
		}
	}
	longest := float64(p.pieces) * min(1, float64(ground)/float64(2*max(pieceCells, 1)))
	if longest*math.Log(choices)+math.Log(float64(ground)) <= Knob[0] {
		return raceMoves
	}
	return Knob[1] / math.Log(max(choices, 2))
}

// Choose implements Strategy.
func (f *farsighted) Choose(s *sm.State, random *rules.Rand) (sm.Action, bool) {
	if f.seesTheEnd(s) {
		d := f.decisions.get(f.foresight.keyOf(s), func() foreseen { return f.foresight.decide(s, f.effort) })
		if d.known {
			return d.action, d.acts
		}
	}
	return f.Strategy.Choose(s, random)
}

func (f *farsighted) seesTheEnd(s *sm.State) bool {
	p := f.foresight.prices
	if left := float64(s.MovesLeft()) + float64(p.witchRoom(s)+p.starsInHand(s)-1)*p.spaceWorth(s); left > f.sight {
		return false
	}
	ways := len(f.foresight.worthTrying(s, true))
	return ways > 1 || ways == 1 && s.MayFinishTurn()
}
