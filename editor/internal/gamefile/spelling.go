package gamefile

import (
	"slices"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules/words"
)

// Respell copies a file with each name spelt as it is defined, and each phrase as its form writes it.
// A file may use any letter case and spacing; edits and the editor's panels compare exactly.
func (g *Game) Respell(root *tree.Node) *tree.Node {
	tidy := root.Clone()
	layers := append([]*tree.Node{tidy}, tidy.Get("variants").All()...)
	names := g.spellings(layers)
	for _, layer := range layers {
		layer.Key = strings.TrimSpace(layer.Key)
		respell := func(site Site, text string) {
			// Two keys that would become one are an error for the check to point at.
			if !site.InKey || text != site.Text() && layer.Get(site.Path[:len(site.Path)-1]...).Get(text) == nil {
				site.write(text)
			}
		}
		// The innermost come first, so that the paths still lead to them.
		sites := slices.SortedStableFunc(g.Sites(layer), func(a, b Site) int { return len(b.Path) - len(a.Path) })
		for _, site := range sites {
			respell(site, g.respell(site, names))
		}
		for _, key := range g.Keys {
			if key.Spell == nil {
				continue
			}
			Visit(layer, key.Path, func(path []string, node *tree.Node) {
				site := Site{Path: path, Node: node, InKey: node.Key != ""}
				respell(site, key.Spell(strings.TrimSpace(site.Text())))
			})
		}
	}
	return tidy
}

type spelling struct {
	thing  words.Thing
	folded string
}

func (g *Game) spellings(layers []*tree.Node) map[spelling]string {
	names := map[spelling]string{}
	add := func(thing words.Thing, key string) {
		if _, known := names[spelling{thing, strings.ToLower(key)}]; !known {
			names[spelling{thing, strings.ToLower(key)}] = key
		}
	}
	for _, name := range g.Vocabulary.BuiltIn {
		add(name.Thing, name.Key)
		add(words.Kind, name.Key)
	}
	define := func(sort Sort, do func(key string)) {
		for _, layer := range layers {
			for _, entry := range layer.Get(sort.Home).All() {
				do(entry.Key)
			}
		}
	}
	for _, sort := range g.Sorts {
		if sort.TokenPrefix != "" {
			define(sort, func(key string) { add(words.Kind, sort.TokenPrefix+key) })
		}
	}
	for _, sort := range g.Sorts {
		for _, thing := range sort.NamedBy {
			define(sort, func(key string) { add(thing, key) })
		}
	}
	return names
}

func (g *Game) respell(site Site, names map[spelling]string) string {
	phrase := g.Vocabulary.Parse(site.Role, site.Text())
	if phrase == nil {
		return site.Text()
	}
	named := phrase.Replace(site.Text(), func(ref words.Reference) string {
		if name, known := names[spelling{ref.To, strings.ToLower(ref.Name)}]; known {
			return name
		}
		return ref.Name
	})
	if phrase = g.Vocabulary.Parse(site.Role, named); phrase == nil {
		return named
	}
	return phrase.String()
}

// KeepSpelling gives an edited document back the file's own spelling of each value that is as it was, so that an
// edit of the title leaves the fingerprint alone. tidy is the file's Respell.
func KeepSpelling(edited, file, tidy *tree.Node) {
	if edited.IsScalar() && tidy.IsScalar() && edited.Value == tidy.Value && file.Value != tidy.Value {
		edited.Kind, edited.Value = file.Kind, file.Value
	}
	identity := func(child *tree.Node) string {
		if edited.Kind == tree.List {
			return child.String()
		}
		return child.Key
	}
	twins := map[string]int{}
	for i, child := range slices.Backward(tidy.Children) {
		twins[identity(child)] = i
	}
	for _, child := range edited.Children {
		if i, found := twins[identity(child)]; found {
			KeepSpelling(child, file.Children[i], tidy.Children[i])
		}
	}
}
