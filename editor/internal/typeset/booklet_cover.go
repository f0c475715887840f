package typeset

import (
	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
)

func inset(r pdf.Rect, by float64) pdf.Rect {
	return pdf.Rect{X: r.X + by, Y: r.Y + by, Width: r.Width - 2*by, Height: r.Height - 2*by}
}

// cover keeps clear of the paper's edge, which home printers cannot reach.
func (s *setter) cover(b *prose.Booklet) page {
	d, unit := b.Front, s.size.Width/210
	border := inset(pdf.Rect{Width: s.size.Width, Height: s.size.Height}, max(8, 10*unit))
	area := inset(border, 12*unit)
	centred := func(text string, face pdf.Face, size float64, colour string) []slice {
		return s.lines(prose.Spans{{Text: text}}, look{pdf.Font{Face: s.family | face, Size: size}, colour, 1.2, 0.5}, area.Width)
	}
	size := 44 * unit
	title := centred(d.Title, pdf.Bold, size, s.accent)
	for ; size > 10 && (heightOf(title) > area.Height/4.5 || s.breaksWords(d.Title, size, area.Width)); title = centred(d.Title, pdf.Bold, size, s.accent) {
		size *= 0.9
	}
	subtitle := centred(d.Subtitle, pdf.Italic, max(10, 14*unit), s.text)
	subtitle = subtitle[:min(len(subtitle), 3)]

	return page{{draw: func(place) {
		s.outline(d.Title, 0, 0)
		s.tile(border, s.rule, s.tint)
		top, bottom := area.Y, area.Y+area.Height
		if s.ornate {
			s.tile(inset(border, 2*unit), s.rule, "")
			height := d.Frieze.Height * area.Width / d.Frieze.Width
			s.within(d.Frieze, pdf.Rect{X: area.X, Y: top, Width: area.Width, Height: height})
			top += height
		}
		top += 9 * unit
		drawAll(title, area.X, top)
		top += heightOf(title) + 3*unit
		drawAll(subtitle, area.X, top)
		top += heightOf(subtitle) + 9*unit

		owner, font := d.Language.Text("This book belongs to"), pdf.Font{Face: s.family | pdf.Italic, Size: max(8, 13*unit)}
		s.write(area.X, bottom-1, owner, font, s.text)
		s.line(area.X+s.Width(owner, font)+2, bottom, area.Width-s.Width(owner, font)-2, 0.3)

		if room := (pdf.Rect{X: area.X, Y: top, Width: area.Width, Height: bottom - top - 17*unit}); room.Height < 10 {
			return
		} else if d.Cover != nil {
			s.within(d.Cover, room)
		} else {
			s.cascade(b.Boards, b.Figures, room)
		}
	}}}
}

func (s *setter) breaksWords(title string, size, width float64) (breaks bool) {
	s.eachWord(prose.Spans{{Text: title}}, look{font: pdf.Font{Face: s.family | pdf.Bold, Size: size}}, func(_ []bit, word float64) { breaks = breaks || word > width })
	return breaks
}

// cascade lays the first boards over each other like cards, the first on top, with figures in the corners that they leave free.
func (s *setter) cascade(boards, figures []*draw.Picture, room pdf.Rect) {
	boards = boards[:min(len(boards), 3)]
	side := min(room.Width, room.Height) * [...]float64{0, 1, 0.62, 0.5}[len(boards)]
	for i := len(boards) - 1; i >= 0; i-- {
		along := 0.5
		if len(boards) > 1 {
			along = float64(i) / float64(len(boards)-1)
		}
		card := pdf.Rect{X: room.X + along*(room.Width-side), Y: room.Y + (1-along)*(room.Height-side), Width: side, Height: side}
		s.tile(card, s.rule, "#ffffff")
		s.within(boards[i], inset(card, 0.035*side))
	}
	if size := 0.23 * min(room.Width, room.Height); len(boards) > 1 && s.ornate {
		for i, figure := range figures {
			far := float64(i)
			s.within(figure, pdf.Rect{X: room.X + far*(room.Width-size), Y: room.Y + far*(room.Height-size), Width: size, Height: size})
		}
	}
}
