package deepcheck

import (
	"slices"

	"coil/rules"
	"coil/rules/salamamba"
)

// deal says which of a bag's tokens are taken to lie on the spaces in reach.
type deal bool

const (
	luckyDeal   deal = true
	unluckyDeal deal = false
)

// effortLimit bounds the questions asked in one walk, so that a chain of thousands of rules stays quick.
const effortLimit = 200_000

// reach is all that a snake could come to, walking doors, keys and portals in order.
type reach struct {
	*salamamba.Game
	deal     deal
	seen     []bool // by cell
	opened   []bool // by cell
	mouths   map[salamamba.Cell][]salamamba.Cell
	blocked  []salamamba.Cell // doors and obstacles that the walk came up against
	entered  []bool           // by section
	fired    []bool           // by rule
	used     []bool           // by kind of item
	given    []int            // by kind
	counted  map[salamamba.Match]int
	climbs   bool // an item gets the snake past obstacles
	sweeps   bool // the broom brings tokens into reach
	canWin   bool // by an effect
	gaveUp   bool
	effort   int
	progress bool
}

func newReach(g *salamamba.Game, deal deal) *reach {
	r := &reach{
		Game: g, deal: deal, seen: make([]bool, g.Cells()), opened: make([]bool, g.Cells()),
		mouths: map[salamamba.Cell][]salamamba.Cell{}, entered: make([]bool, len(g.Sections)), fired: make([]bool, len(g.Rules)),
		used: make([]bool, len(g.Kinds)), given: make([]int, len(g.Kinds)),
	}
	if canCrawl(g) {
		for _, p := range g.Passages {
			r.mouths[p.From], r.mouths[p.To] = append(r.mouths[p.From], p.To), append(r.mouths[p.To], p.From)
		}
	}
	return r
}

func explore(g *salamamba.Game, starts []salamamba.Start, deal deal) *reach {
	r := newReach(g, deal)
	for _, start := range starts {
		r.flood(start.Cell)
	}
	for r.progress && !r.gaveUp {
		r.progress, r.counted = false, map[salamamba.Match]int{}
		r.useItems()
		r.fireRules()
		r.passPortals()
		r.retryBlocked()
		r.gaveUp = r.effort > effortLimit
	}
	return r
}

func canCrawl(g *salamamba.Game) bool {
	return !g.CrawlFromMouth || slices.ContainsFunc(g.Pieces, func(p salamamba.Piece) bool { return len(p.Shape) == 1 })
}

func (r *reach) passable(cell salamamba.Cell) bool {
	terrain := r.Terrain(cell)
	return terrain == salamamba.Ground || terrain == salamamba.Door && r.opened[cell] || terrain.IsObstacle() && r.climbs
}

func (r *reach) flood(from salamamba.Cell) {
	for queue := []salamamba.Cell{from}; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		switch terrain := r.Terrain(cell); {
		case r.seen[cell]:
		case r.passable(cell):
			r.seen[cell], r.entered[r.SectionAt(cell)], r.progress = true, true, true
			for d := salamamba.North; d <= salamamba.West; d++ {
				queue = append(queue, r.Next(cell, d))
			}
			queue = append(queue, r.mouths[cell]...)
		case terrain == salamamba.Door || terrain.IsObstacle():
			r.blocked = append(r.blocked, cell)
		}
	}
}

func (r *reach) retryBlocked() {
	blocked := r.blocked
	r.blocked = nil
	r.effort += len(blocked) / 64 // a look at a cell costs far less than one at a rule
	for _, cell := range blocked {
		if r.passable(cell) {
			r.flood(cell)
		} else {
			r.blocked = append(r.blocked, cell)
		}
	}
}

func (r *reach) passPortals() {
	if !canCrawl(r.Game) {
		return
	}
	for _, portal := range r.Portals {
		if r.obtainable(anywhere(portal.Kind)) > 0 && r.mayHold(portal.Needs) {
			for _, entrance := range portal.Entrances {
				r.flood(entrance.Cell)
			}
		}
	}
}

func (r *reach) useItems() {
	for i, token := range r.Kinds {
		kind := salamamba.Kind(i)
		if r.used[kind] || token.Class != salamamba.ItemClass || r.obtainable(anywhere(kind)) == 0 {
			continue
		}
		r.used[kind], r.progress = true, true
		r.sweeps = r.sweeps || kind == salamamba.Broom
		r.climbs = r.climbs || kind == salamamba.Balloon || kind == salamamba.Jug && hasDust(r.Game) ||
			kind == salamamba.Shovel && len(r.Tunnels) > 0
		times := inBox(r.Game, anywhere(kind))
		if gives(r.Game, kind) {
			times = rules.MaxTurns
		}
		r.run(token.Use, times)
	}
}

