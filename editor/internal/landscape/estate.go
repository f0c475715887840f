package landscape

import (
	"image"
	"slices"

	"coil/rules/salamamba"
)

// An estate is the sections of one board, in reading order.
type estate struct {
	scenes  []*scene
	plots   []*plot
	size    image.Point
	columns int
}

func layOut(scenes []*scene, size image.Point, doors bool, d *dice) *estate {
	e := &estate{scenes: scenes, size: size, columns: len(scenes)}
	if len(scenes) > 2 {
		e.columns = (len(scenes) + 1) / 2
	}
	for range scenes {
		p := newPlot(size)
		p.alone, p.mayLock = len(scenes) == 1, doors
		e.plots = append(e.plots, p)
	}
	east, south := steps[salamamba.East], steps[salamamba.South]
	for i, p := range e.plots {
		for _, step := range []image.Point{east, south} {
			if j := e.beside(i, step); j >= 0 && scenes[i].walled {
				for _, cell := range p.edge(step) {
					p.set(cell, wall)
				}
			}
		}
	}
	for i := range e.plots {
		for _, step := range []image.Point{east, south} {
			if j := e.beside(i, step); j >= 0 {
				e.join(i, j, step, d)
			}
		}
	}
	return e
}

func (e *estate) corner(i int) image.Point {
	return image.Pt(i%e.columns*e.size.X, i/e.columns*e.size.Y)
}

// beside is the section next to one, or -1.
func (e *estate) beside(i int, step image.Point) int {
	column, j := i%e.columns+step.X, i+step.X+step.Y*e.columns
	if column < 0 || column >= e.columns || j < 0 || j >= len(e.plots) {
		return -1
	}
	return j
}

// across is the cell of section j that lies a step from a cell of section i.
func (e *estate) across(i, j int, cell, step image.Point) image.Point {
	return cell.Add(step).Add(e.corner(i)).Sub(e.corner(j))
}

func (e *estate) farthest() int {
	if len(e.plots)%e.columns != 0 {
		return e.columns - 1
	}
	return len(e.plots) - 1
}

// edge lists the cells along one side.
func (p *plot) edge(step image.Point) (cells []image.Point) {
	for cell := range cellsOf(p.bounds) {
		if !cell.Add(step).In(p.bounds) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// join keeps two ways open between neighbours, one in each half of their seam. In a wall, one of them may be a door.
func (e *estate) join(i, j int, step image.Point, d *dice) {
	p, q := e.plots[i], e.plots[j]
	seam := slices.DeleteFunc(p.edge(step), func(cell image.Point) bool {
		return !p.open(cell.Sub(step)) || !q.open(e.across(i, j, cell, step))
	})
	for n, cell := range twoGaps(seam, d) {
		if p.at(cell) == wall {
			if p.set(cell, ground); n > 0 && p.mayLock {
				p.set(cell, door)
			}
			p.keepWay(cell, step)
			q.mark(noToken, e.across(i, j, cell, step))
		}
		p.mark(kept, cell)
		q.mark(kept, e.across(i, j, cell, step))
		q.entries = append(q.entries, e.across(i, j, cell, step))
	}
}

// twoGaps picks a cell from each half of a line of three or more, and keeps off its ends if it can.
func twoGaps(line []image.Point, d *dice) []image.Point {
	if len(line) > 4 {
		line = line[1 : len(line)-1]
	}
	half := max(1, (len(line)-1)/2)
	if half > 2 {
		half--
	}
	return shuffled(d, []image.Point{oneOf(d, line[:half]), oneOf(d, line[len(line)-half:])})
}

// chooseStart lets the snake in from the west or the north, with some ground ahead.
func (e *estate) chooseStart(d *dice) (image.Point, salamamba.Direction) {
	p, facing := e.plots[0], salamamba.East
	if d.oneIn(4) {
		facing = salamamba.South
	}
	step := steps[facing]
	edge := p.edge(steps[facing.Opposite()])
	start := oneOf(d, edge[1:max(len(edge)-2, 2)])
	p.keepWay(start, step)
	p.mark(taken, start)
	p.entries = append(p.entries, start)
	return start, facing
}

// draw takes the streams first, so that they can run on into the sections beside them.
func (e *estate) draw(d *dice) {
	for _, wet := range []bool{true, false} {
		for i, s := range e.scenes {
			if s.wet != wet {
				continue
			}
			e.plots[i] = e.plots[i].drawn(s, d)
			e.flowOn(i)
		}
	}
	e.plots[e.farthest()].chooseFar()
}

func (e *estate) flowOn(i int) {
	p := e.plots[i]
	for _, step := range steps {
		j := e.beside(i, step)
		for _, cell := range p.edge(step) {
			if j >= 0 && flowsOut(p.at, cell, step) {
				e.plots[j].inflows = append(e.plots[j].inflows, inflow{e.across(i, j, cell, step), step})
			}
		}
	}
}

// flowsOut reports whether a stream runs straight at the edge.
func flowsOut(at func(image.Point) rune, cell, step image.Point) bool {
	behind := at(cell.Sub(step))
	return at(cell) == water && (behind == water || behind == hollow) && at(cell.Add(sideways(step))) != water && at(cell.Sub(sideways(step))) != water
}

func (p *plot) chooseFar() {
	best := -1
	for cell := range cellsOf(p.bounds) {
		if far := distance(p.entries[0], cell); far > best && p.at(cell) == ground && !p.is(cell, noToken|nook) {
			p.far, best = cell, far
		}
	}
	p.mark(taken, p.far)
}
