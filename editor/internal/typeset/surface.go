package typeset

import (
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/editor/internal/photo"
)

// A surface is what pages are drawn on, in the millimetres of their geometry.
type surface interface {
	write(x, baseline float64, text string, font pdf.Font, colour string)
	fill(r pdf.Rect, colour string)
	// tile has round corners and a thin rim. It is filled unless inside is empty.
	tile(r pdf.Rect, rim, inside string)
	picture(p *draw.Picture, x, y, scale float64)
	photo(p *photo.Photo, r pdf.Rect)

	outline(title string, level int, y float64)
	// target is where the links with an id lead. link leads to an address if it has one, and else to such an id.
	target(id int, y float64)
	link(r pdf.Rect, address string, id int)
}

const (
	tileRadius = 2.6
	tileRim    = 0.3
)

// A paper is the surface of a PDF.
type paper struct {
	doc     *pdf.Doc
	zoom    float64
	saveInk bool
	// photos has the names of those that are in the PDF.
	photos map[*photo.Photo]string
}

func newPaper(doc *pdf.Doc, zoom float64, saveInk bool) *paper {
	return &paper{doc, zoom, saveInk, map[*photo.Photo]string{}}
}

func (p *paper) zoomed(r pdf.Rect) (x, y, width, height float64) {
	return r.X * p.zoom, r.Y * p.zoom, r.Width * p.zoom, r.Height * p.zoom
}

func (p *paper) write(x, baseline float64, text string, font pdf.Font, colour string) {
	font.Size *= p.zoom
	p.doc.SetTextColor(pdf.RGB(colour))
	p.doc.Print(x*p.zoom, baseline*p.zoom, text, font)
}

func (p *paper) fill(r pdf.Rect, colour string) {
	x, y, width, height := p.zoomed(r)
	p.doc.SetFillColor(pdf.RGB(colour))
	p.doc.Rect(x, y, width, height, "F")
}

func (p *paper) tile(r pdf.Rect, rim, inside string) {
	x, y, width, height := p.zoomed(r)
	paint := "D"
	if inside != "" {
		paint = "FD"
		p.doc.SetFillColor(pdf.RGB(inside))
	}
	p.doc.SetDrawColor(pdf.RGB(rim))
	p.doc.SetLineWidth(tileRim * p.zoom)
	p.doc.RoundedRect(x, y, width, height, tileRadius*p.zoom, "1234", paint)
}

func (p *paper) picture(picture *draw.Picture, x, y, scale float64) {
	p.doc.Picture(picture, x*p.zoom, y*p.zoom, scale*p.zoom)
}

func (p *paper) outline(title string, level int, y float64) { p.doc.Outline(title, level, y*p.zoom) }

func (p *paper) target(id int, y float64) { p.doc.SetLink(id, y*p.zoom, -1) }

func (p *paper) link(r pdf.Rect, address string, id int) {
	if x, y, width, height := p.zoomed(r); address != "" {
		p.doc.LinkString(x, y, width, height, address)
	} else {
		p.doc.Link(x, y, width, height, id)
	}
}

// follow makes an area a link, unless it is to a heading that the sheet does not have.
func (s *setter) follow(link string, r pdf.Rect) bool {
	anchor, within := strings.CutPrefix(link, "#")
	if !within {
		s.link(r, link, 0)
		return true
	}
	id, found := s.anchors[anchor]
	if found {
		s.link(r, "", id)
	}
	return found
}
