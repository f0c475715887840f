package typeset

import (
	"context"
	"encoding/base64"
	"fmt"
	"html"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/ink"
	"coil/editor/internal/pdf"
	"coil/editor/internal/photo"
	"coil/editor/internal/prose"
	"coil/rules/message"
)

// Proofs are a document's first pages as SVG elements, laid out just as in its PDF.
type Proofs struct {
	Pages []string
	// Sprite has the symbols that they use, and goes into the same web page.
	Sprite string
	// Count is how many pages there are in all.
	Count int
}

// SVG sets at most so many of a document's pages for a browser.
func SVG(ctx context.Context, d *prose.Document, o Options, most int) (proofs Proofs, warnings []message.Message, err error) {
	s, err := setterFor(ctx, d, o)
	if err != nil {
		return proofs, nil, err
	}
	on := &screen{doc: s.Doc, language: d.Language, saveInk: o.SaveInk}
	s.surface = on
	pages := s.pagesOf(d)
	for i, page := range pages[:min(most, len(pages))] {
		on.out.Reset()
		fmt.Fprintf(&on.out, `<svg class="proof" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.2f %.2f" role="group" aria-label="%s">`,
			s.size.Width, s.size.Height, html.EscapeString(d.Language.Text("Page {page} of {pages}", i+1, len(pages))))
		page.draw()
		s.footer(d, i+1, len(pages))
		proofs.Pages = append(proofs.Pages, on.out.String()+"</svg>")
	}
	if proofs.Count = len(pages); len(on.pictures) > 0 {
		proofs.Sprite = on.inked(draw.Sprite(on.pictures...))
	}
	return proofs, s.warnings, s.stopped()
}

// A screen is the surface of one SVG page after another.
type screen struct {
	doc      *pdf.Doc
	language *message.Language
	saveInk  bool
	out      strings.Builder
	pictures []*draw.Picture
}

func (s *screen) inked(svg string) string {
	if s.saveInk {
		return ink.Save(svg)
	}
	return svg
}

func attributes(r pdf.Rect) string {
	return fmt.Sprintf(`x="%.2f" y="%.2f" width="%.2f" height="%.2f"`, r.X, r.Y, r.Width, r.Height)
}

// write gives the text its length, so that it keeps its place in a browser that has other fonts.
func (s *screen) write(x, baseline float64, text string, font pdf.Font, colour string) {
	words := strings.TrimLeft(text, " ")
	x += s.doc.Width(text[:len(text)-len(words)], font)
	if width := s.doc.Width(strings.TrimRight(words, " "), font); width > 0 {
		fmt.Fprintf(&s.out, `<text x="%.2f" y="%.2f" class="%s" font-size="%.3f" fill="%s" textLength="%.2f" lengthAdjust="spacingAndGlyphs">%s</text>`+"\n",
			x, baseline, strings.ReplaceAll(font.Face.Name(), "-", " "), font.Size*pdf.Point, colour, width, html.EscapeString(strings.TrimRight(words, " ")))
	}
}

func (s *screen) fill(r pdf.Rect, colour string) {
	fmt.Fprintf(&s.out, `<rect %s fill="%s"/>`, attributes(r), colour)
}

func (s *screen) tile(r pdf.Rect, rim, inside string) {
	if inside == "" {
		inside = "none"
	}
	fmt.Fprintf(&s.out, `<rect %s rx="%v" fill="%s" stroke="%s" stroke-width="%v"/>`, attributes(r), tileRadius, inside, rim, tileRim)
}

func (s *screen) picture(p *draw.Picture, x, y, scale float64) {
	s.pictures = append(s.pictures, p)
	placed := `<svg overflow="visible" ` + attributes(pdf.Rect{X: x, Y: y, Width: p.Width * scale, Height: p.Height * scale})
	s.out.WriteString(s.inked(strings.Replace(p.In(s.language).Linked(""), "<svg", placed, 1)))
}

func (s *screen) photo(p *photo.Photo, r pdf.Rect) {
	fmt.Fprintf(&s.out, `<image %s href="data:%s;base64,%s"/>`, attributes(r), p.MediaType, base64.StdEncoding.EncodeToString(p.Data))
}

// A picture of a page has no bookmarks or links.
func (*screen) outline(string, int, float64) {}
func (*screen) target(int, float64)          {}
func (*screen) link(pdf.Rect, string, int)   {}
