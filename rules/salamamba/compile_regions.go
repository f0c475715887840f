package salamamba

import (
	"slices"
	"strings"

	"coil/rules/message"
	"coil/rules/words"
)

// A place is said in a form: {place} alone, or on, onto, toward, from and every.

// region compiles a place once, however many rules name it. A name is a section's, or else an area's, a terrain's, a figure's or a placeWord.
func (c *compiler) region(at []string, arg *words.Argument) *Region {
	key := fold(arg.Value())
	if known := c.regions[key]; known != nil {
		return known
	}
	before := len(c.Problems)
	if c.Within(at, message.New("The number of places that rules name"), len(c.regions)+1, 0, mostPatches) {
		if region := c.newPlace(at, arg); len(c.Problems) == before {
			c.regions[key] = region
			return region
		}
	}
	return &Region{Figure: -1}
}

// wholeBoard is kept under a key that no name can have.
func (c *compiler) wholeBoard() *Region {
	const key = " "
	if c.regions[key] == nil {
		c.regions[key] = c.newRegion(c.cellsOfSection(NoSection), message.Message{})
	}
	return c.regions[key]
}

func (c *compiler) newPlace(at []string, arg *words.Argument) *Region {
	if arg.Section != "" {
		cells := c.rectangle(at, arg)
		if len(cells) == 0 {
			return nil
		}
		first, last := c.CellName(slices.Min(cells)), c.CellName(slices.Max(cells))
		if first == last {
			return c.newRegion(cells, message.New("{@, select, on {on } onto {onto } other {}}{cell}", first))
		}
		return c.newRegion(cells, message.New(
			"{@, select, on {on a cell} onto {onto a cell} every {every cell} other {the cells}} from {first} to {last}", first, last))
	}
	_, isSection := c.sections[fold(arg.Text)]
	terrain, isTerrain := c.terrainOf(arg.Text)
	word := slices.IndexFunc(placeWords, func(word placeWord) bool { return word.key == fold(arg.Text) })
	switch area, figure := indexOf(c.Areas, arg.Text), indexOf(c.Figures, arg.Text); {
	case isSection:
		if section, ok := c.section(at, arg.Text); ok {
			return c.newRegion(c.cellsOfSection(section), c.Sections[section].sayAsPlace())
		}
	case area >= 0:
		return c.newRegion(c.Areas[area].Cells,
			message.New("{@, select, on {in } onto {into } every {all of } other {}}{area, named}", c.Areas[area].noun))
	case isTerrain:
		return &Region{Terrain: terrain, Figure: -1, said: message.New(
			"{@, select, on {on any} onto {onto any} every {every} toward from {the nearest} other {any}} {terrain} cell", c.namedTerrain(terrain).noun)}
	case figure >= 0:
		return &Region{Figure: figure, said: message.New(
			"{@, select, on {on the cell of } onto {onto the cell of } toward from {} other {the cell of }}{figure, named}", c.Figures[figure].noun)}
	case word >= 0:
		c.laterWords = true
		return &Region{Figure: -1, bySnake: placeWords[word].has, said: message.New(placeWords[word].said)}
	case len(c.spec.Sections) > 0:
		known := slices.Concat(c.spec.Sections.Keys(), keysOf(c.Areas), keysOf(c.Terrains))
		c.Fail(at, "There is no section, area, terrain or figure called {key}. There is {keys}.", message.Quote(arg.Text), message.Or(known))
	}
	return &Region{Figure: -1}
}

// rectangle lists the board's cells between two corners in one section, or the one cell.
func (c *compiler) rectangle(at []string, arg *words.Argument) (cells []Cell) {
	if arg.Corner == "" {
		if cell, ok := c.cellOf(at, arg); ok {
			return []Cell{cell}
		}
		return nil
	}
	section, ok := c.section(at, arg.Section)
	if !ok {
		return nil
	}
	first, firstOK := c.cellInFrame(at, section, arg.Text)
	last, lastOK := c.cellInFrame(at, section, strings.TrimSpace(arg.Corner))
	if !firstOK || !lastOK {
		return nil
	}
	x1, y1 := c.XY(first)
	x2, y2 := c.XY(last)
	for y := min(y1, y2); y <= max(y1, y2); y++ {
		for x := min(x1, x2); x <= max(x1, x2); x++ {
			if cell := c.Cell(x, y); c.SectionAt(cell) == section {
				cells = append(cells, cell)
			}
		}
	}
	if len(cells) == 0 {
		c.Fail(at, "There is no board at {cell}.", c.Sections[section].sayCell(arg.Text))
	}
	return cells
}

// cellsOfSection is the whole board for NoSection.
func (g *Game) cellsOfSection(section int) (cells []Cell) {
	for cell := range Cell(g.Cells()) {
		if at := g.SectionAt(cell); at != NoSection && (at == section || section == NoSection) {
			cells = append(cells, cell)
		}
	}
	return cells
}
