package salamamba

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"coil/rules/internal/phrase"
	"coil/rules/message"
)

func (c *compiler) board() {
	if len(c.spec.Sections) == 0 {
		c.Fail(path("sections"), "The board needs at least one section.")
	}
	maps := c.layOut()
	width, height := 1, 1
	for _, section := range c.Sections {
		width, height = max(width, section.X+section.Width), max(height, section.Y+section.Height)
	}
	c.Board = newBoard(width, height)
	c.spaceAt = slices.Repeat([]int16{-1}, c.Cells())
	for index, rows := range maps {
		c.paint(index, rows)
	}
	for index := range c.Sections {
		spec, _ := c.spec.Sections.Get(c.Sections[index].Key)
		c.spaces(index, spec.Spaces)
		c.passages(index, spec.Passages)
	}
}

// layOut fills in Sections, and returns their maps.
func (c *compiler) layOut() (maps [][][]Terrain) {
	layout := map[string]int{}
	for i, entry := range c.spec.Layout {
		layout[fold(entry.Key)] = i
	}
	for _, entry := range c.spec.Sections {
		at, key := path("sections", entry.Key), fold(entry.Key)
		_, taken := c.sections[key]
		if !taken {
			c.sections[key] = NoSection
		}
		rows := c.readMap(below(at, "map"), entry.Value.Map)
		i, laid := layout[key]
		if !laid {
			c.spare[key] = true
			c.Warn(at, "The section {section} is not in the layout, so it takes no part in the game.", message.Quote(c.sectionName(key))).OnKey = true
		}
		if !c.name(at, sectionTerm, taken) || rows == nil || !laid {
			continue
		}
		section := Section{
			Key: entry.Key, Name: cmp.Or(phrase.Name(entry.Value.Name), entry.Key), Back: phrase.Name(entry.Value.Back), Theme: entry.Value.Theme,
			Width: len(rows[0]), Height: len(rows),
		}
		section.noun = c.ownNoun(at, sectionTerm, section.Name, entry.Value.Plural, entry.Value.Gender)
		if c.position(&section, path("layout", c.spec.Layout[i].Key), c.spec.Layout[i].Value) {
			c.sections[key] = len(c.Sections)
			c.Sections, maps = append(c.Sections, section), append(maps, rows)
		}
	}
	for _, entry := range c.spec.Layout {
		if _, known := c.sections[fold(entry.Key)]; !known {
			c.Fail(path("layout", entry.Key), "The layout places {key}, but there is no such section.", message.Quote(entry.Key)).OnKey = true
		}
	}
	if len(c.spec.Layout) == 0 && len(c.spec.Sections) > 0 {
		c.Fail(path("layout"), "The layout must place at least one section, as in {example}.", "{"+c.spec.Sections[0].Key+": {at: A1}}")
	}
	return maps
}

func (c *compiler) position(section *Section, at []string, spec LayoutSpec) (ok bool) {
	if section.X, section.Y, ok = ParseCell(strings.TrimSpace(spec.At)); !ok {
		c.Fail(below(at, "at"), "{word} is not a cell. Say where the section's top left corner lies, as in A1.", message.Quote(spec.At))
		return false
	}
	if section.Rotate = spec.Rotate; !slices.Contains([]int{0, 90, 180, 270}, spec.Rotate) {
		c.Fail(below(at, "rotate"), "A section turns by 0, 90, 180 or 270 degrees, not by {degrees}.", spec.Rotate)
		return false
	}
	if spec.Rotate%180 != 0 {
		section.Width, section.Height = section.Height, section.Width
	}
	if section.X+section.Width > MaxBoardSide || section.Y+section.Height > MaxBoardSide {
		c.Fail(below(at, "at"), "At {cell} the section reaches past the limit of {side} by {side} cells.", CellName(section.X, section.Y), MaxBoardSide)
		return false
	}
	return true
}

// ParseTerrain reads a map's sign in either letter case.
func ParseTerrain(sign rune) (Terrain, bool) {
	for terrain := range terrainNames {
		if unicode.ToLower(sign) == unicode.ToLower(rune(terrain)) {
			return terrain, true
		}
	}
	return Void, false
}

// readMap is nil for a map whose size cannot be told. An unknown sign counts as ground once it is reported.
func (c *compiler) readMap(at []string, text string) (rows [][]Terrain) {
	fail := func(row, column int, pattern message.Pattern, args ...any) {
		problem := c.Fail(at, pattern, args...)
		problem.Row, problem.Column = row, column
	}
	unknown := map[rune]bool{}
	for number, line := range strings.Split(text, "\n") {
		var row []Terrain
		for column, sign := range []rune(line) {
			if unicode.IsSpace(sign) {
				continue
			}
			terrain, ok := c.terrainOfSign(sign)
			if !ok {
				if terrain = Ground; !unknown[sign] {
					fail(number+1, column+1, "{sign} is not a map sign. The signs are . T ~ o F # = D and _.", strconv.QuoteRune(sign))
				}
				unknown[sign] = true
			}
			if row = append(row, terrain); len(row) > MaxBoardSide || len(rows) >= MaxBoardSide {
				fail(number+1, column+1, "The map is larger than the limit of {side} by {side} cells.", MaxBoardSide)
				return nil
			}
		}
		switch {
		case len(row) == 0:
			continue
		case len(rows) > 0 && len(row) != len(rows[0]):
			fail(number+1, 1, "Row {row} of the map has {count, plural, one {# cell} other {# cells}}, but the first has {first}. Use _ where there is no board.",
				len(rows)+1, len(row), len(rows[0]))
			return nil
		}
		rows = append(rows, row)
	}
	if rows == nil {
		c.Fail(at, "The map is empty. Draw it with a line of signs for each row, such as ..T..")
	}
	return rows
}

