package playtest

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"
)

// String is the report for a terminal: the win rates, then the first setting's findings, lengths and examples.
func (r *Report) String() string {
	var out strings.Builder
	rows := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, result := range r.Results {
		_, _ = fmt.Fprintf(rows, "%s\t%s\t%.1f turns\n", r.Label(result.Setting), result.row(), result.MeanTurns)
	}
	_ = rows.Flush() // a strings.Builder does not fail

	first := r.Results[0]
	out.WriteString("\n")
	writeFindings(&out, first.Findings)
	writeFindings(&out, r.Findings)

	out.WriteString("\nTurns\n")
	most := 1
	for _, bar := range first.Turns.Bars {
		most = max(most, bar.Games)
	}
	for _, bar := range first.Turns.Bars {
		fmt.Fprintf(&out, "%11s %s %d\n", bar.label(), strings.Repeat("█", int(math.Ceil(textBar*ratio(bar.Games, most)))), bar.Games)
	}
	out.WriteString("\nExamples, for \"coil play\" with the same flags\n")
	for _, example := range first.Examples {
		fmt.Fprintf(&out, "  --number %-6d %s. %s\n", example.Number, example.Title, example.Detail)
	}
	return out.String()
}

// String is the proposal for a terminal.
func (t *Tuning) String() string {
	var out strings.Builder
	for _, level := range t.Levels {
		fmt.Fprintf(&out, "%-7s  space %-3d  %s  target %s\n", count(level.Stars, "star"), level.Space, level.row(), exactPercent(level.Target))
	}
	out.WriteString("\n")
	writeFindings(&out, t.Findings)
	return out.String()
}

// label is the bar's range for people: "12", or "10–14".
func (b Bar) label() string {
	if b.From == b.To {
		return number(b.From)
	}
	return number(b.From) + "–" + number(b.To)
}

// textBar is the width of a full bar, in characters.
const textBar = 30

func (r Rate) row() string {
	filled := int(math.Round(textBar * r.WinRate))
	return fmt.Sprintf("%s%s %5.1f%% (%.1f to %.1f)",
		strings.Repeat("█", filled), strings.Repeat("·", textBar-filled), 100*r.WinRate, 100*r.WinRateLow, 100*r.WinRateHigh)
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
