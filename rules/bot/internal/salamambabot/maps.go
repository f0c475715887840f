package salamambabot

import (
	"math"

	sm "coil/rules/salamamba"
)

const (
	// noWay is the distance to where no way leads.
	noWay = math.MaxUint16
	// A cache holds cacheByCell numbers for each cell of the board, which is room for the way to every token.
	// A small board gets leastCache, as its doors and portals make for many maps.
	cacheByCell, leastCache = 1536, 2 << 20

	// What a step costs. A turn costs a little more than going straight, as the long pieces are the straighter ones.
	stepCost     = 4
	turnCost     = 1
	crawlCost    = 14
	obstacleCost = 60
)

// mapCache knows the ways across a board for each state of its doors and links. The snake's body is not in it.
type mapCache struct {
	game    *sm.Game
	reading *reading
	// doors are the cells that an effect opens or closes.
	doors      []sm.Cell
	maps       map[uint64]*boardMap
	remembered int
	queue      []int32
}

// boardMap is the board with its doors and links in one state.
type boardMap struct {
	cache *mapCache
	key   uint64
	// next is where a step leads, by placeIndex.
	next    []sm.Place
	terrain []sm.Terrain
	// region numbers the stretches of ground that hang together, and wideRegion those that do so over obstacles.
	region, wideRegion []int16
	// zones has a bit for each zone that a cell lies in.
	zones   []uint32
	probes  []probe
	hazards hazards
	// dearest is the highest toll. An obstacle must cost more, or the way round a hazard would lead over it.
	dearest int
	// measured has the distances measured so far, after an empty first entry. measuredAt has each cell's index among them.
	measured   []distances
	measuredAt []uint16
}

// distances is the cost of the way to one cell, by the placeIndex of the head.
type distances []uint16

func placeIndex(p sm.Place) int { return int(p.Cell)<<2 | int(p.Direction) }

func (f distances) from(p sm.Place) int { return int(f[placeIndex(p)]) }

// fromCell is the cost for a head that faces the best way.
func (f distances) fromCell(cell sm.Cell) int {
	ways := f[int(cell)<<2:][:4]
	return int(min(ways[0], ways[1], ways[2], ways[3]))
}

func newMapCache(g *sm.Game, r *reading) *mapCache {
	m := &mapCache{game: g, reading: r, maps: map[uint64]*boardMap{}}
	for write := range g.AllWrites() {
		if write.Part == sm.PartWays {
			m.doors = append(m.doors, write.Cell)
		}
	}
	return m
}

func cacheSize(g *sm.Game) int { return max(leastCache, cacheByCell*g.Cells()) }

// Memory is about the most bytes that one player of a game keeps.
func Memory(g *sm.Game) int { return 2 * cacheSize(g) }

