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

// ornaments are the keys that do not change how a game is played.
var ornaments = []string{
	"format", "title", "author", "based_on", "text", "images", "variants",
	"sections/*/name", "sections/*/back", "sections/*/theme", "sections/*/photo", "tokens/*/name", "tokens/*/picture",
}

// Fingerprint identifies the rules of a variant, or of the base for "". Titles, text, pictures, comments,
// spacing and letter case do not change it. It is empty for a variant that the scenario does not have.
//
// Records keep fingerprints, so what goes into one never changes.
func (s *Scenario) Fingerprint(variant string) string {
	e, err := s.edition(variant)
	if err != nil {
		return ""
	}
	return e.fingerprint()
}

func fingerprintOf(root *tree.Node) func() string {
	return sync.OnceValue(func() string {
		sum := sha256.Sum256([]byte(essence(root, "")))
		return hex.EncodeToString(sum[:6])
	})
}

func essence(node *tree.Node, at string) string {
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
		isOrnament := slices.ContainsFunc(ornaments, func(pattern string) bool {
			matched, _ := path.Match(pattern, inner)
			return matched
		})
		if child.Kind != tree.Null && !isOrnament {
			parts = append(parts, strings.ToLower(child.Key)+":"+essence(child, inner))
		}
	}
	// House rules fire in the file's order. No other mapping's order matters.
	if node.Kind == tree.Map && at != "rules" {
		slices.Sort(parts)
	}
	return "(" + strings.Join(parts, ",") + ")"
}
