package access

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"coil/rules/message"
	"coil/web/internal/site"
)

// Proxy is a reverse proxy that serves Coil over HTTPS. Only it is believed about who its clients are.
type Proxy struct {
	// origin is the address that browsers use.
	origin url.URL
	// from is where it connects from. Empty is this computer.
	from []netip.Prefix
}

// NewProxy describes the proxy that serves publicURL, and connects from some addresses or networks.
func NewProxy(publicURL string, from []string) (*Proxy, error) {
	link, err := url.Parse(strings.TrimSpace(publicURL))
	if err != nil || link.Scheme != "https" || link.User != nil || strings.Trim(link.RequestURI(), "/") != "" {
		return nil, message.Errorf("the public address must be https:// and a host name with no path, such as https://coil.example.org, not {typed}", message.Quote(publicURL))
	}
	host, err := ParseHost(link.Host)
	if err != nil {
		return nil, err
	}
	// Browsers leave the usual port out of an origin.
	host = strings.TrimSuffix(strings.TrimSuffix(net.JoinHostPort(host, link.Port()), ":"), ":443")
	p := &Proxy{origin: url.URL{Scheme: link.Scheme, Host: host}}
	for _, typed := range from {
		network, err := netip.ParsePrefix(typed)
		if address, notOne := netip.ParseAddr(typed); notOne == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, message.Errorf("a proxy connects from an address or a network, such as 172.17.0.1 or 172.17.0.0/16, not {typed}", message.Quote(typed))
		}
		p.from = append(p.from, network)
	}
	return p, nil
}

// PublicURL is the address of the proxy that stands before the server, and empty if there is none.
func (g *Guard) PublicURL() string {
	if g.proxy == nil {
		return ""
	}
	return g.proxy.origin.String()
}

const forwardedFor = "X-Forwarded-For"

var forwardingHeaders = []string{forwardedFor, "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via"}

// IsForwarded reports whether a request shows any sign of having come through a proxy.
func IsForwarded(r *http.Request) bool {
	if slices.ContainsFunc(forwardingHeaders, func(name string) bool { return r.Header.Values(name) != nil }) {
		return true
	}
	// Left to itself nginx adds no header, but speaks like this.
	if r.Proto == "HTTP/1.0" && r.Header.Get("Connection") == "close" {
		return true
	}
	// The browser took the request for one to its own site, which is not the one that Coil was asked for.
	origin := r.Header.Get("Origin")
	return r.Header.Get("Sec-Fetch-Site") == "same-origin" && strings.HasPrefix(origin, "http") && origin != "http://"+r.Host
}

// check refuses a forwarded request unless it is the proxy's, and says what Coil needs to know. p is nil if there is no proxy.
func (p *Proxy) check(r *http.Request) error {
	switch scheme := lastValue(r, "X-Forwarded-Proto"); {
	case !IsForwarded(r):
		return nil
	case p == nil:
		return site.Refusal(http.StatusForbidden, "This request came through a proxy. To serve Coil behind one, set a password and start it with --public-url.")
	case !p.connectsFrom(peerOf(r)):
		return site.Refusal(http.StatusForbidden, "This request came through a proxy at {address}. If that is yours, name it with --proxy-from.", peerOf(r))
	case !clientOf(r).IsValid():
		return site.Refusal(http.StatusForbidden, "The proxy must send the visitor's address in the header X-Forwarded-For.")
	case scheme != "" && !strings.EqualFold(scheme, "https"):
		return site.Refusal(http.StatusForbidden, "Behind a proxy, Coil is served over HTTPS only. Open {address} instead.", p.origin.String())
	}
	return nil
}

func (p *Proxy) connectsFrom(peer netip.Addr) bool {
	if len(p.from) == 0 {
		return peer.IsLoopback()
	}
	return slices.ContainsFunc(p.from, func(network netip.Prefix) bool { return network.Contains(peer) })
}

// clientOf is the address of whoever made a request that has passed check.
func clientOf(r *http.Request) netip.Addr {
	if IsForwarded(r) {
		return addressIn(lastValue(r, forwardedFor))
	}
	return peerOf(r)
}

func peerOf(r *http.Request) netip.Addr { return addressIn(r.RemoteAddr) }

// addressIn reads an address with or without a port. It is not valid if there is none.
func addressIn(text string) netip.Addr {
	address, _ := netip.ParseAddr(hostName(text))
	return address.Unmap().WithZone("")
}

// lastValue is what the nearest proxy added to a header. The client may have made up the rest.
func lastValue(r *http.Request, name string) string {
	all := strings.Join(r.Header.Values(name), ",")
	return strings.TrimSpace(all[strings.LastIndexByte(all, ',')+1:])
}
