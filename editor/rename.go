package editor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
)

// Thing is a sort of thing that a scenario names, and refers to by that name.
type Thing string

// The things.
const (
	Section Thing = "section"
	Token   Thing = "token"
	Portal  Thing = "portal"
)

// homes are the keys under which the things are defined.
var homes = map[Thing]string{Section: "sections", Token: "tokens", Portal: "portals"}

// A mention is a place where a thing's name can stand. The pattern's group is the name.
type mention struct {
	path    string // * is any key; lists, and the faces of a rolled place, are looked into
	onKey   bool
	pattern *regexp.Regexp
	own     bool // it belongs to the thing, and goes when that does
}

var (
	wholeName       = regexp.MustCompile(`^\s*(\S+)\s*$`)
	sectionInPhrase = regexp.MustCompile(`(?i)(?:^|\s)([^\s.]+)\.\s*[a-z]+\d|(?:\sfrom|^\s*enter|^\s*head\s+in)\s+(\S+)\s*$`)
	tokenInPhrase   = regexp.MustCompile(`(?i)^\s*(?:collect|uncover|witch\s+finds|give|have\s+\d+)\s+(\S+)`)
)

func inPhrases(pattern *regexp.Regexp) (all []mention) {
	for _, path := range []string{"goal", "rules/*/when", "rules/*/if", "rules/*/do", "tokens/*/use", "portals/*/needs"} {
		all = append(all, mention{path: path, pattern: pattern})
	}
	return all
}

var mentions = map[Thing][]mention{
	Section: append(inPhrases(sectionInPhrase),
		mention{"sections/*", true, wholeName, true}, mention{"layout/*", true, wholeName, true}, mention{"bags/*", true, wholeName, true},
		mention{"placed/*", true, sectionInPhrase, false}, mention{"track/mushrooms/*", false, wholeName, false},
		mention{"start", false, sectionInPhrase, false}, mention{"exits", false, sectionInPhrase, false},
		mention{"portals/*/entrance", false, sectionInPhrase, false}),
	Token: append(inPhrases(tokenInPhrase),
		mention{"tokens/*", true, wholeName, true}, mention{"bags/*/*", true, wholeName, false}, mention{"placed/*", false, wholeName, false}),
	Portal: {{"portals/*", true, wholeName, true}},
}

// Rename returns the file with a section, token or portal renamed wherever the base, a variant or the rule text names it.
func (s *Scenario) Rename(thing Thing, from, to string) ([]byte, error) {
	switch {
	case !s.defines(thing, from):
		return nil, fmt.Errorf("the scenario has no %s of its own called %.40q", thing, from)
	case !wholeName.MatchString(to) || strings.ContainsAny(to, ". "):
		return nil, fmt.Errorf("the key of a %s is one word, and %.40q is not", thing, to)
	case !strings.EqualFold(from, to) && (s.defines(thing, to) || thing == Token && isBuiltInToken(to)):
		return nil, fmt.Errorf("there is already a %s called %.40q", thing, to)
	}
	root := s.root.Clone()
	rename(root, thing, from, to, func(string, []string, bool) {})
	return root.YAML(), nil
}

// Dependants lists what would be left dangling if a section, token or portal were deleted.
func (s *Scenario) Dependants(thing Thing, name string) []Remark {
	remarks := []Remark{}
	if s.root == nil {
		return remarks
	}
	seen := map[string]bool{}
	rename(s.root.Clone(), thing, name, name+"'", func(variant string, path []string, own bool) {
		e, err := s.edition(variant)
		if own || err != nil {
			return
		}
		text := e.subject(path)
		if variant != "" {
			text += ", in the variant " + variant
		}
		if !seen[text] {
			seen[text], remarks = true, append(remarks, Remark{Text: sentence(text), Variant: variant, Path: path})
		}
	})
	return remarks
}

func (s *Scenario) defines(thing Thing, name string) bool {
	return slices.ContainsFunc(s.editions, func(e edition) bool {
		return slices.ContainsFunc(e.root.Get(homes[thing]).All(), func(n *tree.Node) bool { return strings.EqualFold(n.Key, name) })
	})
}

// rename changes root in place, and tells found about each place that it changes.
func rename(root *tree.Node, thing Thing, from, to string, found func(variant string, path []string, own bool)) {
	renameIn := func(variant string, part *tree.Node) {
		for _, m := range mentions[thing] {
			visit(part, strings.Split(m.path, "/"), nil, func(node *tree.Node, path []string) {
				if m.replace(node, from, to) {
					found(variant, path, m.own)
				}
			})
		}
		if text := part.Get("text"); text.IsScalar() {
			if renamed := ruletext.Rename(text.Value, string(thing), from, to); renamed != text.Value {
				text.Value = renamed
				found(variant, []string{"text"}, false)
			}
		}
	}
	renameIn("", root)
	for _, variant := range root.Get("variants").All() {
		renameIn(variant.Key, variant)
	}
	if thing == Portal {
		rename(root, Token, "portal-"+from, "portal-"+to, found)
	}
}

func visit(node *tree.Node, pattern, path []string, do func(*tree.Node, []string)) {
	if len(pattern) == 0 {
		do(node, path)
		return
	}
	for _, child := range node.All() {
		if pattern[0] == "*" || pattern[0] == child.Key {
			visit(child, pattern[1:], append(slices.Clip(path), child.Key), do)
		}
	}
}

func (m mention) replace(node *tree.Node, from, to string) (changed bool) {
	text := &node.Value
	if m.onKey {
		text = &node.Key
	} else {
		for _, child := range node.Children {
			changed = m.replace(child, from, to) || changed
		}
	}
	groups := m.pattern.FindStringSubmatchIndex(*text)
	for i := 2; i < len(groups); i += 2 {
		if start, end := groups[i], groups[i+1]; start >= 0 && strings.EqualFold((*text)[start:end], from) {
			*text = (*text)[:start] + to + (*text)[end:]
			if !m.onKey {
				node.Kind = tree.Text
			}
			return true
		}
	}
	return changed
}

func (e *edition) sectionName(key string) string {
	name := cmp.Or(strings.TrimSpace(e.root.Get("sections", key, "name").String()), key)
	if rest, found := strings.CutPrefix(name, "The "); found {
		return "the " + rest
	}
	return name
}
