package editor

import (
	"fmt"

	"coil/editor/internal/tree"
)

// Remark is a sentence about a place in a scenario.
type Remark struct {
	Text string `json:"text"`
	// Variant, Path and Cells say where, as those of a Problem do.
	Variant string   `json:"variant,omitempty"`
	Path    []string `json:"path,omitempty"`
	Cells   []string `json:"cells,omitempty"`
}

// Rewrite returns the file for a changed document, given as JSON. What has stayed keeps this scenario's comments.
func (s *Scenario) Rewrite(document []byte) ([]byte, error) {
	root, fault := tree.Parse(string(document), 0)
	if fault != nil {
		return nil, fmt.Errorf("the document cannot be read: %w", fault)
	}
	if root.Kind != tree.Map {
		return nil, fmt.Errorf("the document must be a JSON object, not %.40s", document)
	}
	root.CopyNotes(s.root)
	return root.YAML(), nil
}
