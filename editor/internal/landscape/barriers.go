package landscape

import (
	"image"
	"slices"
)

// A barrier is grown outward from the log that crosses it. That makes the log a short cut, and lets a section that
// is drawn again keep the log that it has.

const longestLog = 3

// An arm is one half of a barrier.
type arm struct {
	*sketch
	plot *plot
	sign rune
	// root is a cell of the log, and out leads away from it.
	root, out image.Point
	// long arms run to the edge.
	long bool
	// drift is the side that a stream bends to first.
	drift image.Point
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

// barrier is a feature with a log of at least some length, and two arms in some style.
func barrier(sign rune, shortest int, grow func(a arm, log Passage, d *dice)) feature {
	return func(p *plot, part image.Rectangle, d *dice) bool {
		s, log := p.crossing(part, d.between(shortest, longestLog), d)
		out := sideways(log.along()).Mul(oneOf(d, []int{-1, 1}))
		root := log.cell((log.length() - d.IntN(2)) / 2)
		grow(arm{sketch: s, plot: p, sign: sign, root: root, out: out, long: !d.oneIn(3)}, log, d)
		grow(arm{sketch: s, plot: p, sign: sign, root: root, out: out.Mul(-1)}, log, d)
		return p.fillCrooks(s, sign) && p.lay(s)
	}
}

// fillCrooks puts something on each dead end that a sketch would make, and is false if there are more than a few.
func (p *plot) fillCrooks(s *sketch, sign rune) bool {
	const few = 2
	most := len(s.strokes) + few
	for i := 0; i < len(s.strokes) && len(s.strokes) <= most; i++ {
		for _, step := range steps {
			cell, ways := s.strokes[i].cell.Add(step), 0
			for _, way := range steps {
				if p.open(cell.Add(way)) && s.at(cell.Add(way)) == ground {
					ways++
				}
			}
			if ways < 2 && p.at(cell) == ground && !slices.Contains(s.clear, cell) {
				s.paint(cell, sign)
			}
		}
	}
	return len(s.strokes) <= most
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
	cell, drift := a.root, a.drift
	// It runs straight for a while before it bends back, or it would swell into a pond.
	const beforeTurningBack = 3
	straight := d.between(0, 1)
	for row := range rows {
		if !a.put(cell.Add(a.out)) {
			break
		}
		cell, straight = cell.Add(a.out), straight+1
		if row == rows-1 || a.plot.bounding(cell.Add(a.out)) || straight < d.between(1, 2) || d.oneIn(4) {
			continue
		}
		cramped := a.plot.bounding(cell.Add(drift.Mul(2))) || a.plot.bounding(cell.Add(drift.Mul(3)))
		if straight >= beforeTurningBack && (cramped || d.oneIn(3)) {
			drift, cramped = drift.Mul(-1), false
		}
		if !cramped && a.put(cell.Add(drift)) {
			cell, straight = cell.Add(drift), 0
		}
	}
	return cell
}

// pool ends a stream in a square of water.
func (a arm) pool(cell image.Point, d *dice) {
	aside := sideways(a.out).Mul(oneOf(d, []int{-1, 1}))
	if behind := cell.Sub(a.out).Add(aside); a.at(behind) == water || a.at(behind.Sub(a.out)) == water {
		aside = aside.Mul(-1)
	}
	for _, other := range []image.Point{cell.Add(aside), cell.Add(a.out), cell.Add(a.out).Add(aside)} {
		a.put(other)
	}
}

// stream is a feature that comes in at one edge, runs under a log, and has some ending.
func stream(end func(down arm, log Passage, d *dice) bool) feature {
	return func(p *plot, part image.Rectangle, d *dice) bool {
		s, log := p.crossing(part, d.between(2, longestLog), d)
		up := arm{sketch: s, plot: p, sign: water, root: log.cell((log.length() - d.IntN(2)) / 2), out: sideways(log.along())}
		up.drift = log.along().Mul(oneOf(d, []int{-1, 1}))
		// The halves bend opposite ways, so that the whole runs aslant.
		down := up
		if down.out, down.drift = up.out.Mul(-1), up.drift.Mul(-1); up.reach() > down.reach() {
			up, down = down, up
		}
		if up.flow(up.reach(), d); !end(down, log, d) {
			return false
		}
		// One that runs quite straight is a canal, and is seldom let pass.
		bends := slices.ContainsFunc(s.strokes, func(w stroke) bool { return w.sign == water && s.at(w.cell.Add(log.along())) == water })
		return (bends || d.oneIn(6)) && p.fillCrooks(s, tree) && p.lay(s)
	}
}

// intoPool leaves a way round the stream's end.
func (a arm) intoPool(_ Passage, d *dice) bool {
	if rows := a.reach(); rows >= 3 {
		a.pool(a.flow(max(rows-d.between(2, 3), 1), d), d)
	} else {
		a.flow(1, d)
	}
	return true
}

// underAnotherLog runs on to the far edge.
func (a arm) underAnotherLog(first Passage, d *dice) bool {
	rows := a.reach()
	if rows < 4 || len(a.passages) == 0 {
		return false
	}
	a.root = a.flow(d.between(max(2, rows/2), rows-2), d).Add(a.out)
	from := a.root.Sub(first.along().Mul(d.between(1, 2)))
	a.bridge(Passage{from, from.Add(first.along().Mul(d.between(3, 4)))})
	a.flow(rows, d)
	return a.at(a.root) == hollow
}

// An inflow is a cell on the edge where a neighbour's stream arrives.
type inflow struct{ cell, step image.Point }

// runOn leads the stream into a pool.
func (in inflow) runOn(p *plot, _ image.Rectangle, d *dice) bool {
	a := arm{sketch: &sketch{}, plot: p, sign: water, root: in.cell.Sub(in.step), out: in.step}
	a.drift = sideways(in.step).Mul(oneOf(d, []int{-1, 1}))
	a.pool(a.flow(d.between(1, min(3, a.reach()-4)), d), d)
	return p.lay(a.sketch)
}
