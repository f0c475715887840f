package web_test

import (
	"net/http"
	"strings"
	"testing"

	"coil/content"
	"coil/web/internal/webtest"
)

// everyPage fills a library as a reader of some language would, and lists its pages by name.
func everyPage(s *webtest.Server, language string) map[string]string {
	in := "?language=" + language
	own := s.Post("/api/v1/scenarios/where-is-the-egg/copy"+in, nil).ID()
	draft := s.Post("/api/v1/scenarios?draft=true", "format: 1\ngame: salamamba\ntitle: Half done\n").ID()
	pages := map[string]string{"library": "/", "invent": "/invent", "trash": "/?shelf=trash", "games": "/games", "games-trash": "/games?trash=true", "settings": "/settings", "missing": webtest.MissingPage}
	for name, id := range map[string]string{"own": own, "draft": draft, "serpent": "serpent"} {
		for _, tab := range []string{"", "/edit", "/playtest", "/games", "/play", "/sheet"} {
			pages[name+strings.Replace(tab, "/", "-", 1)] = "/scenarios/" + id + tab
		}
	}
	pages["own-history"] = "/scenarios/" + own + "/history"
	pages["variant"] = "/scenarios/midnight-picnic?variant=beginner"
	for _, name := range content.Names() {
		pages["game-"+name] = "/games/" + s.Post("/api/v1/scenarios/"+name+"/sample"+in, nil).Want(http.StatusOK).ID() + "?at=12"
	}
	for name, id := range map[string]string{"salamamba": "hide-and-seek", "serpent": "serpent"} {
		game := s.Post("/api/v1/scenarios/"+id+"/sample"+in, nil).ID()
		pages["table-"+name], pages["join-"+name] = "/games/"+game+"/table", "/join/"+s.Invite(game, 0)
	}
	return pages
}

func visitEveryPage(t *testing.T, size webtest.Size, language string, check func(*webtest.Browser)) {
	s := webtest.Start(t)
	b := s.Browser(size)
	b.Speak(language)
	for name, path := range everyPage(s, language) {
		b.Open(path)
		b.Gone(".game:not([data-at]), .game[data-busy], [aria-busy=true]")
		b.Picture(language + "-" + name)
		check(b)
	}
}

// The narrow screen gets the longer words.
func TestEveryPageIsAccessible(t *testing.T) {
	t.Parallel()
	for language, size := range map[string]webtest.Size{"en": webtest.Laptop, "de": webtest.Phone} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			visitEveryPage(t, size, language, (*webtest.Browser).Audit)
		})
	}
}

func TestNoPageBypassesTheCatalogue(t *testing.T) {
	t.Parallel()
	// A portal's colour is its key, which a translation chooses its own word by.
	keys := []string{"Half done"}
	for _, portal := range []string{"Blue pórtál", "Yellow pórtál", "Pink pórtál", "Green pórtál"} {
		keys = append(keys, portal, strings.ToLower(portal))
	}
	visitEveryPage(t, webtest.Laptop, webtest.Pseudo, func(b *webtest.Browser) { b.NoEnglish(keys...) })
}
