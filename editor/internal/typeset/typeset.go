// Package typeset lays a rule sheet out on pages of two columns and writes it as a PDF.
//
// Every block is first cut into slices, the smallest things that a column can end after:
// a line of text, a line of a table's row, a picture. Slices are then dealt into columns.
package typeset

import (
	"context"

	"coil/editor/internal/pdf"
	"coil/editor/internal/photo"
	"coil/editor/internal/prose"
	"coil/rules/message"
)

// The page, in millimetres.
const (
	sideMargin   = 16.0
	topMargin    = 15.0
	bottomMargin = 20.0
	gutter       = 8.0
	// tallest is the most that a picture may take of a page, which leaves room for the title and a heading.
	tallest = 168.0
)

const mostPages = 1000

// Options say what to print on.
type Options struct {
	Paper        pdf.Paper
	SaveInk      bool
	FallbackFont []byte
}

type palette struct{ text, accent, rule, tint, link string }

var (
	colours = palette{"#2b2018", "#8a2f1d", "#d3a44c", "#f8efd9", "#1d5a86"}
	greys   = palette{"#222222", "#222222", "#999999", "", "#222222"}
)

type setter struct {
	*pdf.Doc
	palette
	// stopped is not nil once nobody waits for the PDF.
	stopped func() error
	// width is that of the page between its margins.
	width, columnWidth float64

	// photos has the names of those that are in the PDF.
	photos map[*photo.Photo]string
	// anchors has a link for every heading, and levels those of the open bookmarks.
	anchors  map[string]int
	levels   []int
	warnings []message.Message
}

// PDF sets a document. The warnings name what could not be printed.
func PDF(ctx context.Context, d *prose.Document, o Options) (file []byte, warnings []message.Message, err error) {
	doc, err := pdf.New(pdf.Options{Paper: o.Paper, Title: d.Title, Author: d.Author, Language: d.Language.Tag, FallbackFont: o.FallbackFont, SaveInk: o.SaveInk})
	if err != nil {
		return nil, nil, err
	}
	s := &setter{Doc: doc, stopped: ctx.Err, palette: colours, photos: map[*photo.Photo]string{}, anchors: map[string]int{}}
	if o.SaveInk {
		s.palette = greys
	}
	s.width = doc.Paper.Width - 2*sideMargin
	s.columnWidth = (s.width - gutter) / 2

	pages := s.paginate(append([]run{{slices: s.title(d), wide: true}}, s.runs(d.Blocks)...))
	if len(pages) > mostPages {
		pages = pages[:mostPages]
		s.warnings = append(s.warnings, message.New("The sheet passes the limit of {most, number} pages, and the rest is left out.", mostPages))
	}
	for i, page := range pages {
		if err := s.stopped(); err != nil {
			return nil, nil, err
		}
		s.AddPage()
		for _, p := range page {
			p.draw(p.place)
		}
		s.footer(d, i+1, len(pages))
	}
	file, err = s.Bytes()
	return file, append(s.warnings, s.Warnings()...), err
}

func (s *setter) title(d *prose.Document) []slice {
	scale := s.width / d.Frieze.Width
	frieze := slice{height: d.Frieze.Height*scale + 2, draw: func(at place) { s.Picture(d.Frieze, at.x, at.y, scale) }}
	name := s.lines(prose.Spans{{Text: d.Title}}, look{pdf.Font{Face: pdf.Bold, Size: 27}, s.accent, 1.2, 0.5}, s.width)
	name[0] = name[0].with(func(at place) { s.Outline(d.Title, 0, at.y) })
	subtitle := s.lines(prose.Spans{{Text: d.Subtitle}}, look{pdf.Font{Face: pdf.Italic, Size: 10.5}, s.text, 1.4, 0.5}, s.width)
	subtitle[len(subtitle)-1].height += 4
	return append(append([]slice{frieze}, name...), subtitle...)
}

func (s *setter) footer(d *prose.Document, page, pages int) {
	font := pdf.Font{Face: pdf.Sans, Size: 7.5}
	y := s.Paper.Height - 11
	s.line(sideMargin, y-4, s.width, 0.2)
	number := d.Language.Text("Page {page} of {pages}", page, pages)
	revision := " · " + s.Shorten(d.Revision, font, s.width/3)
	s.SetTextColor(pdf.RGB(s.text))
	s.Print(sideMargin, y, s.Shorten(d.Title, font, s.width/2)+revision, font)
	s.Print(sideMargin+s.width-s.Width(number, font), y, number, font)
}

// line draws a rule across, in the colour of rules.
func (s *setter) line(x, y, width, thickness float64) {
	s.box(x, y-thickness/2, width, thickness, s.rule)
}

// box fills a rectangle, unless the palette has no such colour.
func (s *setter) box(x, y, width, height float64, colour string) {
	if colour != "" {
		s.SetFillColor(pdf.RGB(colour))
		s.Rect(x, y, width, height, "F")
	}
}
