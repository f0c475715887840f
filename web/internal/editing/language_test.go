package editing_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

// eachPanel visits the panels by their places, as their names depend on the language.
func (d desk) eachPanel(visit func(place int)) {
	for place := range webtest.Eval[int](d.Browser, `document.querySelector(".panel-tabs").childElementCount`) {
		d.Click(fmt.Sprintf(".panel-tabs > :nth-child(%d)", place+1))
		d.Until(`[...document.querySelectorAll(".clickable, .preview-page")].every(part => part.querySelector(".target, .proof"))`)
		visit(place)
	}
}

func TestNoEnglishBypassesTheCatalogue(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	d := desk{s.Browser(webtest.Laptop), t, s, ""}
	d.Speak(webtest.Pseudo)
	portalKeys := strings.Fields("blue yellow pink green Blue Yellow Pink Green")
	for _, builtIn := range []string{"river-race", "where-is-the-egg"} {
		d.id = s.Post("/api/v1/scenarios/"+builtIn+"/copy?language="+webtest.Pseudo, nil).ID()
		d.load()
		d.eachPanel(func(int) { d.NoEnglish(portalKeys...) })
	}
	d.Click(".panel-tabs > :first-child")
	for _, opener := range []string{".button.add", ".setting button:has(.art)", ".setting button:has(.icon)"} {
		d.Click(opener)
		d.See("dialog")
		d.NoEnglish()
		d.Click("dialog .row:last-child > .quiet")
		d.closed()
	}
}

func TestInGermanOnAPhone(t *testing.T) {
	d := openBlank(t, "salamamba")
	d.Do(chromedp.EmulateViewport(webtest.Phone.Width, webtest.Phone.Height))
	d.Speak("de")
	d.load()
	d.panel("Plättchen")
	d.Click("button|Neues Plättchen")
	d.answer("Kerze")
	d.Click("summary|Artikel und Mehrzahl")
	d.Click(".grammar button|die")
	d.Fill(".grammar input", "Kerzen")
	d.See(".grammar|Die Schlange sammelt die Kerze ein. Findet drei Kerzen!")
	d.panel("Ziel und Regeln")
	d.Click("button|Neue Regel")
	d.See("h3|Regel 1")
	d.panel("Geschichte")
	d.Fill(labelled("Sprache der Regelblätter"), "de")
	assert.Equal(t, "de", d.saved().Language)
	assert.Equal(t, "feminine", d.plan().Tokens["kerze"].Gender)
	d.eachPanel(func(place int) {
		d.Picture(fmt.Sprint("editor-de-", place))
		assert.LessOrEqual(t, webtest.Eval[int](d.Browser, "document.documentElement.scrollWidth - innerWidth"), 0, "panel %d scrolls sideways", place)
	})
}
