package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules/bot"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

func TestAStrengthIsAName(t *testing.T) {
	for text, want := range map[string]bot.Name{"0": bot.Careless, "Careless": bot.Careless, "50": bot.Casual, "070": "70", "100": bot.Expert} {
		name, err := bot.ParseName(text)
		require.NoError(t, err)
		assert.Equal(t, want, name)
	}
	for _, text := range []string{"101", "-1", "7.5", ""} {
		_, err := bot.ParseName(text)
		assert.ErrorContains(t, err, "from 0 to 100", text)
	}
}

func TestMoreStrengthWinsMore(t *testing.T) {
	t.Parallel()
	castle, spiral := board[*salamamba.Game](t, "castle"), board[*serpent.Game](t, "serpent")
	var before, beforeDuel float64
	for _, strength := range []int{0, 25, 50, 85} {
		won, _ := playAll(t, castle, bot.AtStrength(strength), 200)
		duels := duel(t, spiral, bot.AtStrength(strength), bot.Casual, 0, 400)
		assert.Greater(t, won, before, strength)
		assert.Greater(t, duels, beforeDuel, strength)
		before, beforeDuel = won, duels
	}
}
