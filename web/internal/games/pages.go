package games

import (
	"fmt"
	"html/template"
	"slices"
	"sync"

	"github.com/gin-gonic/gin"

	"coil/content"
	"coil/db"
	"coil/editor/draw"
	"coil/rules"
	"coil/web/internal/site"
)

var (
	listTemplate  = site.Template(files, "list.html")
	startTemplate = site.Template(files, "start.html")
	gameTemplate  = site.Template(files, "game.html")
)

type listing struct {
	Games               db.List[db.Game]
	Results             []resultRow
	Trash, IsFiltered   bool
	HasSample, HasStars bool
}

// resultRow is the games of one variant and star level.
type resultRow struct {
	Variant                string
	Stars, Finished, Turns int
	Outcomes               []string
}

// MeanTurns is over the finished games.
func (r resultRow) MeanTurns() string {
	return fmt.Sprintf("%.0f", float64(r.Turns)/float64(r.Finished))
}

func resultRows(tallies []db.Tally) (rows []resultRow) {
	for _, t := range slices.DeleteFunc(tallies, func(t db.Tally) bool { return t.Result == rules.Open }) {
		if n := len(rows); n == 0 || rows[n-1].Variant != t.Variant || rows[n-1].Stars != t.Stars {
			rows = append(rows, resultRow{Variant: t.Variant, Stars: t.Stars})
		}
		row := &rows[len(rows)-1]
		row.Finished, row.Turns = row.Finished+t.Games, row.Turns+t.Turns
		row.Outcomes = append(row.Outcomes, fmt.Sprintf("%d %s", t.Games, db.Outcome(t.Result, t.Winner)))
	}
	return rows
}

func (g games) listPage(c *gin.Context) error {
	ctx := c.Request.Context()
	query, err := queryOf(c)
	if err != nil {
		return err
	}
	page := site.Page{Title: "Games", Section: "games", Tab: "games", Scripts: []string{"games"}}
	view := listing{Trash: query.Trashed, IsFiltered: query.Search != "" || query.Result != ""}
	if id := c.Param("id"); id != "" {
		scenario, err := g.Store.Scenario(ctx, id)
		if err != nil {
			return err
		}
		tallies, err := g.Store.Results(ctx, id)
		if err != nil {
			return err
		}
		page.Scenario, view.Results, view.HasStars = &scenario, resultRows(tallies), scenario.Game == "salamamba"
		_, view.HasSample = content.SampleGame(id)
	}
	if view.Games, err = g.Store.Games(ctx, query); err != nil {
		return err
	}
	page.Data = view
	return g.Render(c, listTemplate, page)
}

type starting struct {
	Board    *draw.Picture
	Variants []string
	Levels   []int
	Together bool
}

func (g games) startPage(c *gin.Context) error {
	e, err := g.Edition(c)
	if err != nil {
		return err
	}
	view := starting{Variants: e.Document.Variants()}
	if game, err := e.Document.Rules(""); err == nil && e.Playable() == nil {
		view.Board, view.Together = draw.Board(game.Start(1), draw.Options{}), game.Seats() == 1
		for level := range game.Levels() {
			view.Levels = append(view.Levels, level+1)
		}
	}
	return g.Render(c, startTemplate, site.Page{Title: "New game", Scenario: &e.Scenario, Tab: "games", Scripts: []string{"games"}, Data: view})
}

// The sprite stands in the page, so that redrawing the board on every step fetches nothing and never flickers.
var sprite = sync.OnceValue(func() template.HTML { return template.HTML(draw.Sprite()) }) //nolint:gosec // our own art

type table struct {
	Game     gameView
	Scenario db.Scenario
	Sprite   template.HTML
}

func (g games) gamePage(c *gin.Context) error {
	r, err := g.Store.Replay(c.Request.Context(), c.Param("id"))
	if err != nil {
		return err
	}
	scenario, err := g.Store.Scenario(c.Request.Context(), r.Game.ScenarioID)
	if err != nil {
		return err
	}
	view := table{viewOf(r), scenario, sprite()}
	return g.Render(c, gameTemplate, site.Page{Title: view.Game.Name, Section: "games", Wide: true, Scripts: []string{"game"}, Data: view})
}
