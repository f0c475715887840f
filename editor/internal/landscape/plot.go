package landscape

import (
	"image"
	"iter"
	"slices"
	"strings"

	"coil/rules/salamamba"
)

const (
	void      = rune(salamamba.Void)
	ground    = rune(salamamba.Ground)
	tree      = rune(salamamba.Tree)
	water     = rune(salamamba.Water)
	stone     = rune(salamamba.Stone)
	furniture = rune(salamamba.Furniture)
	wall      = rune(salamamba.Wall)
	hollow    = rune(salamamba.Hollow)
	door      = rune(salamamba.Door)
)

// steps are in the order of the directions.
var steps = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

var around = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

func sideways(step image.Point) image.Point { return image.Pt(-step.Y, step.X) }

func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

func cellsOf(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Passage is a log, ladder or tunnel, by its two mouths.
type Passage struct{ From, To image.Point }

func (p Passage) along() image.Point { return p.To.Sub(p.From).Div(distance(p.From, p.To)) }

// length is that of its body.
func (p Passage) length() int { return distance(p.From, p.To) - 1 }

// cell counts from the body's first cell, so -1 is a mouth.
func (p Passage) cell(i int) image.Point { return p.From.Add(p.along().Mul(i + 1)) }

// A use is what a cell has been set aside for.
type use uint8

const (
	// kept cells stay as they are.
	kept use = 1 << iota
	// margin is ground beside a thing, where another would run into it.
	margin
	// noToken is ground where a token would be in the way.
	noToken
	// nook is ground that was drawn for a token to lie in.
	nook
	// taken cells have something on them that no token may share.
	taken
)

// A plot is one section while it is drawn.
type plot struct {
	bounds   image.Rectangle
	signs    []rune
	uses     []use
	passages []Passage
	// ownGround has the signs of the scenario's own terrains that the snake may lie on.
	ownGround string
	inflows   []inflow
	// entries are where the snake comes in, and far is a cell set aside a long way from the first.
	entries []image.Point
	far     image.Point
	// alone is true for a section whose rooms must be its own.
	alone, mayLock, mayCrawl bool
	// ways is how the ground hung together before the drawing began.
	ways ways
}

func newPlot(size image.Point) *plot {
	return &plot{bounds: image.Rectangle{Max: size}, signs: slices.Repeat([]rune{ground}, size.X*size.Y), uses: make([]use, size.X*size.Y), mayCrawl: true}
}

func (p *plot) clone() *plot {
	other := *p
	other.signs, other.uses, other.passages = slices.Clone(p.signs), slices.Clone(p.uses), slices.Clone(p.passages)
	return &other
}

func (p *plot) index(cell image.Point) int { return cell.Y*p.bounds.Max.X + cell.X }

func (p *plot) at(cell image.Point) rune {
	if !cell.In(p.bounds) {
		return void
	}
	return p.signs[p.index(cell)]
}

func (p *plot) set(cell image.Point, sign rune) { p.signs[p.index(cell)] = sign }

func (p *plot) is(cell image.Point, u use) bool {
	return cell.In(p.bounds) && p.uses[p.index(cell)]&u != 0
}

func (p *plot) mark(u use, cells ...image.Point) {
	for _, cell := range cells {
		if cell.In(p.bounds) {
			p.uses[p.index(cell)] |= u
		}
	}
}

func (p *plot) open(cell image.Point) bool {
	sign := p.at(cell)
	return sign == ground || p.ownGround != "" && strings.ContainsRune(p.ownGround, sign)
}

// bounding reports whether a cell is part of what shuts a section or a room in.
func (p *plot) bounding(cell image.Point) bool { return p.at(cell) == void || p.at(cell) == wall }

func (p *plot) free(cell image.Point) bool { return p.at(cell) == ground && !p.is(cell, kept|margin) }

func (p *plot) String() string {
	var out strings.Builder
	for row := range slices.Chunk(p.signs, p.bounds.Dx()) {
		out.WriteString(string(row) + "\n")
	}
	return out.String()
}

// A sketch is a thing that may or may not fit.
type sketch struct {
	strokes []stroke
	// clear must be ground, and stays so. nooks are some of those cells.
	clear, nooks []image.Point
	passages     []Passage
	// leans lets it stand in the margin of what is there.
	leans bool
}

type stroke struct {
	cell image.Point
	sign rune
}

func (s *sketch) paint(cell image.Point, sign rune) {
	if s.at(cell) == ground {
		s.strokes = append(s.strokes, stroke{cell, sign})
	}
}

func (s *sketch) at(cell image.Point) rune {
	for _, stroke := range s.strokes {
		if stroke.cell == cell {
			return stroke.sign
		}
	}
	return ground
}

// bridge lays a passage over whatever the sketch has there.
func (s *sketch) bridge(passage Passage) {
	// A file names the western or northern mouth first.
	if passage.From.X+passage.From.Y > passage.To.X+passage.To.Y {
		passage = Passage{passage.To, passage.From}
	}
	for i := range passage.length() {
		s.strokes = slices.DeleteFunc(s.strokes, func(old stroke) bool { return old.cell == passage.cell(i) })
		s.paint(passage.cell(i), hollow)
	}
	s.passages, s.clear = append(s.passages, passage), append(s.clear, passage.From, passage.To)
}

func (p *plot) fits(s *sketch) bool {
	for _, stroke := range s.strokes {
		if p.at(stroke.cell) != ground || p.is(stroke.cell, kept) || !s.leans && p.is(stroke.cell, margin) {
			return false
		}
	}
	for _, passage := range s.passages {
		if p.is(passage.From, taken) || p.is(passage.To, taken) {
			return false
		}
	}
	return len(s.strokes) > 0 && !slices.ContainsFunc(s.clear, func(cell image.Point) bool { return !p.open(cell) || s.at(cell) != ground })
}

// lay draws a sketch if it fits and cuts off no way.
func (p *plot) lay(s *sketch) bool {
	if !p.fits(s) {
		return false
	}
	before := len(p.passages)
	p.passages = append(p.passages, s.passages...)
	// A door counts as the second way into its room, but no later thing may rely on it.
	var doors []image.Point
	for _, stroke := range s.strokes {
		if stroke.sign == door {
			doors = append(doors, stroke.cell)
		} else {
			p.set(stroke.cell, stroke.sign)
		}
	}
	if !p.survey().asGoodAs(p.ways) {
		p.passages = p.passages[:before]
		for _, stroke := range s.strokes {
			p.set(stroke.cell, ground)
		}
		return false
	}
	for _, cell := range doors {
		p.set(cell, door)
		p.keepApproach(cell)
		p.ways = p.survey()
	}
	for _, stroke := range s.strokes {
		if stroke.sign != wall && stroke.sign != door || len(s.passages) > 0 {
			p.keepMargin(stroke.cell)
		}
	}
	p.mark(kept, s.clear...)
	p.mark(nook, s.nooks...)
	for _, passage := range s.passages {
		p.keepMouths(passage)
	}
	return true
}

func (p *plot) keepMargin(cell image.Point) {
	for _, step := range around {
		p.mark(margin, cell.Add(step))
	}
}

// keepMouths leaves the snake room to come out.
func (p *plot) keepMouths(passage Passage) {
	p.mark(kept|noToken, passage.From, passage.To)
	p.mark(margin, passage.cell(-2), passage.cell(passage.length()+1))
}

// keepWay keeps the ground before and behind a doorway, a start or an exit.
func (p *plot) keepWay(cell, step image.Point) {
	p.mark(kept|noToken, cell.Sub(step), cell, cell.Add(step))
}

func (p *plot) keepApproach(cell image.Point) {
	for _, step := range steps {
		if p.open(cell.Add(step)) {
			p.mark(kept|noToken, cell.Add(step))
		}
	}
}
