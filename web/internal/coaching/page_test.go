package coaching_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func TestSeeingWhereAGameTurned(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	id := addPondGame(t, s, cornered)
	b := s.Browser(webtest.Laptop)
	b.Open("/games/" + id)
	b.Click("#tab-analysis")
	b.Click("#analyse")
	b.See("#story-page")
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
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	id := s.Post("/api/v1/scenarios/serpent/sample", nil).ID()
	s.Post("/api/v1/games/"+id+"/analysis", object{"effort": 8, "strength": 50}).Want(http.StatusAccepted)
	b.Open("/games/" + id)
	b.Click("#tab-analysis")
	b.See("#graph .side-2 .band")
	b.Click("#analysis button|Cancel")
	b.See("#analyse")
	b.Gone("#graph")
	b.Audit()
}

func TestAHintIsDrawnOnTheBoardAndAllReadsInOtherLanguages(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	b.Open("/games/" + addPondGame(t, s, "1. roll hat1 3; ..."))
	b.Click("#hint")
	b.See("#hint-words|I would grow to")
	b.See(".layer.hint .trail")
	b.Audit()
	b.Picture("hint")

	id := addPondGame(t, s, cornered)
	analyse(t, s, "/api/v1/games/"+id)
	for _, language := range []string{webtest.Pseudo, "de"} {
		b.Speak(language)
		b.Open("/api/v1/games/" + id + "/analysis/story")
		b.See("table")
		b.Picture("story-" + language)
		if language == webtest.Pseudo {
			b.NoEnglish("<b>Ann</b>")
		}
		b.Open("/games/" + id + "?hindsight=true&at=2.1")
		b.See("#graph .mark")
		if language == webtest.Pseudo {
			webtest.Eval[bool](b, `!document.documentElement.replaceChildren(...document.querySelectorAll("#analysis, .graph, #help"))`)
			b.NoEnglish("<b>Ann</b>")
		}
	}
	b.Click("#hint")
	b.See("#hint-words|Ich würde schrumpfen")
	b.Click("#tab-analysis")
	b.See("#tale|In Runde 3 gewinnt die Schlange!")
	b.Audit()
	b.Picture("analysis-german")
}

func TestABotTakesASerpentSeat(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	id := s.AddGame("serpent", "1. 6 enter\n2. 1 pass*\n3. 3 1-4")
	b := s.Browser(webtest.Laptop)
	b.Open("/games/" + id)
	b.Click("#game-actions button|Players")
	b.Fill("#pace", "quick")
	b.Fill("#seat-2", "expert")
	b.See("#controls h2|Turn 5")
	opened, err := s.Store.Replay(t.Context(), id)
	require.NoError(t, err)
	assert.Equal(t, []any{4, 0, true}, []any{opened.Game.Turns, opened.Walked.Status.Seat, opened.Game.Valid})

	b.Open("/games/" + id)
	b.Click("button.roll")
	b.Click("#game-actions button|Players")
	b.Fill("#seat-1", "casual")
	b.Until(`parseInt(document.querySelector(".game").dataset.at) > 7`)
	b.Audit()
}
