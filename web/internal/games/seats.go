package games

import (
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/draw"
	"coil/rules/message"
	"coil/web/internal/access"
	"coil/web/internal/site"
)

var joinTemplate = site.Template(files, "join.html")

func (g games) registerSeats() {
	const post, seat = http.MethodPost, "/games/:id/seats/:seat"
	g.PublicPage("/join/:code", g.joinPage)
	g.API(site.Route{
		Method: post, Path: seat, Summary: `Make a code with which one device can take a place (from 0) or show the table view ("table")`,
		Out: invitation{}, Status: http.StatusCreated,
	}, g.opened(g.invite))
	g.API(site.Route{Method: http.MethodDelete, Path: seat, Summary: "End a seat, and withdraw its codes"}, g.opened(g.endSeat))
	g.API(site.Route{Method: http.MethodDelete, Path: "/games/:id/seats", Summary: "End every seat of a game"}, site.ByID(g.Store.EndSeats))
	g.API(site.Route{Method: post, Path: "/join/:code", Summary: "Use a code up, and get the cookie of its seat", Out: joined{}, Public: true}, g.join)
	g.API(site.Route{Method: post, Path: "/games/:id/leave", Summary: "Give up this device's seats in a game"}, g.leave)
}

// place is somebody who takes turns: a seat or, where everybody plays together, a player.
type place struct {
	Name  message.Message `json:"name"`
	Bot   string          `json:"bot,omitempty"`
	Taken bool            `json:"taken" jsonschema:"Whether a device has joined for it"`
	Mine  bool            `json:"mine" jsonschema:"Whether whoever asks plays it. The host plays every person's that no other device has taken"`
}

func placesOf(r db.OpenGame, viewer db.Viewer) []place {
	j, names := r.Journal, playersOf(r.Journal)
	places := make([]place, j.Places())
	for i := range places {
		p := place{Name: names.ofPlace(i), Bot: botAt(j, i), Taken: r.Game.Taken.Has(i)}
		p.Mine = p.Bot == "" && viewer.Plays(r.Game, i)
		places[i] = p
	}
	return places
}

func viewerOf(c *gin.Context) db.Viewer { return db.ViewerOf(c.Request.Context()) }

func placeIn(c *gin.Context, r db.OpenGame) (int, error) {
	if c.Param("seat") == "table" {
		return db.Watching, nil
	}
	place, err := strconv.Atoi(c.Param("seat"))
	if places := min(r.Journal.Places(), db.MostPlaces); err != nil || place < 0 || place >= places {
		return 0, site.Refusal(http.StatusNotFound, `This game has no seat {seat}. Give a number from 0 to {last}, or "table".`, message.Quote(c.Param("seat")), places-1)
	}
	return place, nil
}

type invitation struct {
	Code string `json:"code"`
	// Path is that of the page for joining.
	Path string `json:"path"`
	Link string `json:"link,omitempty" jsonschema:"The address that another device can open, if there is one"`
	QR   string `json:"qr,omitempty" jsonschema:"The link as SVG"`
	// Why there is no Link.
	Why message.Message `json:"why,omitzero"`
}

func (g games) invite(c *gin.Context, r db.OpenGame) error {
	place, err := placeIn(c, r)
	if err != nil {
		return err
	}
	if err := mayBeTaken(r, place); err != nil {
		return err
	}
	code, err := g.Store.Invite(c.Request.Context(), db.Invitation{Game: r.Game.ID, Place: place})
	if err != nil {
		return err
	}
	made := invitation{Code: code, Path: "/join/" + code}
	if origin, err := g.Address(c); err != nil {
		made.Why = message.Of(err)
	} else {
		made.Link = origin + made.Path
		made.QR = string(site.QR(made.Link, site.Language(c).Text("The code for joining")))
	}
	return site.Answer(c, http.StatusCreated, made, nil)
}

func mayBeTaken(r db.OpenGame, place int) error {
	switch {
	case place == db.Watching:
	case place >= r.Journal.Places():
		return site.Refusal(http.StatusConflict, "This game no longer has that seat.")
	case botAt(r.Journal, place) != "":
		return site.Refusal(http.StatusConflict, "A bot plays this seat. Give it to a person first.")
	}
	return r.Changeable()
}

func (g games) endSeat(c *gin.Context, r db.OpenGame) error {
	place, err := placeIn(c, r)
	if err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return g.Store.EndSeat(c.Request.Context(), r.Game.ID, place)
}

func (g games) leave(c *gin.Context) error {
	c.Status(http.StatusNoContent)
	return g.Store.LeaveSeats(c.Request.Context(), c.Param("id"), access.Unseat(c, c.Param("id")))
}

// invited opens the game of the route's :code.
func (g games) invited(c *gin.Context) (r db.OpenGame, place int, err error) {
	to, err := g.Store.Invitation(c.Request.Context(), c.Param("code"))
	if err != nil {
		return r, 0, err
	}
	if r, err = g.Store.OpenGame(c.Request.Context(), to.Game); err != nil {
		return r, 0, err
	}
	return r, to.Place, mayBeTaken(r, to.Place)
}

type welcome struct {
	Code, Scenario, Then string
	// Player is empty for the table view.
	Player        message.Message
	Sprite, Board template.HTML
}

// joinPage leaves the code unused, as cameras and messengers fetch a link before anybody opens it.
func (g games) joinPage(c *gin.Context) error {
	r, place, err := g.invited(c)
	if errors.Is(err, db.ErrNotFound) {
		return access.RefuseCode(g.Site, c, err)
	} else if err != nil {
		return err
	}
	board := draw.Board(r.Journal.Rules.Start(r.Journal.Stars), draw.Options{})
	view := welcome{
		Code: c.Param("code"), Scenario: r.On.Scenario.Title, Then: pathOf(db.Invitation{Game: r.Game.ID, Place: place}),
		Sprite: spriteOf(r.Journal), Board: template.HTML(board.In(site.Language(c)).Linked("")), //nolint:gosec // draw escapes every text that it is given
	}
	if place != db.Watching {
		view.Player = playersOf(r.Journal).ofPlace(place)
	}
	return g.Render(c, joinTemplate, site.Page{Title: site.Language(c).Text("Join the game"), Bare: true, Scripts: []string{"join"}, Data: view})
}

type joined struct {
	ID    string `json:"id" jsonschema:"The game's"`
	Place int    `json:"place" jsonschema:"From 0, or -1 for the table view"`
	// Path is that of the page to go on to.
	Path string `json:"path"`
}

func (g games) join(c *gin.Context) error {
	if _, _, err := g.invited(c); err != nil {
		return err
	}
	at, token, err := g.Store.TakeSeat(c.Request.Context(), c.Param("code"))
	if err != nil {
		return err
	}
	access.Seat(c, at, token)
	return site.Answer(c, http.StatusOK, joined{at.Game, at.Place, pathOf(at)}, nil)
}

func pathOf(at db.Invitation) string {
	if at.Place == db.Watching {
		return fmt.Sprintf("/games/%s/table", at.Game)
	}
	return "/games/" + at.Game
}
