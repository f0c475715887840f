package web_test

import (
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/web"
	"coil/web/internal/webtest"
)

const password = "plum crumble"

func lock(t *testing.T, s *webtest.Server) {
	hash, err := web.HashPassword(password)
	require.NoError(t, err)
	require.NoError(t, s.Store.SetPasswordHash(t.Context(), hash))
	s.Restart()
}

func logIn(s *webtest.Server, typed string) webtest.Reply {
	return s.Post("/api/v1/session", map[string]string{"password": typed})
}

func TestForeignHostNamesAreRefused(t *testing.T) {
	s := webtest.Start(t)
	for host, status := range map[string]int{
		"localhost:8080": 200, "LOCALHOST": 200, "[::1]:8080": 200, "127.0.0.1": 200,
		"rebound.example:8080": 403, "localhost.example": 403, "127.0.0.1.example": 403, "192.168.1.20:8080": 403,
	} {
		s.Header.Set("Host", host)
		assert.Equal(t, status, s.Get("/api/v1/scenarios").Status, host)
	}
}

func TestCrossOriginWritesAreRefused(t *testing.T) {
	s := webtest.Start(t)
	for _, header := range []http.Header{{"Origin": {"http://other.example"}}, {"Origin": {"null"}}, {"Sec-Fetch-Site": {"same-site"}}} {
		s.Header = header
		s.Post("/api/v1/scenarios/serpent/copy", nil).Want(http.StatusForbidden)
	}
	s.Header = http.Header{"Origin": {s.URL}}
	s.Post("/api/v1/scenarios/serpent/copy", nil).Want(http.StatusCreated)
	policy := s.Get("/").Header.Get("Content-Security-Policy")
	assert.Contains(t, policy, "default-src 'none'")
	assert.NotContains(t, policy, "unsafe")
}

// onTheNetwork claims an address beyond loopback, and listens nowhere.
type onTheNetwork struct{ net.Listener }

func (onTheNetwork) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4zero, Port: 8080} }

func TestListeningBeyondLoopbackNeedsAPassword(t *testing.T) {
	store, err := db.Open(t.Context(), filepath.Join(t.TempDir(), "coil.db"))
	require.NoError(t, err)
	defer func() { _ = store.Close() }()
	_, err = web.New(t.Context(), store, onTheNetwork{}, web.Options{})
	assert.ErrorIs(t, err, web.ErrNoPassword)
}

func TestWithAPasswordOnlyPublishedLinksAreOpen(t *testing.T) {
	s := webtest.Start(t)
	scenario := s.Post("/api/v1/scenarios/four-keys/copy", nil).ID()
	var published struct{ Link string }
	s.Do(http.MethodPut, "/api/v1/scenarios/"+scenario+"/publication", nil).Want(http.StatusOK).Into(&published)
	lock(t, s)

	var open []string
	for _, route := range web.Routes(t, s.Store) {
		path := parameter.ReplaceAllString(strings.Replace(route.Path, ":id", scenario, 1), "1")
		reply := s.Do(route.Method, path, nil)
		if reply.Status != http.StatusUnauthorized && !strings.HasPrefix(reply.Header.Get("Location"), "/login?") && route.Method != http.MethodHead {
			open = append(open, route.Method+" "+route.Path)
		}
	}
	assert.ElementsMatch(t, []string{"GET /healthz", "GET /login", "GET /assets/*name", "GET /p/:token/*name"}, open)
	page := s.Get(published.Link).Want(http.StatusOK).Body
	assert.Contains(t, page, "The Four Keys")
	assert.NotContains(t, page, scenario)
}

func TestASessionOutlastsARestartButNotANewPassword(t *testing.T) {
	s := webtest.Start(t)
	lock(t, s)
	cookie, err := http.ParseSetCookie(logIn(s, password).Want(http.StatusNoContent).Header.Get("Set-Cookie"))
	require.NoError(t, err)
	assert.True(t, cookie.HttpOnly)
	assert.Equal(t, http.SameSiteLaxMode, cookie.SameSite)

	s.Header.Set("Cookie", cookie.Name+"=9"+cookie.Value)
	s.Get("/api/v1/games").Want(http.StatusUnauthorized)
	s.Header.Set("Cookie", cookie.Name+"="+cookie.Value)
	s.Restart()
	s.Get("/api/v1/games").Want(http.StatusOK)
	lock(t, s)
	s.Get("/api/v1/games").Want(http.StatusUnauthorized)
}

func TestAttemptsAreLimited(t *testing.T) {
	s := webtest.Start(t)
	lock(t, s)
	for range 5 {
		logIn(s, "a wrong guess").Want(http.StatusUnauthorized)
	}
	s.Header.Set("X-Forwarded-For", "10.0.0.7")
	logIn(s, password).Want(http.StatusTooManyRequests)
}

func TestLoggingInOnAPhone(t *testing.T) {
	s := webtest.Start(t)
	lock(t, s)
	b := s.Browser(webtest.Phone)
	b.Open("/scenarios/serpent")
	b.Fill("[name=password]", "a wrong guess")
	b.Click("button|Come in")
	b.See("[role=alert]|not the password")
	b.Picture("login")
	b.Audit()
	b.Fill("[name=password]", password)
	b.Click("button|Come in")
	b.See("h1|The Game of Serpent")
	b.Audit()
	b.Click("button|Lock")
	b.See("h1|Coil is locked")
}
