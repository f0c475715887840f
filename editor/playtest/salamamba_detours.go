package playtest

import (
	"cmp"
	"slices"
	"strings"

	"coil/editor/internal/edit"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// The bots cannot tell one tree from the next in a few seconds, so the tree is chosen by the ways between the tokens.

// unreached is more steps than any way takes.
const unreached = 1 << 20

// A leg is the way from a token or a start to one of the nearest others.
type leg struct {
	from, to []int // steps, by cell
	length   int
}

func (g salamambaTweaks) passable(cell salamamba.Cell) bool {
	return g.Terrain(cell).IsGround() || g.Terrain(cell) == salamamba.Door
}

func (g salamambaTweaks) stepsFrom(start salamamba.Cell) []int {
	mouths := map[salamamba.Cell][]salamamba.Cell{}
	for _, p := range g.Passages {
		mouths[p.From], mouths[p.To] = append(mouths[p.From], p.To), append(mouths[p.To], p.From)
	}
	steps := slices.Repeat([]int{unreached}, g.Cells())
	steps[start] = 0
	for queue := []salamamba.Cell{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range slices.Concat(g.neighbours(queue[0]), mouths[queue[0]]) {
			if g.passable(next) && steps[next] == unreached {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return steps
}

func (g salamambaTweaks) neighbours(cell salamamba.Cell) []salamamba.Cell {
	return []salamamba.Cell{g.Next(cell, salamamba.North), g.Next(cell, salamamba.East), g.Next(cell, salamamba.South), g.Next(cell, salamamba.West)}
}

func (g salamambaTweaks) legs() (legs []leg) {
	const nearest, mostStops = 4, 64
	var stops []salamamba.Cell
	for _, start := range g.Starts {
		stops = append(stops, start.Cell)
	}
	for _, space := range g.Spaces {
		if !space.Dropped && len(stops) < mostStops {
			stops = append(stops, space.Cell)
		}
	}
	steps := make([][]int, len(stops))
	for i, stop := range stops {
		steps[i] = g.stepsFrom(stop)
	}
	for i := range stops {
		var own []leg
		for j, stop := range stops {
			if length := steps[i][stop]; length > 0 && length < unreached {
				own = append(own, leg{steps[i], steps[j], length})
			}
		}
		slices.SortStableFunc(own, func(a, b leg) int { return cmp.Compare(a.length, b.length) })
		legs = append(legs, own[:min(len(own), nearest)]...)
	}
	return legs
}

// best lists the few cells that score highest, above 0. It passes over those that the scenario names or puts something on.
func (g salamambaTweaks) best(score func(cell salamamba.Cell, legs []leg) int) (cells []salamamba.Cell) {
	const few = 3
	named, legs, scores := map[string]bool{}, g.legs(), map[salamamba.Cell]int{}
	for _, name := range g.file.Cells(g.view) {
		named[name] = true
	}
	for cell := range salamamba.Cell(g.Cells()) {
		inArea := func(area salamamba.Area) bool { return slices.Contains(area.Cells, cell) }
		if g.Terrain(cell) != salamamba.Void && !named[g.LocalName(cell)] && !slices.ContainsFunc(g.Areas, inArea) {
			if scores[cell] = score(cell, legs); scores[cell] > 0 {
				cells = append(cells, cell)
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b salamamba.Cell) int { return cmp.Compare(scores[b], scores[a]) })
	return cells[:min(len(cells), few)]
}

func (g salamambaTweaks) paint(cell salamamba.Cell, terrain salamamba.Terrain, told message.Message) tweak {
	section, name, _ := strings.Cut(g.LocalName(cell), ".")
	x, y, _ := salamamba.ParseCell(name) // the game wrote it
	path := []string{"sections", section, "map"}
	painted := g.view.Get(path...).Clone()
	edit.Paint(painted, edit.Point{X: x, Y: y}, rune(terrain))
	return tweak{told, []Change{changeOf(painted.Value, path...)}, g.LocalName(cell)}
}

func (g salamambaTweaks) plainObstacle(cell salamamba.Cell) bool {
	return g.Terrain(cell).IsObstacle() && g.OwnTerrain(g.Terrain(cell)) == nil
}

// terrainKeys are for a sentence to choose by.
var terrainKeys = map[salamamba.Terrain]string{salamamba.Tree: "tree", salamamba.Water: "water", salamamba.Stone: "stone"}

// cleared takes away the obstacle that makes the longest detours.
func (g salamambaTweaks) cleared() (ways []tweak) {
	for _, cell := range g.best(func(cell salamamba.Cell, legs []leg) (saved int) {
		if !g.plainObstacle(cell) {
			return 0
		}
		beside := func(steps []int) int {
			return steps[slices.MinFunc(g.neighbours(cell), func(a, b salamamba.Cell) int { return steps[a] - steps[b] })]
		}
		for _, l := range legs {
			// One more way of the same length is worth a little too.
			saved += max(0, 2*(l.length-beside(l.from)-beside(l.to)-2)+1)
		}
		return saved
	}) {
		ways = append(ways, g.paint(cell, salamamba.Ground, message.New(
			"Take away the {terrain, select, tree {tree} water {water} stone {stone} other {furniture}} at {cell}.", terrainKeys[g.Terrain(cell)], g.SayCell(cell))))
	}
	return ways
}

// planted lets an obstacle grow onto the busiest cell beside one, if that leaves a way round.
func (g salamambaTweaks) planted() (ways []tweak) {
	for _, cell := range g.best(func(cell salamamba.Cell, legs []leg) (crossed int) {
		isStart := func(s salamamba.Start) bool { return slices.Contains(g.neighbours(cell), s.Cell) }
		if g.Terrain(cell) != salamamba.Ground || !slices.ContainsFunc(g.neighbours(cell), g.plainObstacle) ||
			slices.ContainsFunc(g.Starts, isStart) || !g.mayBlock(cell) {
			return 0
		}
		for _, l := range legs {
			if l.from[cell]+l.to[cell] == l.length {
				crossed++
			}
		}
		return crossed
	}) {
		beside := g.neighbours(cell)
		terrain := g.Terrain(beside[slices.IndexFunc(beside, g.plainObstacle)])
		ways = append(ways, g.paint(cell, terrain, message.New(
			"Put {terrain, select, tree {a tree} water {water} stone {a stone} other {furniture}} at {cell}.", terrainKeys[terrain], g.SayCell(cell))))
	}
	return ways
}

// mayBlock reports whether the ground round a cell is one long stretch, so that no way depends on the cell.
func (g salamambaTweaks) mayBlock(cell salamamba.Cell) bool {
	var ring []bool
	for d := salamamba.North; d <= salamamba.West; d++ {
		side := g.Next(cell, d)
		if g.Terrain(side) == salamamba.Void {
			return false
		}
		ring = append(ring, g.Terrain(side).IsGround(), g.Terrain(g.Next(side, (d+1)%4)).IsGround())
	}
	open, stretches := 0, 0
	for i, isOpen := range ring {
		if isOpen {
			if open++; !ring[(i+1)%len(ring)] {
				stretches++
			}
		}
	}
	return stretches == 1 && open >= 5
}
