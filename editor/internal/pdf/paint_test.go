package pdf_test

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/editor/internal/pdftest"
)

func TestEverySymbolPrintsWhereItIsPut(t *testing.T) {
	const perRow, rows, step, size = 17, 24, 12, 10
	doc, err := pdf.New(pdf.Options{})
	require.NoError(t, err)
	pages := slices.Collect(slices.Chunk(draw.Symbols(), perRow*rows))
	for _, symbols := range pages {
		doc.AddPage()
		doc.SetFillColor(0, 255, 255)
		doc.Rect(0, 0, 210, 297, "F")
		for i, name := range symbols {
			doc.Picture(draw.Icon(name), float64(i%perRow*step+1), float64(i/perRow*step+1), size/100.0)
		}
	}
	file, err := doc.Bytes()
	require.NoError(t, err)

	const dots = 5 // in a millimetre
	for n, symbols := range pages {
		page := pdftest.Picture(t, file, n+1, 127)
		for i, name := range symbols {
			inked := 0
			for y := range size * dots {
				for x := range size * dots {
					if red, _, _, _ := page.At((i%perRow*step+1)*dots+x, (i/perRow*step+1)*dots+y).RGBA(); red > 0x1000 {
						inked++
					}
				}
			}
			assert.Greater(t, inked, 10, name)
		}
	}
}

func TestPicturesKeepTheirColoursAndTheirWayUp(t *testing.T) {
	doc, err := pdf.New(pdf.Options{})
	require.NoError(t, err)
	doc.AddPage()
	doc.Picture(draw.Icon("picture-fly-agaric"), 0, 0, 1)
	doc.Picture(draw.Portal("blue"), 100, 0, 1)
	file, err := doc.Bytes()
	require.NoError(t, err)

	page := pdftest.Picture(t, file, 1, 127)
	at := func(x, y int) string {
		c, _ := color.RGBAModel.Convert(page.At(5*x, 5*y)).(color.RGBA)
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	assert.Equal(t, "#d63b2f", at(80, 48), "the cap")
	assert.Equal(t, "#fffaf0", at(50, 78), "the stalk")
	assert.Equal(t, "#3f86c9", at(150, 13), "the portal's ring")
}
