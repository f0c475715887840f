// Package tilemap reads a board section from a Tiled map or from a spreadsheet's cells.
package tilemap

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/rules/salamamba"
)

// Map is a grid of tiles, each of which stands for a terrain.
type Map struct {
	// Tiles lists each different tile once, the most frequent first.
	Tiles []Tile `json:"tiles"`
	// Rows holds an index into Tiles for each cell.
	Rows [][]int `json:"rows"`
}

// Tile is one kind of cell in the source.
type Tile struct {
	// ID is Tiled's global tile ID or a spreadsheet cell's text. It is "empty" for no tile.
	ID string `json:"id"`
	// Name is what else the source calls it, if anything.
	Name  string `json:"name,omitempty"`
	Count int    `json:"count"`
	// Sign is the terrain that it becomes: a guess, until Assign says otherwise.
	Sign string `json:"sign"`
}

const emptyID = "empty"

// Width is the number of columns.
func (m *Map) Width() int { return len(m.Rows[0]) }

// Height is the number of rows.
func (m *Map) Height() int { return len(m.Rows) }

// Assign says which terrain a tile is, by its sign or by a word such as "water".
func (m *Map) Assign(id, terrain string) error {
	sign, ok := terrainOf(terrain)
	if !ok {
		return fmt.Errorf("%q is not a terrain: write ground, tree, water, stone, furniture, wall, log, door or none", terrain)
	}
	i := slices.IndexFunc(m.Tiles, func(tile Tile) bool { return strings.EqualFold(tile.ID, strings.TrimSpace(id)) })
	if i < 0 {
		return fmt.Errorf("the map has no tile %q", id)
	}
	m.Tiles[i].Sign = sign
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
func newMap(cells [][]Tile) *Map {
	m, index := &Map{}, map[string]int{}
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

// guess takes the most frequent tile without a meaning for ground, unless ground is known, and the others for trees.
func (m *Map) guess() {
	hasGround := slices.ContainsFunc(m.Tiles, func(tile Tile) bool { return tile.Sign == "." })
	for i := range m.Tiles {
		switch tile := &m.Tiles[i]; {
		case tile.Sign != "":
		case !hasGround:
			tile.Sign, hasGround = ".", true
		case tile.ID == emptyID:
			tile.Sign = "_"
		default:
			tile.Sign = "T"
		}
	}
}

var terrainWords = map[string][]string{
	".": {"ground", "grass", "floor", "path", "road", "sand", "dirt", "meadow", "background"},
	"T": {"tree", "forest", "bush", "hedge", "obstacle"},
	"~": {"water", "river", "lake", "sea", "pond", "brook", "stream"},
	"o": {"stone", "rock", "boulder"},
	"F": {"furniture", "table", "chair", "shelf"},
	"#": {"wall"},
	"=": {"log", "ladder", "tunnel", "passage"},
	"D": {"door", "gate"},
	"_": {"none", "void", "hole"},
}

// terrainOf reads a map sign, or finds a terrain's word in a name such as "Deep water" or "walls_2".
func terrainOf(name string) (sign string, ok bool) {
	name = strings.TrimSpace(name)
	if first, size := utf8.DecodeRuneInString(name); size == len(name) {
		terrain, ok := salamamba.ParseTerrain(first)
		if !ok {
			return "", false
		}
		return string(rune(terrain)), true
	}
	for _, word := range strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) }) {
		for sign, words := range terrainWords {
			if slices.Contains(words, word) || slices.Contains(words, strings.TrimSuffix(word, "s")) {
				return sign, true
			}
		}
	}
	return "", false
}
