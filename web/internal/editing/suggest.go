package editing

import (
	"context"
	"crypto/rand"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/editor/playtest"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

type suggestRequest struct {
	inspectRequest
	Aim     playtest.Aim `json:"aim" enum:"easier,harder,shorter"`
	Variant string       `json:"variant,omitempty"`
	// Games is how many measure each change. Left out, it is 1,000.
	Games int `json:"games,omitempty"`
}

func (e editing) suggest(c *gin.Context) error {
	var request suggestRequest
	if err := site.Bind(c, &request, draftLimit); err != nil {
		return err
	}
	now, _, err := request.read(c.Request.Context())
	if err != nil {
		return err
	}
	scenario, o := now.Scenario, playtest.AdviceOptions{Aim: request.Aim, Variant: request.Variant, Games: request.Games, Seed: 1}
	if err := o.Check(scenario); err != nil {
		return refused(err)
	}
	pace, err := e.Store.Pace(c.Request.Context(), scenario.Game)
	if err != nil {
		return err
	}
	o.Pace = pace.Seconds
	// A job is never shared, as closing its dialog in one tab would cancel it for another.
	job, err := e.Jobs.Start(jobs.Key("suggestions", rand.Text()), func(ctx context.Context, tell func(jobs.Progress)) error {
		o.Progress = func(advice playtest.Advice, done, total int) {
			tell(jobs.Progress{Done: done, Total: total, Result: advice})
		}
		advice, err := playtest.Advise(ctx, scenario, o)
		if err == nil {
			tell(jobs.Progress{Done: 1, Total: 1, Result: advice})
		}
		return err
	})
	return site.Answer(c, http.StatusAccepted, job, err)
}
