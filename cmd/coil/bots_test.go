package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const pond = "../../rules/bot/testdata/pond.yaml"

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	r := runCoil(t, args...)
	require.Equal(t, statusFine, r.status, r.stderr)
	assert.Empty(t, r.stderr, "progress shows on a terminal only")
	return r.stdout
}

func succeedJSON(t *testing.T, args ...string) (value map[string]any) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(succeed(t, append(args, "--json")...)), &value))
	return value
}

func TestABotsGameReplaysAndIsAnalysedFromAnyFolder(t *testing.T) {
	game := recordFile(t, succeed(t, "play", pond, "--seed", "2", "--stars", "2"))
	assert.Contains(t, succeed(t, "replay", game), "valid")

	annotated := filepath.Join(t.TempDir(), "annotated.coil")
	result := succeedJSON(t, "analyze", game, "--seed", "3", "-o", annotated)
	assert.Contains(t, result, "start_win_chance")
	for _, key := range []string{"turn", "win_chance", "luck", "loss", "best"} {
		assert.Contains(t, result["turns"].([]any)[0], key)
	}
	assert.Equal(t, result["turns"], succeedJSON(t, "analyze", annotated, "--seed", "3")["turns"])
	assert.Contains(t, contentOf(t, annotated), "title: Pond")
	assert.Contains(t, succeed(t, "analyze", game), "50% │")
}

func TestAnalyzeNamesAnIllegalMove(t *testing.T) {
	r := runCoil(t, "analyze", recordFile(t, "1. roll hat1 1; grow W"), "--scenario", pond)
	assert.Equal(t, statusBadInput, r.status)
	assert.Contains(t, r.stderr, "turn 1, line 1")
}

func TestAPlaytestGoesOntoARuleSheet(t *testing.T) {
	report := succeedJSON(t, "playtest", "serpent", "--bot", "random,expert", "--games", "50", "--variant", "die")
	assert.InDelta(t, 50, report["games"], 0)
	assert.Less(t, report["win_rate"], report["win_rate_high"])
	assert.LessOrEqual(t, report["win_rate_low"], report["win_rate"])
	assert.Greater(t, report["mean_turns"], 50.0)

	folder := t.TempDir()
	measured := savedAs(t, "report.json", succeed(t, "playtest", pond, "--all", "--games", "100", "--json", "--csv", filepath.Join(folder, "r.csv")))
	assert.Equal(t, 4, strings.Count(contentOf(t, filepath.Join(folder, "r.csv")), "\n"))
	succeed(t, "sheet", pond, "--playtest", measured, "-o", filepath.Join(folder, "sheet.html"))
	assert.Contains(t, contentOf(t, filepath.Join(folder, "sheet.html")), "How hard is it?")
	assert.Regexp(t, `at 60 seconds a turn(?s:.*)about [\d to]+ minutes`, contentOf(t, filepath.Join(folder, "sheet.html")))
	succeed(t, "sheet", pond, "--playtest", measured, "--pace", "1:30", "-o", filepath.Join(folder, "slow.html"))
	assert.Contains(t, contentOf(t, filepath.Join(folder, "slow.html")), "at 90 seconds a turn")
	assert.Contains(t, runCoil(t, "sheet", pond, "--playtest", pond, "-o", filepath.Join(folder, "x.html")).stderr, "is not a report")
}

func TestTuneWritesAPlayableScenario(t *testing.T) {
	tuned := filepath.Join(t.TempDir(), "tuned.yaml")
	assert.Contains(t, succeed(t, "tune", pond, "--target", "85%, 0.5", "-o", tuned), "End the track on space")
	assert.InDelta(t, 0.85, succeedJSON(t, "playtest", tuned, "--seed", "77")["win_rate"], 0.07)
}

func TestWrongCallsToTheBots(t *testing.T) {
	for _, call := range []string{
		"play serpent --bot clever", "play serpent --seed x", "play serpent --stars 0", "playtest serpent --games 0",
		"playtest serpent --workers 0", "playtest serpent --all --stars 2", "tune four-keys", "tune four-keys -o x --target 0.4,0.6",
		"tune four-keys -o x --target NaN", "analyze x.coil --effort 0", "analyze x.coil -o x.pdf",
	} {
		assert.Equal(t, statusWrongCall, runCoil(t, strings.Fields(call)...).status, call)
	}
	for _, call := range []string{"play serpent --variant none", "play four-keys --stars 4", "play four-keys --bot expert,random", "tune serpent --target 80 -o x"} {
		assert.Equal(t, statusBadInput, runCoil(t, strings.Fields(call)...).status, call)
	}
}

func TestTheBotsCommandsSpeakGerman(t *testing.T) {
	game := recordFile(t, succeed(t, "play", pond, "--seed", "2", "--language", "de"))
	assert.Contains(t, contentOf(t, game), "Der Bot „Gemütlich“")
	assert.Contains(t, succeed(t, "analyze", game, "--language", "de"), "Die Schlange bricht auf. Bei perfektem Spiel liegt ihre Chance bei genau 75,9")
	assert.Regexp(t, `1 Stern .* \d\d,\d.% \(`, succeed(t, "playtest", pond, "--games", "50", "--language", "de"))
	assert.Contains(t, succeed(t, "playtest", pond, "--games", "50", "--language", "de", "--json"), "Ein typischer Sieg")
	tuned := filepath.Join(t.TempDir(), "tuned.yaml")
	assert.Contains(t, succeed(t, "tune", pond, "--target", "80", "--games", "100", "-o", tuned, "--language", "de"), "Lass den Hexerpfad")
}
