package analysis_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/playtest"
	"coil/replay/analysis"
	"coil/rules"
	"coil/rules/bot"
)

// The recorded cases mix nearly every word of both games.
func TestBotsAndHintsPlayEveryWordLegally(t *testing.T) {
	files, err := filepath.Glob("../testdata/cases-2/*.yaml")
	require.NoError(t, err)
	require.Greater(t, len(files), 30)
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		scenario := read(t, string(source))
		for _, name := range bot.Names() {
			game := botGame(t, scenario, 1, 0, name)
			require.NotEqual(t, rules.Open, game.Status.Result, "%s on %s", name, file)
			for i, step := range analysis.Line(game, nil) {
				if state := game.State(step); name == bot.Random && i < 8 && state.Status().Result == rules.Open {
					advice, err := analysis.Hint(state)
					require.NoError(t, err)
					assert.NotEmpty(t, advice.Text, file)
				}
			}
		}
	}
}

const laterWords = `face_up: true
decks: {weather: {rain: 1, sun: 1}}
choices: {fairy: [rest, doom]}
endings: {quick: {if: [turn <= 1]}, slow: {}}
rules:
  begin: {when: start, do: [moves +1]}
  sky: {when: turn ends, do: [draw weather]}
  wet: {when: card rain, do: [witch +2, shuffle]}
  ask: {when: turn 1, do: [choose fairy]}
  end: {when: chosen doom, do: [witch +4]}
goal:`

func TestCardsAreLuckAndAChoiceIsJudged(t *testing.T) {
	scenario := puzzle(t, "pond", "goal:", laterWords)
	game := walk(t, scenario, "1. show B4=gnome E4=gnome E1=animal1; roll hat1 1; choose doom\n2. draw rain")
	result := analyse(t, game)
	require.NotEmpty(t, result.Mistakes)
	assert.Contains(t, result.Mistakes[0].Better.Text, "est”")
	assert.Zero(t, result.Turns[1].Loss)
	walk(t, scenario, result.Annotate(game).String())

	report, err := playtest.Run(t.Context(), scenario, playtest.Options{Bots: []bot.Name{bot.Casual}, Games: 200})
	require.NoError(t, err)
	details := report.Results[0].Salamamba
	assert.Equal(t, report.Results[0].Wins, details.Endings[0].Games+details.Endings[1].Games)
	assert.Equal(t, 200, details.Rules[0].Games, "a rule at the start")
	assert.Positive(t, details.Rules[1].Games, "a rule at a turn's end")
}
