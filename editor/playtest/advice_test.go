package playtest_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/bot"
)

const hedgedGarden = `format: 1
game: salamamba
title: Garden
sections:
  garden: {name: The garden, map: "...T...\n...T...\n...T...\n.......\n.......\n", spaces: [B1, E1, G3, C5, F5, A4]}
layout: {garden: {at: A1}}
bags: {garden: {gnome: 3, animal2: 1, book: 1}}
pieces: {S: 2, L: 2, SS: 2, SL: 2}
dice: {magic: [hat1, hat1, hat2, eye], snake: [1, 1, 2, 3]}
track: {last: 9, stars: [0, 2]}
start: garden.A2 E
goal: [have 3 gnome]
variants:
  late: {name: Late start, track: {last: 7}}
`

func texts(advice playtest.Advice) (all []string) {
	for _, s := range advice.Suggestions {
		all = append(all, s.Text.String())
	}
	return all
}

func TestASuggestionDoesWhatWasMeasured(t *testing.T) {
	scenario := editor.Read([]byte(hedgedGarden))
	play := func(s *editor.Scenario, seed uint64) playtest.Result {
		report, err := playtest.Run(t.Context(), s, playtest.Options{Bots: []bot.Name{bot.Casual}, Games: 200, Seed: seed})
		require.NoError(t, err)
		return report.Results[0]
	}
	before := play(scenario, 3)
	for aim, want := range map[playtest.Aim][]string{
		playtest.Easier:  {"Make the witch's track 1 space longer.", "Take a two-hat animal out of the bag of the garden.", "Take away the tree at D3 in the garden."},
		playtest.Harder:  {"Make the witch's track 1 space shorter.", "Put a two-hat animal into the bag of the garden."},
		playtest.Shorter: {"Make the witch's track 2 spaces shorter."},
	} {
		advice, err := playtest.Advise(t.Context(), scenario, playtest.AdviceOptions{Aim: aim, Games: 200, Seed: 3})
		require.NoError(t, err)
		require.Subset(t, texts(advice), want)
		assert.True(t, advice.Suggestions[0].Helps, aim)
		for _, s := range advice.Suggestions {
			for _, change := range s.Changes {
				assert.True(t, json.Valid([]byte(change.Value)), change.Value)
			}
			changed, err := playtest.WithChanges(scenario, s.Changes)
			require.NoError(t, err)
			after := play(changed, 3)
			assert.InDelta(t, after.WinRate-before.WinRate, s.Wins.By, 1e-9, s.Text)
			assert.InDelta(t, after.MeanTurns-before.MeanTurns, s.Turns.By, 1e-9, s.Text)
			assert.Equal(t, !s.Helps, strings.Contains(map[bool]playtest.Effect{true: s.Turns, false: *s.Wins}[aim == playtest.Shorter].Text.String(), "no clear change"))
		}
	}
}

func TestSuggestionsAreForTheVariantAndFitTheOthers(t *testing.T) {
	advise := func(source, variant string) playtest.Advice {
		advice, err := playtest.Advise(t.Context(), editor.Read([]byte(source)), playtest.AdviceOptions{Aim: playtest.Harder, Variant: variant, Games: 10})
		require.NoError(t, err)
		return advice
	}
	assert.Equal(t, []playtest.Change{{Path: []string{"track", "last"}, Value: "6"}}, advise(hedgedGarden, "Late start").Suggestions[0].Changes)
	needsTheEnd := strings.Replace(hedgedGarden, "{last: 7}", "{stars: [0, 8]}", 1)
	assert.Equal(t, "Have the witch start 1 space further on, at every star level.", texts(advise(needsTheEnd, ""))[0])
}

func TestSerpentCanOnlyBeMadeShorter(t *testing.T) {
	race, _ := content.Load("river-race")
	_, err := playtest.Advise(t.Context(), race, playtest.AdviceOptions{Aim: playtest.Easier})
	assert.ErrorContains(t, err, "can only be made shorter")
	advice, err := playtest.Advise(t.Context(), race, playtest.AdviceOptions{Aim: playtest.Shorter, Games: 300})
	require.NoError(t, err)
	assert.Equal(t, "Give the serpent 42 squares instead of 48. The marks move along, and keep their order.", texts(advice)[0])
	assert.True(t, advice.Suggestions[1].Helps)
	assert.Nil(t, advice.Suggestions[0].Wins)
}

func TestAdviceStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	played := 0
	_, err := playtest.Advise(ctx, editor.Read([]byte(hedgedGarden)), playtest.AdviceOptions{Aim: playtest.Easier, Progress: func(_ playtest.Advice, done, _ int) {
		played = done
		cancel()
	}})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 50, played)
}
