package typeset

import (
	"slices"

	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
	"coil/rules/message"
)

const (
	legendWidth = 40.0
	legendIcon  = 7.4
	// largestCell keeps a tiny board from filling the page.
	largestCell  = 14.0
	smallestCell = 2.5
)

var tooLarge = message.New("A board is too large to read on one page. The kit has it at full size.")

func (s *setter) small(align prose.Align) look {
	return look{pdf.Font{Face: pdf.Sans, Size: 7.6}, s.text, 1.2, align}
}

func drawAll(cut []slice, x, y float64) {
	for _, c := range cut {
		c.draw(place{x: x, y: y})
		y += c.height
	}
}

func (s *setter) figure(f prose.Figure, width float64) []slice {
	picture, room := f.Picture, width
	var legend []slice
	beside := len(f.Legend) > 0 && width > 3*legendWidth
	if beside {
		legend, room = s.legend(f.Legend, legendWidth), width-legendWidth-3
	}
	var at func(scale float64) slice
	at = func(scale float64) slice {
		height := max(picture.Height*scale, heightOf(legend))
		return slice{
			gap: blockGap, height: height,
			draw: func(p place) {
				s.picture(picture, p.x+(room-picture.Width*scale)/2, p.y+(height-picture.Height*scale)/2, scale)
				drawAll(legend, p.x+width-legendWidth, p.y+(height-heightOf(legend))/2)
			},
			shrink: func(by float64) (slice, bool) {
				lower := height - by
				return at(min(scale, lower/picture.Height)), lower >= max(0.8*height, heightOf(legend))
			},
		}
	}
	scale := min(room/picture.Width, s.tallest/picture.Height, largestCell/picture.Cell)
	if scale*picture.Cell < smallestCell && !slices.Contains(s.warnings, tooLarge) {
		s.warnings = append(s.warnings, tooLarge)
	}
	cut := []slice{at(scale)}
	if !beside {
		cut = append(cut, s.legendBelow(f.Legend, width)...)
	}
	if f.Caption != "" {
		cut[len(cut)-1].keep = true
		cut = append(cut, s.lines(prose.Spans{{Text: f.Caption}}, look{pdf.Font{Face: s.family | pdf.Italic, Size: 8.6}, s.text, 1.35, 0.5}, width)...)
	}
	return cut
}

func (s *setter) legend(cards []prose.Card, width float64) []slice {
	cut := make([]slice, len(cards))
	for i, card := range cards {
		text := s.lines(prose.Spans{{Text: card.Text}}, s.small(0), width-legendIcon-2)
		height := max(legendIcon, heightOf(text)) + 1.8
		cut[i] = slice{height: height, draw: func(at place) {
			s.picture(card.Picture, at.x, at.y+(height-legendIcon)/2, legendIcon/card.Picture.Width)
			drawAll(text, at.x+legendIcon+2, at.y+(height-heightOf(text))/2)
		}}
	}
	return cut
}

// legendBelow has as many entries side by side as the width allows.
func (s *setter) legendBelow(cards []prose.Card, width float64) (cut []slice) {
	across := max(1, int(width/legendWidth))
	for row := range slices.Chunk(s.legend(cards, width/float64(across)-2), across) {
		line := slice{draw: func(at place) {
			for i, entry := range row {
				entry.draw(place{x: at.x + float64(i)*width/float64(across), y: at.y})
			}
		}}
		for _, entry := range row {
			line.height = max(line.height, entry.height)
		}
		cut = append(cut, line)
	}
	return cut
}

// gallery has a slice for each row of cards. It wraps their words, and then sets them smaller, if that saves a row.
func (s *setter) gallery(g prose.Gallery, width float64) []slice {
	const wrapped = 12.6
	best := s.galleryRows(g, width, 1, 1.6*wrapped)
	for _, size := range []float64{1, 0.84} {
		if len(best) > 1 && (size == 1 || s.zoom == 1) {
			if tighter := s.galleryRows(g, width, size, wrapped*size); len(tighter) < len(best) {
				best = tighter
			}
		}
	}
	return best
}

func (s *setter) galleryRows(g prose.Gallery, width, size, widestWords float64) []slice {
	const mostLines = 20
	between := 2.2 * size * size
	type entry struct {
		prose.Card
		x, width, scale float64
		words           []slice
	}
	var cut []slice
	var row []entry
	var used, pictures, words float64
	endRow := func() {
		tiles, tall := row, pictures
		cut = append(cut, slice{gap: 1.4, height: pictures + words + 0.6, draw: func(at place) {
			for _, t := range tiles {
				s.picture(t.Picture, at.x+t.x+(t.width-t.Picture.Width*t.scale)/2, at.y+(tall-t.Picture.Height*t.scale)/2, t.scale)
				drawAll(t.words, at.x+t.x, at.y+tall+0.5)
			}
		}})
		row, used, pictures, words = nil, 0, 0, 0
	}
	for _, card := range g.Cards {
		l := s.small(0.5)
		l.font.Size *= size
		t := entry{Card: card, scale: min(g.Cell/card.Picture.Cell, width/card.Picture.Width)}
		t.width = max(card.Picture.Width*t.scale, min(s.Width(card.Text, l.font), widestWords))
		t.width = max(t.width, min(s.longestWord(card.Text, l), width))
		if card.Text != "" {
			t.words = s.lines(prose.Spans{{Text: s.Shorten(card.Text, l.font, mostLines*t.width)}}, l, t.width)
		}
		if used > 0 && used+t.width > width {
			endRow()
		}
		t.x = used
		row = append(row, t)
		used, pictures, words = used+t.width+between, max(pictures, card.Picture.Height*t.scale), max(words, heightOf(t.words))
	}
	if len(row) > 0 {
		endRow()
	}
	return cut
}
