package typeset

import (
	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
)

// progress gives each stage a frame, with rows as high as the page allows: children write large.
func (s *setter) progress(p *prose.Progress, frieze *draw.Picture) (pages []page) {
	for _, rowHeight := range []float64{12, 10.5, 9, 7.5, 6.5} {
		cut := s.title(&prose.Document{Title: p.Title, Subtitle: p.Subtitle, Frieze: frieze})
		for _, stage := range p.Stages {
			cut = append(cut, s.stage(stage, rowHeight)...)
		}
		tighter := s.paginate([]run{{slices: cut, wide: true}})
		if pages == nil || len(tighter) < len(pages) {
			pages = tighter
		}
	}
	return pages
}

func (s *setter) stage(stage prose.Stage, rowHeight float64) []slice {
	const margin = 3.0
	side := 0.0
	if s.width > 110 {
		side = 0.17 * s.width
	}
	left := margin + side + min(side, margin)
	width := s.width - left - margin
	rows := s.lines(prose.Spans{{Text: stage.Title}}, look{pdf.Font{Face: s.family | pdf.Bold, Size: 11.3}, s.accent, 1.3, 0}, width)
	for _, blank := range stage.Blanks {
		rows = append(rows, s.blank(blank, width, rowHeight)...)
	}
	height := max(heightOf(rows), side) + 2*margin
	if height > s.bottom-s.top {
		return rows // no frame would hold them
	}
	return []slice{{gap: 3, height: height, draw: func(at place) {
		s.tile(pdf.Rect{X: at.x, Y: at.y, Width: s.width, Height: height}, s.rule, "")
		if side > 0 {
			s.within(stage.Icon, pdf.Rect{X: at.x + margin, Y: at.y + margin, Width: side, Height: side})
		}
		drawAll(rows, at.x+left, at.y+margin)
	}}}
}

// blank has as many rows as its boxes need.
func (s *setter) blank(b prose.Blank, width, height float64) []slice {
	font, box, icon := pdf.Font{Face: s.family, Size: 9}, min(0.62*height, 5.5), min(height-0.8, 7)
	label := s.Shorten(b.Label, font, width*0.6)
	begin := max(s.Width(label, font)+3, 0.21*width)
	baseline := height/2 + 1.1
	rows := []slice{{height: height, draw: func(at place) {
		if s.write(at.x, at.y+baseline, label, font, s.text); len(b.Boxes) == 0 {
			s.line(at.x+begin, at.y+baseline+1, width-begin, 0.25)
		}
	}}}
	x := begin
	for _, card := range b.Boxes {
		before := s.Width(card.Text, font)
		if card.Picture != nil {
			before = icon
		}
		if before > 0 {
			before += 0.8
		}
		if x+before+box > width && x > begin {
			rows, x = append(rows, slice{height: height, draw: func(place) {}}), begin
		}
		left := x
		rows[len(rows)-1] = rows[len(rows)-1].with(func(at place) {
			if card.Picture != nil {
				s.within(card.Picture, pdf.Rect{X: at.x + left, Y: at.y, Width: icon, Height: height})
			} else if card.Text != "" {
				s.write(at.x+left, at.y+baseline, card.Text, font, s.text)
			}
			s.square(pdf.Rect{X: at.x + left + before, Y: at.y + (height-box)/2, Width: box, Height: box})
		})
		x += before + box + 2.6
	}
	return rows
}

func (s *setter) square(r pdf.Rect) {
	const rim = 0.25
	for _, far := range []float64{0, 1} {
		s.box(r.X, r.Y+far*(r.Height-rim), r.Width, rim, s.text)
		s.box(r.X+far*(r.Width-rim), r.Y, rim, r.Height, s.text)
	}
}
