// Package site is what every feature of the web app builds on: routes that describe themselves,
// the frame around a page, and the one place where errors become HTTP.
package site

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"runtime"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"
	"golang.org/x/sync/semaphore"

	"coil/db"
	"coil/web/internal/assets"
	"coil/web/internal/jobs"
)

// APIRoot is where the JSON API lies.
const APIRoot = "/api/v1"

// Site is the web app while its features register, and what their handlers share.
type Site struct {
	Store *db.Store
	Jobs  *jobs.Queue
	Reach Reach

	engine        *gin.Engine
	bundle        assets.Bundle
	log           *slog.Logger
	routes        []Route
	described     []any           // what Describe was given
	public        map[string]bool // by method and route
	ahead         chan struct{}
	heavy, bodies *semaphore.Weighted

	// stopping ends when requests under way should finish, and stop cancels the jobs.
	stopping       context.Context
	windDown, stop context.CancelFunc
	working        sync.WaitGroup
}

// Handler answers a request, or returns the error to answer it with.
type Handler func(c *gin.Context) error

// Route describes a route of the API, for the router and for openapi.json.
type Route struct {
	Method string
	// Path lies below APIRoot, with parameters as Gin writes them: "/games/:id".
	Path    string
	Summary string
	// Query describes each query parameter, as "name: what it means".
	Query []string
	// In and Out are a value of the JSON body's type, a media type as a string, or OneOf those. Nil is no body.
	In, Out any
	// Status is that of success, if it is not 200 (or 204 without Out).
	Status int
	// Public routes need no password.
	Public bool
	// Heavy routes, such as those that make PDFs or read whole files, wait for their turn.
	// One that has an In must read it with Body or Bind before it works.
	Heavy bool
}

// New makes a site with no features. guard sees every request first.
func New(store *db.Store, bundle assets.Bundle, log *slog.Logger, guard func(*Site, *gin.Context) error) *Site {
	gin.SetMode(gin.ReleaseMode)
	s := &Site{Store: store, engine: gin.New(), bundle: bundle, log: log, public: map[string]bool{}}
	s.ahead = make(chan struct{}, runtime.GOMAXPROCS(0)+1)
	s.heavy, s.bodies = semaphore.NewWeighted(heavyAtOnce), semaphore.NewWeighted(roomForBodies)
	s.stopping, s.windDown = context.WithCancel(context.Background())
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.Jobs = jobs.NewQueue(func(work func(context.Context)) { s.working.Go(func() { work(ctx) }) })

	s.engine.HandleMethodNotAllowed = true
	s.engine.Use(chooseLanguage, s.handle(func(c *gin.Context) error { return guard(s, c) }), s.handle(refuseUnknownLanguage), s.inOrder)
	s.engine.NoRoute(s.handle(func(*gin.Context) error { return Refusal(http.StatusNotFound, "There is nothing at this address.") }))
	s.engine.NoMethod(s.handle(func(c *gin.Context) error {
		return Refusal(http.StatusMethodNotAllowed, "This address does not take {method} requests.", fmt.Sprintf("%.10s", c.Request.Method))
	}))
	// Browsers ask for this beside any answer that is not one of the frame's pages.
	s.PublicPage("/favicon.ico", func(c *gin.Context) error {
		c.Redirect(http.StatusFound, assets.Prefix+"shell/logo.svg")
		return nil
	})
	s.PublicPage(assets.Prefix+"*name", func(c *gin.Context) error {
		bundle.ServeHTTP(c.Writer, c.Request)
		return nil
	})
	s.registerJobs()
	s.registerAddress()
	s.registerOpenAPI()
	return s
}

// API adds a route of the JSON API.
func (s *Site) API(route Route, handler Handler) {
	s.routes = append(s.routes, route)
	s.public[route.Method+APIRoot+route.Path] = route.Public
	s.engine.Handle(route.Method, APIRoot+route.Path, s.handle(s.inTurn(route, handler)))
}

// Page adds a page, or anything else outside the API that a browser gets.
func (s *Site) Page(path string, handler Handler) {
	s.engine.Match([]string{http.MethodGet, http.MethodHead}, path, s.handle(s.inTurn(Route{}, handler)))
}

// PublicPage adds a page that needs no password.
func (s *Site) PublicPage(path string, handler Handler) {
	s.public[http.MethodGet+path], s.public[http.MethodHead+path] = true, true
	s.Page(path, handler)
}

// IsPublic reports whether a request is for a route that needs no password.
func (s *Site) IsPublic(c *gin.Context) bool { return s.public[c.Request.Method+c.FullPath()] }

// IsAPI reports whether a request expects JSON rather than a page.
func IsAPI(c *gin.Context) bool { return strings.HasPrefix(c.Request.URL.Path, "/api/") }

// Routes lists what the router answers.
func (s *Site) Routes() gin.RoutesInfo { return s.engine.Routes() }

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.engine.ServeHTTP(w, r) }

// Stopping ends at Ctrl-C and before a backup is restored. A request that would go on for ever must then return.
func (s *Site) Stopping() context.Context { return s.stopping }

// WindDown ends Stopping, and gives up on uploads that stall from now on.
func (s *Site) WindDown() { s.windDown() }

// Close cancels the jobs under way and waits for them.
func (s *Site) Close() {
	s.stop()
	s.working.Wait()
}

func (r Route) success() int {
	if r.Out == nil {
		return cmp.Or(r.Status, http.StatusNoContent)
	}
	return cmp.Or(r.Status, http.StatusOK)
}
