package playtest_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

func tune(t *testing.T, scenario *editor.Scenario, games int, targets ...float64) *playtest.Tuning {
	t.Helper()
	tuning, err := playtest.Tune(t.Context(), scenario, playtest.TuneOptions{Bot: bot.Casual, Targets: targets, Games: games, Seed: 5})
	require.NoError(t, err)
	return tuning
}

func TestATunedTrackGivesItsWinRatesOnOtherSeeds(t *testing.T) {
	tuning := tune(t, puzzle(t, "castle", "title: Castle", "title: Castle # my own"), 1000, 0.8, 0.6, 0.4)
	assert.Contains(t, string(tuning.Scenario.YAML()), "# my own")
	for i, result := range run(t, read(t, string(tuning.Scenario.YAML())), bot.Casual, 2000).Results {
		assert.InDelta(t, tuning.Levels[i].Target, result.WinRate, 0.07)
	}
}

func TestAShortTrackKeepsItsMushroomsAndItsRules(t *testing.T) {
	tuning := tune(t, puzzle(t, "forest"), 400, 0.06, 0.02)
	game, err := tuning.Scenario.Rules("")
	require.NoError(t, err)
	track := game.(*salamamba.Game).Track
	assert.Less(t, track.Last, 11)
	assert.GreaterOrEqual(t, track.Last, 8, "a rule waits for the witch there")
	assert.Subset(t, track.Mushrooms, []int{0, 2, 3})
}

func TestATargetOutOfReachNamesTheNearest(t *testing.T) {
	tuning := tune(t, puzzle(t, "pond", "goal:", "turn_limit: 2\ngoal:"), 400, 0.95, 0.9, 0.85)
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

// lateRule is a scenario that a track of four spaces would suit, with pairs of old and new text replaced.
func lateRule(t *testing.T, changes ...string) *editor.Scenario {
	t.Helper()
	source, err := os.ReadFile("testdata/late-rule.yaml")
	require.NoError(t, err)
	return read(t, strings.NewReplacer(changes...).Replace(string(source)))
}

func TestTheTrackStaysLongEnoughForEveryVariant(t *testing.T) {
	const rule, variant = "if: [witch >= 20], ", "{rules: {v: {when: witch reaches 20, do: [moves -1]}}}"
	for _, c := range []struct {
		changes []string
		last    int
		reason  string
	}{
		{[]string{variant, "{}"}, 21, "the rule “Late”"},
		{[]string{rule, "", "{hard: {", "{hard: {name: Für Große, "}, 21, "the rule “V” of the variant “Für Große”"},
		{[]string{rule, "if: [witch <= 22], "}, 24, "the rule “Late”"},
		{[]string{rule, "", variant, "{goal: [have 2 gnome, witch >= 12]}"}, 13, "the goal of the variant “Hard”"},
		{[]string{rule, "", variant, "{track: {mushrooms: {15: a}}}"}, 16, "the mushroom on space 15 of the variant “Hard”"},
		{[]string{rule, "", variant, "{endings: {gold: {if: [witch < 12]}, tin: {}}}"}, 13, "(?i)the ending “gold”"},
		{[]string{rule, "", variant, "{rules: {b: {forbid: reverse, if: [turn > 90 or witch > 16]}}}"}, 18, "the rule “B”"},
		{[]string{rule, "", variant, "{rules: {leap: {when: turn 9, do: [witch = 15]}}}"}, 16, "the rule “Leap”"},
		{[]string{rule, "", variant, "{track: {stars: [9]}}"}, 10, "a variant's own track"},
		{[]string{rule, "", variant, "{bags: {a: {gnome: 1, portal-p: 1}}, portals: {p: {entrance: a.E2 W, needs: [witch >= 14]}}}"}, 15, "portal"},
	} {
		tuning := tune(t, lateRule(t, c.changes...), 200, 0.8)
		assert.Equal(t, c.last, tuning.Last, c.reason)
		assert.Regexp(t, "has to be that long for .*"+c.reason, tuning.String())
		assert.InDelta(t, 0.8, tuning.Levels[0].WinRate, 0.15, c.reason)
	}
	_, err := playtest.WithTrack(lateRule(t), 4, []int{0})
	assert.EqualError(t, err, "the track must go on to space 21, for the rule “Late”")
}

func TestTheTunerWarnsOfWhatTheWitchStartsPast(t *testing.T) {
	early := lateRule(t, "witch reaches 20", "witch reaches 3", "stars: [0]", "stars: [0, 1]")
	said := tune(t, early, 200, 0.8).String()
	assert.Regexp(t, `! At 1 star the witch now starts on space 1\d, but for the rule “V” of the variant “Hard” he has to start before space 3`, said)
	assert.Contains(t, said, "! The scenario had 2 star levels, and keeps only 1.")
}

func TestNoMushroomIsSqueezedOffTheTrack(t *testing.T) {
	crowded := lateRule(t, "if: [witch >= 20], ", "", "reaches 20", "reaches 1", "stars: [0]", "stars: [0], mushrooms: {29: a, 28: a, 27: a, 26: a, 25: a, 24: a}")
	game, err := tune(t, crowded, 200, 0.5).Scenario.Rules("")
	require.NoError(t, err)
	assert.Equal(t, []int{salamamba.NoSection, 0, 0, 0, 0, 0, 0, salamamba.NoSection}, game.(*salamamba.Game).Track.Mushrooms)
}

func TestTargetsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"80,60", "80, 60", "80 60", "80 %, 60 %", "0.8,0.6", ".8/.6", "0,8; 0,6", "0,8,0,6", "80,0;60,0;", "８０％ ６０％"} {
		targets, err := playtest.ParseTargets(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, []float64{0.8, 0.6}, targets, typed)
	}
	for typed, want := range map[string]string{
		"80,50,50": "50% is not below 50%", "100": "and 100% does not", "most": `"most" is not a win rate`, "": "not 0",
	} {
		_, err := playtest.ParseTargets(typed)
		assert.ErrorContains(t, err, want)
	}
}
