package analysis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/editor"
	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
	"coil/rules/bot"
)

func playedBy(t testing.TB, scenario *editor.Scenario, name bot.Name, first, count int) (games []analysis.Played) {
	for number := range count {
		game := botGame(t, scenario, 1, first+number, name)
		games = append(games, func() (*replay.Game, []bool, error) { return game, analysis.People(game), nil })
	}
	return games
}

func TestTheSeatsOfBotsSayNothingOfOurStrength(t *testing.T) {
	game := botGame(t, read(t, smallSerpent), 1, 0, bot.Random)
	game.Record.Tags.Set(record.TagBots, "1 casual, 3 expert")
	assert.Equal(t, []bool{false, true, false}, analysis.People(game))
	_, err := analysis.EstimateStrength(t.Context(), []analysis.Played{func() (*replay.Game, []bool, error) { return game, make([]bool, 3), nil }}, 1, nil)
	assert.ErrorIs(t, err, analysis.ErrNoChoices)
}
