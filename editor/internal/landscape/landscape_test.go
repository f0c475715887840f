package landscape_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/internal/landscape"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

var boards = flag.Int("boards", 63, "how many boards the properties are tried on")

// scenarioOf hides a gnome on every space, and asks for them all. A key opens the doors.
func scenarioOf(t testing.TB, b landscape.Board) *editor.Scenario {
	t.Helper()
	var sections, layout, bags, opens []string
	gnomes := 0
	for _, s := range b.Sections {
		spec, err := json.Marshal(salamamba.SectionSpec{Name: s.Name.String(), Theme: s.Theme, Back: s.Back, Map: s.Map, Spaces: s.Spaces, Passages: s.Passages})
		require.NoError(t, err)
		sections, layout = append(sections, s.Key+": "+string(spec)), append(layout, s.Key+": {at: "+s.At+"}")
		bags, gnomes = append(bags, fmt.Sprintf("%s: {gnome: %d}", s.Key, len(s.Spaces))), gnomes+len(s.Spaces)
	}
	for i, door := range b.Doors {
		opens = append(opens, fmt.Sprintf("door%d: {when: collect gnome from %s, do: [open %s]}", i, door.From, door.Cell))
	}
	return editor.Read(fmt.Appendf(nil, `format: 1
game: salamamba
title: Invented
sections: {%s}
layout: {%s}
bags: {%s}
rules: {%s}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}
dice: {magic: [hat1, hat1, hat2, hat2, eye, arc], snake: [1, 1, 2, 2, 3, 3]}
track: {last: 150, stars: [0]}
start: %s
goal: [have %d gnome]
`, strings.Join(sections, ", "), strings.Join(layout, ", "), strings.Join(bags, ", "), strings.Join(opens, ", "), b.Start, gnomes))
}

func compile(t testing.TB, b landscape.Board) *salamamba.Game {
	t.Helper()
	game, err := scenarioOf(t, b).Rules("")
	require.NoError(t, err)
	return game.(*salamamba.Game)
}

// eachBoard goes through every setting in many sizes.
func eachBoard(boards int, do func(o landscape.Options)) {
	for i := range boards {
		do(landscape.Options{
			Seed: uint64(i), Setting: landscape.Settings()[i%len(landscape.Settings())],
			Sections: 1 + i%landscape.MostSections, Width: 4 + i%11, Height: 4 + i/3%9, Doors: i%5 < 2,
		})
	}
}

// walk finds the cells that the snake's head can get to from the start, while one cell is barred.
func walk(g *salamamba.Game, barred salamamba.Cell, doorsOpen bool) map[salamamba.Cell]bool {
	seen := map[salamamba.Cell]bool{}
	var visit func(cell salamamba.Cell)
	visit = func(cell salamamba.Cell) {
		if terrain := g.Terrain(cell); seen[cell] || cell == barred || !terrain.IsGround() && (terrain != salamamba.Door || !doorsOpen) {
			return
		}
		seen[cell] = true
		for d := salamamba.North; d <= salamamba.West; d++ {
			visit(g.Next(cell, d))
		}
		for _, p := range g.Passages {
			if p.From == cell || p.To == cell {
				visit(p.From + p.To - cell)
			}
		}
	}
	visit(g.Starts[0].Cell)
	return seen
}

func TestEveryTokenCanBeReachedInMoreThanOneWay(t *testing.T) {
	eachBoard(*boards, func(o landscape.Options) {
		o.Spaces = 4
		b := landscape.Generate(o)
		require.Empty(t, editor.Check(scenarioOf(t, b)), "%+v\n%+v", o, b)
		g := compile(t, b)
		require.Len(t, g.Spaces, 4*o.Sections)
		withoutKeys, all := walk(g, salamamba.Nowhere, false), walk(g, salamamba.Nowhere, true)
		for cell := range salamamba.Cell(g.Cells()) {
			require.Equal(t, g.Terrain(cell).IsGround(), withoutKeys[cell], "%s of %+v", g.CellName(cell), o)
		}
		if len(all) > 150 {
			return // barring each cell in turn takes too long
		}
		for barred := range all {
			if reached := walk(g, barred, true); barred != g.Starts[0].Cell {
				for _, space := range g.Spaces {
					require.True(t, reached[space.Cell] || space.Cell == barred, "all ways to %s cross %s in %+v", g.CellName(space.Cell), g.CellName(barred), o)
				}
			}
		}
	})
}

