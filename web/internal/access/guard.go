// Package access decides who is let in: it checks the host, the way and the origin of every request, and the password.
package access

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"
	"golang.org/x/net/idna"

	"coil/rules/message"
	"coil/web/internal/site"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; " +
	"connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; form-action 'self'; base-uri 'none'"

// Guard stands before every route. It asks the store for the password each time, so a new one holds at once.
type Guard struct {
	// hosts are the names, besides localhost, that the server may be asked by.
	hosts []string
	// onNetwork accepts any IP address as the host. A foreign site can rebind its own name to this machine, but not an address.
	onNetwork bool
	// listening tells this Coil from others on the same computer.
	listening string
	// proxy is nil unless Coil stands behind one.
	proxy   *Proxy
	origins http.CrossOriginProtection
	tries   *tries
}

// NewGuard makes the guard of a server that listens at an address. hosts are further names to answer to, and proxy may be nil.
func NewGuard(listening net.Addr, hosts []string, proxy *Proxy) (*Guard, error) {
	address, _ := listening.(*net.TCPAddr)
	g := &Guard{onNetwork: address == nil || !address.IP.IsLoopback(), listening: listening.String(), proxy: proxy, tries: newTries()}
	for _, typed := range hosts {
		host, err := ParseHost(typed)
		if err != nil {
			return nil, err
		}
		g.hosts = append(g.hosts, host)
	}
	if proxy != nil {
		g.hosts = append(g.hosts, hostName(proxy.origin.Host))
		return g, g.origins.AddTrustedOrigin(proxy.origin.String())
	}
	return g, nil
}

// NeedsPassword reports whether others than this computer's users may reach the server.
func (g *Guard) NeedsPassword() bool { return g.onNetwork || len(g.hosts) > 0 }

func (g *Guard) needsPasswordOf(r *http.Request) bool {
	return g.NeedsPassword() || site.ByHomeNetwork(r)
}

// Check refuses a request that may not pass.
func (g *Guard) Check(s *site.Site, c *gin.Context) error {
	c.Header("Content-Security-Policy", contentPolicy)
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Referrer-Policy", "same-origin")
	c.Header("Cross-Origin-Resource-Policy", "same-origin")
	c.Header("Cache-Control", "no-store")
	if err := g.proxy.check(c.Request); err != nil {
		return err
	}
	if !g.knowsHostOf(c.Request) {
		return site.Refusal(http.StatusForbidden, "Coil does not answer to this host name. Use the address that it printed, or start it with --host.")
	}
	if g.origins.Check(c.Request) != nil {
		return site.Refusal(http.StatusForbidden, "Another site cannot change anything in Coil.")
	}
	return g.admit(s, c)
}

func (g *Guard) knowsHostOf(r *http.Request) bool {
	host := hostName(r.Host)
	if address, err := netip.ParseAddr(host); err == nil && (g.onNetwork || site.ByHomeNetwork(r) || address.IsLoopback()) {
		return true
	}
	return host == "localhost" || slices.Contains(g.hosts, host)
}

// hostName is a Host header without its port.
func hostName(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return strings.ToLower(strings.TrimSuffix(strings.Trim(host, "[]"), "."))
}

// ParseHost turns a name, as it is typed or copied from an address bar, into what a browser sends for it. A port does not count.
func ParseHost(typed string) (string, error) {
	host := strings.TrimSpace(typed)
	if link, err := url.Parse(host); err == nil && link.Host != "" {
		host = link.Host
	}
	host = hostName(strings.TrimSuffix(host, "/"))
	if address, err := netip.ParseAddr(host); err == nil {
		return address.String(), nil
	}
	host, err := idna.New(idna.MapForLookup(), idna.StrictDomainName(false)).ToASCII(host)
	if err != nil || host == "" || strings.ContainsAny(host, " /:*") {
		return "", message.Errorf("{host} is not a host name such as laptop.local", message.Quote(typed))
	}
	return host, nil
}
