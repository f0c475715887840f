package edit

import (
	"maps"
	"slices"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
)

// patchFor is the merge patch that turns base into wanted. It is the smallest, but for what the old patch spelt out
// and is still true: a designer may repeat a value so that it stays when the standard game changes.
func patchFor(base, wanted, old *tree.Node) *tree.Node {
	patch := &tree.Node{Kind: tree.Map}
	inBase, inWanted, inOld := base.ByKey(), wanted.ByKey(), old.ByKey()
	for _, key := range Keys(old, wanted, base) {
		b, w, o := inBase[key], inWanted[key], inOld[key]
		var entry *tree.Node
		switch {
		case w == nil && b != nil:
			entry = &tree.Node{}
		case gamefile.IsMap(w) && gamefile.IsMap(b):
			if inner := patchFor(b, w, o); len(inner.Children) > 0 {
				entry = inner
			}
		case w != nil && (!alike(b, w) || alike(o, w)):
			entry = w.Clone()
			entry.Notes = tree.Notes{}
		}
		if entry == nil {
			continue
		}
		if entry.Key = key; o != nil {
			entry.Notes = o.Notes
		}
		patch.Children = append(patch.Children, entry)
	}
	return patch
}

// Keys lists the keys of some maps, each once, in the order of their first appearance.
func Keys(nodes ...*tree.Node) (keys []string) {
	seen := map[string]bool{}
	for _, node := range nodes {
		if !gamefile.IsMap(node) {
			continue
		}
		for _, child := range node.Children {
			if !seen[child.Key] {
				seen[child.Key], keys = true, append(keys, child.Key)
			}
		}
	}
	return keys
}

// alike is tree.Equal for values whose keys may stand in any order.
func alike(a, b *tree.Node) bool {
	if !gamefile.IsMap(a) || !gamefile.IsMap(b) {
		return tree.Equal(a, b)
	}
	return a == b || maps.EqualFunc(a.ByKey(), b.ByKey(), alike)
}

// Same reports whether two values at a path of a view mean the same, once defaults are filled in.
func Same(g *gamefile.Game, view *tree.Node, path []string, a, b *tree.Node) bool {
	if tree.Equal(a, b) {
		return true
	}
	a, b = g.OrDefault(view, path, a), g.OrDefault(view, path, b)
	if _, defines := g.SortAt(path); defines && (a == nil) != (b == nil) {
		return false
	}
	switch {
	case g.FormOf(path) == gamefile.Terrain && ReadGrid(a) != nil:
		return slices.EqualFunc(ReadGrid(a), ReadGrid(b), slices.Equal)
	case g.FormOf(path) == gamefile.Area:
		return maps.Equal(listOf(AreaCells(a)).has, listOf(AreaCells(b)).has)
	case gamefile.IsMap(a) && !b.IsScalar() || gamefile.IsMap(b) && !a.IsScalar():
		inA, inB := a.ByKey(), b.ByKey()
		return !slices.ContainsFunc(Keys(a, b), func(key string) bool {
			return !Same(g, view, gamefile.Below(path, key), inA[key], inB[key])
		})
	}
	return slices.EqualFunc(gamefile.Items(a), gamefile.Items(b), sameValue)
}

func sameValue(a, b *tree.Node) bool {
	if !a.IsScalar() || !b.IsScalar() {
		return tree.Equal(a, b)
	}
	truthA, isTruthA := gamefile.Truth(a.Value)
	truthB, isTruthB := gamefile.Truth(b.Value)
	return a.Value == b.Value || isTruthA && isTruthB && truthA == truthB && (a.Kind == tree.Bool || b.Kind == tree.Bool)
}