func TestASeedGivesOneBoardWhateverTheNumberOfSpaces(t *testing.T) {
	drawn := map[string]bool{}
	eachBoard(14, func(o landscape.Options) {
		o.Width, o.Height, o.Spaces = 8, 8, 3
		few := landscape.Generate(o)
		o.Spaces = 9
		many := landscape.Generate(o)
		for i := range many.Sections {
			for _, space := range many.Sections[i].Spaces {
				assert.NotEqual(t, many.Far, many.Sections[i].Key+"."+space)
			}
			many.Sections[i].Spaces = many.Sections[i].Spaces[:3]
		}
		assert.Equal(t, few, many)
		drawn[few.Sections[0].Map] = true
	})
	assert.Len(t, drawn, 14)
}

// Scattered at this density, a third of the things would stand alone.
func TestThingsStandTogetherAndLogsAreShortCuts(t *testing.T) {
	var things, alone, cells, logs, shortCuts int
	eachBoard(28, func(o landscape.Options) {
		o.Sections, o.Width, o.Height = 2, 8, 8
		g := compile(t, landscape.Generate(o))
		isThing := func(cell salamamba.Cell) bool {
			return g.Terrain(cell).IsObstacle() || g.Terrain(cell) == salamamba.Hollow
		}
		for cell := range salamamba.Cell(g.Cells()) {
			if isThing(cell) {
				if things++; !slices.ContainsFunc([]salamamba.Direction{0, 1, 2, 3}, func(d salamamba.Direction) bool { return isThing(g.Next(cell, d)) }) {
					alone++
				}
			}
		}
		cells += g.Width * g.Height
		for _, p := range g.Passages {
			if logs++; stepsOnFoot(g, p.From, p.To) >= 7 {
				shortCuts++
			}
		}
	})
	t.Logf("%d things on %d cells, %d alone; %d of %d logs save six steps", things, cells, alone, shortCuts, logs)
	assert.InDelta(t, 0.24, float64(things)/float64(cells), 0.04)
	assert.Less(t, float64(alone)/float64(things), 0.12)
	assert.Greater(t, logs, 28)
	assert.Greater(t, float64(shortCuts)/float64(logs), 0.9)
}

func stepsOnFoot(g *salamamba.Game, from, to salamamba.Cell) (steps int) {
	for reached := map[salamamba.Cell]bool{from: true}; !reached[to] && steps < 99; steps++ {
		for _, cell := range slices.Collect(maps.Keys(reached)) {
			for d := salamamba.North; d <= salamamba.West; d++ {
				if next := g.Next(cell, d); g.Terrain(next).IsGround() {
					reached[next] = true
				}
			}
		}
	}
	return steps
}

// stuck plays a scenario, and gives the share of turns that end with no way to grow.
func stuck(t *testing.T, scenario *editor.Scenario, games int) (share, won float64) {
	t.Helper()
	report, err := playtest.Run(t.Context(), scenario, playtest.Options{Bots: []bot.Name{bot.Casual}, Games: games, Seed: 1})
	require.NoError(t, err)
	result := report.Results[0]
	for _, turns := range result.Salamamba.Stuck {
		share += float64(turns) / (result.MeanTurns * float64(games))
	}
	return share, result.WinRate
}

func TestTheSnakeIsSeldomStuck(t *testing.T) {
	forest, _ := content.Load("hide-and-seek")
	usual, _ := stuck(t, forest, 100)
	total, n := 0.0, *boards/3
	eachBoard(n, func(o landscape.Options) {
		o.Sections, o.Width, o.Height, o.Spaces = 1+o.Sections%4, max(o.Width, 6), max(o.Height, 6), 4
		share, won := stuck(t, scenarioOf(t, landscape.Generate(o)), 12)
		assert.Equal(t, 1.0, won, "the witch leaves her time for every token of %+v", o)
		total += share
	})
	t.Logf("stuck in %.1f%% of turns, against %.1f%% in the built-in forest", 100*total/float64(n), 100*usual)
	assert.Less(t, total/float64(n), 1.5*usual)
}

func TestOptionsOutOfRangeTakeTheNearest(t *testing.T) {
	for _, o := range []landscape.Options{{}, {Setting: "moon", Sections: -1, Width: -3, Height: 1, Spaces: -2}, {Sections: 99, Width: 4}, {Setting: landscape.House, Width: 999, Height: 20}} {
		assert.Empty(t, editor.Check(scenarioOf(t, landscape.Generate(o))), "%+v", o)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		landscape.Generate(landscape.Options{Seed: uint64(i), Setting: landscape.Settings()[i%len(landscape.Settings())], Sections: 4})
	}
}
