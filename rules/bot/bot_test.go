package bot_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules"
	"coil/rules/bot"
)

func compile[G rules.Game](t testing.TB, source string) G {
	t.Helper()
	game, err := editor.Read([]byte(source)).Rules("")
	require.NoError(t, err)
	return game.(G)
}

func board[G rules.Game](t testing.TB, name string) G {
	t.Helper()
	source, err := os.ReadFile("testdata/" + name + ".yaml")
	require.NoError(t, err)
	return compile[G](t, string(source))
}

func TestNamesAreReadAsPeopleTypeThem(t *testing.T) {
	name, err := bot.ParseName(" Expert ")
	require.NoError(t, err)
	assert.Equal(t, bot.Expert, name)
	_, err = bot.ParseName("clever")
	assert.ErrorContains(t, err, "random, casual or expert")
}

func TestSuggestionsPlayAWholeGameThroughTheNotation(t *testing.T) {
	for _, name := range []string{"forest", "portals", "castle", "serpent"} {
		for _, player := range bot.Names() {
			state, random := board[rules.Game](t, name).Start(1), rules.NewRand(1, 0)
			for state.Status().Result == rules.Open {
				words, err := bot.Suggest(state, player, &random)
				require.NoError(t, err)
				var violation *rules.Violation
				if len(words) == 0 {
					_, violation = state.EndTurn()
				} else {
					_, violation = state.Play(rules.Attempt{Words: state.Draw(words, &random)})
				}
				require.Nil(t, violation, "%s on %s: %s", player, name, strings.Join(words, " "))
			}
		}
	}
}
