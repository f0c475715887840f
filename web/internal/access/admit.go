package access

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/web/internal/site"
)

// standing is what a request's cookies make of it.
type standing struct {
	db.Viewer
	// known is false for somebody who is neither the host nor a guest.
	known bool
}

func (g *Guard) isLocked(r *http.Request, hash string) bool {
	return hash != "" || g.needsPasswordOf(r)
}

// standingOf takes a browser with a seat and no session for a guest, even where there is no password to keep it from more.
func (g *Guard) standingOf(c *gin.Context, store *db.Store, hash string) (standing, error) {
	locked := g.isLocked(c.Request, hash)
	if locked && hash == "" {
		return standing{}, errPasswordRemoved()
	}
	holds, err := store.SeatsHeld(c.Request.Context(), valuesOf(seatCookies(c, "")))
	if err != nil {
		return standing{}, err
	}
	var sessions []string
	if locked {
		sessions, err = sessionsOf(c, store)
	}
	isGuest := len(sessions) == 0 && (len(holds) > 0 || hadSeat(c))
	return standing{db.Viewer{Guest: isGuest, Holds: holds}, isGuest || len(sessions) > 0 || !locked}, err
}

func (g *Guard) admit(s *site.Site, c *gin.Context) error {
	hash, err := s.Store.PasswordHash(c.Request.Context())
	if err != nil {
		return err
	}
	if g.isLocked(c.Request, hash) {
		site.MarkLocked(c)
	}
	if s.IsPublic(c) {
		return nil
	}
	who, err := g.standingOf(c, s.Store, hash)
	switch {
	case err != nil:
		return err
	case !who.known:
		return askForPassword(c)
	case who.Guest && (!isForGuests(c) || who.Holds[c.Param("id")] == 0):
		return refuseGuest(s, c, who.Viewer)
	}
	c.Set(guardKey{}, g)
	c.Request = c.Request.WithContext(db.WithViewer(c.Request.Context(), who.Viewer))
	return nil
}

type guardKey struct{}

// MayStillWatch reports whether a request that was let in some time ago would now be let in to watch some games.
func MayStillWatch(c *gin.Context, store *db.Store, games []string) (bool, error) {
	hash, err := store.PasswordHash(c.Request.Context())
	if err != nil {
		return false, err
	}
	who, err := c.MustGet(guardKey{}).(*Guard).standingOf(c, store, hash)
	isClosed := func(game string) bool { return who.Guest && who.Holds[game] == 0 }
	return who.known && !slices.ContainsFunc(games, isClosed), err
}

func askForPassword(c *gin.Context) error {
	// A link to a download leads into the API too.
	if site.IsAPI(c) && (c.Request.Method != http.MethodGet || !strings.HasPrefix(c.GetHeader("Accept"), "text/html,application/xhtml+xml")) {
		return site.Refusal(http.StatusUnauthorized, "Coil is locked. Enter the password first.")
	}
	c.Redirect(http.StatusSeeOther, "/login?next="+url.QueryEscape(c.Request.URL.RequestURI()))
	c.Abort()
	return nil
}

func errPasswordRemoved() error {
	return site.Refusal(http.StatusForbidden, `The password was removed while other computers can reach Coil, so nobody is let in. Set one with "coil password".`)
}
