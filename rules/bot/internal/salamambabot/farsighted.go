package salamambabot

import (
	"math"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// farsighted leaves a strategy for foresight when she can see as far as the witch will let the game go on.
type farsighted struct {
	Strategy
	foresight    *foresight
	decisions    *memo[foreseen]
	effort, work int
	// sight is in moves.
	sight float64
}

func newFarsighted(s Strategy, p *prices, l *lesson, effort int) *farsighted {
	effort /= 1 + p.game.Cells()/400 + len(p.game.Rules)/50 // each position takes longer
	f := &farsighted{Strategy: s, foresight: newForesight(p), decisions: &l.decisions, effort: effort, sight: raceMoves}
	if !isCramped(p) {
		// Positions multiply with each move here, and seldom come again in another game.
		f.effort, f.sight = effort/6, deepReach/math.Log(max(choicesIn(p.game), 2))
	}
	return f
}

// An atlas is good for about e to the power of deepReach lines of moves, or wideReach ways for a short snake to lie.
const deepReach, wideReach = 6.5, 12.5

// choicesIn is about how many moves the snake has to choose from.
func choicesIn(g *sm.Game) float64 {
	// Some ways to lay a piece do not fit, and there is always one way back.
	const fitting = 0.7
	choices := 1.0
	for _, piece := range g.Pieces {
		if !piece.Dust {
			choices += fitting * float64(min(len(piece.Shape), 2))
		}
	}
	return choices
}

// isCramped reports whether the pieces and the ground leave the snake few ways to lie.
func isCramped(p *prices) bool {
	const mostGround = 64
	var ground float64
	for cell := range sm.Cell(p.game.Cells()) {
		if p.game.Terrain(cell).IsGround() {
			ground++
		}
	}
	pieceLength := p.stride / (p.Stride * stepCost)
	longest := min(float64(p.pieces), ground/2/pieceLength)
	return longest*math.Log(choicesIn(p.game))+math.Log(ground) <= wideReach && ground <= mostGround
}

// Choose implements Strategy.
func (f *farsighted) Choose(s *sm.State, random *rules.Rand) (sm.Action, bool) {
	if f.seesTheEnd(s) {
		d := f.decisions.get(f.foresight.keyOf(s), func() foreseen { return f.foresight.decide(s, f.effort) })
		if f.work += d.work; d.known {
			return d.action, d.acts
		}
	}
	return f.Strategy.Choose(s, random)
}

// Work is for WorkOf.
func (f *farsighted) Work() int { return f.work + WorkOf(f.Strategy) }

func (f *farsighted) seesTheEnd(s *sm.State) bool {
	p := f.foresight.prices
	if left := float64(s.MovesLeft()) + float64(p.witchRoom(s)+p.starsInHand(s)-1)*p.spaceWorth(s); left > f.sight {
		return false
	}
	ways := len(f.foresight.worthTrying(s, true))
	return ways > 1 || ways == 1 && s.MayFinishTurn()
}
