package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
)

func savedAs(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestCheckShowsTheBoard(t *testing.T) {
	r := runCoil(t, "check", "four-keys")
	assert.Equal(t, statusFine, r.status)
	assert.Contains(t, r.stdout, " A B C D E")
	assert.Contains(t, r.stdout, "No problems, nor in the variants (beginner, expert).")
}

func TestCheckFailsOnlyForErrors(t *testing.T) {
	source, _ := content.Source("four-keys")
	for change, status := range map[[2]string]int{
		{"have 1 egg", "have 2 egg"}:       statusBadInput,
		{"collect egg", "collect crystal"}: statusFine,
	} {
		r := runCoil(t, "check", "--json", savedAs(t, "s.yaml", strings.Replace(string(source), change[0], change[1], 1)))
		assert.Equal(t, status, r.status)
		var report struct{ Problems []editor.Problem }
		require.NoError(t, json.Unmarshal([]byte(r.stdout), &report))
		require.Len(t, report.Problems, 1)
		assert.Contains(t, strings.Split(string(source), "\n")[report.Problems[0].Line-1], change[0])
	}
}

func TestTiled(t *testing.T) {
	path := savedAs(t, "m.tmj", `{"width":3,"height":1,"layers":[{"data":[4,4,9]}]}`)
	assert.Equal(t, "# 3 by 1 cells\n# . is tile 4 (2 cells)\n# T is tile 9 (1 cell)\nmap: |\n  ..T\n", runCoil(t, "tiled", path).stdout)
	assert.Contains(t, runCoil(t, "tiled", path, "--json", "--tile", "9=water").stdout, `"map": "..~\n"`)
	assert.Equal(t, statusWrongCall, runCoil(t, "tiled", path, "--tile", "9=lava").status)
	assert.Equal(t, statusBadInput, runCoil(t, "tiled", savedAs(t, "m.tmx", "<map>")).status)
	assert.Contains(t, runCoil(t, "tiled", savedAs(t, "m.CSV", "T,~\n")).stdout, "  T~\n")
}
