package web_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func TestTheAddressOutranksTheSwitchAndThatTheBrowser(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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

func TestBuiltInsAndTheirCopiesAreInTheReadersLanguage(t *testing.T) {
	s := webtest.Start(t)
	english := s.Get("/api/v1/scenarios/four-keys/export").Body
	game := s.Post("/api/v1/scenarios/four-keys/sample", nil).ID()
	assert.Contains(t, s.Get("/api/v1/games/"+game+"/positions/start").Want(http.StatusOK).Body, "he kitchen")

	s.Header.Set("Accept-Language", "de")
	assert.Contains(t, s.Get("/?search=schlüssel").Body, "Die vier Schlüssel")
	assert.NotContains(t, s.Get("/?search=schlüssel").Body, "Wo ist das Ei?")
	assert.Contains(t, s.Get("/scenarios/four-keys").Body, "Brennnesselsuppe")
	assert.Contains(t, s.Get("/api/v1/games").Body, `"scenario_title":"Die vier Schlüssel"`)
	assert.Contains(t, s.Get("/api/v1/games/"+game+"/positions/start").Body, "Küche")
	s.AddGame("", `[Scenario "four-keys"]`+"\n1. roll hat1 1")
	s.AddGame("four-keys", `[Scenario "The Four Keys"]`+"\n1. roll hat1 1")
	own := s.Post("/api/v1/scenarios/four-keys/copy", nil).ID()
	blank := s.Post("/api/v1/scenarios/blank", map[string]string{"game": "salamamba"}).ID()

	s.Header.Del("Accept-Language")
	assert.Equal(t, english, s.Get("/api/v1/scenarios/four-keys/export").Body)
	copied := s.Get("/api/v1/scenarios/" + own + "/export").Body
	for _, kept := range []string{"language: de", "title: Die vier Schlüssel (", "Die Kaminstube", "based_on: four-keys"} {
		assert.Contains(t, copied, kept)
	}
	assert.Contains(t, s.Get("/api/v1/scenarios/"+blank+"/export").Body, "Die Lichtung")
}
