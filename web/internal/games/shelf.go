package games

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/content"
	"coil/db"
	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/web/internal/site"
)

func queryOf(c *gin.Context) (db.GameQuery, error) {
	page, err := site.Paging(c)
	return db.GameQuery{
		Scenario: cmp.Or(c.Param("id"), c.Query("scenario")), Search: c.Query("search"),
		Result: rules.Result(c.Query("result")), Trashed: site.Flag(c, "trash"), Page: page,
	}, err
}

func (g games) list(c *gin.Context) error {
	query, err := queryOf(c)
	if err != nil {
		return err
	}
	found, err := g.Store.Games(c.Request.Context(), query)
	return site.Answer(c, http.StatusOK, found, err)
}

// arrivals reports on the first game that was kept, and lists every game of the file.
type arrivals struct {
	db.Arrival
	Games []db.Arrival `json:"games" nullable:"false"`
}

func (g games) add(c *gin.Context) error {
	source, err := site.Body(c, "record with its scenario", record.MaxFileSize)
	if err != nil {
		return err
	}
	all, err := g.Store.ImportGames(c.Request.Context(), c.Query("scenario"), source)
	if err != nil {
		return err
	}
	first := slices.IndexFunc(all, func(a db.Arrival) bool { return a.ID != "" })
	if first < 0 {
		status := http.StatusUnprocessableEntity
		if all[0].Error.Code == replay.CodeTooLarge {
			status = http.StatusRequestEntityTooLarge
		}
		return site.Refusal(status, "Nothing was kept. On {error}", all[0].Error).With("games", all)
	}
	return site.Answer(c, http.StatusCreated, arrivals{all[first], all}, nil)
}

func (g games) sample(c *gin.Context) error {
	ctx, name := c.Request.Context(), c.Param("id")
	source, found := content.SampleGameIn(name, site.Language(c))
	if !found {
		return site.Refusal(http.StatusNotFound, "Only built-in scenarios have a sample game.")
	}
	game, err := g.Store.EnsureGame(ctx, name, source)
	return site.Answer(c, http.StatusOK, game, err)
}

func (g games) results(c *gin.Context) error {
	if _, err := g.Store.Scenario(c.Request.Context(), c.Param("id")); err != nil {
		return err
	}
	tallies, err := g.Store.Results(c.Request.Context(), c.Param("id"))
	return site.Answer(c, http.StatusOK, tallies, err)
}

func (g games) impact(c *gin.Context) error {
	if _, err := g.Store.Scenario(c.Request.Context(), c.Param("id")); err != nil {
		return err
	}
	source, err := site.Body(c, "scenario with its images", editor.MaxFileSize)
	if err != nil {
		return err
	}
	draft := editor.Read(source)
	if err := site.Refuse(draft.Problems, false); err != nil {
		return err
	}
	impact, err := g.Store.ImpactOf(c.Request.Context(), c.Param("id"), draft)
	return site.Answer(c, http.StatusOK, impact, err)
}

func (g games) export(c *gin.Context, r db.OpenGame) error {
	text, err := g.Store.ExportGame(c.Request.Context(), db.Replay{On: r.On, Text: r.Journal.Text()}, site.Flag(c, "carry"))
	if err == nil {
		site.Download(c, r.Game.Name(), ".coil", "text/plain; charset=utf-8", []byte(text))
	}
	return err
}
