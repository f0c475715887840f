package pdf

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

const (
	// missingMark stands for a character that no font has.
	missingMark = '\uFFFD'
	// lastEmbeddable is the last character that fpdf can encode.
	lastEmbeddable = 0xFFFF
)

// Width measures text in millimetres, as Print sets it.
func (d *Doc) Width(text string, font Font) float64 {
	ems := 0.0
	for _, char := range clean(text) {
		ems += d.fonts.glyph(font.Face, char).advance
	}
	return ems * font.Size * Point
}

// Print sets one line of text in the text colour, with its baseline starting at x, y.
func (d *Doc) Print(x, y float64, text string, font Font) {
	var (
		run      strings.Builder
		runFace  *typeface
		runStart float64
	)
	flush := func() {
		if run.Len() > 0 {
			d.use(runFace, font.Size, run.String())
			d.Text(runStart, y, run.String())
			run.Reset()
		}
	}
	for _, char := range clean(text) {
		g := d.fonts.glyph(font.Face, char)
		if d.watch(char); g.missing {
			d.missing.add(char)
			char = missingMark
		}
		if g.face.data == nil || char > lastEmbeddable {
			flush()
			d.trace(x, y, char, g, font.Size)
		} else {
			if g.face != runFace || run.Len() == 0 {
				flush()
				runFace, runStart = g.face, x
			}
			run.WriteRune(char)
		}
		x += g.advance * font.Size * Point
	}
	flush()
}

// Shorten cuts text down to a width, and ends it with an ellipsis if it had to.
func (d *Doc) Shorten(text string, font Font, width float64) string {
	// No line holds more, and a footer would measure the rest again on every page.
	const mostBytes = 4096
	if len(text) > mostBytes {
		text = strings.ToValidUTF8(text[:mostBytes], "") + "…"
	}
	if d.Width(text, font) <= width {
		return text
	}
	width -= d.Width("…", font)
	for i, char := range text {
		if width -= d.Width(string(char), font); width < 0 {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// use chooses an embedded typeface for a text. Only those that are used go into the file.
func (d *Doc) use(face *typeface, size float64, text string) {
	name := face.name
	if !d.embedded[name] && isLatin(text) {
		name += "-latin"
	}
	if !d.embedded[name] {
		d.embedded[name] = true
		// fpdf writes into the bytes as it cuts a font down, and documents are made concurrently.
		data := bytes.Clone(face.data)
		if name != face.name {
			keepLatin(data)
		}
		d.AddUTF8FontFromBytes(name, "", data)
	}
	d.SetFont(name, "", size)
}

// trace draws a glyph that fpdf cannot embed as a shape. An invisible letter of
// the same width stands in for the character, so it can be selected and found.
func (d *Doc) trace(x, y float64, char rune, g glyph, size float64) {
	red, green, blue := d.GetTextColor()
	scale := size / em / 64
	_, pageHeight := d.GetPageSize()
	var path strings.Builder
	fmt.Fprintf(&path, "q %.3f %.3f %.3f rg %.7f 0 0 %.7f %.2f %.2f cm\n",
		float64(red)/255, float64(green)/255, float64(blue)/255, scale, -scale, x/Point, (pageHeight-y)/Point)
	if segments := d.fonts.outline(g); len(segments) > 0 {
		writeOutline(&path, segments)
	}
	d.RawWriteStr(path.String() + "Q")

	const standIn = 'M'
	stretch := 100 * g.advance / d.fonts.glyph(Sans, standIn).advance
	d.use(faces[Sans], size, string(standIn))
	d.RawWriteStr(fmt.Sprintf("q 3 Tr %.1f Tz /Span <</ActualText <%X>>> BDC", stretch, textString(string(char))))
	d.Text(x, y, string(standIn))
	d.RawWriteStr("EMC Q")
}

func writeOutline(path *strings.Builder, segments sfnt.Segments) {
	var at fixed.Point26_6
	curve := func(a, b, to fixed.Point26_6) {
		fmt.Fprintf(path, "%d %d %d %d %d %d c\n", a.X, a.Y, b.X, b.Y, to.X, to.Y)
		at = to
	}
	// PDF has only cubic curves, whose handles lie two thirds of the way to a quadratic's one.
	toward := func(from, handle fixed.Point26_6) fixed.Point26_6 {
		return fixed.Point26_6{X: (from.X + 2*handle.X) / 3, Y: (from.Y + 2*handle.Y) / 3}
	}
	for _, segment := range segments {
		p := segment.Args
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			at = p[0]
			fmt.Fprintf(path, "%d %d m\n", at.X, at.Y)
		case sfnt.SegmentOpLineTo:
			at = p[0]
			fmt.Fprintf(path, "%d %d l\n", at.X, at.Y)
		case sfnt.SegmentOpQuadTo:
			curve(toward(at, p[0]), toward(p[1], p[0]), p[1])
		case sfnt.SegmentOpCubeTo:
			curve(p[0], p[1], p[2])
		}
	}
	path.WriteString("f ")
}

// clean joins letters with their accents and drops what has no shape.
func clean(text string) string {
	return strings.Map(func(char rune) rune {
		switch {
		case char >= ' ' && char <= '~':
			return char
		case unicode.IsSpace(char):
			return ' '
		case unicode.In(char, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return char
	}, norm.NFC.String(text))
}

// basicPlane marks the characters that fpdf cannot encode.
func basicPlane(text string) string {
	return strings.Map(func(char rune) rune {
		if char > lastEmbeddable {
			return missingMark
		}
		return char
	}, text)
}
