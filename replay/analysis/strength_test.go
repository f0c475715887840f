package analysis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/playtest"
	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
	"coil/rules/bot"
)

func TestAGraphShowsTheChanceOfItsStrength(t *testing.T) {
	scenario := puzzle(t, "forest")
	result, err := analysis.Run(t.Context(), walk(t, scenario, `[Stars "1"]`), analysis.Options{Bot: "30"})
	require.NoError(t, err)
	report, err := playtest.Run(t.Context(), scenario, playtest.Options{Bots: []bot.Name{"30"}, Games: 2000})
	require.NoError(t, err)
	assert.InDelta(t, report.Results[0].WinRate, result.StartWinChance, 0.04)
	assert.Equal(t, []any{bot.Name("30"), 30, bot.Version, false}, []any{result.Bot, result.Strength, result.BotVersion, result.Exact})
	assert.Contains(t, result.String(), "Players of this strength")

	_, err = analysis.Run(t.Context(), walk(t, scenario, `[Stars "1"]`), analysis.Options{Bot: bot.Random})
	assert.ErrorContains(t, err, "a number from 0 to 100")
}

func playedBy(t testing.TB, scenario *editor.Scenario, name bot.Name, first, count int) (games []analysis.Played) {
	for number := range count {
		game := botGame(t, scenario, 1, first+number, name)
		games = append(games, func() (*replay.Game, []bool, error) { return game, analysis.People(game), nil })
	}
	return games
}

func TestABotsStrengthIsRecovered(t *testing.T) {
	for strength, scenario := range map[int]*editor.Scenario{
		20: puzzle(t, "forest"),
		80: read(t, "{format: 1, game: serpent, title: Short, squares: 16, animals: 2}"),
	} {
		// One interval in twenty is meant to miss, so it takes two hits in three.
		const games = 30
		var hits, misses []string
		for len(hits) < 2 {
			first := games * (len(hits) + len(misses))
			found, err := analysis.EstimateStrength(t.Context(), playedBy(t, scenario, bot.AtStrength(strength), first, games), 1, nil)
			require.NoError(t, err)
			assert.Less(t, found.High-found.Low, 35, found.Text)
			if found.Low <= strength && strength <= found.High {
				hits = append(hits, found.Text)
			} else {
				misses = append(misses, found.Text)
			}
			require.Less(t, len(misses), 2, "%d: %v", strength, misses)
		}
	}
}

func TestTheSeatsOfBotsSayNothingOfOurStrength(t *testing.T) {
	game := botGame(t, read(t, smallSerpent), 1, 0, bot.Random)
	game.Record.Tags.Set(record.TagBots, "1 casual, 3 expert")
	assert.Equal(t, []bool{false, true, false}, analysis.People(game))
	_, err := analysis.EstimateStrength(t.Context(), []analysis.Played{func() (*replay.Game, []bool, error) { return game, make([]bool, 3), nil }}, 1, nil)
	assert.ErrorIs(t, err, analysis.ErrNoChoices)
}
