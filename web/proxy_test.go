package web_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/web"
	"coil/web/internal/webtest"
)

// proxy is a reverse proxy with HTTPS before a Coil.
type proxy struct {
	*httptest.Server
	t *testing.T
}

func startProxy(t *testing.T, s *webtest.Server) proxy {
	coil, err := url.Parse(s.URL)
	require.NoError(t, err)
	server := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(coil)
		r.In.RemoteAddr = net.JoinHostPort(r.In.Header.Get("Visitor"), "50000")
		r.Out.Header["X-Forwarded-For"] = r.In.Header["X-Forwarded-For"] // added to, as most proxies do
		r.SetXForwarded()
	}})
	t.Cleanup(server.Close)
	return proxy{server, t}
}

// post acts as a browser at a visitor's address, which also claims to be somebody else.
func (p proxy) post(visitor, path, body string, cookies ...*http.Cookie) (status int, set []*http.Cookie) {
	request, err := http.NewRequestWithContext(p.t.Context(), http.MethodPost, p.URL+"/api/v1"+path, strings.NewReader(body))
	require.NoError(p.t, err)
	request.Header = http.Header{"Visitor": {visitor}, "Origin": {p.URL}, "X-Forwarded-For": {"192.0.2.99"}}
	for _, cookie := range cookies {
		request.AddCookie(cookie)
	}
	response, err := p.Client().Do(request)
	require.NoError(p.t, err)
	require.NoError(p.t, response.Body.Close())
	return response.StatusCode, response.Cookies()
}

func TestBehindAProxyWithHTTPS(t *testing.T) {
	s := webtest.Start(t)
	p := startProxy(t, s)
	lock(t, s)
	s.Options.PublicURL = p.URL + "/"
	s.Restart()
	const right, copying = `{"password": "` + password + `"}`, "/scenarios/serpent/copy"
	want := func(status int, visitor, path, body string, cookies ...*http.Cookie) []*http.Cookie {
		t.Helper()
		got, set := p.post(visitor, path, body, cookies...)
		require.Equal(t, status, got)
		return set
	}

	want(http.StatusUnauthorized, "192.0.2.1", copying, "")
	for range 5 {
		want(http.StatusUnauthorized, "2001:db8::1", "/session", `{"password": "a typo"}`)
	}
	want(http.StatusTooManyRequests, "2001:db8::2", "/session", right)
	cookies := want(http.StatusNoContent, "192.0.2.1", "/session", right)
	require.NotEmpty(t, cookies)
	for _, cookie := range cookies {
		assert.True(t, cookie.Secure)
	}
	want(http.StatusCreated, "192.0.2.1", copying, "", cookies...)
	signIn(t, s) // on the computer itself, without the proxy

	for says, header := range map[string]http.Header{
		"over HTTPS only":       {"X-Forwarded-For": {"192.0.2.1"}, "X-Forwarded-Proto": {"http"}},
		"the visitor's address": {"X-Forwarded-Proto": {"https"}},
	} {
		s.Header = header
		assert.Contains(t, s.Get("/api/v1/games").Want(http.StatusForbidden).Body, says)
	}

	s.Options.ProxyFrom = []string{"172.17.0.0/16"}
	s.Restart()
	want(http.StatusForbidden, "192.0.2.1", copying, "", cookies...)
	s.Options.ProxyFrom = []string{"127.0.0.1"}
	s.Restart()
	want(http.StatusCreated, "192.0.2.1", copying, "", cookies...)
}

func TestAProxyThatCoilWasNotToldOfIsRefused(t *testing.T) {
	s := webtest.Start(t)
	p := startProxy(t, s)
	status, _ := p.post("192.0.2.1", "/scenarios/serpent/copy", "")
	assert.Equal(t, http.StatusForbidden, status)
	for _, header := range []http.Header{
		{"X-Forwarded-For": {"127.0.0.1"}}, {"Forwarded": {"for=192.0.2.1"}}, {"X-Real-Ip": {"192.0.2.1"}}, {"Via": {"1.1 proxy"}},
		{"Sec-Fetch-Site": {"same-origin"}, "Origin": {"https://coil.example.org"}},
	} {
		s.Header = header
		assert.Contains(t, s.Get("/").Want(http.StatusForbidden).Body, "--public-url", header)
	}

	_, err := web.New(t.Context(), s.Store, p.Listener, web.Options{PublicURL: "https://coil.example.org"})
	assert.ErrorIs(t, err, web.ErrNoPassword)
	for _, wrong := range []string{"http://coil.example.org", "coil.example.org", "https://example.org/coil", "https://"} {
		assert.Error(t, web.Options{PublicURL: wrong}.Check(), wrong)
	}
}
