package kit

import (
	"crypto/sha256"
	"iter"
	"math"
	"slices"

	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/rules"
	"coil/rules/message"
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
}

// posters yields each different board and track once, and then some more. It draws each only when it is asked for.
func (k *kit) posters(more []poster) iter.Seq[poster] {
	return func(yield func(poster) bool) {
		seen := map[[sha256.Size]byte]bool{}
		isNew := func(picture *draw.Picture) bool {
			look := sha256.Sum256([]byte(picture.Linked("")))
			before := seen[look]
			seen[look] = true
			return !before
		}
		var tracks []poster
		for i, e := range k.editions {
			if i == 0 {
				e.variant = ""
			}
			track, space := k.track(e.game)
			if track != nil && isNew(track) {
				tracks = append(tracks, poster{withVariant(k.say("The witch’s track"), e.variant), track, space, false})
			}
			if board := draw.Board(e.game.Start(1), draw.Options{Blank: true}); isNew(board) && !yield(poster{withVariant(k.say("Board"), e.variant), board, k.Cell, track != nil}) {
				return
			}
		}
		slices.Values(append(tracks, more...))(yield)
	}
}

// track has spaces as large as let it fit one page. Only the witch stands on it, so it need not keep the board's scale.
func (k *kit) track(game rules.Game) (picture *draw.Picture, space float64) {
	const largest, smallest = 20, 13
	// A row takes 1.04 cells for each space, and a little more for its bends.
	for space = largest; ; space-- {
		picture = draw.Track(game.Start(1), int((k.area.Width/space-0.6)/1.04), draw.Options{Blank: true})
		if picture == nil || space == smallest || picture.Height/picture.Cell*space <= k.area.Height {
			return picture, space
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

// tiles spreads a poster over pages that are numbered from first. Those with no cell on them are left out.
func (k *kit) tiles(p poster, first int) []page {
	scale := p.cell / p.picture.Cell
	var xs, ys []float64
	if p.grid {
		xs, ys = gridCuts(p, k.area)
	} else {
		xs, ys = cuts(p.picture.Width*scale, k.area.Width, 0, 0), cuts(p.picture.Height*scale, k.area.Height, 0, 0)
	}
	left := k.area.X - 2
	// A poster that needs no flap at its side may reach into the margins.
	if width := p.picture.Width * scale; width <= k.Doc.Paper.Width-2*printerMargin {
		xs, left = []float64{0, width}, (k.Doc.Paper.Width-width)/2
	}
	numbers := map[tile]int{}
	for _, centre := range p.picture.Centres {
		numbers[tile{partOf(xs, centre.X*scale), partOf(ys, centre.Y*scale)}] = 0
	}
	var pages []page
	for row := range len(ys) - 1 {
		for column := range len(xs) - 1 {
			t := tile{column, row}
			if _, hasCells := numbers[t]; p.grid && !hasCells {
				continue
			}
			numbers[t] = first + len(pages)
			next := page{part: p.name, heading: p.name, hint: k.say("Cut at the crop marks."), measured: true, draw: func() {
				window := pdf.Rect{X: left, Y: k.area.Y, Width: xs[column+1] - xs[column], Height: ys[row+1] - ys[row]}
				k.PictureWithin(window, p.picture, window.X-xs[column], window.Y-ys[row], scale)
				k.joins(window, t, numbers)
			}}
			if len(xs)+len(ys) > 4 {
				next.heading = k.say("{poster}: row {row}, part {part}", p.name, row+1, column+1)
				next.hint = k.say("Cut at the crop marks, and leave the dashed flaps on.")
			}
			pages = append(pages, next)
		}
	}
	return pages
}

func gridCuts(p poster, area pdf.Rect) (xs, ys []float64) {
	scale := p.cell / p.picture.Cell
	var line draw.Point
	for _, centre := range p.picture.Centres {
		line = draw.Point{X: math.Mod(centre.X*scale+p.cell/2, p.cell), Y: math.Mod(centre.Y*scale+p.cell/2, p.cell)}
		break
	}
	return cuts(p.picture.Width*scale, area.Width, line.X, p.cell), cuts(p.picture.Height*scale, area.Height, line.Y, p.cell)
}

type tile struct{ column, row int }

func partOf(cuts []float64, at float64) int {
	part, _ := slices.BinarySearch(cuts, at)
	return part - 1
}

// joins draws a tile's crop marks and flaps, and names the pages around it.
func (k *kit) joins(w pdf.Rect, t tile, numbers map[tile]int) {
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
		number := numbers[tile{t.column + column, t.row + row}]
		if number > 0 {
			k.TransformBegin()
			k.TransformRotate(degrees, x, y)
			k.text(x, y, k.say(pattern, number), plain, grey, 0.5)
			k.TransformEnd()
		}
		return number > 0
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
