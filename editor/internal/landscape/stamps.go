package landscape

import (
	"image"
	"slices"
	"strings"
)

// A stamp is a small drawing, with a slash between its rows. It is turned and flipped to fit. Beside the signs of a map:
//
//	X  the sign that it is stamped in   x  the same, every other time
//	,  ground that stays clear          *  the same, and a good place for a token
//	^  the edge, or a wall              .  anything
//	=  a passage from west to east, or a gap where there can be none
//	D  a door, or a doorway where there can be none
type stamp string

// size leaves out what lies beyond the edge, and has the longer side first.
func (s stamp) size() (long, short int) {
	var box image.Rectangle
	for y, row := range strings.Split(string(s), "/") {
		for x, sign := range row {
			if sign != '.' && sign != '^' {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return max(box.Dx(), box.Dy()), min(box.Dx(), box.Dy())
}

// stamped is a feature that puts one of some stamps where there is most room for it.
func stamped(sign rune, stamps ...stamp) feature {
	return func(p *plot, part image.Rectangle, d *dice) bool {
		return p.stamp(oneOf(d, stamps).settle(sign, p, part, d), part, p.rooms(part), d)
	}
}

// centrepiece is a feature that puts one of the largest stamps that fit near the middle.
func centrepiece(sign rune, stamps ...stamp) feature {
	return func(p *plot, part image.Rectangle, d *dice) bool {
		var best stamp
		most := 0
		for _, s := range stamps {
			// Chance lets a smaller one have its turn, as the largest may never fit round what is there.
			long, short := s.size()
			if size := long * short * d.between(2, 8); size > most && long <= max(part.Dx(), part.Dy()) && short < min(part.Dx(), part.Dy()) {
				best, most = s, size
			}
		}
		nearMiddle := func(cell image.Point) int {
			return -distance(cell.Mul(2), part.Min.Add(part.Max).Sub(image.Pt(1, 1))) / 2
		}
		return best != "" && p.stamp(best.settle(sign, p, part, d), part, nearMiddle, d)
	}
}

// stamp tries the placings whose cells are liked best.
func (p *plot) stamp(rows []string, part image.Rectangle, liking func(image.Point) int, d *dice) bool {
	type placing struct {
		sketch
		worth int
	}
	var placings []placing
	for corner := range cellsOf(part.Inset(-1)) {
		for _, east := range steps {
			for _, south := range [...]image.Point{sideways(east), sideways(east).Mul(-1)} {
				if f := (frame{corner, east, south}); p.admits(rows, part, f) {
					s := f.sketch(rows)
					placings = append(placings, placing{s, p.worth(&s, part, liking) + d.IntN(10)})
				}
			}
		}
	}
	slices.SortStableFunc(placings, func(a, b placing) int { return b.worth - a.worth })
	return slices.ContainsFunc(placings[:min(len(placings), 6)], func(best placing) bool { return p.lay(&best.sketch) })
}

// settle makes a stamp's choices, and returns its rows.
func (s stamp) settle(sign rune, p *plot, part image.Rectangle, d *dice) []string {
	_, bridged := p.passageIn(part)
	return strings.Split(strings.Map(func(r rune) rune {
		switch {
		case r == 'X', r == 'x' && d.oneIn(2):
			return sign
		case r == 'x':
			return '.'
		case r == hollow && (bridged || !p.mayCrawl), r == door && !p.mayLock:
			return ','
		}
		return r
	}, string(s)), "/")
}

// A frame is where a stamp's first cell lies, and which ways its rows and columns run.
type frame struct{ corner, east, south image.Point }

func (f frame) at(x, y int) image.Point { return f.corner.Add(f.east.Mul(x)).Add(f.south.Mul(y)) }

func (p *plot) admits(rows []string, part image.Rectangle, f frame) bool {
	for y, row := range rows {
		for x, sign := range row {
			switch cell := f.at(x, y); {
			case sign == '.':
			case sign == '^':
				if !p.bounding(cell) {
					return false
				}
			case !cell.In(part), !p.open(cell), sign != ',' && sign != '*' && !p.free(cell):
				return false
			}
		}
	}
	return true
}

func (f frame) sketch(rows []string) (s sketch) {
	for y, row := range rows {
		for x, sign := range row {
			switch cell := f.at(x, y); sign {
			case '.', '^':
			case '*':
				s.clear, s.nooks = append(s.clear, cell), append(s.nooks, cell)
			case ',':
				s.clear = append(s.clear, cell)
			default:
				s.strokes = append(s.strokes, stroke{cell, sign})
			}
		}
		if first := strings.IndexRune(row, hollow); first >= 0 {
			s.bridge(Passage{f.at(first-1, y), f.at(strings.LastIndex(row, "=")+1, y)})
		}
	}
	return s
}

// worth is less for a sketch that leaves lanes beside it, and least for one with a mouth that leads nowhere.
func (p *plot) worth(s *sketch, part image.Rectangle, liking func(image.Point) int) int {
	liked, lanes := 0, 0
	for _, stroke := range s.strokes {
		liked += liking(stroke.cell)
		for _, step := range steps {
			if next := stroke.cell.Add(step); next.In(part) && !p.open(next.Add(step)) && s.at(next) == ground {
				lanes++
			}
		}
	}
	if slices.ContainsFunc(s.clear, func(cell image.Point) bool { return !p.open(cell) }) {
		return -1000
	}
	return (10*liked - 6*lanes) / max(len(s.strokes), 1)
}

// treeBeside is a feature that puts a tree next to something, as a willow on a bank.
func treeBeside(other rune) feature {
	return func(p *plot, part image.Rectangle, d *dice) bool {
		var banks []image.Point
		for cell := range cellsOf(part) {
			near := func(step image.Point) bool { return p.at(cell.Add(step)) == other }
			stranger := func(step image.Point) bool {
				return !near(step) && !p.open(cell.Add(step)) && !p.bounding(cell.Add(step))
			}
			// In the crook of a bank it takes up the least room.
			crook := func(step image.Point) bool {
				return near(step) && !p.open(cell.Add(sideways(step))) || near(sideways(step)) && !p.open(cell.Add(step))
			}
			if p.at(cell) == ground && slices.ContainsFunc(steps, crook) && !slices.ContainsFunc(around, stranger) {
				banks = append(banks, cell)
			}
		}
		return slices.ContainsFunc(shuffled(d, banks), func(cell image.Point) bool {
			return p.lay(&sketch{strokes: []stroke{{cell, tree}}, leans: true})
		})
	}
}
