package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/rules/salamamba"
)

// areas draws a dashed line just inside each area. Overlapping ones keep different distances from the edge.
func (b *board) areas() {
	for i, area := range b.game.Areas {
		var path strings.Builder
		inside, reach := cellSet(area.Cells), cell/2-6-float64(i%3)*5
		for _, at := range area.Cells {
			for side := salamamba.North; side <= salamamba.West; side++ {
				if inside[b.game.Next(at, side)] {
					continue
				}
				end := func(along salamamba.Direction) Point {
					if inside[b.game.Next(at, along)] {
						return toward(toward(b.centre(at), side, reach), along, cell/2-6)
					}
					return toward(toward(b.centre(at), side, reach), along, reach)
				}
				fmt.Fprintf(&path, "M%vL%v", end((side+1)%4), end((side+3)%4))
			}
		}
		if path.Len() > 0 {
			b.areaBorder(i, path.String())
		}
	}
}

func cellSet(cells []salamamba.Cell) map[salamamba.Cell]bool {
	set := make(map[salamamba.Cell]bool, len(cells))
	for _, at := range cells {
		set[at] = true
	}
	return set
}

// areaBadges names each area at the top left corners of its parts, over whatever lies there.
func (b *board) areaBadges() {
	const mostBadges = 12
	badges := map[salamamba.Cell]int{}
	for i, e := range areaEmblems(b.game) {
		inside, drawn := cellSet(b.game.Areas[i].Cells), 0
		for _, at := range b.game.Areas[i].Cells {
			if drawn < mostBadges && !inside[b.game.Next(at, salamamba.North)] && !inside[b.game.Next(at, salamamba.West)] {
				b.areaBadge(i, e, b.centre(at).plus(-32+36*float64(badges[at]%3), -32), 48)
				badges[at]++
				drawn++
			}
		}
	}
}

// figures draws each where it stands, and smaller where it shares its cell. A blank board marks where they start.
func (b *board) figures() {
	sharing := map[salamamba.Cell]int{}
	for i := range b.game.Figures {
		sharing[b.state.Figure(i)]++
	}
	drawn := map[salamamba.Cell]int{}
	for i, e := range figureEmblems(b.game) {
		figure, at := b.game.Figures[i], b.state.Figure(i)
		if b.Blank {
			at = figure.At
		}
		if at == salamamba.Nowhere {
			continue
		}
		middle, size := b.centre(at), 98.0
		covers := b.state.Covers(at) || slices.ContainsFunc(b.game.Spaces, func(s salamamba.Space) bool {
			return s.Cell == at && (b.Blank || b.state.TokenAt(at).Lie != salamamba.Gone)
		})
		if b.Blank || covers || sharing[at] > 1 {
			middle, size = middle.plus(22-44*float64(drawn[at]%2), 20-40*float64(drawn[at]/2%2)), 58
		}
		if drawn[at]++; b.Blank {
			b.figure(figure, e, middle, size)
		} else {
			b.moving("figure"+strconv.Itoa(i+1), middle, func() { b.figure(figure, e, Point{}, size) })
		}
	}
}
