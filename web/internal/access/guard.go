// Package access decides who is let in: it checks the host and origin of every request, and the password.
package access

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/web/internal/site"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; " +
	"connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; form-action 'self'; base-uri 'none'"

// Guard stands before every route.
type Guard struct {
	// Hosts are the names, besides localhost, that the server may be asked by.
	Hosts []string
	// AnyAddress accepts any IP address as the host, for a server on the home network.
	// A foreign site can rebind its own name to this machine, but not an address.
	AnyAddress bool
	// Lock is nil when there is no password.
	Lock *Lock

	origins http.CrossOriginProtection
}

// Check refuses a request that may not pass.
func (g *Guard) Check(s *site.Site, c *gin.Context) error {
	c.Header("Content-Security-Policy", contentPolicy)
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Referrer-Policy", "same-origin")
	c.Header("Cross-Origin-Resource-Policy", "same-origin")
	c.Header("Cache-Control", "no-store")
	switch {
	case !g.knows(c.Request.Host):
		return site.Errorf(http.StatusForbidden, "Coil does not answer to this host name. Use the address that it printed, or start it with --host.")
	case g.origins.Check(c.Request) != nil:
		return site.Errorf(http.StatusForbidden, "Another site cannot change anything in Coil.")
	case g.Lock == nil || s.IsPublic(c) || g.Lock.admits(c):
		return nil
	case site.IsAPI(c):
		return site.Errorf(http.StatusUnauthorized, "Coil is locked. Enter the password first.")
	}
	c.Redirect(http.StatusSeeOther, "/login?next="+url.QueryEscape(c.Request.URL.RequestURI()))
	c.Abort()
	return nil
}

func (g *Guard) knows(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	host = strings.TrimSuffix(strings.Trim(host, "[]"), ".")
	if address, err := netip.ParseAddr(host); err == nil && (g.AnyAddress || address.IsLoopback()) {
		return true
	}
	isHost := func(known string) bool { return strings.EqualFold(known, host) }
	return isHost("localhost") || slices.ContainsFunc(g.Hosts, isHost)
}
