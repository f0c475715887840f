// Package web is Coil's web app: its pages and its JSON API.
package web

import (
	"context"
	"embed"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"sync"

	"coil/rules/message"
	"coil/web/internal/access"
	"coil/web/internal/assets"
	"coil/web/internal/campaigns"
	"coil/web/internal/coaching"
	"coil/web/internal/editing"
	"coil/web/internal/gallery"
	"coil/web/internal/games"
	"coil/web/internal/history"
	"coil/web/internal/inventing"
	"coil/web/internal/library"
	"coil/web/internal/playtesting"
	"coil/web/internal/printing"
	"coil/web/internal/reach"
	"coil/web/internal/rescue"
	"coil/web/internal/site"
)

// features add their routes to the site.
var features = []func(*site.Site){
	library.Register,
	inventing.Register,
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
	// Network lists the addresses at which phones can join once Settings lets them. Nil is HomeAddresses.
	Network func() []netip.Addr
	// DailyBackups keeps a few beside the database while the server runs.
	DailyBackups bool
	// Quit is what the button of that name in Settings calls. Without it there is no such button.
	Quit func()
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

// HomeAddresses lists this computer's addresses on private networks, first the one that a phone most likely shares.
func HomeAddresses() []netip.Addr { return reach.HomeAddresses() }

// ExplainFailure says on a page of its own why Coil cannot start on a database, and gives open that page's address.
// For a damaged one it offers the newest backup, and reports whether that was restored.
func ExplainFailure(ctx context.Context, cause error, database string, open func(address string)) (restored bool) {
	return rescue.Offer(ctx, cause, database, open)
}
