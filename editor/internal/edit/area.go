package edit

import (
	"cmp"
	"slices"
	"strings"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
)

// AreaCells lists an area cell by cell, each once. What is no cell or rectangle, or is past the limit, stays as it is.
func AreaCells(area *tree.Node) *tree.Node {
	const mostCells = 4 * maxSide * maxSide
	cells, seen, work := &tree.Node{Kind: tree.List}, map[string]bool{}, 0
	add := func(name string) {
		if work++; !seen[name] {
			seen[name], cells.Children = true, append(cells.Children, text(name))
		}
	}
	for _, item := range gamefile.Items(area) {
		section, first, last, ok := parseRectangle(item.String())
		if !ok || work > mostCells {
			add(item.String())
			continue
		}
		for y := min(first.Y, last.Y); y <= max(first.Y, last.Y); y++ {
			for x := min(first.X, last.X); x <= max(first.X, last.X); x++ {
				add(Point{x, y}.In(section))
			}
		}
	}
	return cells
}

func parseRectangle(name string) (section string, first, last Point, ok bool) {
	section, corners, _ := strings.Cut(name, ".")
	from, to, _ := strings.Cut(corners, ":")
	first, firstOK := parsePoint(from)
	last, lastOK := parsePoint(cmp.Or(to, from))
	limit := Point{maxSide, maxSide}
	return section, first, last, firstOK && lastOK && first.within(limit) && last.within(limit)
}

// Rectangles writes some cells with few entries: each rectangle is as wide, and then as tall, as it can be.
func Rectangles(cells []*tree.Node) *tree.Node {
	left := listOf(&tree.Node{Kind: tree.List, Children: cells})
	slices.SortStableFunc(left.items, func(a, b string) int {
		sectionA, cellA, _, _ := parseRectangle(a)
		sectionB, cellB, _, _ := parseRectangle(b)
		return cmp.Or(strings.Compare(sectionA, sectionB), cellA.Y-cellB.Y, cellA.X-cellB.X)
	})
	area := &tree.Node{Kind: tree.List}
	for _, name := range left.items {
		if !left.has[name] {
			continue
		}
		if section, first, last, ok := parseRectangle(name); ok && first == last {
			if last = takeRectangle(left.has, section, first); last != first {
				name += ":" + last.String()
			}
		}
		area.Children = append(area.Children, text(name))
	}
	return area
}

func takeRectangle(cells map[string]bool, section string, first Point) (last Point) {
	for last = first; cells[Point{last.X + 1, last.Y}.In(section)]; {
		last.X++
	}
	for y := first.Y; ; y++ {
		var row []string
		for x := first.X; x <= last.X; x++ {
			row = append(row, Point{x, y}.In(section))
		}
		if slices.ContainsFunc(row, func(cell string) bool { return !cells[cell] }) {
			return Point{last.X, y - 1}
		}
		for _, cell := range row {
			delete(cells, cell)
		}
	}
}

func (s *session) mergeArea(path []string, was, now, own *tree.Node) *tree.Node {
	merged := Rectangles(s.mergeList(path, gamefile.Members, AreaCells(was), AreaCells(now), AreaCells(own)).Children)
	for _, written := range []*tree.Node{now, own} {
		if Same(s.game, s.view, path, merged, written) {
			return written
		}
	}
	return merged
}
