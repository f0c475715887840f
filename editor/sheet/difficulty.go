package sheet

import (
	"slices"
	"strings"

	"coil/editor/playtest"
)

// Measured is the difficulty that a playtest found. A nil report has none.
func Measured(report *playtest.Report) (rows []Difficulty) {
	if report == nil {
		return nil
	}
	var bots []string
	for _, name := range report.Bots {
		bots = append(bots, string(name))
	}
	for _, r := range report.Results {
		rows = append(rows, Difficulty{r.Variant, r.Stars, strings.Join(slices.Compact(slices.Clone(bots)), " and "), r.Games, r.WinRate, r.MeanTurns})
	}
	return rows
}
