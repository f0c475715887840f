package inventing_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func texts(b *webtest.Browser, selector string) []string {
	return webtest.Eval[[]string](b, `[...document.querySelectorAll("`+selector+`")].map(e => e.textContent)`)
}

func waitForAll(b *webtest.Browser) {
	b.Until(`document.querySelectorAll(".candidate.ready").length === 3 && !document.querySelector(".job-bar")`)
}

// Serpent is the quicker to invent, so it takes the page through its paces. The tutorial's test has Salamamba.
func TestAParentInventsOnAPhone(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	b.Open("/")
	b.Click("a|Invent a chapter")
	b.Click("summary|Choose ideas")
	b.Click(".chip|Spell a name")
	b.Fill("[name=name]", "Μία")
	b.Picture("invent-phone-form")
	b.Audit()

	// A long chapter is still being worked on after a reload, and can be cancelled.
	b.Fill("#minutes", "60")
	b.Click("#go")
	b.See(".candidate.waiting .sketch")
	b.Open("/invent")
	b.See(".candidate.waiting .sketch")
	b.Picture("invent-phone-waiting")
	assert.Equal(t, "Μία", webtest.Eval[string](b, `document.querySelector("[name=name]").value`))
	b.Click("button|Cancel")
	b.Gone(".candidate.waiting")

	b.Click(".chip|The Game of Serpent")
	b.Fill("#minutes", "3")
	b.Click("#go")
	waitForAll(b)
	titles := texts(b, ".candidate h3")
	assert.NotContains(t, titles[1:], titles[0])
	assert.NotEqual(t, titles[1], titles[2])
	b.See(".candidate .length|3 min")
	b.See(".candidate .wins|Seats win")
	b.Audit()

	b.Click(".candidate:nth-child(2) [data-lock=story]")
	b.Click(".candidate:nth-child(2) .redo")
	b.Gone("h3|" + titles[0])
	waitForAll(b)
	assert.Equal(t, []string{titles[1], titles[1], titles[1]}, texts(b, ".candidate h3"))
	b.Click(".candidate:nth-child(1) .more")
	b.Until(`new Set([...document.querySelectorAll(".candidate h3")].map(e => e.textContent)).size > 1`)
	waitForAll(b)
	assert.Equal(t, titles[1], texts(b, ".candidate h3")[0], "the one that was liked stays")

	// In another language they are the same chapters, told anew.
	figures := `[...document.querySelectorAll(".candidate .badge")].map(e => e.textContent.match(/\d+/g).join())`
	before := webtest.Eval[[]string](b, figures)
	b.Fill("#language", "de")
	b.See(".candidate:nth-child(3) .rules|Spieler")
	assert.Equal(t, before, webtest.Eval[[]string](b, figures))
	b.Picture("invent-phone-german")
	title := b.Text(".candidate h3")
	b.Click(".candidate .keep")
	b.See("h1|" + title)
	kept := b.Path()
	assert.Contains(t, s.Get("/api/v1"+kept+"/export").Want(http.StatusOK).Body, "language: de")
	b.Open("/invent")
	b.See(`.candidate a[href="` + kept + `"]`)
}

func TestAWrongWishIsRefusedAtOnce(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	for body, want := range map[string]string{
		`{"wish": {"win": 3}}`:                                       "between 0 and 100%",
		`{"wish": {"ideas": ["unicorn"]}}`:                           "no idea called",
		`{"wish": {"like": {"size": 999, "setting": "forest"}}}`:     "not invented for such a wish",
		`{"wish": {"ideas": ["birthday"], "answers": {"age": "x"}}}`: "whole number from 1 to 12",
		`{"wish": {}, "count": 4}`:                                   "1 to 3 chapters",
	} {
		assert.Contains(t, s.Post("/api/v1/inventions", json.RawMessage(body)).Want(http.StatusUnprocessableEntity).Body, want)
	}
}
