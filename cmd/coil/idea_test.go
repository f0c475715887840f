package main

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestIdeasAreListedAndAddedOneAfterAnother(t *testing.T) {
	t.Chdir(t.TempDir())
	var listed struct{ Ideas []struct{ Name, Game string } }
	require.NoError(t, json.Unmarshal([]byte(runCoil(t, "idea", "list", "--json").stdout), &listed))
	assert.Contains(t, listed.Ideas, struct{ Name, Game string }{"sleeping-potion", "salamamba"})
	assert.Contains(t, runCoil(t, "idea", "list", "--language", "de").stdout, "--set turns=2  Wie viele Runden schläft er?")

	require.Equal(t, outcome{}, runCoil(t, "idea", "add", "sleeping-potion", "four-keys", "--set", "turns=5", "-o", "mine.yaml"))
	require.Equal(t, outcome{}, runCoil(t, "idea", "add", "wolf", "mine.yaml", "-o", "mine.yaml"))
	for _, want := range []string{"format: 2", "sleep = 5", "meet wolf"} {
		assert.Contains(t, contentOf(t, "mine.yaml"), want)
	}
	assert.Equal(t, statusFine, runCoil(t, "check", "mine.yaml").status)
	assert.Contains(t, runCoil(t, "idea", "add", "unicorn", "mine.yaml").stderr, "coil idea list")
}
