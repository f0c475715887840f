// Package web is Coil's web app: its pages and its JSON API.
package web

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"coil/db"
	"coil/rules/message"
	"coil/web/internal/access"
	"coil/web/internal/assets"
	"coil/web/internal/campaigns"
	"coil/web/internal/coaching"
	"coil/web/internal/editing"
	"coil/web/internal/gallery"
	"coil/web/internal/games"
	"coil/web/internal/history"
	"coil/web/internal/library"
	"coil/web/internal/playtesting"
	"coil/web/internal/printing"
	"coil/web/internal/site"
)

// features add their routes to the site.
var features = []func(*site.Site){
	library.Register,
	playtesting.Register,
	coaching.Register,
	editing.Register,
	gallery.Register,
	history.Register,
	games.Register,
	campaigns.Register,
	printing.Register,
	printing.RegisterCampaigns,
}

//go:embed assets
var sources embed.FS

var bundle = sync.OnceValues(func() (assets.Bundle, error) {
	root, err := fs.Sub(sources, "assets")
	if err != nil {
		return nil, err
	}
	return assets.Build(root)
})

// Options say how a server may be reached.
type Options struct {
	// Hosts are the names, besides localhost, that it answers to.
	Hosts []string
	// PublicURL is the https address of a reverse proxy that stands before it. Without one, forwarded requests are refused.
	PublicURL string
	// ProxyFrom are the addresses or networks that the proxy connects from, if not from this computer.
	ProxyFrom []string
	// Log gets the errors that are Coil's own fault. Nil is slog's default.
	Log *slog.Logger
}

// Check reports a name or address in the options that cannot be meant.
func (o Options) Check() error {
	_, err := o.guard(&net.TCPAddr{})
	return err
}

func (o Options) guard(listening net.Addr) (_ *access.Guard, err error) {
	var proxy *access.Proxy
	if o.PublicURL != "" {
		if proxy, err = access.NewProxy(o.PublicURL, o.ProxyFrom); err != nil {
			return nil, err
		}
	}
	return access.NewGuard(listening, o.Hosts, proxy)
}

// ErrNoPassword refuses to let anybody on the network in.
var ErrNoPassword = message.Errorf("listening beyond this computer needs a password")

// HashPassword turns a new password into what db.Store.SetPasswordHash takes.
func HashPassword(password string) (string, error) { return access.Hash(password) }

// Server is the web app, ready to serve.
type Server struct {
	site     *site.Site
	listener net.Listener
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
	if options.Log == nil {
		options.Log = slog.Default()
	}
	s := site.New(store, files, options.Log, guard.Check)
	guard.Register(s)
	for _, register := range features {
		register(s)
	}
	return &Server{s, listener}, nil
}

const windDown = 30 * time.Second

// Serve answers requests until ctx ends. Then it finishes those under way and cancels the jobs.
func (s *Server) Serve(ctx context.Context) error {
	defer s.site.Close()
	var unused sync.Map // of connections that have not begun a request
	server := &http.Server{
		Handler:           s.site,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      3 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateNew {
				unused.Store(conn, true)
			} else {
				unused.Delete(conn)
			}
		},
	}
	// Browsers open spare connections, and Shutdown would wait five seconds for each.
	server.RegisterOnShutdown(func() {
		unused.Range(func(conn, _ any) bool {
			_ = conn.(net.Conn).Close()
			return true
		})
	})
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), windDown)
	defer cancel()
	s.site.WindDown()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
