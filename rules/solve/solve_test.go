package solve_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules"
	"coil/rules/solve"
)

func compile(t testing.TB, source string) rules.Game {
	game, err := editor.Read([]byte(source)).Rules("")
	require.NoError(t, err)
	return game
}

func source(t testing.TB, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(text)
}

func TestSmallBoardsHaveTheirKnownChances(t *testing.T) {
	var known map[string]float64
	require.NoError(t, json.Unmarshal([]byte(source(t, "exact.json")), &known))
	require.Len(t, known, 20)
	for name, chance := range known {
		answer, err := solve.Game(t.Context(), compile(t, source(t, name)), 1, solve.Options{})
		require.NoError(t, err, name)
		assert.InDelta(t, chance, answer.WinChance, 0.00015, name)
	}
}

func TestASolverOutlivesItsBudgetAndItsContext(t *testing.T) {
	game := compile(t, source(t, "plain-56.yaml"))
	late, err := solve.Game(t.Context(), game, 3, solve.Options{})
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	solver, err := solve.New(game, solve.Options{Positions: late.Positions, Progress: func(solve.Progress) { cancel() }})
	require.NoError(t, err)

	_, err = solver.Chances(ctx, game.Start(3))
	assert.ErrorIs(t, err, context.Canceled)
	_, err = solver.Chances(t.Context(), game.Start(1))
	assert.ErrorIs(t, err, solve.ErrTooLarge)
	assert.Zero(t, solver.Positions())
	chances, err := solver.Chances(t.Context(), game.Start(3))
	require.NoError(t, err)
	assert.Equal(t, late.Chances, chances)
}

func TestThreeSidesAreRefused(t *testing.T) {
	_, err := solve.Game(t.Context(), compile(t, source(t, "duel.yaml")+"players: 3\n"), 1, solve.Options{})
	assert.ErrorIs(t, err, solve.ErrTooManySides)
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"spells-13.yaml", "jug-44.yaml", "wolf-1000.yaml", "duel.yaml"} {
		b.Run(name, func(b *testing.B) {
			game, positions := compile(b, source(b, name)), 0
			for b.Loop() {
				answer, err := solve.Game(b.Context(), game, 1, solve.Options{})
				require.NoError(b, err)
				positions += answer.Positions
			}
			b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
		})
	}
}
