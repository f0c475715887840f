package landscape_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/internal/landscape"
	"coil/rules/salamamba"
	"encoding/json"
	"strings"
)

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

func TestTheCheckFindsNothingOnAnyBoard(t *testing.T) {
	eachBoard(70, func(o landscape.Options) {
		o.Spaces = 4
		b := landscape.Generate(o)
		require.Empty(t, editor.Check(scenarioOf(t, b)), "%+v\n%+v", o, b)
	})
}

func BenchmarkGenerate(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		landscape.Generate(landscape.Options{Seed: uint64(i), Setting: landscape.Settings()[i%len(landscape.Settings())], Sections: 4})
	}
}
