package web_test

import (
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/web"
	"coil/web/internal/webtest"
)

const password = "plum crumble"

func lock(t *testing.T, s *webtest.Server) { setPassword(t, s, password) }

func setPassword(t *testing.T, s *webtest.Server, password string) {
	hash, err := web.HashPassword(password)
	require.NoError(t, err)
	require.NoError(t, s.Store.SetPasswordHash(t.Context(), hash))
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
	assert.ElementsMatch(t, []string{
		"GET /healthz", "GET /favicon.ico", "GET /login", "GET /assets/*name", "GET /p/:token/*name", "DELETE /api/v1/session",
		"GET /join/:code", "POST /api/v1/join/:code",
	}, open)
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
	setPassword(t, s, "pear crumble")
	s.Get("/api/v1/games").Want(http.StatusUnauthorized)
	logIn(s, password).Want(http.StatusUnauthorized)

	s.Header.Set("Accept", "text/html,application/xhtml+xml,application/xml;q=0.9")
	download := s.Get("/api/v1/scenarios/serpent/export").Want(http.StatusSeeOther)
	assert.Equal(t, "/login?next=%2Fapi%2Fv1%2Fscenarios%2Fserpent%2Fexport", download.Header.Get("Location"))
}

// signIn returns a Cookie header with only the cookie that programs know by name.
func signIn(t *testing.T, s *webtest.Server) string {
	cookie, err := http.ParseSetCookie(logIn(s, password).Want(http.StatusNoContent).Header.Get("Set-Cookie"))
	require.NoError(t, err)
	require.Equal(t, "coil_session", cookie.Name)
	assert.False(t, cookie.Secure, "a browser would drop it")
	return "coil_session=" + cookie.Value
}

func TestLockEndsOneSessionForEveryCopyOfItsCookie(t *testing.T) {
	s := webtest.Start(t)
	lock(t, s)
	laptop, phone := signIn(t, s), signIn(t, s)
	s.Header.Set("Cookie", laptop)
	s.Do(http.MethodDelete, "/api/v1/session", nil).Want(http.StatusNoContent)
	s.Get("/api/v1/games").Want(http.StatusUnauthorized)
	s.Do(http.MethodDelete, "/api/v1/session", nil).Want(http.StatusNoContent)
	s.Header.Set("Cookie", phone)
	s.Get("/api/v1/games").Want(http.StatusOK)
}

func TestRemovingThePasswordOpensCoilToThisComputerOnly(t *testing.T) {
	s := webtest.Start(t)
	lock(t, s)
	require.NoError(t, s.Store.SetPasswordHash(t.Context(), ""))
	s.Get("/api/v1/games").Want(http.StatusOK)

	lock(t, s)
	s.Options.Hosts = []string{"laptop.local"}
	s.Restart()
	require.NoError(t, s.Store.SetPasswordHash(t.Context(), ""))
	assert.Contains(t, s.Get("/api/v1/games").Want(http.StatusForbidden).Body, "coil password")
	logIn(s, "").Want(http.StatusForbidden)
}

func TestAHostMatchesHoweverItWasTyped(t *testing.T) {
	s := webtest.Start(t)
	lock(t, s)
	s.Options.Hosts = []string{"laptop.local:8080", "http://Desk.local:8080/", "büro.local.", "[fd00::1]:8080"}
	s.Restart()
	for host, status := range map[string]int{
		"laptop.local:8080": 200, "laptop.local": 200, "desk.local:8080": 200, "xn--bro-hoa.local:8080": 200, "[fd00::1]:8080": 200, "other.local:8080": 403,
	} {
		s.Header.Set("Host", host)
		assert.Equal(t, status, s.Get("/login").Status, host)
	}
}

func TestAttemptsAreLimited(t *testing.T) {
	s := webtest.Start(t)
	lock(t, s)
	for range 5 {
		logIn(s, "a wrong guess").Want(http.StatusUnauthorized)
	}
	logIn(s, password).Want(http.StatusTooManyRequests)
	setPassword(t, s, "pear crumble")
	logIn(s, "pear crumble").Want(http.StatusNoContent)
}

func TestLoggingInOnAPhone(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	lock(t, s)
	b := s.Browser(webtest.Phone)
	b.Speak(webtest.Pseudo)
	b.Open("/login")
	b.NoEnglish()
	b.Speak("de")
	b.Open("/login")
	b.Fill("[name=password]", "falsch geraten")
	b.Click("button|Herein")
	b.See("[role=alert]|nicht das Passwort")
	b.Picture("login-de")
	b.Speak("en")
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

	// A browser shares its cookies among the ports of a host.
	other := webtest.Start(t)
	lock(t, other)
	b.Do(chromedp.Navigate(other.URL + "/scenarios/four-keys"))
	b.See("h1|Coil is locked")
	b.Fill("[name=password]", password)
	b.Click("button|Come in")
	b.See("h1|The Four Keys")
	b.Open("/scenarios/serpent")
	b.See("h1|The Game of Serpent")
	b.Click("button|Lock")
	b.See("h1|Coil is locked")
	b.Do(chromedp.Navigate(other.URL + "/scenarios/four-keys"))
	b.See("h1|The Four Keys")
}
