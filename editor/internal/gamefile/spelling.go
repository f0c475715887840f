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
	scope := g.Scope(layers...)
	for _, layer := range layers {
		layer.Key = strings.TrimSpace(layer.Key)
		respell := func(site Site, text string) {
			// Two keys that would become one are an error for the check to point at.
			if !site.InKey || text != site.Text() && layer.Get(site.Path[:len(site.Path)-1]...).Get(text) == nil {
				site.write(text)
			}
		}
		signs := OwnSigns(tidy, layer)
		for _, key := range g.Keys {
			if key.Spell == nil && key.Form != Terrain {
				continue
			}
			Visit(layer, key.Path, func(path []string, node *tree.Node) {
				if site := (Site{Path: path, Node: node, InKey: node.Key != ""}); key.Form == Terrain {
					node.Value = signs.Spell(node.Value)
				} else {
					respell(site, key.Spell(strings.TrimSpace(site.Text())))
				}
			})
		}
		// The innermost come first, so that the paths still lead to them.
		for _, site := range slices.SortedStableFunc(g.Sites(layer), func(a, b Site) int { return len(b.Path) - len(a.Path) }) {
			respell(site, scope.respell(site))
		}
	}
	return tidy
}

func (s Scope) respell(site Site) string {
	phrase := s.game.Vocabulary.Parse(site.Role, site.Text())
	if phrase == nil {
		return site.Text()
	}
	named := phrase.Replace(site.Text(), func(ref words.Reference) string {
		_, key, _ := s.resolve(ref)
		return key
	})
	if named != site.Text() {
		if phrase = s.game.Vocabulary.Parse(site.Role, named); phrase == nil {
			return named
		}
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
