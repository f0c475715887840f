package site

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// echoing serves a heavy route that answers with its body.
func echoing(t *testing.T) (*Site, *httptest.Server) {
	s := New(nil, nil, slog.Default(), func(*Site, *gin.Context) error { return nil })
	s.API(Route{Method: http.MethodPost, Path: "/echo", In: "text/plain", Heavy: true}, func(c *gin.Context) error {
		body, err := Body(c, "text", roomForBodies)
		if err == nil {
			c.Data(http.StatusOK, "text/plain", body)
		}
		return err
	})
	server := httptest.NewServer(s)
	server.Client().Timeout = time.Minute
	t.Cleanup(server.Close)
	return s, server
}

type slowClient struct {
	net.Conn
	answers *bufio.Reader
	t       *testing.T
}

// beginUpload sends a part of a body, once the server is reading it.
func beginUpload(t *testing.T, server *httptest.Server, size, sent int) slowClient {
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = fmt.Fprintf(conn, "POST %s/echo HTTP/1.1\r\nHost: coil\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", APIRoot, size)
	require.NoError(t, err)
	client := slowClient{conn, bufio.NewReader(conn), t}
	require.Equal(t, http.StatusContinue, client.status())
	_, err = conn.Write(make([]byte, sent))
	require.NoError(t, err)
	return client
}

func (c slowClient) status() int {
	response, err := http.ReadResponse(c.answers, nil) //nolint:bodyclose // which would read it
	require.NoError(c.t, err)
	return response.StatusCode
}

func TestClientsThatStallKeepNobodyWaiting(t *testing.T) {
	s, server := echoing(t)
	var stalled slowClient
	for range heavyAtOnce {
		stalled = beginUpload(t, server, roomForBodies, 2*SmallBody)
		const moreThanSocketsHold = 16 << 20
		require.Equal(t, http.StatusOK, beginUpload(t, server, moreThanSocketsHold, moreThanSocketsHold).status())
	}
	for _, size := range []int{0, SmallBody, SmallBody + 1, 3 * SmallBody} {
		sent := bytes.Repeat([]byte("snake"), size)[:size]
		response, err := server.Client().Post(server.URL+APIRoot+"/echo", "text/plain", bytes.NewReader(sent))
		require.NoError(t, err)
		echo, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.True(t, bytes.Equal(sent, echo), size)
	}
	s.WindDown()
	assert.Equal(t, http.StatusBadRequest, stalled.status(), "nor do they hold up Ctrl-C")
}

func TestAnUploadWhoseClientLeftWhileItWaitedIsDropped(t *testing.T) {
	s, server := echoing(t)
	require.NoError(t, s.heavy.Acquire(t.Context(), heavyAtOnce))
	client := beginUpload(t, server, 10, 10)
	require.NoError(t, client.Conn.(*net.TCPConn).CloseWrite())
	assert.Equal(t, http.StatusRequestTimeout, client.status())
}
