package games_test

import (
	"bytes"
	"database/sql"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/web/internal/webtest"
)

func arrive(s *webtest.Server, scenario, text string) (arrival db.Arrival) {
	s.Post("/api/v1/games?scenario="+scenario, text).Want(http.StatusCreated).Into(&arrival)
	return arrival
}

func TestAnImportFindsItsRevisionHoweverOld(t *testing.T) {
	path := filepath.Join(t.TempDir(), "coil.db")
	s := webtest.StartOn(t, path)
	scenario := s.AddScenario(yard(t))
	exported := s.Get("/api/v1/games/" + s.AddGame(scenario, won) + "/export").Body
	for base := 1; base <= 55; base++ {
		source := strings.Replace(yard(t), "have 2 gnome", "have 2 acorn", 1) + fmt.Sprintf("# %d\n", base)
		s.Post("/api/v1/scenarios/"+scenario+"/revisions", map[string]any{"base": base, "source": source}).Want(http.StatusOK)
	}
	check := func() {
		for _, chosen := range []string{scenario, "", "serpent"} {
			arrival := arrive(s, chosen, exported)
			assert.Equal(t, []any{scenario, true, "won"}, []any{arrival.Scenario, arrival.Valid, string(arrival.Result)}, chosen)
		}
	}
	check()

	// So a database of release 1 stands after its upgrade.
	pool, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	_, err = pool.Exec("DELETE FROM revision_fingerprints; INSERT INTO unindexed_revisions SELECT id FROM revisions")
	require.NoError(t, err)
	require.NoError(t, pool.Close())
	check()
}

func TestAGameGoesToTheScenarioThatItWasPlayedOn(t *testing.T) {
	s, elsewhere := webtest.Start(t), webtest.Start(t)
	carried := elsewhere.Get("/api/v1/games/" + elsewhere.AddGame(elsewhere.AddScenario(yard(t)), won) + "/export?carry=true").Body
	similar := s.AddScenario(strings.Replace(yard(t), "have 2 gnome", "have 2 acorn", 1))
	for _, chosen := range []string{"hide-and-seek", similar} {
		arrival := arrive(s, chosen, carried)
		assert.Equal(t, "won", string(arrival.Result))
		assert.Equal(t, []string{"This game was played on “The yard”, so it was added there."}, arrival.Warnings)
	}

	retitled := s.AddScenario(strings.Replace(yard(t), "title: The yard", "title: Our garden", 1))
	assert.Equal(t, retitled, arrive(s, retitled, carried).Scenario, "it has the same rules")
	assert.Equal(t, "serpent", arrive(s, similar, "[Scenario \"serpent\"]\n1. 6 enter").Scenario)

	short := s.AddScenario("{format: 1, game: serpent, title: Short, squares: 7}")
	arrival := arrive(s, short, "[Scenario \"serpent\"]\n1. 6 enter")
	assert.Equal(t, short, arrival.Scenario, "it fits where it was put")
	assert.Contains(t, s.Get("/api/v1/games/"+arrival.ID+"/export").Body, `[Scenario "short.yaml"]`)
}

// withPhotos adds pictures of about a megabyte each.
func withPhotos(t testing.TB, source string, photos int) string {
	source += "images:\n"
	for i := range photos {
		noise := image.NewGray(image.Rect(0, 0, 1000, 1000))
		_, _ = rand.NewChaCha8([32]byte{byte(i)}).Read(noise.Pix)
		var file bytes.Buffer
		require.NoError(t, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, noise))
		source += fmt.Sprintf("  photo%d: \"data:image/png;base64,%s\"\n", i, base64.StdEncoding.EncodeToString(file.Bytes()))
	}
	return source
}

func TestACarriedRecordWithPhotosTravels(t *testing.T) {
	s, elsewhere := webtest.Start(t), webtest.Start(t)
	source := withPhotos(t, yard(t), 4)
	carried := s.Get("/api/v1/games/" + s.AddGame(s.AddScenario(source), won) + "/export?carry=true").Want(http.StatusOK).Body
	arrival := arrive(elsewhere, "", carried)
	assert.True(t, arrival.Valid)
	// Equal would print megabytes of photos.
	assert.Zero(t, strings.Compare(source, elsewhere.Get("/api/v1/scenarios/"+arrival.Scenario+"/export").Body), "the scenario has changed on its way")
}

func TestDoubtsAboutAFileAreReported(t *testing.T) {
	arrival := arrive(webtest.Start(t), "serpent", "[Players \"\xc0\xed\xff, \xc1\xee\xf0\xff\"]\n1. 6 enter")
	require.Len(t, arrival.Warnings, 1)
	assert.Contains(t, arrival.Warnings[0], "Line 1")
}
