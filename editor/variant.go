package editor

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/editor/plaintext"
	"coil/rules"
	"coil/rules/message"
)

// ErrNoVariant is the cause of an error about a variant that the scenario does not have.
var ErrNoVariant = message.Errorf("the scenario has no variant")

// Variants lists the variants' keys in the file's order.
func (s *Scenario) Variants() []string {
	keys := []string{}
	for i, e := range s.editions {
		if i > 0 {
			keys = append(keys, e.variant)
		}
	}
	return keys
}

// VariantName is what people call a variant: its `name`, or else its key as a title. It is empty for the base.
func (s *Scenario) VariantName(variant string) string {
	if e, err := s.edition(variant); err == nil {
		return e.title()
	}
	return gamefile.Title(variant)
}

// VariantKey finds a variant by its key or its name, in any letter case. It is empty for the base.
func (s *Scenario) VariantKey(variant string) (string, error) {
	e, err := s.edition(variant)
	if err != nil {
		return "", err
	}
	return e.variant, nil
}

func (e *edition) title() string { return cmp.Or(e.name, gamefile.Title(e.variant)) }

func sameKey(a, b string) bool {
	return strings.EqualFold(strings.TrimSpace(plaintext.Straighten(a)), strings.TrimSpace(plaintext.Straighten(b)))
}

func sameName(a, b string) bool {
	return sameKey(norm.NFC.String(gamefile.OneLine(a)), norm.NFC.String(gamefile.OneLine(b)))
}

// withKey is nil if there is no such variant.
func (s *Scenario) withKey(key string) *edition {
	if i := slices.IndexFunc(s.editions, func(e edition) bool { return sameKey(e.variant, key) }); i >= 0 {
		return &s.editions[i]
	}
	return nil
}

// edition finds the base or a variant. A key goes before a name, as records keep keys.
func (s *Scenario) edition(variant string) (*edition, error) {
	if e := s.withKey(variant); e != nil {
		return e, nil
	}
	i := slices.IndexFunc(s.editions, func(e edition) bool { return sameName(e.title(), variant) })
	wanted := message.Quote(strings.TrimSpace(plaintext.Straighten(variant)))
	switch {
	case i >= 0:
		return &s.editions[i], nil
	case len(s.editions) == 0:
		return nil, s.Err()
	case len(s.editions) == 1:
		return nil, message.Wrap(ErrNoVariant, message.New("the scenario has no variant {variant}, nor any other", wanted))
	}
	var choices []string
	for _, e := range s.editions[1:] {
		choices = append(choices, cmp.Or(e.name, e.variant))
	}
	return nil, message.Wrap(ErrNoVariant, message.New("the scenario has no variant {variant}; it has {variants}", wanted, message.Join(", ", choices)))
}

func (s *Scenario) readVariant(key string, patch *tree.Node, baseFaults []Problem) {
	if s.withKey(key) != nil {
		s.fail(patch.Start(), "Each variant needs a name of its own, and {key} is empty or taken.", message.Quote(key))
		return
	}
	if patch.Kind == tree.Null {
		patch = &tree.Node{Kind: tree.Map, Pos: patch.Pos}
	}
	if patch.Kind != tree.Map {
		s.fail(patch.Pos, "A variant lists the keys that it changes, as in {example}.", "{turn_limit: 100}")
		return
	}
	keys := keyMender{}
	keys.mendFields(patch, slices.Concat(fieldsOf(shapeOf(s.game)), fieldsOf(reflect.TypeFor[gamefile.VariantHeader]())), nil)
	fixed := []string{"format", "game", "language", "images", "variants"}
	for _, key := range fixed {
		if node := patch.Get(key); node != nil {
			keys.problems = append(keys.problems, errorAt(node.Start(), "A variant cannot change {key}.", message.Quote(key)))
		}
	}
	name, problems := s.readVariantName(patch)
	e := edition{
		variant: strings.TrimSpace(key), name: name,
		root: tree.Merge(s.root.Without("variants", "images"), patch.Without(append(fixed, "name")...)),
	}
	for _, problem := range slices.Concat(keys.problems, problems) {
		s.Problems = append(s.Problems, e.own(problem))
	}
	s.readEdition(e, slices.Concat(baseFaults, keys.problems))
}

func (s *Scenario) readVariantName(patch *tree.Node) (string, []Problem) {
	var header gamefile.VariantHeader
	d := decoder{}
	d.decode(patch, reflect.ValueOf(&header).Elem(), nil)
	name := gamefile.OneLine(header.Name)
	if utf8.RuneCountInString(name) > edit.LongestName {
		return "", []Problem{errorAt(patch.Get("name").Pos, "The name is longer than the limit of {limit} characters.", edit.LongestName)}
	}
	taken := slices.ContainsFunc(s.editions, func(e edition) bool { return sameName(e.title(), name) })
	if name != "" && taken {
		return name, []Problem{problemAt(rules.Warning, patch.Get("name").Pos, message.New("Another variant is called “{name}” too, so nobody can tell them apart.", name))}
	}
	return name, d.problems
}

// own marks a problem as this edition's.
func (e *edition) own(p Problem) Problem {
	p.Variant, p.VariantName = e.variant, e.title()
	return p
}
