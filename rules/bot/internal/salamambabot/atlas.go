package salamambabot

import (
	"math"
	"slices"

	sm "coil/rules/salamamba"
)

const (
	// noWay is the distance to where no way leads.
	noWay = math.MaxUint16
	// mostRemembered bounds the distances that an atlas keeps, and so its memory. It has room for the way to
	// every token of the largest board.
	mostRemembered = 24 << 20

	// What a step costs. A turn costs a little more than going straight, as the long pieces are the straighter ones.
	stepCost     = 4
	turnCost     = 1
	crawlCost    = 14
	obstacleCost = 60
)

// atlas knows the ways across a board for each state of its doors and links. The snake's body is not in it.
type atlas struct {
	game *sm.Game
	// doors are the cells that an effect opens or closes.
	doors      []sm.Cell
	charts     map[uint64]*chart
	remembered int
	queue      []int32
}

// chart is the board with its doors and links in one state.
type chart struct {
	atlas *atlas
	// next is where a step leads, by placeIndex.
	next    []sm.Place
	terrain []sm.Terrain
	// region numbers the stretches of ground that hang together, and wideRegion those that do so over obstacles.
	region, wideRegion []int16
	hazards            []hazard
	// fields are those measured so far, of which the first is none. fieldOf has each cell's index among them.
	fields  []field
	fieldOf []uint16
}

// hazard is a cell that costs more to step on.
type hazard struct {
	cell sm.Cell
	cost int
}

// field is the cost of the way to one cell, by the placeIndex of the head.
type field []uint16

func placeIndex(p sm.Place) int { return int(p.Cell)<<2 | int(p.Direction) }

func (f field) from(p sm.Place) int { return int(f[placeIndex(p)]) }

// fromCell is the cost for a head that faces the best way.
func (f field) fromCell(cell sm.Cell) int {
	ways := f[int(cell)<<2:][:4]
	return int(min(ways[0], ways[1], ways[2], ways[3]))
}

func newAtlas(g *sm.Game) *atlas {
	a := &atlas{game: g, charts: map[uint64]*chart{}}
	for effect := range g.Effects() {
		if effect.Type == sm.OpenDoor || effect.Type == sm.CloseDoor {
			a.doors = append(a.doors, effect.Cell)
		}
	}
	return a
}

// fold mixes a number into a hash.
func fold(hash uint64, n int) uint64 {
	hash = (hash ^ uint64(n)) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

func (a *atlas) key(s *sm.State) uint64 {
	key := uint64(1)
	for _, door := range a.doors {
		key = fold(key, int(s.Terrain(door)))
	}
	for _, tunnel := range s.Dug() {
		key = fold(key, placeIndex(sm.Place{Cell: tunnel.From, Direction: tunnel.Direction}))
	}
	for portal := range a.game.Portals {
		if gate := s.Gate(portal); s.Works(portal) {
			key = fold(fold(key, placeIndex(gate.Exit)), placeIndex(gate.Entrance))
		}
	}
	return key
}

func (a *atlas) chart(s *sm.State, hazards ...hazard) *chart {
	key := a.key(s)
	for _, h := range hazards {
		key = fold(fold(key, int(h.cell)), h.cost)
	}
	if c := a.charts[key]; c != nil {
		return c
	}
	cells := a.game.Cells()
	a.remember(12 * cells)
	c := &chart{atlas: a, hazards: slices.Clone(hazards), next: make([]sm.Place, 4*cells), terrain: make([]sm.Terrain, cells)}
	c.fields, c.fieldOf = []field{nil}, make([]uint16, cells)
	for cell := range sm.Cell(cells) {
		if c.terrain[cell] = s.Terrain(cell); c.terrain[cell] == sm.Void {
			continue
		}
		for d := sm.North; d <= sm.West; d++ {
			c.next[placeIndex(sm.Place{Cell: cell, Direction: d})], _ = s.Step(cell, d)
		}
	}
	c.region, c.wideRegion = c.label(false), c.label(true)
	a.charts[key] = c
	return c
}

func (a *atlas) remember(size int) {
	if a.remembered += size; a.remembered > mostRemembered {
		clear(a.charts)
		a.remembered = size
	}
}

func (c *chart) steps(cell sm.Cell) []sm.Place { return c.next[int(cell)<<2:][:4] }

func (c *chart) passable(cell sm.Cell, overObstacles bool) bool {
	return c.terrain[cell] == sm.Ground || overObstacles && c.terrain[cell].IsObstacle()
}

func (c *chart) label(overObstacles bool) []int16 {
	labels, queue := make([]int16, len(c.terrain)), c.atlas.queue
	for first := range sm.Cell(len(labels)) {
		if labels[first] != 0 || !c.passable(first, overObstacles) {
			continue
		}
		labels[first], queue = int16(first), append(queue[:0], int32(first))
		for i := 0; i < len(queue); i++ {
			for _, to := range c.steps(sm.Cell(queue[i])) {
				if labels[to.Cell] == 0 && c.passable(to.Cell, overObstacles) {
					labels[to.Cell], queue = int16(first), append(queue, int32(to.Cell))
				}
			}
		}
	}
	c.atlas.queue = queue
	return labels
}

// field has the ways to a cell, which may be a closed door.
func (c *chart) field(target sm.Cell) field {
	if c.fieldOf[target] == 0 {
		c.measure(target)
	}
	return c.fields[c.fieldOf[target]]
}

// measure adds a field. Obstacles are dear but no bar, so that the way to an island leads to its shore.
func (c *chart) measure(target sm.Cell) {
	c.atlas.remember(len(c.next))
	f, queue := make(field, len(c.next)), c.atlas.queue[:0]
	for i := range f {
		f[i] = noWay
	}
	for facing := range 4 {
		arrived := int(target)<<2 | facing
		f[arrived], queue = 0, append(queue, int32(arrived))
	}
	for i := 0; i < len(queue); i++ {
		// Links work both ways, so the step back from a place finds the cell that leads to it.
		back, cell := c.next[queue[i]^2], sm.Cell(queue[i]>>2)
		if !c.passable(back.Cell, true) {
			continue
		}
		cost := int(f[queue[i]]) + c.price(back.Cell, cell, back.Direction.Opposite())
		for turn, extra := range [...]int{turnCost, 0, turnCost} {
			before := int(back.Cell)<<2 | (int(back.Direction)+1+turn)&3
			if sum := min(cost+extra, noWay-1); sum < int(f[before]) {
				f[before], queue = uint16(sum), append(queue, int32(before))
			}
		}
	}
	c.atlas.queue, c.fieldOf[target], c.fields = queue, uint16(len(c.fields)), append(c.fields, f)
}

func (c *chart) price(from, to sm.Cell, d sm.Direction) int {
	cost := stepCost
	switch {
	case c.atlas.game.Next(from, d) != to:
		cost = crawlCost
	case c.terrain[to].IsObstacle():
		cost = obstacleCost
	}
	for _, h := range c.hazards {
		if h.cell == to {
			cost += h.cost
		}
	}
	return cost
}
