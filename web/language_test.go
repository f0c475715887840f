package web_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func TestTheAddressOutranksTheSwitchAndThatTheBrowser(t *testing.T) {
	s := webtest.Start(t)
	speaks := func(path, tag string) {
		t.Helper()
		assert.Contains(t, s.Get(path).Want(http.StatusOK).Body, `<html lang="`+tag+`">`)
	}
	speaks("/", "en")
	s.Header.Set("Accept-Language", "fr-CH, de-CH;q=0.8, en;q=0.5")
	speaks("/", "de")
	s.Header.Set("Cookie", "coil_language=en")
	speaks("/", "en")
	speaks("/?language=de", "de")
	s.Header.Set("Cookie", "coil_language=klingon")
	speaks("/", "de")
	assert.Contains(t, s.Get("/api/v1/scenarios?language=xx").Want(http.StatusUnprocessableEntity).Body, "en (English) und de (Deutsch)")
	assert.Empty(t, s.Get("/api/v1/scenarios?language=de").Header.Get("Set-Cookie"), "only a page's language is remembered")
}

func TestTheSwitchIsRememberedAndKeepsThePlace(t *testing.T) {
	s := webtest.Start(t)
	b := s.Browser(webtest.Phone)
	b.Open("/scenarios/serpent?variant=die")
	b.Fill("#language", "de")
	b.See(".tabs a|Überblick")
	b.Until(`location.search === "?variant=die"`)
	b.Click("a|Bibliothek")
	b.Click("#new-scenario")
	b.See("dialog button|Abbrechen")
	b.Picture("german-dialog")

	b.Speak(webtest.Pseudo)
	b.Open("/?search=qqq")
	b.Click("#new-scenario")
	b.See("dialog")
	b.NoEnglish()
}
