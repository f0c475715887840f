package analysis

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/rules/bot"
)

// On the largest board one game takes many seconds, so cancelling cannot wait for its end.
func TestAPlayOutGivesUpOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"four-keys", "serpent"} {
		scenario, _ := content.Load(name)
		game, err := scenario.Rules("")
		require.NoError(t, err)
		c, err := newCoach(game, bot.Expert)
		require.NoError(t, err)
		played := c.playOut(ctx, game.Start(1), quickPlayer, 1, 0)
		assert.Equal(t, 1, played.turns, name)
	}
}
