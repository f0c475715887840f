package gamefile

import (
	"encoding/json"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// Key is all that the document knows about one key of a file.
type Key struct {
	// Path has a word in braces for any key or list item. A word that is a Sort's name stands for such a thing.
	Path string
	// Subject names the value in a sentence. Its arguments are the words of the Path, {thing} for the first of those, and {value}.
	// A key without one is spoken of as part of the key above it.
	Subject message.Pattern
	// Detail is true if the subject is a small part of the one above it, as one exit is of the exits.
	Detail bool
	// Words says a value that is more than a plain word or number.
	Words Words
	// Loss says that the value goes with something else, if its Subject would not. A Trivial one is not worth saying.
	Loss    message.Pattern
	Trivial bool
	Form    Form
	// Default is what a file means by leaving the key out, if the game's Defaults do not say. It may return nil.
	Default func(view *tree.Node, path []string) *tree.Node

	// Help is its description in the JSON Schema, and Optional keeps it from being required there.
	Help     string
	Optional bool
	// Cosmetic keys do not change how a game is played, so they are outside the fingerprint.
	Cosmetic bool
	// New keys came with format 2.
	New bool
	// Choices lists the values that Coil can draw.
	Choices func() []string
	// HoldsSigns is true if the value is signs of a map, whose letter case can matter.
	HoldsSigns bool
	// NamesImage is true if the value is a key of the file's images.
	NamesImage bool
	// MayNameImage is true if the value is either such a key or one of the Choices.
	MayNameImage bool
	// Spell gives the key, or an item of a list, its one spelling. Phrases need none: the vocabulary has theirs.
	Spell func(string) string
}

// pictureKey completes a key that names one of Coil's pictures or one of the file's images.
func pictureKey(k Key) Key {
	k.Cosmetic, k.Words, k.Choices, k.MayNameImage = true, quoted, draw.Pictures, true
	return k
}

// Words says a value in a sentence. It says nothing of one that is too long for that.
type Words func(e Edition, path []string, value *tree.Node) message.Message

// Form is how a value is compared, and how a change to it is carried into a variant.
type Form uint8

// The forms.
const (
	// Whole values are spoken of as one.
	Whole Form = iota
	// Group is a map whose entries are independent of each other.
	Group
	// Definition is a thing: new or gone as a whole, and otherwise changed key by key.
	Definition
	// Members is a list whose items are independent of each other.
	Members
	// Phrases is a list that is spoken of as one, and carried item by item.
	Phrases
	// Clauses is a value that takes a whole sentence to say.
	Clauses
	// Area is a list of cells and rectangles, cell by cell.
	Area
	// Terrain is a section's map, cell by cell.
	Terrain
)

func stepMatches(word, step string) bool { return word == step || word == "*" || word[0] == '{' }

func matches(pattern string, path []string) bool {
	for _, step := range path {
		word, rest, _ := strings.Cut(pattern, "/")
		if word == "" || !stepMatches(word, step) {
			return false
		}
		pattern = rest
	}
	return pattern == ""
}

// Key finds the key at exactly this path. One that the game does not list is the zero Key.
func (g *Game) Key(path []string) Key {
	for i := range g.Keys {
		if matches(g.Keys[i].Path, path) {
			return g.Keys[i]
		}
	}
	return Key{}
}

// Help describes the value at a path for the JSON Schema, with the house-rule words that may stand there.
func (g *Game) Help(path []string) string {
	lines := []string{g.Key(path).Help}
	for _, m := range g.Vocabulary.Mentions {
		if m.OnKey || !matches(m.Path, path) {
			continue
		}
		for _, form := range g.Vocabulary.Forms(m.Role) {
			if form.Help != "" {
				lines = append(lines, form.Usage()+": "+form.Help)
			}
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// HasNewKeys reports whether a view has a key that format 1 lacks.
func (g *Game) HasNewKeys(view *tree.Node) (found bool) {
	for _, key := range g.Keys {
		if key.New {
			Visit(view, key.Path, func([]string, *tree.Node) { found = true })
		}
	}
	return found
}

// innermost is the longest start of a path whose key passes a test, or nil.
func (g *Game) innermost(path []string, test func(Key) bool) []string {
	for n := len(path); n > 0; n-- {
		if test(g.Key(path[:n])) {
			return path[:n:n]
		}
	}
	return nil
}

func (g *Game) subjectPath(path []string) []string {
	return g.innermost(path, func(k Key) bool { return k.Subject != "" })
}

// Part is the start of a path that leads to what a designer sees as one part of the scenario: a rule, the start, the exits.
func (g *Game) Part(path []string) []string {
	return g.innermost(path, func(k Key) bool { return k.Subject != "" && !k.Detail })
}

// FormOf is the form of the value at a path. Above all that has a subject, a map is a Group.
func (g *Game) FormOf(path []string) Form {
	if g.subjectPath(path) == nil {
		return Group
	}
	return g.Key(path).Form
}

// OrDefault is a value, or the default of its path if the view leaves it out.
func (g *Game) OrDefault(view *tree.Node, path []string, value *tree.Node) *tree.Node {
	if value != nil && value.Kind != tree.Null {
		return value
	}
	if _, defines := g.SortAt(path); defines && value != nil {
		return &tree.Node{Kind: tree.Map}
	}
	if standard := g.Key(path).Default; standard != nil {
		return standard(view, path)
	}
	if standard := g.Defaults.Get(path...); standard.String() != "" || len(standard.All()) > 0 {
		return standard
	}
	return nil
}

func always(value any) func(*tree.Node, []string) *tree.Node {
	node := nodeOf(value)
	return func(*tree.Node, []string) *tree.Node { return node }
}

func nodeOf(value any) *tree.Node {
	text, _ := json.Marshal(value) // defaults are numbers, words, and lists or maps of them
	node, _ := tree.Parse(string(text), 0)
	return node
}
