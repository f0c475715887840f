package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/web"
	"coil/web/internal/webtest"
)

func lockAndLogIn(t *testing.T, s *webtest.Server) {
	lock(t, s)
	s.Keep(logIn(s, password).Want(http.StatusNoContent))
}

func TestAGuestGetsNoRouteButThoseOfPlayingHerGame(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	own, other := s.AddGame("serpent", "1. 6 enter\n"), s.AddGame("serpent", "1. 6 enter\n")
	lockAndLogIn(t, s)
	guest := s.Guest(own, 1)
	openTo := func(device *webtest.Server, id string) (open []string) {
		for _, route := range web.Routes(t, s.Store) {
			path := parameter.ReplaceAllString(strings.Replace(route.Path, ":id", id, 1), "1")
			if strings.HasSuffix(path, "/events") { // an open stream would never end, and this one is refused after the guard
				path += "?also=" + strings.Repeat("x,", 100)
			}
			if route.Method == http.MethodHead || strings.HasSuffix(path, own+"/leave") {
				continue
			}
			reply := device.Do(route.Method, path, nil)
			if reply.Status != http.StatusForbidden && reply.Status != http.StatusUnauthorized && !strings.HasPrefix(reply.Header.Get("Location"), "/login?") {
				open = append(open, route.Method+" "+route.Path)
			}
		}
		return open
	}
	public := openTo(s.Device(), own)
	assert.ElementsMatch(t, public, openTo(guest, other))
	assert.ElementsMatch(t, public, openTo(guest, "serpent"))
	assert.ElementsMatch(t, append(public,
		"GET /games/:id", "GET /games/:id/table", "GET /api/v1/games/:id", "GET /api/v1/games/:id/table", "GET /api/v1/games/:id/events",
		"GET /api/v1/games/:id/positions/:at", "GET /api/v1/games/:id/positions/:at/rules", "GET /api/v1/games/:id/hint",
	), openTo(guest, own), "an edit with no op is not hers either")

	guest.Get("/api/v1/games/" + own + "/events?also=" + other).Want(http.StatusForbidden)
	assert.Contains(t, guest.Get("/").Want(http.StatusForbidden).Body, `href="/games/`+own+`"`)
	assert.NotContains(t, guest.Get("/games/"+own).Want(http.StatusOK).Body, `href="/games"`)
}

func TestEndingASeatEndsItsStream(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	id := s.AddGame("serpent", "1. 6 enter\n")
	game := "/api/v1/games/" + id
	lockAndLogIn(t, s)
	ann, bo := s.Guest(id, 0), s.Guest(id, 1)
	streams := []*webtest.Stream{ann.Stream(game + "/events"), bo.Stream(game + "/events"), s.Stream(game + "/events")}
	for _, stream := range streams {
		stream.Next()
	}

	s.Do(http.MethodDelete, game+"/seats/0", nil).Want(http.StatusNoContent)
	streams[0].Ends()
	streams[1].Next()
	streams[2].Next()
	assert.Contains(t, ann.Get(game).Want(http.StatusForbidden).Body, "This seat has ended")
	assert.Contains(t, ann.Get("/games/"+id).Want(http.StatusForbidden).Body, "This seat has ended")
	ann.Get("/api/v1/games").Want(http.StatusUnauthorized)

	s.Do(http.MethodDelete, "/api/v1/session", nil).Want(http.StatusNoContent)
	streams[2].Ends()
	setPassword(t, s, "pear crumble")
	streams[1].Ends()
	bo.Get(game).Want(http.StatusForbidden)
}
