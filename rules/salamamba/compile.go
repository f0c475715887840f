package salamamba

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"coil/rules"
	"coil/rules/internal/phrase"
	"coil/rules/message"
	"coil/rules/words"
)

const (
	defaultTurnLimit = 500
	longestName      = 64
)

type compiler struct {
	*Game
	rules.Problems
	spec        *Spec
	sections    map[string]int  // by lower-case key; NoSection for one whose fault is already reported
	spare       map[string]bool // sections that the layout leaves in the box
	kinds       map[string]Kind
	tallied     map[Match]int
	tokens      int
	keys        map[words.Thing][]string // of the scenario's own things, in lower case
	regions     map[string]*Region       // by their words
	ruleTrigger *Trigger                 // of the rule whose effects are being read
	setsTerrain bool
	oddDoors    []oddDoor
}

// oddDoor is a cell that an effect opens or closes, although the map has neither door nor ground there.
type oddDoor struct {
	at   []string
	cell Cell
}

// Compile checks a scenario and builds its tables. The game is nil if any problem is an error.
// It reports all that it can at once, but nothing that merely follows from another mistake.
func Compile(spec *Spec) (*Game, rules.Problems) {
	c := compiler{
		Game: &Game{
			CrawlFromMouth: spec.Rulings.CrawlFromMouth == nil || *spec.Rulings.CrawlFromMouth, TurnLimit: defaultTurnLimit, words: houseRuleWords,
		},
		spec: spec, sections: map[string]int{}, spare: map[string]bool{}, kinds: map[string]Kind{}, tallied: map[Match]int{},
		keys: map[words.Thing][]string{}, regions: map[string]*Region{},
	}
	if !c.withinLimits() {
		return nil, c.Problems
	}
	if limit := spec.TurnLimit; limit != nil && c.Within(path("turn_limit"), message.New("The turn limit"), *limit, 1, rules.MaxTurns) {
		c.TurnLimit = *limit
	}
	c.terrains()
	c.board()
	c.things()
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
	c.endings()
	c.doorsMakeSense()
	if c.HasError() {
		return nil, c.Problems
	}
	c.findWhatMatters()
	c.markUniqueTokens()
	c.shapes = newShapeTree(c.Pieces)
	c.opening, c.trials = c.newOpening(), new(sync.Pool)
	return c.Game, c.Problems
}

func path(steps ...string) []string { return steps }

func item(list []string, index int) []string { return append(slices.Clip(list), strconv.Itoa(index)) }

func below(parent []string, key string) []string { return append(slices.Clip(parent), key) }

// name checks the last key of a path, which rules and records must be able to write as one word.
func (c *compiler) name(at []string, what message.Noun, taken bool) bool {
	key := at[len(at)-1]
	odd := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '-' && r != '_'
	}
	switch {
	case key == "" || strings.ContainsFunc(key, odd) || len(key) > longestName:
		c.Fail(at, "The key of {thing, some} is one short word of letters, digits and hyphens, and {key} is not.", what, message.Quote(key)).OnKey = true
	case taken:
		c.Fail(at, "There is already {thing, some} called {key}.", what, message.Quote(key)).OnKey = true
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
		c.Fail(at, "The section {section} is not in the layout.", message.Quote(c.sectionName(key)))
	case !known && len(c.spec.Sections) > 0:
		c.Fail(at, "There is no section called {key}. There is {keys}.", message.Quote(key), message.Or(c.spec.Sections.Keys()))
	}
	return index, known && index != NoSection
}

// sectionName is what the designer calls a section, whether or not it lies on the table.
func (c *compiler) sectionName(key string) string {
	for _, entry := range c.spec.Sections {
		if fold(entry.Key) == fold(key) {
			return cmp.Or(phrase.Name(entry.Value.Name), entry.Key)
		}
	}
	return key
}

func (c *compiler) kind(at []string, key string) (Kind, bool) {
	kind, known := c.kinds[fold(key)]
	name, isPortal := strings.CutPrefix(fold(key), portalPrefix)
	switch {
	case known:
		return kind, true
	case isPortal:
		c.Fail(at, `There is no token called {key}. Add {portal} under "portals".`, message.Quote(key), message.Quote(name))
	default:
		c.Fail(at, `There is no token called {key}. Add it under "tokens" if it is one of your own.`, message.Quote(key))
	}
	return NoKind, false
}

