// Package reach has the ways into a running Coil: the listener that it was started on, and one for each
// address on the home network while phones may join.
package reach

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"coil/db"
	"coil/web/internal/site"
)

// Doors serves a handler on all of those.
type Doors struct {
	handler   http.Handler
	store     *db.Store
	front     net.Listener
	bound     netip.AddrPort
	publicURL string
	network   func() []netip.Addr

	mu        sync.Mutex
	forPhones map[netip.Addr]door
	stopped   bool
}

type door struct {
	listener net.Listener
	server   *http.Server
}

// NewDoors opens none yet. publicURL is a reverse proxy's, or empty; network lists this computer's addresses at home.
func NewDoors(handler http.Handler, store *db.Store, front net.Listener, publicURL string, network func() []netip.Addr) *Doors {
	return &Doors{
		handler: handler, store: store, front: front, bound: addressOf(front.Addr().String()), publicURL: publicURL, network: network,
		forPhones: map[netip.Addr]door{},
	}
}

// lookAgain is how soon phones can join after the computer has woken up in another network.
const lookAgain = 10 * time.Second

// Serve answers requests until ctx ends, and then finishes those under way.
func (d *Doors) Serve(ctx context.Context) error {
	front := newServer(context.Background(), d.handler)
	_, _ = d.Phones(ctx) // Settings shows what is in the way
	failed := make(chan error, 1)
	go func() { failed <- front.Serve(d.front) }()
	for {
		select {
		case <-time.After(lookAgain):
			_, _ = d.Phones(ctx)
		case err := <-failed:
			return errors.Join(err, shutDown(d.stop()))
		case <-ctx.Done():
			return shutDown(append(d.stop(), front))
		}
	}
}

// stop keeps any more doors from opening, and returns the servers of the open ones.
func (d *Doors) stop() (servers []*http.Server) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stopped = true
	for _, open := range d.forPhones {
		servers = append(servers, open.server)
	}
	return servers
}

// keepOpen closes every door for phones but those at some addresses, and opens those. It is called with the lock held.
func (d *Doors) keepOpen(ctx context.Context, wanted []netip.Addr) (open []netip.Addr, failure error) {
	if d.stopped {
		return nil, nil
	}
	for address, unwanted := range d.forPhones {
		if !slices.Contains(wanted, address) {
			// The server may not have got to know its listener yet.
			_, _ = unwanted.server.Close(), unwanted.listener.Close()
			delete(d.forPhones, address)
		}
	}
	for _, address := range wanted {
		if _, isOpen := d.forPhones[address]; !isOpen {
			listener, err := new(net.ListenConfig).Listen(ctx, "tcp", netip.AddrPortFrom(address, d.bound.Port()).String())
			if err != nil {
				failure = err
				continue
			}
			server := newServer(site.OnHomeNetwork(context.Background()), d.handler)
			go func() { _ = server.Serve(listener) }() // until it is closed
			d.forPhones[address] = door{listener, server}
		}
		open = append(open, address)
	}
	return open, failure
}
