package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// A coil is one cell of the snake's body, with the sides where she comes in and goes out.
type coil struct {
	at       Point
	back, on salamamba.Direction
}

func (b *board) snake() {
	segments := b.state.Snake()
	if len(segments) == 0 {
		return
	}
	// What lies farther off the board than the margin is not drawn, so each end moves in to where she can be seen.
	seen := func(s salamamba.Segment) bool { return s.Cell != salamamba.Nowhere }
	first, last := slices.IndexFunc(segments, seen), len(segments)-1
	if first < 0 {
		return
	}
	for last > first && (!seen(segments[last]) || !b.onBoard(segments[last-1].Cell) && last-1 > first) {
		last--
	}
	next := 1
	for _, piece := range b.state.Laid() {
		var coils []coil
		for i := next; i < next+int(piece.Cells); i++ {
			if s := segments[i]; i > first && i < last && seen(s) {
				coils = append(coils, coil{b.centre(s.Cell), s.Backward, s.Forward})
			}
		}
		next += int(piece.Cells)
		b.piece(coils, piece.Dust)
	}
	tail, head := segments[first], segments[last]
	b.moving("tail", b.centre(tail.Cell), func() { b.turned("snake-tail", Point{}, cell, degrees(tail.Forward)) })
	b.moving("head", b.centre(head.Cell), func() { b.turned("snake-head", Point{}, cell, degrees(head.Backward.Opposite())) })
}

// piece draws one snake piece, with a thin joint at each end.
func (c *canvas) piece(coils []coil, dust bool) {
	if len(coils) == 0 {
		return
	}
	var path strings.Builder
	var end Point
	for i, k := range coils {
		if start := toward(k.at, k.back, cell/2); i == 0 || start != end {
			fmt.Fprintf(&path, "M%v", start)
		}
		end = toward(k.at, k.on, cell/2)
		fmt.Fprintf(&path, "C%v %v %v", toward(k.at, k.back, 22), toward(k.at, k.on, 22), end)
	}
	colour := "#f08a24"
	if dust {
		colour = "#c3a6ec"
	}
	c.add(`<g stroke-linecap="butt">`)
	c.stroke(path.String(), ink, 58)
	c.stroke(path.String(), colour, 50)
	c.stroke(joint(coils[0].at, coils[0].back)+joint(coils[len(coils)-1].at, coils[len(coils)-1].on), "#8f4a10", 4)
	c.add(`</g>`)
	for _, k := range coils {
		middle := toward(toward(k.at, k.back, 14.5), k.on, 14.5)
		switch {
		case dust:
			c.use("snake-dust", middle, cell)
		case k.back == k.on.Opposite():
			c.turned("snake-scale", middle, cell, degrees(k.on))
		case (k.on+1)%4 == k.back:
			c.turned("snake-bend", middle, cell, degrees(k.on)-45)
		default:
			c.turned("snake-bend", middle, cell, degrees(k.on)+45)
		}
	}
}

func joint(at Point, side salamamba.Direction) string {
	middle, across := toward(at, side, cell/2-1), (side+1)%4
	return fmt.Sprintf("M%vL%v", toward(middle, across, 26), toward(middle, across, -26))
}

// Piece draws a snake piece from its shape, such as "SSL", entering from the west.
// Its geometry names its cells in order from "1".
func Piece(shape string, dust bool) *Picture {
	var coils []coil
	var at, low, high Point
	facing := salamamba.East
	for _, letter := range strings.ToUpper(shape) {
		back := facing.Opposite()
		switch letter {
		case 'L':
			facing = (facing + 3) % 4
		case 'R':
			facing = (facing + 1) % 4
		}
		coils = append(coils, coil{at, back, facing})
		low, high = Point{min(low.X, at.X), min(low.Y, at.Y)}, Point{max(high.X, at.X), max(high.Y, at.Y)}
		at = toward(at, facing, cell)
	}
	centres := map[string]Point{}
	for i := range coils {
		coils[i].at = coils[i].at.plus(cell/2-low.X, cell/2-low.Y)
		centres[strconv.Itoa(i+1)] = coils[i].at
	}
	var c canvas
	c.piece(coils, dust)
	return c.picture(high.X-low.X+cell, high.Y-low.Y+cell, centres, message.New("snake piece {shape}", shape))
}
