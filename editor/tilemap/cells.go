package tilemap

import (
	"image"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"coil/editor/plaintext"
	"coil/rules/message"
	"coil/rules/salamamba"
)

var errNoCells = message.Errorf("there are no cells to read")

// ReadCells reads a spreadsheet: pasted cells, a CSV or TSV file, or the first visible sheet of an .xlsx or .ods file
// that has anything in it. Lines of map signs without separators read too. An empty cell is ground.
func ReadCells(src []byte) (*Map, error) { return ReadSheet(src, "") }

// ReadSheet is ReadCells for one sheet of a workbook, given by its name or by its number from 1.
func ReadSheet(src []byte, sheet string) (*Map, error) {
	book, err := openWorkbook(src)
	switch {
	case err != nil:
		return nil, err
	case book != nil:
		return readWorkbook(book, sheet)
	case sheet != "":
		return nil, message.Errorf("only an .xlsx or .ods file has sheets to choose from")
	}
	g := newGrid()
	if err := g.readText(src); err != nil {
		return nil, err
	}
	return g.toMap()
}

// grid is a spreadsheet's cells, as far as the last one that is filled.
type grid struct {
	cells    map[image.Point]string
	size     image.Point
	warnings warnings
}

func newGrid() *grid { return &grid{cells: map[image.Point]string{}} }

var largestGrid = image.Rect(0, 0, maxSide, maxSide)

func cellName(at image.Point) string { return salamamba.CellName(at.X, at.Y) }

// put writes a cell, and extends the grid to it.
func (g *grid) put(at image.Point, text string) error {
	if !at.In(largestGrid) {
		return errTooWide
	}
	text = shortName(strings.TrimSpace(text))
	words := strings.Fields(norm.NFKC.String(plaintext.Straighten(text)))
	if text = strings.Join(words, " "); len(words) > 2 || len(words) > 1 && !isTerrain(text) {
		return errNoTerrain(at, text)
	}
	g.cells[at] = text
	g.size = image.Pt(max(g.size.X, at.X+1), max(g.size.Y, at.Y+1))
	return nil
}

func errNoTerrain(at image.Point, text string) error {
	return message.Errorf("the cell {cell} says {text}, which is no terrain: leave out titles and notes", cellName(at), message.Quote(text))
}

func (g *grid) toMap() (*Map, error) {
	area := g.withoutHeadings()
	if area.Empty() {
		return nil, errNoCells
	}
	zeroIsGround := g.zeroIsGround()
	named := map[string]bool{}
	var rows [][]Tile
	for y := area.Min.Y; y < area.Max.Y; y++ {
		var row []Tile
		for x := area.Min.X; x < area.Max.X; x++ {
			text := g.cells[image.Pt(x, y)]
			tile := tileOf(text)
			if zeroIsGround && isZero(text) {
				tile.Sign = groundSign
			}
			if tile.Sign == "" && !named[tile.ID] && utf8.RuneCountInString(text) > 2 && !isNumber(text) {
				g.warnings.add("The cell {cell} says {text}, which is no terrain that Coil knows. Check what it became.", cellName(image.Pt(x, y)), message.Quote(text))
			}
			row, named[tile.ID] = append(row, tile), true
		}
		rows = append(rows, row)
	}
	return newMap(rows, g.warnings), nil
}

func tileOf(text string) Tile {
	if text == "" {
		return Tile{ID: emptyID, Sign: groundSign}
	}
	sign, _ := terrainOf(text)
	return Tile{ID: strings.ToUpper(text), Sign: sign}
}

var (
	isNumber = regexp.MustCompile(`^-?\d+([.,]\d+)?$`).MatchString
	isZero   = regexp.MustCompile(`^0+([.,]0+)?$`).MatchString
)

// zeroIsGround holds among numbers, where level editors write 0 for a cell with nothing in it.
// Tiled's CSV has -1 for that, and 0 is then a tile like any other.
func (g *grid) zeroIsGround() bool {
	otherNumbers := false
	for _, text := range g.cells {
		if text == "-1" {
			return false
		}
		otherNumbers = otherNumbers || isNumber(text) && !isZero(text)
	}
	return otherNumbers
}

// withoutHeadings is the part of the grid that is map: people letter its columns and number its rows as on a board.
func (g *grid) withoutHeadings() image.Rectangle {
	const fewestLetters = 3
	area := image.Rectangle{Max: g.size}
	left := 0
	if !strings.EqualFold(g.cells[image.Point{}], "A") {
		left = 1
	}
	for x := left; x < g.size.X; x++ {
		if !strings.EqualFold(g.cells[image.Pt(x, 0)]+"1", cellName(image.Pt(x-left, 0))) {
			return area
		}
	}
	for y := 1; left == 1 && y < g.size.Y; y++ {
		if g.cells[image.Pt(0, y)] != strconv.Itoa(y) {
			return area
		}
	}
	if g.size.X < fewestLetters || g.size.Y < 2 {
		return area
	}
	g.warnings.add("The letters above the columns, and any numbers before the rows, were taken for headings and left out.")
	area.Min = image.Pt(left, 1)
	return area
}
