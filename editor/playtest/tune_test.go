package playtest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

func tune(t *testing.T, scenario *editor.Scenario, name bot.Name, games int, targets ...float64) *playtest.Tuning {
	t.Helper()
	tuning, err := playtest.Tune(t.Context(), scenario, playtest.TuneOptions{Bot: name, Targets: targets, Games: games, Seed: 5})
	require.NoError(t, err)
	return tuning
}

func TestATunedTrackGivesItsWinRatesOnOtherSeeds(t *testing.T) {
	tuning := tune(t, puzzle(t, "castle", "title: Castle", "title: Castle # my own"), bot.Casual, 1000, 0.8, 0.6, 0.4)
	assert.Contains(t, string(tuning.Scenario.YAML()), "# my own")
	for i, result := range run(t, read(t, string(tuning.Scenario.YAML())), bot.Casual, 2000).Results {
		assert.InDelta(t, tuning.Levels[i].Target, result.WinRate, 0.07)
	}
}

func TestAShortTrackKeepsItsMushroomsAndItsRules(t *testing.T) {
	tuning := tune(t, puzzle(t, "forest"), bot.Casual, 400, 0.06, 0.02)
	game, err := tuning.Scenario.Rules("")
	require.NoError(t, err)
	track := game.(*salamamba.Game).Track
	assert.Less(t, track.Last, 11)
	assert.GreaterOrEqual(t, track.Last, 8, "a rule waits for the witch there")
	assert.Subset(t, track.Mushrooms, []int{0, 2, 3})
}

func TestATargetOutOfReachNamesTheNearest(t *testing.T) {
	tuning := tune(t, puzzle(t, "pond", "goal:", "turn_limit: 2\ngoal:"), bot.Casual, 400, 0.95, 0.9, 0.85)
	assert.False(t, tuning.Met)
	assert.Contains(t, tuning.String(), "the nearest to 95% is")
	assert.Less(t, tuning.Last, 20)
}

func TestTuneRefusesWhatItCannotDo(t *testing.T) {
	o := playtest.TuneOptions{Bot: bot.Casual, Targets: []float64{0.8, 0.6, 0.4}}
	require.ErrorContains(t, o.Check(puzzle(t, "serpent")), "only a Salamamba scenario")
	require.ErrorContains(t, playtest.CheckTargets([]float64{0.4, 0.6}), "must fall")
	require.ErrorContains(t, playtest.CheckTargets([]float64{80}), "between 0 and 100%")
}

func TestTheBuiltInChaptersAreTuned(t *testing.T) {
	for _, name := range content.Names() {
		scenario, _ := content.Load(name)
		if scenario.Game != "salamamba" {
			continue
		}
		mean := map[string]float64{}
		for _, result := range run(t, scenario, bot.Casual, 600).Results {
			mean[result.Variant] += result.WinRate / 3
			if result.Variant == "" {
				assert.InDelta(t, 1-0.2*float64(result.Stars), result.WinRate, 0.08, "%s, %s", name, result.Label())
			}
		}
		if rate, has := mean["beginner"]; has {
			assert.Greater(t, rate, mean[""], name)
		}
		if rate, has := mean["expert"]; has {
			assert.Less(t, rate, mean[""], name)
		}
	}
}
