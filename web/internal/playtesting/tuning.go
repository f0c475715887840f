package playtesting

import (
	"context"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

type tuneRequest struct {
	Bot bot.Name `json:"bot,omitempty"`
	// Targets are the win rates at one star, two stars and so on, from 0 to 1.
	Targets []float64 `json:"targets"`
	Seed    uint64    `json:"seed,omitempty"`
}

// proposal is a tuning with the revision that it was made for.
type proposal struct {
	*playtest.Tuning
	Revision int `json:"revision"`
}

func tuningKey(scenario string) string { return "tuning/" + scenario }

func (l lab) tune(c *gin.Context) error {
	e, err := l.playable(c)
	if err != nil {
		return err
	}
	request := tuneRequest{Bot: bot.Casual, Seed: 1}
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	o := playtest.TuneOptions{Bot: request.Bot, Targets: request.Targets, Seed: request.Seed}
	if err := o.Check(e.Document); err != nil {
		return refuse(err)
	}
	job, err := l.Jobs.Start(tuningKey(e.Scenario.ID), func(ctx context.Context, tell func(jobs.Progress)) error {
		o.Progress = func(done, total int) { tell(jobs.Progress{Done: done, Total: total}) }
		tuning, err := playtest.Tune(ctx, e.Document, o)
		if err == nil {
			tell(jobs.Progress{Done: 1, Total: 1, Result: proposal{tuning, e.Revision.Number}})
		}
		return err
	})
	return site.Answer(c, http.StatusAccepted, job, err)
}

type trackRequest struct {
	// Base is the number of the revision to change, which must be the current one.
	Base  int   `json:"base"`
	Last  int   `json:"last"`
	Stars []int `json:"stars"`
}

func (l lab) setTrack(c *gin.Context) error {
	e, err := l.playable(c)
	if err != nil {
		return err
	}
	var request trackRequest
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	if request.Base != e.Scenario.Head || request.Base != e.Revision.Number {
		return site.Errorf(http.StatusConflict, "The scenario has changed since that track was proposed, so nothing was saved. Tune it again.")
	}
	tuned, err := withTrack(e, request)
	if err != nil {
		return err
	}
	ctx := c.Request.Context()
	if e.Scenario.BuiltIn {
		own, err := l.Store.CopyScenario(ctx, e)
		if err == nil {
			e, err = l.Store.Edition(ctx, own.ID, 0)
		}
		if err == nil {
			tuned, err = withTrack(e, request)
		}
		if err != nil {
			return err
		}
	}
	saved, err := l.Store.SaveRevision(ctx, e.Scenario.ID, db.Save{Base: e.Revision.Number, Source: tuned, Name: "Tuned track"})
	return site.Answer(c, http.StatusOK, saved, err)
}

func withTrack(e db.Edition, request trackRequest) ([]byte, error) {
	tuned, err := playtest.WithTrack(e.Document, request.Last, request.Stars)
	if err != nil {
		return nil, refuse(err)
	}
	return tuned.YAML(), tuned.Err()
}
