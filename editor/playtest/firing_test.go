package playtest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/playtest"
	"coil/replay"
	"coil/rules"
)

func TestShowMeFindsBansAndMarks(t *testing.T) {
	race, _ := content.Load("river-race")
	banned := puzzle(t, "pond", "goal:", `rules:
  stiff: {forbid: reverse, if: [turn >= 3]}
  asleep: {forbid: witch moves, if: [turn <= 2]}
  shy: {forbid: collect gnome, if: [turn <= 2]}
goal:`)
	for _, c := range []struct {
		scenario  *editor.Scenario
		rule, why string
	}{
		{banned, "stiff", `"reverse" would have been allowed`}, {banned, "asleep", "does not move on"}, {banned, "shy", "cannot collect"},
		{race, "8", "could otherwise have landed"}, {race, "11", "goes on to the square"}, {race, "32: again", "throws again"},
	} {
		found, err := playtest.FindFiring(t.Context(), c.scenario, "x.yaml", "", c.rule)
		require.NoError(t, err)
		require.NotNil(t, found.Record, c.rule)
		walked, err := replay.Open(found.Record, c.scenario)
		require.NoError(t, err)
		step, exists := walked.Find(found.At)
		require.True(t, exists)
		firings := slices.DeleteFunc(walked.Explain(step), func(f rules.Firing) bool { return !f.Fired })
		assert.Contains(t, fmt.Sprint(firings), c.why)
	}
	_, err := playtest.FindFiring(t.Context(), race, "x.yaml", "", "9")
	assert.ErrorContains(t, err, "there is no rule")
}