// localCell reads a cell in a section's own frame.
func (c *compiler) localCell(at []string, index int, name string) (Cell, bool) {
	cell, ok := c.cellInFrame(at, index, name)
	if !ok || c.SectionAt(cell) == index {
		return cell, ok
	}
	if section, name := &c.Sections[index], strings.ToUpper(strings.TrimSpace(name)); c.SectionAt(cell) == NoSection || !c.HasError() {
		c.Fail(at, "There is no board at {cell}.", section.sayCell(name)).Cells = []string{section.Key + "." + name}
	}
	return Nowhere, false
}

// cellInFrame is localCell for any cell of the section's rectangle, board or not.
func (c *compiler) cellInFrame(at []string, index int, name string) (Cell, bool) {
	section := &c.Sections[index]
	width, height := section.Width, section.Height
	if section.Rotate%180 != 0 {
		width, height = height, width
	}
	x, y, ok := ParseCell(strings.TrimSpace(name))
	switch {
	case name == words.CutOff:
		c.Fail(at, "The cell that this named in {section, inline} was cut off. Choose another.", section.noun)
		return Nowhere, false
	case !ok:
		c.Fail(at, "{word} is not a cell. Cells are named like B3.", message.Quote(name))
		return Nowhere, false
	case x >= width || y >= height:
		c.Fail(at, "The section {section} has no cell {cell}: it runs from A1 to {last}.", message.Quote(section.Name),
			CellName(x, y), CellName(width-1, height-1))
		return Nowhere, false
	}
	turnedX, turnedY := rotate(x, y, width, height, section.Rotate)
	return c.Cell(section.X+turnedX, section.Y+turnedY), true
}

// cell reads "glade.A3".
func (c *compiler) cell(at []string, text string) (Cell, bool) {
	parsed := c.words.Parse("cell", text)
	if parsed == nil {
		c.Fail(at, "{word} is not a cell. Write its section and its name, as in glade.A3.", message.Quote(text))
		return Nowhere, false
	}
	return c.cellOf(at, &parsed.Arguments[0])
}

func (c *compiler) cellOf(at []string, arg *words.Argument) (Cell, bool) {
	if arg.Section == "" {
		c.Fail(at, "{word} needs its section in front, as in glade.A3.", message.Quote(arg.Text))
		return Nowhere, false
	}
	index, ok := c.section(at, arg.Section)
	if !ok {
		return Nowhere, false
	}
	return c.localCell(at, index, arg.Text)
}

// place reads "glade.A3 E".
func (c *compiler) place(at []string, text string) (Place, bool) {
	parsed := c.words.Parse(facingRole, text)
	if parsed == nil {
		c.Fail(at, `{text} is not a place. Write a cell and a direction, as in "glade.A3 E".`, message.Quote(text))
		return Place{}, false
	}
	return c.facing(at, &parsed.Arguments[0], parsed.Arguments[1].Text)
}

// facing turns the direction with the cell's section.
func (c *compiler) facing(at []string, written *words.Argument, facing string) (Place, bool) {
	d, ok := parseDirection(facing)
	if !ok {
		c.Fail(at, "{word} is not a direction. Write N, E, S or W.", message.Quote(facing))
		return Place{}, false
	}
	cell, ok := c.cellOf(at, written)
	if !ok {
		return Place{}, false
	}
	return Place{cell, (d + Direction(c.Sections[c.SectionAt(cell)].Rotate/90)) & 3}, true
}

// blame adds an error about a cell, which is the pattern's first argument.
func (c *compiler) blame(at []string, cell Cell, pattern message.Pattern, others ...any) {
	c.Fail(at, pattern, append([]any{c.SayCell(cell)}, others...)...).Cells = []string{c.LocalName(cell)}
}

// onGround checks that something lies on ground.
func (c *compiler) onGround(at []string, cell Cell, what message.Pattern) bool {
	if terrain := c.Terrain(cell); !terrain.IsGround() {
		c.blame(at, cell, "{cell} is {terrain}, but {thing} must lie on ground.", c.SayTerrain(terrain), what)
		return false
	}
	return true
}
