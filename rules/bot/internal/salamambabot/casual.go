package salamambabot

import (
	"math"
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// casual plays as a child does: she picks the nearest token that may be of use, and makes the one move that gets her closest.
type casual struct {
	game   *sm.Game
	prices *prices
	survey *survey
	// steps is the way to her target around her own body, plus one, for the cells in flooded.
	steps   []int32
	flooded []sm.Cell
	actions []sm.Action
	// reversals counts those of her last moves that only turned her round.
	reversals int
}

// How she weighs a move, in steps.
const (
	blocked       = 1 << 20
	findBonus     = 30
	animalPenalty = 3
	stepsInAMove  = 2
	reverseCost   = 2
)

func newCasual(p *prices) *casual {
	return &casual{game: p.game, prices: p, survey: newSurvey(p), steps: make([]int32, p.game.Cells())}
}

// Forget makes her start afresh, as for a new game.
func (c *casual) Forget() {
	c.survey.sendOn(errand{})
	c.reversals = 0
}

func (c *casual) surveyor() *survey { return c.survey }

// Choose returns her next action, or false to end the turn.
func (c *casual) Choose(s *sm.State, random *rules.Rand) (sm.Action, bool) {
	if a, due := c.survey.judge.decide(s); due {
		return a, true
	}
	switch {
	case len(s.Owed()) > 0:
		return c.payDebt(s, random), true
	case s.Phase() == sm.BeforeRoll && canUse(s, sm.UseOrb):
		return c.survey.orb(s), true
	case s.Phase() == sm.BeforeRoll:
		return sm.Action{Verb: sm.Roll}, true
	case s.Phase() == sm.Rolled:
		if face, _ := s.Dice(); canUse(s, sm.UseBook) && float64(hats(face)) > c.prices.meanHats {
			return sm.Action{Verb: sm.UseBook, Face: face}, true
		}
		return c.survey.starIfInDanger(s, sm.Action{Verb: sm.Keep}), true
	case s.MovesLeft() == 0:
		return c.survey.houseItem(s)
	}
	c.survey.update(s)
	if a, use := c.survey.houseItem(s); use {
		return a, true
	}
	target := c.chooseTarget(s)
	if target == sm.Nowhere {
		return c.fitLength(s)
	}
	if a, cast := c.castSpell(s, target); cast {
		return a, true
	}
	a, found := c.move(s, target, random)
	if c.reversals++; a.Verb != sm.Reverse {
		c.reversals = 0
	}
	if !found || c.sideEffects(s, a) > losingCost/2 && c.restingHarm(s) < losingCost/2 {
		return sm.Action{}, false
	}
	return c.survey.starIfInDanger(s, a), true
}

// target is the nearest token that may be wanted, or else the nearest place to go to.
func (c *casual) chooseTarget(s *sm.State) (target sm.Cell) {
	cells := c.survey.targets
	if len(cells) == 0 {
		cells = c.survey.objective.places
	}
	head, tail, least := s.Head(), tailAsHead(s.Snake()[0]), math.MaxInt
	for _, cell := range cells {
		way := c.survey.board.distancesTo(cell)
		cost := min(way.from(head), way.from(tail)+reverseCost*stepCost)
		if c.game.SectionAt(cell) == c.game.SectionAt(head.Cell) {
			// She likes to finish one section before the next.
			cost -= 4 * stepCost
		}
		if cost -= int(4 * stepCost * c.survey.values[cell].wanted); cost < least {
			target, least = cell, cost
		}
	}
	if target == head.Cell && len(c.game.Exits) == 0 {
		return sm.Nowhere
	}
	return target
}

// castSpell looks at the token that she is making for.
func (c *casual) castSpell(s *sm.State, target sm.Cell) (sm.Action, bool) {
	p := c.survey.values[target]
	switch {
	case !p.unseen || p.wanted == 1 || canCast(s) != sm.NoFace && s.Forbids(sm.Action{Verb: sm.Peek, Cell: target}):
	case canCast(s) == sm.Eye:
		return sm.Action{Verb: sm.Peek, Cell: target}, true
	case int(p.danger) >= c.prices.witchRoom(s):
	case canCast(s) == sm.Arc:
		return sm.Action{Verb: sm.Reveal, Cell: target}, true
	case canUse(s, sm.UseGlasses) && !c.game.Kinds[sm.Glasses].Star:
		return sm.Action{Verb: sm.UseGlasses, Cell: target}, true
	}
	return sm.Action{}, false
}

// fitLength grows or shrinks toward a length that the goal asks for. Otherwise she waits.
func (c *casual) fitLength(s *sm.State) (sm.Action, bool) {
	pieces := len(s.Laid())
	if c.survey.objective.lengthOff(pieces) == 0 {
		return sm.Action{}, false
	}
	if c.actions = s.AppendGrows(c.actions[:0], sm.Grow); pieces < c.survey.objective.shortest && len(c.actions) > 0 {
		return c.actions[0], true
	}
	return sm.Action{Verb: sm.Shrink}, canShrink(s)
}

func (c *casual) move(s *sm.State, target sm.Cell, random *rules.Rand) (sm.Action, bool) {
	overObstacles := c.survey.board.region[target] != c.survey.board.region[s.Head().Cell] && c.survey.board.terrain[target] == sm.Ground
	if c.flood(s, target, overObstacles, false); c.stepsLeft(s.Head(), nil) == blocked && len(c.survey.board.hazards.crossings) > 0 {
		c.flood(s, target, overObstacles, true)
	}
	now := c.stepsLeft(s.Head(), nil)
	best, least := c.bestGrow(s, target, random)

	// Each end may have its own target, to which the other end is nearer.
	const dithering = 2
	if s.CanReverse() && c.reversals < dithering {
		tail := tailAsHead(s.Snake()[0])
		cost := c.stepsLeft(tail, nil) + reverseCost
		if c.survey.board.terrain[tail.Cell] == sm.Void || tail.Cell == target && now > 1 {
			cost = -findBonus
		}
		if cost < min(least, now) {
			return sm.Action{Verb: sm.Reverse}, true
		}
	}
	dig, digs := c.dig(s, min(least, now), overObstacles)
	switch {
	case digs:
		return dig, true
	case least == now-1 && now > 2 && 4*len(s.Laid()) > c.prices.pieces && canShrink(s):
		// One step nearer is a poor use of a move while the good pieces lie in the snake.
		return sm.Action{Verb: sm.Shrink}, true
	case least < now:
		return best, true
	case canShrink(s) && (least >= blocked || random.IntN(32) > 0):
		return sm.Action{Verb: sm.Shrink}, true
	case s.CanReverse() && (best.Path == 0 || random.IntN(3) == 0):
		return sm.Action{Verb: sm.Reverse}, true
	}
	return best, best.Path != 0
}

func (c *casual) bestGrow(s *sm.State, target sm.Cell, random *rules.Rand) (best sm.Action, least int) {
	c.actions = s.AppendGrows(c.actions[:0], sm.Grow)
	if canUse(s, sm.UseBalloon) {
		c.actions = s.AppendGrows(c.actions, sm.UseBalloon)
	}
	if canUse(s, sm.UseJug) {
		c.actions = s.AppendGrows(c.actions, sm.UseJug)
	}
	least, ties := math.MaxInt, 0
	for _, a := range c.actions {
		switch cost := c.growCost(s, a, target); {
		case cost < least:
			best, least, ties = a, cost, 1
		case cost == least:
			if ties++; random.IntN(ties) == 0 {
				best = a
			}
		}
	}
	return best, least
}

func (c *casual) growCost(s *sm.State, a sm.Action, target sm.Cell) int {
	var buffer [sm.MaxPieceCells]sm.Cell
	cells, head := c.survey.trace(buffer[:0], s, a.Path)
	switch {
	case c.survey.board.terrain[head.Cell] == sm.Void:
		return -blocked
	case head.Cell == target && len(c.survey.targets) == 0:
		return -findBonus
	}
	var found, penalty int
	for _, cell := range cells {
		switch p := &c.survey.values[cell]; {
		case p.wanted > 0:
			found++
		case p.penalty > 0:
			penalty += int(animalPenalty * p.penalty)
		case p.penalty < 0:
			penalty -= 2
		}
	}
	if a.Verb != sm.Grow {
		penalty += 3
	}
	if a.Verb != sm.Grow || c.maySetOff(s, cells, head.Cell) {
		penalty += int(math.Round(stepsInAMove * c.sideEffects(s, a)))
	}
	if found > 0 {
		return c.stepsToNext(head, cells) + penalty - findBonus*found
	}
	return c.stepsLeft(head, cells) + penalty
}

// maySetOff is false of a grow that is not worth trying, since no rule waits along its way or for the turn's end.
func (c *casual) maySetOff(s *sm.State, cells []sm.Cell, head sm.Cell) bool {
	r := c.prices.reading
	return r.timed && s.MovesLeft() <= 1 || r.alerts[s.Head().Cell] || r.alerts[head] || slices.ContainsFunc(cells, func(cell sm.Cell) bool { return r.alerts[cell] })
}

// sideEffects is what the house rules make of a move, and of the turn's end if it is her last.
func (c *casual) sideEffects(s *sm.State, a sm.Action) float64 {
	if !c.prices.reading.onMove && !c.prices.reading.timed {
		return 0
	}
	trial := c.survey.trial
	trial.CopyFrom(s)
	c.survey.playBlind(trial, a)
	return c.survey.judge.sideEffects(s, trial, a)
}

// restingHarm is what the house rules make of ending the turn now.
func (c *casual) restingHarm(s *sm.State) float64 {
	trial := c.survey.trial
	trial.CopyFrom(s)
	trial.FinishTurn()
	return c.survey.judge.sideEffects(s, trial, sm.Action{Verb: sm.Keep})
}

// stepsToNext is the steps from a head that has just laid some cells to the next thing of interest, up to a limit.
func (c *casual) stepsToNext(head sm.Place, laid []sm.Cell) int {
	const farthest = findBonus / 2 * stepCost
	least, more := farthest, false
	for _, cell := range c.survey.targets {
		if !slices.Contains(laid, cell) {
			least, more = min(least, c.survey.board.distancesTo(cell).from(head)), true
		}
	}
	for _, cell := range c.survey.objective.places {
		if !more {
			least = min(least, c.survey.board.distancesTo(cell).from(head))
		}
	}
	return least / stepCost
}

// dig uses the shovel where a tunnel clearly shortens the way.
func (c *casual) dig(s *sm.State, otherwise int, must bool) (sm.Action, bool) {
	for d := sm.North; d <= sm.West && canUse(s, sm.UseShovel); d++ {
		a := sm.Action{Verb: sm.UseShovel, Direction: d}
		if d == s.Head().Direction.Opposite() || !s.Allows(a) {
			continue
		}
		out := c.game.Next(s.Head().Cell, d)
		for s.Terrain(out).IsObstacle() {
			out = c.game.Next(out, d)
		}
		if steps := int(c.steps[out]); steps > 0 && (steps+3 < otherwise || must && steps <= otherwise) {
			return a, true
		}
	}
	return sm.Action{}, false
}

// flood counts the steps to the target around the snake, and stops a little past her head.
func (c *casual) flood(s *sm.State, target sm.Cell, overObstacles, overHazards bool) {
	const margin = 3
	for _, cell := range c.flooded {
		c.steps[cell] = 0
	}
	c.flooded = c.flooded[:0]
	if s.Covers(target) && target != s.Head().Cell {
		return
	}
	c.steps[target], c.flooded = 1, append(c.flooded, target)
	head, limit := s.Head().Cell, int32(blocked)
	for i := 0; i < len(c.flooded) && c.steps[c.flooded[i]] < limit; i++ {
		steps := c.steps[c.flooded[i]] + 1
		for _, to := range c.survey.board.steps(c.flooded[i]) {
			switch cell := to.Cell; {
			case c.steps[cell] != 0 || !c.survey.board.passable(cell, overObstacles):
			case !overHazards && c.survey.board.crossingToll(cell, c.flooded[i]) > 0:
			case cell == head:
				limit = min(limit, steps+margin)
			case !s.Covers(cell) && c.survey.values[cell].penalty < losingCost/2:
				c.steps[cell], c.flooded = steps, append(c.flooded, cell)
			}
		}
	}
}

// stepsLeft is the steps to the target for a head that has just laid some cells.
func (c *casual) stepsLeft(head sm.Place, laid []sm.Cell) int {
	least := blocked
sides:
	for d, to := range c.survey.board.steps(head.Cell) {
		steps := int(c.steps[to.Cell])
		if steps == 0 || steps >= least || sm.Direction(d) == head.Direction.Opposite() {
			continue
		}
		for _, cell := range laid {
			if cell == to.Cell {
				continue sides
			}
		}
		least = steps
	}
	return least
}

// payDebt lets the witch pick any token, and puts a portal right ahead.
func (c *casual) payDebt(s *sm.State, random *rules.Rand) sm.Action {
	c.actions = s.AppendPayments(c.actions[:0])
	best := c.actions[random.IntN(len(c.actions))]
	if best.Verb == sm.Pick {
		return best
	}
	// The way from the head to a side is the way back from that side to the head.
	back, least := c.survey.maps.of(s).distancesTo(s.Head().Cell), math.MaxInt
	for _, a := range c.actions {
		cost := back.from(sm.Place{Cell: a.Cell, Direction: a.Direction.Opposite()})
		if s.Covers(a.Cell) && a.Cell != s.Head().Cell {
			cost += 6 * stepCost
		}
		if cost < least {
			best, least = a, cost
		}
	}
	return best
}
