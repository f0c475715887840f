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

// measure walks out from a region, or from one cell if that is nil. The snake and figures are not in its way.
func (d *distances) measure(s *State, target *Region, cell Cell) {
	if len(d.of) < len(s.cells) {
		d.of, d.queue = make([]int16, len(s.cells)), make([]Cell, 0, len(s.cells))
	}
	clear(d.of[:len(s.cells)])
	d.queue = d.queue[:0]
	if target == nil {
		d.reach(s, cell, 1)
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

// walk moves a figure toward a region, or else a cell, or away from it.
func (s *State) walk(figure, steps int, target *Region, cell Cell, away bool) {
	d := spareDistances.Get().(*distances)
	d.measure(s, target, cell)
	at, bumped := s.Figure(figure), false
	for range steps {
		next := d.step(s, at, away)
		if bumped = next != Nowhere && s.Covers(next); bumped || next == Nowhere {
			break
		}
		at = next
	}
	spareDistances.Put(d)
	s.endWalk(figure, at, bumped)
}

func (s *State) walkStraight(figure, steps int, way Direction) {
	at, bumped := s.Figure(figure), false
	for ; steps > 0 && at != Nowhere && !bumped && s.floor(s.game.Next(at, way)) == openGround; steps-- {
		if bumped = s.Covers(s.game.Next(at, way)); !bumped {
			at = s.game.Next(at, way)
		}
	}
	s.endWalk(figure, at, bumped)
}

// endWalk ends a figure's walk. One that has bumped into the snake meets her.
func (s *State) endWalk(figure int, at Cell, bumped bool) {
	if s.putFigure(figure, at); bumped {
		s.happen(Event{Type: Met, Index: figure, Cell: at})
	}
}
