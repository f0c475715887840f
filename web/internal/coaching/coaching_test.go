package coaching_test

import (
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/replay/analysis"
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

func TestAnAnalysisIsKeptUntilItsLineChanges(t *testing.T) {
	s := webtest.Start(t)
	game := "/api/v1/games/" + addPondGame(t, s, cornered)
	require.Nil(t, kept(s, game+"/analysis"))
	s.Get(game + "/analysis/export").Want(http.StatusNotFound)
	s.Post(game+"/analysis", object{"effort": 1000}).Want(http.StatusUnprocessableEntity)
	s.Post(game+"/analysis?at=9.9", nil).Want(http.StatusNotFound)

	s.Post(game+"/analysis", nil).Want(http.StatusAccepted)
	for deadline := time.Now().Add(time.Minute); kept(s, game+"/analysis") == nil; time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline))
	}
	s.Restart()
	made := kept(s, game+"/analysis")
	require.NotEmpty(t, made.Mistakes)

	story := s.Get(game + "/analysis/story").Want(http.StatusOK)
	assert.Contains(t, story.Body, "Things to try next time")
	assert.NotContains(t, story.Body, "<b>Ann")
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

func TestNoHintOnceTheGameIsOver(t *testing.T) {
	s := webtest.Start(t)
	game := "/api/v1/games/" + addPondGame(t, s, cornered)
	assert.Contains(t, s.Get(game+"/hint?at=2.1").Want(http.StatusOK).Body, "shrink")
	s.Get(game + "/hint?at=3").Want(http.StatusUnprocessableEntity)
	s.Get(game + "/bot-action?bot=clever").Want(http.StatusBadRequest)
}

func TestSeeingWhereAGameTurned(t *testing.T) {
	s := webtest.Start(t)
	id := addPondGame(t, s, cornered)
	b := s.Browser(webtest.Laptop)
	b.Open("/games/" + id)
	b.Click("#tab-analysis")
	b.Click("#analyse")
	b.See("#deeper")
	assert.Contains(t, b.Text("#tale"), "the snake wins!")
	b.Click("#graph")
	b.Until(`document.querySelector(".game").dataset.at.startsWith("2.")`)
	clicked := webtest.Eval[string](b, `document.querySelector("#graph").ariaValueNow`)
	b.Press(kb.ArrowLeft)
	b.Until(`Number(document.querySelector("#graph").ariaValueNow) < ` + clicked)

	b.Click(".better-way button")
	b.See(".layer.analysis .trail")
	b.Audit()
	b.Picture("analysis-pond")
	b.Click("button|Add as a side line")
	b.Click("#tab-moves")
	b.See(".side-line")
	b.See("#moves .grade")
	b.Click("#tab-analysis")
	b.Click("#analyse")
	b.See("#tale|not over yet")

	b.Open("/games/" + id)
	b.Click("#tab-analysis")
	b.See("#unveil")
	assert.False(t, b.Has("#graph"), "it would give the end away")
	b.Click("#unveil")
	b.See("#graph .mark")
	b.Open("/api/v1/games/" + id + "/analysis/story")
	b.See("h2|Key positions")
}

func TestAnAnalysisFillsInAndCanBeCancelled(t *testing.T) {
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	id := s.Post("/api/v1/scenarios/serpent/sample", nil).ID()
	s.Post("/api/v1/games/"+id+"/analysis", object{"effort": 30}).Want(http.StatusAccepted)
	b.Open("/games/" + id)
	b.Click("#tab-analysis")
	b.See("#graph .side-2 .band")
	b.Click("#analysis button|Cancel")
	b.See("#analyse")
	b.Gone("#graph")
	b.Audit()
}

func TestAHintIsDrawnOnTheBoard(t *testing.T) {
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	b.Open("/games/" + addPondGame(t, s, "1. roll hat1 3; ..."))
	b.Click("#hint")
	b.See("#hint-words|I would grow to")
	b.See(".layer.hint .trail")
	b.Audit()
	b.Picture("hint")
}

func TestABotTakesASerpentSeat(t *testing.T) {
	s := webtest.Start(t)
	id := s.AddGame("serpent", "1. 6 enter\n2. 1 pass*\n3. 3 1-4")
	b := s.Browser(webtest.Laptop)
	b.Open("/games/" + id)
	b.Fill("#seat-2", "expert")
	b.See("#controls h2|Turn 5")
	opened, err := s.Store.Replay(t.Context(), id)
	require.NoError(t, err)
	assert.Equal(t, []any{4, 0, true}, []any{opened.Game.Turns, opened.Walked.Status.Seat, opened.Game.Valid})

	b.Open("/games/" + id)
	b.Click("button.roll")
	b.Fill("#seat-1", "casual")
	b.Until(`parseInt(document.querySelector(".game").dataset.at) > 7`)
	b.Audit()
}
