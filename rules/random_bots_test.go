package rules_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"coil/editor/playtest"
	"coil/rules/bot"
)

// Play checks every action against the rules as it writes the record.
func TestBotsPlayRandomRulesLegally(t *testing.T) {
	for seed := range uint64(20) {
		scenario := withRandomRules(t, seed)
		for _, name := range bot.Names() {
			game := playtest.Game{Setting: playtest.Setting{Stars: 1}, Bots: []bot.Name{name}, Seed: seed}
			_, err := playtest.Play(t.Context(), scenario, "random", game)
			require.NoError(t, err, "%s on\n%s", name, scenario.YAML())
		}
	}
}
