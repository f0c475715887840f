package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const smallBoard = "../../rules/solve/testdata/plain-56.yaml"

func TestSolve(t *testing.T) {
	var answer struct {
		WinChance float64 `json:"win_chance"`
		Positions int
	}
	require.NoError(t, json.Unmarshal([]byte(runCoil(t, "solve", smallBoard, "--json").stdout), &answer))
	assert.InDelta(t, 0.7924, answer.WinChance, 0.0001)
	assert.Greater(t, answer.Positions, 10_000)
	assert.NotContains(t, runCoil(t, "solve", smallBoard, "--stars", "3").stdout, "79.24%")

	for want, args := range map[string][]string{
		"too large":               {"four-keys", "--positions", "1000"},
		"star levels from 1 to 3": {smallBoard, "--stars", "4"},
		`no variant "hard"`:       {smallBoard, "--variant", "hard"},
	} {
		r := runCoil(t, append([]string{"solve"}, args...)...)
		assert.Equal(t, statusBadInput, r.status)
		assert.Contains(t, r.stderr, want)
	}
}

func TestStrengthGoesByPeoplesGames(t *testing.T) {
	folder := t.TempDir()
	game, database := filepath.Join(folder, "game.coil"), filepath.Join(folder, "coil.db")
	require.NoError(t, os.WriteFile(game, []byte("1. roll hat1 3\n2. roll hat1 3\n3. roll hat1 2"), 0o600))
	assert.Contains(t, runCoil(t, "strength", game, "--scenario", smallBoard).stdout, "a bot of strength 0,")
	assert.Contains(t, runCoil(t, "analyze", game, "--scenario", smallBoard, "--strength", "7").stdout, "a bot of strength 7 in 100")
	assert.Equal(t, statusWrongCall, runCoil(t, "analyze", game, "--strength", "random").status)
	assert.Contains(t, runCoil(t, "strength", "--db", database).stderr, "no game yet")
}
