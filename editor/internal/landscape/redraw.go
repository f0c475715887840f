package landscape

import (
	"image"
	"slices"
	"strings"

	"coil/rules"
)

// Site is a section as a designer has it, with all that the rest of the scenario depends on.
type Site struct {
	// Rows are the signs of its map.
	Rows  [][]rune
	Theme string
	// OwnGround has the signs of the scenario's own terrains that the snake may lie on.
	OwnGround string
	Spaces    []image.Point
	Passages  []Passage
	// Named cells keep their terrain, and keep their token space or their lack of one.
	Named []image.Point
	// Ends are the named cells where the snake comes in or goes out.
	Ends []image.Point
	// NamedSigns are the terrains that rules speak of.
	NamedSigns string
	// Tokens is how many its bag holds.
	Tokens int
	// Beyond is what other sections have on a cell, in this one's frame.
	Beyond func(image.Point) rune
	// MayCrawl is true if the supply has a piece for passages.
	MayCrawl bool
}

// Redraw gives a section new terrain in its theme, and new token spaces. Its shape stays, and so do its passages, doors,
// outer walls, the scenario's own terrain, named cells and the ways to its neighbours. Seeds that follow each other
// take the theme's scenes in turn.
func Redraw(site Site, seed uint64) Section {
	chance := dice{rules.NewRand(seed, 0)}
	scenes := scenesOf(site.Theme)
	s := scenes[seed%uint64(len(scenes))]
	p := site.plot()
	p.keepWalls(site.Named)
	for cell := range cellsOf(p.bounds) {
		switch sign := p.at(cell); {
		case p.is(cell, kept) || p.inPassage(cell) || sign == void:
		case !strings.ContainsRune(drawnSigns, sign) || sign != ground && strings.ContainsRune(site.NamedSigns, sign):
			p.mark(kept, cell)
		default:
			p.set(cell, ground)
		}
	}
	p.alone = !slices.Contains(p.signs, wall)
	for cell := range cellsOf(p.bounds) {
		if sign := p.at(cell); !p.open(cell) && !p.bounding(cell) && sign != door {
			p.keepMargin(cell)
		}
		for _, step := range steps {
			if p.at(cell) == ground && p.at(cell.Add(step)) == void && flowsOut(site.Beyond, cell.Add(step), step.Mul(-1)) {
				p.inflows = append(p.inflows, inflow{cell, step.Mul(-1)})
			}
		}
	}
	p.keepSeams(site, &chance)
	p = p.drawn(s, &chance)
	return p.section(s, p.respace(site, &chance))
}

// drawnSigns are those that a new drawing takes the place of.
const drawnSigns = string(ground) + string(tree) + string(water) + string(stone) + string(furniture) + string(wall) + string(hollow)

// Respace finds new token spaces for a section, and leaves its terrain alone.
func Respace(site Site, seed uint64) []string {
	chance := dice{rules.NewRand(seed, 0)}
	p := site.plot()
	p.keepSeams(site, &chance)
	return names(p.respace(site, &chance))
}

func (site Site) plot() *plot {
	p := newPlot(image.Pt(len(site.Rows[0]), len(site.Rows)))
	p.signs, p.ownGround, p.mayCrawl = slices.Concat(site.Rows...), site.OwnGround, site.MayCrawl
	for _, passage := range site.Passages {
		straight := passage.From.X == passage.To.X || passage.From.Y == passage.To.Y
		if straight && passage.length() > 0 && passage.From.In(p.bounds) && passage.To.In(p.bounds) {
			p.passages = append(p.passages, passage)
			p.keepMouths(passage)
		}
	}
	p.mark(kept|taken, site.Named...)
	for _, cell := range site.Named {
		if slices.Contains(site.Ends, cell) || !p.open(cell) {
			p.keepApproach(cell)
		}
	}
	for cell := range cellsOf(p.bounds) {
		for _, step := range steps[:2] {
			if p.at(cell) == door || p.open(cell) && p.at(cell.Add(step)) == wall && p.at(cell.Sub(step)) == wall {
				p.mark(kept|noToken, cell)
				p.keepApproach(cell)
			}
		}
	}
	for _, cell := range site.Ends {
		if p.open(cell) {
			p.entries = append(p.entries, cell)
		}
	}
	return p
}

func (p *plot) inPassage(cell image.Point) bool {
	return slices.ContainsFunc(p.passages, func(passage Passage) bool {
		return distance(passage.From, cell)+distance(cell, passage.To) == distance(passage.From, passage.To)
	})
}

// keepWalls keeps those along an edge, those beside a named cell, and whatever a door is set in.
func (p *plot) keepWalls(named []image.Point) {
	seen := map[image.Point]bool{}
	var follow func(cell image.Point, sign rune)
	follow = func(cell image.Point, sign rune) {
		if p.at(cell) == sign && !seen[cell] {
			seen[cell] = true
			p.mark(kept, cell)
			for _, step := range around {
				follow(cell.Add(step), sign)
			}
		}
	}
	for _, step := range steps {
		for _, cell := range named {
			follow(cell.Add(step), wall)
		}
		for cell := range cellsOf(p.bounds) {
			if post := cell.Add(step); p.at(cell) == door && !p.open(post) && p.at(post) != void {
				follow(post, p.at(post))
			}
		}
		edge := p.edge(step)
		if walls := slices.DeleteFunc(slices.Clone(edge), func(cell image.Point) bool { return p.at(cell) != wall }); 2*len(walls) > len(edge) {
			p.mark(kept, walls...)
		}
	}
}

// keepSeams keeps each stretch of the edge that leads to a neighbour open, in two places if it is long.
func (p *plot) keepSeams(site Site, d *dice) {
	for _, step := range steps {
		leadsOut := func(cell image.Point) bool {
			beyond := site.Beyond(cell.Add(step))
			return p.open(cell) && p.at(cell.Add(step)) == void && strings.ContainsRune(string(ground)+string(door)+p.ownGround, beyond)
		}
		for first := range cellsOf(p.bounds) {
			if !leadsOut(first) || leadsOut(first.Sub(sideways(step))) {
				continue
			}
			var seam []image.Point
			for cell := first; leadsOut(cell); cell = cell.Add(sideways(step)) {
				seam = append(seam, cell)
			}
			gaps := []image.Point{oneOf(d, seam)}
			if len(seam) > 4 {
				gaps = twoGaps(seam, d)
			}
			p.mark(kept, gaps...)
			if len(seam) == 1 {
				p.mark(noToken, first)
			}
			p.entries = append(p.entries, gaps...)
		}
	}
}

// respace leaves a named space in its place in the order, since a small bag fills only the first.
func (p *plot) respace(site Site, d *dice) []image.Point {
	count := max(len(site.Spaces), site.Tokens)
	if count == 0 {
		count = p.usualSpaces()
	}
	stays := func(cell image.Point) bool { return slices.Contains(site.Named, cell) }
	staying := slices.DeleteFunc(slices.Clone(site.Spaces), func(cell image.Point) bool { return !stays(cell) })
	spaces := p.spread(slices.Clone(staying), count, d)[len(staying):]
	for i, cell := range site.Spaces {
		if stays(cell) {
			spaces = slices.Insert(spaces, min(i, len(spaces)), cell)
		}
	}
	return spaces
}
