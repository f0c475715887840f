package reach

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"coil/rules/message"
	"coil/web/internal/access"
	"coil/web/internal/site"
)

// Phones says whether and where other devices can reach Coil.
type Phones struct {
	On bool `json:"on"`
	// Fixed is true if the command line has decided that.
	Fixed bool `json:"fixed"`
	// Addresses has the likeliest first.
	Addresses []string `json:"addresses,omitempty"`
	// Why there is no address.
	Why message.Message `json:"why,omitzero"`
}

// Phones brings the doors into line with the setting and the network, as both are now.
func (d *Doors) Phones(ctx context.Context) (Phones, error) {
	switch bound := d.bound.Addr(); {
	case d.publicURL != "":
		return Phones{On: true, Fixed: true, Addresses: []string{d.publicURL}}, nil
	case bound.IsUnspecified():
		return d.openAt(d.network(), true), nil
	case !bound.IsLoopback():
		return d.openAt([]netip.Addr{bound}, true), nil
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	on, err := d.store.PhonesMayJoin(ctx)
	if err != nil {
		return Phones{}, err
	}
	if !on {
		_, _ = d.keepOpen(ctx, nil)
		return Phones{Why: message.New("Only this computer can open Coil, because “Let phones join” is switched off in Settings.")}, nil
	}
	open, err := d.keepOpen(ctx, d.network())
	if len(open) == 0 && err != nil {
		return Phones{On: true, Why: message.New("Coil cannot use port {port} on the home network. Perhaps another program has it: close that, and look again.", d.bound.Port())}, nil //nolint:nilerr // it is the answer
	}
	return d.openAt(open, false), nil
}

func (d *Doors) openAt(addresses []netip.Addr, fixed bool) Phones {
	phones := Phones{On: true, Fixed: fixed}
	for _, address := range addresses {
		phones.Addresses = append(phones.Addresses, "http://"+netip.AddrPortFrom(address, d.bound.Port()).String())
	}
	if len(addresses) == 0 {
		phones.Why = message.New("This computer is not in a home network. Connect it to the same Wi-Fi as the phones.")
	}
	return phones
}

// Address is one that another device can open.
func (d *Doors) Address(r *http.Request) (string, error) {
	// What has brought one device here will bring the next.
	if d.publicURL == "" && (site.ByHomeNetwork(r) || !namesItself(r.Host)) {
		return "http://" + r.Host, nil
	}
	phones, err := d.Phones(r.Context())
	if err != nil {
		return "", err
	}
	if len(phones.Addresses) == 0 {
		return "", (&site.Error{Status: http.StatusConflict, Message: phones.Why}).With("settings", !phones.On && d.AtHost(r))
	}
	return phones.Addresses[0], nil
}

// AtHost reports whether a request was made on the computer that Coil runs on. A proxy or a tunnel
// connects from there too, but for a visitor who has asked for another name.
func (d *Doors) AtHost(r *http.Request) bool {
	local, isKnown := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	if !isKnown || site.ByHomeNetwork(r) || access.IsForwarded(r) {
		return false
	}
	own, peer := addressOf(local.String()), addressOf(r.RemoteAddr).Addr()
	return (peer.IsLoopback() || peer == own.Addr()) && (namesItself(r.Host) || hostOf(r.Host) == own.Addr().String())
}

// namesItself reports whether a Host header means whichever computer uses it.
func namesItself(header string) bool {
	address, _ := netip.ParseAddr(hostOf(header))
	return address.IsLoopback() || address.IsUnspecified() || hostOf(header) == "localhost"
}

func hostOf(header string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: header}).Hostname(), "."))
}

// addressOf is not valid for anything but an IP address with a port.
func addressOf(text string) netip.AddrPort {
	address, _ := netip.ParseAddrPort(text)
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}
