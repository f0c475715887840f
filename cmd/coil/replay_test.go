package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
)

var cases = filepath.Join("..", "..", "replay", "testdata", "cases")

func recordFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "game.coil")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func replayJSON(t *testing.T, text string, more ...string) (report map[string]any, status int) {
	r := runCoil(t, append([]string{"replay", recordFile(t, text), "--json"}, more...)...)
	require.NoError(t, json.Unmarshal([]byte(r.stdout), &report), r.stderr)
	delete(report, "file")
	return report, r.status
}

func TestReplayTellsAGameUpToItsIllegalMove(t *testing.T) {
	r := runCoil(t, "replay", filepath.Join(cases, "yard-08-balloon-two-runs.coil"))
	assert.Equal(t, statusBadInput, r.status)
	assert.Contains(t, r.stdout, "The snake grows to A2.")
	assert.Contains(t, r.stdout, "  2 ^ . T . T . . .\n  3 * ? . ? . . . .")
	assert.Contains(t, r.stdout, "yard-08-balloon-two-runs.coil: turn 1, line 4, column 32: The balloon carries")
}

func TestReplayStopsAfterATurn(t *testing.T) {
	text := "[Scenario \"serpent\"]\n1. 6 enter\n2. 2 pass\n3. 3 1-4"
	report, status := replayJSON(t, text, "--turn", "1")
	assert.Equal(t, statusFine, status)
	assert.EqualValues(t, 1, report["turns"])
	report, status = replayJSON(t, text, "--turn", "9")
	assert.Equal(t, statusBadInput, status)
	assert.Contains(t, report["error"].(map[string]any)["message"], "there is no turn 9")
}

func TestReplayGivesALineForEachGame(t *testing.T) {
	two := recordFile(t, "[Scenario \"serpent\"]\n1. 6 enter\n\n[Scenario \"serpent\"]\n[Variant \"dye\"]\n1. 6 enter\n")
	r := runCoil(t, "replay", filepath.Join(cases, "forest1-01-won.coil"), two, "missing.coil")
	assert.Equal(t, statusBadInput, r.status)
	lines := strings.Split(strings.TrimSpace(r.stdout), "\n")
	require.Len(t, lines, 4)
	assert.Contains(t, lines[0], "valid, won after 17 turns.")
	assert.Contains(t, lines[1], "game 1: valid, still open after 1 turn.")
	assert.Contains(t, lines[2], `game 2: line 5, column 11: The scenario has no variant "dye"; it has plain-sticks, die.`)
	assert.Contains(t, lines[3], "cannot read missing.coil")
}

func TestRecordsReadAsPeopleTypeThem(t *testing.T) {
	const clean = "[Scenario \"hide-and-seek\"]\n[Players \"Zoë\"]\n\nsetup start hat1\n1. roll eye 2; peek C2=gnome; grow N\n2. roll hat1 1; ...\n"
	want, status := replayJSON(t, clean)
	require.Equal(t, statusFine, status)

	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, typed := range map[string]string{
		"capitals":           strings.ToUpper(clean),
		"commas":             swap(";", ","),
		"brackets":           swap("1.", "1)", "2.", "2)"),
		"spaces":             swap(" ", " \t\u00a0", "\n", " \n\n", "=", " = "),
		"trailing semicolon": swap("N\n", "N;\n"),
		"curly":              swap(` "`, " “", `"]`, "”]", "-", "–", "...", "…"),
		"title":              "Sunday's game\n" + clean,
		"Notepad":            "\ufeff" + swap("\n", "\r\n"),
		"UTF-16":             string(wide),
		"Windows-1252":       swap("ë", "\xeb", ` "`, " \x93", `"]`, "\x94]"),
	} {
		got, _ := replayJSON(t, typed)
		assert.Equal(t, want, got, name)
	}
}

func TestAnErrorBlamesTheWordAtFault(t *testing.T) {
	for line, column := range map[string]int{
		"1. rol eye 2; grow N":           4,
		"1. roll eey 2; grow N":          9,
		"1. roll eye 7; grow N":          13,
		"1. roll eye 2; grow X; shrink":  21,
		"1. roll eye 2 grow N":           15,
		"1. roll eye 2; peek C2=gnom; …": 21,
	} {
		report, _ := replayJSON(t, "[Scenario \"hide-and-seek\"]\nsetup start hat1\n"+line)
		assert.EqualValues(t, column, report["error"].(map[string]any)["column"], line)
	}
}

func TestImportListAndExport(t *testing.T) {
	database := "--db=" + filepath.Join(t.TempDir(), "coil.db")
	scenario := strings.Fields(runCoil(t, "import", filepath.Join(cases, "yard.yaml"), database).stdout)[3]
	r := runCoil(t, "import", filepath.Join(cases, "yard-07-tunnel.coil"), filepath.Join(cases, "yard-03-no-star.coil"), "--scenario", scenario, database)
	assert.Equal(t, statusBadInput, r.status)
	assert.Contains(t, r.stdout, "which needs mending: turn 1, line 4")
	assert.Regexp(t, `(?s)needs mending.*still open`, runCoil(t, "list", "games", database).stdout)

	file := filepath.Join(t.TempDir(), "carried.coil")
	require.Equal(t, statusFine, runCoil(t, "export", strings.Fields(r.stdout)[3], "--carry", "-o", file, database).status)
	assert.Contains(t, runCoil(t, "replay", file).stdout, "valid, still open after 1 turn.\n")
	source, err := os.ReadFile(filepath.Join(cases, "yard.yaml"))
	require.NoError(t, err)
	assert.Equal(t, string(source), runCoil(t, "export", scenario, database).stdout)
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	for _, cmd := range rootCommand().Commands() {
		assert.Contains(t, runCoil(t, cmd.Name(), "--help").stdout, "Examples:\n  coil "+cmd.Name())
	}
	assert.Contains(t, runCoil(t, "completion", "bash").stdout, "__start_coil")
	assert.Contains(t, runCoil(t, "__complete", "check", "").stdout, "four-keys\n")
}

func TestEndlessNamesAreNotRepeatedInFull(t *testing.T) {
	long := strings.Repeat("é", 5000)
	source, _ := content.Source("hide-and-seek")
	scenario := recordFile(t, string(source)+"\ntokens: {gnome: {name: "+long+"}}\n")
	game := runCoil(t, "play", scenario).stdout
	r := runCoil(t, "replay", recordFile(t, strings.Replace(game, "The casual bot", strings.Repeat("ö", 5000), 1)))
	require.Equal(t, statusFine, r.status, r.stderr)
	assert.Contains(t, r.stdout, " "+strings.Repeat("é", 500)+"…")
	assert.Contains(t, r.stdout, "Ö"+strings.Repeat("ö", 99)+" rolls")
}

func TestABotGameTooLongForARecordIsRefused(t *testing.T) {
	scenario := recordFile(t, `{format: 1, game: salamamba, sections: {a: {map: "..\n"}}, layout: {a: {at: A1}}, pieces: {S: 1},
  dice: {magic: [eye], snake: [99]}, track: {last: 9, stars: [0]}, start: a.B1 E, goal: [witch >= 5], turn_limit: 50000}`)
	r := runCoil(t, "play", scenario, "--bot", "random")
	assert.Equal(t, statusBadInput, r.status)
	assert.Contains(t, r.stderr, "limit of 4 MiB")
}
