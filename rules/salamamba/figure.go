package salamamba

import "sync"

// Figure is where one of Game.Figures stands, or Nowhere.
func (s *State) Figure(figure int) Cell { return Cell(s.figures[figure]) }

// blocker is a figure that keeps the snake off a cell, or -1.
func (s *State) blocker(cell Cell) int {
	for figure, at := range s.figures {
		if Cell(at) == cell && cell != Nowhere && s.game.Figures[figure].Blocks {
			return figure
		}
	}
	return -1
}

func (s *State) putFigure(figure int, cell Cell) {
	if s.Figure(figure) != cell {
		s.figures[figure] = int32(cell)
		s.note(Event{Type: FigureMoved, Index: figure, Cell: cell})
	}
}

// distances is how many steps over ground each cell is from a target, plus 1; 0 where there is no way.
// It is pooled, as it is too large for a state or a stack.
type distances struct {
	of    []int16
	queue []Cell
}

var spareDistances = sync.Pool{New: func() any { return new(distances) }}

// measure walks out from a region, or from the head if that is nil. The snake and figures are not in its way.
func (d *distances) measure(s *State, target *Region) {
	if len(d.of) < len(s.cells) {
		d.of, d.queue = make([]int16, len(s.cells)), make([]Cell, 0, len(s.cells))
	}
	clear(d.of[:len(s.cells)])
	d.queue = d.queue[:0]
	if target == nil {
		d.reach(s, s.Head().Cell, 1)
	} else {
		s.eachCell(target, func(cell Cell) { d.reach(s, cell, 1) })
	}
	for i := 0; i < len(d.queue); i++ {
		for way := North; way <= West; way++ {
			d.reach(s, s.game.Next(d.queue[i], way), d.of[d.queue[i]]+1)
		}
	}
	s.work += len(s.cells) / cellsPerWork
}

func (d *distances) reach(s *State, cell Cell, distance int16) {
	if s.floor(cell) == openGround && d.of[cell] == 0 {
		d.of[cell], d.queue = distance, append(d.queue, cell)
	}
}

// step is the first neighbour that is nearer, or that is farther and free of the snake. Without one it is Nowhere.
func (d *distances) step(s *State, from Cell, away bool) Cell {
	for way := North; way <= West && d.of[from] != 0; way++ {
		to := s.game.Next(from, way)
		if away && d.of[to] > d.of[from] && !s.Covers(to) || !away && d.of[to] != 0 && d.of[to] < d.of[from] {
			return to
		}
	}
	return Nowhere
}

// walk moves a figure toward a target or away from it. One that bumps into the snake meets her, and stops.
func (s *State) walk(figure, steps int, target *Region, away bool) {
	d := spareDistances.Get().(*distances)
	d.measure(s, target)
	at, bumped := s.Figure(figure), false
	for range steps {
		next := d.step(s, at, away)
		if bumped = next != Nowhere && s.Covers(next); bumped || next == Nowhere {
			break
		}
		at = next
	}
	spareDistances.Put(d)
	if s.putFigure(figure, at); bumped {
		s.happen(Event{Type: Met, Index: figure, Cell: at})
	}
}
