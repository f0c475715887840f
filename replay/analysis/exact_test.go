package analysis_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/replay/analysis"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/serpent"
	"coil/rules/solve"
)

// small reads one of the solver's boards.
func small(t testing.TB, name string) *editor.Scenario {
	source, err := os.ReadFile("../../rules/solve/testdata/" + name + ".yaml")
	require.NoError(t, err)
	return read(t, string(source))
}

func TestSmallGamesAreExact(t *testing.T) {
	mistakes := 0
	for name, start := range map[string]float64{"plain-56": 0.7924, "fairy-1005": 0.8295, "weather-1004": 0.7913, "boots-23": 0.4105, "duel": 0.5223} {
		scenario := small(t, name)
		game := botGame(t, scenario, 1, 1, bot.Random)
		result := analyse(t, game)
		assert.True(t, result.Exact, name)
		assert.InDelta(t, start, result.StartWinChance, 0.0002, name)
		assert.Contains(t, result.String(), "All these chances are exact")

		solver, err := solve.New(game.Rules, solve.Options{})
		require.NoError(t, err)
		for _, point := range result.Points {
			step, _ := game.Find(point.At)
			chances, err := solver.Chances(t.Context(), game.State(step))
			require.NoError(t, err)
			assert.InDeltaSlice(t, chances, point.Chances, 0.0002, "%s at %s", name, point.At)
			assert.True(t, point.Exact && point.Noise == 0)
		}
		// A better line gives nothing away itself.
		annotated := walk(t, scenario, result.Annotate(game).String())
		for _, m := range result.Mistakes {
			assert.True(t, m.Exact && m.Noise == 0)
			if turn := annotated.Main.Turns[m.Turn-1]; len(turn.Sides) == 1 {
				side, err := analysis.Run(t.Context(), annotated, analysis.Options{Through: turn.Sides[0].Turns[0].Steps[0]})
				require.NoError(t, err)
				assert.LessOrEqual(t, side.Turns[m.Turn-1].Loss, result.Turns[m.Turn-1].Loss-m.Loss+0.001, "%s, turn %d", name, m.Turn)
				mistakes++
			}
		}
	}
	assert.Greater(t, mistakes, 2)
}

func TestAnExactLossIsMarkedEverywhere(t *testing.T) {
	game := walk(t, small(t, "plain-56"), "1. roll hat1 3")
	result := analyse(t, game)
	require.Len(t, result.Mistakes, 1)
	assert.InDelta(t, result.Points[1].Chances[0]-result.Points[2].Chances[0], result.Mistakes[0].Loss, 1e-9)
	assert.Contains(t, result.String(), "gave away exactly")
	assert.Contains(t, result.Annotate(game).String(), ", exact]")
	var page bytes.Buffer
	require.NoError(t, result.WritePage(&page, game, "Plain"))
	assert.Contains(t, page.String(), ">exact</text>")
	assert.NotContains(t, page.String(), "±")
}

func TestTheEndOfALargeGameIsExact(t *testing.T) {
	scenario, _ := content.Load("where-is-the-egg")
	source, _ := content.SampleGame("where-is-the-egg")
	game := walk(t, scenario, string(source))
	solver, err := solve.New(game.Rules, solve.Options{Positions: 1000})
	require.NoError(t, err)
	chances, err := solver.Chances(t.Context(), game.State(game.Main.Turns[len(game.Main.Turns)-1].Steps[0]))
	require.NoError(t, err)
	assert.Equal(t, []float64{1}, chances, "after the last roll")
}

// Three sides have no exact answer until one of them is out.
func TestTheLastChaseIsExact(t *testing.T) {
	game := botGame(t, read(t, "{format: 1, game: serpent, title: Three, squares: 12, animals: 1, players: 3}"), 1, 0, bot.Casual)
	result := analyse(t, game)
	require.Equal(t, rules.Won, result.Result)
	chase := 0
	for _, point := range result.Points {
		step, _ := game.Find(point.At)
		s := game.State(step).(*serpent.State)
		out := s.Left(0)*s.Left(1)*s.Left(2) == 0
		assert.Equal(t, out, point.Exact, point.At)
		if out && point.Chances[result.Winner-1] < 1 {
			chase++
		}
	}
	assert.Positive(t, chase)
	assert.False(t, result.Exact)
	assert.Regexp(t, `From turn \d+ on, the chances are exact`, result.String())
}
