package pdf

import (
	"fmt"
	"math"
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/ink"
)

// Rect is an area of a page, in millimetres.
type Rect struct{ X, Y, Width, Height float64 }

// RGB reads a colour such as "#3b2a1a", for fpdf's methods.
func RGB(colour string) (red, green, blue int) {
	n, _ := strconv.ParseInt(colour[min(1, len(colour)):], 16, 32) // anything else is black
	return int(n >> 16), int(n >> 8 & 0xFF), int(n & 0xFF)
}

// Picture prints a picture with its top left corner at x, y, at a scale in millimetres to its unit.
func (d *Doc) Picture(picture *draw.Picture, x, y, scale float64) {
	d.paint(Rect{0, 0, d.Paper.Width, d.Paper.Height}, picture, placing(x, y, scale))
}

// PictureWithin is Picture for the part that falls into a window.
func (d *Doc) PictureWithin(window Rect, picture *draw.Picture, x, y, scale float64) {
	d.ClipRect(window.X, window.Y, window.Width, window.Height, false)
	d.paint(window, picture, placing(x, y, scale))
	d.ClipEnd()
}

func (d *Doc) paint(window Rect, picture *draw.Picture, m matrix) {
	parsed, kept := d.drawings.Get(picture)
	if !kept {
		svg, image := picture.ForPrint()
		if d.saveInk {
			svg = ink.Save(svg)
		}
		var err error
		if parsed, err = parseSVG(svg); err != nil {
			d.SetError(err)
			return
		}
		parsed.image = image
		d.drawings.Add(picture, parsed)
	}
	p := painter{doc: d, drawing: parsed, window: window, onPage: matrix{a: 1 / Point, d: -1 / Point, f: d.Paper.Height / Point}}
	p.paint(p.drawing.root, m, style{fill: "#000000", width: "1"})
	p.flush()
}

type painter struct {
	doc     *Doc
	drawing *drawing
	window  Rect
	// onPage takes millimetres from the top to a PDF's own units.
	onPage matrix
	inForm bool
	out    []byte
}

func (p *painter) flush() {
	if len(p.out) > 0 {
		p.doc.RawWriteStr(string(p.out))
		p.out = p.out[:0]
	}
}

// near reports whether anything within reach of a point is in the window.
func (p *painter) near(x, y, reach float64) bool {
	w := p.window
	return x+reach > w.X && x-reach < w.X+w.Width && y+reach > w.Y && y-reach < w.Y+w.Height
}

func (p *painter) paint(e *element, m matrix, inherited style) {
	m, s := m.after(e.transform), e.style.over(inherited)
	switch {
	case e.path != nil:
		p.shape(e.path, m, s)
	case e.name == "text":
		p.text(e, m, s)
	case e.name == "use":
		// Every symbol is 100 wide around its origin, and may spill over a little.
		m = m.after(placing(e.x+e.size/2, e.y+e.size/2, e.size/100))
		if image, frame := p.drawing.image(e.text); image != nil {
			p.image(image, frame, m)
		} else if symbol := p.drawing.symbols[e.text]; symbol == nil {
			p.doc.SetError(fmt.Errorf("a picture lacks its symbol %q", e.text))
		} else if p.near(m.e, m.f, 70*m.scale()) {
			p.use(e.text, m, s)
		}
	default:
		for _, child := range e.children {
			p.paint(child, m, s)
		}
	}
}

func (p *painter) use(symbol string, m matrix, s style) {
	if !p.inForm {
		if form := p.form(symbol, s); form != "" {
			p.begin(m)
			p.out = append(append(p.out, form...), " Do Q\n"...)
			return
		}
	}
	p.paint(p.drawing.symbols[symbol], m, s)
}

// begin saves the graphics state, and draws through a matrix until it is restored.
func (p *painter) begin(m matrix) {
	m = p.onPage.after(m)
	p.out = appendNumbers(append(p.out, "q "...), 1e6, m.a, m.b, m.c, m.d)
	p.out = append(appendNumbers(p.out, 100, m.e, m.f), "cm "...)
}

func (p *painter) shape(path []stretch, m matrix, s style) {
	before := len(p.out)
	p.begin(m)
	filled, stroked := p.colour(s.fill, s, "rg "), p.colour(s.stroke, s, "RG ")
	if stroked {
		ends := "1"
		if s.cap == "butt" {
			ends = "0"
		}
		p.out = append(p.out, s.width+" w "+ends+" J 1 j ["+s.dashes+"] 0 d "...)
	}
	operator := "n"
	switch {
	case filled && stroked:
		operator = "B"
	case filled:
		operator = "f"
	case stroked:
		operator = "S"
	}
	empty, thickness := len(p.out), numberOr0(s.width)
	for _, part := range path {
		x, y := m.apply((part.left+part.right)/2, (part.top+part.bottom)/2)
		if p.near(x, y, (math.Hypot(part.right-part.left, part.bottom-part.top)+thickness)/2*m.scale()) {
			p.out = append(p.out, part.operators...)
		}
	}
	if len(p.out) == empty {
		p.out = p.out[:before]
		return
	}
	p.out = append(p.out, operator+" Q\n"...)
}

// colour chooses a colour, and reports whether there is one.
func (p *painter) colour(colour string, s style, operator string) bool {
	if colour == "currentColor" {
		colour = s.colour
	}
	if colour == "" || colour == "none" {
		return false
	}
	red, green, blue := RGB(colour)
	p.out = append(appendNumbers(p.out, 1000, float64(red)/255, float64(green)/255, float64(blue)/255), operator...)
	return true
}

// text is always centred, bold and upright.
func (p *painter) text(e *element, m matrix, s style) {
	x, y := m.apply(e.x, e.y)
	size := numberOr0(s.fontSize) * m.scale()
	if !p.near(x, y, size) {
		return
	}
	p.flush()
	font := Font{Sans | Bold, size / Point}
	red, green, blue := p.doc.GetTextColor()
	p.doc.SetTextColor(RGB(s.fill))
	p.doc.Print(x-p.doc.Width(e.text, font)/2, y, e.text, font)
	p.doc.SetTextColor(red, green, blue)
}
