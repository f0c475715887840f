package typeset

import (
	"context"
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
	"coil/rules/message"
)

// A leaf is one page of a booklet.
type leaf struct {
	page
	// anchors are those of its part, as chapters have headings of the same names.
	anchors map[string]int
	isCover bool
}

// An entry is a line of the contents.
type entry struct {
	label, title string
	icon         *draw.Picture
	link, page   int
}

// Booklet sets a booklet as a PDF. With fold, its pages are half as large, and lie in pairs on the sheets in such
// an order that the stack, printed on both sides, can be folded in the middle.
func Booklet(ctx context.Context, b *prose.Booklet, o Options, fold bool) (file []byte, warnings []message.Message, err error) {
	if fold {
		return folded(ctx, b, o)
	}
	s, err := setterFor(ctx, b.Front, o)
	if err != nil {
		return nil, nil, err
	}
	leaves := s.leavesOf(b, 1)
	for i := range leaves {
		if err := s.stopped(); err != nil {
			return nil, nil, err
		}
		s.AddPage()
		s.drawLeaf(b, leaves, i)
	}
	return s.finish()
}

func (s *setter) drawLeaf(b *prose.Booklet, leaves []leaf, i int) {
	// The headings' bookmarks lie under that of their part.
	if s.anchors = leaves[i].anchors; len(s.levels) == 0 {
		s.levels = []int{1}
	}
	if leaves[i].draw(); !leaves[i].isCover {
		s.footer(b.Front, i+1, len(leaves))
	}
}

// leavesOf lays a booklet out on a multiple of some number of pages.
func (s *setter) leavesOf(b *prose.Booklet, multiple int) []leaf {
	var entries []*entry
	for _, part := range b.Parts {
		entries = append(entries, &entry{label: part.Label, title: part.Title, icon: part.Icon, link: s.AddLink()})
	}
	var leaves, back []leaf
	if b.Progress != nil {
		entries = append(entries, &entry{title: b.Progress.Title, link: s.AddLink()})
		leaves = append([]leaf{{page: s.cover(b), isCover: true}}, s.part(nil, func() []page { return s.contents(b.Front, entries) })...)
		back = s.part(entries[len(b.Parts)], func() []page { return s.progress(b.Progress, b.Front.Frieze) })
	}
	for i, part := range b.Parts {
		if len(leaves) > mostPages {
			s.warnings = append(s.warnings, message.New("The sheet passes the limit of {most, number} pages, and the rest is left out.", mostPages))
			break
		}
		entries[i].page = len(leaves) + 1
		leaves = append(leaves, s.part(entries[i], func() []page { return s.pagesOfPart(part) })...)
	}
	for (len(leaves)+len(back))%multiple != 0 {
		leaves = append(leaves, leaf{page: page{{place{s.left, s.top, 0}, s.drawingRoom(b.Front.Language).draw}}})
	}
	if b.Progress != nil {
		entries[len(b.Parts)].page = len(leaves) + 1
	}
	return append(leaves, back...)
}

// part lays out the pages that an entry, if there is one, leads to.
func (s *setter) part(e *entry, layOut func() []page) (leaves []leaf) {
	s.anchors = map[string]int{}
	pages := layOut()
	pages[0] = slices.Insert(pages[0], 0, placed{draw: func(place) {
		if s.levels = []int{1}; e != nil {
			s.target(e.link, 0)
		}
	}})
	for _, p := range pages {
		leaves = append(leaves, leaf{page: p, anchors: s.anchors})
	}
	return leaves
}

// contents has the opening story below it, in one column that is easy to read aloud from.
func (s *setter) contents(front *prose.Document, entries []*entry) []page {
	const widest = 128
	width := min(s.width, widest)
	var column []slice
	for _, e := range entries {
		column = append(column, s.entry(e, width))
	}
	if story := s.blocks(front.Blocks, frame{width: width}); len(story) > 0 {
		story[0].gap = 9
		column = append(column, story...)
	}
	heading := s.title(&prose.Document{Title: front.Language.Text("Contents"), Frieze: front.Frieze})
	return s.paginate([]run{{slices: append(heading, indent(column, (s.width-width)/2)...), wide: true}})
}

func (s *setter) entry(e *entry, width float64) slice {
	const side, room, numberRoom = 13.0, 3.5, 10.0
	l := look{pdf.Font{Face: s.family, Size: 11.5}, s.text, 1.25, 0}
	words := s.lines(prose.Spans{{Text: e.title}}, l, width-side-room-numberRoom)
	height := heightOf(words) + 1
	if e.label != "" {
		l.font.Face |= pdf.Bold
		label := s.lines(prose.Spans{{Text: e.label}}, look{pdf.Font{Face: s.family | pdf.Italic, Size: 9}, s.accent, 1.25, 0}, width)
		words = slices.Concat(label, s.lines(prose.Spans{{Text: e.title}}, l, width-side-room-numberRoom))
		height = max(side, heightOf(words))
	}
	return slice{gap: 3, height: height, draw: func(at place) {
		if e.icon != nil {
			s.within(e.icon, pdf.Rect{X: at.x, Y: at.y, Width: side, Height: height})
		}
		top := at.y + (height-heightOf(words))/2
		drawAll(words, at.x+side+room, top)
		number := strconv.Itoa(e.page)
		s.write(at.x+width-s.Width(number, l.font), top+heightOf(words)-l.lineHeight()+l.baseline(), number, l.font, s.accent)
		s.line(at.x+side+room, at.y+height+1.5, width-side-room, 0.15)
		s.link(pdf.Rect{X: at.x, Y: at.y, Width: width, Height: height}, "", e.link)
	}}
}

// within draws a picture as large as it fits, in the middle of an area.
func (s *setter) within(p *draw.Picture, area pdf.Rect) {
	scale := min(area.Width/p.Width, area.Height/p.Height)
	s.picture(p, area.X+(area.Width-p.Width*scale)/2, area.Y+(area.Height-p.Height*scale)/2, scale)
}

// pagesOfPart leaves what a chapter does not fill of its last page to the children.
func (s *setter) pagesOfPart(part prose.Part) []page {
	if part.Label == "" || !s.ornate {
		return s.pagesOf(part.Document)
	}
	room := s.drawingRoom(part.Language)
	return s.paginate(slices.Concat([]run{{slices: s.title(part.Document), wide: true}}, s.runs(part.Blocks), []run{{slices: []slice{room}, wide: true}}))
}

// drawingRoom is a frame down to the foot of the page, if that is far enough. It takes no room of its own.
func (s *setter) drawingRoom(l *message.Language) slice {
	const least = 60
	words := s.lines(prose.Spans{{Text: l.Text("Room for a picture of your own")}}, look{pdf.Font{Face: s.family | pdf.Italic, Size: 11}, s.accent, 1.4, 0.5}, s.width-8)
	return slice{draw: func(at place) {
		top := at.y
		if top > s.top {
			top += 7
		}
		if s.bottom-top >= least {
			s.tile(pdf.Rect{X: s.left, Y: top, Width: s.width, Height: s.bottom - top - 2}, s.rule, "")
			drawAll(words, s.left+4, top+3)
		}
	}}
}
