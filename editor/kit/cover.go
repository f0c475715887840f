package kit

import (
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/needs"
	"coil/editor/internal/pdf"
	"coil/rules/message"
)

// A span is a run of pages that belong to one part.
type span struct {
	part        string
	first, last int
	twoSided    bool
}

func (s span) pages() message.Message {
	if s.first == s.last {
		return message.New("page {page}", s.first)
	}
	return message.New("pages {first} to {last}", s.first, s.last)
}

func spansOf(pages []*page) (spans []span) {
	var guests []span
	for i := 1; i < len(pages); i++ {
		for _, c := range pages[i].laid {
			if c.listed != "" {
				guests = append(guests, span{part: c.listed, first: i + 1, last: i + 1})
			}
		}
		if pages[i].part == "" {
			continue
		}
		if pages[i].part != pages[i-1].part {
			spans = append(spans, span{part: pages[i].part, first: i + 1, twoSided: pages[i].twoSided})
		}
		spans[len(spans)-1].last = i + 1
	}
	spans = append(spans, guests...)
	slices.SortStableFunc(spans, func(a, b span) int { return a.first - b.first })
	return spans
}

// nothing is the one page of a kit that has no other.
func (k *kit) nothing() *page {
	said := message.New("None of the parts that you chose is needed, so there is nothing to print.")
	if k.Parts == nil {
		said = message.New("The box has all that this needs, so there is nothing to print.")
	}
	k.warnings = append(k.warnings, said)
	return &page{heading: k.title, draw: func() { k.paragraph(side, top, k.area.Width, k.Language.Say(said), pdf.Font{Size: 11}) }}
}

// cover lists the pages, which are all there by the time that it is drawn.
func (k *kit) cover(pages *[]*page) *page {
	return &page{part: k.say("How to make it"), measured: true, draw: func() {
		spans := spansOf(*pages)
		game, middle := k.editions[0].game, k.Doc.Paper.Width/2
		frieze := draw.Frieze(game)
		k.Picture(frieze, side, 15, k.area.Width/frieze.Width)
		title := pdf.Font{Face: pdf.Bold, Size: 27}
		title.Size = max(14, min(title.Size, title.Size*k.area.Width/k.Width(k.title, title)-0.1))
		k.text(middle, 40, k.Shorten(k.title, title, k.area.Width), title, accent, 0.5)
		subtitle := pdf.Font{Face: pdf.Italic, Size: 10.5}
		k.text(middle, 47, k.Shorten(withVariant(k.say("A print-and-play kit"), k.only), subtitle, k.area.Width), subtitle, black, 0.5)

		const textHeight = 78
		y := k.area.Y + k.area.Height - textHeight
		room := pdf.Rect{X: side, Y: 52, Width: k.area.Width, Height: y - 60}
		if cover := draw.Cover(game); cover != nil {
			scale := min(room.Width/cover.Width, room.Height/cover.Height)
			k.Picture(cover, middle-cover.Width*scale/2, room.Y+(room.Height-cover.Height*scale)/2, scale)
		} else {
			k.within(draw.Board(needs.LaidOut(game), draw.Options{}), room)
		}
		column := k.area.Width * 0.6
		k.instructions(side, y, column-8, spans)
		k.contents(side+column, y, k.area.Width-column, spans)
	}}
}

func withVariant(name, variant string) string {
	if variant == "" {
		return name
	}
	return name + " (" + variant + ")"
}

// within prints a picture as large as it fits in the middle of an area, but never larger than it really is.
func (k *kit) within(picture *draw.Picture, r pdf.Rect) {
	scale := min(r.Width/picture.Width, r.Height/picture.Height, k.Cell/picture.Cell)
	k.Picture(picture, r.X+(r.Width-picture.Width*scale)/2, r.Y+(r.Height-picture.Height*scale)/2, scale)
}

func (k *kit) instructions(x, y, width float64, spans []span) {
	steps := []string{k.say("Print at actual size (100%), not “fit to page”, and check the ruler below. Thin card is best, so that nothing shows through.")}
	for _, s := range spans {
		if s.twoSided {
			steps = append(steps, k.say("Print {pages} on both sides, turned on the long edge. Or print them singly and glue them back to back.", s.pages()))
		}
	}
	if k.offered[boardPart] && k.wants(boardPart) {
		steps = append(steps, k.say("Print the rest on one side. Cut each part of the board out at its crop marks, leaving the dashed flaps on, and glue the next part onto each flap."))
	}
	steps = append(steps, k.say("Cut out the pieces from the front. Fold along dotted lines."))
	if k.wants(logPart) {
		steps = append(steps, k.say("Write your game down on the log sheet, and Coil can replay it. The rules are on the rule sheet."))
	}
	k.text(x, y, k.say("How to make it"), pdf.Font{Face: pdf.Bold, Size: 13}, accent, 0)
	y += 7
	for i, step := range steps {
		k.text(x, y, strconv.Itoa(i+1)+".", pdf.Font{Face: pdf.Bold, Size: 9.5}, accent, 0)
		y = k.paragraph(x+6, y, width-6, step, pdf.Font{Size: 9.5}) + 1.5
	}
}

func (k *kit) contents(x, y, width float64, spans []span) {
	const room = 13
	if len(spans) == 0 {
		return
	}
	font := pdf.Font{Size: 9.5}
	k.text(x, y, k.say("What is inside"), pdf.Font{Face: pdf.Bold, Size: 13}, accent, 0)
	if len(spans) > room {
		spans = append(spans[:room-1:room-1], span{part: k.say("More parts"), first: spans[room-1].first, last: spans[len(spans)-1].last})
	}
	for i, s := range spans {
		baseline := y + 7 + 5.4*float64(i)
		pages := k.Language.Say(s.pages())
		k.fitted(x, baseline, width-k.Width(pages, font)-3, s.part, font, black, 0)
		k.text(x+width, baseline, pages, font, black, 1)
	}
}
