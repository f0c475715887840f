package draw

import (
	"fmt"
	"html"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"coil/rules/message"
)

// cell is the side of a cell, and of every symbol, in a picture's units.
const cell = 100.0

const (
	ink   = "#3b2a1a"
	faded = "#6f5b40"
	cream = "#fffaf0"
)

// Point is a place in a picture.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func (p Point) plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// String is the point as SVG paths and transforms take it.
func (p Point) String() string { return fmt.Sprint(tenths(p.X), tenths(p.Y)) }

// Geometry says where things are in a picture, in the units of its viewBox, which starts at 0 0.
type Geometry struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Cell is the side of one cell or square.
	Cell float64 `json:"cell"`
	// Centres has the middle of each cell, square or space by its name.
	Centres map[string]Point `json:"centres"`
}

// Picture is a finished drawing.
type Picture struct {
	Geometry
	// Label describes the picture to those who cannot see it. Without one it counts as decoration.
	Label string

	said    message.Message
	body    string
	symbols []string
	own     map[string]ownSymbol
}

// In is the same picture with its Label in a language.
func (p *Picture) In(l *message.Language) *Picture {
	if p == nil || p.said.IsZero() {
		return p
	}
	labelled := *p
	labelled.Label = l.Say(p.said)
	return &labelled
}

// SVG is the picture as one svg element that needs nothing else. It is safe to put into a page.
func (p *Picture) SVG() string {
	return p.wrap("<defs>" + definitions(p.symbols) + ownDefinitions(p.own) + "</defs>" + p.body)
}

// Linked is a much smaller svg element that takes its symbols from the Sprite at an address,
// or from one in the same page if the address is empty. A Sprite at an address serves every scenario,
// so the element then brings its scenario's images along.
func (p *Picture) Linked(sprite string) string {
	if sprite == "" {
		return p.wrap(p.body)
	}
	const use, own = `<use href="#`, `<use href="#own-`
	return p.wrap(ownDefinitions(p.own) + strings.NewReplacer(own, own, use, `<use href="`+html.EscapeString(sprite)+"#").Replace(p.body))
}

func (p *Picture) wrap(content string) string {
	role := `aria-hidden="true"`
	if p.Label != "" {
		role = `role="img" aria-label="` + escape(p.Label) + `"`
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %v" %s>`+
		`<g fill="none" stroke-linecap="round" stroke-linejoin="round">%s</g></svg>`, Point{p.Width, p.Height}, role, content)
}

// A canvas collects the elements of a picture or a symbol.
type canvas struct {
	body strings.Builder
	used map[string]bool
	own  map[string]ownSymbol
}

func (c *canvas) picture(width, height float64, centres map[string]Point, label message.Message) *Picture {
	for name, centre := range centres {
		centres[name] = Point{tenths(centre.X), tenths(centre.Y)}
	}
	return &Picture{Geometry{tenths(width), tenths(height), cell, centres}, label.String(), label, c.body.String(), slices.Sorted(maps.Keys(c.used)), c.own}
}

func (c *canvas) add(format string, args ...any) { fmt.Fprintf(&c.body, format, args...) }

// use puts a symbol's middle at a point.
func (c *canvas) use(symbol string, at Point, size float64) { c.useWith(symbol, at, size, "") }

// turned is use for a symbol drawn facing east, turned clockwise by some degrees.
func (c *canvas) turned(symbol string, at Point, size, degrees float64) {
	if degrees == 0 {
		c.use(symbol, at, size)
		return
	}
	c.useWith(symbol, at, size, fmt.Sprintf(` transform="rotate(%v %v)"`, tenths(degrees), at))
}

// tinted is use for a symbol that takes a colour.
func (c *canvas) tinted(symbol string, at Point, size float64, colour string) {
	c.useWith(symbol, at, size, ` color="`+colour+`"`)
}

func (c *canvas) useWith(symbol string, at Point, size float64, attributes string) {
	if c.used == nil {
		c.used = map[string]bool{}
	}
	c.used[symbol] = true
	c.add(`<use href="#%s" x="%v" y="%v" width="%[4]v" height="%[4]v"%s/>`,
		symbol, tenths(at.X-size/2), tenths(at.Y-size/2), tenths(size), attributes)
}

func (c *canvas) fill(path, colour string) {
	if path != "" {
		c.add(`<path d="%s" fill="%s"/>`, path, colour)
	}
}

func (c *canvas) stroke(path, colour string, width float64) {
	if path != "" {
		c.add(`<path d="%s" stroke="%s" stroke-width="%v"/>`, path, colour, width)
	}
}

func (c *canvas) disc(at Point, radius float64, colour string) {
	c.add(`<circle cx="%v" cy="%v" r="%v" fill="%s" stroke="%s" stroke-width="3"/>`, tenths(at.X), tenths(at.Y), radius, colour, ink)
}

// lettering sets the type for the labels that draw adds.
func (c *canvas) lettering(size float64, colour string, draw func()) {
	c.add(`<g font-family="system-ui,sans-serif" font-weight="bold" font-size="%v" text-anchor="middle" fill="%s" stroke="none">`, tenths(size), colour)
	draw()
	c.add(`</g>`)
}

// label centres capitals or digits of the lettering's size on a point.
func (c *canvas) label(text string, at Point, size float64) {
	c.add(`<text x="%v" y="%v">%s</text>`, tenths(at.X), tenths(at.Y+size*0.36), escape(text))
}

// fitted is text that shrinks to keep within a width.
func (c *canvas) fitted(text string, at Point, size, width float64) {
	ems := 0.0
	for _, char := range text {
		if ems += 0.62; char >= 0x2E80 || strings.ContainsRune("MWmw", char) {
			ems += 0.38
		}
	}
	c.text(text, at, min(size, width/ems), ink)
}

// text is one label with lettering of its own.
func (c *canvas) text(text string, at Point, size float64, colour string) {
	c.lettering(size, colour, func() { c.label(text, at, size) })
}

// moving draws around the origin, in a group that a page can slide from one picture's place to the next's.
func (c *canvas) moving(name string, at Point, draw func()) {
	c.add(`<g data-move="%s" transform="translate(%v)">`, name, at)
	draw()
	c.add(`</g>`)
}

func tenths(n float64) float64 { return math.Round(n*10)/10 + 0 } // adding 0 turns -0 into 0

// escape also drops the characters that XML does not allow.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(char rune) rune {
		if unicode.IsControl(char) || char == 0xFFFE || char == 0xFFFF {
			return -1
		}
		return char
	}, text))
}
