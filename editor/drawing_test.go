package editor_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/draw"
	"coil/rules/salamamba"
)

func boardOf(t *testing.T, s *editor.Scenario, variant string) *salamamba.Game {
	t.Helper()
	game, err := s.Rules(variant)
	require.NoError(t, err)
	return game.(*salamamba.Game)
}

func terrainOf(g *salamamba.Game) (cells []salamamba.Terrain) {
	for cell := range salamamba.Cell(g.Cells()) {
		cells = append(cells, g.Terrain(cell))
	}
	return cells
}

func spacesOf(g *salamamba.Game) (names []string) {
	for _, space := range g.Spaces {
		names = append(names, g.LocalName(space.Cell))
	}
	return names
}

func TestDrawingABuiltInsSectionBreaksNothing(t *testing.T) {
	for _, name := range content.Names() {
		s, _ := content.Load(name)
		if s.Game != "salamamba" {
			continue
		}
		before := boardOf(t, s, "")
		for i, section := range before.Sections {
			for seed := range uint64(3) {
				edited, err := s.Apply(editor.Edit{Op: "draw", Key: section.Key, Seed: seed})
				require.NoError(t, err)
				require.Empty(t, edited.Costs, "%s, %s, seed %d", name, section.Key, seed)
				after := boardOf(t, edited.Scenario, "")
				assert.NotEqual(t, terrainOf(before), terrainOf(after))
				assert.Subset(t, after.Passages, before.Passages)
				assert.Len(t, after.Sections[i].Spaces, len(section.Spaces))
				for cell := range salamamba.Cell(before.Cells()) {
					if was := before.Terrain(cell); before.SectionAt(cell) != i || was == salamamba.Door || was == salamamba.Wall || before.OwnTerrain(was) != nil {
						require.Equal(t, was, after.Terrain(cell), "%s of %s, seed %d", before.LocalName(cell), name, seed)
					}
				}
			}
		}
	}
}

func TestEachClickOnDrawOrPlaceChangesSomething(t *testing.T) {
	lawn := editor.Read([]byte(`{format: 1, game: salamamba, title: Lawn, layout: {lawn: {at: A1}}, bags: {lawn: {gnome: 3, animal2: 1}},
sections: {lawn: {theme: marsh, map: "` + strings.Repeat(`........\n`, 7) + `", spaces: [C2, F3, D6, G6]}}, pieces: {S: 2, L: 2, SS: 2, SL: 2},
dice: {magic: [hat1], snake: [1]}, track: {last: 8, stars: [0]}, start: lawn.A3 E, goal: [have 3 gnome]}`))
	var before string
	for seed := range uint64(200) {
		drawn, err := lawn.Apply(editor.Edit{Op: "draw", Key: "lawn", Seed: seed})
		require.NoError(t, err)
		placed, err := drawn.Scenario.Apply(editor.Edit{Op: "spaces", Key: "lawn", Seed: seed + 1})
		require.NoError(t, err)
		assert.NotContains(t, []string{before, placed.Scenario.Fingerprint("")}, drawn.Scenario.Fingerprint(""), "seed %d", seed)
		before = drawn.Scenario.Fingerprint("")
	}
}

// The yard is turned, and its one way to the shed is a gap in the shed's wall.
const yardAndShed = `format: 2
game: salamamba
title: Yard
sections:
  yard:
    map: |
      _.......
      ........
      ..~~....
      ........
      ........
      ......T.
      ........
      ........
    spaces: [B2, E5, D7] # the first is named
  shed: {map: "#..\n#..\n#..\n...\n#..\n#..\n#..\n#..\n", spaces: [C1]}
layout: {yard: {at: A1, rotate: 90}, shed: {at: I1}}
bags: {yard: {gnome: 3}, shed: {gnome: 1}}
pieces: {S: 2, L: 2, SS: 1}
dice: {magic: [hat1, eye], snake: [1, 3]}
track: {last: 30, stars: [0]}
start: yard.A5 E
goal: [have 4 gnome, head at yard.E5]
rules:
  felled: {when: collect gnome, do: [set yard.G6 ground]}
  dried: {when: every 9 turns, do: [set water ground]}
variants:
  stony:
    sections: {yard: {map: "_.......\n........\n..~~....\n........\n........\n......T.\n.o......\n........\n"}}
    start: yard.H3 W
`

