package salamamba

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"coil/rules"
	"coil/rules/internal/phrase"
)

const (
	defaultTurnLimit = 500
	longestName      = 64
)

type compiler struct {
	*Game
	rules.Problems
	spec     *Spec
	sections map[string]int  // by lower-case key; NoSection for one whose fault is already reported
	spare    map[string]bool // sections that the layout leaves in the box
	kinds    map[string]Kind
	tallied  map[Match]int
	tokens   int
}

// Compile checks a scenario and builds its tables. The game is nil if any problem is an error.
// It reports all that it can at once, but nothing that merely follows from another mistake.
func Compile(spec *Spec) (*Game, rules.Problems) {
	c := compiler{
		Game: &Game{CrawlFromMouth: spec.Rulings.CrawlFromMouth == nil || *spec.Rulings.CrawlFromMouth, TurnLimit: defaultTurnLimit},
		spec: spec, sections: map[string]int{}, spare: map[string]bool{}, kinds: map[string]Kind{}, tallied: map[Match]int{},
	}
	if !c.withinLimits() {
		return nil, c.Problems
	}
	if limit := spec.TurnLimit; limit != nil && c.InRange(path("turn_limit"), "The turn limit", *limit, 1, rules.MaxTurns) {
		c.TurnLimit = *limit
	}
	c.board()
	c.tokenKinds()
	c.bags()
	c.placed()
	c.pieces()
	c.dice()
	c.track()
	c.start()
	c.exits()
	c.portals()
	c.itemEffects()
	c.goalAndRules()
	if c.HasError() {
		return nil, c.Problems
	}
	c.findWhatMatters()
	c.shapes = newShapeTree(c.Pieces)
	c.opening, c.trials = c.newOpening(), new(sync.Pool)
	return c.Game, c.Problems
}

func (c *compiler) withinLimits() bool {
	c.InRange(path("sections"), "The number of sections", len(c.spec.Sections), 0, MaxSections)
	c.InRange(path("tokens"), "The number of kinds of token", len(c.spec.Tokens), 0, MaxTokens)
	c.InRange(path("portals"), "The number of portals", len(c.spec.Portals), 0, MaxTokens)
	c.InRange(path("tunnels"), "The number of tunnel tiles", len(c.spec.Tunnels), 0, MaxPieces)
	return !c.HasError()
}

func path(steps ...string) []string { return steps }

func item(list []string, index int) []string { return append(slices.Clip(list), strconv.Itoa(index)) }

func below(parent []string, key string) []string { return append(slices.Clip(parent), key) }

// name checks the last key of a path, which rules and records must be able to write as one word.
func (c *compiler) name(at []string, what string, taken bool) bool {
	key := at[len(at)-1]
	odd := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '-' && r != '_'
	}
	switch {
	case key == "" || strings.ContainsFunc(key, odd) || len(key) > longestName:
		c.Errorf(at, "The key of a %s is one short word of letters, digits and hyphens, and %s is not.", what, phrase.Quote(key)).OnKey = true
	case taken:
		c.Errorf(at, "There is already a %s called %s.", what, phrase.Quote(key)).OnKey = true
	default:
		return true
	}
	return false
}

func fold(key string) string { return strings.ToLower(strings.TrimSpace(key)) }

// section finds a section that lies on the table.
func (c *compiler) section(at []string, key string) (int, bool) {
	index, known := c.sections[fold(key)]
	switch {
	case c.spare[fold(key)]:
		c.Errorf(at, "The section %s is not in the layout.", phrase.Quote(key))
	case !known && len(c.spec.Sections) > 0:
		c.Errorf(at, "There is no section called %s. There is %s.", phrase.Quote(key), phrase.Or(c.spec.Sections.Keys()))
	}
	return index, known && index != NoSection
}

func (c *compiler) kind(at []string, key string) (Kind, bool) {
	kind, known := c.kinds[fold(key)]
	if !known {
		hint := `Add it under "tokens" if it is one of your own.`
		if name, isPortal := strings.CutPrefix(fold(key), "portal-"); isPortal {
			hint = "Add " + phrase.Quote(name) + ` under "portals".`
		}
		c.Errorf(at, "There is no token called %s. %s", phrase.Quote(key), hint)
		return NoKind, false
	}
	return kind, true
}

// localCell reads a cell in a section's own frame.
func (c *compiler) localCell(at []string, index int, name string) (Cell, bool) {
	section := &c.Sections[index]
	width, height := section.Width, section.Height
	if section.Rotate%180 != 0 {
		width, height = height, width
	}
	x, y, ok := ParseCell(strings.TrimSpace(name))
	switch {
	case !ok:
		c.Errorf(at, "%s is not a cell. Cells are named like B3.", phrase.Quote(name))
		return Nowhere, false
	case x >= width || y >= height:
		c.Errorf(at, "The section %s has no cell %s: it runs from A1 to %s.", section.Key, CellName(x, y), CellName(width-1, height-1))
		return Nowhere, false
	}
	turnedX, turnedY := rotate(x, y, width, height, section.Rotate)
	cell := c.Cell(section.X+turnedX, section.Y+turnedY)
	if c.SectionAt(cell) != index {
		if c.SectionAt(cell) == NoSection || !c.HasError() {
			c.Errorf(at, "There is no board at %s.%s.", section.Key, CellName(x, y)).Cells = []string{section.Key + "." + CellName(x, y)}
		}
		return Nowhere, false
	}
	return cell, true
}

// cell reads "glade.A3".
func (c *compiler) cell(at []string, text string) (Cell, bool) {
	key, name, found := strings.Cut(text, ".")
	if !found {
		c.Errorf(at, "%s needs its section in front, as in glade.A3.", phrase.Quote(text))
		return Nowhere, false
	}
	index, ok := c.section(at, key)
	if !ok {
		return Nowhere, false
	}
	return c.localCell(at, index, name)
}

// place reads "glade.A3 E".
func (c *compiler) place(at []string, text string) (Place, bool) {
	words := strings.Fields(text)
	if len(words) < 2 {
		c.Errorf(at, `%s is not a place. Write a cell and a direction, as in "glade.A3 E".`, phrase.Quote(text))
		return Place{}, false
	}
	d, ok := parseDirection(words[len(words)-1])
	if !ok {
		c.Errorf(at, "%s is not a direction. Write N, E, S or W.", phrase.Quote(words[len(words)-1]))
		return Place{}, false
	}
	cell, ok := c.cell(at, strings.Join(words[:len(words)-1], " "))
	if !ok {
		return Place{}, false
	}
	return Place{cell, (d + Direction(c.Sections[c.SectionAt(cell)].Rotate/90)) & 3}, true
}

// blame adds an error about a cell, whose name is the format's first argument.
func (c *compiler) blame(at []string, cell Cell, format string, args ...any) {
	name := c.LocalName(cell)
	c.Errorf(at, format, append([]any{name}, args...)...).Cells = []string{name}
}

// onGround checks that something lies on ground.
func (c *compiler) onGround(at []string, cell Cell, what string) bool {
	if terrain := c.Terrain(cell); terrain != Ground {
		c.blame(at, cell, "%s is %s, but %s must lie on ground.", terrain, what)
		return false
	}
	return true
}
