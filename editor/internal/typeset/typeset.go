// Package typeset lays a rule sheet out on pages, and writes those as a PDF or as pictures for a browser.
//
// Every block is first cut into slices, the smallest things that a column can end after:
// a line of text, a line of a table's row, a picture. Slices are then dealt into columns.
package typeset

import (
	"context"
	"math"

	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
	"coil/rules/message"
)

const mostPages = 1000

// Options say what to print on.
type Options struct {
	Paper        pdf.Paper
	Look         prose.Look
	SaveInk      bool
	FallbackFont []byte
}

type setter struct {
	// Doc measures all text, also that of pages for a browser.
	*pdf.Doc
	style
	geometry
	surface
	// stopped is not nil once nobody waits for the pages.
	stopped func() error

	// anchors has a link for every heading, and levels those of the open bookmarks.
	anchors  map[string]int
	levels   []int
	warnings []message.Message
}

// newSetter sets pages of a size, which may be less than the paper's, into a PDF.
func newSetter(ctx context.Context, doc *pdf.Doc, o Options, size pdf.Paper) *setter {
	st := styleOf(o)
	return &setter{
		Doc: doc, style: st, geometry: geometryOf(size, st.zoom), surface: newPaper(doc, st.zoom, o.SaveInk),
		stopped: ctx.Err, anchors: map[string]int{},
	}
}

func setterFor(ctx context.Context, d *prose.Document, o Options) (*setter, error) {
	doc, err := pdf.New(pdf.Options{Paper: o.Paper, Title: d.Title, Author: d.Author, Language: d.Language.Tag, FallbackFont: o.FallbackFont, SaveInk: o.SaveInk})
	if err != nil {
		return nil, err
	}
	return newSetter(ctx, doc, o, doc.Paper), nil
}

// PDF sets a document. The warnings name what could not be printed.
func PDF(ctx context.Context, d *prose.Document, o Options) (file []byte, warnings []message.Message, err error) {
	s, err := setterFor(ctx, d, o)
	if err != nil {
		return nil, nil, err
	}
	pages := s.pagesOf(d)
	for i, page := range pages {
		if err := s.stopped(); err != nil {
			return nil, nil, err
		}
		s.AddPage()
		page.draw()
		s.footer(d, i+1, len(pages))
	}
	return s.finish()
}

func (s *setter) finish() (file []byte, warnings []message.Message, err error) {
	file, err = s.Bytes()
	return file, append(s.warnings, s.Warnings()...), err
}

// pagesOf lays a document out, and draws nothing yet.
func (s *setter) pagesOf(d *prose.Document) []page {
	if d.Chart != nil {
		return []page{s.chart(d)}
	}
	pages := s.paginate(append([]run{{slices: s.title(d), wide: true}}, s.runs(d.Blocks)...))
	if len(pages) > mostPages {
		pages = pages[:mostPages]
		s.warnings = append(s.warnings, message.New("The sheet passes the limit of {most, number} pages, and the rest is left out.", mostPages))
	}
	return pages
}

func (s *setter) title(d *prose.Document) (cut []slice) {
	if d.Frieze != nil && s.ornate {
		scale := s.width / d.Frieze.Width
		cut = append(cut, slice{height: d.Frieze.Height*scale + 2, draw: func(at place) { s.picture(d.Frieze, at.x, at.y, scale) }})
	}
	name := s.lines(prose.Spans{{Text: d.Title}}, look{pdf.Font{Face: s.family | pdf.Bold, Size: s.titleSize}, s.accent, 1.2, s.titleAlign}, s.width)
	name[0] = name[0].with(func(at place) { s.outline(d.Title, 0, at.y) })
	if cut = append(cut, name...); d.Subtitle != "" {
		cut = append(cut, s.lines(prose.Spans{{Text: d.Subtitle}}, look{pdf.Font{Face: s.family | pdf.Italic, Size: 10.5}, s.text, 1.4, s.titleAlign}, s.width)...)
	}
	cut[len(cut)-1].height += 4
	if cover := d.Cover; cover != nil {
		scale := min(s.width/cover.Width, 0.42*s.tallest/cover.Height)
		cut = append(cut, slice{height: cover.Height*scale + 4, draw: func(at place) { s.picture(cover, at.x+(s.width-cover.Width*scale)/2, at.y, scale) }})
	}
	return cut
}

func (s *setter) footer(d *prose.Document, page, pages int) {
	font := pdf.Font{Face: pdf.Sans, Size: 7.5}
	y := s.size.Height - 0.55*(s.size.Height-s.bottom)/math.Sqrt(s.zoom)
	s.line(s.left, y-4, s.width, 0.2)
	number := d.Language.Text("Page {page} of {pages}", page, pages)
	revision := " · " + s.Shorten(d.Revision, font, s.width/3)
	s.write(s.left, y, s.Shorten(d.Title, font, s.width-s.Width(revision+number, font)-8)+revision, font, s.text)
	s.write(s.left+s.width-s.Width(number, font), y, number, font, s.text)
}

// line draws a rule across, in the colour of rules.
func (s *setter) line(x, y, width, thickness float64) {
	s.box(x, y-thickness/2, width, thickness, s.rule)
}

// box fills a rectangle, unless the palette has no such colour.
func (s *setter) box(x, y, width, height float64, colour string) {
	if colour != "" {
		s.fill(pdf.Rect{X: x, Y: y, Width: width, Height: height}, colour)
	}
}
