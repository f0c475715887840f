package edit

import (
	"slices"
	"strings"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
)

// Resized is a section that has two sizes.
type Resized struct {
	Section  string
	Margins  Margins
	From, To Point
	// Losses are what the first size has and the second has no room for.
	Losses []Note
}

// Align resizes the sections of one view to the sizes that they have in another, so that the two can be compared cell
// by cell. No file says on which sides a section grew, so that is taken from where its contents lie.
func Align(g *gamefile.Game, view, other *tree.Node) (*tree.Node, []Resized) {
	var all []Resized
	for _, section := range view.Get("sections").All() {
		was, now := section.Get("map"), other.Get(mapPath(section.Key)...)
		if tree.Equal(was, now) {
			continue
		}
		if from, to := ReadGrid(was).Size(), ReadGrid(now).Size(); from != to && from.X > 0 && to.X > 0 {
			shift := bestShift(g, view, other, section.Key)
			rest := to.minus(from).minus(shift)
			all = append(all, Resized{Section: section.Key, Margins: Margins{shift.Y, rest.X, rest.Y, shift.X}, From: from, To: to})
		}
	}
	return resizeAll(g, view, all), all
}

// resizeAll passes over a section that has another size than expected, and fills in the losses.
func resizeAll(g *gamefile.Game, view *tree.Node, all []Resized) *tree.Node {
	if len(all) == 0 {
		return view
	}
	resized := view.Clone()
	for i := range all {
		if r := &all[i]; gridOf(view, r.Section).Size() == r.From {
			s := session{game: g, view: resized, before: resized.Clone()}
			s.resize(r.Section, r.Margins)
			r.Losses = s.notes
		}
	}
	return resized
}

// landmark is something that stands on a cell, and that says more about where the cell went than its terrain does.
type landmark struct {
	what string
	at   Point
}

const (
	mostLandmarks  = 64
	mostSamples    = 256
	landmarkWeight = 4
)

func bestShift(g *gamefile.Game, view, other *tree.Node, section string) Point {
	from, to := gridOf(view, section), gridOf(other, section)
	var shifts []Point
	growth := to.Size().minus(from.Size())
	for y := min(growth.Y, 0); y <= max(growth.Y, 0); y++ {
		for x := min(growth.X, 0); x <= max(growth.X, 0); x++ {
			shifts = append(shifts, Point{x, y})
		}
	}
	votes, theirs := map[Point]int{}, landmarks(g, other, section)
	for _, a := range landmarks(g, view, section) {
		for _, b := range theirs {
			if shift := b.at.minus(a.at); a.what == b.what {
				// One pair alone may be chance, and does not show that a section grew on one side and shrank on the other.
				if votes[shift] += landmarkWeight; votes[shift] == 2*landmarkWeight {
					shifts = append(shifts, shift)
				}
			}
		}
	}
	painted := paintedCells(from)
	score := func(shift Point) int {
		n := votes[shift]
		for _, cell := range painted {
			if to.At(cell.plus(shift)) == from.At(cell) {
				n++
			}
		}
		return n
	}
	best, most := Point{}, score(Point{})
	for _, shift := range shifts {
		if n := score(shift); n > most {
			best, most = shift, n
		}
	}
	return best
}

func landmarks(g *gamefile.Game, view *tree.Node, section string) (all []landmark) {
	for _, m := range g.Mentions(view) {
		if m.Key == section && m.Area != nil {
			what := m.Path
			if m.InKey {
				what = []string{m.Path[0], m.Node.String()}
			}
			all = append(all, landmark{strings.Join(what, "/"), Point{m.Area.Min.X, m.Area.Min.Y}})
		}
	}
	for _, space := range gamefile.Items(view.Get("sections", section, "spaces")) {
		for _, cell := range Cells(space) {
			all = append(all, landmark{"space", cell})
		}
	}
	return all[:min(len(all), mostLandmarks)]
}

// paintedCells takes an even sample of a large map.
func paintedCells(grid Grid) (sample []Point) {
	var cells []Point
	for cell, sign := range grid.All() {
		if sign != ground {
			cells = append(cells, cell)
		}
	}
	for run := range slices.Chunk(cells, len(cells)/mostSamples+1) {
		sample = append(sample, run[0])
	}
	return sample
}
