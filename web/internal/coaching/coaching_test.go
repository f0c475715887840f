package coaching_test

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/editor"
	"coil/editor/playtest"
	"coil/replay/analysis"
	"coil/replay/record"
	"coil/rules/bot"
	"coil/web/internal/webtest"
)

type object = map[string]any

// cornered walks the snake into a corner in turn 2, and wins by luck.
const cornered = `[Players "<b>Ann</b>"]
1. roll hat2 1; grow SS
2. roll hat1 2; grow E B4=gnome; grow EE
3. roll hat1 3; grow E E4=gnome`

func addPondGame(t *testing.T, s *webtest.Server, record string) string {
	t.Helper()
	source, err := os.ReadFile("../../../rules/bot/testdata/pond.yaml")
	require.NoError(t, err)
	return s.AddGame(s.AddScenario(string(source)), record)
}

func kept(s *webtest.Server, path string) *analysis.Analysis {
	var standing struct{ Analysis *analysis.Analysis }
	s.Get(path).Want(http.StatusOK).Into(&standing)
	return standing.Analysis
}

func start(s *webtest.Server, game string, request object) string {
	return s.Post(game+"/analysis", request).Want(http.StatusAccepted).ID()
}

func await(t *testing.T, s *webtest.Server, id, state string) {
	t.Helper()
	require.Eventually(t, func() bool {
		var job struct{ State string }
		s.Get("/api/v1/jobs/" + id).Want(http.StatusOK).Into(&job)
		return job.State == state
	}, time.Minute, 10*time.Millisecond)
}

func analyse(t *testing.T, s *webtest.Server, game string) {
	t.Helper()
	await(t, s, start(s, game, object{}), "finished")
}

func TestAnAnalysisIsKeptUntilItsLineChanges(t *testing.T) {
	s := webtest.Start(t)
	game := "/api/v1/games/" + addPondGame(t, s, cornered)
	require.Nil(t, kept(s, game+"/analysis"))
	s.Get(game + "/analysis/export").Want(http.StatusNotFound)
	s.Post(game+"/analysis", object{"effort": 1000}).Want(http.StatusUnprocessableEntity)
	s.Post(game+"/analysis?at=9.9", nil).Want(http.StatusNotFound)

	analyse(t, s, game)
	s.Restart()
	made := kept(s, game+"/analysis")
	require.NotEmpty(t, made.Mistakes)

	story := s.Get(game + "/analysis/story").Want(http.StatusOK)
	assert.Contains(t, story.Body, "Things to try next time")
	assert.NotContains(t, story.Body, "<b>Ann")
	assert.Contains(t, s.Get(game+"/analysis?language=de").Body, "Die Schlange könnte schrumpfen und dann nach E3 wachsen.")
	assert.Contains(t, s.Get(game+"/analysis/story?language=de").Body, "Zum Vorschein kommt der Wichtel auf E4.")
	assert.Contains(t, s.Get(game+"/analysis/export?language=de").Body, "Ein Fehler: Er hat")
	var arrived struct{ Valid bool }
	s.Post("/api/v1/games", s.Get(game+"/analysis/export").Want(http.StatusOK).Body).Want(http.StatusCreated).Into(&arrived)
	assert.True(t, arrived.Valid)

	better := made.Mistakes[0]
	s.Post(game+"/edits", object{"version": 1, "op": "play", "at": better.From, "text": better.Line}).Want(http.StatusOK)
	s.Post(game+"/edits", object{"version": 2, "op": "comment", "at": "1.1", "text": "Oh dear."}).Want(http.StatusOK)
	assert.Equal(t, made, kept(s, game+"/analysis"))
	assert.Nil(t, kept(s, game+"/analysis?at=2s1-2.1"))
	s.Post(game+"/edits", object{"version": 3, "op": "cut", "at": "2"}).Want(http.StatusOK)
	assert.Nil(t, kept(s, game+"/analysis"))
}

func TestRenamingThePlayersChangesOnlyTheNamesInAStory(t *testing.T) {
	s := webtest.Start(t)
	game := "/api/v1/games/" + addPondGame(t, s, cornered)
	analyse(t, s, game)
	before := kept(s, game+"/analysis").String()
	require.Contains(t, before, "<b>Ann</b> rolls")
	rename(s, game, "Аня")
	assert.Equal(t, strings.ReplaceAll(before, "<b>Ann</b>", "Аня"), kept(s, game+"/analysis").String())
	assert.Contains(t, s.Get(game+"/analysis?language=de").Body, "Аня würfelt")
}

func rename(s *webtest.Server, game, players string) {
	var now struct{ Version int }
	s.Get(game).Want(http.StatusOK).Into(&now)
	s.Post(game+"/edits", object{"version": now.Version, "op": "describe", "players": players}).Want(http.StatusOK)
}

