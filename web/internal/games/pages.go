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
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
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
	Variant, VariantName          string
	Stars, Seats, Finished, Turns int
	Outcomes                      []message.Message
}

// MeanTurns is over the finished games.
func (r resultRow) MeanTurns() string {
	return fmt.Sprintf("%.0f", float64(r.Turns)/float64(r.Finished))
}

func resultRows(tallies []db.Tally) (rows []resultRow) {
	for _, t := range slices.DeleteFunc(tallies, func(t db.Tally) bool { return t.Result == rules.Open }) {
		if n := len(rows); n == 0 || rows[n-1].Variant != t.Variant || rows[n-1].Stars != t.Stars || rows[n-1].Seats != t.SeatCount {
			rows = append(rows, resultRow{Variant: t.Variant, VariantName: t.VariantName, Stars: t.Stars, Seats: t.SeatCount})
		}
		row := &rows[len(rows)-1]
		row.Finished, row.Turns = row.Finished+t.Games, row.Turns+t.Turns
		row.Outcomes = append(row.Outcomes, message.New("{games} {outcome}##how many games ended so", t.Games, db.Game{Result: t.Result, Winner: t.Winner}.SayOutcome()))
	}
	return rows
}

func (g games) listPage(c *gin.Context) error {
	ctx := c.Request.Context()
	query, err := queryOf(c)
	if err != nil {
		return err
	}
	page := site.Page{Title: site.Language(c).Text("Games"), Section: "games", Tab: "games", Scripts: []string{"games"}}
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
		page.Scenario, view.Results = &scenario, resultRows(tallies)
		view.HasStars = slices.ContainsFunc(view.Results, func(row resultRow) bool { return row.Stars > 1 })
		_, view.HasSample = content.SampleGame(id)
	}
	if view.Games, err = g.Store.Games(ctx, query); err != nil {
		return err
	}
	page.Data = view
	return g.Render(c, listTemplate, page)
}

// The sprite stands in the page, so that redrawing the board on every step fetches nothing and never flickers.
var sprite = sync.OnceValue(func() template.HTML { return template.HTML(draw.Sprite()) }) //nolint:gosec // our own art

func spriteOf(j *replay.Journal) template.HTML {
	return sprite() + template.HTML(draw.SpriteOf(j.Rules)) //nolint:gosec // images that Coil has packed anew
}

// opening is what the game page starts from.
type opening struct {
	Game gameView `json:"game"`
	// HasMoves is false for a game so long that the page fetches them.
	HasMoves   bool `json:"has_moves"`
	HasSecrets bool `json:"has_secrets"`
	HasStars   bool `json:"has_stars"`
	HasRules   bool `json:"has_rules" jsonschema:"Whether the scenario has house rules that can fire"`
	// Outdated is true if the scenario has changed since.
	Outdated bool `json:"outdated"`
	// InCampaign is true if the game is part of a journey, or its record says so.
	InCampaign bool `json:"in_campaign"`
}

const longestEmbeddedRecord = 64 << 10

type gamePage struct {
	Opening opening
	Sprite  template.HTML
}

func (g games) gamePage(c *gin.Context) error {
	r, err := g.Store.OpenGame(c.Request.Context(), c.Param("id"))
	if err != nil {
		return err
	}
	scenario, err := g.Store.Scenario(c.Request.Context(), r.Game.ScenarioID)
	if err != nil {
		return err
	}
	j := r.Journal
	table, err := tableOf(j.Rules)
	if err != nil {
		return err
	}
	start := opening{
		Game: viewOf(r, viewerOf(c)), HasMoves: j.Len() <= longestEmbeddedRecord, HasSecrets: table.hasSecrets(),
		HasRules: table.hasRules(), HasStars: j.Rules.Levels() > 1, Outdated: scenario.Head != r.On.Revision.Number,
	}
	journey, err := g.Store.JourneyOf(c.Request.Context(), r.Game.ID)
	if err != nil {
		return err
	}
	start.InCampaign = !start.Game.Guest && (journey != nil || j.Tags.Get(record.TagCampaign)+j.Tags.Get(record.TagCarried) != "")
	if start.HasMoves {
		start.Game.Moves = slices.AppendSeq(start.Game.Moves, movesOf(j, 0, j.Turns()))
	}
	return g.Render(c, gameTemplate, site.Page{
		Title: site.Language(c).Say(start.Game.Name), Section: "games", Wide: true, Bare: start.Game.Guest, Scripts: []string{"game"},
		Data: gamePage{start, spriteOf(j)},
	})
}
