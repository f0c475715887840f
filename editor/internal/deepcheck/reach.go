package deepcheck

import (
	"slices"

	"coil/rules"
	"coil/rules/salamamba"
)

// luck says which of a bag's tokens are taken to lie on the spaces in reach.
type luck uint8

const (
	bestLuck luck = iota
	worstLuck
)

// effortLimit bounds the questions asked in one walk, so that a chain of thousands of rules stays quick.
const effortLimit = 200_000

// reach is all that a snake could come to, walking doors, keys and portals in order.
type reach struct {
	*salamamba.Game
	luck      luck
	seen      []bool // by cell
	opened    []bool // by cell
	mouths    map[salamamba.Cell][]salamamba.Cell
	blocked   []salamamba.Cell // doors and obstacles that the walk came up against
	entered   []bool           // by section
	fired     []bool           // by rule
	used      []bool           // by kind of item
	given     []int            // by kind
	dropped   []int            // by kind: placed on the board by effects
	mostGiven []int            // by kind, wherever the snake gets to
	counted   map[salamamba.Match]int
	climbs    bool // an item gets the snake past obstacles
	repaints  bool // a rule changes terrain, so that any cell may become ground
	meddles   bool // a rule puts tokens on the board, or has the witch pick
	sweeps    bool // the broom brings tokens into reach
	canWin    bool // by an effect
	gaveUp    bool
	effort    int
	progress  bool
}

func newReach(g *salamamba.Game, luck luck) *reach {
	r := &reach{
		Game: g, luck: luck, seen: make([]bool, g.Cells()), opened: make([]bool, g.Cells()),
		mouths: map[salamamba.Cell][]salamamba.Cell{}, entered: make([]bool, len(g.Sections)), fired: make([]bool, len(g.Rules)),
		used: make([]bool, len(g.Kinds)), given: make([]int, len(g.Kinds)), dropped: make([]int, len(g.Kinds)), mostGiven: g.MostGiven(),
	}
	for write := range g.AllWrites() {
		r.repaints, r.meddles = r.repaints || write.Part == salamamba.PartTerrain, r.meddles || write.Part == salamamba.PartTokens
	}
	if canCrawl(g) {
		for _, p := range g.Passages {
			r.mouths[p.From], r.mouths[p.To] = append(r.mouths[p.From], p.To), append(r.mouths[p.To], p.From)
		}
	}
	return r
}

func explore(g *salamamba.Game, starts []salamamba.Start, luck luck) *reach {
	r := newReach(g, luck)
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
	return terrain.IsGround() || r.repaints && terrain != salamamba.Void && terrain != salamamba.Hollow ||
		terrain == salamamba.Door && r.opened[cell] || terrain.IsObstacle() && r.climbs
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
		if r.obtainable(salamamba.Anywhere(portal.Kind)) > 0 && r.mayHold(portal.Needs) {
			for _, entrance := range portal.Entrances {
				r.flood(entrance.Cell)
			}
		}
	}
}

func (r *reach) useItems() {
	for i, token := range r.Kinds {
		kind := salamamba.Kind(i)
		if r.used[kind] || token.Class != salamamba.ItemClass || r.obtainable(salamamba.Anywhere(kind)) == 0 {
			continue
		}
		r.used[kind], r.progress = true, true
		r.sweeps = r.sweeps || kind == salamamba.Broom
		r.climbs = r.climbs || kind == salamamba.Balloon || kind == salamamba.Jug && hasDust(r.Game) ||
			kind == salamamba.Shovel && len(r.Tunnels) > 0
		r.run(token.Use, min(r.mostGiven[kind], rules.MaxTurns)+r.InBox(salamamba.Anywhere(kind)))
	}
}

func (r *reach) fireRules() {
	for i, rule := range r.Rules {
		r.effort++
		if !r.fired[i] && r.mayHappen(rule.When) && r.mayHold(rule.If) {
			r.fired[i], r.progress = true, true
			r.run(rule.Do, min(r.MostFirings(rule), rules.MaxTurns))
		}
	}
}

func (r *reach) run(effects []salamamba.Effect, times int) {
	for _, write := range r.Writes(effects...) {
		switch {
		case write.By <= 0:
		case write.Part == salamamba.PartWays:
			r.opened[write.Cell] = true
		case write.Part == salamamba.PartFound:
			r.given[write.Tokens.Kind] += times * write.By
		case write.Part == salamamba.PartTokens:
			r.dropped[write.Tokens.Kind] += times
		case write.Part == salamamba.PartOutcome:
			r.canWin = true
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
	for kind, dropped := range r.dropped {
		if dropped > 0 && r.Matches(m, salamamba.Kind(kind), m.Section) {
			n += dropped
		}
	}
	for i := range r.Sections {
		if wanted := r.InBag(m, i); wanted > 0 {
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
	if r.luck == bestLuck {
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
	return all(r.Reads(conditions...), r.mayBe) && contradiction(r.Game, conditions) < 0
}

func all(reads []salamamba.Access, may func(salamamba.Access) bool) bool {
	return !slices.ContainsFunc(reads, func(read salamamba.Access) bool { return !may(read) })
}

// mayBe reports whether the position can ever be as a condition asks.
func (r *reach) mayBe(read salamamba.Access) bool {
	switch {
	case read.Maybe || read.Region != nil:
		return true
	case read.Part == salamamba.PartFound:
		return r.obtainable(read.Tokens) >= read.Low
	case read.Part != salamamba.PartHead:
		return read.Low <= ceiling(r.Game, read.Part)
	case isOffTheBoard(read):
		return slices.ContainsFunc(r.Exits, func(exit salamamba.Place) bool { return r.seen[exit.Cell] })
	case read.Cell != salamamba.Nowhere:
		return r.seen[read.Cell] && (r.repaints || !r.Terrain(read.Cell).IsObstacle())
	}
	return r.entered[read.Section]
}

func (r *reach) mayHappen(when salamamba.Trigger) bool {
	return all(r.Awaits(when), func(read salamamba.Access) bool { return r.mayComeAbout(read, when.Event) })
}

// mayComeAbout reports whether the position can ever change to what a trigger waits for.
func (r *reach) mayComeAbout(read salamamba.Access, by salamamba.EventType) bool {
	switch {
	case read.Region != nil || read.Part == salamamba.PartTokens && r.meddles:
		return true
	case read.Part == salamamba.PartTokens && by == salamamba.Collected:
		return r.collectable(read.Tokens) > 0
	case read.Part == salamamba.PartTokens && by == salamamba.Uncovered:
		return r.inSomeBag(read.Tokens, func(int) bool { return true })
	case read.Part == salamamba.PartTokens && by == salamamba.WitchFound:
		return r.inSomeBag(read.Tokens, func(section int) bool { return slices.Contains(r.Track.Mushrooms, section) })
	case by == salamamba.WitchReached && read.High <= slices.Min(r.Track.Stars), by == salamamba.Entered && len(r.Sections) == 1:
		return false
	}
	return r.mayBe(read)
}

func (r *reach) inSomeBag(m salamamba.Match, counts func(section int) bool) bool {
	for i := range r.Sections {
		if r.InBag(m, i) > 0 && counts(i) {
			return true
		}
	}
	return false
}
