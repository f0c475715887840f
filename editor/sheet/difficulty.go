package sheet

import (
	"fmt"
	"slices"
	"strings"

	"coil/editor"
	"coil/editor/internal/prose"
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

// Fits reports whether a playtest says anything about a scenario as it is now, or with a variant about that one.
func Fits(report *playtest.Report, s *editor.Scenario, variant string) bool {
	return len(rowsOf(Measured(report.On(s)), s, variant)) > 0
}

func rowsOf(rows []Difficulty, s *editor.Scenario, variant string) []Difficulty {
	key, _ := s.VariantKey(variant) // an unknown variant has been refused
	return slices.DeleteFunc(slices.Clone(rows), func(d Difficulty) bool { return key != "" && !strings.EqualFold(d.Variant, key) })
}

// measured warns of whatever keeps the playtest's numbers off the sheet.
func (b *builder) measured() []Difficulty {
	if !b.SayDifficulty {
		return rowsOf(b.Difficulty, b.scenario, b.Variant)
	}
	if b.Playtest == nil {
		b.warn("These rules have no finished playtest, so the sheet does not say how hard they are.")
		return nil
	}
	current := b.Playtest.On(b.scenario)
	rows := rowsOf(Measured(current), b.scenario, b.Variant)
	switch {
	case len(rows) == 0:
		b.warn("The playtest was played on other rules, so the sheet does not say how hard these are.")
	case b.Variant == "" && len(current.Results) < len(b.Playtest.Results):
		b.warn("Some rules have changed since the playtest, so the sheet leaves their win rates out.")
	case b.Playtest.Unfinished:
		b.warn("The playtest was cancelled, so its win rates rest on fewer games than you asked for.")
	}
	return rows
}

func (b *builder) difficulty() []prose.Block {
	header := []string{"Game", "Won", "Turns"}
	if b.game.Seats() > 1 {
		header[1] = "Player 1 won"
	}
	rows := [][]string{header}
	var methods []string
	for _, d := range b.measured() {
		name := "Standard"
		if d.Variant != "" {
			name = b.scenario.VariantName(d.Variant)
		}
		if b.game.Levels() > 1 {
			name += ", " + count(d.Stars, "star")
		}
		rows = append(rows, []string{name, fmt.Sprintf("%.0f%%", 100*d.WinRate), fmt.Sprintf("%.0f", d.MeanTurns)})
		if method := count(d.Games, "game") + " by the " + d.Bot + " bot"; !slices.Contains(methods, method) {
			methods = append(methods, method)
		}
	}
	if len(methods) == 0 {
		return nil
	}
	return []prose.Block{paragraph("Each line was measured over %s.", join(methods, "or")), table(rows, 0, 1, 1)}
}
