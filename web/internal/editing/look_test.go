package editing_test

import (
	"strings"
	"testing"
)

func TestEveryPanelIsAccessible(t *testing.T) {
	for builtIn, panels := range map[string][]string{
		"where-is-the-egg": {"Sections", "Layout", "Tokens", "Track and box", "Variants", "Source"},
		"midnight-picnic":  {"Tokens", "Goal and rules", "Story"},
		"serpent":          {"Board and rules"},
	} {
		t.Run(builtIn, func(t *testing.T) {
			d := openCopy(t, builtIn)
			d.See(".check-card|No problems found")
			for _, panel := range panels {
				d.panel(panel)
				d.Until(`[...document.querySelectorAll(".clickable")].every(picture => picture.querySelector(".target"))`)
				if panel == "Story" {
					d.See(".preview-page .proof")
				}
				d.Picture("editor-" + strings.Fields(panel)[0])
				d.Audit()
			}
		})
	}
}
