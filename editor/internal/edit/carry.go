package edit

import (
	"slices"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
)

// Carry brings the changes that the standard game went through into the variants. A patch can only replace a map or
// a list whole, so without this a variant with one tree of its own would never get the standard game's new river.
//
// The earlier documents lead up to this one, the oldest first. The costs say where a variant did not follow.
func (d Document) Carry(earlier []*tree.Node) Result {
	var steps []Document
	for _, root := range append(slices.Clip(earlier), d.Root) {
		steps = append(steps, Document{d.Game, root.Clone()})
	}
	var result Result
	last := steps[len(steps)-1]
	for _, variant := range d.Variants() {
		// The variant's story begins where it was added, or got this key.
		first := len(steps) - 1
		for first > 0 && steps[first-1].patch(variant) != nil {
			first--
		}
		keepOwnThingsApart(steps[first:], variant)
		patch := steps[first].patch(variant)
		for i := first + 1; i < len(steps); i++ {
			var notes []Note
			patch, notes = carryStep(steps[i-1], steps[i], variant, patch)
			result.Costs = append(result.Costs, notes...)
		}
		setPatch(last.Root, variant, patch)
	}
	result.Root, result.Costs = last.Root, Distinct(result.Costs)
	return result
}

// keepOwnThingsApart gives a variant's own thing another key once the standard game gets one by the same key.
func keepOwnThingsApart(steps []Document, variant string) {
	last := steps[len(steps)-1]
	var patches []*tree.Node
	for _, step := range steps {
		patches = append(patches, step.patch(variant))
	}
	for i, step := range steps[:len(steps)-1] {
		for _, sort := range last.Game.Sorts {
			if sort.Within != "" {
				continue // two decks may well share a card
			}
			for _, own := range patches[i].Get(sort.Home).All() {
				if key := own.Key; own.Kind != tree.Null && step.Root.Get(sort.Home, key) == nil && sort.Defines(steps[i+1].Root, key) {
					last.Rekey(sort, key, last.freeKey(sort, key, ""), patches...)
				}
			}
		}
	}
}

// carryStep takes the variant's patch, with all earlier steps carried into it, through one more step.
func carryStep(from, to Document, variant string, patch *tree.Node) (*tree.Node, []Note) {
	was, now, written := from.View(Standard), to.View(Standard), to.patch(variant)
	// Pictures and the rule text are followed whole or not at all, so an earlier document need not have them.
	was = tree.Merge(was, &tree.Node{Kind: tree.Map, Children: slices.DeleteFunc(slices.Clone(now.Children), func(n *tree.Node) bool {
		return n.Key != "images" && n.Key != "text"
	})})
	if !gamefile.IsMap(patch) || !gamefile.IsMap(written) {
		return written, nil
	}
	view := tree.Merge(was, patch)
	s := session{game: to.Game, variant: variant, view: view, before: view}
	aligned, resized := Align(s.game, was, view)
	s.follow(aligned, resizeAll(s.game, now, resized))
	s.view = tree.Merge(s.view, s.repeated(nil, was, patch))
	notes := s.notes

	// What the designer changed in the variant itself meanwhile has the last word.
	if old := from.patch(variant); !tree.Equal(old, written) {
		carried := s.view
		s.view = to.View(variant)
		s.follow(tree.Merge(now, &tree.Node{Kind: tree.Map, Children: old.Children}), carried)
	}
	return patchFor(now, s.view, written), notes
}

// repeated is the part of a patch that spells out single values of the base, so that they stay when the base changes.
func (s *session) repeated(path []string, base, patch *tree.Node) *tree.Node {
	same, inBase := &tree.Node{Kind: tree.Map, Key: patch.Key}, base.ByKey()
	for _, entry := range patch.Children {
		at := gamefile.Below(path, entry.Key)
		standard := s.game.OrDefault(s.view, at, inBase[entry.Key])
		if entry.Kind == tree.Map {
			if inner := s.repeated(at, standard, entry); len(inner.Children) > 0 {
				same.Children = append(same.Children, inner)
			}
		} else if slices.Contains([]gamefile.Form{gamefile.Whole, gamefile.Clauses}, s.game.FormOf(at)) && alike(standard, entry) {
			same.Children = append(same.Children, entry)
		}
	}
	return same
}
