package typeset

import (
	"slices"
	"strconv"

	"coil/editor/draw"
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
	// sign is the height of its signs, and inner their width.
	sign, inner, width float64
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
		for _, sign := range strip.Signs {
			t.inner += s.breadth(sign)
		}
		t.sign = min(sign, (s.width-2*padding)/t.inner)
		t.inner *= t.sign
		t.Caption = s.Shorten(t.Caption, caption.font, 0.9*s.width)
		t.width = max(t.inner, s.longestWord(t.Caption, caption), 0.56*s.Width(t.Caption, caption.font)) + 1.4*padding
		if len(row) > 0 && (used+t.width > s.width || strip.Step > 0 && slices.ContainsFunc(row, func(t tile) bool { return t.Step == 0 })) {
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
			for _, one := range t.Signs {
				box := pdf.Rect{X: x, Y: at.y + edge + (sign-t.sign)/2, Width: s.breadth(one) * t.sign, Height: t.sign}
				s.sign(one, box)
				x += box.Width
			}
			if t.Step > 0 {
				s.step(t.Step, at.x, at.y)
			}
			drawAll(captions[i], at.x+edge, at.y+edge+sign+0.5+(words-heightOf(captions[i]))/2)
			at.x += t.width + betweenTiles
		}
	}}
}

// signFont is the type of a sign that is one millimetre high.
var signFont = pdf.Font{Face: pdf.Sans | pdf.Bold, Size: 0.5 / pdf.Point}

// breadth is the room that a sign takes, as a share of its height.
func (s *setter) breadth(sign prose.Sign) float64 {
	const gap = 0.06
	if sign.Picture == nil {
		return s.Width(sign.Text, signFont) + 2*gap
	}
	return sign.Breadth() + gap
}

func (s *setter) sign(sign prose.Sign, box pdf.Rect) {
	middle := box.X + box.Width/2
	centred := func(p *draw.Picture, x, y, side float64) {
		scale := side / max(p.Width, p.Height)
		s.picture(p, x-p.Width*scale/2, y-p.Height*scale/2, scale)
	}
	font := pdf.Font{Face: signFont.Face, Size: signFont.Size * box.Height}
	if sign.Picture != nil {
		count, rows := max(sign.Count, 1), sign.Rows()
		across, side, width := (count+rows-1)/rows, box.Height/float64(rows), sign.Breadth()*box.Height
		for i := range count {
			x, y := middle+width*((float64(i%across)+0.5)/float64(across)-0.5), box.Y+side*(float64(i/across)+0.5)
			if centred(sign.Picture, x, y, side); sign.Over != nil {
				centred(sign.Over, x, y, side*min(1, sign.Breadth()+0.2))
			}
		}
		font.Size *= min(0.9, 0.66*box.Height/s.Width(sign.Text, font))
	}
	if sign.Text != "" {
		s.write(middle-s.Width(sign.Text, font)/2, box.Y+box.Height/2+0.36*font.Size*pdf.Point, sign.Text, font, s.text)
	}
}

// step puts a number on a tile's top left corner.
func (s *setter) step(number int, x, y float64) {
	const side = 2 * tileRadius
	font, text := pdf.Font{Face: pdf.Sans | pdf.Bold, Size: 10}, strconv.Itoa(number)
	s.tile(pdf.Rect{X: x - 1.6, Y: y - 0.9, Width: side, Height: side}, s.accent, s.accent)
	s.write(x-1.6+(side-s.Width(text, font))/2, y-0.9+side*0.74, text, font, "#ffffff")
}
