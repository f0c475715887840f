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
	if len(seam) > 5 {
		seam = seam[1 : len(seam)-1]
	}
	gaps := shuffled(d, []image.Point{oneOf(d, seam[:(len(seam)-1)/2]), oneOf(d, seam[len(seam)/2+1:])})
	for n, cell := range gaps {
		if p.at(cell) == wall {
			if p.set(cell, ground); n > 0 && p.mayLock {
				p.set(cell, door)
			}
			p.keepWay(cell, step)
			q.mark(noToken, e.across(i, j, cell, step))
		}
		p.mark(kept, cell)
		q.mark(kept, e.across(i, j, cell, step))
		q.entry = e.across(i, j, cell, step)
	}
}

// chooseStart lets the snake in from the west or the north, with some ground ahead.
func (e *estate) chooseStart(d *dice) (image.Point, salamamba.Direction) {
	p, facing := e.plots[0], salamamba.East
	if d.oneIn(4) {
		facing = salamamba.South
	}
	step := steps[facing]
	edge := p.edge(steps[facing.Opposite()])
	p.entry = oneOf(d, edge[1:max(len(edge)-2, 2)])
	p.keepWay(p.entry, step)
	return p.entry, facing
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
			if j >= 0 && p.flowsOut(cell, step) {
				e.plots[j].inflows = append(e.plots[j].inflows, e.across(i, j, cell, step))
			}
		}
	}
}

// flowsOut reports whether a stream runs straight at the edge.
func (p *plot) flowsOut(cell, step image.Point) bool {
	return p.at(cell) == water && !p.open(cell.Sub(step)) && p.at(cell.Add(sideways(step))) != water && p.at(cell.Sub(sideways(step))) != water
}

func (p *plot) chooseFar() {
	from, best := p.entry, -1
	if !p.open(from) {
		from = image.Point{}
	}
	for cell := range cellsOf(p.bounds) {
		if far := distance(from, cell); far > best && p.at(cell) == ground && !p.is(cell, noToken|nook) {
			p.far, best = cell, far
		}
	}
	p.mark(taken, p.far)
}
