package site

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/gin-gonic/gin"
)

// App hands requests to a Site, and can put a new one in its place without losing any.
type App struct {
	build func() *Site

	// changing keeps requests waiting while there is no site.
	changing sync.RWMutex
	current  *tenure
	stopping bool
}

// A tenure is one site and the requests that it is answering.
type tenure struct {
	site     *Site
	requests sync.WaitGroup
	over     context.Context
	end      context.CancelFunc
}

// Start says how a site is made, and makes the first.
func (a *App) Start(build func() *Site) {
	a.build = build
	a.begin()
}

func (a *App) begin() {
	a.current = &tenure{site: a.build()}
	a.current.over, a.current.end = context.WithCancel(context.Background())
	if a.stopping {
		a.current.site.WindDown()
	}
}

// Site is the one that answers now.
func (a *App) Site() *Site {
	a.changing.RLock()
	defer a.changing.RUnlock()
	return a.current.site
}

type leaveKey struct{}

func (a *App) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.changing.RLock()
	t := a.current
	t.requests.Add(1)
	a.changing.RUnlock()
	leave := sync.OnceFunc(t.requests.Done)
	defer leave()

	ctx, cancel := context.WithCancel(context.WithValue(r.Context(), leaveKey{}, leave))
	defer cancel()
	defer context.AfterFunc(t.over, cancel)()
	t.site.ServeHTTP(w, r.WithContext(ctx))
}

// Alone does work for one request once the others have finished and the jobs are cancelled.
// A new site follows, which remembers nothing of the store as it was.
func (a *App) Alone(c *gin.Context, work func(context.Context) error) error {
	const patience = 5 * time.Second
	c.Request.Context().Value(leaveKey{}).(func())()
	a.changing.Lock()
	defer a.changing.Unlock()
	t := a.current
	t.site.WindDown()
	go func() {
		t.requests.Wait()
		t.end()
	}()
	select {
	case <-t.over.Done():
	case <-time.After(patience):
		t.end()
	}
	t.site.Close()
	defer a.begin()
	return work(context.WithoutCancel(c.Request.Context()))
}

// WindDown tells the requests under way that the server is stopping.
func (a *App) WindDown() {
	a.changing.Lock()
	defer a.changing.Unlock()
	a.stopping = true
	a.current.site.WindDown()
}

// Close cancels the jobs under way and waits for them.
func (a *App) Close() { a.Site().Close() }
