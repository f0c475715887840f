package kit

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"coil/editor/draw"
	"coil/editor/internal/needs"
	"coil/editor/internal/pdf"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// flap is the width of the strip that the next tile is glued onto, in millimetres.
const flap = 6.0

// printerMargin is what printers may leave blank, with a little for the crop marks.
const printerMargin = 8.0

// A poster is a picture at true scale that may need several pages.
type poster struct {
	name    string
	picture *draw.Picture
	// cell is the size of its cells on paper.
	cell float64
	// grid is true if its cells lie in rows and columns, so that cuts can run between them.
	grid bool
	// crop is the part of the picture to print, in its own units, if not all of it.
	crop pdf.Rect
}

// posters yields each different board once, and then some more. It draws each only when it is asked for.
func (k *kit) posters(more []poster) iter.Seq[poster] {
	return func(yield func(poster) bool) {
		printed := stock{}
		for i, e := range k.editions {
			if i == 0 && k.only != "" {
				e.variant = ""
			}
			board := poster{name: withVariant(k.say("Board"), e.variant), picture: draw.Board(needs.LaidOut(e.game), draw.Options{Blank: true}), cell: k.Cell}
			_, board.grid = e.game.(*salamamba.Game)
			likeness := likenessOf(board.picture)
			if printed[likeness]++; printed[likeness] > 1 {
				continue
			}
			boards := []poster{board}
			if k.published != nil {
				boards = k.newSections(board, e.game, printed)
			}
			for _, p := range boards {
				if k.wants(boardPart) && !yield(p) {
					return
				}
			}
		}
		slices.Values(more)(yield)
	}
}

// track has spaces as large as let it fit one page. Only the witch stands on it, so it need not keep the board's scale.
func (k *kit) track(game rules.Game) []cutout {
	const largest, smallest = 20, 13
	// A row takes 1.04 cells for each space, and a little more for its bends.
	for space := float64(largest); ; space-- {
		picture := draw.Track(needs.LaidOut(game), int((k.area.Width/space-0.6)/1.04), draw.Options{Blank: true})
		if picture == nil {
			return nil
		}
		scale := min(space/picture.Cell, k.area.Width/picture.Width)
		if width, height := picture.Width*scale, picture.Height*scale; space == smallest || height+under <= k.area.Height {
			return inPart(trackPart, cutout{
				key: likenessOf(picture), caption: k.say("The witch’s track"), picture: picture, width: width, height: height,
				front: func(x, y float64) {
					k.pen(grey)
					k.RoundedRect(x, y, width, height, 3, "1234", "D")
					k.Picture(picture, x, y, scale)
				},
			})
		}
	}
}

// cuts divides a length into as few parts as fit the room, as evenly as it can.
// With a step, it cuts only at whole steps from the margin.
func cuts(length, room, margin, step float64) []float64 {
	for parts := max(1, int(math.Ceil(length/room-1e-9))); ; parts++ {
		at, fits := make([]float64, parts+1), true
		for i := 1; i <= parts; i++ {
			if at[i] = length * float64(i) / float64(parts); step > 0 && i < parts {
				at[i] = margin + math.Round((at[i]-margin)/step)*step
			}
			fits = fits && at[i]-at[i-1] <= room+1e-6
		}
		if fits {
			return at
		}
	}
}

// tiles spreads a poster over pages. Those with no cell on them are left out.
func (k *kit) tiles(p poster) (pages []*page) {
	scale := p.cell / p.picture.Cell
	crop := cmp.Or(p.crop, pdf.Rect{Width: p.picture.Width, Height: p.picture.Height})
	width, height := crop.Width*scale, crop.Height*scale
	var centres []draw.Point
	for _, centre := range p.picture.Centres {
		if at := (draw.Point{X: (centre.X - crop.X) * scale, Y: (centre.Y - crop.Y) * scale}); at.X > 0 && at.X < width && at.Y > 0 && at.Y < height {
			centres = append(centres, at)
		}
	}
	// A grid is cut along its lines.
	var line draw.Point
	step := 0.0
	if p.grid && len(centres) > 0 {
		line, step = draw.Point{X: math.Mod(centres[0].X+p.cell/2, p.cell), Y: math.Mod(centres[0].Y+p.cell/2, p.cell)}, p.cell
	}
	xs, ys, left := cuts(width, k.area.Width, line.X, step), cuts(height, k.area.Height, line.Y, step), k.area.X-2
	// A poster that needs no flap at its side may reach into the margins.
	if width <= k.Doc.Paper.Width-2*printerMargin {
		xs, left = []float64{0, width}, (k.Doc.Paper.Width-width)/2
	}
	around := map[tile]*page{}
	for _, centre := range centres {
		around[tile{partOf(xs, centre.X), partOf(ys, centre.Y)}] = nil
	}
	for row := range len(ys) - 1 {
		for column := range len(xs) - 1 {
			t := tile{column, row}
			if _, hasCells := around[t]; p.grid && !hasCells {
				continue
			}
			window := pdf.Rect{X: left, Y: k.area.Y, Width: xs[column+1] - xs[column], Height: ys[row+1] - ys[row]}
			used := window.Height + flap + between
			next := &page{
				part: p.name, heading: p.name, hint: k.say("Cut at the crop marks."), measured: true,
				free: []pdf.Rect{{X: k.area.X, Y: k.area.Y + used, Width: k.area.Width, Height: k.area.Height - used}},
				draw: func() {
					k.PictureWithin(window, p.picture, window.X-xs[column]-crop.X*scale, window.Y-ys[row]-crop.Y*scale, scale)
					k.joins(window, t, around)
				},
			}
			if len(xs)+len(ys) > 4 {
				next.heading = k.say("{poster}: row {row}, part {part}", p.name, row+1, column+1)
				next.hint = k.say("Cut at the crop marks, and leave the dashed flaps on.")
			}
			around[t], pages = next, append(pages, next)
		}
	}
	return pages
}

type tile struct{ column, row int }

func partOf(cuts []float64, at float64) int {
	part, _ := slices.BinarySearch(cuts, at)
	return part - 1
}

// joins draws a tile's crop marks and flaps, and names the pages around it.
func (k *kit) joins(w pdf.Rect, t tile, around map[tile]*page) {
	right, foot := w.X+w.Width, w.Y+w.Height
	k.pen(black)
	for _, x := range []float64{w.X, right} {
		k.Line(x, w.Y-1, x, w.Y-5)
		k.Line(x, foot+1, x, foot+flap)
	}
	for _, y := range []float64{w.Y, foot} {
		k.Line(w.X-1, y, w.X-5, y)
		k.Line(right+1, y, right+flap, y)
	}
	note := func(column, row int, pattern message.Pattern, x, y, degrees float64) bool {
		next := around[tile{t.column + column, t.row + row}]
		if next != nil {
			k.TransformBegin()
			k.TransformRotate(degrees, x, y)
			k.text(x, y, k.say(pattern, next.number), plain, grey, 0.5)
			k.TransformEnd()
		}
		return next != nil
	}
	k.pen(grey, 1.5, 1)
	note(0, -1, "This edge joins page {page}", w.X+w.Width/2, w.Y-2, 0)
	note(-1, 0, "This edge joins page {page}", w.X-2, w.Y+w.Height/2, 90)
	if note(1, 0, "Glue page {page} here", right+4, w.Y+w.Height/2, 90) {
		k.Rect(right, w.Y, flap, w.Height, "D")
	}
	if note(0, 1, "Glue page {page} here", w.X+w.Width/2, foot+4, 0) {
		k.Rect(w.X, foot, w.Width, flap, "D")
	}
}
