package edit

import (
	"slices"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
)

// shownImages has the keys of the pictures that any edition shows.
func (d Document) shownImages() map[string]bool {
	sort, _ := d.Game.Sort(gamefile.Image)
	shown := map[string]bool{}
	for _, layer := range d.layers(Standard) {
		for _, key := range ruletext.Images(layer.Get("text").String()) {
			shown[key] = true
		}
		for _, m := range d.Game.Mentions(layer) {
			if m.Names(sort, m.Key) {
				shown[m.Key] = true
			}
		}
	}
	return shown
}

// dropImages changes the document in place, and reports whether it had any such.
func (d Document) dropImages(unwanted func(key string) bool) bool {
	images := d.Root.Get("images")
	count := len(images.All())
	if count == 0 {
		return false
	}
	if images.Children = slices.DeleteFunc(images.Children, func(image *tree.Node) bool { return unwanted(image.Key) }); len(images.Children) == 0 {
		gamefile.Set(d.Root, []string{"images"}, nil)
	}
	return len(images.Children) < count
}

// dropOrphanedImages removes from an edited document the pictures that only its deleted parts showed.
func (d Document) dropOrphanedImages(edited *tree.Node) {
	after := Document{d.Game, edited}
	was, is := d.shownImages(), after.shownImages()
	after.dropImages(func(key string) bool { return was[key] && !is[key] })
}

// WithoutUnusedImages is the document without the pictures that nothing shows, or nil if there are none such.
func (d Document) WithoutUnusedImages() *tree.Node {
	lean, shown := Document{d.Game, d.Root.Clone()}, d.shownImages()
	if !lean.dropImages(func(key string) bool { return !shown[key] }) {
		return nil
	}
	return lean.Root
}
