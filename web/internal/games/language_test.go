package games_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

func TestAGameIsToldInTheReadersLanguage(t *testing.T) {
	s := webtest.Start(t)
	path := "/api/v1/games/" + s.AddGame("serpent", "1. 6 enter\n3. 2 pass")
	assert.Contains(t, s.Get(path+"?language=de").Body, `"player":"Spieler 1"`)
	assert.Contains(t, s.Get(path+"/positions/2.1?language=de").Body, "Jetzt müsste Runde 2 kommen")
	assert.Contains(t, s.Get(path).Body, "Turn 2 should come next")
}

func TestNoEnglishBypassesTheCatalogueInAGame(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	p := table{s.Browser(webtest.Phone), s}
	p.Speak(webtest.Pseudo)
	// Names in another script, so that every plain word is Coil's.
	scenario := s.AddScenario(`{format: 1, game: salamamba, title: Двор, layout: {a: {at: A1}}, bags: {a: {gnome: 1, book: 1, key: 1}},
		sections: {a: {name: Луг, map: "....\n....", spaces: [B1, C1, D2]}}, pieces: {S: 3, L: 3}, dice: {magic: [hat1, eye, arc], snake: [1, 2]},
		track: {last: 9, stars: [0, 1]}, start: a.A1 E, goal: [have 1 gnome]}`)
	p.Open("/games/" + s.AddGame(scenario, "1. roll eye 2; grow E B1=book {Да}\n  (1. roll arc 1)\n3. roll hat1 1"))
	for _, taps := range [][]string{{}, {"@eye", "@2"}, {"C1"}, {`[data-action="grow E"]`, "=key", "#tab-text"}, {`[data-key="pencil"]`}, {"dialog .quiet", `[data-key="download"]`}} {
		p.tap(taps...)
		p.settle()
		p.NoEnglish()
	}
	p.Open("/scenarios/" + scenario + "/games")
	p.Click("#add-games")
	p.Click("dialog .primary")
	p.See("#arrivals")
	p.NoEnglish()
	p.Open("/scenarios/serpent/play")
	p.Click("#start-game .primary")
	p.tap(".roll")
	p.settle()
	p.NoEnglish()

	p.Speak("de")
	game := s.AddGame(s.AddScenario(wood(t)), "1. show B2=gnome D2=gnome F4=key; roll storm 1; draw rain; grow E; ...")
	for name, path := range map[string]string{"game": "/games/" + game + "?why", "seats": "/scenarios/serpent/play", "list": "/scenarios/serpent/games"} {
		p.Open(path)
		p.See("#why ol, .seat, .game-list")
		p.Picture("german-" + name)
		assert.True(t, webtest.Eval[bool](p.Browser, "document.documentElement.scrollWidth <= innerWidth"), "the %s page is too wide", name)
	}
}
