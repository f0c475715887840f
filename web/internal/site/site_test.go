package site

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/gin-gonic/gin"
	"github.com/stretchr/testify/assert"
)

func TestHeavyRequestsWaitTheirTurnAndOthersDoNot(t *testing.T) {
	s := New(nil, nil, slog.Default(), func(*Site, *gin.Context) error { return nil })
	entered, release := make(chan bool, heavyAtOnce+1), make(chan bool)
	s.API(Route{Method: http.MethodGet, Path: "/heavy", Heavy: true}, func(*gin.Context) error {
		entered <- true
		<-release
		return nil
	})
	get := func(ctx context.Context, path string) int {
		reply := httptest.NewRecorder()
		s.ServeHTTP(reply, httptest.NewRequestWithContext(ctx, http.MethodGet, APIRoot+path, nil))
		return reply.Code
	}
	var working sync.WaitGroup
	for range heavyAtOnce {
		working.Go(func() { assert.Equal(t, http.StatusOK, get(t.Context(), "/heavy")) })
		<-entered
	}

	assert.Equal(t, http.StatusOK, get(t.Context(), "/openapi.json"))
	gaveUp, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Equal(t, http.StatusRequestTimeout, get(gaveUp, "/heavy"))
	close(release)
	working.Wait()
	assert.Equal(t, http.StatusOK, get(t.Context(), "/heavy"))
}
