package editing_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func TestWorkGoesOnWhileTheServerIsAway(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.See(".check-card|No problems found")
	d.server.Stop()

	stroke := d.aim(d.cell("A1"), d.cell("C1"))
	d.mouse(chromedp.MousePressed, stroke[0])
	d.See("[role=alert]|Coil does not answer")
	assert.Equal(t, stroke, d.aim(d.cell("A1"), d.cell("C1")), "the notice moves nothing")
	d.Picture("editor-offline")
	webtest.Eval[bool](d.Browser, `!document.querySelector("header").append(Object.assign(document.createElement("h1"), {innerText: "A\nbanner"}))`)
	d.mouse(chromedp.MouseMoved, stroke[1])
	d.mouse(chromedp.MouseReleased, stroke[1])
	d.See(".check-card|Not checked")

	d.Click("button|Rename")
	d.answer("Старый лес")
	d.Click("button|Play it now")
	d.See("dialog|Coil does not answer")
	d.Click("dialog button|Close")

	d.server.Resume()
	assert.Equal(t, []string{"TTT.....", "........"}, d.rows("glade")[:2], "the stroke stays in its row, whatever appears")
	assert.Equal(t, "Старый лес", d.plan().Sections["glade"].Name)
	d.Gone(".check-card.unchecked")

	d.panel("Source")
	source := d.savedText()
	d.server.Stop()
	d.Fill(".source textarea", source+"author: Mia\n")
	d.See(".panel-tabs button:disabled|Story")
	d.server.Resume()
	assert.Equal(t, "Mia", d.saved().Author)
}

func TestLeavingNeverOpensAnotherTabsVersionWithoutAWord(t *testing.T) {
	first := openBlank(t, "salamamba")
	second := first.secondTab()
	second.drag("A1")
	second.See("[data-state=saved]")

	first.Click(".tabs a|Print")
	first.See("dialog|changed in another tab")
	first.Click("dialog button|Cancel")
	first.closed()

	first.drag("H1")
	first.Click("button|Play it now")
	first.Click("dialog button|Go on with this one")
	first.Until(`location.pathname.endsWith("/play")`)
	assert.Contains(t, first.server.Get("/api/v1/scenarios/"+first.id+"/export").Body, ".......T")

	second.drag("A2")
	second.Click(".tabs a|Overview")
	second.Click("dialog button|Go on with the other one")
	second.Until(`!location.pathname.endsWith("/edit")`)
	assert.Contains(t, first.server.Get("/api/v1/scenarios/"+first.id+"/export").Body, ".......T")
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