func TestRenamingThePlayersKeepsTheAnalysisOfThreeSeats(t *testing.T) {
	s := webtest.Start(t)
	const source = "{format: 1, game: serpent, title: Small, squares: 9, animals: 1%s}"
	played, err := playtest.Play(t.Context(), editor.Read(fmt.Appendf(nil, source, ", players: 3")), "", playtest.Game{
		Setting: playtest.Setting{Stars: 1}, Bots: []bot.Name{bot.Random}, Seed: 3,
	})
	require.NoError(t, err)
	played.Tags = record.Tags{{Name: record.TagSeats, Value: "3"}}
	game := "/api/v1/games/" + s.AddGame(s.AddScenario(fmt.Sprintf(source, "")), played.String())
	s.Get(game + "/hint?at=2").Want(http.StatusOK)
	analyse(t, s, game)
	unnamed := kept(s, game+"/analysis")
	require.Len(t, unnamed.Sides, 3)
	require.Contains(t, unnamed.String(), "Player 3")

	rename(s, game, "Ann, Бо, Cy")
	named := kept(s, game+"/analysis")
	require.NotNil(t, named)
	assert.Equal(t, unnamed.Points, named.Points)
	assert.NotRegexp(t, `(?i)player \d`, named.String())
	analyse(t, s, game)
	assert.Equal(t, kept(s, game+"/analysis"), named, "it reads as if it had been made with those names")
}

func TestAnAnalysisOfRelease1SurvivesRenaming(t *testing.T) {
	file, err := os.ReadFile("../../testdata/released/1/coil.db.gz")
	require.NoError(t, err)
	packed, err := gzip.NewReader(bytes.NewReader(file))
	require.NoError(t, err)
	database, err := io.ReadAll(packed)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "coil.db")
	require.NoError(t, os.WriteFile(path, database, 0o600))
	store, err := db.Open(t.Context(), path)
	require.NoError(t, err)
	defer func() { assert.NoError(t, store.Close()) }()

	games, err := store.Games(t.Context(), db.GameQuery{})
	require.NoError(t, err)
	r, err := store.Replay(t.Context(), games.Items[0].ID)
	require.NoError(t, err)
	require.Contains(t, r.Text, "Ann, Bo")
	r, err = store.ChangeRecord(t.Context(), r, strings.Replace(r.Text, "Ann, Bo", "Cy", 1), "")
	require.NoError(t, err)
	found, err := store.Analysis(t.Context(), r, nil)
	require.NoError(t, err)
	require.NotNil(t, found)
	assert.Equal(t, []string{"Cy"}, found.Players)
	assert.Equal(t, []any{bot.Expert, 1, true}, []any{found.Bot, found.BotVersion, found.Outdated})
	assert.NotContains(t, found.String(), "Ann")
}

func TestAnAnalysisIsSharedOnlyAtOneEffortAndStopsOnceItsLineIsGone(t *testing.T) {
	s := webtest.Start(t)
	game := "/api/v1/games/" + s.Post("/api/v1/scenarios/serpent/sample", nil).ID()
	deep := start(s, game, object{"effort": 100})
	assert.Equal(t, deep, start(s, game, object{"effort": 100}))
	others := []string{start(s, game, object{"effort": 99}), start(s, game, object{"effort": 100, "seed": 2})}
	assert.NotContains(t, others, deep)

	s.Post(game+"/edits", object{"version": 1, "op": "cut", "at": "20"}).Want(http.StatusOK)
	for _, id := range append(others, deep) {
		await(t, s, id, "cancelled")
	}
}

func TestAnAnalysedRecordCarriesLargePhotos(t *testing.T) {
	source, err := os.ReadFile("../../../rules/bot/testdata/pond.yaml")
	require.NoError(t, err)
	source = append(source, "images:\n"...)
	for i := range 4 {
		noise, photo := image.NewGray(image.Rect(0, 0, 1024, 1024)), new(bytes.Buffer)
		_, _ = rand.Read(noise.Pix) // never fails
		require.NoError(t, png.Encode(photo, noise))
		source = fmt.Appendf(source, "  photo%d: data:image/png;base64,%s\n", i, base64.StdEncoding.EncodeToString(photo.Bytes()))
	}
	s := webtest.Start(t)
	game := "/api/v1/games/" + s.AddGame(s.AddScenario(string(source)), cornered)
	analyse(t, s, game)
	exported := s.Get(game + "/analysis/export").Want(http.StatusOK).Body
	assert.Greater(t, len(exported), 4<<20)
	written, err := record.ReadOne([]byte(exported))
	require.NoError(t, err)
	assert.Equal(t, source, written.Scenario)
}

func TestNoHintOnceTheGameIsOver(t *testing.T) {
	s := webtest.Start(t)
	game := "/api/v1/games/" + addPondGame(t, s, cornered)
	assert.Contains(t, s.Get(game+"/hint?at=2.1").Want(http.StatusOK).Body, "shrink")
	s.Get(game + "/hint?at=3").Want(http.StatusUnprocessableEntity)
	s.Get(game + "/bot-action?bot=clever").Want(http.StatusBadRequest)
}
