package web_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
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
	"coil/web"
	"coil/web/internal/webtest"
)

var newRelease = flag.String("release", "", "store today's data in testdata/released under this name")

// release is what a version of Coil answered about the database and files beside it.
type release struct {
	Routes []string `json:"routes"`
	// BuiltIns has a record's tags for each variant of each built-in.
	BuiltIns []string `json:"built_ins"`
	// Answers has JSON as it came, and any other answer as its SHA-256.
	Answers map[string]any `json:"answers"`
}

func answerTo(s *webtest.Server, path string) (answer any) {
	reply := s.Get(path).Want(http.StatusOK)
	if !strings.HasPrefix(reply.Header.Get("Content-Type"), "application/json") {
		return fmt.Sprintf("%x", sha256.Sum256([]byte(reply.Body)))
	}
	reply.Into(&answer)
	return answer
}

func routesOf(t *testing.T, s *webtest.Server) (routes []string) {
	for _, route := range web.Routes(t, s.Store) {
		if route.Method != http.MethodHead {
			routes = append(routes, route.Method+" "+parameter.ReplaceAllString(route.Path, "{}"))
		}
	}
	slices.Sort(routes)
	return routes
}

func readFile(t *testing.T, path ...string) []byte {
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return data
}

func forEachRelease(t *testing.T, test func(t *testing.T, folder string, then release)) {
	folders, err := filepath.Glob("testdata/released/*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		var then release
		require.NoError(t, json.Unmarshal(readFile(t, folder, "release.json"), &then))
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, folder, then) })
	}
}

func TestReleasedDatabasesOpenWhole(t *testing.T) {
	if *newRelease != "" {
		storeRelease(t, filepath.Join("testdata", "released", *newRelease))
	}
	forEachRelease(t, func(t *testing.T, folder string, then release) {
		packed, err := gzip.NewReader(bytes.NewReader(readFile(t, folder, "coil.db.gz")))
		require.NoError(t, err)
		database, err := io.ReadAll(packed)
		require.NoError(t, err)
		path := filepath.Join(t.TempDir(), "coil.db")
		require.NoError(t, os.WriteFile(path, database, 0o600))

		s := webtest.StartOn(t, path)
		s.Header.Set("Cookie", logIn(s, password).Want(http.StatusNoContent).Header.Get("Set-Cookie"))
		assert.Subset(t, routesOf(t, s), then.Routes)
		require.NotEmpty(t, then.Answers)
		for path, want := range then.Answers {
			assertKept(t, want, answerTo(s, path), path)
		}
	})
}

// assertKept lets an answer gain fields, but lose or change none.
func assertKept(t *testing.T, then, now any, where string) {
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for key, value := range then {
			assertKept(t, value, fields[key], where+" ."+key)
		}
	case []any:
		if items, _ := now.([]any); assert.Len(t, items, len(then), where) {
			for i := range then {
				assertKept(t, then[i], items[i], fmt.Sprintf("%s [%d]", where, i))
			}
		}
	default:
		assert.Equal(t, then, now, where)
	}
}

func walk(t *testing.T, text []byte, scenario func(*record.Record) []byte) *replay.Game {
	written, err := record.ReadOne(text)
	require.NoError(t, err)
	game, err := replay.Open(written, editor.Read(scenario(written)))
	require.NoError(t, err)
	assert.Nil(t, game.Err)
	assert.Empty(t, game.Warnings, "its fingerprint or its result has changed")
	return game
}

func TestReleasedFilesOpenWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, folder string, _ release) {
		source, text := readFile(t, folder, "scenario.yaml"), readFile(t, folder, "game.coil")
		assert.NoError(t, editor.FirstError(editor.Check(editor.Read(source))))
		game := walk(t, text, func(*record.Record) []byte { return source })
		assert.Equal(t, string(text), game.Clean().String())
		assert.Equal(t, source, game.Record.Scenario)

		more, err := filepath.Glob(filepath.Join(folder, "game-*.coil"))
		require.NoError(t, err)
		for _, path := range more {
			text := readFile(t, path)
			assert.Equal(t, string(text), walk(t, text, func(r *record.Record) []byte { return r.Scenario }).Clean().String())
		}
		if story, err := os.ReadFile(filepath.Join(folder, "campaign.yaml")); err == nil {
			webtest.Start(t).Post("/api/v1/campaigns", string(story)).Want(http.StatusCreated)
		}
	})
}

func TestReleasedFingerprintsStillResolve(t *testing.T) {
	forEachRelease(t, func(t *testing.T, _ string, then release) {
		require.NotEmpty(t, then.BuiltIns)
		for _, tags := range then.BuiltIns {
			walk(t, []byte(tags), func(r *record.Record) []byte {
				_, source, _ := replay.BuiltIn(r)
				return source
			})
		}
	})
}