func TestDrawingKeepsWhatIsNamedInAnyVariant(t *testing.T) {
	s := editor.Read([]byte(yardAndShed))
	require.Empty(t, editor.Check(s))
	for seed := range uint64(3 * len(draw.Themes())) {
		themed := editor.Read([]byte(strings.Replace(yardAndShed, "  yard:\n", "  yard:\n    theme: "+draw.Themes()[seed/3]+"\n", 1)))
		edited, err := themed.Apply(editor.Edit{Op: "draw", Key: "yard", Seed: seed})
		require.NoError(t, err)
		require.Empty(t, editor.Check(edited.Scenario), "%s", edited.Source)
		assert.Empty(t, edited.Costs)
		assert.Contains(t, string(edited.Source), "# the first is named")
		standard, stony := boardOf(t, edited.Scenario, ""), boardOf(t, edited.Scenario, "stony")
		assert.Equal(t, "yard.E5", spacesOf(standard)[1], "a named space keeps its turn")
		assert.Equal(t, spacesOf(standard), spacesOf(stony))
		for cell := range salamamba.Cell(standard.Cells()) {
			want, named := map[string]salamamba.Terrain{"yard.G6": 'T', "yard.C3": '~', "yard.D3": '~', "yard.B7": '.', "yard.G3": '.'}[standard.LocalName(cell)]
			assert.True(t, !named || standard.Terrain(cell) == want, standard.LocalName(cell))
			assert.Equal(t, standard.LocalName(cell) == "yard.B7", standard.Terrain(cell) != stony.Terrain(cell), "the variant follows, but for its stone")
		}
		assert.Equal(t, salamamba.Void, standard.Terrain(standard.Cell(7, 0)))
	}
}

func TestDrawingInAVariantLeavesTheStandardGameAlone(t *testing.T) {
	s := editor.Read([]byte(yardAndShed))
	for _, op := range []string{"draw", "spaces"} {
		edited, err := s.Apply(editor.Edit{Op: op, Variant: "stony", Key: "yard", Seed: 5})
		require.NoError(t, err)
		assert.Equal(t, s.Fingerprint(""), edited.Scenario.Fingerprint(""))
		assert.NotEqual(t, s.Fingerprint("stony"), edited.Scenario.Fingerprint("stony"))
		assert.Empty(t, editor.Check(edited.Scenario))
	}
}

func TestPlacingTheTokensMendsABagThatIsTooLarge(t *testing.T) {
	s := editor.Read([]byte(strings.Replace(yardAndShed, "yard: {gnome: 3}", "yard: {gnome: 3, animal1: 4}", 1)))
	require.Error(t, s.Err())
	edited, err := s.Apply(editor.Edit{Op: "spaces", Key: "yard"})
	require.NoError(t, err)
	assert.Empty(t, editor.Check(edited.Scenario))
	after := boardOf(t, edited.Scenario, "")
	assert.Len(t, after.Sections[0].Spaces, 7)
	assert.Equal(t, terrainOf(boardOf(t, editor.Read([]byte(yardAndShed)), "")), terrainOf(after))
}

func TestNoTokenIsPlacedBehindTheDoorThatItsKeyOpens(t *testing.T) {
	s, _ := content.Load("four-keys")
	for seed := range uint64(12) {
		edited, err := s.Apply(editor.Edit{Op: "spaces", Key: "library", Seed: seed})
		require.NoError(t, err)
		assert.False(t, slices.ContainsFunc(spacesOf(boardOf(t, edited.Scenario, "")), func(name string) bool {
			return slices.Contains([]string{"library.B1", "library.A2", "library.B2"}, name)
		}))
	}
}

func TestDrawingOnAnyMapGivesABoardOrAReason(t *testing.T) {
	apply := func(op, fields string) error {
		_, err := editor.Read([]byte("game: salamamba\nsections: {a: {" + fields + "}}\n")).Apply(editor.Edit{Op: op, Key: "a", Seed: 1})
		return err
	}
	assert.ErrorContains(t, apply("draw", `map: "."`), "no room to draw")
	assert.ErrorContains(t, apply("draw", `map: "__\n__"`), "no room to draw")
	assert.ErrorContains(t, apply("spaces", `map: "TT\n##"`), "no free ground")
	assert.ErrorContains(t, apply("draw", `map: ""`), "cannot be read")
	for _, theme := range draw.Themes() {
		for _, rows := range []string{`..............`, `.\n.\n.\n.\n.\n.`, `..\n..`, `...\n.?D\n=..`, strings.Repeat(`.............\n`, 3), strings.Repeat(`..___.......\n`, 9)} {
			if err := apply("draw", `theme: `+theme+`, map: "`+rows+`", spaces: [A1, Z99, x], passages: [A1-A1, A1-B2, A1-A9, A1-C1, y]`); err != nil {
				assert.ErrorContains(t, err, "no room to draw")
			}
		}
	}
}
