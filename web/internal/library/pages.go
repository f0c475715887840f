package library

import (
	"strconv"

	"github.com/gin-gonic/gin"

	"coil/content"
	"coil/db"
	"coil/editor/draw"
	"coil/editor/sheet"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
	"coil/web/internal/site"
)

var (
	shelfTemplate    = site.Template(files, "shelf.html")
	overviewTemplate = site.Template(files, "overview.html")
)

type shelves struct {
	Own, BuiltIns     db.List[db.Scenario]
	Trash, IsFiltered bool
}

func (l library) shelfPage(c *gin.Context) error {
	query, err := queryOf(c)
	if err != nil {
		return err
	}
	view := shelves{Trash: query.Shelf == db.Trash, IsFiltered: query.Search != "" || query.Game != ""}
	title := "Trash"
	if !view.Trash {
		title, query.Shelf = "Library", db.Own
	}
	if view.Own, err = l.Store.Scenarios(c.Request.Context(), query); err != nil {
		return err
	}
	if !view.Trash && view.Own.Page == 1 {
		query.Shelf, query.Page = db.BuiltIns, db.Page{}
		if view.BuiltIns, err = l.Store.Scenarios(c.Request.Context(), query); err != nil {
			return err
		}
	}
	return l.Render(c, shelfTemplate, site.Page{Title: title, Section: "library", Scripts: []string{"library"}, Data: view})
}

// trackColumns keeps the track low, so that the board can be large.
const trackColumns = 21

type overview struct {
	Board, Track *draw.Picture
	Variants     []string
	Facts        []fact
	HouseRules   []string
	Story        []string
	HasSample    bool
}

// storyParagraphs is how much of the story the overview tells.
const storyParagraphs = 2

type fact struct{ Name, Value string }

func (l library) overviewPage(c *gin.Context) error {
	e, err := l.Edition(c)
	if err != nil {
		return err
	}
	view := overview{Variants: e.Document.Variants(), Story: sheet.Opening(e.Document)}
	view.Story = view.Story[:min(len(view.Story), storyParagraphs)]
	_, view.HasSample = content.SampleGame(e.Scenario.ID)
	if e.Playable() == nil {
		game, err := e.Document.Rules(c.Query("variant"))
		if err != nil {
			return err
		}
		view.describe(game)
	}
	return l.Render(c, overviewTemplate, site.Page{Title: e.Scenario.Title, Scenario: &e.Scenario, Scripts: []string{"library"}, Data: view})
}

func (o *overview) describe(game rules.Game) {
	start := game.Start(1)
	o.Board, o.Track = draw.Board(start, draw.Options{}), draw.Track(start, trackColumns, draw.Options{})
	switch game := game.(type) {
	case *salamamba.Game:
		o.Facts = []fact{{"To win", game.GoalSentence()}}
		for _, rule := range game.Rules {
			o.HouseRules = append(o.HouseRules, game.RuleSentence(rule))
		}
	case *serpent.Game:
		o.Facts = []fact{
			{"To win", "Be the last player with an animal left."},
			{"Players", strconv.Itoa(game.Players)},
			{"Animals each", strconv.Itoa(game.Animals)},
			{"Squares", strconv.Itoa(game.Squares)},
			{"The throw", game.Rulings()[0].Text},
		}
	}
}
