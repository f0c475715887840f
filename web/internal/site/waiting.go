package site

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/gin-gonic/gin"
)

// headStart is the longest that one request keeps those behind it waiting, however slow it or its client is.
const headStart = 25 * time.Millisecond

// inOrder starts requests as they came, a few at a time. Left to the scheduler, some of a crowd
// wait four times as long as the rest.
func (s *Site) inOrder(c *gin.Context) {
	s.ahead <- struct{}{}
	makeWay := sync.OnceFunc(func() { <-s.ahead })
	defer makeWay()
	defer time.AfterFunc(headStart, makeWay).Stop()
	c.Next()
}

const (
	// heavyAtOnce bounds the memory and the cores that heavy requests take from the pages.
	heavyAtOnce = 2
	// roomForBodies bounds the bytes of large bodies that are worked on at once. A larger one gets all of it.
	roomForBodies = 64 << 20
)

// A turn is what a request holds of those while it works. It holds nothing while it waits for its client.
type turn struct {
	site  *Site
	heavy bool

	holdsPlace bool
	holdsBytes int64
}

type turnKey struct{}

func turnOf(c *gin.Context) *turn { return c.MustGet(turnKey{}).(*turn) }

// take waits until a request with a body of some size may work. It fails if the client has left.
func (t *turn) take(ctx context.Context, bodySize int64) error {
	if bodySize > SmallBody {
		share := min(bodySize, roomForBodies)
		if err := t.site.bodies.Acquire(ctx, share); err != nil {
			return err
		}
		t.holdsBytes = share
	}
	if t.heavy {
		if err := t.site.heavy.Acquire(ctx, 1); err != nil {
			return err
		}
		t.holdsPlace = true
	}
	return nil
}

func (t *turn) giveBack() {
	if t.holdsPlace {
		t.site.heavy.Release(1)
	}
	if t.holdsBytes > 0 {
		t.site.bodies.Release(t.holdsBytes)
	}
	t.holdsPlace, t.holdsBytes = false, 0
}

func (s *Site) inTurn(route Route, handler Handler) Handler {
	return func(c *gin.Context) error {
		t := &turn{site: s, heavy: route.Heavy}
		defer t.giveBack()
		c.Set(turnKey{}, t)
		c.Writer = answering{c.Writer, t}
		// With a body, the turn is taken once that has arrived.
		if route.In == nil || c.Request.ContentLength == 0 {
			if err := t.take(c.Request.Context(), 0); err != nil {
				return err
			}
		}
		return handler(c)
	}
}

// answering ends a turn as the answer begins, which its client may be slow to read.
type answering struct {
	gin.ResponseWriter
	turn *turn
}

func (a answering) Write(data []byte) (int, error) {
	a.turn.giveBack()
	return a.ResponseWriter.Write(data)
}

func (a answering) WriteString(text string) (int, error) {
	a.turn.giveBack()
	return a.ResponseWriter.WriteString(text)
}

func (a answering) Unwrap() http.ResponseWriter { return a.ResponseWriter }
