package kit

import (
	"strconv"
	"strings"

	"coil/editor/internal/pdf"
	"coil/editor/internal/prose"
)

// The margins of a page, in millimetres.
const (
	side   = 13.0
	top    = 24.0
	bottom = 28.0
)

const (
	black  = "#2b2018"
	accent = "#8a2f1d"
	grey   = "#8a8378"
)

var (
	plain = pdf.Font{Face: pdf.Sans, Size: 8}
	tiny  = pdf.Font{Face: pdf.Sans, Size: 5.5}
)

// A page is planned before any is printed, so that the cover can list them all.
type page struct {
	// part is what the page belongs to, and heading what it is called itself.
	part, heading, hint string
	// measured pages must be printed at full size, and have a ruler to check that by.
	measured bool
	twoSided bool
	draw     func()
	// laid are the cut-outs on it, and free the rectangles that have room for more.
	laid   []laid
	free   []pdf.Rect
	number int
}

func (k *kit) print(pages []*page, i int) {
	p := pages[i]
	k.AddPage()
	if p.part != "" && (i == 0 || p.part != pages[i-1].part) {
		k.Outline(p.part, 0, 0)
	}
	room := k.area.Width * 0.45
	k.fitted(side, 13, room, p.heading, pdf.Font{Face: pdf.Bold, Size: 12}, accent, 0)
	k.fitted(side+k.area.Width, 13, k.area.Width-room-3, p.hint, plain, black, 1)
	foot := k.Doc.Paper.Height - 9
	k.text(side, foot, k.Shorten(k.title, plain, k.area.Width/2)+" · "+k.Shorten(k.Revision, plain, k.area.Width/3), plain, black, 0)
	k.text(side+k.area.Width, foot, k.say("Page {page} of {pages}", i+1, len(pages)), plain, black, 1)
	if p.measured {
		k.ruler(side, foot-6)
	}
	p.draw()
	for _, c := range p.laid {
		k.face(c.front, c.caption, c.x, c)
	}
}

// text sets one line. Align is 0 for x to be its left end, 0.5 its middle and 1 its right end.
func (k *kit) text(x, baseline float64, text string, font pdf.Font, colour string, align float64) {
	if k.SaveInk {
		colour = black
	}
	k.SetTextColor(pdf.RGB(colour))
	k.Print(x-align*k.Width(text, font), baseline, text, font)
}

// fitted is text that keeps to a width: in smaller type, and cut short only if that is not enough.
func (k *kit) fitted(x, baseline, width float64, text string, font pdf.Font, colour string, align float64) {
	const smallest = 0.68
	font.Size *= max(smallest, min(1, 0.999*width/k.Width(text, font)))
	k.text(x, baseline, k.Shorten(text, font, width), font, colour, align)
}

// paragraph wraps Coil's own sentences, and returns the baseline after the last line.
func (k *kit) paragraph(x, baseline, width float64, text string, font pdf.Font) float64 {
	for _, line := range k.wrapped(text, font, width) {
		k.text(x, baseline, line, font, black, 0)
		baseline += font.Size * pdf.Point * 1.4
	}
	return baseline
}

// wrapped breaks a text at its spaces, and between Chinese or Japanese characters.
func (k *kit) wrapped(text string, font pdf.Font, width float64) (lines []string) {
	line := ""
	add := func(gap, word string) {
		if line != "" && k.Width(line+gap+word, font) > width {
			lines, line = append(lines, line), ""
		}
		line = strings.TrimSpace(line + gap + word)
	}
	for word := range strings.FieldsSeq(text) {
		if !strings.ContainsFunc(word, prose.Ideographic) {
			add(" ", word)
			continue
		}
		gap := " "
		for _, char := range word {
			add(gap, string(char))
			gap = ""
		}
	}
	return append(lines, line)
}

// pen chooses a thin line, which is dashed if lengths are given.
func (k *kit) pen(colour string, dashes ...float64) {
	k.SetDrawColor(pdf.RGB(colour))
	k.SetLineWidth(0.18)
	k.SetDashPattern(dashes, 0)
}

func (k *kit) ruler(x, y float64) {
	const length = 100
	k.pen(black)
	k.Line(x, y, x+length, y)
	for mm := 0; mm <= length; mm += 5 {
		tick := 1.0
		if mm%10 == 0 {
			tick = 1.8
			k.text(x+float64(mm), y-2.4, strconv.Itoa(mm), tiny, black, 0.5)
		}
		k.Line(x+float64(mm), y, x+float64(mm), y-tick)
	}
	k.fitted(x+length+5, y, k.area.Width-length-5, k.say("This line must measure 100 mm. A cell is {cell} mm.", k.Cell), plain, black, 0)
}
