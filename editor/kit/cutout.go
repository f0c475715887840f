package kit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"coil/editor/draw"
	"coil/rules/message"
)

const (
	// between lies between cut-outs, in millimetres, and under lies below each for its caption.
	between = 3.0
	under   = 5.0
)

// A cutout is one thing to cut out. Its sides draw into a box whose top left corner they are given.
type cutout struct {
	// key is the same for things that can stand in for each other.
	key string
	// likeness is the same for those that can where no back need match, as for one from the published box.
	likeness, part string
	// listed is its name in the list of contents, if it has one of its own.
	listed        string
	width, height float64
	front, back   func(x, y float64)
	// The captions stand outside the cut.
	caption, backCaption string
	// picture is printed over several pages if the cut-out is too large for one.
	picture *draw.Picture
}

// inPart says which part of a kit some cut-outs belong to.
func inPart(part string, cutouts ...cutout) []cutout {
	for i := range cutouts {
		cutouts[i].part, cutouts[i].likeness = part, cmp.Or(cutouts[i].likeness, cutouts[i].key)
	}
	return cutouts
}

func (c cutout) times(n int) []cutout { return slices.Repeat([]cutout{c}, n) }

// twoFaced is a cut-out with a picture on each side, at the board's scale times some factor.
func (k *kit) twoFaced(key, caption string, front, back *draw.Picture, factor float64) cutout {
	scale := factor * k.Cell / front.Cell
	return cutout{
		key: key, likeness: likenessOf(front), caption: caption, picture: front, width: front.Width * scale, height: front.Height * scale,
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

// needed is all that one edition takes besides its board.
func (k *kit) needed(e edition) []cutout { return append(e.box.cutouts(k), k.track(e.game)...) }

// cutouts has as many of each thing as the edition that needs the most, tallest first. One that only a variant needs says so.
// Those that fit no page come back as posters.
func (k *kit) cutouts() (all []cutout, oversize []poster) {
	have, fromBox := stock{}, false
	for i, e := range k.editions {
		needed, taken := stock{}, stock{}
		for _, c := range k.needed(e) {
			if taken[c.likeness]++; taken[c.likeness] <= k.published[c.likeness] {
				fromBox = fromBox || c.backCaption != ""
				continue
			}
			if needed[c.key]++; needed[c.key] <= have[c.key] || !k.wants(c.part) {
				continue
			}
			if have[c.key]++; i > 0 {
				c.caption = withVariant(c.caption, e.variant)
			}
			switch {
			case c.width <= k.area.Width && c.height+under <= k.area.Height:
				if c.part == trackPart {
					c.listed = c.caption
				}
				all = append(all, c)
			case c.part == trackPart:
				oversize = append(oversize, poster{name: c.caption, picture: c.picture, cell: c.width / c.picture.Width * c.picture.Cell})
			default:
				oversize = append(oversize, poster{name: k.say("Large piece {number}: {name}", len(oversize)+1, c.caption), picture: c.picture, cell: k.Cell})
			}
		}
	}
	if fromBox && slices.ContainsFunc(all, func(c cutout) bool { return c.part == tokensPart && c.backCaption != "" }) {
		k.warnings = append(k.warnings, message.New("The backs of printed tokens differ from those in the box. To keep a new token secret, glue its front onto a spare one of its section."))
	}
	slices.SortStableFunc(all, func(a, b cutout) int { return cmp.Or(cmp.Compare(b.height, a.height), cmp.Compare(b.width, a.width)) })
	return all, oversize
}

type laid struct {
	cutout
	x, y float64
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
