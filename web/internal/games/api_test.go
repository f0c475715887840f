package games_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/replay/record"
	"coil/web/internal/webtest"
)

const won = "1. roll eye 2; grow E B3=gnome; grow E\n2. roll hat1 1; grow E D3=gnome\n"

func TestAFileOfManyGamesReportsOnEach(t *testing.T) {
	s := webtest.Start(t)
	scenario := s.AddScenario(yard(t))
	file := "[Title \"Good\"]\n" + won + "\n[Title \"Illegal\"]\n1. roll eye 1; shrink\n\n[Variant \"poor\"]\n" + won + "\n[Title \"Flawed\"]\n1. roll eye 1 {oh\n"
	var answer struct {
		ID    string
		Valid bool
		Games []db.Arrival
	}
	s.Post("/api/v1/games?scenario="+scenario, file).Want(http.StatusCreated).Into(&answer)

	assert.True(t, answer.Valid)
	var outcomes []string
	for _, game := range answer.Games {
		outcomes = append(outcomes, fmt.Sprint(game.Line, game.ID != "", game.Valid))
	}
	assert.Equal(t, []string{"1 true true", "5 true false", "8 false false", "12 true false"}, outcomes)
	assert.Equal(t, "[Title \"Flawed\"]\n1. roll eye 1 {oh\n", s.Get("/api/v1/games/"+answer.Games[3].ID+"/export").Body)

	var list db.List[db.Game]
	for query, total := range map[string]int{"": 3, "result=broken": 2, "result=won": 1, "search=ILLEGAL": 1, "scenario=serpent": 0} {
		s.Get("/api/v1/games?" + query).Into(&list)
		assert.Equal(t, total, list.Total, query)
	}
	assert.Contains(t, s.Get("/scenarios/"+scenario+"/games").Body, "1 won")
}

func TestCommentsSideLinesAndMarksSurviveExportAndImport(t *testing.T) {
	s := webtest.Start(t)
	scenario := s.AddScenario(yard(t))
	turns := "{A rainy day}\n\n1. roll eye 1; grow N {up}; grow N*\n  (1. roll arc 1\n   2. roll eye 1 {or}\n     (2. roll eye 2; ...))\n2. roll eye 3\n"
	exported := s.Get("/api/v1/games/" + s.AddGame(scenario, "[Weather \"wet\"]\n"+turns) + "/export").Body
	assert.Regexp(t, `^\[Weather "wet"\]\n\[Scenario "the-yard.yaml"\]\n\[Fingerprint "\w{12}"\]\n\n`, exported)
	assert.True(t, strings.HasSuffix(exported, turns), exported)
	assert.Equal(t, exported, s.Get("/api/v1/games/"+s.AddGame(scenario, exported)+"/export").Body)
}

func TestARecordNeverMakesTheServerReadAFile(t *testing.T) {
	s := webtest.Start(t)
	path := filepath.Join(t.TempDir(), "yard.yaml")
	require.NoError(t, os.WriteFile(path, []byte(yard(t)), 0o600))
	for _, name := range []string{path, "testdata/yard.yaml"} {
		reply := s.Post("/api/v1/games", "[Scenario \""+name+"\"]\n"+won).Want(http.StatusUnprocessableEntity)
		assert.Contains(t, reply.Body, "Choose the scenario")
	}
}

func TestRecordsPastALimit(t *testing.T) {
	s := webtest.Start(t)
	assert.Contains(t, s.Post("/api/v1/games?scenario=serpent", strings.Repeat(" ", record.MaxSize+1)).Want(http.StatusRequestEntityTooLarge).Body, "the limit is 4 MiB")
	assert.Contains(t, s.Announce(http.MethodPost, "/api/v1/games", record.MaxFileSize+1).Want(http.StatusRequestEntityTooLarge).Body, "70 MiB")
	for limit, text := range map[string]string{
		"32":             "1. 2 pass" + strings.Repeat(" (1. 2 pass", 33) + strings.Repeat(")", 33),
		"50000":          passes(record.MaxTurns + 1),
		"1000 actions":   "1. " + strings.Repeat("2; ", 1001),
		"100000 actions": "1. 2 pass (1. " + strings.Repeat("2; ", 100_001) + ")",
	} {
		reply := s.Post("/api/v1/games?scenario=serpent", text).Want(http.StatusRequestEntityTooLarge)
		assert.Contains(t, reply.Body, limit)
	}
	assert.Contains(t, s.Get("/api/v1/games").Body, `"total":0`)
}

func passes(turns int) string {
	var text strings.Builder
	for turn := range turns {
		fmt.Fprintf(&text, "%d. 2 pass\n", turn+1)
	}
	return text.String()
}

func TestAPositionShowsNothingFromTheFuture(t *testing.T) {
	s := webtest.Start(t)
	scenario := s.AddScenario(yard(t))
	first := s.Get("/api/v1/games/" + s.AddGame(scenario, won) + "/positions/1.1").Want(http.StatusOK).Body
	other := s.AddGame(scenario, strings.ReplaceAll(won, "gnome", "acorn"))
	assert.Equal(t, first, s.Get("/api/v1/games/"+other+"/positions/1.1").Body)
	assert.NotEqual(t, first, s.Get("/api/v1/games/"+other+"/positions/1.1?hindsight=true").Body)
}

func TestAnEditFromAStalePageIsRefused(t *testing.T) {
	s := webtest.Start(t)
	edits := "/api/v1/games/" + s.AddGame("serpent", "1. 6 enter") + "/edits"
	throw := map[string]any{"version": 1, "op": "play", "at": "1", "text": "throw", "draw": true}
	s.Post(edits, throw).Want(http.StatusOK)
	s.Post(edits, throw).Want(http.StatusConflict)
}

func TestWhatADraftWouldDoToStoredGames(t *testing.T) {
	s := webtest.Start(t)
	scenario := s.AddScenario(yard(t))
	game := s.AddGame(scenario, won)
	for _, c := range []struct {
		from, to, kind string
		turn           int
	}{
		{"The yard", "The garden", "", 0},
		{"      ........\n      .o.o", "      ..T.....\n      .o.o", "breaks", 1},
		{"have 2 gnome", "have 1 gnome", "ends-differently", 1},
		{"have 2 gnome", "have 2 acorn", "ends-differently", 2},
	} {
		var impact db.Impact
		s.Post("/api/v1/scenarios/"+scenario+"/impact", strings.ReplaceAll(yard(t), c.from, c.to)).Want(http.StatusOK).Into(&impact)
		if c.kind == "" {
			assert.Equal(t, db.Impact{Checked: 1, Total: 1, Affected: []db.Affected{}}, impact)
			continue
		}
		require.Len(t, impact.Affected, 1, c.to)
		assert.Equal(t, []any{game, c.kind, c.turn}, []any{impact.Affected[0].ID, impact.Affected[0].Kind, impact.Affected[0].Turn})
	}
}
