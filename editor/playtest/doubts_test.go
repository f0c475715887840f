package playtest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/playtest"
	"coil/rules/bot"
)

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func TestDoubtsComeFirst(t *testing.T) {
	for rules, want := range map[string]string{
		"turn_limit: 1": "no win found",
		"rules: {dusk: {when: turn 4, do: [lose]}}":                        "lost games to one rule, “Dusk”",
		"rules: {gust: {when: collect gnome, once: true, do: [witch +4]}}": "lost games to one rule, “Gust”",
	} {
		scenario := puzzle(t, "pond", "goal:", rules+"\ngoal:")
		report := run(t, scenario, bot.Casual, 200)
		assert.True(t, report.Results[0].Findings[0].Doubt, rules)
		assert.Contains(t, firstLine(report.String()), want)
	}
	hopeless := tune(t, puzzle(t, "pond", "goal:", "rules: {dusk: {when: turn 4, do: [lose]}}\ngoal:"), 200, 0.8)
	assert.Contains(t, firstLine(hopeless.String()), "to one rule, “Dusk”")
	for _, name := range []string{"pond", "forest", "serpent"} {
		assert.False(t, run(t, puzzle(t, name), bot.Casual, 200).Results[0].Findings[0].Doubt, name)
	}
}

func TestAWeakerBotThatWinsIsADoubt(t *testing.T) {
	stacked := read(t, "{format: 2, game: serpent, title: Stacked, squares: 20, win: divine 1, seats: {2: {throw_again: [1, 2, 3]}}}")
	report, err := playtest.Run(t.Context(), stacked, playtest.Options{Bots: []bot.Name{bot.Casual, bot.Random}, Games: 200})
	require.NoError(t, err)
	assert.Contains(t, firstLine(report.String()), "player 2 (random) wins more often than the stronger player 1 (casual)")
}
