package playtest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/serpent"
)

// tunedAndPlayed also holds that the proposal's changes, made again, give its scenario.
func tunedAndPlayed(t *testing.T, scenario *editor.Scenario, o playtest.TuneOptions) (*playtest.Tuning, playtest.Result) {
	t.Helper()
	o.Bot, o.Seed = bot.Casual, 5
	tuning, err := playtest.Tune(t.Context(), scenario, o)
	require.NoError(t, err)
	changed, err := playtest.WithChanges(scenario, tuning.Changes)
	require.NoError(t, err)
	if len(tuning.Levels) > 0 {
		changed, err = playtest.WithTrack(changed, tuning.Last, []int{tuning.Levels[0].Space})
		require.NoError(t, err)
	}
	assert.Equal(t, string(tuning.Scenario.YAML()), string(changed.YAML()))
	return tuning, run(t, read(t, string(changed.YAML())), bot.Casual, 2*o.Games).Results[0]
}

func TestSalamambaIsTunedForALengthAndAWinRateAtOnce(t *testing.T) {
	for name, turns := range map[string]float64{"forest": 6, "pond": 8} {
		tuning, played := tunedAndPlayed(t, puzzle(t, name), playtest.TuneOptions{Targets: []float64{0.7}, Minutes: turns / 2, Pace: 30, Games: 300})
		assert.InEpsilon(t, turns, played.MeanTurns, playtest.LengthTolerance, "%s", tuning)
		assert.InDelta(t, 0.7, played.WinRate, 0.1, "%s", tuning)
	}
}

func TestSerpentIsTunedForALengthAndKeepsItsMarks(t *testing.T) {
	race, _ := content.Load("river-race")
	for _, turns := range []float64{60, 200} {
		tuning, played := tunedAndPlayed(t, race, playtest.TuneOptions{Turns: turns, KeepSeats: true, Games: 600})
		assert.InEpsilon(t, turns, played.MeanTurns, playtest.LengthTolerance, "%s", tuning)
		assert.Len(t, played.Serpent.Marks, 10)
		assert.Contains(t, string(tuning.Scenario.YAML()), "format: 1")
	}
	tuning, _ := tunedAndPlayed(t, race, playtest.TuneOptions{Turns: 2, KeepSeats: true, Games: 100})
	assert.False(t, tuning.Met)
	assert.Contains(t, tuning.String(), "! You asked for 2 turns")
}

func TestUnevenSeatsGetAHandicap(t *testing.T) {
	uneven := read(t, "{format: 2, game: serpent, title: Uneven, squares: 30, seats: {1: {throw_again: [2]}}}")
	require.Greater(t, run(t, uneven, bot.Casual, 2000).Results[0].WinRate, 0.58)
	tuning, played := tunedAndPlayed(t, uneven, playtest.TuneOptions{Games: 2000})
	assert.InDelta(t, 0.5, played.WinRate, 0.04, "%s", tuning)
	game, err := tuning.Scenario.Rules("")
	require.NoError(t, err)
	assert.Equal(t, 30, game.(*serpent.Game).Squares)
}

func TestAChangeThatLeadsNowhereIsRefused(t *testing.T) {
	for _, change := range []playtest.Change{{}, {Path: []string{"title", "x"}, Value: "1"}, {Path: []string{"goal", "9"}, Value: "1"}, {Path: []string{"title"}, Value: "[1"}} {
		_, err := playtest.WithChanges(puzzle(t, "pond"), []playtest.Change{change})
		assert.ErrorContains(t, err, "cannot be set to")
	}
}
