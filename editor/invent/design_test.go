package invent

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content/languages"
	"coil/editor"
	"coil/editor/internal/landscape"
	"coil/rules/message"
)

func contenderFor(t *testing.T, wish Wish, number int, l *message.Language) *contender {
	b, err := wish.understood(l)
	require.NoError(t, err)
	return (&workshop{brief: b, plan: b.recipe(number), number: number}).contender(0)
}

func TestEverySettingOfTheBoardsHasItsStories(t *testing.T) {
	var have []landscape.Setting
	for _, s := range settings {
		have = append(have, s.key)
	}
	assert.Equal(t, landscape.Settings(), have)
}

func TestEachIdeaShowsByKeysThatItHas(t *testing.T) {
	t.Parallel()
	for _, name := range slices.Sorted(maps.Keys(contenderFor(t, Wish{}, 0, nil).known)) {
		c := contenderFor(t, Wish{Ideas: []string{name}, Turns: 8, Setting: "meadow"}, 0, nil)
		d := c.firstDesign()
		d.Size = max(d.Size, 4)
		tried, err := c.build(t.Context(), d)
		require.NoError(t, err)
		require.Equal(t, []string{name}, tried.fitted)
		everything, g := tally{games: 1, acted: map[string]int{}}, salamambaOf(tried.scenario)
		for _, rule := range g.Rules {
			everything.acted[rule.Name] = 1
		}
		for _, kind := range g.Kinds {
			everything.acted[kind.Key] = 1
		}
		assert.Equal(t, 1.0, everything.showing(c.known[name].Inventing.Shows), name)
	}
}

func TestChaptersInARowDifferAndAreToldWhole(t *testing.T) {
	t.Parallel()
	german, _ := languages.Get("de")
	for _, l := range []*message.Language{nil, german} {
		titles, places := map[string]bool{}, map[string]bool{}
		for number := range len(settings) {
			c := contenderFor(t, Wish{Turns: 5, Box: l == nil}, number, l)
			plain, err := c.plain(c.firstDesign())
			require.NoError(t, err)
			told, err := c.tell(plain, c.plan)
			require.NoError(t, err)
			assert.Empty(t, editor.Check(told))
			assert.NotRegexp(t, `[{}|„"]`, told.Title)
			titles[told.Title], places[c.plan.Setting] = true, true
		}
		assert.Len(t, titles, len(settings))
		assert.Len(t, places, len(settings))
	}
}