func (c *compiler) paint(index int, rows [][]Terrain) {
	type overlap struct {
		cell      Cell
		localName string
	}
	section, overlaps := &c.Sections[index], map[int][]overlap{}
	for y, row := range rows {
		for x, terrain := range row {
			turnedX, turnedY := rotate(x, y, len(row), len(rows), section.Rotate)
			cell := c.Cell(section.X+turnedX, section.Y+turnedY)
			switch other := c.SectionAt(cell); {
			case terrain == Void:
			case other == NoSection:
				c.terrain[cell], c.Board.sections[cell] = terrain, int8(index)
			default:
				overlaps[other] = append(overlaps[other], overlap{cell, section.Key + "." + CellName(x, y)})
			}
		}
	}
	for _, other := range slices.Sorted(maps.Keys(overlaps)) {
		problem := c.Fail(path("layout", section.Key), "The sections {one} and {other} overlap, from {cell} on.",
			message.Quote(c.Sections[other].Name), message.Quote(section.Name), c.CellName(overlaps[other][0].cell))
		for _, shared := range overlaps[other] {
			problem.Cells = append(problem.Cells, shared.localName)
		}
	}
}

func (c *compiler) spaces(index int, names []string) {
	section := &c.Sections[index]
	for i, name := range names {
		at := item(path("sections", section.Key, "spaces"), i)
		cell, ok := c.localCell(at, index, name)
		switch {
		case !ok || !c.onGround(at, cell, "a token space"):
		case c.spaceAt[cell] >= 0:
			c.blame(at, cell, "{cell} is listed twice as a token space.")
		default:
			section.Spaces = append(section.Spaces, len(c.Spaces))
			c.addSpace(cell, NoKind)
		}
	}
}

func (c *compiler) addSpace(cell Cell, placed Kind) {
	c.spaceAt[cell] = int16(len(c.Spaces))
	c.Spaces = append(c.Spaces, Space{Cell: cell, Section: c.SectionAt(cell), Placed: placed})
}

func (c *compiler) passages(index int, texts []string) {
	section, before := &c.Sections[index], len(c.Problems)
	used := map[Cell]bool{}
	for i, text := range texts {
		at := item(path("sections", section.Key, "passages"), i)
		mouths := c.words.Parse(passageRole, text)
		if mouths == nil {
			c.Fail(at, "{text} is not a passage. Name its two mouths, as in B2-E2.", message.Quote(text))
			continue
		}
		from, fromOK := c.localCell(at, index, mouths.Arguments[0].Text)
		to, toOK := c.localCell(at, index, mouths.Arguments[1].Text)
		if fromOK && toOK {
			c.passage(at, from, to, used)
		}
	}
	var stray []Cell
	for y := range section.Height {
		for x := range section.Width {
			if cell := c.Cell(section.X+x, section.Y+y); c.SectionAt(cell) == index && c.Terrain(cell) == Hollow && !used[cell] {
				stray = append(stray, cell)
			}
		}
	}
	if len(stray) > 0 && len(c.Problems) == before {
		c.Warn(path("sections", section.Key, "map"), "No passage runs through the = at {cell}, so it only blocks the way.", c.SayCell(stray[0])).
			Cells = c.LocalNames(stray...)
	}
}

func (c *compiler) passage(at []string, from, to Cell, used map[Cell]bool) {
	fromX, fromY := c.XY(from)
	toX, toY := c.XY(to)
	d := North
	for dx, dy := d.Delta(); d < West && (dx != cmp.Compare(toX, fromX) || dy != cmp.Compare(toY, fromY)); dx, dy = d.Delta() {
		d++
	}
	if fromX != toX && fromY != toY || abs(toX-fromX)+abs(toY-fromY) < 2 {
		c.blame(at, from, "The mouths {one} and {other} must lie in one row or column, with at least one = between them.", c.SayCell(to))
		return
	}
	for _, mouth := range []Cell{from, to} {
		if c.Terrain(mouth) != Door && !c.onGround(at, mouth, "a passage's mouth") {
			return
		}
	}
	for cell := c.Next(from, d); cell != to; cell = c.Next(cell, d) {
		if used[cell] = true; c.Terrain(cell) != Hollow {
			c.blame(at, cell, "{cell} is {terrain}, but only = may lie between a passage's mouths.", c.SayTerrain(c.Terrain(cell)))
			return
		}
	}
	c.Passages = append(c.Passages, Passage{from, to, d})
}
