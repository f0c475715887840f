package deepcheck

import (
	"slices"

	"coil/rules/salamamba"
)

func canCrawl(g *salamamba.Game) bool {
	return !g.CrawlFromMouth || slices.ContainsFunc(g.Pieces, func(p salamamba.Piece) bool { return len(p.Shape) == 1 })
}

// mayBeTerrain reports whether a cell can ever have a terrain that passes a test.
func (r *reach) mayBeTerrain(cell salamamba.Cell, test func(salamamba.Terrain) bool) bool {
	if test(r.Terrain(cell)) {
		return true
	}
	for terrain, cells := range r.becomes {
		if cells[cell] && test(terrain) {
			return true
		}
	}
	return false
}

func (r *reach) become(cell salamamba.Cell, terrain salamamba.Terrain) {
	if r.becomes[terrain] == nil {
		r.becomes[terrain] = make([]bool, r.Cells())
	}
	if !r.becomes[terrain][cell] {
		r.becomes[terrain][cell], r.progress = true, true
	}
}

func (r *reach) moveDoor(write salamamba.Access) {
	if write.By > 0 {
		r.become(write.Cell, salamamba.Ground)
	} else {
		r.become(write.Cell, salamamba.Door)
	}
}

// repaint is done each round, as the cells of a terrain or a figure may have become more.
func (r *reach) repaint() {
	for _, write := range r.repaints {
		r.someCellOf(write.Region, func(cell salamamba.Cell) bool {
			if terrain := r.Terrain(cell); terrain != salamamba.Void && terrain != salamamba.Hollow {
				r.become(cell, write.Terrain)
			}
			return false
		})
	}
}

// someCellOf reports whether any cell that may ever belong to a region passes a test.
func (r *reach) someCellOf(region *salamamba.Region, test func(salamamba.Cell) bool) bool {
	switch {
	case region.Cells != nil:
		r.effort += len(region.Cells) / cellsPerEffort
		return slices.ContainsFunc(region.Cells, test)
	case region.Figure >= 0 && !r.figures[region.Figure].roams():
		return slices.ContainsFunc(r.figures[region.Figure].cells, test)
	}
	r.effort += r.Cells() / cellsPerEffort
	for cell := range salamamba.Cell(r.Cells()) {
		belongs := region.Roams() || r.mayBeTerrain(cell, func(t salamamba.Terrain) bool { return t == region.Terrain })
		if belongs && test(cell) {
			return true
		}
	}
	return false
}

// mayTouch reports whether any part of the snake can ever lie on a cell. Passages are not walked cell by cell.
func (r *reach) mayTouch(cell salamamba.Cell) bool {
	return r.seen[cell] || r.Terrain(cell) == salamamba.Hollow
}

func (r *reach) passable(cell salamamba.Cell) bool {
	// A tunnel may lead through an obstacle that she may not step on.
	return r.climbs && r.mayBeTerrain(cell, salamamba.Terrain.IsObstacle) ||
		r.mayBeTerrain(cell, salamamba.Terrain.IsGround) && r.banAt(cell) == nil && r.guardAt(cell) < 0
}

// visit walks on from a cell that the snake gets onto without asking.
func (r *reach) visit(from salamamba.Cell) {
	for queue := []salamamba.Cell{from}; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		switch terrain := r.Terrain(cell); {
		case r.seen[cell] || terrain == salamamba.Void || terrain == salamamba.Hollow:
		case cell == from || r.passable(cell):
			r.seen[cell], r.entered[r.SectionAt(cell)], r.progress = true, true, true
			for d := salamamba.North; d <= salamamba.West; d++ {
				queue = append(queue, r.Next(cell, d))
			}
			queue = append(queue, r.mouths[cell]...)
		case !r.waiting[cell]:
			r.blocked, r.waiting[cell] = append(r.blocked, cell), true
		}
	}
}

func (r *reach) retryBlocked() {
	blocked := r.blocked
	r.blocked = nil
	r.effort += len(blocked) * (1 + len(r.locks)) / cellsPerEffort
	for _, cell := range blocked {
		if r.passable(cell) {
			r.visit(cell)
		} else if !r.seen[cell] {
			r.blocked = append(r.blocked, cell)
		}
	}
}
