// Package prose is a rule sheet before it has a form. The designer's Markdown and the parts made
// from the scenario both become these blocks, and both HTML and PDF are made from them.
// Text in them is only ever text.
package prose

import (
	"cmp"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/photo"
	"coil/rules/message"
)

// Document is a whole sheet.
type Document struct {
	Title, Author string
	// Subtitle stands under the title, and Revision beside it in the footer.
	Subtitle, Revision string
	// Frieze stands above the title, and Cover below it. Either may be nil.
	Frieze, Cover *draw.Picture
	Blocks        []Block
	// Chart is one page of pictures, in place of the Blocks.
	Chart    []Panel
	Language *message.Language
}

// Look is a way to set a sheet.
type Look string

// The looks.
const (
	Storybook  Look = "storybook"
	Plain      Look = "plain"
	LargePrint Look = "large-print"
)

// A Panel is one topic of a chart.
type Panel struct {
	Heading string
	Icon    *draw.Picture
	Strips  []Strip
	// Needed is how many of its first strips are the last to go when the page is full.
	Needed int
}

// A Strip says one thing as a row of signs, with a few words for whoever can read.
type Strip struct {
	Signs   []Sign
	Caption string
	// Step numbers one that begins a step of a turn.
	Step int
}

// A Sign is a picture, a short text, or a text on a picture.
type Sign struct {
	// Over is drawn on top of the Picture.
	Picture, Over *draw.Picture
	Text          string
	// Count is how many times the picture stands there, if more than once.
	Count int
	// Width is the room that the picture takes, as a share of its height, unless that is 1.
	Width float64
}

// Rows is how many rows the copies of a sign's picture stand in. With more than one, they are smaller.
func (s Sign) Rows() int {
	const oneRow = 4
	if s.Count > oneRow {
		return 2
	}
	return 1
}

// Breadth is the width of a sign's pictures, as a share of its height.
func (s Sign) Breadth() float64 {
	across := (max(s.Count, 1) + s.Rows() - 1) / s.Rows()
	return cmp.Or(s.Width, 1) * float64(across) / float64(s.Rows())
}

// Style is any of the styles together.
type Style uint8

// The styles.
const (
	Bold Style = 1 << iota
	Italic
	Code
	Struck
	Underlined
	Raised
	Lowered
)

// A Span is some text in one style, an icon, or the end of a line.
type Span struct {
	Text  string
	Style Style
	// Link is an address that is safe to follow, or "#" and a heading's Anchor.
	Link    string
	Icon    *draw.Picture
	NewLine bool
}

// Spans are the content of a paragraph, heading or cell.
type Spans []Span

// String is the text alone.
func (spans Spans) String() string {
	var out strings.Builder
	for _, span := range spans {
		out.WriteString(span.Text)
		if span.NewLine {
			out.WriteByte(' ')
		}
	}
	return strings.TrimSpace(out.String())
}

// Block is one of the types below.
type Block interface{ block() }

// Heading has a level from 2 to 6, since the title is the first.
type Heading struct {
	Level       int
	Anchor      string
	Spans       Spans
	RightToLeft bool
}

// Paragraph is running text.
type Paragraph struct {
	Spans       Spans
	RightToLeft bool
}

// List is numbered from Start if it is Ordered.
type List struct {
	Ordered bool
	Start   int
	Items   []Item
}

// Item is an entry of a list. An Icon stands in place of its bullet.
type Item struct {
	Icon   *draw.Picture
	Blocks []Block
}

// Quote is set off in a box.
type Quote struct{ Blocks []Block }

// Listing is a block of code.
type Listing struct{ Text string }

// Align is where a column's text stands in the room it has: 0 left, 0.5 in the middle, 1 right.
type Align float64

// Table has its header as the first row, and in every row a cell for each Align.
type Table struct {
	Aligns      []Align
	Rows        [][]Spans
	RightToLeft bool
}

// Figure is one of Coil's pictures. A wide one runs across the page.
type Figure struct {
	Picture *draw.Picture
	Caption string
	Legend  []Card
	Wide    bool
}

// Photo is an image of the designer's.
type Photo struct {
	*photo.Photo
	Description string
	// Width and Height are the size to show it at, upright, in a screen's pixels.
	Width, Height int
}

// Gallery is a row of small pictures, drawn with cells of a size in millimetres.
type Gallery struct {
	Cards []Card
	Cell  float64
}

// Card is a small picture with a few words.
type Card struct {
	Picture *draw.Picture
	Text    string
}

// Divider is a line across the column.
type Divider struct{}

// Break ends the column, or the page.
type Break struct{ Page bool }

func (Heading) block()   {}
func (Paragraph) block() {}
func (List) block()      {}
func (Quote) block()     {}
func (Listing) block()   {}
func (Table) block()     {}
func (Figure) block()    {}
func (Photo) block()     {}
func (Gallery) block()   {}
func (Divider) block()   {}
func (Break) block()     {}
