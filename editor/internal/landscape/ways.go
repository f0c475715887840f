package landscape

import (
	"image"
	"slices"
)

// ways says how a plot's ground hangs together. Both lists have an entry for each cell.
type ways struct {
	// parts numbers, from 1, the stretches of ground that are joined without a door.
	parts []int
	// necks counts the places to which every way runs through the cell.
	necks []int
}

// asGoodAs reports whether no stretch has been cut in two, and no cell has become a neck.
func (w ways) asGoodAs(before ways) bool {
	became := make([]int, len(w.parts)+1)
	for i, part := range w.parts {
		if part == 0 {
			continue
		}
		old := before.parts[i]
		if w.necks[i] > before.necks[i] || became[old] != 0 && became[old] != part {
			return false
		}
		became[old] = part
	}
	return true
}

// next appends the cells that one step leads to. Doors stay shut.
func (p *plot) next(to []image.Point, cell image.Point) []image.Point {
	for _, step := range steps {
		other := cell.Add(step)
		if p.at(other) == hollow && p.mayCrawl {
			other = p.through(cell, other)
		}
		if p.open(other) {
			to = append(to, other)
		}
	}
	return to
}

// through is the far mouth of the passage that begins at a mouth with a body cell, or that cell if there is none.
func (p *plot) through(mouth, body image.Point) image.Point {
	for _, passage := range p.passages {
		switch {
		case passage.From == mouth && passage.cell(0) == body:
			return passage.To
		case passage.To == mouth && passage.cell(passage.length()-1) == body:
			return passage.From
		}
	}
	return body
}

func (p *plot) survey() ways {
	w := ways{make([]int, len(p.signs)), make([]int, len(p.signs))}
	part, order, count := 0, make([]int, len(p.signs)), 0
	// visit is Hopcroft and Tarjan's search for cut vertices. It returns the earliest cell that it can get back to.
	var visit func(cell image.Point, root bool) int
	visit = func(cell image.Point, root bool) int {
		var room [4]image.Point
		count++
		i, earliest, branches := p.index(cell), count, 0
		order[i], w.parts[i] = count, part
		for _, other := range p.next(room[:0], cell) {
			if seen := order[p.index(other)]; seen > 0 {
				earliest = min(earliest, seen)
				continue
			}
			back := visit(other, false)
			earliest, branches = min(earliest, back), branches+1
			if root && branches > 1 || !root && back >= order[i] {
				w.necks[i]++
			}
		}
		return earliest
	}
	for cell := range cellsOf(p.bounds) {
		if !p.open(cell) || w.parts[p.index(cell)] > 0 {
			continue
		}
		part++
		visit(cell, true)
	}
	return w
}

// saving is how many steps a passage saves between its mouths.
func (p *plot) saving(passage Passage) int {
	onFoot := *p
	onFoot.mayCrawl = false
	taken := make([]int, len(p.signs))
	for queue := []image.Point{passage.From}; len(queue) > 0; queue = queue[1:] {
		var room [4]image.Point
		for _, other := range onFoot.next(room[:0], queue[0]) {
			if other == passage.To {
				return taken[p.index(queue[0])]
			} else if taken[p.index(other)] == 0 && other != passage.From {
				taken[p.index(other)], queue = taken[p.index(queue[0])]+1, append(queue, other)
			}
		}
	}
	return len(p.signs)
}

// narrow reports whether a cell is ground that belongs to no square of four, where the snake could turn round.
func (p *plot) narrow(cell image.Point) bool {
	return p.open(cell) && !slices.ContainsFunc(steps, func(step image.Point) bool {
		return p.open(cell.Add(step)) && p.open(cell.Add(sideways(step))) && p.open(cell.Add(step).Add(sideways(step)))
	})
}

// rooms remembers the room of a part's cells.
func (p *plot) rooms(part image.Rectangle) func(image.Point) int {
	var rooms []int
	for cell := range cellsOf(part) {
		rooms = append(rooms, p.room(cell))
	}
	return func(cell image.Point) int { return rooms[(cell.Y-part.Min.Y)*part.Dx()+cell.X-part.Min.X] }
}

// room is the number of steps to the nearest thing, up to a limit. Walls and edges do not count.
func (p *plot) room(cell image.Point) int {
	const limit = 4
	nearest := limit + 1
	for other := range cellsOf(image.Rectangle{cell, cell.Add(image.Pt(1, 1))}.Inset(-limit).Intersect(p.bounds)) {
		if p.at(other) != ground && !p.bounding(other) {
			nearest = min(nearest, distance(cell, other))
		}
	}
	return nearest
}
