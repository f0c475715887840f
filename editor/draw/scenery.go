package draw

import (
	"fmt"
	"strings"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// detailed is the most cells that a board may have and still get checks, litter and, as a thumbnail, scenery.
const detailed = 2500

func (b *board) huge() bool { return b.game.Width*b.game.Height > detailed }

func (b *board) themeAt(at salamamba.Cell) *theme {
	return themeNamed(b.game.Sections[b.game.SectionAt(at)].Theme)
}

// variety is a number that looks random but is always the same for a cell.
func variety(x, y int) int { return (x*x*31 + y*y*17 + x*y*7 + x*11 + y*5) % 101 }

// runs calls back for each unbroken run of the numbers from low up to high that pass a test.
func runs(low, high int, test func(int) bool, run func(start, length int)) {
	for i := low; i < high; i++ {
		start := i
		for i < high && test(i) {
			i++
		}
		if i > start {
			run(start, i-start)
		}
	}
}

// area is a path around the cells of a section that pass a test.
func (b *board) area(s salamamba.Section, test func(x, y int) bool) string {
	var path strings.Builder
	for y := s.Y; y < s.Y+s.Height; y++ {
		runs(s.X, s.X+s.Width, func(x int) bool { return test(x, y) }, func(x, n int) {
			fmt.Fprintf(&path, "M%vh%[2]vv%vh-%[2]vz", corner(x, y), float64(n)*cell, cell)
		})
	}
	return path.String()
}

// lines is a path along those sides of a section's cells where a test of the two neighbours passes.
func (b *board) lines(s salamamba.Section, inside func(x, y int) bool, test func(a, b bool) bool) string {
	var path strings.Builder
	for y := s.Y; y <= s.Y+s.Height; y++ {
		runs(s.X, s.X+s.Width, func(x int) bool { return test(inside(x, y-1), inside(x, y)) }, func(x, n int) {
			fmt.Fprintf(&path, "M%vh%v", corner(x, y), float64(n)*cell)
		})
	}
	for x := s.X; x <= s.X+s.Width; x++ {
		runs(s.Y, s.Y+s.Height, func(y int) bool { return test(inside(x-1, y), inside(x, y)) }, func(y, n int) {
			fmt.Fprintf(&path, "M%vv%v", corner(x, y), float64(n)*cell)
		})
	}
	return path.String()
}

func (b *board) ground() {
	var edges strings.Builder
	for i, section := range b.game.Sections {
		t := themeNamed(section.Theme)
		inside := func(x, y int) bool {
			at := b.game.Cell(x, y)
			return b.onBoard(at) && b.game.SectionAt(at) == i
		}
		b.fill(b.area(section, inside), t.ground)
		if !b.small && !b.huge() {
			b.fill(b.area(section, func(x, y int) bool { return inside(x, y) && (x+y)%2 == 1 }), t.checks)
		}
		if !b.small {
			b.stroke(b.lines(section, inside, func(a, b bool) bool { return a && b }), t.grid, 2)
		}
		if b.small && b.huge() {
			b.fill(b.area(section, func(x, y int) bool {
				return inside(x, y) && !b.game.Terrain(b.game.Cell(x, y)).IsGround()
			}), faded)
		}
		edges.WriteString(b.lines(section, inside, func(a, b bool) bool { return a != b }))
	}
	b.stroke(edges.String(), "#6b4f30", 6)
}

// shown is a cell's terrain as it is now, or as it is printed if the board is blank or a tunnel has been dug there.
func (b *board) shown(at salamamba.Cell) salamamba.Terrain {
	if !b.onBoard(at) || b.Blank || b.state.Terrain(at) == salamamba.Hollow {
		return b.game.Terrain(at)
	}
	return b.state.Terrain(at)
}

func (b *board) scenery() {
	if b.small && b.huge() {
		return
	}
	b.ponds()
	own := terrainEmblems(b.game)
	b.eachCell(func(at salamamba.Cell, x, y int) {
		t, n, shown := b.themeAt(at), variety(x, y), b.shown(at)
		symbol := t.symbol(shown, n)
		switch {
		case b.game.OwnTerrain(shown) != nil:
			b.ownTerrain(shown, own[shown], b.centre(at))
		case b.game.Terrain(at) == salamamba.Door && (b.Blank || shown == salamamba.Ground):
			symbol = "scene-doorway"
		case shown == salamamba.Water:
			symbol = []string{"scene-ripple", "scene-ripple", "scene-lily"}[n%3]
		case shown == salamamba.Hollow && b.inPassage(at):
			symbol = ""
		case shown == salamamba.Ground && n%5 == 0 && !b.small && !b.huge():
			symbol = t.litter
		}
		if symbol != "" {
			b.use(symbol, b.centre(at), cell)
		}
	})
}

// wet reports whether a cell has water, perhaps under a passage that has water on both sides.
func (b *board) wet(x, y int) bool {
	water := func(dx, dy int) bool { return b.shown(b.game.Cell(x+dx, y+dy)) == salamamba.Water }
	if b.game.Terrain(b.game.Cell(x, y)) == salamamba.Hollow {
		return water(-1, 0) && water(1, 0) || water(0, -1) && water(0, 1)
	}
	return water(0, 0)
}

// ponds joins neighbouring cells of water with a thick line, which rounds their banks.
func (b *board) ponds() {
	wet := b.wet
	var path strings.Builder
	b.eachCell(func(at salamamba.Cell, x, y int) {
		if !wet(x, y) {
			return
		}
		fmt.Fprintf(&path, "M%vm-8-8h16v16h-16z", b.centre(at))
		east, south := wet(x+1, y), wet(x, y+1)
		if east {
			fmt.Fprintf(&path, "m0 0h%vv16h-%[1]vz", cell)
		}
		if south {
			fmt.Fprintf(&path, "m0 0v%vh16v-%[1]vz", cell)
		}
		if east && south && wet(x+1, y+1) {
			fmt.Fprintf(&path, "m0 0l%v %[1]v", cell)
		}
	})
	b.stroke(path.String(), "#2f6f94", 76)
	b.fill(b.outflows(92), "#2f6f94")
	b.stroke(path.String(), "#63aed2", 69)
	b.fill(b.outflows(85), "#63aed2")
}

// outflows is a path that leads each stream which runs straight at the board's edge on to it.
func (b *board) outflows(width float64) string {
	const inside = 3 // of the board's outline
	var path strings.Builder
	b.eachCell(func(at salamamba.Cell, x, y int) {
		for d := salamamba.North; d <= salamamba.West && b.wet(x, y); d++ {
			dx, dy := d.Delta()
			if !b.onBoard(b.game.Next(at, d)) && b.wet(x-dx, y-dy) && !b.wet(x+dy, y+dx) && !b.wet(x-dy, y-dx) {
				left, right := toward(b.centre(at), (d+3)%4, width/2), toward(b.centre(at), (d+1)%4, width/2)
				fmt.Fprintf(&path, "M%vL%vL%vL%vz", left, toward(left, d, cell/2-inside), toward(right, d, cell/2-inside), right)
			}
		}
	})
	return path.String()
}

// inPassage looks for the mouths at either end of a cell's row and column of hollow cells.
func (b *board) inPassage(at salamamba.Cell) bool {
	p := b.centre(at)
	for _, passage := range b.game.Passages {
		from, to := b.centre(passage.From), b.centre(passage.To)
		if min(from.X, to.X) <= p.X && p.X <= max(from.X, to.X) && min(from.Y, to.Y) <= p.Y && p.Y <= max(from.Y, to.Y) {
			return true
		}
	}
	return false
}

func (b *board) passages() {
	draw := func(passage salamamba.Passage, look string) {
		from, to := b.centre(passage.From), b.centre(passage.To)
		length := int(max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y)/cell) - 1
		b.passage(look, toward(from, passage.Direction, cell), passage.Direction, length)
		b.turned("sign-mouth", toward(from, passage.Direction, -6), cell, degrees(passage.Direction))
		b.turned("sign-mouth", toward(to, passage.Direction, 6), cell, degrees(passage.Direction.Opposite()))
	}
	for _, passage := range b.game.Passages {
		draw(passage, b.themeAt(passage.From).passage)
	}
	for _, passage := range b.state.Dug() {
		draw(passage, "tunnel")
	}
}

// passage draws a log, ladder or tunnel from the middle of its first cell.
func (c *canvas) passage(look string, first Point, d salamamba.Direction, length int) {
	for i := range length {
		c.turned("passage-"+look, toward(first, d, float64(i)*cell), cell, degrees(d))
	}
	c.turned("mouth-"+look, first, cell, degrees(d))
	c.turned("mouth-"+look, toward(first, d, float64(length-1)*cell), cell, degrees(d.Opposite()))
}

// Passage draws a "log", "ladder" or "tunnel" of some cells, lying from west to east.
func Passage(look string, length int) *Picture {
	var c canvas
	if _, known := drawn()["passage-"+look]; known {
		c.passage(look, Point{cell / 2, cell / 2}, salamamba.East, length)
	}
	return c.picture(float64(length)*cell, cell, nil, message.New("{look, select, log {a log} ladder {a ladder} other {a tunnel}} of length {length}", look, length))
}
