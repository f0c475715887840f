package salamambabot

import (
	"slices"

	sm "coil/rules/salamamba"
)

const (
	// worthAvoiding is the least penalty that a map shows.
	worthAvoiding = 4.5
	mostZones     = 32
	mostCrossings = 32
)

// hazards are the tolls on a map: for stepping on some cells, and by the zones that a step leaves and enters.
type hazards struct {
	cells     []cellToll
	crossings []crossingToll
}

type cellToll struct {
	cell sm.Cell
	cost int
}

// crossing is all the steps from cells that lie in one set of zones to cells in another, or the same.
type crossing struct{ from, to uint32 }

type crossingToll struct {
	crossing
	cost int
}

// probe is one step that stands for its crossing.
type probe struct {
	crossing
	step sm.Place
}

// mapHazards puts the worst of the known tokens and places on the map. A search alone would wait before one for ever,
// when the way around it, or the reward for crossing it, lies beyond its horizon.
func (v *survey) mapHazards(s *sm.State) {
	h := &v.hazards
	h.cells, h.crossings = h.cells[:0], h.crossings[:0]
	for _, space := range v.game.Spaces {
		if p := &v.values[space.Cell]; p.wanted == 0 && p.penalty > worthAvoiding {
			h.cells = append(h.cells, cellToll{space.Cell, int(p.penalty * v.prices.stride)})
		}
	}
	for _, p := range v.board.probes {
		v.judge.try(s).SupposeStep(p.step)
		if cost := v.judge.harm(s).cost; cost > worthAvoiding {
			h.crossings = append(h.crossings, crossingToll{p.crossing, int(cost * v.prices.stride)})
		}
	}
	if len(h.cells)+len(h.crossings) > 0 {
		v.board = v.maps.withTolls(v.board, h)
	}
}

// findCrossings notes the zones of each cell, and a step to try for each way from some to others.
func (b *boardMap) findCrossings(s *sm.State) {
	g, zones := b.cache.game, b.cache.reading.zones
	if len(zones) == 0 {
		return
	}
	b.zones = make([]uint32, len(b.terrain))
	for cell := range sm.Cell(len(b.zones)) {
		for i, zone := range zones {
			if zone.Region != nil && s.In(zone.Region, cell) || zone.Region == nil && (zone.Cell == cell || g.SectionAt(cell) == zone.Section && zone.Section != sm.NoSection) {
				b.zones[cell] |= 1 << i
			}
		}
	}
	for cell := range sm.Cell(len(b.zones)) {
		for d, to := range b.steps(cell) {
			c := crossing{b.zones[cell], b.zones[to.Cell]}
			if c == (crossing{}) || b.terrain[cell] != sm.Ground || b.terrain[to.Cell] != sm.Ground || len(b.probes) == mostCrossings {
				continue
			}
			if !slices.ContainsFunc(b.probes, func(p probe) bool { return p.crossing == c }) {
				b.probes = append(b.probes, probe{c, sm.Place{Cell: cell, Direction: sm.Direction(d)}})
			}
		}
	}
}

// withTolls is a map with hazards on it.
func (m *mapCache) withTolls(plain *boardMap, h *hazards) *boardMap {
	key := plain.key
	for _, toll := range h.cells {
		key = mix(mix(key, int(toll.cell)), toll.cost)
	}
	for _, toll := range h.crossings {
		key = mix(mix(mix(key, int(toll.from)), int(toll.to)), toll.cost)
	}
	if b := m.maps[key]; b != nil {
		return b
	}
	m.remember(len(plain.terrain))
	b := *plain
	b.key, b.hazards = key, hazards{slices.Clone(h.cells), slices.Clone(h.crossings)}
	b.measured, b.measuredAt = []distances{nil}, make([]uint16, len(b.terrain))
	for _, toll := range h.cells {
		b.dearest = max(b.dearest, toll.cost)
	}
	for _, toll := range h.crossings {
		b.dearest = max(b.dearest, toll.cost)
	}
	m.maps[key] = &b
	return &b
}

// crossingToll is what the rules for places charge for a step.
func (b *boardMap) crossingToll(from, to sm.Cell) int {
	for _, toll := range b.hazards.crossings {
		if toll.crossing == (crossing{b.zones[from], b.zones[to]}) {
			return toll.cost
		}
	}
	return 0
}
