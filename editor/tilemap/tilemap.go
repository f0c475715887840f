// Package tilemap reads a board section from a Tiled map or from a spreadsheet's cells.
package tilemap

import (
	"slices"
	"strings"

	"coil/rules/message"
)

// Map is a grid of tiles, each of which stands for a terrain.
type Map struct {
	// Tiles lists each different tile once, the most frequent first.
	Tiles []Tile `json:"tiles" nullable:"false"`
	// Rows holds an index into Tiles for each cell.
	Rows [][]int `json:"rows" nullable:"false"`
	// Warnings name what the file has that was left out, or that may have been meant otherwise.
	Warnings []message.Message `json:"warnings" nullable:"false"`
	// Sheet is the one of a workbook's Sheets that was read.
	Sheet  string  `json:"sheet,omitempty"`
	Sheets []Sheet `json:"sheets,omitempty"`
}

// Tile is one kind of cell in the source.
type Tile struct {
	// ID is Tiled's global tile ID or a spreadsheet cell's text. It is "empty" for no tile.
	// A tile whose layers give it different terrains is listed for each, as in "7@walls".
	ID string `json:"id"`
	// Name is what else the source calls it, if anything.
	Name  string `json:"name,omitempty"`
	Count int    `json:"count"`
	// Sign is the terrain that it becomes: a guess, until Assign says otherwise.
	Sign string `json:"sign"`
}

const (
	emptyID   = "empty"
	layerMark = "@"
)

// Width is the number of columns.
func (m *Map) Width() int { return len(m.Rows[0]) }

// Height is the number of rows.
func (m *Map) Height() int { return len(m.Rows) }

// Assign says which terrain a tile is, by its sign or by a word such as "water".
func (m *Map) Assign(id, terrain string) error {
	sign, ok := terrainOf(terrain)
	if !ok {
		return message.Errorf("{terrain} is not a terrain: write ground, tree, water, stone, furniture, wall, log, door or none", message.Quote(terrain))
	}
	found := false
	for i, tile := range m.Tiles {
		number, _, _ := strings.Cut(tile.ID, layerMark)
		if strings.EqualFold(tile.ID, strings.TrimSpace(id)) || isNumber(number) && number == strings.TrimSpace(id) {
			m.Tiles[i].Sign, found = sign, true
		}
	}
	if !found {
		return message.Errorf("the map has no tile {id}", message.Quote(id))
	}
	return nil
}

// String is the map as a scenario file has it.
func (m *Map) String() string {
	var out strings.Builder
	for _, row := range m.Rows {
		for _, tile := range row {
			out.WriteString(m.Tiles[tile].Sign)
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// newMap numbers the different tiles of a rectangle of cells, and guesses the terrains that the source did not tell.
func newMap(cells [][]Tile, found warnings) *Map {
	m, index := &Map{Warnings: append([]message.Message{}, found...)}, map[string]int{}
	for _, cell := range slices.Concat(cells...) {
		if _, known := index[cell.ID]; !known {
			index[cell.ID], m.Tiles = len(m.Tiles), append(m.Tiles, cell)
		}
		m.Tiles[index[cell.ID]].Count++
	}
	slices.SortStableFunc(m.Tiles, func(a, b Tile) int { return b.Count - a.Count })
	for i, tile := range m.Tiles {
		index[tile.ID] = i
	}
	for _, row := range cells {
		indexes := make([]int, len(row))
		for x, cell := range row {
			indexes[x] = index[cell.ID]
		}
		m.Rows = append(m.Rows, indexes)
	}
	m.guess()
	return m
}

const mostWarnings = 20

// warnings gathers what a reader left out or had to guess. Each sentence is said once.
type warnings []message.Message

func (w *warnings) add(pattern message.Pattern, args ...any) {
	if len(*w) >= mostWarnings {
		return
	}
	if warning := message.New(pattern, args...); !slices.Contains(*w, warning) {
		*w = append(*w, warning)
	}
}

func fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }
