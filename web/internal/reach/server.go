package reach

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"
)

// newServer makes the server of one listener.
func newServer(ctx context.Context, handler http.Handler) *http.Server {
	var unused sync.Map // of connections that have not begun a request
	server := &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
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
	return server
}

// shutDown lets the requests under way finish, for half a minute at most.
func shutDown(servers []*http.Server) error {
	grace, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	failures := make([]error, len(servers))
	var closing sync.WaitGroup
	for i, server := range servers {
		closing.Go(func() {
			if failures[i] = server.Shutdown(grace); errors.Is(failures[i], context.DeadlineExceeded) {
				failures[i] = server.Close()
			}
		})
	}
	closing.Wait()
	return errors.Join(failures...)
}
