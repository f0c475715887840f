package access

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/rules/message"
	"coil/web/internal/site"
)

// guestRoutes are all that a device may ask for which came by a game's code, and only with that game as :id.
// A route that is not listed is closed to it.
var guestRoutes = []string{
	"GET /games/:id",
	"GET /games/:id/table",
	"GET /api/v1/games/:id",
	"GET /api/v1/games/:id/table",
	"GET /api/v1/games/:id/events",
	"GET /api/v1/games/:id/positions/:at",
	"GET /api/v1/games/:id/positions/:at/rules",
	"GET /api/v1/games/:id/hint",
	"POST /api/v1/games/:id/edits",
	"POST /api/v1/games/:id/leave",
}

const seatCookie = "coil_seat_"

var guestPage = site.Template(templates, "guest.html")

// Seat gives a browser the cookie of a place. It has one for each, so that it can hold several.
func Seat(c *gin.Context, at db.Invitation, token string) {
	setCookie(c, fmt.Sprintf("%s%s_%d", seatCookie, at.Game, at.Place+1), token, int(db.SeatLength.Seconds()))
}

// Unseat takes a browser's cookies for a game away, and returns their tokens.
func Unseat(c *gin.Context, game string) []string {
	cookies := seatCookies(c, game+"_")
	for _, cookie := range cookies {
		setCookie(c, cookie.Name, "", -1)
	}
	return valuesOf(cookies)
}

func seatCookies(c *gin.Context, prefix string) []*http.Cookie {
	cookies := slices.DeleteFunc(c.Request.Cookies(), func(cookie *http.Cookie) bool { return !strings.HasPrefix(cookie.Name, seatCookie+prefix) })
	return cookies[max(len(cookies)-mostCookies, 0):]
}

func valuesOf(cookies []*http.Cookie) (values []string) {
	for _, cookie := range cookies {
		values = append(values, cookie.Value)
	}
	return values
}

func isForGuests(c *gin.Context) bool {
	method := strings.Replace(c.Request.Method, http.MethodHead, http.MethodGet, 1)
	return slices.Contains(guestRoutes, method+" "+c.FullPath())
}

// hadSeat reports whether a request is about a game in which its browser has or had a place.
func hadSeat(c *gin.Context) bool {
	return isForGuests(c) && len(seatCookies(c, c.Param("id")+"_")) > 0
}

type shutOut struct {
	Reason message.Message
	// Game is one in which the guest has a place, and Watches is true if that is no player's.
	Game    string
	Watches bool
}

// refuseGuest answers a guest who asks for more than her game, or whose seat was ended.
func refuseGuest(s *site.Site, c *gin.Context, guest db.Viewer) error {
	refusal := site.Refusal(http.StatusForbidden, "This device has joined one game, and can open nothing else.")
	if hadSeat(c) {
		refusal = site.Refusal(http.StatusForbidden, "This seat has ended. Ask the host for a new code to join again.")
	}
	switch {
	case site.IsAPI(c):
		return refusal
	case hadSeat(c):
		Unseat(c, c.Param("id"))
		return showGuest(s, c, refusal, nil)
	}
	return showGuest(s, c, refusal, guest.Holds)
}

// RefuseCode says why a code is no good. Whoever has a seat, most likely by that very code, is shown the way back to it.
func RefuseCode(s *site.Site, c *gin.Context, why error) error {
	holds, err := s.Store.SeatsHeld(c.Request.Context(), valuesOf(seatCookies(c, "")))
	if err != nil || len(holds) == 0 {
		return cmp.Or(err, why)
	}
	return showGuest(s, c, site.RefusalFor(http.StatusNotFound, why), holds)
}

func showGuest(s *site.Site, c *gin.Context, refusal *site.Error, holds map[string]db.Places) error {
	title, view := site.Language(c).Text("Thank you for playing"), shutOut{Reason: refusal.Message}
	// Browsers send the newest cookie last.
	for _, cookie := range seatCookies(c, "") {
		if game, _, _ := strings.Cut(strings.TrimPrefix(cookie.Name, seatCookie), "_"); holds[game] != 0 {
			title, view.Game, view.Watches = site.Language(c).Text("This device has a seat"), game, !holds[game].Plays()
		}
	}
	c.Abort()
	return s.Render(c, guestPage, site.Page{Title: title, Status: refusal.Status, Bare: true, Data: view})
}
