// Package webtest runs the real web app for tests: on loopback, with a real database and a real browser.
package webtest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/web"
)

// Server is a running Coil that ends with its test. An error that is Coil's own fault fails the test.
type Server struct {
	// URL has no slash at its end.
	URL   string
	Store *db.Store
	// Header goes with every request. Its Host replaces the address's.
	Header http.Header

	// Options hold from the next Restart.
	Options web.Options

	t       testing.TB
	path    string
	address string
	stop    func()
}

// HomeAddress stands for this computer's address on a home network, so that no test listens beyond loopback.
var HomeAddress = netip.MustParseAddr("127.0.0.2")

// Start runs Coil on a new database.
func Start(t testing.TB) *Server { return StartOn(t, filepath.Join(t.TempDir(), "coil.db")) }

// StartOn runs Coil on a database file.
func StartOn(t testing.TB, path string) *Server {
	s := &Server{t: t, path: path, address: "127.0.0.1:0", Header: http.Header{}}
	s.Options.Network = func() []netip.Addr { return []netip.Addr{HomeAddress} }
	s.Resume()
	t.Cleanup(s.Stop)
	return s
}

type failWriter struct{ t testing.TB }

func (w failWriter) Write(entry []byte) (int, error) {
	w.t.Errorf("the server logged: %s", entry)
	return len(entry), nil
}

// Resume starts a stopped server again, on the same database and port.
func (s *Server) Resume() {
	ctx, cancel := context.WithCancel(context.Background())
	store, err := db.Open(ctx, s.path)
	require.NoError(s.t, err)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.address)
	require.NoError(s.t, err)
	s.Options.Log = slog.New(slog.NewTextHandler(failWriter{s.t}, nil))
	server, err := web.New(ctx, store, listener, s.Options)
	require.NoError(s.t, err)

	served := make(chan error)
	go func() { served <- server.Serve(ctx) }()
	s.Store, s.address, s.URL = store, listener.Addr().String(), "http://"+listener.Addr().String()
	s.stop = func() {
		cancel()
		assert.NoError(s.t, <-served)
		assert.NoError(s.t, store.Close())
		client.CloseIdleConnections()
	}
}

// Stop ends the server as Ctrl-C does.
func (s *Server) Stop() {
	if stop := s.stop; stop != nil {
		s.stop = nil
		stop()
	}
}

// Restart stops the server and starts it again.
func (s *Server) Restart() {
	s.Stop()
	s.Resume()
}

// Reply is a server's answer.
type Reply struct {
	Status int
	Header http.Header
	Body   string

	t testing.TB
}

var client = &http.Client{
	Transport:     &http.Transport{MaxIdleConnsPerHost: 32, ExpectContinueTimeout: patience},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Do sends a request. A string or bytes are the body as they are, and any other value is sent as JSON.
func (s *Server) Do(method, path string, body any) Reply {
	s.t.Helper()
	var data []byte
	switch body := body.(type) {
	case nil:
	case string:
		data = []byte(body)
	case []byte:
		data = body
	default:
		var err error
		data, err = json.Marshal(body)
		require.NoError(s.t, err)
	}
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, bytes.NewReader(data))
	require.NoError(s.t, err)
	request.Header, request.Host = s.Header.Clone(), s.Header.Get("Host")
	return s.send(request)
}

// Announce sends the head of a request with a body of some size, which the server must answer without reading.
func (s *Server) Announce(method, path string, size int64) Reply {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, iotest.ErrReader(errors.New("the server asked for the body")))
	require.NoError(s.t, err)
	request.ContentLength = size
	request.Header.Set("Expect", "100-continue")
	return s.send(request)
}

func (s *Server) send(request *http.Request) Reply {
	s.t.Helper()
	response, err := client.Do(request)
	require.NoError(s.t, err)
	defer func() { _ = response.Body.Close() }()
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		return Reply{response.StatusCode, response.Header, "", s.t} // it never ends
	}
	answer, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return Reply{response.StatusCode, response.Header, string(answer), s.t}
}

// Get asks for a path, such as "/" or "/api/v1/games".
func (s *Server) Get(path string) Reply {
	s.t.Helper()
	return s.Do(http.MethodGet, path, nil)
}

// Post sends a body to a path.
func (s *Server) Post(path string, body any) Reply {
	s.t.Helper()
	return s.Do(http.MethodPost, path, body)
}

// AddScenario stores a scenario file and returns its id.
func (s *Server) AddScenario(source string) string {
	s.t.Helper()
	return s.Post("/api/v1/scenarios", source).Want(http.StatusCreated).ID()
}

// AddGame stores a record on a scenario and returns its id.
func (s *Server) AddGame(scenario, record string) string {
	s.t.Helper()
	return s.Post("/api/v1/games?scenario="+scenario, record).Want(http.StatusCreated).ID()
}

// Want ends the test unless the reply has a status.
func (r Reply) Want(status int) Reply {
	r.t.Helper()
	require.Equal(r.t, status, r.Status, "%.600s", r.Body)
	return r
}

// Into decodes the reply's JSON.
func (r Reply) Into(value any) {
	r.t.Helper()
	require.NoError(r.t, json.Unmarshal([]byte(r.Body), value), "%.600s", r.Body)
}

// ID is the "id" in the reply's JSON.
func (r Reply) ID() string {
	r.t.Helper()
	var created struct{ ID string }
	r.Into(&created)
	require.NotEmpty(r.t, created.ID)
	return created.ID
}
