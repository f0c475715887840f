package editor

import (
	"slices"

	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
)

// WithoutUnusedImages writes the scenario without the images that no text shows and no section is traced from.
// It is nil if there are none such.
func (s *Scenario) WithoutUnusedImages() []byte {
	if s.root == nil {
		return nil
	}
	root := s.root.Clone()
	layers := append([]*tree.Node{root}, root.Get("variants").All()...)
	used := map[string]bool{}
	for _, layer := range layers {
		for _, name := range ruletext.Images(layer.Get("text").String()) {
			used[name] = true
		}
		for _, section := range layer.Get("sections").All() {
			used[section.Get("photo", "image").String()] = true
		}
	}
	dropped := false
	for _, layer := range layers {
		images := layer.Get("images")
		if len(images.All()) == 0 {
			continue
		}
		before := len(images.Children)
		images.Children = slices.DeleteFunc(images.Children, func(image *tree.Node) bool { return !used[image.Key] })
		if dropped = dropped || len(images.Children) < before; len(images.Children) == 0 {
			layer.Children = layer.Without("images").Children
		}
	}
	if !dropped {
		return nil
	}
	return root.YAML()
}
