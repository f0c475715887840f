package web_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/replay"
	"coil/replay/record"
	"coil/web/internal/webtest"
)

const releasedGame = `[Title "Ünder the hedge"]
[Variant "rich"]
[Players "Ann, Bo"]
[Result "won"]

{A rainy day.}

1. roll eye 1; peek H1=acorn; broom H1>A1; grow E B3=gnome {One!}; grow E*
  (1. roll arc 2; reveal H5=animal2; ...)
2. orb hat1 1; use boots; grow E D3=gnome
`

// storeRelease uses each table of the database, through the API.
func storeRelease(t *testing.T, folder string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(folder), 0o755))
	require.NoError(t, os.Mkdir(folder, 0o755), "what a release stored never changes")
	path := filepath.Join(t.TempDir(), "coil.db")
	s := webtest.StartOn(t, path)

	const dot = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
	first := string(readFile(t, "internal/games/testdata/yard.yaml"))
	second := first + "# A comment\ntext: |\n  Find {{count gnome}} gnomes. ![A dot](dot)\nimages: {dot: \"" + dot + "\"}\n"
	id := s.AddScenario(first)
	scenario := "/api/v1/scenarios/" + id
	s.Post(scenario+"/revisions", map[string]any{"base": 1, "source": second, "name": "With a story"}).Want(http.StatusOK)
	s.Post(scenario+"/revisions", map[string]any{"base": 1, "source": first + "turn_limit: 9\n"}).Want(http.StatusConflict)
	game := "/api/v1/games/" + s.AddGame(id, releasedGame)
	s.Post(game+"/edits", map[string]any{"version": 1, "op": "comment", "at": "2.1", "text": "The orb."}).Want(http.StatusOK)
	broken := "/api/v1/games/" + s.AddGame("serpent", "1. 6 enter\n2. 2 1-3\n")
	s.Do(http.MethodDelete, broken, nil).Want(http.StatusNoContent)
	finish(t, s, s.Post(game+"/analysis", nil))
	report := playtest(t, s, id)
	small := "/api/v1/scenarios/" + s.AddScenario("format: 1\ngame: serpent\ntitle: Short\nsquares: 8\nmarks: {3: safe}\n")
	var published struct{ Link string }
	s.Do(http.MethodPut, small+"/publication", nil).Want(http.StatusOK).Into(&published)

	later, laterFiles := storeAStory(t, s)

	now := release{Routes: routesOf(t, s), Answers: map[string]any{}}
	for _, path := range append(later,
		"/api/v1/scenarios?shelf=own", scenario+"/revisions?detail=every", scenario+"/export?revision=1", scenario+"/export", scenario+"/export?revision=3",
		"/api/v1/games", "/api/v1/games?trash=true", game+"/export", broken+"/export", game+"/analysis",
		scenario+"/playtests", "/api/v1/playtests/"+report, small+"/publication", published.Link,
	) {
		now.Answers[path] = answerTo(s, path)
	}
	for _, name := range content.Names() {
		builtIn, _ := content.Load(name)
		for _, variant := range append(builtIn.Variants(), "") {
			now.BuiltIns = append(now.BuiltIns, (&record.Record{Tags: replay.Tags(name, builtIn, variant, 1)}).String())
		}
	}
	answers, err := json.MarshalIndent(now, "", " ")
	require.NoError(t, err)
	files := map[string][]byte{"release.json": answers, "scenario.yaml": []byte(second), "game.coil": []byte(s.Get(game + "/export?carry=true").Body)}
	maps.Copy(files, laterFiles)

	lock(t, s)
	s.Stop()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(readFile(t, path))
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	files["coil.db.gz"] = packed.Bytes()
	for name, data := range files {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
}

// storeAStory adds a campaign with a journey, a seat, a pace, and games with the words of format 2.
func storeAStory(t *testing.T, s *webtest.Server) (paths []string, files map[string][]byte) {
	campaign := "/api/v1/campaigns/" + s.Post("/api/v1/campaigns", string(readFile(t, "../editor/campaign/testdata/lanterns.yaml"))).Want(http.StatusCreated).ID()
	finish(t, s, s.Post(campaign+"/playtests", map[string]any{"journeys": 5}))
	journey := "/api/v1/journeys/" + s.Post(campaign+"/journeys", map[string]string{"players": "Аня, Bo"}).Want(http.StatusCreated).ID()
	first := s.Post(journey+"/games", map[string]any{"chapter": "lane", "at_table": true}).ID()
	for _, action := range []string{"roll hat1 1", "grow EE"} {
		play(s, first, "play", action).Want(http.StatusOK)
	}
	second := s.Post(journey+"/games", map[string]any{"chapter": "feast"}).ID()
	s.Guest(second, 0)
	s.Do(http.MethodPut, "/api/v1/paces/salamamba", map[string]string{"typed": "1:30"}).Want(http.StatusOK)
	paths = []string{campaign + "/export", campaign + "/playtests", journey, "/api/v1/games/" + second + "/export", "/api/v1/paces/salamamba"}

	games := map[string]string{"carried": second, "prizes": s.AddGame(s.AddScenario(releasedPrizes), "1. 2 pass\n2. 1 enter\n3. 2 pass\n")}
	for _, name := range []string{"wolf-in-the-wood", "supper-for-the-hare", "way-of-the-lion"} {
		games[name] = s.Post("/api/v1/scenarios/"+name+"/sample", nil).ID()
	}
	files = map[string][]byte{"campaign.yaml": []byte(s.Get(campaign + "/export").Body)}
	for name, id := range games {
		files["game-"+name+".coil"] = []byte(s.Get("/api/v1/games/" + id + "/export?carry=true").Want(http.StatusOK).Body)
	}
	return paths, files
}

const releasedPrizes = "{format: 2, game: serpent, title: Prizes, squares: 12, tries: 3, catch: home, win: prizes 2, marks: {1: prize, 5: [prize, miss]}}"