func (r *reach) fireRules() {
	for i, rule := range r.Rules {
		r.effort++
		if !r.fired[i] && r.mayHappen(rule.When) && r.mayHold(rule.If) {
			r.fired[i], r.progress = true, true
			r.run(rule.Do, mostFirings(r.Game, rule))
		}
	}
}

func (r *reach) run(effects []salamamba.Effect, times int) {
	for _, effect := range effects {
		switch effect.Type {
		case salamamba.OpenDoor:
			r.opened[effect.Cell] = true
		case salamamba.Give:
			r.given[effect.Kind] += times
		case salamamba.Win:
			r.canWin = true
		default: // the rest bring nothing into reach
		}
	}
}

// obtainable is how many such tokens the players could come to have.
func (r *reach) obtainable(m salamamba.Match) int {
	n, known := r.counted[m]
	if !known {
		n = r.collectable(m)
		for kind, given := range r.given {
			if given > 0 && r.Matches(m, salamamba.Kind(kind), salamamba.NoSection) {
				n += given
			}
		}
		r.counted[m] = n
	}
	return n
}

// collectable is how many such tokens the snake could be laid on.
func (r *reach) collectable(m salamamba.Match) int {
	n := 0
	for i := range r.Sections {
		if wanted := inBag(r.Game, m, i); wanted > 0 {
			n += r.drawn(wanted, i)
		}
	}
	for _, space := range r.Spaces {
		if space.Placed != salamamba.NoKind && r.seen[space.Cell] && r.Matches(m, space.Placed, space.Section) {
			n++
		}
	}
	return n
}

// drawn is how many of the wanted tokens in a section's bag lie in reach.
func (r *reach) drawn(wanted, section int) int {
	missed := len(r.missedSpaces(section))
	if r.deal == luckyDeal {
		return min(wanted, bagSize(r.Game, section)-missed)
	}
	return max(0, wanted-missed)
}

// missedSpaces lists where a section's face-down tokens lie out of reach.
func (r *reach) missedSpaces(section int) (cells []salamamba.Cell) {
	spaces := r.Sections[section].Spaces
	if r.sweeps && slices.ContainsFunc(spaces, func(space int) bool { return r.seen[r.Spaces[space].Cell] }) {
		return nil
	}
	for _, space := range spaces[:bagSize(r.Game, section)] {
		if cell := r.Spaces[space].Cell; !r.seen[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (r *reach) mayHold(conditions []salamamba.Condition) bool {
	r.effort += len(conditions)
	return !slices.ContainsFunc(conditions, func(c salamamba.Condition) bool { return !r.mayBe(c) }) && contradiction(r.Game, conditions) < 0
}

func (r *reach) mayBe(c salamamba.Condition) bool {
	switch c.Subject {
	case salamamba.Have:
		return r.obtainable(c.Match) >= c.N
	case salamamba.HeadAt:
		return r.seen[c.Cell] && !r.Terrain(c.Cell).IsObstacle()
	case salamamba.HeadIn:
		return r.entered[c.Match.Section]
	case salamamba.HeadOut:
		return slices.ContainsFunc(r.Exits, func(exit salamamba.Place) bool { return r.seen[exit.Cell] })
	default:
		return c.AtMost || c.N <= ceiling(r.Game, c.Subject)
	}
}

func (r *reach) mayHappen(when salamamba.Trigger) bool {
	switch when.Event {
	case salamamba.Collected:
		return r.collectable(when.Match) > 0
	case salamamba.Uncovered:
		return r.inSomeBag(when.Match, func(int) bool { return true })
	case salamamba.WitchFound:
		return r.inSomeBag(when.Match, func(section int) bool { return slices.Contains(r.Track.Mushrooms, section) })
	case salamamba.WitchReached:
		return when.N > slices.Min(r.Track.Stars) && when.N <= r.Track.Last
	case salamamba.Entered:
		return r.entered[when.Match.Section] && len(r.Sections) > 1
	default:
		return when.N <= r.TurnLimit
	}
}

func (r *reach) inSomeBag(m salamamba.Match, counts func(section int) bool) bool {
	for i := range r.Sections {
		if inBag(r.Game, m, i) > 0 && counts(i) {
			return true
		}
	}
	return false
}