// mix mixes a number into a hash.
func mix(hash uint64, n int) uint64 {
	hash = (hash ^ uint64(n)) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

// keyOf covers what a map depends on: the ways, the terrain, and the bans and figures that close cells.
func (m *mapCache) keyOf(s *sm.State) uint64 {
	key := s.KeyOf(sm.PartWays | sm.PartTerrain)
	for ban, lock := range m.reading.locks {
		if m.reading.closes(s, ban) {
			key = mix(key, ban)
			if lock.Region.Figure >= 0 {
				key = mix(key, int(s.Figure(lock.Region.Figure)))
			}
		}
	}
	for i := range m.game.Figures {
		if m.game.Figures[i].Blocks {
			key = mix(key, int(s.Figure(i)))
		}
	}
	return key
}

// wallOff makes walls of the cells that a ban or a figure closes.
func (b *boardMap) wallOff(s *sm.State) {
	g, reading := b.cache.game, b.cache.reading
	for ban := range g.Bans {
		if !reading.closes(s, ban) {
			continue
		}
		for cell := range sm.Cell(len(b.terrain)) {
			if b.terrain[cell] != sm.Void && s.In(reading.locks[ban].Region, cell) {
				b.terrain[cell] = sm.Wall
			}
		}
	}
	for i := range g.Figures {
		if at := s.Figure(i); g.Figures[i].Blocks && at != sm.Nowhere {
			b.terrain[at] = sm.Wall
		}
	}
}

func (m *mapCache) of(s *sm.State) *boardMap {
	key := m.keyOf(s)
	if b := m.maps[key]; b != nil {
		return b
	}
	cells := m.game.Cells()
	m.remember(12 * cells)
	b := &boardMap{cache: m, key: key, next: make([]sm.Place, 4*cells), terrain: make([]sm.Terrain, cells)}
	b.measured, b.measuredAt = []distances{nil}, make([]uint16, cells)
	for cell := range sm.Cell(cells) {
		if b.terrain[cell] = s.Terrain(cell).Like(); b.terrain[cell] == sm.Void {
			continue
		}
		for d := sm.North; d <= sm.West; d++ {
			b.next[placeIndex(sm.Place{Cell: cell, Direction: d})], _ = s.Step(cell, d)
		}
	}
	b.wallOff(s)
	b.findCrossings(s)
	b.region, b.wideRegion = b.labelRegions(false), b.labelRegions(true)
	m.maps[key] = b
	return b
}

func (m *mapCache) remember(size int) {
	if m.remembered += size; m.remembered > cacheSize(m.game) {
		clear(m.maps)
		m.remembered = size
	}
}

func (b *boardMap) steps(cell sm.Cell) []sm.Place { return b.next[int(cell)<<2:][:4] }

func (b *boardMap) passable(cell sm.Cell, overObstacles bool) bool {
	return b.terrain[cell] == sm.Ground || overObstacles && b.terrain[cell].IsObstacle()
}

func (b *boardMap) labelRegions(overObstacles bool) []int16 {
	labels, queue := make([]int16, len(b.terrain)), b.cache.queue
	for first := range sm.Cell(len(labels)) {
		if labels[first] != 0 || !b.passable(first, overObstacles) {
			continue
		}
		labels[first], queue = int16(first), append(queue[:0], int32(first))
		for i := 0; i < len(queue); i++ {
			for _, to := range b.steps(sm.Cell(queue[i])) {
				if labels[to.Cell] == 0 && b.passable(to.Cell, overObstacles) {
					labels[to.Cell], queue = int16(first), append(queue, int32(to.Cell))
				}
			}
		}
	}
	b.cache.queue = queue
	return labels
}

// distancesTo has the ways to a cell, which may be a closed door.
func (b *boardMap) distancesTo(target sm.Cell) distances {
	if b.measuredAt[target] == 0 {
		b.measure(target)
	}
	return b.measured[b.measuredAt[target]]
}

// measure adds the distances to a cell. Obstacles are dear but no bar, so that the way to an island leads to its shore.
func (b *boardMap) measure(target sm.Cell) {
	b.cache.remember(len(b.next))
	f, queue := make(distances, len(b.next)), b.cache.queue[:0]
	for i := range f {
		f[i] = noWay
	}
	for facing := range 4 {
		arrived := int(target)<<2 | facing
		f[arrived], queue = 0, append(queue, int32(arrived))
	}
	for i := 0; i < len(queue); i++ {
		// Links work both ways, so the step back from a place finds the cell that leads to it.
		back, cell := b.next[queue[i]^2], sm.Cell(queue[i]>>2)
		if !b.passable(back.Cell, true) {
			continue
		}
		cost := int(f[queue[i]]) + b.stepPrice(back.Cell, cell, back.Direction.Opposite())
		for turn, extra := range [...]int{turnCost, 0, turnCost} {
			before := int(back.Cell)<<2 | (int(back.Direction)+1+turn)&3
			if sum := min(cost+extra, noWay-1); sum < int(f[before]) {
				f[before], queue = uint16(sum), append(queue, int32(before))
			}
		}
	}
	b.cache.queue, b.measuredAt[target], b.measured = queue, uint16(len(b.measured)), append(b.measured, f)
}

func (b *boardMap) stepPrice(from, to sm.Cell, d sm.Direction) int {
	cost := stepCost
	switch {
	case b.cache.game.Next(from, d) != to:
		cost = crawlCost
	case b.terrain[to].IsObstacle():
		cost = obstacleCost + b.dearest
	}
	for _, toll := range b.hazards.cells {
		if toll.cell == to {
			cost += toll.cost
		}
	}
	return cost + b.crossingToll(from, to)
}
