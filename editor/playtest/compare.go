package playtest

import "coil/rules/message"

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
	Verdict string          `json:"verdict"`
	Said    message.Message `json:"-" says:"Verdict"`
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
		d.Said = d.verdict(after.betweenSides())
		d.Verdict = d.Said.String()
		differences = append(differences, d)
	}
	return differences
}

func (d Difference) verdict(betweenSides bool) message.Message {
	switch by := pointCount(d.Change); {
	case d.ChangeLow > 0 && betweenSides:
		return message.New("{points} better for player 1", by)
	case d.ChangeLow > 0:
		return message.New("{points} easier", by)
	case d.ChangeHigh < 0 && betweenSides:
		return message.New("{points} worse for player 1", by)
	case d.ChangeHigh < 0:
		return message.New("{points} harder", by)
	}
	return message.New("no clear change")
}

// fewestToJudge is the number of games below which a lack of something says little.
const fewestToJudge = 100

// compareSettings says what stands out when the levels and variants of a playtest are set side by side.
func compareSettings(results []Result, betweenSides bool) []Finding {
	f := findings{}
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
		return f
	}
	for i := 1; i < len(standard); i++ {
		easier, harder := standard[i-1], standard[i]
		if low, _ := changeInterval(easier.Rate, harder.Rate); low > -0.05 && harder.WinRate > easier.WinRate-0.05 && easier.Wins > 0 {
			f.warn("wins", "{harder} is hardly harder than {easier}: {rate} against {other}. Move the star spaces further apart, or tune the track.",
				starCount(harder.Stars), starCount(easier.Stars), percent(harder.WinRate), percent(easier.WinRate))
			break
		}
	}
	for _, key := range variants {
		f.addVariant(standard, byVariant[key], betweenSides)
	}
	return f
}

// addVariant compares a variant with the standard game, over the levels that both have.
func (f *findings) addVariant(standard, variant []Result, betweenSides bool) {
	levels := min(len(standard), len(variant))
	before, turnsBefore := pooled(standard[:levels])
	after, turnsAfter := pooled(variant[:levels])
	name, by := variant[0].shownVariant(), pointCount(after.WinRate-before.WinRate)
	meantEasier, meantHarder := variant[0].Variant == "beginner", variant[0].Variant == "expert"
	switch low, high := changeInterval(before, after); {
	case betweenSides:
		f.note("wins", "With “{variant}” a game lasts {turns} turns on average, against {usual} in the standard game.",
			name, message.Decimal(turnsAfter, 0), message.Decimal(turnsBefore, 0))
	case low > 0:
		f.add("wins", meantHarder, message.New("The variant “{variant}” is {points} easier than the standard game.", name, by))
	case high < 0:
		f.add("wins", meantEasier, message.New("The variant “{variant}” is {points} harder than the standard game.", name, by))
	default:
		f.add("wins", meantEasier || meantHarder, message.New("The variant “{variant}” is not clearly easier or harder than the standard game.", name))
	}
}

func pooled(results []Result) (rate Rate, meanTurns float64) {
	var wins, games int
	for _, r := range results {
		wins, games = wins+r.Wins, games+r.Games
		meanTurns += r.MeanTurns / float64(len(results))
	}
	return newRate(wins, games), meanTurns
}
