package bot_test

import (
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules/bot"
	"coil/rules/salamamba"
)

func riddles(t testing.TB) (names []string) {
	files, err := filepath.Glob("testdata/riddles/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		names = append(names, "riddles/"+strings.TrimSuffix(filepath.Base(file), ".yaml"))
	}
	return names
}

// Each riddle turns on one house rule, and leaves time enough for a player who gets it.
func TestRiddles(t *testing.T) {
	for _, name := range riddles(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := board[*salamamba.Game](t, name)
			expert, _ := playAll(t, g, bot.Expert, 20)
			assert.GreaterOrEqual(t, expert, 0.95, "expert")
			casual, _ := playAll(t, g, bot.Casual, 30)
			assert.GreaterOrEqual(t, casual, 0.6, "casual")
		})
	}
}

func BenchmarkRiddles(b *testing.B) {
	for _, name := range riddles(b) {
		b.Run(name, func(b *testing.B) {
			for _, player := range []bot.Name{bot.Casual, bot.Expert} {
				won := watchAll(b, board[*salamamba.Game](b, name), player, b.N, func(*salamamba.State, salamamba.Action, bool) {})
				b.ReportMetric(100*won, string(player)+"-%")
			}
		})
	}
}

func TestWhatOthersHaveLearnedChangesNoGame(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"pond", "riddles/hidden-wish", "riddles/tide"} {
		transcript := func(g *salamamba.Game) (actions []salamamba.Action) {
			watchAll(t, g, bot.Expert, 3, func(_ *salamamba.State, a salamamba.Action, _ bool) { actions = append(actions, a) })
			return actions
		}
		fresh, used := board[*salamamba.Game](t, name), board[*salamamba.Game](t, name)
		var others sync.WaitGroup
		for _, player := range []bot.Name{bot.Casual, bot.AtStrength(80)} {
			others.Go(func() { playAll(t, used, player, 6) })
		}
		others.Wait()
		assert.Equal(t, transcript(fresh), transcript(used), name)
	}
}
