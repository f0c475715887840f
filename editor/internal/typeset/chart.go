package typeset

import (
	"slices"

	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
	"coil/rules/message"
)

// The side of a chart's pictures, in millimetres: as large as lets them all fit one page.
const (
	largestSign  = 21.0
	smallestSign = 8.5
	betweenTiles = 2.0
)

// chart sets a document on one page. Strips that have no room even at the smallest size are left out, from the end, and named.
func (s *setter) chart(d *prose.Document) page {
	font := pdf.Font{Face: s.family | pdf.Bold, Size: 22}
	font.Size = max(12, min(font.Size, font.Size*s.width/s.Width(d.Title, font)-0.1))
	head := s.lines(prose.Spans{{Text: s.Shorten(d.Title, font, s.width)}}, look{font, s.accent, 1.2, s.titleAlign}, s.width)
	head[0] = head[0].with(func(at place) { s.outline(d.Title, 0, at.y) })
	set := func(panels []prose.Panel, sign float64) (cut []slice, fits bool) {
		cut = slices.Clone(head)
		for _, panel := range panels {
			cut = append(cut, s.panel(panel, sign)...)
		}
		return cut, heightOf(cut) <= s.bottom-s.top
	}
	panels := s.thinned(d.Chart, func(panels []prose.Panel) bool { _, fits := set(panels, smallestSign); return fits })
	cut, fits := set(panels, largestSign)
	for sign := largestSign; !fits && sign > smallestSign; {
		sign -= 0.5
		cut, fits = set(panels, sign)
	}
	b := book{top: s.top}
	b.turn()
	b.put(cut, s.left, s.top)
	return b.pages[0]
}

// thinned takes strips off the end of the longest panel that may lose any, until the rest fits.
func (s *setter) thinned(all []prose.Panel, fits func([]prose.Panel) bool) []prose.Panel {
	const most = 60 // strips, which is more than a page can hold
	panels := slices.Clone(all)
	for i := range panels {
		panels[i].Strips = panels[i].Strips[:min(most, len(panels[i].Strips))]
	}
	for !fits(panels) {
		fullest := &panels[0]
		for i := range panels {
			if p := &panels[i]; len(p.Strips)-p.Needed >= len(fullest.Strips)-fullest.Needed {
				fullest = p
			}
		}
		if len(fullest.Strips) == 0 {
			break
		}
		fullest.Strips = fullest.Strips[:len(fullest.Strips)-1]
	}
	var left []message.Message
	for i, panel := range all {
		for _, strip := range panel.Strips[len(panels[i].Strips):] {
			left = append(left, message.Quote(strip.Caption))
		}
	}
	if left != nil {
		s.warnings = append(s.warnings, message.New("The card has no room for {names}. Print the rule sheet too.", message.And(left)))
	}
	return panels
}

// A tile is a strip with the room that it takes.
type tile struct {
	prose.Strip
	// scale is in millimetres to a picture's unit, and inner the width of its pictures.
	scale, inner, width float64
}

func (s *setter) panel(p prose.Panel, sign float64) []slice {
	if len(p.Strips) == 0 {
		return nil
	}
	const icon = 6.5
	l := look{pdf.Font{Face: s.family | pdf.Bold, Size: 12}, s.accent, 1.2, 0}
	cut := []slice{{gap: 2.4, height: icon, draw: func(at place) {
		s.picture(p.Icon, at.x, at.y, icon/p.Icon.Height)
		s.write(at.x+icon+2, at.y+icon*0.72, p.Heading, l.font, l.colour)
		start := icon + 4.5 + s.Width(p.Heading, l.font)
		s.line(at.x+start, at.y+icon*0.55, s.width-start, 0.45)
	}}}
	caption := s.small(0.5)
	caption.font.Size = min(9.5, 5.4+0.2*sign)
	var row []tile
	used := 0.0
	for _, strip := range p.Strips {
		t := tile{Strip: strip}
		for _, picture := range strip.Signs {
			t.inner += picture.Width
		}
		t.scale = min(sign/100, (s.width-2*padding)/t.inner)
		t.inner *= t.scale
		t.Caption = s.Shorten(t.Caption, caption.font, 0.9*s.width)
		t.width = max(t.inner, s.longestWord(t.Caption, caption), 0.56*s.Width(t.Caption, caption.font)) + 1.4*padding
		if len(row) > 0 && (used+t.width > s.width || strip.Leads) {
			cut, row, used = append(cut, s.tiles(row, sign, caption)), nil, 0
		}
		row, used = append(row, t), used+t.width+betweenTiles
	}
	return append(cut, s.tiles(row, sign, caption))
}

func (s *setter) longestWord(text string, l look) (longest float64) {
	s.eachWord(prose.Spans{{Text: text}}, l, func(_ []bit, width float64) { longest = max(longest, width) })
	return min(longest, s.width/2)
}

// tiles widens a row to fill the page.
func (s *setter) tiles(row []tile, sign float64, caption look) slice {
	const edge = 1.4
	spare, words := s.width+betweenTiles, 0.0
	for _, t := range row {
		spare -= t.width + betweenTiles
	}
	captions := make([][]slice, len(row))
	for i := range row {
		row[i].width += spare / float64(len(row))
		captions[i] = s.lines(prose.Spans{{Text: row[i].Caption}}, caption, row[i].width-2*edge)
		words = max(words, heightOf(captions[i]))
	}
	height := sign + words + 2*edge
	return slice{gap: betweenTiles * 0.8, height: height, draw: func(at place) {
		for i, t := range row {
			s.tile(pdf.Rect{X: at.x, Y: at.y, Width: t.width, Height: height}, s.rule, s.tint)
			x := at.x + (t.width-t.inner)/2
			for _, picture := range t.Signs {
				s.picture(picture, x, at.y+edge+(sign-picture.Height*t.scale)/2, t.scale)
				x += picture.Width * t.scale
			}
			drawAll(captions[i], at.x+edge, at.y+edge+sign+0.5+(words-heightOf(captions[i]))/2)
			at.x += t.width + betweenTiles
		}
	}}
}
