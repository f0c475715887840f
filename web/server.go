package web

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"sync"
	"time"

	"coil/db"
	"coil/web/internal/reach"
	"coil/web/internal/settings"
	"coil/web/internal/site"
)

// Server is the web app, ready to serve.
type Server struct {
	app     *site.App
	doors   *reach.Doors
	store   *db.Store
	options *Options
}

// New prepares the app for a listener. It asks for the store's password whenever that has one,
// and fails with ErrNoPassword if it has none and other computers could reach it.
func New(ctx context.Context, store *db.Store, listener net.Listener, options Options) (*Server, error) {
	hash, err := store.PasswordHash(ctx)
	if err != nil {
		return nil, err
	}
	guard, err := options.guard(listener.Addr())
	if err != nil {
		return nil, err
	}
	if hash == "" && guard.NeedsPassword() {
		return nil, ErrNoPassword
	}
	files, err := bundle()
	if err != nil {
		return nil, err
	}
	options.Log = cmp.Or(options.Log, slog.Default())
	if options.Network == nil {
		options.Network = HomeAddresses
	}
	app := &site.App{}
	doors := reach.NewDoors(app, store, listener, guard.PublicURL(), options.Network)
	app.Start(func() *site.Site {
		s := site.New(store, files, options.Log, guard.Check)
		s.Reach = doors
		guard.Register(s)
		settings.Register(s, settings.Host{App: app, Doors: doors, Guard: guard, Daily: options.DailyBackups, Quit: options.Quit})
		for _, register := range features {
			register(s)
		}
		return s
	})
	return &Server{app, doors, store, &options}, nil
}

// Serve answers requests until ctx ends. Then it finishes those under way and cancels the jobs.
func (s *Server) Serve(ctx context.Context) error {
	defer s.app.Close()
	var backingUp sync.WaitGroup
	defer backingUp.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	context.AfterFunc(ctx, s.app.WindDown)
	if s.options.DailyBackups {
		backingUp.Go(func() { s.backUpDaily(ctx) })
	}
	return s.doors.Serve(ctx)
}

// backUpDaily looks often, since no timer runs while a laptop sleeps.
func (s *Server) backUpDaily(ctx context.Context) {
	failing := false
	for {
		err := s.store.BackUpDaily(ctx, time.Now())
		if err != nil && !failing && ctx.Err() == nil {
			s.options.Log.Warn("today's backup failed", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-time.After(10 * time.Minute):
		}
	}
}
