package editor

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"sync"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
)

// Fingerprint identifies the rules of a variant, or of the base for "". Titles, names, text, pictures, comments,
// spacing and letter case do not change it. It is empty for a variant that the scenario does not have.
func (s *Scenario) Fingerprint(variant string) string {
	if all := s.Fingerprints(variant); len(all) > 0 {
		return all[0]
	}
	return ""
}

// Fingerprints lists all that a variant answers to: its Fingerprint, and then any that an earlier Coil wrote
// for the same rules. Records keep fingerprints, so none is ever taken off this list.
func (s *Scenario) Fingerprints(variant string) []string {
	e, err := s.edition(variant)
	if err != nil {
		return nil
	}
	return slices.Clone(e.fingerprints())
}

func fingerprintsOf(g *gamefile.Game, root *tree.Node) func() []string {
	return sync.OnceValue(func() []string {
		// Release 1 counted the entry of a built-in thing even if it only gave a name or a picture.
		// The designer's file may have had no such map before that entry, or an empty one.
		lean, emptied := root.Without(), root.Without()
		for _, sort := range g.Sorts {
			home := root.Get(sort.Home)
			if home == nil {
				continue
			}
			rest := home.Without()
			rest.Children = slices.DeleteFunc(rest.Children, func(entry *tree.Node) bool {
				return entry.Kind == tree.Map && sort.IsBuiltIn(root, entry.Key) && canonicalText(g, entry, []string{sort.Home, entry.Key}) == "()"
			})
			if len(rest.Children) == len(home.Children) {
				continue
			}
			lean, emptied = lean.Without(sort.Home), emptied.Without(sort.Home)
			if emptied.Children = append(emptied.Children, rest); len(rest.Children) > 0 {
				lean.Children = append(lean.Children, rest)
			}
		}
		var all []string
		forms := []*tree.Node{lean, root, emptied}
		for _, form := range slices.CompactFunc(forms, func(a, b *tree.Node) bool { return slices.Equal(a.Children, b.Children) }) {
			sum := sha256.Sum256([]byte(canonicalText(g, form, nil)))
			if fingerprint := hex.EncodeToString(sum[:6]); !slices.Contains(all, fingerprint) {
				all = append(all, fingerprint)
			}
		}
		return all
	})
}

// canonicalText writes what a value means for play, the same way however the file spells it.
func canonicalText(g *gamefile.Game, node *tree.Node, path []string) string {
	if node.IsScalar() {
		var rows []string
		for row := range strings.Lines(strings.ToLower(node.Value)) {
			if row = strings.Join(strings.Fields(row), ""); row != "" {
				rows = append(rows, row)
			}
		}
		return strings.Join(rows, "/")
	}
	var parts []string
	for _, child := range node.Children {
		if inner := gamefile.Below(path, child.Key); child.Kind != tree.Null && (node.Kind == tree.List || !g.Key(inner).Cosmetic) {
			parts = append(parts, strings.ToLower(child.Key)+":"+canonicalText(g, child, inner))
		}
	}
	if sort, _ := g.SortAt(gamefile.Below(path, "")); node.Kind == tree.Map && sort.Ordered == "" {
		slices.Sort(parts)
	}
	return "(" + strings.Join(parts, ",") + ")"
}
