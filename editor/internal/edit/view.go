package edit

import "coil/editor/internal/tree"

// WithView is the document with one edition played as view. A change to the standard game is yet to be carried.
func (d Document) WithView(variant string, view *tree.Node) *tree.Node {
	root := d.Root.Clone()
	if variant == Standard {
		return withBase(root, view)
	}
	setPatch(root, variant, patchFor(root.Without("variants"), view, d.patch(variant)))
	return root
}

// WithCarriedView is WithView, with a change to the standard game carried into the variants.
func (d Document) WithCarriedView(variant string, view *tree.Node) Result {
	changed := Document{d.Game, d.WithView(variant, view)}
	if variant != Standard {
		return Result{Root: changed.Root}
	}
	return changed.Carry([]*tree.Node{d.Root})
}

// Paint changes one cell of a section's map.
func Paint(sectionMap *tree.Node, at Point, sign rune) {
	grid := ReadGrid(sectionMap)
	grid.set(at, sign)
	sectionMap.Value = grid.node().Value
}
