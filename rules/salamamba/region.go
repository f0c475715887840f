package salamamba

import "coil/rules/message"

// Region is a place that a rule names: some cells, every cell of a terrain, the cell where a figure stands, or some by the snake.
type Region struct {
	// Cells is nil for a region whose cells change.
	Cells []Cell
	// Terrain is 0, and Figure -1, unless the region is that.
	Terrain Terrain
	Figure  int

	bySnake func(*State, Cell) bool
	bits    []int32 // Cells, by cell
	said    message.Message
}

// Said names the region. A pattern asks for it as {place}, {place, on} or {place, onto}.
func (r *Region) Said() message.Message { return r.said }

// Roams reports whether the region goes about with a figure or the snake.
func (r *Region) Roams() bool { return r.Figure >= 0 || r.bySnake != nil }

func (g *Game) newRegion(cells []Cell, said message.Message) *Region {
	r := &Region{Cells: []Cell{}, Figure: -1, bits: make([]int32, bitWords(g.Cells())), said: said}
	for _, cell := range cells {
		if !bitSet(r.bits, int(cell)) {
			setBit(r.bits, int(cell), true)
			r.Cells = append(r.Cells, cell)
		}
	}
	return r
}

// In reports whether a cell belongs to a region now.
func (s *State) In(region *Region, cell Cell) bool {
	switch {
	case region.Terrain != 0:
		return s.Terrain(cell) == region.Terrain
	case region.Figure >= 0:
		return cell != Nowhere && s.Figure(region.Figure) == cell
	case region.bySnake != nil:
		return cell != Nowhere && len(s.snake) > 0 && region.bySnake(s, cell)
	}
	return bitSet(region.bits, int(cell))
}

// eachCell visits the cells that a region has now.
func (s *State) eachCell(region *Region, do func(Cell)) {
	if region.Cells != nil {
		s.work += len(region.Cells) / cellsPerWork
		for _, cell := range region.Cells {
			do(cell)
		}
		return
	}
	s.work += len(s.cells) / cellsPerWork
	for cell := range Cell(len(s.cells)) {
		if s.In(region, cell) {
			do(cell)
		}
	}
}

func bitWords(bits int) int { return (bits + 31) / 32 }

func bitSet(bits []int32, i int) bool { return bits[i/32]&(1<<(i%32)) != 0 }

func setBit(bits []int32, i int, on bool) {
	if bits[i/32] &^= 1 << (i % 32); on {
		bits[i/32] |= 1 << (i % 32)
	}
}

// A word of the first release has its place as a section in a Match, unless it has operands.

func (s *State) inPlace(section Match, more *operands, cell Cell) bool {
	if more != nil {
		return s.In(more.region, cell)
	}
	return s.game.SectionAt(cell) == section.Section
}

func (g *Game) sayPlace(section Match, more *operands) message.Message {
	if more != nil {
		return more.region.said
	}
	return g.Sections[section.Section].sayAsPlace()
}

func headIn(section Match, more *operands) []Access {
	if more != nil {
		return []Access{{Part: PartHead, Section: NoSection, Region: more.region}}
	}
	return []Access{{Part: PartHead, Section: section.Section}}
}

func (s *Section) sayAsPlace() message.Message {
	return message.New("{@, select, on {in } onto {into } every {all of } other {}}{section, inline}", s.noun)
}
