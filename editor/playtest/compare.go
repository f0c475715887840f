package playtest

import (
	"fmt"
	"math"
)

// Difference is how one setting changed from one playtest to another.
type Difference struct {
	Setting
	// VariantName is what people call the variant.
	VariantName string `json:"variant_name,omitempty"`
	Before      Rate   `json:"before"`
	After       Rate   `json:"after"`
	// Change is the later win rate less the earlier, and lies from ChangeLow to ChangeHigh (95%).
	Change     float64 `json:"change"`
	ChangeLow  float64 `json:"change_low"`
	ChangeHigh float64 `json:"change_high"`
	// Verdict says in a few words whether the change is more than chance.
	Verdict string `json:"verdict"`
}

// Compare lists the differences in the settings that both reports have.
func Compare(before, after *Report) []Difference {
	differences := []Difference{}
	for _, now := range after.Results {
		then, found := before.Result(now.Setting)
		if !found {
			continue
		}
		d := Difference{Setting: now.Setting, VariantName: now.VariantName, Before: then.Rate, After: now.Rate, Change: now.WinRate - then.WinRate}
		d.ChangeLow, d.ChangeHigh = changeInterval(then.Rate, now.Rate)
		up, down := "easier", "harder"
		if len(after.Bots) > 1 {
			up, down = "better for player 1", "worse for player 1"
		}
		switch {
		case d.ChangeLow > 0:
			d.Verdict = points(d.Change) + " " + up
		case d.ChangeHigh < 0:
			d.Verdict = points(d.Change) + " " + down
		default:
			d.Verdict = "no clear change"
		}
		differences = append(differences, d)
	}
	return differences
}

func points(change float64) string {
	return count(max(1, int(math.Round(100*math.Abs(change)))), "point")
}

// fewestToJudge is the number of games below which a lack of something says little.
const fewestToJudge = 100

// compareSettings says what stands out when the levels and variants of a playtest are set side by side.
func compareSettings(results []Result) []Finding {
	findings := []Finding{}
	var standard []Result
	var variants []string
	byVariant := map[string][]Result{}
	for _, r := range results {
		if r.Variant == "" {
			standard = append(standard, r)
			continue
		}
		if byVariant[r.Variant] == nil {
			variants = append(variants, r.Variant)
		}
		byVariant[r.Variant] = append(byVariant[r.Variant], r)
	}
	if len(standard) == 0 || standard[0].Games < fewestToJudge {
		return findings
	}
	for i := 1; i < len(standard); i++ {
		easier, harder := standard[i-1], standard[i]
		if low, _ := changeInterval(easier.Rate, harder.Rate); low > -0.05 && harder.WinRate > easier.WinRate-0.05 && easier.Wins > 0 {
			findings = append(findings, Finding{Topic: "wins", Warning: true, Text: fmt.Sprintf(
				"%s is hardly harder than %s: %s against %s. Move the star spaces further apart, or tune the track.",
				harder.Label(), easier.Label(), percent(harder.WinRate), percent(easier.WinRate))})
			break
		}
	}
	for _, name := range variants {
		findings = append(findings, compareVariant(name, standard, byVariant[name]))
	}
	return findings
}

// compareVariant compares a variant with the standard game, over the levels that both have.
func compareVariant(name string, standard, variant []Result) Finding {
	levels := min(len(standard), len(variant))
	before, turnsBefore := pooled(standard[:levels])
	after, turnsAfter := pooled(variant[:levels])
	f := Finding{Topic: "wins"}
	low, high := changeInterval(before, after)
	switch by := points(after.WinRate - before.WinRate); {
	case standard[0].Serpent != nil:
		f.Text = fmt.Sprintf("With %s a game lasts %.0f turns on average, against %.0f in the standard game.", quoted(variant[0].shownVariant()), turnsAfter, turnsBefore)
	case low > 0:
		f.Text, f.Warning = fmt.Sprintf("The variant %s is %s easier than the standard game.", quoted(variant[0].shownVariant()), by), name == "expert"
	case high < 0:
		f.Text, f.Warning = fmt.Sprintf("The variant %s is %s harder than the standard game.", quoted(variant[0].shownVariant()), by), name == "beginner"
	default:
		f.Text = fmt.Sprintf("The variant %s is not clearly easier or harder than the standard game.", quoted(variant[0].shownVariant()))
		f.Warning = name == "beginner" || name == "expert"
	}
	return f
}

func pooled(results []Result) (rate Rate, meanTurns float64) {
	var wins, games int
	for _, r := range results {
		wins, games = wins+r.Wins, games+r.Games
		meanTurns += r.MeanTurns / float64(len(results))
	}
	return newRate(wins, games), meanTurns
}
