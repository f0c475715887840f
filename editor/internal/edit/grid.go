package edit

import (
	"iter"
	"slices"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules/salamamba"
)

const (
	ground  = rune(salamamba.Ground)
	hollow  = rune(salamamba.Hollow)
	maxSide = salamamba.MaxBoardSide
)

// Point is a cell by its column and row, from 0.
type Point struct{ X, Y int }

func parsePoint(name string) (Point, bool) {
	x, y, ok := salamamba.ParseCell(strings.TrimSpace(name))
	return Point{x, y}, ok
}

func (p Point) String() string { return salamamba.CellName(p.X, p.Y) }

// In is the cell's name with its section's.
func (p Point) In(section string) string { return section + "." + p.String() }

func (p Point) plus(q Point) Point  { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func (p Point) within(size Point) bool { return p.X >= 0 && p.Y >= 0 && p.X < size.X && p.Y < size.Y }

// Grid is a section's map as rows of signs, all of one length.
type Grid [][]rune

// ReadGrid reads a map, and fills short rows with ground. It is nil for a map that is empty or past the limit.
func ReadGrid(node *tree.Node) (grid Grid) {
	width := 0
	for line := range strings.Lines(node.String()) {
		row := []rune(strings.Join(strings.Fields(line), ""))
		if len(row) == 0 {
			continue
		}
		if width = max(width, len(row)); width > maxSide || len(grid) == maxSide {
			return nil
		}
		grid = append(grid, row)
	}
	for y, row := range grid {
		grid[y] = append(row, slices.Repeat([]rune{ground}, width-len(row))...)
	}
	return grid
}

func gridOf(view *tree.Node, section string) Grid { return ReadGrid(view.Get(mapPath(section)...)) }

func mapPath(section string) []string { return []string{"sections", section, "map"} }

// Size is the grid's width and height.
func (g Grid) Size() Point {
	if g == nil {
		return Point{}
	}
	return Point{len(g[0]), len(g)}
}

// At is a cell's sign. There is ground all round a grid.
func (g Grid) At(p Point) rune {
	if !p.within(g.Size()) {
		return ground
	}
	return g[p.Y][p.X]
}

// All yields the cells in reading order.
func (g Grid) All() iter.Seq2[Point, rune] {
	return func(yield func(Point, rune) bool) {
		for y, row := range g {
			for x, sign := range row {
				if !yield(Point{x, y}, sign) {
					return
				}
			}
		}
	}
}

func (g Grid) set(p Point, sign rune) {
	if p.within(g.Size()) {
		g[p.Y][p.X] = sign
	}
}

func (g Grid) node() *tree.Node {
	var out strings.Builder
	for _, row := range g {
		out.WriteString(string(row) + "\n")
	}
	return text(out.String())
}

// Cells reads a token space, or the two mouths of a passage. It is nil for anything else.
func Cells(item *tree.Node) (cells []Point) {
	for name := range strings.SplitSeq(item.String(), "-") {
		cell, ok := parsePoint(name)
		if !ok {
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

// body lists the cells between a passage's mouths.
func body(passage *tree.Node) (cells []Point) {
	mouths := Cells(passage)
	if len(mouths) != 2 || mouths[0].X != mouths[1].X && mouths[0].Y != mouths[1].Y {
		return nil
	}
	way := mouths[1].minus(mouths[0])
	step := Point{min(max(way.X, -1), 1), min(max(way.Y, -1), 1)}
	for cell := mouths[0].plus(step); cell != mouths[1] && len(cells) < maxSide; cell = cell.plus(step) {
		cells = append(cells, cell)
	}
	return cells
}
