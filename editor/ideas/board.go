package ideas

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"coil/editor"
	"coil/editor/internal/edit"
	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/salamamba"
)

type cell = salamamba.Cell

// board knows which cells of a Salamamba board are free for an idea.
type board struct {
	game *salamamba.Game
	view *tree.Node
	// editions are those that get the idea, and document is the whole file.
	editions []*salamamba.Game
	document string
	// free is plain ground in every edition that the snake can get to and nothing names, the nearest to the start first.
	free []cell
	// along names the cells that are taken first.
	along []string
	// closed has what this idea has put out of her reach.
	closed map[cell]bool
	links  map[cell][]cell
}

var errNoRoom = misfit{message.Errorf("the board has too little free ground for this idea")}

var (
	namedCells = regexp.MustCompile(`([^\s"]+)\.([A-Z]+\d+)(?::([A-Z]+\d+))?`)
	directions = []salamamba.Direction{salamamba.North, salamamba.East, salamamba.South, salamamba.West}
)

func newBoard(game *salamamba.Game, editions []*salamamba.Game, view *tree.Node, s *editor.Scenario, along []string) *board {
	b := &board{game: game, view: view, along: along, editions: editions, document: string(s.TidyJSON()), closed: map[cell]bool{}, links: map[cell][]cell{}}
	for _, passage := range game.Passages {
		b.links[passage.From] = append(b.links[passage.From], passage.To)
		b.links[passage.To] = append(b.links[passage.To], passage.From)
	}
	plain := map[string]int{}
	for _, edition := range editions {
		for _, name := range plainCells(edition) {
			plain[name]++
		}
	}
	for _, match := range namedCells.FindAllStringSubmatch(b.document, -1) {
		left, top, _ := salamamba.ParseCell(match[2])
		right, bottom, _ := salamamba.ParseCell(cmp.Or(match[3], match[2]))
		for y := min(top, bottom); y <= min(max(top, bottom), salamamba.MaxBoardSide); y++ {
			for x := min(left, right); x <= min(max(left, right), salamamba.MaxBoardSide); x++ {
				delete(plain, match[1]+"."+salamamba.CellName(x, y))
			}
		}
	}
	b.free = slices.DeleteFunc(b.reachable(), func(c cell) bool { return plain[game.LocalName(c)] < len(editions) })
	return b
}

// plainCells names the ground that holds no token and no mouth, and is not the snake's first step.
func plainCells(game *salamamba.Game) []string {
	plain := map[cell]string{}
	for y := range game.Height {
		for x := range game.Width {
			if c := game.Cell(x, y); game.Terrain(c) == salamamba.Ground {
				plain[c] = game.LocalName(c)
			}
		}
	}
	for _, space := range game.Spaces {
		delete(plain, space.Cell)
	}
	for _, passage := range game.Passages {
		delete(plain, passage.From)
		delete(plain, passage.To)
	}
	for _, start := range game.Starts {
		delete(plain, game.Next(start.Cell, start.Direction))
		delete(plain, game.Next(start.Cell, start.Direction.Opposite()))
	}
	return slices.Collect(maps.Values(plain))
}

func (b *board) isOpen(c cell) bool {
	terrain := b.game.Terrain(c)
	return (terrain.IsGround() || terrain == salamamba.Door) && !b.closed[c]
}

func (b *board) neighbours(c cell) (open []cell) {
	for _, d := range directions {
		if next := b.game.Next(c, d); b.isOpen(next) {
			open = append(open, next)
		}
	}
	return open
}

// reachable lists where the snake can walk once the doors are open: from the start, and then from the portals' entrances.
func (b *board) reachable() (order []cell) {
	var sources []cell
	for _, start := range b.game.Starts {
		sources = append(sources, start.Cell)
	}
	for _, portal := range b.game.Portals {
		for _, entrance := range portal.Entrances {
			sources = append(sources, entrance.Cell)
		}
	}
	seen := make([]bool, b.game.Cells())
	visit := func(cells ...cell) {
		for _, c := range cells {
			if !seen[c] {
				seen[c], order = true, append(order, c)
			}
		}
	}
	done := 0
	for _, source := range sources {
		for visit(source); done < len(order); done++ {
			visit(b.neighbours(order[done])...)
			visit(b.links[order[done]]...)
		}
	}
	return order
}

// canClose reports whether the snake would still get everywhere else without some cells.
func (b *board) canClose(cells ...cell) bool {
	before := len(b.reachable())
	for _, c := range cells {
		b.closed[c] = true
	}
	after := len(b.reachable())
	for _, c := range cells {
		delete(b.closed, c)
	}
	return after == before-len(cells)
}

// search takes the cells that shape finds around a free one, trying those nearest to a share of the way first.
func (b *board) search(share float64, shape func(cell) []cell) ([]cell, error) {
	liked := slices.DeleteFunc(slices.Clone(b.free), func(c cell) bool { return !slices.Contains(b.along, b.game.LocalName(c)) })
	if cells, err := b.searchAmong(liked, share, shape); err == nil {
		return cells, nil
	}
	return b.searchAmong(b.free, share, shape)
}

func (b *board) searchAmong(free []cell, share float64, shape func(cell) []cell) ([]cell, error) {
	// Each try walks the board, so a huge one is not searched to its end.
	const mostTries = 400
	wanted := int(share * float64(len(free)-1))
	for off := range min(len(free), mostTries) {
		for _, i := range []int{wanted + off, wanted - off - 1} {
			if i < 0 || i >= len(free) {
				continue
			}
			if cells := shape(free[i]); cells != nil {
				b.free = slices.DeleteFunc(b.free, func(c cell) bool { return slices.Contains(cells, c) })
				return cells, nil
			}
		}
	}
	return nil, errNoRoom
}

// grow gathers free cells that hang together in one section, or is nil if there are too few.
func (b *board) grow(from cell, size int) []cell {
	cells := []cell{from}
	for done := 0; done < len(cells) && len(cells) < size; done++ {
		for _, next := range b.neighbours(cells[done]) {
			if slices.Contains(b.free, next) && !slices.Contains(cells, next) && b.game.SectionAt(next) == b.game.SectionAt(from) {
				cells = append(cells, next)
			}
		}
	}
	if len(cells) < size {
		return nil
	}
	return cells[:size]
}

// paint changes the maps of the view.
func (b *board) paint(sign rune, cells ...cell) {
	for _, c := range cells {
		name := b.game.LocalName(c)
		x, y, _ := salamamba.ParseCell(name[strings.LastIndex(name, ".")+1:])
		node := b.view.Get("sections", b.game.Sections[b.game.SectionAt(c)].Key, "map")
		edit.Paint(node, edit.Point{X: x, Y: y}, sign)
	}
}
