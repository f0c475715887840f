package replay_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/replay"
	"coil/replay/record"
)

func readCase(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", "cases", name))
	require.NoError(t, err)
	return data
}

func open(t testing.TB, source []byte, scenario *editor.Scenario) *replay.Game {
	written, err := record.ReadOne(source)
	require.NoError(t, err)
	if scenario == nil {
		scenario = editor.Read(readCase(t, written.Tags.Get(record.TagScenario)))
	}
	game, err := replay.Open(written, scenario)
	require.NoError(t, err)
	return game
}

// answer is a case's right answer, and reads a Report as well.
type answer struct {
	Valid         bool
	Turns, Winner int
	Result        string
	State         map[string]any
	Legal         []string
	Error         struct {
		Turn, Line, Column int
		FromColumn         int `json:"from_column"`
	}
}

func TestRecordedCases(t *testing.T) {
	var answers map[string]answer
	require.NoError(t, json.Unmarshal(readCase(t, "expected.json"), &answers))
	require.NotEmpty(t, answers)
	for name, want := range answers {
		t.Run(name, func(t *testing.T) {
			game := open(t, readCase(t, name), nil)
			var got answer
			report, err := json.Marshal(game.Report(game.Last))
			require.NoError(t, err)
			require.NoError(t, json.Unmarshal(report, &got))

			require.Equal(t, want.Valid, got.Valid, "%v", game.Err)
			if !want.Valid {
				assert.Equal(t, []int{want.Error.Turn, want.Error.Line}, []int{got.Error.Turn, got.Error.Line})
				assert.GreaterOrEqual(t, got.Error.Column, want.Error.FromColumn)
				return
			}
			// These fields came later than the answers. The cases of the larger language check them.
			delete(got.State, "held")
			delete(got.State, "terrain")
			assert.Equal(t, []any{want.Result, want.Winner, want.State}, []any{got.Result, got.Winner, got.State})
			if want.Turns > 0 {
				assert.Equal(t, want.Turns, got.Turns)
			}
			if want.Legal != nil {
				isOther := func(action string) bool {
					return !strings.HasPrefix(action, "grow") && action != "shrink" && action != "reverse"
				}
				assert.ElementsMatch(t, want.Legal, slices.DeleteFunc(got.Legal, isOther))
			}
			again := open(t, []byte(game.Clean().String()), nil)
			assert.Equal(t, game.Report(game.Last), again.Report(again.Last), "its clean form plays differently")
		})
	}
}

func TestTheCasesScenariosPassTheCheck(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		assert.NoError(t, editor.FirstError(editor.Check(editor.Read(readCase(t, filepath.Base(path))))), path)
	}
}

// BenchmarkThousandGames reads and validates 1,000 finished games, of both kinds in turn.
func BenchmarkThousandGames(b *testing.B) {
	sources := [][]byte{readCase(b, "forest1-01-won.coil"), readCase(b, "serpent1-03-won.coil")}
	scenarios := []*editor.Scenario{editor.Read(readCase(b, "forest1.yaml")), editor.Read(readCase(b, "serpent1.yaml"))}
	for b.Loop() {
		for i := range 1000 {
			require.Nil(b, open(b, sources[i%2], scenarios[i%2]).Err)
		}
	}
}
