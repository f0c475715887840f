// Package games is recorded games: listing and importing them, playing, stepping through and mending.
package games

import (
	"embed"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/rules"
	"coil/web/internal/site"
)

//go:embed templates
var files embed.FS

type games struct{ *site.Site }

var viewQuery = []string{"hindsight: true shows the tokens that the game later revealed", "columns: spaces in a row of the witch's track"}

// Register adds the pages and routes of games.
func Register(s *site.Site) {
	g := games{s}
	s.Page("/games", g.listPage)
	s.Page("/games/:id", g.gamePage)
	s.Page("/games/:id/table", g.onlooking(g.tablePage))
	s.Page("/scenarios/:id/games", g.listPage)
	s.Page("/scenarios/:id/play", g.startPage)

	s.Describe(opening{}, event{}, rules.Violation{})

	const get, post, created = http.MethodGet, http.MethodPost, http.StatusCreated
	s.API(site.Route{
		Method: get, Path: "/games", Summary: "List games", Out: db.List[db.Game]{},
		Query: slices.Concat([]string{
			"scenario: its id", "search: words in the title, players or date", "result: open, won, lost, drawn or broken", "trash: true lists the trash",
		}, site.PagingQuery),
	}, g.list)
	s.API(site.Route{
		Method: post, Path: "/games", Summary: "Add the games of a record file; one with an illegal move is kept, to be mended",
		Query: []string{"scenario: its id; without it, the scenario that each record carries or the built-in that it names"},
		In:    "text/plain", Out: arrivals{}, Status: created, Heavy: true,
	}, g.add)
	s.API(site.Route{
		Method: get, Path: "/scenarios/:id/new-game", Summary: "What a new game can be started with",
		Query: []string{"variant: its key or name", "seats: how many to draw on the board"}, Out: offer{},
	}, g.offer)
	s.API(site.Route{Method: post, Path: "/scenarios/:id/games", Summary: "Start a game", In: start{}, Out: db.Game{}, Status: created}, g.start)
	s.API(site.Route{Method: post, Path: "/scenarios/:id/sample", Summary: "Add a built-in's sample game, unless it is there", Out: db.Game{}}, g.sample)
	s.API(site.Route{Method: get, Path: "/scenarios/:id/results", Summary: "Tally a scenario's games", Out: []db.Tally{}}, g.results)
	s.API(site.Route{
		Method: post, Path: "/scenarios/:id/impact", Summary: "See which games a draft would break or end differently",
		In: "application/yaml", Out: db.Impact{},
	}, g.impact)
	s.API(site.Route{Method: get, Path: "/games/:id", Summary: "A game with its tree of turns", Out: gameView{}}, g.opened(g.describe))
	s.API(site.Route{
		Method: get, Path: "/games/:id/export", Summary: "The record", Query: []string{"carry: true puts the scenario into the file"}, Out: "text/plain",
	}, g.opened(g.export))
	s.API(site.Route{
		Method: get, Path: "/games/:id/positions/:at", Summary: "The position after a step, with what can be played there", Query: viewQuery, Out: position{},
	}, g.opened(g.position))
	s.API(site.Route{
		Method: get, Path: "/games/:id/positions/:at/rules", Summary: "Which house rules a step fired, and why the others did not", Out: explanation{},
	}, g.opened(g.explain))
	s.API(site.Route{
		Method: post, Path: "/games/:id/edits", Summary: "Play, mend, comment or undo; 409 if the version is not the current one, or the game is in the trash",
		In: edit{}, Out: edited{},
	}, g.opened(g.edit))
	s.API(site.Route{
		Method: post, Path: "/games/:id/preview", Summary: "The position at a cursor in a text that is not saved", Query: viewQuery, In: typing{}, Out: preview{},
	}, g.opened(g.preview))
	s.API(site.Route{
		Method: get, Path: "/games/:id/events", Summary: "Server-sent events with the game's id, version and stamp: one at once, and one after each change",
		Query: []string{"also: the ids of more games to follow, with commas between"}, Out: "text/event-stream",
	}, g.events)
	s.API(site.Route{
		Method: get, Path: "/games/:id/table", Summary: "The game as it stands, as everybody at the table may see it", Query: viewQuery[1:], Out: tableView{},
	}, g.onlooking(g.showTable))
	s.API(site.Route{Method: http.MethodPatch, Path: "/games/:id/table", Summary: "Choose the dice, or give a seat to a bot or a person", In: setting{}}, g.opened(g.setTable))
	g.registerSeats()
	s.API(site.Route{Method: http.MethodDelete, Path: "/games/:id", Summary: "Move a game to the trash"}, site.ByID(s.Store.TrashGame))
	s.API(site.Route{Method: post, Path: "/games/:id/restore", Summary: "Take a game out of the trash"}, site.ByID(s.Store.RestoreGame))
}

// opened gives a handler the game of the route's :id.
func (g games) opened(handler func(*gin.Context, db.OpenGame) error) site.Handler {
	return func(c *gin.Context) error {
		r, err := g.Store.OpenGame(c.Request.Context(), c.Param("id"))
		if err != nil {
			return err
		}
		return handler(c, r)
	}
}
