package kit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"coil/editor/draw"
)

const (
	// between lies between cut-outs, in millimetres, and under lies below each for its caption.
	between = 3.0
	under   = 5.0
)

// A cutout is one thing to cut out. Its sides draw into a box whose top left corner they are given.
type cutout struct {
	// key is the same for things that can stand in for each other.
	key           string
	width, height float64
	front, back   func(x, y float64)
	// The captions stand outside the cut.
	caption, backCaption string
	// picture is printed over several pages if the cut-out is too large for one.
	picture *draw.Picture
}

func (c cutout) times(n int) []cutout { return slices.Repeat([]cutout{c}, n) }

// twoFaced is a cut-out with a picture on each side, at the board's scale times some factor.
func (k *kit) twoFaced(key, caption string, front, back *draw.Picture, factor float64) cutout {
	scale := factor * k.Cell / front.Cell
	return cutout{
		key: key, caption: caption, picture: front, width: front.Width * scale, height: front.Height * scale,
		front: func(x, y float64) { k.Picture(front, x, y, scale) },
		back:  func(x, y float64) { k.Picture(back, x, y, scale) },
	}
}

// flat is a tile of whole cells with its mirror image on the back, so that it can be flipped.
func (k *kit) flat(key, caption string, picture *draw.Picture) cutout {
	c := k.twoFaced(key, caption, picture, picture, 1)
	paint := c.front
	c.front = func(x, y float64) {
		k.outline(picture, x, y)
		paint(x, y)
	}
	c.back = func(x, y float64) {
		k.TransformBegin()
		k.TransformMirrorHorizontal(x + c.width/2)
		paint(x, y)
		k.TransformEnd()
	}
	return c
}

// outline draws the line to cut along: around a picture's cells, or around all of one that names none.
func (k *kit) outline(picture *draw.Picture, x, y float64) {
	scale, half := k.Cell/picture.Cell, k.Cell/2
	k.pen(grey)
	if len(picture.Centres) == 0 {
		k.Rect(x, y, picture.Width*scale, picture.Height*scale, "D")
		return
	}
	var centres []draw.Point
	for _, name := range slices.Sorted(maps.Keys(picture.Centres)) {
		centres = append(centres, picture.Centres[name])
	}
	for _, centre := range centres {
		for _, d := range [][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if !slices.Contains(centres, draw.Point{X: centre.X + d[0]*picture.Cell, Y: centre.Y + d[1]*picture.Cell}) {
				edgeX, edgeY := x+centre.X*scale+d[0]*half, y+centre.Y*scale+d[1]*half
				k.Line(edgeX-d[1]*half, edgeY-d[0]*half, edgeX+d[1]*half, edgeY+d[0]*half)
			}
		}
	}
}

// cutouts has as many of each thing as the edition that needs the most. One that only a variant needs says so.
func (k *kit) cutouts() []cutout {
	var all []cutout
	have := map[string]int{}
	for i, e := range k.editions {
		needed := map[string]int{}
		for _, c := range e.box.cutouts(k) {
			if needed[c.key]++; needed[c.key] > have[c.key] {
				if have[c.key]++; i > 0 {
					c.caption = withVariant(c.caption, e.variant)
				}
				all = append(all, c)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b cutout) int { return cmp.Or(cmp.Compare(a.height, b.height), cmp.Compare(a.width, b.width)) })
	return all
}

type laid struct {
	cutout
	x, y float64
}

// cutoutPages lays the cut-outs in rows. Each page is followed by its back, where everything lies
// as far from the right edge as it does from the left in front.
func (k *kit) cutoutPages() (pages []page, oversize []poster) {
	var sheets [][]laid
	var x, y, rowHeight float64
	for _, c := range k.cutouts() {
		if c.width > k.area.Width || c.height+under > k.area.Height {
			oversize = append(oversize, poster{k.say("Large piece {number}: {name}", len(oversize)+1, c.caption), c.picture, k.Cell, false})
			continue
		}
		if x+c.width > k.area.Width {
			x, y, rowHeight = 0, y+rowHeight+under, 0
		}
		if sheets == nil || y+c.height+under > k.area.Height {
			sheets, x, y, rowHeight = append(sheets, nil), 0, 0, 0
		}
		sheets[len(sheets)-1] = append(sheets[len(sheets)-1], laid{c, k.area.X + x, k.area.Y + y})
		x, rowHeight = x+c.width+between, max(rowHeight, c.height)
	}
	var oneSided []page
	for _, sheet := range sheets {
		front := page{part: k.say("Tokens and pieces"), measured: true, twoSided: true, hint: k.say("Print on both sides, turned on the long edge.")}
		back := front
		front.heading, back.heading = k.say("Pieces {number}: fronts", len(pages)/2+1), k.say("Pieces {number}: backs", len(pages)/2+1)
		front.draw = func() {
			for _, c := range sheet {
				k.face(c.front, c.caption, c.x, c)
			}
		}
		back.draw = func() {
			for _, c := range sheet {
				k.face(c.back, c.backCaption, k.Doc.Paper.Width-c.x-c.width, c)
			}
		}
		if slices.ContainsFunc(sheet, func(c laid) bool { return c.back != nil }) {
			pages = append(pages, front, back)
		} else {
			oneSided = append(oneSided, page{part: k.say("Things to fold"), heading: k.say("Things to fold"), measured: true, draw: front.draw})
		}
	}
	return append(pages, oneSided...), oversize
}

func (k *kit) face(paint func(x, y float64), caption string, x float64, c laid) {
	if paint != nil {
		paint(x, c.y)
		lines, width := []string{caption}, c.width+between-0.8
		if k.Width(caption, tiny) > width {
			lines = halves(caption)
		}
		for i, line := range lines {
			k.fitted(x+c.width/2, c.y+c.height+2.9-0.7*float64(len(lines)-1)+2*float64(i), width, line, tiny, black, 0.5)
		}
	}
}

// halves splits a caption at the space nearest its middle, if it has one.
func halves(caption string) []string {
	middle := len(caption) / 2
	before, after := strings.LastIndexByte(caption[:middle], ' '), middle+strings.IndexByte(caption[middle:], ' ')
	if after >= middle && (before < 0 || after-middle <= middle-before) {
		before = after
	}
	if before < 0 {
		return []string{caption}
	}
	return []string{caption[:before], caption[before+1:]}
}
