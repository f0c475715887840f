package analysis_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/replay"
	"coil/replay/analysis"
	"coil/rules/bot"
)

// gameOf finds a bot's game that lasts about so many turns.
func gameOf(b *testing.B, name string, stars int, player bot.Name, turns int) *replay.Game {
	scenario, _ := content.Load(name)
	for number := 0; ; number++ {
		if game := botGame(b, scenario, stars, number, player); game.Status.Turn >= turns && game.Status.Turn <= turns+turns/50 {
			return game
		}
	}
}

func BenchmarkAnalysis(b *testing.B) {
	for name, game := range map[string]*replay.Game{
		"hide-and-seek-25-turns":    gameOf(b, "hide-and-seek", 3, bot.Casual, 25),
		"where-is-the-egg-25-turns": gameOf(b, "where-is-the-egg", 3, bot.Casual, 25),
		"four-keys-40-turns":        gameOf(b, "four-keys", 3, bot.Casual, 40),
		"serpent-400-turns":         gameOf(b, "serpent", 1, bot.Random, 400),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := analysis.Run(b.Context(), game, analysis.Options{})
				require.NoError(b, err)
			}
		})
	}
}
