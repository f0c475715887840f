package salamamba

import "sync"

// Gate is a portal in this game. Each end's Cell is Nowhere until it is rolled or placed.
type Gate struct {
	// Entrance is the cell and facing where the head comes out.
	Entrance Place
	// Exit is the cell and side where the players placed the portal.
	Exit Place
}

func (g Gate) entranceSide() Place { return Place{g.Entrance.Cell, g.Entrance.Direction.Opposite()} }

// Gate is how one of Game.Portals stands.
func (s *State) Gate(portal int) Gate { return s.gates[portal] }

// Works reports whether one of Game.Portals is placed and has what it needs.
func (s *State) Works(portal int) bool {
	return s.gates[portal].Exit.Cell != Nowhere && s.allHold(s.game.Portals[portal].Needs)
}

// Dug lists the tunnels that the shovel has made.
func (s *State) Dug() []Passage { return s.dug }

// Step is where one step from a cell of the board leads: through a working link, or else to the neighbour.
// It does not ask whether the snake may lie there.
func (s *State) Step(from Cell, d Direction) (to Place, crawled bool) {
	if s.cells[from]&mouthBit(d) != 0 {
		if end, works := s.linkEnd(from, d); works {
			return end, true
		}
	}
	return Place{s.game.Next(from, d), d}, false
}

// linkEnd is the far mouth of the link at a side that has one.
func (s *State) linkEnd(from Cell, d Direction) (end Place, works bool) {
	side := Place{from, d}
	for portal, gate := range s.gates {
		switch {
		case gate.Exit.Cell == Nowhere:
			continue
		case side == gate.Exit:
			end = gate.Entrance
		case side == gate.entranceSide():
			end = Place{gate.Exit.Cell, gate.Exit.Direction.Opposite()}
		default:
			continue
		}
		if s.Works(portal) {
			return end, true
		}
	}
	if end.Cell != Nowhere {
		return end, false
	}
	cell := s.game.Next(from, d)
	for s.floor(cell) == hollowBody {
		cell = s.game.Next(cell, d)
	}
	return Place{cell, d}, true
}

func (s *State) openMouth(side Place) { s.cells[side.Cell] |= mouthBit(side.Direction) }

func (s *State) openPassage(p Passage) {
	s.openMouth(Place{p.From, p.Direction})
	s.openMouth(Place{p.To, p.Direction.Opposite()})
}

func (s *State) placePortal(portal int, side Place) {
	s.gates[portal].Exit = side
	s.openMouth(side)
	s.openMouth(s.gates[portal].entranceSide())
}

// checkSide decides whether a side could take a portal found in a section, if the head can get there.
func (s *State) checkSide(side Place, section int, bend bool) fault {
	switch {
	case s.floor(side.Cell) != openGround || s.floor(s.game.Next(side.Cell, side.Direction)) != offBoard:
		return fault{sideNotEdge, side.Cell}
	case s.isExit(side) || s.cells[side.Cell]&mouthBit(side.Direction) != 0:
		return fault{sideTaken, side.Cell}
	}
	for _, gate := range s.gates {
		if gate.entranceSide() == side {
			return fault{sideTaken, side.Cell}
		}
	}
	if s.game.SectionAt(side.Cell) != section {
		return unless(bend, fault{sideElsewhere, side.Cell})
	}
	return fault{}
}

// flood is the working space of findSide. It is pooled, as it is too large for a state or a stack.
type flood struct {
	seen  []bool
	queue []Cell
}

var floods = sync.Pool{New: func() any { return new(flood) }}

// findSide offers each side where a portal found in a section may go to accept, until that returns true.
func (s *State) findSide(section int, accept func(Place) bool) bool {
	head := s.Head().Cell
	if s.floor(head) == offBoard {
		return false
	}
	f := floods.Get().(*flood)
	defer floods.Put(f)
	if len(f.seen) < len(s.cells) {
		f.seen = make([]bool, len(s.cells))
	}
	clear(f.seen[:len(s.cells)])
	f.seen[head], f.queue = true, append(f.queue[:0], head)

	for i := 0; i < len(f.queue); i++ {
		cell := f.queue[i]
		for d := North; d <= West; d++ {
			if side := (Place{cell, d}); !s.checkSide(side, section, false).broken() && accept(side) {
				return true
			}
			if to, _ := s.Step(cell, d); s.floor(to.Cell) == openGround && !f.seen[to.Cell] {
				f.seen[to.Cell], f.queue = true, append(f.queue, to.Cell)
			}
		}
	}
	return false
}

// tunnel is the passage that the shovel would dig from the head, and its length.
func (s *State) tunnel(d Direction) (Passage, int, fault) {
	head := s.Head().Cell
	if s.floor(head) == offBoard {
		return Passage{}, 0, fault{code: headIsOut}
	}
	cell, length := s.game.Next(head, d), 0
	for ; s.floor(cell) == obstacle; cell, length = s.game.Next(cell, d), length+1 {
		if s.Covers(cell) {
			return Passage{}, 0, fault{digsUnderSnake, cell}
		}
	}
	switch {
	case length == 0 || s.floor(head) != openGround:
		return Passage{}, 0, fault{nothingToDig, head}
	case s.floor(cell) != openGround:
		return Passage{}, 0, fault{digsToNoGround, s.game.Next(cell, d.Opposite())}
	}
	return Passage{head, cell, d}, length, fault{}
}

// tileFor finds an unused tunnel tile of this length.
func (s *State) tileFor(length int) (tile int, found bool) {
	for tile, tileLength := range s.game.Tunnels {
		if tileLength == length && s.tiles[tile] > 0 {
			return tile, true
		}
	}
	return 0, false
}

func (s *State) checkShovel(d Direction, bend bool) fault {
	passage, length, f := s.tunnel(d)
	if _, found := s.tileFor(length); !f.broken() && !found {
		return unless(bend, fault{noTunnelTile, s.game.Next(passage.From, d)})
	}
	return f
}

func (s *State) dig(d Direction) {
	passage, length, _ := s.tunnel(d)
	if tile, found := s.tileFor(length); found {
		s.tiles[tile] = 0
	}
	for cell := s.game.Next(passage.From, d); cell != passage.To; cell = s.game.Next(cell, d) {
		s.setTerrain(cell, Hollow)
	}
	s.openPassage(passage)
	s.dug = append(s.dug, passage)
}
