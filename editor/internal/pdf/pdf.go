// Package pdf is what rule sheets and kits share: paper sizes, embedded fonts,
// text that prints whatever characters it holds, and Coil's pictures.
package pdf

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"
	lru "github.com/hashicorp/golang-lru/v2"

	"coil/editor/draw"
)

// Point is a typographic point in millimetres.
const Point = 25.4 / 72

const keptDrawings = 8

// Options describe a new document.
type Options struct {
	Paper         Paper
	Title, Author string
	// Language is a tag such as "de", for readers that speak the text.
	Language string
	// FallbackFont is a TrueType or OpenType font or collection, for the
	// characters that the embedded fonts lack. It may be nil.
	FallbackFont []byte
	// SaveInk prints pictures as line drawings.
	SaveInk bool
	// Token is the side of the largest token in millimetres, if that is more than usual.
	Token float64
}

// Doc is a PDF measured in millimetres from the top left corner. Draw shapes
// with fpdf's methods, but set text only with Print: fpdf's own text methods
// fail on an emoji and leave a gap for any other glyph they lack.
type Doc struct {
	*fpdf.Fpdf
	Paper Paper

	fonts    *fontSet
	embedded map[string]bool
	missing  characters
	backward characters
	unshaped characters
	drawings *lru.Cache[*draw.Picture, *drawing]
	forms    map[formKey]string
	images   images
	saveInk  bool
	token    float64
}

// New starts a document with no pages. It fails only on a bad fallback font.
func New(o Options) (*Doc, error) {
	fonts, err := newFontSet(o.FallbackFont)
	if err != nil {
		return nil, err
	}
	if o.Paper == (Paper{}) {
		o.Paper = A4
	}
	f := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: o.Paper.Width, Ht: o.Paper.Height}})
	f.SetMargins(0, 0, 0)
	f.SetAutoPageBreak(false, 0)
	f.SetCatalogSort(true)
	f.SetLang(o.Language)
	f.SetCreator("Coil", false)
	f.SetTitle(textString(o.Title), false)
	f.SetAuthor(textString(o.Author), false)
	// A large board takes megabytes once it is read, so only the latest few are kept.
	drawings, _ := lru.New[*draw.Picture, *drawing](keptDrawings) // fails only for a size below 1
	return &Doc{
		Fpdf: f, Paper: o.Paper, fonts: fonts, embedded: map[string]bool{},
		drawings: drawings, forms: map[formKey]string{}, saveInk: o.SaveInk, token: max(o.Token, usualToken),
	}, nil
}

// Outline adds a bookmark to the current page. Levels count from 0, and each
// may be at most one deeper than the one before.
func (d *Doc) Outline(title string, level int, y float64) {
	// fpdf encodes the title as Unicode only while a Unicode font is chosen.
	d.use(faces[Sans], 1, "")
	d.Bookmark(basicPlane(clean(title)), level, y)
}

// Bytes finishes the document.
func (d *Doc) Bytes() ([]byte, error) {
	var out bytes.Buffer
	if err := d.Output(&out); err != nil {
		return nil, fmt.Errorf("writing the PDF: %w", err)
	}
	return out.Bytes(), nil
}

// textString encodes text as PDF wants it outside a page: UTF-16 with a byte-order mark.
func textString(text string) string {
	if text == "" {
		return ""
	}
	out := []byte{0xFE, 0xFF}
	for _, unit := range utf16.Encode([]rune(clean(text))) {
		out = binary.BigEndian.AppendUint16(out, unit)
	}
	return string(out)
}
