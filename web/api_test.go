package web_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web"
	"coil/web/internal/webtest"
)

var parameter = regexp.MustCompile(`[:*](\w+)`)

func TestOpenAPIDescribesEveryRoute(t *testing.T) {
	s := webtest.Start(t)
	var document struct {
		Paths map[string]map[string]struct {
			Summary   string
			Responses map[string]any
		}
	}
	reply := s.Get("/api/v1/openapi.json").Want(http.StatusOK)
	reply.Into(&document)
	assert.NotContains(t, reply.Body, `"schema":{"type":"object"}`, "a body is not described")

	var described, routed []string
	for path, operations := range document.Paths {
		for method, operation := range operations {
			described = append(described, strings.ToUpper(method)+" "+path)
			assert.NotEmpty(t, operation.Summary, path)
			assert.Len(t, operation.Responses, 2, path)
		}
	}
	for _, route := range web.Routes(t, s.Store) {
		isPage := (route.Method == http.MethodGet || route.Method == http.MethodHead) && !strings.HasPrefix(route.Path, "/api/")
		if !isPage || route.Method+route.Path == "GET/healthz" {
			routed = append(routed, route.Method+" "+parameter.ReplaceAllString(route.Path, "{$1}"))
		}
	}
	assert.ElementsMatch(t, routed, described)
}

// The test's server fails it for any error that is Coil's own fault.
func TestNoRouteStumblesOverNonsense(t *testing.T) {
	s := webtest.Start(t)
	scenario := s.Post("/api/v1/scenarios/hide-and-seek/copy", nil).ID()
	draft := s.Post("/api/v1/scenarios?draft=true", "format: 1\ngame: salamamba\n").ID()
	game := s.AddGame("serpent", "1. 6 enter\n2. 9 pass")
	for _, route := range web.Routes(t, s.Store) {
		for _, id := range []string{scenario, draft, game, "nobody"} {
			path := parameter.ReplaceAllString(strings.Replace(route.Path, ":id", id, 1), "1")
			bodies := []string{"", "{}", "null", "[1]", "\x00\xff", `{"version": "x", "games": -1, "source": 7}`}
			if route.Method == http.MethodGet || route.Method == http.MethodHead {
				bodies = bodies[:1]
			}
			for _, body := range bodies {
				for _, query := range []string{"", "?page=-1&revision=x&variant=%00&scenario=%27&columns=999999999"} {
					reply := s.Do(route.Method, path+query, body)
					assert.Less(t, reply.Status, 500, "%s %s%s %q: %s", route.Method, path, query, body, reply.Body)
					if reply.Status == http.StatusAccepted {
						s.Do(http.MethodDelete, "/api/v1/jobs/"+reply.ID(), nil)
					}
				}
			}
		}
	}
}

// finish waits for the job that a request has started.
func finish(t *testing.T, s *webtest.Server, started webtest.Reply) {
	job := "/api/v1/jobs/" + started.Want(http.StatusAccepted).ID()
	require.Eventually(t, func() bool { return strings.Contains(s.Get(job).Body, `"state":"finished"`) }, time.Minute, 50*time.Millisecond)
}

// playtest runs a small one and returns its id.
func playtest(t *testing.T, s *webtest.Server, scenario string) string {
	path := "/api/v1/scenarios/" + scenario + "/playtests"
	finish(t, s, s.Post(path, map[string]any{"games": 20, "seed": 1}))
	var playtests struct{ Items []struct{ ID string } }
	s.Get(path).Into(&playtests)
	return playtests.Items[0].ID
}

func TestEveryBodyHasALimit(t *testing.T) {
	s := webtest.Start(t)
	scenario, game := s.Post("/api/v1/scenarios/serpent/copy", nil).ID(), s.AddGame("serpent", "1. 6 enter")
	ids := map[string]string{"games": game, "scenarios": scenario, "playtests": playtest(t, s, scenario)}
	ids["campaigns"] = s.Post("/api/v1/campaigns/three-chapters/copy", nil).ID()
	ids["journeys"] = s.Post("/api/v1/campaigns/three-chapters/journeys", nil).ID()
	var document struct {
		Paths map[string]map[string]struct{ RequestBody any }
	}
	s.Get("/api/v1/openapi.json").Into(&document)
	for path, operations := range document.Paths {
		kind, _, _ := strings.Cut(strings.TrimPrefix(path, "/api/v1/"), "/")
		path = regexp.MustCompile(`{\w+}`).ReplaceAllString(strings.Replace(path, "{id}", ids[kind], 1), "1")
		for method, operation := range operations {
			if operation.RequestBody != nil {
				reply := s.Announce(strings.ToUpper(method), path, 1<<30)
				assert.Equal(t, http.StatusRequestEntityTooLarge, reply.Status, path)
				assert.Contains(t, reply.Body, "limit of", path)
			}
		}
	}
}

// Most senders write the whole body before they read, and never see an answer that cuts them off.
func TestTheSenderOfTooMuchHearsWhy(t *testing.T) {
	s := webtest.Start(t)
	body := strings.Repeat("1. 6 enter\n", 1<<20)
	// A record may carry a large scenario, so it is read before it is found too long. Settings are refused at once.
	for path, limit := range map[string]string{"/api/v1/games?scenario=serpent": "limit is 4 MiB", "/api/v1/scenarios/serpent/playtests": "limit of 1 MiB"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, s.URL+path, strings.NewReader(body))
		require.NoError(t, err)
		request.Close = true
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", request.Host)
		require.NoError(t, err)
		require.NoError(t, request.Write(conn))
		answer, err := io.ReadAll(conn)
		require.NoError(t, errors.Join(err, conn.Close()))
		assert.Contains(t, string(answer), limit)
	}
}
