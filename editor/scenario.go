// Package editor is the scenario document: it reads a file, applies its variants, checks it, edits it and writes it back.
package editor

import (
	"slices"
	"strings"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
)

// Scenario is a scenario file that has been read, whether or not it has errors.
// It never changes, so goroutines may share it.
type Scenario struct {
	Title, Author string
	// Text is the rule text, in Markdown.
	Text string
	// Game is the file's `game` key, or empty if that names no game.
	Game string
	// BasedOn names the built-in that this began as a copy of.
	BasedOn string
	// Language is the tag of the language that its sheets and kits are in, or empty if it names none.
	Language string
	// Problems are what reading and compiling found, in the base and in every variant, in the file's order.
	Problems []Problem

	root *tree.Node     // nil if the file could not be parsed
	game *gamefile.Game // nil if Game is empty
	// tidy is root in one spelling, once there is a game.
	tidy     func() *tree.Node
	lines    []string
	joined   []int     // the Problems that say that a map was read as one row
	editions []edition // the base first
	images   rules.Map[*rules.Image]
}

// edition is the base or one variant.
type edition struct {
	variant string // its key
	name    string // as typed, if it has one
	root    *tree.Node
	header  gamefile.Header
	game    rules.Game // nil if it has errors
	// fingerprints are worked out once, as every game of a file asks for them.
	fingerprints func() []string
}

// Err is nil for a scenario that can be played, and otherwise its first error, a Problem.
func (s *Scenario) Err() error { return FirstError(s.Problems) }

// FirstError is the first of some problems that is an error, or nil.
func FirstError(problems []Problem) error {
	if i := slices.IndexFunc(problems, func(p Problem) bool { return p.Severity == rules.Error }); i >= 0 {
		return problems[i]
	}
	return nil
}

// Rules returns a variant compiled, or the base for "". It fails if the scenario has an error anywhere.
func (s *Scenario) Rules(variant string) (rules.Game, error) {
	if err := s.Err(); err != nil {
		return nil, err
	}
	e, err := s.edition(variant)
	if err != nil {
		return nil, err
	}
	return e.game, nil
}

// YAML writes the scenario as a clean file, comments kept. It is nil if the file could not be parsed.
func (s *Scenario) YAML() []byte {
	if s.root == nil {
		return nil
	}
	return s.withFormat(s.root).YAML()
}

// JSON writes the scenario with its keys in order. It is null if the file could not be parsed.
func (s *Scenario) JSON() []byte {
	if s.root == nil {
		return []byte("null")
	}
	return s.root.JSON()
}

// TidyJSON is JSON with each name spelt as it is defined, and each phrase as Coil writes it.
func (s *Scenario) TidyJSON() []byte {
	if s.game == nil {
		return s.JSON()
	}
	return s.tidy().JSON()
}

// Rewrite returns the file for a changed document, given as JSON. What has stayed keeps this scenario's comments and spelling.
func (s *Scenario) Rewrite(document []byte) ([]byte, error) {
	root, err := parseDocument(string(document))
	if err != nil {
		return nil, err
	}
	if s.game == nil {
		root.CopyNotes(s.root)
	} else {
		root.CopyNotes(s.tidy())
	}
	return s.write(root), nil
}

func parseDocument(document string) (*tree.Node, error) {
	root, fault := tree.Parse(document, 0)
	if fault != nil {
		return nil, message.Errorf("the document cannot be read: {cause}", fault)
	}
	if root.Kind != tree.Map {
		return nil, message.Errorf("the document must be a JSON object, not {text}", message.Quote(document))
	}
	return root, nil
}

// write makes the file of a document that was edited in its tidy spelling. It changes root.
func (s *Scenario) write(root *tree.Node) []byte {
	if s.game != nil {
		gamefile.KeepSpelling(root, s.root, s.tidy())
		s.stampWordings(root)
	}
	return s.withFormat(root).YAML()
}

// Copy returns the file of a designer's own copy, with a new title. basedOn names the built-in that it
// is made from, if it is. A file that could not be parsed comes back as its text.
func (s *Scenario) Copy(title, basedOn string) []byte {
	if s.root == nil {
		return []byte(strings.Join(s.lines, "\n"))
	}
	root := s.root.Clone()
	set := func(key, value, after string) {
		if node := root.Get(key); node != nil {
			node.Kind, node.Value, node.Children = tree.Text, value, nil
			return
		}
		at := slices.Index(root.Children, root.Get(after)) + 1
		root.Children = slices.Insert(root.Children, at, &tree.Node{Kind: tree.Text, Key: key, Value: value})
	}
	set("title", title, "game")
	if basedOn != "" {
		root = root.Without("author")
		set("based_on", basedOn, "title")
	}
	return s.withFormat(root).YAML()
}
