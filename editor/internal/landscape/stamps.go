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

// stamped is a feature that puts one of some stamps where there is most room for it.
func stamped(sign rune, stamps ...stamp) feature {
	return func(p *plot, part image.Rectangle, d *dice) bool {
		type placing struct {
			sketch
			worth int
		}
		var placings []placing
		drawing := oneOf(d, stamps).settle(sign, p, part, d)
		for corner := range cellsOf(part.Inset(-1)) {
			for _, east := range steps {
				for _, south := range []image.Point{sideways(east), sideways(east).Mul(-1)} {
					if s, ok := p.place(drawing, part, corner, east, south); ok {
						placings = append(placings, placing{s, p.worth(&s, part) + d.IntN(10)})
					}
				}
			}
		}
		slices.SortStableFunc(placings, func(a, b placing) int { return b.worth - a.worth })
		return slices.ContainsFunc(placings[:min(len(placings), 8)], func(best placing) bool { return p.lay(&best.sketch) })
	}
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

func (p *plot) place(rows []string, part image.Rectangle, corner, east, south image.Point) (s sketch, ok bool) {
	at := func(x, y int) image.Point { return corner.Add(east.Mul(x)).Add(south.Mul(y)) }
	for y, row := range rows {
		for x, sign := range row {
			cell := at(x, y)
			switch {
			case sign == '.':
			case sign == '^':
				if !p.bounding(cell) {
					return s, false
				}
			case !cell.In(part) || !p.open(cell):
				return s, false
			case sign == ',':
				s.clear = append(s.clear, cell)
			case sign == '*':
				s.clear, s.nooks = append(s.clear, cell), append(s.nooks, cell)
			case !p.free(cell):
				return s, false
			default:
				s.paint(cell, sign)
			}
		}
		if first := strings.IndexRune(row, hollow); first >= 0 {
			s.bridge(Passage{at(first-1, y), at(strings.LastIndex(row, "=")+1, y)})
		}
	}
	return s, p.fits(&s)
}

// worth is greater for a sketch that stands well clear of other things, and leaves no lane along a wall.
func (p *plot) worth(s *sketch, part image.Rectangle) int {
	room, lanes := 0, 0
	for _, stroke := range s.strokes {
		room += p.room(stroke.cell)
		for _, step := range steps {
			if next := stroke.cell.Add(step); next.In(part) && s.at(next) == ground && !p.open(next.Add(step)) {
				lanes++
			}
		}
	}
	return (10*room - 6*lanes) / len(s.strokes)
}

// beside is a feature that puts one thing next to another, as a willow on a bank.
func beside(sign, other rune) feature {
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
			return p.lay(&sketch{strokes: []stroke{{cell, sign}}, leans: true})
		})
	}
}
