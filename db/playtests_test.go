package db

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/playtest"
	"coil/rules/bot"
)

// saved adds a revision, and opens it.
func saved(t *testing.T, store *Store, id, source string) Edition {
	t.Helper()
	scenario, err := store.Scenario(t.Context(), id)
	require.NoError(t, err)
	_, err = store.SaveRevision(t.Context(), id, Save{Base: scenario.Head, Source: []byte(source)})
	require.NoError(t, err)
	e, err := store.Edition(t.Context(), id, 0)
	require.NoError(t, err)
	return e
}

// playtested keeps a playtest of an edition. One of playtest.MaxGames is cancelled at its first report.
func playtested(t *testing.T, store *Store, e Edition, games int) Playtest {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var sofar *playtest.Report
	o := playtest.Options{Bots: []bot.Name{bot.Casual}, Settings: playtest.Settings(e.Document), Games: games}
	if games == playtest.MaxGames {
		o.Progress = func(r *playtest.Report) { sofar = r; cancel() }
	}
	report, err := playtest.Run(ctx, e.Document, o)
	if sofar != nil {
		report, err = sofar, nil
	}
	require.NoError(t, err)
	kept, err := store.SavePlaytest(t.Context(), e.Revision, report)
	require.NoError(t, err)
	return kept
}

func TestReportsAreMatchedByTheirRules(t *testing.T) {
	store, scenario := fresh(t)
	base := string(spiral(7))
	first := saved(t, store, scenario.ID, base+"variants: {long: {squares: 9}, longer: {squares: 11}}\n")
	finished := playtested(t, store, first, 20)
	assert.True(t, playtested(t, store, first, playtest.MaxGames).Unfinished)

	retold := saved(t, store, scenario.ID, base+"text: A story.\nvariants: {renamed: {squares: 9}, longer: {squares: 12}}\n")
	for variant, want := range map[string]int{"": 1, "renamed": 1, "longer": 0} {
		matching, err := store.PlaytestsOfRules(t.Context(), retold, variant)
		require.NoError(t, err)
		if assert.Len(t, matching, want, variant) && want > 0 {
			assert.Equal(t, finished.ID, matching[0].ID)
		}
	}
	report, err := store.LatestReport(t.Context(), retold.Revision)
	require.NoError(t, err)
	require.Len(t, report.Results, 2, "the rules of the longer variant have changed")
	assert.Equal(t, []any{20, "renamed"}, []any{report.Games, report.Results[1].Variant})

	report, err = store.LatestReport(t.Context(), saved(t, store, scenario.ID, string(spiral(8))).Revision)
	require.NoError(t, err)
	assert.Nil(t, report)
}

func TestAPlaytestIsComparedWithOtherRules(t *testing.T) {
	store, scenario := fresh(t)
	other := func(kept Playtest) int {
		number, err := store.RevisionWithOtherRules(t.Context(), kept)
		require.NoError(t, err)
		return number
	}
	early := playtested(t, store, saved(t, store, scenario.ID, string(spiral(7))+"text: Once.\n"), 5)
	assert.Zero(t, other(early))
	for _, more := range []string{"", "text: Once.\n", "squares: broken\n", "text: Once upon.\n"} {
		saved(t, store, scenario.ID, string(spiral(8))+more)
	}
	late := playtested(t, store, saved(t, store, scenario.ID, string(spiral(8))+"text: Once upon a time.\n"), 5)
	assert.Equal(t, []int{3, 2}, []int{other(early), other(late)})
}
