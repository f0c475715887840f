package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestSheetAndKitWriteTheirFiles(t *testing.T) {
	folder := t.TempDir()
	for _, command := range []string{"sheet", "kit"} {
		out := filepath.Join(folder, command+".PDF")
		assert.Equal(t, outcome{}, runCoil(t, command, "serpent", "-o", out, "--paper", "Letter"))
		assert.Contains(t, contentOf(t, out), "/MediaBox [0 0 612.00 792.00]")
	}
}

func TestSheetTakesATextInAnyEncoding(t *testing.T) {
	out := filepath.Join(t.TempDir(), "rules.html")
	result := runCoil(t, "sheet", "serpent", "-o", out, "--json", "--text", savedAs(t, "text.md", "Caf\xe9 on {{squares}}\r\n\r\n![A map](map.png)\r\n"))
	assert.Equal(t, statusFine, result.status)
	assert.Contains(t, result.stdout, `There is no image \"map.png\"`)
	assert.Contains(t, contentOf(t, out), "<p>Café on 88</p>")
}

func TestARefusedPrintWritesNothing(t *testing.T) {
	folder := t.TempDir()
	out := filepath.Join(folder, "out.pdf")
	for _, c := range []struct {
		status int
		says   string
		args   []string
	}{
		{statusWrongCall, "must end in .pdf or .html", []string{"sheet", "serpent", "-o", out + ".docx"}},
		{statusWrongCall, "must end in .pdf", []string{"kit", "serpent", "-o", out + ".html"}},
		{statusWrongCall, "choose a4 or letter", []string{"sheet", "serpent", "-o", out, "--paper", "a3"}},
		{statusWrongCall, "choose chapter, full, changes or card", []string{"sheet", "serpent", "-o", out, "--length", "long"}},
		{statusWrongCall, "from 10 to 60 mm", []string{"kit", "serpent", "-o", out, "--cell", "0"}},
		{statusBadInput, "it has plain-sticks, die", []string{"kit", "serpent", "-o", out, "--variant", "dye"}},
		{statusBadInput, "not a TrueType", []string{"sheet", "serpent", "-o", out, "--font", savedAs(t, "font.ttf", "no font")}},
		{statusBadInput, "line 3", []string{"publish", savedAs(t, "bad.yaml", "format: 1\ngame: serpent\nsquares: 0\ntitle: T\n"), "-o", out}},
	} {
		result := runCoil(t, c.args...)
		assert.Equal(t, c.status, result.status, c.args)
		assert.Contains(t, result.stderr, c.says)
	}
	written, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Empty(t, written)
}

func TestPublishReplacesFilesOnlyWhenTold(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "site")
	require.Equal(t, outcome{}, runCoil(t, "publish", "serpent", "-o", folder))
	assert.Equal(t, statusFine, runCoil(t, "check", filepath.Join(folder, "scenario.yaml")).status)

	assert.Contains(t, runCoil(t, "publish", "four-keys", "-o", folder).stderr, "add --replace")
	assert.Contains(t, contentOf(t, filepath.Join(folder, "index.html")), "<h1>The Game of Serpent</h1>")
	require.Equal(t, outcome{}, runCoil(t, "publish", "four-keys", "-o", folder, "--replace"))
	assert.Contains(t, contentOf(t, filepath.Join(folder, "index.html")), "<h1>The Four Keys</h1>")
}
