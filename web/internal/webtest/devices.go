package webtest

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// Device is another client of the same server, with no cookies.
func (s *Server) Device() *Server { return &Server{URL: s.URL, Header: http.Header{}, t: s.t} }

// Keep sends a reply's cookies with every later request.
func (s *Server) Keep(reply Reply) {
	s.t.Helper()
	for _, line := range reply.Header.Values("Set-Cookie") {
		cookie, err := http.ParseSetCookie(line)
		require.NoError(s.t, err)
		s.Header.Add("Cookie", cookie.Name+"="+cookie.Value)
	}
}

// Invite makes the code for a seat of a game, which is a place's number or "table".
func (s *Server) Invite(game string, seat any) string {
	s.t.Helper()
	var made struct{ Code string }
	s.Post(fmt.Sprintf("/api/v1/games/%s/seats/%v", game, seat), nil).Want(http.StatusCreated).Into(&made)
	return made.Code
}

// Guest is a Device that has joined a game.
func (s *Server) Guest(game string, seat any) *Server {
	s.t.Helper()
	guest := s.Device()
	guest.Keep(guest.Post("/api/v1/join/"+s.Invite(game, seat), nil).Want(http.StatusOK))
	return guest
}

// Event is the data of a game's server-sent event.
type Event struct {
	ID, Stamp string
	Version   int
}

// Stream is an open stream of events, which ends with its test.
type Stream struct {
	lines  *bufio.Scanner
	cancel context.CancelFunc
	server *Server
}

// Stream opens a path that answers with server-sent events.
func (s *Server) Stream(path string) *Stream {
	s.t.Helper()
	ctx, cancel := context.WithCancel(s.t.Context())
	s.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.URL+path, nil)
	require.NoError(s.t, err)
	request.Header = s.Header.Clone()
	response, err := client.Do(request) //nolint:bodyclose // the end of the context closes it
	require.NoError(s.t, err)
	require.Equal(s.t, http.StatusOK, response.StatusCode)
	require.Equal(s.t, "text/event-stream", response.Header.Get("Content-Type"))
	return &Stream{bufio.NewScanner(response.Body), cancel, s}
}

// Next waits for an event.
func (st *Stream) Next() Event {
	st.server.t.Helper()
	event, came := st.await()
	require.True(st.server.t, came, "the stream has ended")
	return event
}

// Ends waits for the server to end the stream, with no event before that.
func (st *Stream) Ends() {
	st.server.t.Helper()
	event, came := st.await()
	require.False(st.server.t, came, "the stream went on with %v", event)
}

func (st *Stream) await() (event Event, came bool) {
	st.server.t.Helper()
	defer time.AfterFunc(patience, st.cancel).Stop()
	for st.lines.Scan() {
		if data, isData := strings.CutPrefix(st.lines.Text(), "data:"); isData {
			require.NoError(st.server.t, json.Unmarshal([]byte(data), &event))
			return event, true
		}
	}
	require.NoError(st.server.t, st.lines.Err())
	return event, false
}

// NewDevice opens a tab that shares no cookies, storage or connections with this one.
func (b *Browser) NewDevice(size Size) *Browser {
	return b.server.tab(b.Context, size, chromedp.WithNewBrowserContext())
}

// BeforeEachPage runs JavaScript in the tab's later pages before their own.
func (b *Browser) BeforeEachPage(script string) {
	b.t.Helper()
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}
