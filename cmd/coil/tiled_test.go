package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTiledReadsATilesetBesideTheMapOrWarns(t *testing.T) {
	path := savedAs(t, "m.tmx", `<map width="2" height="1"><tileset firstgid="1" source="sets/a.tsx"/>`+
		`<layer><data encoding="csv">1,2</data></layer></map>`)
	without := runCoil(t, "tiled", path)
	assert.Contains(t, without.stdout, "  .T\n")
	assert.Contains(t, without.stderr, `warning: The tileset "sets/a.tsx" is missing`)
	assert.Contains(t, runCoil(t, "tiled", path, "--json").stdout, `"The tileset \"sets/a.tsx\" is missing`)

	sets := filepath.Join(filepath.Dir(path), "sets")
	require.NoError(t, os.Mkdir(sets, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(sets, "a.tsx"), []byte(`<tileset><tile id="0" type="water"/></tileset>`), 0o600))
	with := runCoil(t, "tiled", path, "--json").stdout
	assert.Contains(t, with, `"map": "~.\n"`)
	assert.Contains(t, with, `"warnings": []`)
}

func TestTiledOffersAChoiceOfSheet(t *testing.T) {
	const workbook = "../../editor/tilemap/testdata/moved-tab.xlsx"
	first := runCoil(t, "tiled", workbook).stdout
	assert.Contains(t, first, `# This is the sheet "New", one of 2.`)
	assert.Contains(t, first, "  ~~\n")
	assert.Contains(t, runCoil(t, "tiled", workbook, "--sheet", "old").stdout, "  TT\n")
	assert.Contains(t, runCoil(t, "tiled", workbook, "--sheet", "Gone").stderr, `choose one of "New", "Old"`)
}
