package kit

import (
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"coil/editor/draw"
)

// dieSide is the same at every size of cell, in millimetres.
const dieSide = 18.0

// die is a cube to fold if it has six faces, and otherwise a chit for each face to draw from a cup.
func (k *kit) die(name string, faces []*draw.Picture) []cutout {
	key := name
	for _, face := range faces {
		key += face.Linked("")
	}
	if len(faces) == 6 {
		cube := k.cube(key, k.say("{die}: fold and glue", name), faces)
		cube.likeness = likenessOf(faces...)
		return inPart(dicePart, cube)
	}
	chits := make([]cutout, len(faces))
	for i, face := range faces {
		chits[i] = k.twoFaced(key+face.Label, k.say("draw from a cup"), face, draw.Icon("die-blank"), dieSide/k.Cell)
		chits[i].backCaption, chits[i].likeness = name, chits[i].key
	}
	return inPart(dicePart, chits...)
}

func scoreFaces(scores []int) (faces []*draw.Picture) {
	for _, score := range scores {
		faces = append(faces, draw.Die(strconv.Itoa(score)))
	}
	return faces
}

// cube unfolds into a cross, with a tab on one of every two edges that meet.
func (k *kit) cube(key, caption string, faces []*draw.Picture) cutout {
	const tab = 5.0
	squares := [6][2]float64{{0, 1}, {1, 1}, {2, 1}, {3, 1}, {1, 0}, {1, 2}}
	// Each tab runs from one corner to the next, and lies to the left of that way.
	tabs := [7][4]float64{{0, 1, 1, 1}, {2, 1, 3, 1}, {3, 1, 4, 1}, {1, 2, 0, 2}, {3, 2, 2, 2}, {4, 2, 3, 2}, {4, 1, 4, 2}}
	return cutout{key: key, caption: caption, width: 4*dieSide + tab, height: 3 * dieSide, front: func(x, y float64) {
		k.pen(grey)
		for _, t := range tabs {
			from, to := fpdf.PointType{X: x + t[0]*dieSide, Y: y + t[1]*dieSide}, fpdf.PointType{X: x + t[2]*dieSide, Y: y + t[3]*dieSide}
			dx, dy := (t[2]-t[0])*tab, (t[3]-t[1])*tab
			k.Polygon([]fpdf.PointType{from, {X: from.X + dx + dy, Y: from.Y + dy - dx}, {X: to.X - dx + dy, Y: to.Y - dy - dx}, to}, "D")
		}
		for i, square := range squares {
			left, top := x+square[0]*dieSide, y+square[1]*dieSide
			k.Rect(left, top, dieSide, dieSide, "D")
			k.Picture(faces[i], left, top, dieSide/100)
		}
	}}
}
