package editor

import (
	"coil/editor/internal/edit"
	"coil/rules"
	"coil/rules/message"
)

// Remark is a sentence about a place in a scenario.
type Remark struct {
	// Text is Said in English.
	Text string          `json:"text"`
	Said message.Message `json:"-" says:"Text"`
	// Variant, VariantName, Path and Cells say where, as those of a Problem do.
	Variant     string   `json:"variant,omitempty"`
	VariantName string   `json:"variant_name,omitempty"`
	Path        []string `json:"path,omitempty"`
	Cells       []string `json:"cells,omitempty"`
	// Severity is set for the cost of an edit that leaves something to mend.
	Severity rules.Severity `json:"severity,omitempty" enum:"error,warning"`
}

// remarks is never nil.
func (s *Scenario) remarks(notes ...edit.Note) []Remark {
	remarks := make([]Remark, len(notes))
	for i, note := range notes {
		remarks[i] = Remark{
			Text: note.Said.String(), Said: note.Said, Path: note.Path, Cells: note.Cells, Severity: note.Severity,
			Variant: note.Variant, VariantName: s.VariantName(note.Variant),
		}
	}
	return remarks
}

// BeyondTheBox says what the base and each variant need that the game's published box does not hold.
func (s *Scenario) BeyondTheBox() []Remark {
	var notes []edit.Note
	for _, e := range s.editions {
		if e.game != nil && s.game.BeyondTheBox != nil {
			for _, said := range s.game.BeyondTheBox(e.game) {
				notes = append(notes, edit.Note{Said: said, Variant: e.variant})
			}
		}
	}
	return s.remarks(notes...)
}

// BoardCells maps the Cells of problems and remarks to the cells of a variant's assembled board.
// It is empty for a variant that cannot be played.
func (s *Scenario) BoardCells(variant string) map[string]string {
	game, err := s.Rules(variant)
	if err != nil {
		return nil
	}
	return s.game.BoardCells(game)
}
