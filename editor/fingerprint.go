package editor

import (
	"crypto/sha256"
	"encoding/hex"
	"path"
	"slices"
	"strings"
	"sync"

	"coil/editor/internal/tree"
)

// outsideFingerprint are the keys that do not change how a game is played.
var outsideFingerprint = []string{
	"format", "title", "author", "based_on", "text", "images", "variants",
	"sections/*/name", "sections/*/back", "sections/*/theme", "sections/*/photo", "tokens/*/name", "tokens/*/picture", "rules/*/name",
}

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

func fingerprintsOf(root *tree.Node) func() []string {
	return sync.OnceValue(func() []string {
		forms := []*tree.Node{root}
		// Release 1 counted the entry of a built-in token even if it only gave a name or a picture.
		if tokens := root.Get("tokens"); slices.ContainsFunc(tokens.All(), onlyDressesBuiltIn) {
			rest, others := *tokens, root.Without("tokens")
			rest.Children = slices.DeleteFunc(slices.Clone(tokens.Children), onlyDressesBuiltIn)
			bare := *others
			bare.Children = append(slices.Clip(others.Children), &rest)
			if forms = []*tree.Node{&bare, root}; len(rest.Children) == 0 {
				forms = []*tree.Node{others, root, &bare}
			}
		}
		var all []string
		for _, form := range forms {
			sum := sha256.Sum256([]byte(canonicalText(form, "")))
			all = append(all, hex.EncodeToString(sum[:6]))
		}
		return all
	})
}

func onlyDressesBuiltIn(token *tree.Node) bool {
	return token.Kind == tree.Map && isBuiltInToken(token.Key) && canonicalText(token, "tokens/"+token.Key) == "()"
}

// canonicalText writes what a value means for play, the same way however the file spells it.
func canonicalText(node *tree.Node, at string) string {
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
		inner := path.Join(at, child.Key)
		if at == "rules" {
			inner = "rules/any" // a rule's key may hold a slash
		}
		outside := slices.ContainsFunc(outsideFingerprint, func(pattern string) bool {
			matched, _ := path.Match(pattern, inner)
			return matched
		})
		if child.Kind != tree.Null && !outside {
			parts = append(parts, strings.ToLower(child.Key)+":"+canonicalText(child, inner))
		}
	}
	// House rules fire in the file's order. No other mapping's order matters.
	if node.Kind == tree.Map && at != "rules" {
		slices.Sort(parts)
	}
	return "(" + strings.Join(parts, ",") + ")"
}
