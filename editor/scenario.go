// Package editor is the scenario document: it reads a file, applies its variants, checks it and writes it back.
package editor

import (
	"slices"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Format is the version of the scenario format that this Coil writes, and the newest that it reads.
const Format = 1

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
	// Problems are what reading and compiling found, in the base and in every variant, in the file's order.
	Problems []Problem

	root     *tree.Node // nil if the file could not be parsed
	lines    []string
	editions []edition // the base first
	images   rules.Map[Image]
}

// edition is the base or one variant.
type edition struct {
	variant string // its key
	name    string // as typed, if it has one
	root    *tree.Node
	header  header
	game    rules.Game // nil if it has errors
	// fingerprints are worked out once, as every game of a file asks for them.
	fingerprints func() []string
}

// header is the part of a file that is the same for every game.
type header struct {
	Format   int                   `json:"format"`
	Game     string                `json:"game"`
	Title    string                `json:"title"`
	Author   string                `json:"author,omitempty"`
	BasedOn  string                `json:"based_on,omitempty"`
	Text     string                `json:"text,omitempty"`
	Images   rules.Map[string]     `json:"images,omitempty"`
	Variants rules.Map[*tree.Node] `json:"variants,omitempty"`
}

// file is a whole scenario file of one game, ready to be decoded into.
type file interface {
	head() header
	compile() (rules.Game, rules.Problems)
}

func (h header) head() header { return h }

type salamambaFile struct {
	header
	salamamba.Spec
}

func (f *salamambaFile) compile() (rules.Game, rules.Problems) { return salamamba.Compile(&f.Spec) }

type serpentFile struct {
	header
	serpent.Spec
}

func (f *serpentFile) compile() (rules.Game, rules.Problems) { return serpent.Compile(&f.Spec) }

// games makes an empty file for each value of the `game` key.
var games = map[string]func() file{
	"salamamba": func() file { return new(salamambaFile) },
	"serpent":   func() file { return new(serpentFile) },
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
	return s.root.YAML()
}

// JSON writes the scenario with its keys in order. It is null if the file could not be parsed.
func (s *Scenario) JSON() []byte {
	if s.root == nil {
		return []byte("null")
	}
	return s.root.JSON()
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
	return root.YAML()
}
