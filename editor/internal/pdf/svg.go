package pdf

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"coil/editor/internal/photo"
	"coil/rules"
)

// A drawing is one of Coil's own SVG pictures, read for printing. Only what package draw
// writes is understood, and anything else is an error, so that no art goes missing unnoticed.
type drawing struct {
	root    *element
	symbols map[string]*element
	// image finds a symbol that is one of the scenario's images.
	image func(symbol string) (*rules.Image, photo.Frame)
}

type element struct {
	name      string
	style     style
	transform matrix
	children  []*element
	path      []stretch
	// x, y and size place a use or a text.
	x, y, size float64
	// text is a text's content, or the symbol of a use.
	text string
}

// A style has the presentation attributes. An empty one is inherited.
type style struct {
	fill, stroke, colour, width, dashes, cap, fontSize string
}

func (s style) over(parent style) style {
	return style{
		cmp.Or(s.fill, parent.fill), cmp.Or(s.stroke, parent.stroke), cmp.Or(s.colour, parent.colour), cmp.Or(s.width, parent.width),
		cmp.Or(s.dashes, parent.dashes), cmp.Or(s.cap, parent.cap), cmp.Or(s.fontSize, parent.fontSize),
	}
}

// parseSVG reads a picture that carries its own symbols.
func parseSVG(svg string) (*drawing, error) {
	d := &drawing{root: &element{transform: identity}, symbols: map[string]*element{}}
	open := []*element{d.root}
	decoder := xml.NewDecoder(strings.NewReader(svg))
	for int(decoder.InputOffset()) < len(svg) {
		token, err := decoder.Token()
		if err != nil {
			return nil, fmt.Errorf("reading a picture: %w", err)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			e, err := d.element(token)
			if err != nil {
				return nil, fmt.Errorf("reading a picture's %s: %w", token.Name.Local, err)
			}
			if e.name != "symbol" {
				parent.children = append(parent.children, e)
			}
			open = append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.name == "text" {
				parent.text += string(token)
			}
		}
	}
	return d, nil
}

func (d *drawing) element(start xml.StartElement) (*element, error) {
	values := make(map[string]string, len(start.Attr))
	for _, attribute := range start.Attr {
		values[attribute.Name.Local] = attribute.Value
	}
	number := func(name string) float64 { return numberOr0(values[name]) }
	e := &element{name: start.Name.Local, x: number("x"), y: number("y"), size: number("width"), style: style{
		values["fill"], values["stroke"], values["color"], values["stroke-width"],
		values["stroke-dasharray"], values["stroke-linecap"], values["font-size"],
	}}
	var err error
	if e.transform, err = parseTransform(values["transform"]); err != nil {
		return nil, err
	}
	switch e.name {
	case "symbol":
		d.symbols[values["id"]] = e
	case "use":
		e.text = strings.TrimPrefix(values["href"], "#")
	case "path":
		e.path, err = parsePath(values["d"])
	case "circle":
		e.path = ellipse(number("cx"), number("cy"), number("r"), number("r"))
	case "ellipse":
		e.path = ellipse(number("cx"), number("cy"), number("rx"), number("ry"))
	case "rect":
		e.path = rounded(e.x, e.y, e.size, number("height"), number("rx"), number("rx"))
	case "svg", "g", "defs", "text":
	default:
		err = errUnsupported
	}
	return e, err
}

func numberOr0(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64) // a missing attribute is 0 in SVG
	return n
}

// A matrix maps x, y to a·x + c·y + e, b·x + d·y + f.
type matrix struct{ a, b, c, d, e, f float64 }

var identity = matrix{a: 1, d: 1}

func placing(x, y, scale float64) matrix { return matrix{a: scale, d: scale, e: x, f: y} }

// after is the matrix that applies inner first.
func (m matrix) after(inner matrix) matrix {
	e, f := m.apply(inner.e, inner.f)
	return matrix{
		m.a*inner.a + m.c*inner.b, m.b*inner.a + m.d*inner.b,
		m.a*inner.c + m.c*inner.d, m.b*inner.c + m.d*inner.d, e, f,
	}
}

func (m matrix) apply(x, y float64) (float64, float64) {
	return m.a*x + m.c*y + m.e, m.b*x + m.d*y + m.f
}

func (m matrix) scale() float64 { return math.Hypot(m.a, m.b) }

// parseTransform reads a single translate or rotate.
func parseTransform(text string) (matrix, error) {
	if text == "" {
		return identity, nil
	}
	name, arguments, _ := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	var n [3]float64
	for i, field := range strings.Fields(arguments) {
		n[i%len(n)] = numberOr0(field)
	}
	switch name {
	case "translate":
		return placing(n[0], n[1], 1), nil
	case "rotate":
		sin, cos := math.Sincos(n[0] * math.Pi / 180)
		return matrix{cos, sin, -sin, cos, n[1], n[2]}.after(placing(-n[1], -n[2], 1)), nil
	}
	return identity, fmt.Errorf("transform %q: %w", text, errUnsupported)
}
