package typeset

import (
	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
)

type palette struct{ text, accent, rule, tint, linked string }

var (
	colours = palette{"#2b2018", "#8a2f1d", "#d3a44c", "#f8efd9", "#1d5a86"}
	sober   = palette{"#1c1c1c", "#1c1c1c", "#9a9a9a", "#f1f1f1", "#1d5a86"}
	strong  = palette{"#000000", "#000000", "#555555", "", "#000000"}
	greys   = palette{"#222222", "#222222", "#999999", "", "#222222"}
)

// A style is what a Look comes to.
type style struct {
	palette
	family pdf.Face
	// ornate is true if the title has its frieze.
	ornate     bool
	titleSize  float64
	titleAlign prose.Align
	// zoom enlarges everything. The page is laid out as if it were that much smaller.
	zoom float64
}

// largePrint is the size of running text for readers who see poorly, in points.
const largePrint = 16

func styleOf(o Options) style {
	st := style{colours, pdf.Serif, true, 27, 0.5, 1}
	switch o.Look {
	case prose.Plain:
		st = style{sober, pdf.Sans, false, 21, 0, 1}
	case prose.LargePrint:
		st = style{strong, pdf.Sans, false, 19, 0, largePrint / bodySize}
	case prose.Storybook:
	}
	if o.SaveInk && st.tint != "" {
		st.palette = greys
	}
	return st
}

// gutter lies between two columns, in millimetres.
const gutter = 8.0

// A geometry is a page as it is laid out, before any zoom.
type geometry struct {
	size pdf.Paper
	// left, top and bottom are the edges of the text, from the page's top left corner.
	left, top, bottom float64
	// width is that of the page between its margins. On a narrow page, its one column has all of it.
	width, columnWidth float64
	// tallest is the most that a picture may take of a page, which leaves room for the title and a heading.
	tallest float64
}

func geometryOf(size pdf.Paper, zoom float64) geometry {
	const twoColumns = 160
	size.Width, size.Height = size.Width/zoom, size.Height/zoom
	if size.Width >= twoColumns {
		width := size.Width - 2*16
		return geometry{size, 16, 15, size.Height - 20, width, (width - gutter) / 2, 168}
	}
	margin := 0.085 * size.Width
	return geometry{size, margin, margin, size.Height - 14, size.Width - 2*margin, size.Width - 2*margin, 0.6 * size.Height}
}
