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
	return sync.OnceValue(func() (all []string) {
		c := canon{g, gamefile.OwnSigns(root)}
		forms := c.forms(root)
		for _, form := range slices.CompactFunc(forms, func(a, b *tree.Node) bool { return slices.Equal(a.Children, b.Children) }) {
			sum := sha256.Sum256([]byte(c.text(form, nil)))
			if fingerprint := hex.EncodeToString(sum[:6]); !slices.Contains(all, fingerprint) {
				all = append(all, fingerprint)
			}
		}
		return all
	})
}

// canon writes what a file means for play, the same way however the file spells it.
type canon struct {
	game  *gamefile.Game
	signs gamefile.Signs
}

// forms leaves out the entries that only give a built-in thing a name or a picture. Release 1 counted them, so the
// second form has them. The third is for a file that had an empty map before it got such an entry.
func (c canon) forms(root *tree.Node) []*tree.Node {
	lean, emptied := root, root
	for _, home := range root.Children {
		rest := home.Without()
		rest.Children = slices.DeleteFunc(rest.Children, func(entry *tree.Node) bool {
			path := []string{home.Key, entry.Key}
			return entry.Kind == tree.Map && gamefile.IsMap(c.game.OrDefault(root, path, nil)) && c.text(entry, path) == "()"
		})
		if len(rest.Children) == len(home.Children) {
			continue
		}
		lean, emptied = lean.Without(home.Key), emptied.Without(home.Key)
		if emptied.Children = append(emptied.Children, rest); len(rest.Children) > 0 {
			lean.Children = append(lean.Children, rest)
		}
	}
	return []*tree.Node{lean, root, emptied}
}

func (c canon) text(node *tree.Node, path []string) string {
	if node.IsScalar() {
		value := strings.ToLower(node.Value)
		if len(c.signs) > 0 && c.game.Key(path).HoldsSigns {
			value = c.signs.Spell(node.Value)
		}
		var rows []string
		for row := range strings.Lines(value) {
			if row = strings.Join(strings.Fields(row), ""); row != "" {
				rows = append(rows, row)
			}
		}
		return strings.Join(rows, "/")
	}
	var parts []string
	for _, child := range node.Children {
		if inner := gamefile.Below(path, child.Key); child.Kind != tree.Null && (node.Kind == tree.List || !c.game.Key(inner).Cosmetic) {
			parts = append(parts, strings.ToLower(child.Key)+":"+c.text(child, inner))
		}
	}
	if sort, _ := c.game.SortAt(gamefile.Below(path, "")); node.Kind == tree.Map && sort.Ordered == "" {
		slices.Sort(parts)
	}
	return "(" + strings.Join(parts, ",") + ")"
}
