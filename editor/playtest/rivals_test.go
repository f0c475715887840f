package playtest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/rules/bot"
)

// No bot is known to lose to a weaker one, so the careless bot's games pass for the expert's.
func TestABotThatAWeakerOneOutdoesIsDoubted(t *testing.T) {
	scenario, _ := content.Load("hide-and-seek")
	p, err := Options{Bots: []bot.Name{bot.Careless}, Games: 100}.pool(scenario)
	require.NoError(t, err)
	require.NoError(t, p.playTo(t.Context(), 100))
	p.setups[0].bots[0] = bot.Expert
	require.NoError(t, p.tryRivals(t.Context()))
	first := p.report().Results[0].Findings[0]
	assert.True(t, first.Doubt)
	assert.Contains(t, first.Text, "Do not trust this win rate: the casual bot wins")
}
