package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules/bot"
	"coil/rules/serpent"
)

// duel is the share of games that a player wins from one seat, with the other player in all the rest.
func duel(t *testing.T, g *serpent.Game, name, other bot.Name, seat, games int) float64 {
	t.Helper()
	player, err := bot.NewSerpent(g, name)
	require.NoError(t, err)
	rival, err := bot.NewSerpent(g, other)
	require.NoError(t, err)
	wins := 0
	for number := range games {
		s, chance := g.NewState(), bot.NewChance(1, number)
		for !s.Over() {
			mover, score := rival, g.Throw(&chance.Dice)
			if s.Seat() == seat {
				mover = player
			}
			s.Apply(score, mover.Choose(s, score, &chance.Minds))
		}
		if s.HasWon(seat) {
			wins++
		}
	}
	return float64(wins) / float64(games)
}

func TestTheSerpentExpertWinsFromEitherSeat(t *testing.T) {
	for _, g := range []*serpent.Game{
		board[*serpent.Game](t, "serpent"),
		compile[*serpent.Game](t, "{format: 1, game: serpent, title: Standard}"),
		compile[*serpent.Game](t, "{format: 1, game: serpent, title: Marks, throw_again: [6], marks: {20: safe, 33: again, 50: to 12, 60: to 80}}"),
	} {
		for seat := range 2 {
			assert.Greater(t, duel(t, g, bot.Expert, bot.Random, seat, 300), 0.9)
			assert.Greater(t, duel(t, g, bot.Expert, bot.Casual, seat, 600), 0.53)
		}
	}
}

func TestTheSerpentExpertTakesMoreThanHerShareAtAFullTable(t *testing.T) {
	g := compile[*serpent.Game](t, "{format: 1, game: serpent, title: Four, players: 4}")
	assert.Greater(t, duel(t, g, bot.Expert, bot.Random, 2, 100), 0.6)
}

func TestTheSerpentBotsPlayForWhatTheSwitchesAsk(t *testing.T) {
	for _, switches := range []string{
		"win: divine 1", "win: catches 2", "way_home: true", "way_home: true, lion: 1, win: catches 2",
		"players: 4, teams: [[1, 3], [2, 4]]", "hit: home, finish: bounce, blockades: true, marks: {9: miss, 12: [safe, again]}",
	} {
		g := compile[*serpent.Game](t, "{format: 2, game: serpent, title: T, squares: 30, "+switches+"}")
		random := duel(t, g, bot.Random, bot.Random, 0, 300)
		assert.Greater(t, duel(t, g, bot.Expert, bot.Random, 0, 300), random+0.05, switches)
		assert.Greater(t, duel(t, g, bot.Casual, bot.Random, 0, 300), random-0.03, switches)
	}
}
