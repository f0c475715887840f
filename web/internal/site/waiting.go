package site

import (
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

// heavyAtOnce bounds the memory and the cores that heavy requests take from the pages.
const heavyAtOnce = 2

func (s *Site) inTurn(handler Handler) Handler {
	return func(c *gin.Context) error {
		select {
		case s.heavy <- struct{}{}:
			defer func() { <-s.heavy }()
			return handler(c)
		case <-c.Request.Context().Done():
			return c.Request.Context().Err()
		}
	}
}
