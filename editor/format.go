package editor

import (
	"strconv"
	"strings"

	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
)

// Format is the first version of the scenario format. Coil writes it for as long as a file needs no later one.
const Format = 1

// NewestFormat is the newest that this Coil reads. A file may use all of it, whichever version it names.
const NewestFormat = 2

// withFormat gives a file that an older Coil could not read the format that makes it ask for a newer one.
// It leaves root as it is, and returns that if nothing needs to change.
func (s *Scenario) withFormat(root *tree.Node) *tree.Node {
	if s.game == nil || strings.TrimSpace(root.Get("format").String()) != strconv.Itoa(Format) || !s.needsNewestFormat(root) {
		return root
	}
	root = root.Clone()
	gamefile.Set(root, []string{"format"}, &tree.Node{Kind: tree.Number, Value: strconv.Itoa(NewestFormat)})
	return root
}

func (s *Scenario) needsNewestFormat(root *tree.Node) bool {
	d := edit.Document{Game: s.game, Root: root}
	variants := d.Variants()
	if len(variants) > MaxVariants || len(variants)*root.Without("text", "images", "variants").Size() > maxWithVariants {
		return false // it is past the limits, and cannot be played at all
	}
	for _, variant := range append([]string{edit.Standard}, variants...) {
		view := d.View(variant)
		if s.game.HasNewKeys(view) || view.Get("name") != nil {
			return true
		}
		if game, ok := s.compile(view).game.(interface{ Format() int }); ok && game.Format() > Format {
			return true
		}
	}
	return false
}
