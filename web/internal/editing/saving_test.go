package editing_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

func TestAutosaveRidesOutARestart(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.server.Stop()
	d.drag("A1")
	d.See("[data-state=offline]")
	d.server.Resume()
	assert.Equal(t, "T.......", d.rows("glade")[0])
}

func TestAClosedTabsWorkIsHandedIn(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.server.Stop()
	d.drag("B1")
	d.Do(chromedp.Navigate("about:blank"))
	d.server.Resume()
	d.load()
	d.See(".toast|They are saved now")
	assert.Equal(t, ".T......", d.rows("glade")[0])
}

func TestAStaleTabLosesNothing(t *testing.T) {
	first := openBlank(t, "salamamba")
	second := first.secondTab()
	second.drag("A1")
	second.See("[data-state=saved]")

	first.drag("H1")
	first.See("[role=alert]|changed in another tab")
	first.Picture("editor-stale")
	export := "/api/v1/scenarios/" + first.id + "/export"
	assert.Contains(t, first.server.Get(export).Body, "T.......")
	assert.Contains(t, first.server.Get(export+"?revision=3").Want(http.StatusOK).Body, ".......T")

	first.Click("button|This one")
	assert.Equal(t, ".......T", first.rows("glade")[0])
	assert.Contains(t, first.server.Get(export+"?revision=2").Body, "T.......")

	second.drag("A2")
	second.Click("button|The other one")
	second.Gone("[role=alert]|another tab")
	second.drag("B1")
	assert.Equal(t, []string{".T.....T", "........"}, second.rows("glade")[:2])
}

func TestTheEditorNamesGamesThatADraftWouldBreak(t *testing.T) {
	d := openBlank(t, "salamamba")
	game := d.server.AddGame(d.id, "1. roll eye 1; grow EE\n")
	d.drag("B4")
	d.Click("summary|1 of 1 stored game would go differently")
	d.See("a[href='/games/" + game + "']")
	d.Picture("editor-impact")
	d.undo()
	d.Gone("summary|would go differently")

	d.drag("H8")
	d.Click("button|Play it now")
	d.Until(`location.pathname.endsWith("/play")`)
	assert.Contains(t, d.server.Get("/api/v1/scenarios/"+d.id+"/export").Body, ".......T", "leaving saves first")
}
