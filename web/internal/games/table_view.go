package games

import (
	"html/template"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/rules/message"
	"coil/web/internal/site"
)

var tableTemplate = site.Template(files, "table.html")

// tableView is the end of a game's main line, for a screen that everybody sees.
type tableView struct {
	ID       string   `json:"id"`
	Stamp    string   `json:"stamp"`
	Places   []place  `json:"places" nullable:"false"`
	Position position `json:"position"`
	// Story tells the last action, and Aloud is what the scenario gives to be read out at it.
	Story   message.Message `json:"story"`
	Aloud   []string        `json:"aloud,omitempty"`
	Trashed bool            `json:"trashed"`
}

// onlooking is opened for somebody who has no seat, whoever asks.
func (g games) onlooking(handler func(*gin.Context, db.OpenGame) error) site.Handler {
	return func(c *gin.Context) error {
		c.Set(guestKey{}, viewerOf(c).Guest)
		c.Request = c.Request.WithContext(db.WithViewer(c.Request.Context(), db.Viewer{Guest: true}))
		return g.opened(handler)(c)
	}
}

type guestKey struct{}

func tableViewOf(c *gin.Context, r db.OpenGame) (tableView, error) {
	walked, last := r.Journal.Nearest(r.Journal.Last)
	p, err := positionOf(c, r.Game, walked, last)
	view := tableView{ID: r.Game.ID, Stamp: r.Game.Stamp(), Places: placesOf(r, viewerOf(c)), Position: p, Trashed: r.Game.TrashedAt != nil}
	view.Story, view.Aloud = last.Said, last.Aloud
	if last.EndsTurn() && !last.Previous.EndsTurn() {
		view.Story, view.Aloud = message.Sentences(last.Previous.Said, last.Said), slices.Concat(last.Previous.Aloud, last.Aloud)
	}
	return view, err
}

func (g games) showTable(c *gin.Context, r db.OpenGame) error {
	view, err := tableViewOf(c, r)
	return site.Answer(c, http.StatusOK, view, err)
}

type tablePage struct {
	View   tableView
	Sprite template.HTML
	Guest  bool
}

func (g games) tablePage(c *gin.Context, r db.OpenGame) error {
	view, err := tableViewOf(c, r)
	if err != nil {
		return err
	}
	return g.Render(c, tableTemplate, site.Page{
		Title: site.Language(c).Say(r.Game.SayName()), Wide: true, Bare: true, Scripts: []string{"table"},
		Data: tablePage{view, spriteOf(r.Journal), c.GetBool(guestKey{})},
	})
}
