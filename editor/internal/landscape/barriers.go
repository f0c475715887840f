package landscape

import (
	"image"
	"slices"
)

// A barrier is grown outward from the log that crosses it. That makes the log a short cut, and lets a section that
// is drawn again keep the log that it has.

// An arm is one half of a barrier.
type arm struct {
	*sketch
	plot *plot
	sign rune
	// root is a cell of the log, and out leads away from it.
	root, out image.Point
	// long arms run to the edge.
	long bool
}

// put paints a cell, and is false at the edge.
func (a arm) put(cell image.Point) bool {
	if a.plot.bounding(cell) {
		return false
	}
	a.paint(cell, a.sign)
	return true
}

// reach is the number of cells between the root and the edge.
func (a arm) reach() (n int) {
	for !a.plot.bounding(a.root.Add(a.out.Mul(n + 1))) {
		n++
	}
	return n
}

// length leaves a way round a short arm.
func (a arm) length(d *dice) int {
	const longest = 6
	if a.long {
		return min(a.reach(), longest)
	}
	return min(d.between(2, 3), max(a.reach()-2, 1))
}

func (p *plot) passageIn(part image.Rectangle) (Passage, bool) {
	i := slices.IndexFunc(p.passages, func(passage Passage) bool { return passage.cell(0).In(part) })
	if i < 0 {
		return Passage{}, false
	}
	return p.passages[i], true
}

// crossing begins a sketch with the part's log, or with a new one. Where the snake cannot crawl, that is a gap.
func (p *plot) crossing(part image.Rectangle, length int, d *dice) (*sketch, Passage) {
	s := &sketch{}
	if log, ok := p.passageIn(part); ok {
		s.leans = true
		return s, log
	}
	along := oneOf(d, steps[1:3])
	long, wide := part.Dx()*along.X+part.Dy()*along.Y, part.Dx()*along.Y+part.Dy()*along.X
	length = max(1, min(length, long-4))
	inset := min(2, (wide-1)/2)
	from := part.Min.Add(along.Mul(d.between(min(1, long-4), long-length-3))).Add(image.Pt(along.Y, along.X).Mul(d.between(inset, wide-1-inset)))
	log := Passage{from, from.Add(along.Mul(length + 1))}
	if p.mayCrawl {
		s.bridge(log)
	}
	return s, log
}

// barrier is a feature with a log of some length, and two arms in some style.
func barrier(sign rune, shortest, longest int, grow func(a arm, log Passage, d *dice)) feature {
	return func(p *plot, part image.Rectangle, d *dice) bool {
		s, log := p.crossing(part, d.between(shortest, longest), d)
		out := sideways(log.along()).Mul(oneOf(d, []int{-1, 1}))
		root := log.cell((log.length() - d.IntN(2)) / 2)
		grow(arm{s, p, sign, root, out, !d.oneIn(3)}, log, d)
		grow(arm{s, p, sign, root, out.Mul(-1), false}, log, d)
		return p.lay(s)
	}
}

// hedge runs straight, and may turn a corner at its end.
func hedge(a arm, log Passage, d *dice) {
	length := min(a.length(d), 4)
	for i := range length {
		a.put(a.root.Add(a.out.Mul(i + 1)))
	}
	if end, turn := a.root.Add(a.out.Mul(length)), log.along().Mul(oneOf(d, []int{-1, 1})); length > 1 && d.oneIn(2) {
		for i := range d.between(1, 2) {
			a.put(end.Add(turn.Mul(i + 1)))
		}
	}
}

// thicket is thick at the log and thins out, unless it meets the edge and spreads along it.
func thicket(a arm, log Passage, d *dice) {
	along, length := log.along().Mul(oneOf(d, []int{-1, 1})), a.length(d)
	if a.plot.at(a.root.Add(along)) != hollow && a.at(a.root.Add(along)) != hollow {
		along = along.Mul(-1)
	}
	low, high := 0, min(1, log.length()-1)
	for i := 1; i <= length; i++ {
		switch {
		case i == 1:
		case i == a.reach():
			low, high = low-d.IntN(2), high+d.IntN(2)
		case low < high && (i == length || d.oneIn(2)):
			low = d.between(low, high)
			high = low
		case low == high && d.oneIn(2):
			high++
		}
		for n := low; n <= high; n++ {
			a.put(a.root.Add(a.out.Mul(i)).Add(along.Mul(n)))
		}
	}
}

// flow winds on for some rows, and returns the cell that it has come to.
func (a arm) flow(rows int, d *dice) image.Point {
	cell, drift, straight := a.root, sideways(a.out).Mul(oneOf(d, []int{-1, 1})), 0
	for row := range rows {
		if !a.put(cell.Add(a.out)) {
			break
		}
		cell, straight = cell.Add(a.out), straight+1
		if last := row == rows-1 || a.plot.bounding(cell.Add(a.out)); last || straight < d.between(1, 2) || row == 0 && d.oneIn(2) {
			continue
		}
		if a.plot.bounding(cell.Add(drift.Mul(2))) || a.plot.bounding(cell.Add(drift.Mul(3))) || straight > 1 && d.oneIn(3) {
			drift = drift.Mul(-1)
		}
		if a.put(cell.Add(drift)) {
			cell, straight = cell.Add(drift), -d.IntN(2)
		}
	}
	return cell
}

// pool ends a stream in a square of water.
func (a arm) pool(cell image.Point, d *dice) {
	aside := sideways(a.out).Mul(oneOf(d, []int{-1, 1}))
	if a.at(cell.Sub(a.out).Sub(aside)) == water {
		aside = aside.Mul(-1)
	}
	for _, other := range []image.Point{cell.Add(aside), cell.Add(a.out), cell.Add(a.out).Add(aside)} {
		a.put(other)
	}
}

// stream comes in at one edge and runs under a log. It ends in a pool, or leaves at the other edge under a second log.
func stream(p *plot, part image.Rectangle, d *dice) bool {
	s, log := p.crossing(part, d.between(2, 3), d)
	out := sideways(log.along())
	up := arm{s, p, water, log.cell((log.length() - d.IntN(2)) / 2), out, true}
	down := up
	if down.out = out.Mul(-1); up.reach() > down.reach() {
		up, down = down, up
	}
	up.flow(up.reach(), d)
	if rows := down.reach(); rows >= 4 && len(s.passages) > 0 && d.oneIn(2) {
		return down.underAnotherLog(log, d) && p.lay(s)
	} else if rows >= 4 {
		down.pool(down.flow(max(rows-3, 1), d), d)
	} else {
		down.flow(max(rows-2, 1), d)
	}
	return p.lay(s)
}

// underAnotherLog runs on to the edge.
func (a arm) underAnotherLog(first Passage, d *dice) bool {
	rows := a.reach()
	before := d.between(max(2, rows/2), rows-2)
	a.root = a.flow(before, d).Add(a.out)
	from := a.root.Sub(first.along().Mul(d.between(1, 2)))
	a.bridge(Passage{from, from.Add(first.along().Mul(d.between(3, 4)))})
	a.flow(rows, d)
	return a.at(a.root) == hollow
}

// inflow lets a neighbour's stream run on into a pool.
func inflow(cell image.Point) feature {
	return func(p *plot, _ image.Rectangle, d *dice) bool {
		i := slices.IndexFunc(steps, func(step image.Point) bool { return !cell.Sub(step).In(p.bounds) })
		a := arm{&sketch{}, p, water, cell.Sub(steps[i]), steps[i], false}
		a.pool(a.flow(d.between(1, min(3, a.reach()-4)), d), d)
		return p.lay(a.sketch)
	}
}
