package main

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestInventWritesAChapterThatTheCheckPasses(t *testing.T) {
	t.Chdir(t.TempDir())
	r := runCoil(t, "invent", "--win", "60%", "--turns", "3", "--minutes", "6", "--language", "de", "-o", "kurz.yaml")
	require.Equal(t, statusFine, r.status, r.stderr)
	assert.Regexp(t, `(?s)^Ein erster Spielplan.*3 Runden \(etwa 6 Minuten\).*Partien enden knapp`, r.stdout)
	assert.Contains(t, runCoil(t, "check", "kurz.yaml").stdout, "No problems")

	var race struct {
		Seats   []float64
		GaveWay []string `json:"gave_way"`
	}
	r = runCoil(t, "invent", "--idea", "teams", "--players", "3", "--turns", "30", "--json", "-o", "race.yaml")
	require.NoError(t, json.Unmarshal([]byte(r.stdout), &race))
	assert.Len(t, race.Seats, 4)
	assert.Equal(t, []string{"The number of players gave way: these ideas take 4."}, race.GaveWay)
}

func TestInventRefusesAWrongWish(t *testing.T) {
	t.Chdir(t.TempDir())
	for want, args := range map[string][]string{
		"is not a win rate":     {"--win", "often"},
		"--turns must be above": {"--turns", "0"},
		"coil idea list":        {"--idea", "unicorn"},
		"there is no game":      {"--game", "chess"},
	} {
		r := runCoil(t, append([]string{"invent", "-o", "no.yaml"}, args...)...)
		assert.Equal(t, 2, r.status)
		assert.Contains(t, r.stderr, want)
		assert.NoFileExists(t, "no.yaml")
	}
}
