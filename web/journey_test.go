package web_test

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web/internal/webtest"
)

func TestFromABuiltInToASavedCopyAReplayAndASheet(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Laptop)
	trees := func(id string) int {
		maps, _, _ := strings.Cut(s.Get("/api/v1/scenarios/"+id+"/export").Want(http.StatusOK).Body, "layout:")
		return strings.Count(maps, "T")
	}

	b.Open("/")
	b.Click("h3 a|Hide-and-Seek")
	b.Click("button|Make my own copy")
	b.See("svg.board")
	id := strings.Split(b.Path(), "/")[2]
	before := trees(id)
	x, y := b.Centre("svg.board")
	b.Do(chromedp.MouseClickXY(x, y+webtest.Eval[float64](b, `document.querySelector("svg.board").clientHeight * 0.28`))) // free ground in row 7
	b.Until(`fetch("/api/v1/scenarios/` + id + `").then(r => r.json()).then(s => s.revision === 2)`)
	b.See("[data-state=saved]")

	s.Restart()
	b.Open("/")
	b.Click("h3 a|(my copy)")
	b.See("h1|Hide-and-Seek in the Forest (my copy)")
	assert.Equal(t, before+1, trees(id))

	b.See(".opening|There are 8 gnomes out there")
	b.Click("#read-sheet")
	b.See("#sheet h2|The basic rules")
	b.See("#sheet blockquote strong|A tip for your first game")
	b.See("#sheet|There are 8 gnomes")

	scenario, err := os.ReadFile("../replay/testdata/cases/forest1.yaml")
	require.NoError(t, err)
	game, err := os.ReadFile("../replay/testdata/cases/forest1-01-won.coil")
	require.NoError(t, err)
	b.Open("/")
	b.Upload("#scenario-file", "forest1.yaml", scenario)
	b.Click(".tabs a|Games")
	b.Click("button|Paste or import")
	b.Fill("#pasted", string(game))
	b.Click("dialog button|Add")
	b.See(`.game[data-at="start"] #board [data-move=head]`)
	b.Press(kb.ArrowRight)
	b.See("#story|rolls")
	b.Click("#next-turn")
	b.Click("#next-turn")
	b.See("#controls h2|Turn 2")
	b.Press(kb.End)
	b.See("#controls|the players win")
	b.Picture("replay-case")
}
