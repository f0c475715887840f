package playtesting

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

type tuneRequest struct {
	Bot bot.Name `json:"bot,omitempty"`
	// Targets are the win rates at one star, two stars and so on, from 0 to 1.
	Targets []float64 `json:"targets,omitempty"`
	// Typed has them as a person typed them instead, such as "80; 60%; 0.4".
	Typed string `json:"typed,omitempty"`
	// Turns or Minutes is the mean length wanted. Minutes go by the family's pace.
	Turns   float64 `json:"turns,omitempty"`
	Minutes float64 `json:"minutes,omitempty"`
	// KeepSeats leaves Serpent's seats as they are, even if one has an advantage.
	KeepSeats bool   `json:"keep_seats,omitempty"`
	Seed      uint64 `json:"seed,omitempty"`
}

// proposal is a tuning with the revision that it was made for.
type proposal struct {
	playtest.Tuning
	Revision int `json:"revision"`
}

func (l lab) tune(c *gin.Context) error {
	e, err := l.playable(c)
	if err != nil {
		return err
	}
	request := tuneRequest{Bot: bot.Casual, Seed: 1}
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	pace, err := l.Store.Pace(c.Request.Context(), e.Document.Game)
	if err != nil {
		return err
	}
	o := playtest.TuneOptions{
		Bot: request.Bot, Targets: request.Targets, Seed: request.Seed,
		Turns: request.Turns, Minutes: request.Minutes, Pace: pace.Seconds, KeepSeats: request.KeepSeats,
	}
	if request.Typed != "" {
		o.Targets, err = playtest.ParseTargets(request.Typed)
	}
	if err := cmp.Or(err, o.Check(e.Document)); err != nil {
		return refuse(err)
	}
	key := jobs.Key(tuningJob, e.Scenario.ID, e.Revision.Number, e.Document.Language, o.Bot, o.Targets, o.Seed, o.Turns, o.Minutes, o.Pace, o.KeepSeats)
	job, err := l.Jobs.Start(key, l.untilTrashed(e.Scenario, func(ctx context.Context, tell func(jobs.Progress)) error {
		o.Progress = func(done, total int) { tell(jobs.Progress{Done: done, Total: total}) }
		tuning, err := playtest.Tune(ctx, e.Document, o)
		if err == nil {
			tell(jobs.Progress{Done: 1, Total: 1, Result: proposal{*tuning, e.Revision.Number}})
		}
		return err
	}))
	return site.Answer(c, http.StatusAccepted, job, err)
}

type trackRequest struct {
	// Base is the number of the revision that was tuned. The current one must have the same rules.
	Base int `json:"base"`
	// Last and Stars are left out for Serpent.
	Last    int               `json:"last,omitempty"`
	Stars   []int             `json:"stars,omitempty"`
	Changes []playtest.Change `json:"changes,omitempty"`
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
	ctx := c.Request.Context()
	base, err := l.Store.Edition(ctx, e.Scenario.ID, request.Base)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	if err != nil || request.Base == 0 || e.Revision.Number != e.Scenario.Head || !sameRules(base.Document, e.Document) {
		return site.Refusal(http.StatusConflict, "The rules have changed since that track was proposed, so nothing was saved. Tune it again.")
	}
	tuned, err := withTrack(e, request)
	if err != nil {
		return err
	}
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
	save := db.Save{Base: e.Revision.Number, Source: tuned, Name: site.Language(c).Text("Tuned track")}
	if len(request.Changes) > 0 {
		save.Name = site.Language(c).Text("Tuned##a revision")
	}
	saved, err := l.Store.SaveRevision(ctx, e.Scenario.ID, save)
	return site.Answer(c, http.StatusOK, saved, err)
}

func sameRules(a, b *editor.Scenario) bool {
	variants := slices.Concat([]string{""}, a.Variants(), b.Variants())
	return !slices.ContainsFunc(variants, func(key string) bool { return a.Fingerprint(key) != b.Fingerprint(key) })
}

func withTrack(e db.Edition, request trackRequest) ([]byte, error) {
	const mostChanges = 32
	if len(request.Changes) > mostChanges {
		return nil, refuse(message.Errorf("a proposal has at most {most} changes", mostChanges))
	}
	tuned, err := playtest.WithChanges(e.Document, request.Changes)
	if err == nil && tuned.Err() == nil && (playtest.Tunable(tuned) || len(request.Changes) == 0) {
		tuned, err = playtest.WithTrack(tuned, request.Last, request.Stars)
	}
	if err != nil {
		return nil, refuse(err)
	}
	return tuned.YAML(), tuned.Err()
}
