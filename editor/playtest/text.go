package playtest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"coil/content/languages"
	"coil/rules/message"
)

// String is the report for a terminal: any doubts, the win rates, then the first setting's findings, lengths and examples.
func (r *Report) String() string { return r.In(message.English) }

// In is String in a language.
func (r *Report) In(l *message.Language) string {
	var out strings.Builder
	writeDoubts(&out, languages.Translate(l, r.doubts()))
	r = languages.Translate(l, r.AtPace(0))
	rows := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, result := range r.Results {
		_, _ = fmt.Fprintf(rows, "%s\t%s\t%s\t%s\n", l.Say(r.SayLabel(result.Setting)), result.row(l),
			l.Text("{mean} turns", message.Decimal(result.MeanTurns, 1)), l.Text("{minutes, number} min", max(1, int(math.Round(result.Minutes.Mean)))))
	}
	_ = rows.Flush() // a strings.Builder does not fail

	first := r.Results[0]
	out.WriteString("\n")
	rest := slices.DeleteFunc(slices.Clone(first.Findings), isDoubt)
	writeFindings(&out, slices.Insert(rest, min(first.Wins, 1, len(rest)), Finding{Text: first.Minutes.Text}))
	writeFindings(&out, r.Findings)

	fmt.Fprintf(&out, "\n%s\n", l.Text("Turns"))
	most := 1
	for _, bar := range first.Turns.Bars {
		most = max(most, bar.Games)
	}
	for _, bar := range first.Turns.Bars {
		fmt.Fprintf(&out, "%11s %s %d\n", bar.label(l), strings.Repeat("█", int(math.Ceil(textBar*ratio(bar.Games, most)))), bar.Games)
	}
	fmt.Fprintf(&out, "\n%s\n", l.Text(`Examples, for "{command}" with the same flags`, "coil play"))
	for _, example := range first.Examples {
		fmt.Fprintf(&out, "  --number %-6d %s. %s\n", example.Number, example.Title, example.Detail)
	}
	return out.String()
}

// String is the proposal for a terminal.
func (t *Tuning) String() string { return t.In(message.English) }

// In is String in a language.
func (t *Tuning) In(l *message.Language) string {
	var out strings.Builder
	said := slices.Clone(languages.Translate(l, t.Findings))
	writeDoubts(&out, said)
	rows := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for seat, rate := range t.Seats {
		_, _ = fmt.Fprintf(rows, "%s\t%s\n", l.Text("Player {seat}", seat+1), rate.row(l))
	}
	for _, level := range t.Levels {
		_, _ = fmt.Fprintf(rows, "%s\t%s\t%s\t%s\n", l.Say(starCount(level.Stars)), l.Text("space {space}", level.Space),
			level.row(l), l.Text("target {rate}", exactPercent(level.Target)))
	}
	_ = rows.Flush() // a strings.Builder does not fail
	out.WriteString("\n")
	writeFindings(&out, slices.DeleteFunc(said, isDoubt))
	return out.String()
}

// label is the bar's range for people: "12", or "10–14".
func (b Bar) label(l *message.Language) string {
	if b.From == b.To {
		return l.Text("{from, number}", b.From)
	}
	return l.Text("{from, number}–{to, number}", b.From, b.To)
}

// textBar is the width of a full bar, in characters.
const textBar = 30

func (r Rate) row(l *message.Language) string {
	filled := int(math.Round(textBar * r.WinRate))
	return fmt.Sprintf("%s%s %6s %s", strings.Repeat("█", filled), strings.Repeat("·", textBar-filled), l.Say(message.Percent(r.WinRate, 1)),
		l.Text("({low} to {high})", message.Decimal(100*r.WinRateLow, 1), message.Decimal(100*r.WinRateHigh, 1)))
}

func isDoubt(f Finding) bool { return f.Doubt }

func writeDoubts(out *strings.Builder, all []Finding) {
	if doubts := slices.DeleteFunc(slices.Clone(all), func(f Finding) bool { return !f.Doubt }); len(doubts) > 0 {
		writeFindings(out, doubts)
		out.WriteString("\n")
	}
}

func writeFindings(out *strings.Builder, findings []Finding) {
	for _, finding := range findings {
		mark := "-"
		if finding.Warning {
			mark = "!"
		}
		fmt.Fprintf(out, "%s %s\n", mark, finding.Text)
	}
}
