package pdf_test

import (
	"encoding/binary"
	"image/color"
	"strings"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavumathtexgyre"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/internal/pdf"
	"coil/editor/internal/pdftest"
)

var body = pdf.Font{Size: 20}

func printed(t *testing.T, options pdf.Options, text string) (*pdf.Doc, []byte) {
	t.Helper()
	doc, err := pdf.New(options)
	require.NoError(t, err)
	doc.AddPage()
	doc.Outline(text, 0, 0)
	doc.Print(10, 20, text, body)
	file, err := doc.Bytes()
	require.NoError(t, err)
	return doc, file
}

func TestTextReadsBack(t *testing.T) {
	for typed, want := range map[string]string{
		"Żółć Ærø Việt Őrült":   "Żółć Ærø Việt Őrült",
		"Φίδι Змея":             "Φίδι Змея",
		"Cafe\u0301 so\u00adft": "Café soft",
		`) Tj (\ {nb} ★ → ☑`:    `) Tj (\ {nb} ★ → ☑`,
		"a smile 😀 of DejaVu's": "a smile 😀 of DejaVu's",
	} {
		doc, file := printed(t, pdf.Options{}, typed)
		assert.Equal(t, want, pdftest.Text(t, file))
		assert.Empty(t, doc.Warnings())
	}
}

func TestWidthIsWhatIsPrinted(t *testing.T) {
	doc, file := printed(t, pdf.Options{Paper: pdf.Letter}, "Salamamba★")
	page := pdftest.Pages(t, file)[0]
	assert.InDelta(t, 215.9, page.Width, 0.01)
	assert.InDelta(t, 279.4, page.Height, 0.01)
	assert.InDelta(t, 10+doc.Width("Salamamba★", body), page.Words[len(page.Words)-1].Right, 0.05)
}

func TestMissingCharactersAreMarkedAndNamed(t *testing.T) {
	doc, file := printed(t, pdf.Options{Title: "Snake 🐍"}, "a 蛇 and a 🐍")
	assert.Equal(t, "a \uFFFD and a \uFFFD", pdftest.Text(t, file))
	require.Len(t, doc.Warnings(), 1)
	assert.Contains(t, doc.Warnings()[0].String(), "蛇 🐍")
	assert.Contains(t, string(pdftest.Run(t, file, "pdfinfo", "FILE")), "Snake 🐍")
}

func TestFallbackFontIsDrawnAndSelectable(t *testing.T) {
	const fraktur = "𝔊𝔫𝔬𝔪𝔢"
	without, _ := printed(t, pdf.Options{}, fraktur)
	require.NotEmpty(t, without.Warnings())

	doc, file := printed(t, pdf.Options{FallbackFont: dejavumathtexgyre.TTF}, fraktur)
	assert.Empty(t, doc.Warnings())
	assert.Equal(t, fraktur, pdftest.Text(t, file))

	picture, inked := pdftest.Picture(t, file, 1, 72), 0
	for y := 40; y < 60; y++ {
		for x := 28; x < 100; x++ {
			if color.GrayModel.Convert(picture.At(x, y)) != (color.Gray{Y: 255}) {
				inked++
			}
		}
	}
	assert.Greater(t, inked, 200)
}

func TestACollectionWhoseTablesAreNotAlignedIsRead(t *testing.T) {
	const start = 17
	font := append([]byte("ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x11\x00"), dejavumathtexgyre.TTF...)
	for table := range int(binary.BigEndian.Uint16(font[start+4:])) {
		offset := font[start+12+16*table+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+start)
	}
	doc, file := printed(t, pdf.Options{FallbackFont: font}, "𝔊𝔫𝔬𝔪𝔢")
	assert.Empty(t, doc.Warnings())
	assert.Equal(t, "𝔊𝔫𝔬𝔪𝔢", pdftest.Text(t, file))
}

func TestBadOptionsAreRefused(t *testing.T) {
	_, err := pdf.New(pdf.Options{FallbackFont: []byte("not a font")})
	require.ErrorIs(t, err, pdf.ErrFont)
	_, err = pdf.ParsePaper("a5")
	require.ErrorContains(t, err, "a4 or letter")
}

func TestShorten(t *testing.T) {
	doc, err := pdf.New(pdf.Options{})
	require.NoError(t, err)
	assert.Equal(t, "Hide and…", doc.Shorten("Hide and seek"+strings.Repeat("é", 5000), body, doc.Width("Hide and …", body)))
	assert.Equal(t, "Hide", doc.Shorten("Hide", body, 50))
	assert.Equal(t, "Hide and…", doc.Shorten("Hide and seek", body, doc.Width("Hide and …", body)))
}
