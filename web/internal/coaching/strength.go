package coaching

import (
	"context"
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/replay/analysis"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

func (co coach) estimateStrength(c *gin.Context) error {
	job, err := co.Jobs.Start(jobs.Key("strength"), func(ctx context.Context, tell func(jobs.Progress)) error {
		games, err := co.Store.FamilyGames(ctx)
		if err != nil {
			return err
		}
		found, err := analysis.EstimateStrength(ctx, games, 1, func(done int) { tell(jobs.Progress{Done: done, Total: len(games)}) })
		if errors.Is(err, analysis.ErrNoChoices) {
			return nil
		}
		if err == nil {
			tell(jobs.Progress{Done: len(games), Total: len(games), Result: found})
		}
		return err
	})
	return site.Answer(c, http.StatusAccepted, job, err)
}
