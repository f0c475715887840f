package typeset

import (
	"slices"
	"strings"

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
				s.Picture(picture, p.x+(room-picture.Width*scale)/2, p.y+(height-picture.Height*scale)/2, scale)
				drawAll(legend, p.x+width-legendWidth, p.y+(height-heightOf(legend))/2)
			},
			shrink: func(by float64) (slice, bool) {
				lower := height - by
				return at(min(scale, lower/picture.Height)), lower >= max(0.8*height, heightOf(legend))
			},
		}
	}
	scale := min(room/picture.Width, tallest/picture.Height, largestCell/picture.Cell)
	if scale*picture.Cell < smallestCell && !slices.Contains(s.warnings, tooLarge) {
		s.warnings = append(s.warnings, tooLarge)
	}
	cut := []slice{at(scale)}
	if !beside {
		cut = append(cut, s.legend(f.Legend, width)...)
	}
	if f.Caption != "" {
		cut[len(cut)-1].keep = true
		cut = append(cut, s.lines(prose.Spans{{Text: f.Caption}}, look{pdf.Font{Face: pdf.Italic, Size: 8.6}, s.text, 1.35, 0.5}, width)...)
	}
	return cut
}

func (s *setter) legend(cards []prose.Card, width float64) []slice {
	cut := make([]slice, len(cards))
	for i, card := range cards {
		text := s.lines(prose.Spans{{Text: card.Text}}, s.small(0), width-legendIcon-2)
		height := max(legendIcon, heightOf(text)) + 1.8
		cut[i] = slice{height: height, draw: func(at place) {
			s.Picture(card.Picture, at.x, at.y+(height-legendIcon)/2, legendIcon/card.Picture.Width)
			drawAll(text, at.x+legendIcon+2, at.y+(height-heightOf(text))/2)
		}}
	}
	return cut
}

// gallery has a slice for each row of cards. It sets them tighter if that saves a row, as long German words often need.
func (s *setter) gallery(g prose.Gallery, width float64) []slice {
	usual, tight := s.galleryRows(g, width, 1), s.galleryRows(g, width, 0.84)
	if len(tight) < len(usual) {
		return tight
	}
	return usual
}

func (s *setter) galleryRows(g prose.Gallery, width, size float64) []slice {
	const mostLines = 20
	between, widestWords := 2.2*size*size, 12.6*size
	type tile struct {
		prose.Card
		x, width, scale float64
		words           []slice
	}
	var cut []slice
	var row []tile
	var used, pictures, words float64
	endRow := func() {
		tiles, tall := row, pictures
		cut = append(cut, slice{gap: 1.4, height: pictures + words + 0.6, draw: func(at place) {
			for _, t := range tiles {
				s.Picture(t.Picture, at.x+t.x+(t.width-t.Picture.Width*t.scale)/2, at.y+(tall-t.Picture.Height*t.scale)/2, t.scale)
				drawAll(t.words, at.x+t.x, at.y+tall+0.5)
			}
		}})
		row, used, pictures, words = nil, 0, 0, 0
	}
	for _, card := range g.Cards {
		l := s.small(0.5)
		l.font.Size *= size
		t := tile{Card: card, scale: min(g.Cell/card.Picture.Cell, width/card.Picture.Width)}
		t.width = max(card.Picture.Width*t.scale, min(s.Width(card.Text, l.font), widestWords))
		card.Text = strings.ReplaceAll(card.Text, "-", "-"+string(breakHere))
		for word := range strings.FieldsFuncSeq(card.Text, func(char rune) bool { return char == ' ' || char == breakHere }) {
			t.width = max(t.width, min(s.Width(word, l.font), 2*widestWords, width))
		}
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
