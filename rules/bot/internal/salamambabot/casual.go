package salamambabot

import (
	"math"
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// Casual plays as a child does: she picks the nearest token that may be of use, and makes the one move that gets her closest.
type Casual struct {
	*survey
	// steps is the way to her aim around her own body, plus one, for the cells in flooded.
	steps   []int32
	flooded []sm.Cell
	actions []sm.Action
}

// How she weighs a move, in steps.
const (
	blocked     = 1 << 20
	findBonus   = 30
	animalDread = 3
	reverseCost = 2
)

// NewCasual returns a casual player for a game.
func NewCasual(g *sm.Game) *Casual {
	return &Casual{survey: newSurvey(g), steps: make([]int32, g.Cells())}
}

// Forget makes her start afresh, as for a new game.
func (c *Casual) Forget() { c.key = 0 }

// Choose returns her next action, or false to end the turn.
func (c *Casual) Choose(s *sm.State, random *rules.Rand) (sm.Action, bool) {
	switch {
	case len(s.Owed()) > 0:
		return c.pay(s, random), true
	case s.Phase() == sm.BeforeRoll && s.Hand(sm.Orb) > 0:
		return c.orb(s), true
	case s.Phase() == sm.BeforeRoll:
		return sm.Action{Verb: sm.Roll}, true
	case s.Phase() == sm.Rolled:
		if face, _ := s.Dice(); s.Hand(sm.Book) > 0 && float64(hats(face)) > c.meanHats {
			return sm.Action{Verb: sm.UseBook, Face: face}, true
		}
		return c.guard(s, sm.Action{Verb: sm.Keep}), true
	case s.MovesLeft() == 0:
		return c.houseItem(s)
	}
	c.update(s)
	if a, use := c.houseItem(s); use {
		return a, true
	}
	aim := c.aim(s)
	if aim == sm.Nowhere {
		return c.fitLength(s)
	}
	if a, cast := c.spell(s, aim); cast {
		return a, true
	}
	a, found := c.move(s, aim, random)
	return c.guard(s, a), found
}

// aim is the nearest token that may be wanted, or else the nearest place to go to.
func (c *Casual) aim(s *sm.State) (aim sm.Cell) {
	cells := c.targets
	if len(cells) == 0 {
		cells = c.quest.places
	}
	head, tail, least := s.Head(), tailAsHead(s.Snake()[0]), math.MaxInt
	for _, cell := range cells {
		way := c.chart.field(cell)
		cost := min(way.from(head), way.from(tail)+reverseCost*stepCost)
		if c.game.SectionAt(cell) == c.game.SectionAt(head.Cell) {
			// She likes to finish one section before the next.
			cost -= 4 * stepCost
		}
		if cost -= int(4 * stepCost * c.prospects[cell].wanted); cost < least {
			aim, least = cell, cost
		}
	}
	if aim == head.Cell && len(c.game.Exits) == 0 {
		return sm.Nowhere
	}
	return aim
}

// spell looks at the token that she is making for.
func (c *Casual) spell(s *sm.State, aim sm.Cell) (sm.Action, bool) {
	p := c.prospects[aim]
	switch {
	case !p.unseen || p.wanted == 1:
	case s.Spell() == sm.Eye:
		return sm.Action{Verb: sm.Peek, Cell: aim}, true
	case int(p.danger) >= c.room(s):
	case s.Spell() == sm.Arc:
		return sm.Action{Verb: sm.Reveal, Cell: aim}, true
	case s.Hand(sm.Glasses) > 0 && !c.game.Kinds[sm.Glasses].Star:
		return sm.Action{Verb: sm.UseGlasses, Cell: aim}, true
	}
	return sm.Action{}, false
}

// fitLength grows or shrinks toward a length that the goal asks for. Otherwise she waits.
func (c *Casual) fitLength(s *sm.State) (sm.Action, bool) {
	pieces := len(s.Laid())
	if c.quest.lengthOff(pieces) == 0 {
		return sm.Action{}, false
	}
	if c.actions = s.AppendGrows(c.actions[:0], sm.Grow); !c.quest.length.AtMost && len(c.actions) > 0 {
		return c.actions[0], true
	}
	return sm.Action{Verb: sm.Shrink}, pieces > 0
}

func (c *Casual) move(s *sm.State, aim sm.Cell, random *rules.Rand) (sm.Action, bool) {
	overObstacles := c.chart.region[aim] != c.chart.region[s.Head().Cell] && c.chart.terrain[aim] == sm.Ground
	c.flood(s, aim, overObstacles)
	now := c.ahead(s.Head(), nil)
	best, least := c.bestGrow(s, aim, random)

	if s.CanReverse() {
		tail := tailAsHead(s.Snake()[0])
		cost := c.ahead(tail, nil) + reverseCost
		if c.chart.terrain[tail.Cell] == sm.Void || tail.Cell == aim && now > 1 {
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
	case least == now-1 && now > 2 && 4*len(s.Laid()) > c.pieces:
		// One step nearer is a poor use of a move while the good pieces lie in the snake.
		return sm.Action{Verb: sm.Shrink}, true
	case least < now:
		return best, true
	case len(s.Laid()) > 0 && (least >= blocked || random.IntN(32) > 0):
		return sm.Action{Verb: sm.Shrink}, true
	case s.CanReverse() && (best.Path == 0 || random.IntN(3) == 0):
		return sm.Action{Verb: sm.Reverse}, true
	}
	return best, best.Path != 0
}

func (c *Casual) bestGrow(s *sm.State, aim sm.Cell, random *rules.Rand) (best sm.Action, least int) {
	c.actions = s.AppendGrows(c.actions[:0], sm.Grow)
	if s.Hand(sm.Balloon) > 0 {
		c.actions = s.AppendGrows(c.actions, sm.UseBalloon)
	}
	if s.Hand(sm.Jug) > 0 {
		c.actions = s.AppendGrows(c.actions, sm.UseJug)
	}
	least, ties := math.MaxInt, 0
	for _, a := range c.actions {
		switch cost := c.weighGrow(s, a, aim); {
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

func (c *Casual) weighGrow(s *sm.State, a sm.Action, aim sm.Cell) int {
	var buffer [sm.MaxPieceCells]sm.Cell
	cells, head := c.trace(buffer[:0], s, a.Path)
	switch {
	case c.chart.terrain[head.Cell] == sm.Void:
		return -blocked
	case head.Cell == aim && len(c.targets) == 0:
		return -findBonus
	}
	var found, dread int
	for _, cell := range cells {
		switch p := &c.prospects[cell]; {
		case p.wanted > 0:
			found++
		case p.toll > 0:
			dread += int(animalDread * p.toll)
		case p.toll < 0:
			dread -= 2
		}
	}
	if a.Verb != sm.Grow {
		dread += 3
	}
	if found > 0 {
		return c.onward(head, cells) + dread - findBonus*found
	}
	return c.ahead(head, cells) + dread
}

// onward is the steps from a head that has just laid some cells to the next thing of interest, up to a limit.
func (c *Casual) onward(head sm.Place, laid []sm.Cell) int {
	const farthest = findBonus / 2 * stepCost
	least, more := farthest, false
	for _, cell := range c.targets {
		if !slices.Contains(laid, cell) {
			least, more = min(least, c.chart.field(cell).from(head)), true
		}
	}
	for _, cell := range c.quest.places {
		if !more {
			least = min(least, c.chart.field(cell).from(head))
		}
	}
	return least / stepCost
}

// dig uses the shovel where a tunnel clearly shortens the way.
func (c *Casual) dig(s *sm.State, otherwise int, must bool) (sm.Action, bool) {
	for d := sm.North; d <= sm.West && s.Hand(sm.Shovel) > 0; d++ {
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

// flood counts the steps to the aim around the snake, and stops a little past her head.
func (c *Casual) flood(s *sm.State, aim sm.Cell, overObstacles bool) {
	const margin = 3
	for _, cell := range c.flooded {
		c.steps[cell] = 0
	}
	c.flooded = c.flooded[:0]
	if s.Covers(aim) && aim != s.Head().Cell {
		return
	}
	c.steps[aim], c.flooded = 1, append(c.flooded, aim)
	head, limit := s.Head().Cell, int32(blocked)
	for i := 0; i < len(c.flooded) && c.steps[c.flooded[i]] < limit; i++ {
		steps := c.steps[c.flooded[i]] + 1
		for _, to := range c.chart.steps(c.flooded[i]) {
			switch cell := to.Cell; {
			case c.steps[cell] != 0 || !c.chart.passable(cell, overObstacles):
			case cell == head:
				limit = min(limit, steps+margin)
			case !s.Covers(cell) && c.prospects[cell].toll < fatal/2:
				c.steps[cell], c.flooded = steps, append(c.flooded, cell)
			}
		}
	}
}

// ahead is the steps to the aim for a head that has just laid some cells.
func (c *Casual) ahead(head sm.Place, laid []sm.Cell) int {
	least := blocked
sides:
	for d, to := range c.chart.steps(head.Cell) {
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

// pay lets the witch pick any token, and puts a portal right ahead.
func (c *Casual) pay(s *sm.State, random *rules.Rand) sm.Action {
	c.actions = s.AppendPayments(c.actions[:0])
	best := c.actions[random.IntN(len(c.actions))]
	if best.Verb == sm.Pick {
		return best
	}
	// The way from the head to a side is the way back from that side to the head.
	back, least := c.atlas.chart(s).field(s.Head().Cell), math.MaxInt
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
