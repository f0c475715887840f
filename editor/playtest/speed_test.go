package playtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

// BenchmarkPlaytest counts whole games on one core, with all that a report counts of them.
func BenchmarkPlaytest(b *testing.B) {
	for _, run := range []struct {
		name     string
		scenario *editor.Scenario
		bot      bot.Name
	}{
		{"serpent", puzzle(b, "serpent"), bot.Random},
		{"serpent", puzzle(b, "serpent"), bot.Expert},
		{"forest", puzzle(b, "forest"), bot.Casual},
		{"forest", puzzle(b, "forest"), bot.Expert},
		{"field-144-cells", field(b, 12), bot.Casual},
		{"field-1444-cells", field(b, 38), bot.Casual},
		{"field-144-cells", field(b, 12), bot.Expert},
		{"field-1444-cells", field(b, 38), bot.Expert},
	} {
		b.Run(run.name+"/"+string(run.bot), func(b *testing.B) {
			report, err := playtest.Run(b.Context(), run.scenario, playtest.Options{Bots: []bot.Name{run.bot}, Games: b.N, Workers: 1})
			require.NoError(b, err)
			perSecond := float64(b.N) / b.Elapsed().Seconds()
			b.ReportMetric(perSecond, "games/s")
			b.ReportMetric(perSecond*report.Results[0].MeanTurns, "turns/s")
		})
	}
}

// field is a square board with a tree on every eleventh cell, 16 tokens spread evenly, and a track to suit its size.
func field(t testing.TB, side int) *editor.Scenario {
	var rows, spaces []string
	for y := range side {
		row := []byte(strings.Repeat(".", side))
		for x := range row {
			switch step := side / 4; {
			case x%step == 1 && y%step == 1 && x < 4*step && y < 4*step:
				spaces = append(spaces, fmt.Sprintf("%s%d", salamamba.ColumnName(x), y+1))
			case y > 0 && (x*3+y*5)%11 == 0:
				row[x] = 'T'
			}
		}
		rows = append(rows, string(row))
	}
	return read(t, fmt.Sprintf(`
format: 1
game: salamamba
title: Field
sections: {field: {map: "%s", spaces: [%s]}}
layout: {field: {at: A1}}
bags: {field: {gnome: 8, animal1: 4, book: 2, balloon: 2}}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SLS: 1, SSR: 1, SLRS: 1}
dice: {magic: [hat1, hat1, hat2, hat2, eye, arc], snake: [1, 1, 2, 2, 3, 3]}
track: {last: %d, stars: [0]}
start: field.A1 E
goal: [have 6 gnome]
`, strings.Join(rows, `\n`), strings.Join(spaces, ", "), side))
}
