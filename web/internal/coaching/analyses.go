package coaching

import (
	"bytes"
	"cmp"
	"context"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
	"coil/rules/bot"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

type request struct {
	Seed uint64 `json:"seed,omitempty"`
	// Effort multiplies the time that it takes.
	Effort int `json:"effort,omitempty"`
	// Strength is that of the players whose chances are wanted, from 0 to 100. Without it, it is the expert's.
	Strength int `json:"strength,omitempty"`
}

const analysisJob = "analysis"

func (co coach) analyse(c *gin.Context, r db.Replay, step *replay.Step) error {
	strongest, _ := bot.Expert.Strength()
	asked := request{Seed: 1, Effort: 1, Strength: strongest}
	if err := site.Bind(c, &asked, site.SmallBody); err != nil {
		return err
	}
	if asked.Effort < 1 || asked.Effort > analysis.MaxEffort {
		return site.Refusal(http.StatusUnprocessableEntity, "The effort must be from 1 to {most}.", analysis.MaxEffort)
	}
	if asked.Strength < 0 || asked.Strength > strongest {
		return site.Refusal(http.StatusUnprocessableEntity, "The strength must be from 0 to {most}.", strongest)
	}
	o := analysis.Options{Through: step, Seed: asked.Seed, Effort: asked.Effort, Bot: bot.AtStrength(asked.Strength)}
	key := jobs.Key(analysisJob, r.Game.ID, r.LineKey(step), r.Walked.Rules.Seats(), r.Game.Players, o.Seed, o.Effort, o.Bot)
	job, err := co.Jobs.Start(key, jobs.While(co.lineStands(r, step), func(ctx context.Context, tell func(jobs.Progress)) error {
		return co.run(ctx, r, o, tell)
	}))
	return site.Answer(c, http.StatusAccepted, job, err)
}

func (co coach) run(ctx context.Context, r db.Replay, o analysis.Options, tell func(jobs.Progress)) error {
	const whole = 100
	o.Progress = func(sofar *analysis.Analysis, done float64) {
		tell(jobs.Progress{Done: int(whole * done), Total: whole, Result: sofar})
	}
	made, err := analysis.Run(ctx, r.Walked, o)
	if err != nil {
		return err
	}
	o.Progress(made, 1)
	return co.Store.SaveAnalysis(context.WithoutCancel(ctx), r, o.Through, made)
}

// lineStands tells whether a line is still as it was, in a game that has not been trashed since.
// An analysis of any other could never be shown.
func (co coach) lineStands(r db.Replay, through *replay.Step) func(context.Context) bool {
	line, version := r.LineKey(through), r.Game.Version
	return func(ctx context.Context) bool {
		game, err := co.Store.Game(ctx, r.Game.ID)
		switch {
		case err == nil && game.TrashedAt != nil && r.Game.TrashedAt == nil:
			return false
		case err != nil || game.Version == version:
			return true
		}
		now, err := co.Store.Replay(ctx, game.ID)
		if err != nil {
			return true
		}
		version = now.Game.Version
		step, found := now.Walked.Find(through.Address())
		return found && now.LineKey(step) == line
	}
}

type standing struct {
	Analysis *analysis.Analysis `json:"analysis,omitempty"`
	Job      *jobs.Status       `json:"job,omitempty"`
}

// show is asked after every edit, so a game that was never analysed is not walked whole.
func (co coach) show(c *gin.Context) error {
	game, err := co.Store.OpenGame(c.Request.Context(), c.Param("id"))
	if err != nil {
		return err
	}
	// A job keeps its analysis before it ends, so asking in this order misses neither.
	underWay := co.Jobs.Open(analysisJob, game.Game.ID) != nil
	analysed, err := co.Store.HasAnalyses(c.Request.Context(), game.Game.ID)
	switch {
	case err != nil:
		return err
	case analysed || underWay:
		return co.at(co.showLine)(c)
	}
	_, _, err = stepOf(c, game.Journal.Around)
	return site.Answer(c, http.StatusOK, standing{}, err)
}

func (co coach) showLine(c *gin.Context, r db.Replay, step *replay.Step) (err error) {
	found := standing{Job: co.Jobs.Open(analysisJob, r.Game.ID, r.LineKey(step), r.Walked.Rules.Seats())}
	found.Analysis, err = co.Store.Analysis(c.Request.Context(), r, step)
	return site.Answer(c, http.StatusOK, found, err)
}

func (co coach) annotated(c *gin.Context, r db.Replay, kept *analysis.Analysis) error {
	if r.Walked.Record.Fault != nil {
		return site.Refusal(http.StatusUnprocessableEntity, "The record's text has a flaw. Mend that first, or what follows it would be missing.")
	}
	annotated, err := replay.Walk(kept.AnnotateIn(site.Language(c), r.Walked), r.Walked.Rules)
	if err != nil {
		return err
	}
	r.Walked, r.Text = annotated, annotated.Record.String()
	text, err := co.Store.ExportGame(c.Request.Context(), r, !r.On.Scenario.BuiltIn)
	if err != nil {
		return err
	}
	title := cmp.Or(r.Walked.Record.Tags.Get(record.TagTitle), r.On.Scenario.Title)
	site.Download(c, site.Language(c).Text("{title} analysed", title), ".coil", "text/plain; charset=utf-8", []byte(text))
	return nil
}

func (coach) story(c *gin.Context, r db.Replay, kept *analysis.Analysis) error {
	var page bytes.Buffer
	if err := kept.WritePageIn(&page, site.Language(c), r.Walked, r.On.Document); err != nil {
		return err
	}
	c.Header("Content-Security-Policy", analysis.PagePolicy+"; frame-ancestors 'none'")
	c.Data(http.StatusOK, "text/html; charset=utf-8", page.Bytes())
	return nil
}
