package landscape

import (
	"image"
	"slices"
)

// A feature tries once to draw itself in a part of a plot.
type feature func(p *plot, part image.Rectangle, d *dice) bool

const (
	// largestPart is the longest side of the ground that one landmark fills.
	largestPart  = 11
	smallestRoom = 4
	// goodSaving is the steps that a short cut should save.
	goodSaving = 6
)

// drawn makes a few drawings of a scene on the plot as it is, and returns the first good one or else the best.
func (p *plot) drawn(s *scene, d *dice) *plot {
	p.ways = p.survey()
	var best *plot
	fewest := 0
	for range max(1, min(12, 2000/len(p.signs))) {
		try := p.clone()
		if flaws := try.compose(s, d); best == nil || flaws < fewest {
			best, fewest = try, flaws
		}
		if fewest == 0 {
			break
		}
	}
	return best
}

// compose draws a scene and counts its flaws.
func (p *plot) compose(s *scene, d *dice) (flaws int) {
	for _, in := range p.inflows {
		if !s.walled && !p.insist(in.runOn, p.bounds, d) {
			flaws += 4
		}
	}
	parts := p.divide(p.bounds, s.walled, d)
	if len(s.spines) > 0 && !p.firstOf(shuffled(d, s.spines), p.bounds, d) {
		flaws += 10
	}
	kin := s.kin()
	for i, part := range parts {
		// A large section would look stamped out if all its parts showed the same.
		s := kin[i%len(kin)]
		_, bridged := p.passageIn(part)
		switch {
		case len(s.spines) > 0 && len(parts) == 1, i > 0 && min(part.Dx(), part.Dy()) <= smallestRoom:
		case bridged && len(s.spines) == 0 && p.insist(s.crossed(), part, d):
		case !p.firstOf(shuffled(d, s.landmarks), part, d) && !p.insist(s.crossed(), part, d):
			flaws += 10
		}
		p.furnish(s, part, d)
	}
	return flaws + p.flaws(s)
}

// firstOf draws the first feature that fits.
func (p *plot) firstOf(features []feature, part image.Rectangle, d *dice) bool {
	return slices.ContainsFunc(features, func(f feature) bool { return p.insist(f, part, d) })
}

func (p *plot) insist(f feature, part image.Rectangle, d *dice) bool {
	for range 12 {
		if f(p, part, d) {
			return true
		}
	}
	return false
}

// furnish adds the scene's details in their order, and then any of them, until the part is full enough.
func (p *plot) furnish(s *scene, part image.Rectangle, d *dice) {
	for i := 0; i < 3*len(s.details) && p.cover(part) < s.cover; i++ {
		detail := oneOf(d, s.details)
		if i < len(s.details) {
			detail = s.details[i]
		}
		detail(p, part, d)
	}
}

// cover is the percentage of a part's floor that things stand on.
func (p *plot) cover(part image.Rectangle) int {
	things, floor := 0, 0
	for cell := range cellsOf(part) {
		if !p.bounding(cell) {
			if floor++; p.at(cell) != ground {
				things++
			}
		}
	}
	return 100 * things / max(floor, 1)
}

// flaws counts cramped lanes, bare stretches and short cuts that are none.
func (p *plot) flaws(s *scene) (flaws int) {
	narrow, bare := 0, 0
	for cell := range cellsOf(p.bounds) {
		if p.narrow(cell) {
			narrow++
		}
		if p.open(cell) && p.room(cell) > 3 {
			bare++
		}
	}
	for _, passage := range p.passages {
		if p.open(passage.From) && p.open(passage.To) {
			flaws += max(0, goodSaving-p.saving(passage))
		}
	}
	return flaws + max(0, narrow-len(p.signs)/9) + max(0, bare-len(p.signs)/32) + max(0, p.cover(p.bounds)-s.cover-7)
}

// divide cuts a large plot into parts. Indoors it builds a wall between them, and does so for smaller ones too.
func (p *plot) divide(part image.Rectangle, walled bool, d *dice) []image.Rectangle {
	long, along := max(part.Dx(), part.Dy()), image.Pt(1, 0)
	if part.Dy() > part.Dx() || part.Dy() == part.Dx() && d.oneIn(2) {
		along = image.Pt(0, 1)
	}
	if long <= largestPart && (!walled || !p.alone || part != p.bounds || long <= 2*smallestRoom || d.oneIn(2)) {
		return []image.Rectangle{part}
	}
	first, second := part, part
	for range 8 {
		cut := d.between(max(smallestRoom, long*2/5), min(long-smallestRoom-1, long*3/5))
		first.Max, second.Min = part.Max.Sub(along.Mul(long-cut)), part.Min.Add(along.Mul(cut))
		if !walled {
			break
		}
		if p.partition(image.Rectangle{second.Min, first.Max.Add(along)}, along, d) {
			second.Min = second.Min.Add(along)
			break
		}
	}
	return append(p.divide(first, walled, d), p.divide(second, walled, d)...)
}

// partition builds a wall with two ways through it.
func (p *plot) partition(line image.Rectangle, through image.Point, d *dice) bool {
	var cells []image.Point
	for cell := range cellsOf(line) {
		if !p.bounding(cell) {
			cells = append(cells, cell)
		}
	}
	if len(cells) < 5 {
		return false
	}
	gaps := twoGaps(cells, d)
	s := sketch{leans: true, clear: []image.Point{gaps[0]}}
	if p.mayLock {
		s.paint(gaps[1], door)
	}
	for _, cell := range cells {
		if cell != gaps[0] && cell != gaps[1] {
			s.paint(cell, wall)
		}
	}
	for _, gap := range gaps {
		s.clear = append(s.clear, gap.Sub(through), gap.Add(through))
	}
	if !p.lay(&s) {
		return false
	}
	for _, gap := range gaps {
		p.keepWay(gap, through)
	}
	return true
}
