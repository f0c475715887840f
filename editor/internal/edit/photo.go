package edit

import (
	"math"
	"strconv"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// photoPoint is a place in a photo, in fractions of its width and height.
type photoPoint struct{ x, y float64 }

// unitSquare is clockwise from the top left.
var unitSquare = [4]photoPoint{{0, 0}, {1, 0}, {1, 1}, {0, 1}}

// movePhoto finds the section's new corners in its photo, so that each cell keeps its part of the picture.
func (r *resizing) movePhoto() {
	path := []string{"sections", r.section, "photo"}
	photo := r.view.Get(path...)
	if !gamefile.IsMap(photo) {
		return
	}
	corners, old := readCorners(photo.Get("corners")), r.grid.Size()
	moved := &tree.Node{Kind: tree.List}
	for _, corner := range unitSquare {
		p, visible := project(corners,
			(corner.x*float64(r.size.X)-float64(r.shift.X))/float64(old.X), (corner.y*float64(r.size.Y)-float64(r.shift.Y))/float64(old.Y))
		if !visible {
			r.note(Note{Said: message.New("{subject} is too slanted to reach the new cells, and must be lined up again", r.subject(path)), Path: path})
			return
		}
		moved.Children = append(moved.Children, &tree.Node{Kind: tree.List, Children: []*tree.Node{fraction(p.x), fraction(p.y)}})
	}
	gamefile.Set(photo, []string{"corners"}, moved)
}

func readCorners(list *tree.Node) [4]photoPoint {
	corners := unitSquare
	for i := range corners {
		x, errX := strconv.ParseFloat(list.Get(strconv.Itoa(i), "0").String(), 64)
		y, errY := strconv.ParseFloat(list.Get(strconv.Itoa(i), "1").String(), 64)
		if errX == nil && errY == nil {
			corners[i] = photoPoint{x, y}
		}
	}
	return corners
}

// project applies the perspective that takes the unit square onto the corners. A point past its horizon is not visible.
func project(corners [4]photoPoint, u, v float64) (p photoPoint, visible bool) {
	a, b, c, d := corners[0], corners[1], corners[2], corners[3]
	skew := photoPoint{a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y}
	determinant := (b.x-c.x)*(d.y-c.y) - (d.x-c.x)*(b.y-c.y)
	g := (skew.x*(d.y-c.y) - (d.x-c.x)*skew.y) / determinant
	h := ((b.x-c.x)*skew.y - skew.x*(b.y-c.y)) / determinant
	depth := g*u + h*v + 1
	p.x = ((b.x-a.x+g*b.x)*u + (d.x-a.x+h*d.x)*v + a.x) / depth
	p.y = ((b.y-a.y+g*b.y)*u + (d.y-a.y+h*d.y)*v + a.y) / depth
	const farthest = 1e6 // also shuts out what is not a number
	return p, depth > 0 && math.Abs(p.x)+math.Abs(p.y) < farthest
}

func fraction(x float64) *tree.Node {
	const scale = 1e5
	return &tree.Node{Kind: tree.Number, Value: strconv.FormatFloat(math.Round(x*scale)/scale+0, 'f', -1, 64)}
}
