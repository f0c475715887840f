package editor

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"coil/editor/internal/tree"
	"coil/editor/plaintext"
)

// variantHeader is what a variant has besides the keys that it changes.
type variantHeader struct {
	Name string `json:"name,omitempty"`
}

const longestVariantName = 200

// ErrNoVariant is the cause of an error about a variant that the scenario does not have.
var ErrNoVariant = errors.New("the scenario has no variant")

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
	return titleOf(variant)
}

// VariantKey finds a variant by its key or its name, in any letter case. It is empty for the base.
func (s *Scenario) VariantKey(variant string) (string, error) {
	e, err := s.edition(variant)
	if err != nil {
		return "", err
	}
	return e.variant, nil
}

func (e *edition) title() string { return cmp.Or(e.name, titleOf(e.variant)) }

// titleOf reads "old-mill" as "Old mill".
func titleOf(key string) string {
	return capital(strings.NewReplacer("-", " ", "_", " ").Replace(key))
}

func sameKey(a, b string) bool {
	return strings.EqualFold(strings.TrimSpace(plaintext.Straighten(a)), strings.TrimSpace(plaintext.Straighten(b)))
}

func oneLine(name string) string { return strings.Join(strings.Fields(name), " ") }

func sameName(a, b string) bool {
	return sameKey(norm.NFC.String(oneLine(a)), norm.NFC.String(oneLine(b)))
}

// edition finds the base or a variant. A key goes before a name, as records keep keys.
func (s *Scenario) edition(variant string) (*edition, error) {
	i := slices.IndexFunc(s.editions, func(e edition) bool { return sameKey(e.variant, variant) })
	if i < 0 {
		i = slices.IndexFunc(s.editions, func(e edition) bool { return sameName(e.title(), variant) })
	}
	variant = strings.TrimSpace(plaintext.Straighten(variant))
	switch {
	case i >= 0:
		return &s.editions[i], nil
	case len(s.editions) == 0:
		return nil, s.Err()
	case len(s.editions) == 1:
		return nil, fmt.Errorf("%w %.40q, nor any other", ErrNoVariant, variant)
	}
	var choices []string
	for _, e := range s.editions[1:] {
		choices = append(choices, cmp.Or(e.name, e.variant))
	}
	return nil, fmt.Errorf("%w %.40q; it has %s", ErrNoVariant, variant, strings.Join(choices, ", "))
}

func (s *Scenario) readVariant(key string, patch *tree.Node, shape reflect.Type, baseFaults []Problem) {
	if slices.ContainsFunc(s.editions, func(e edition) bool { return sameKey(e.variant, key) }) {
		s.fail(patch.Start(), "each variant needs a name of its own, and %.40q is empty or taken", key)
		return
	}
	if patch.Kind == tree.Null {
		patch = &tree.Node{Kind: tree.Map, Pos: patch.Pos}
	}
	if patch.Kind != tree.Map {
		s.fail(patch.Pos, "a variant lists the keys that it changes, as in {turn_limit: 100}")
		return
	}
	keys := keyMender{}
	keys.mendFields(patch, slices.Concat(fieldsOf(shape), fieldsOf(reflect.TypeFor[variantHeader]())), nil)
	fixed := []string{"format", "game", "images", "variants"}
	for _, key := range fixed {
		if node := patch.Get(key); node != nil {
			keys.problems = append(keys.problems, errorAt(node.Start(), "a variant cannot change %q", key))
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
	var header variantHeader
	d := decoder{}
	d.decode(patch, reflect.ValueOf(&header).Elem(), nil)
	name := oneLine(header.Name)
	if utf8.RuneCountInString(name) > longestVariantName {
		return "", []Problem{errorAt(patch.Get("name").Pos, "the name is longer than the limit of %d characters", longestVariantName)}
	}
	taken := slices.ContainsFunc(s.editions, func(e edition) bool { return sameName(e.title(), name) })
	if name != "" && taken {
		return name, []Problem{warningAt(patch.Get("name").Pos, "another variant is called “%s” too, so nobody can tell them apart", name)}
	}
	return name, d.problems
}

// own marks a problem as this edition's.
func (e *edition) own(p Problem) Problem {
	p.Variant, p.VariantName = e.variant, e.title()
	return p
}
