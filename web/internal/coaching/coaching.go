// Package coaching brings the bots to a game's page: its analysis, hints, and moves for a seat that a bot has taken.
package coaching

import (
	"bytes"
	"cmp"
	"context"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/bot"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

type coach struct{ *site.Site }

// Register adds the routes.
func Register(s *site.Site) {
	co := coach{s}
	line := "at: a step of the line, if not the main line"
	step := "at: the step to go on from"
	s.API(site.Route{
		Method: http.MethodPost, Path: "/games/:id/analysis", Summary: "Analyse a line. The job's result is the analysis so far",
		Query: []string{line}, In: request{}, Out: jobs.Status{}, Status: http.StatusAccepted,
	}, co.at(co.analyse))
	s.API(site.Route{
		Method: http.MethodGet, Path: "/games/:id/analysis", Summary: "A line's analysis if it has one, and the job that is making one",
		Query: []string{line}, Out: standing{},
	}, co.at(co.show))
	s.API(site.Route{
		Method: http.MethodGet, Path: "/games/:id/analysis/export", Summary: "The record with a line's analysis written in",
		Query: []string{line}, Out: "text/plain",
	}, co.analysed(co.annotated))
	s.API(site.Route{
		Method: http.MethodGet, Path: "/games/:id/analysis/story", Summary: "A page to print, with the story, the graph and the key positions",
		Query: []string{line}, Out: "text/html",
	}, co.analysed(co.story))
	s.API(site.Route{Method: http.MethodGet, Path: "/games/:id/hint", Summary: "What the expert would do", Query: []string{step}, Out: analysis.Advice{}}, co.at(co.hint))
	s.API(site.Route{
		Method: http.MethodGet, Path: "/games/:id/bot-action", Summary: "The next action of a bot, ready for the edit \"play\" with draw",
		Query: []string{step, "bot: random, casual or expert"}, Out: botAction{},
	}, co.at(co.botAction))
}

// at is a handler for a step of the route's game.
func (co coach) at(handle func(*gin.Context, db.Replay, *replay.Step) error) site.Handler {
	return func(c *gin.Context) error {
		r, err := co.Store.Replay(c.Request.Context(), c.Param("id"))
		if err != nil {
			return err
		}
		address := cmp.Or(replay.Address(c.Query("at")), replay.StartAddress)
		step, found := r.Walked.Find(address)
		if !found {
			return site.Errorf(http.StatusNotFound, "The game has no step %.40q.", address)
		}
		return handle(c, r, step)
	}
}

// analysed is a handler for a line that has its analysis.
func (co coach) analysed(handle func(*gin.Context, db.Replay, *analysis.Analysis) error) site.Handler {
	return co.at(func(c *gin.Context, r db.Replay, step *replay.Step) error {
		kept, err := co.Store.Analysis(c.Request.Context(), r, step)
		switch {
		case err != nil:
			return err
		case kept == nil:
			return site.Errorf(http.StatusNotFound, "This line has not been analysed since it last changed.")
		}
		return handle(c, r, kept)
	})
}

type request struct {
	Seed uint64 `json:"seed,omitempty"`
	// Effort multiplies the time that it takes.
	Effort int `json:"effort,omitempty"`
}

func jobKey(r db.Replay, step *replay.Step) string {
	return "analysis/" + r.Game.ID + "/" + r.LineKey(step)
}

func (co coach) analyse(c *gin.Context, r db.Replay, step *replay.Step) error {
	asked := request{Seed: 1, Effort: 1}
	if err := site.Bind(c, &asked, site.SmallBody); err != nil {
		return err
	}
	if asked.Effort < 1 || asked.Effort > analysis.MaxEffort {
		return site.Errorf(http.StatusUnprocessableEntity, "The effort must be from 1 to %d.", analysis.MaxEffort)
	}
	const whole = 100
	job, err := co.Jobs.Start(jobKey(r, step), func(ctx context.Context, tell func(jobs.Progress)) error {
		made, err := analysis.Run(ctx, r.Walked, analysis.Options{
			Through: step, Seed: asked.Seed, Effort: asked.Effort,
			Progress: func(sofar *analysis.Analysis, done float64) {
				tell(jobs.Progress{Done: int(whole * done), Total: whole, Result: sofar})
			},
		})
		if err != nil {
			return err
		}
		tell(jobs.Progress{Done: whole, Total: whole, Result: made})
		return co.Store.SaveAnalysis(context.WithoutCancel(ctx), r, step, made)
	})
	return site.Answer(c, http.StatusAccepted, job, err)
}

type standing struct {
	Analysis *analysis.Analysis `json:"analysis,omitempty"`
	Job      *jobs.Status       `json:"job,omitempty"`
}

func (co coach) show(c *gin.Context, r db.Replay, step *replay.Step) (err error) {
	var found standing
	if job, open := co.Jobs.Open(jobKey(r, step)); open {
		found.Job = &job
	}
	found.Analysis, err = co.Store.Analysis(c.Request.Context(), r, step)
	return site.Answer(c, http.StatusOK, found, err)
}

func (co coach) annotated(c *gin.Context, r db.Replay, kept *analysis.Analysis) error {
	if r.Walked.Record.Fault != nil {
		return site.Errorf(http.StatusUnprocessableEntity, "The record's text has a flaw. Mend that first, or what follows it would be missing.")
	}
	annotated, err := replay.Walk(kept.Annotate(r.Walked), r.Walked.Rules)
	if err != nil {
		return err
	}
	r.Walked, r.Text = annotated, annotated.Record.String()
	text, err := co.Store.ExportGame(c.Request.Context(), r, !r.On.Scenario.BuiltIn)
	if err != nil {
		return err
	}
	title := cmp.Or(r.Walked.Record.Tags.Get(record.TagTitle), r.On.Scenario.Title)
	site.Download(c, title+" analysed", ".coil", "text/plain; charset=utf-8", []byte(text))
	return nil
}

func (coach) story(c *gin.Context, r db.Replay, kept *analysis.Analysis) error {
	var page bytes.Buffer
	if err := kept.WritePage(&page, r.Walked, r.On.Document.Title); err != nil {
		return err
	}
	c.Header("Content-Security-Policy", analysis.PagePolicy+"; frame-ancestors 'none'")
	c.Data(http.StatusOK, "text/html; charset=utf-8", page.Bytes())
	return nil
}

// open is the position after a step, if there is anything left to play.
func open(r db.Replay, step *replay.Step) (rules.State, error) {
	state := r.Walked.State(r.Walked.Resume(step.Reached()))
	if state.Status().Result != rules.Open {
		return nil, site.Errorf(http.StatusUnprocessableEntity, "The game is over.")
	}
	return state, nil
}

func (coach) hint(c *gin.Context, r db.Replay, step *replay.Step) error {
	state, err := open(r, step)
	if err != nil {
		return err
	}
	advice, err := analysis.Hint(state)
	return site.Answer(c, http.StatusOK, advice, err)
}

type botAction struct {
	// Action is empty if the bot would end the turn.
	Action string `json:"action"`
}

func (coach) botAction(c *gin.Context, r db.Replay, step *replay.Step) error {
	name, err := bot.ParseName(c.DefaultQuery("bot", string(bot.Expert)))
	if err != nil {
		return site.Errorf(http.StatusBadRequest, "The bot must be random, casual or expert.")
	}
	state, err := open(r, step)
	if err != nil {
		return err
	}
	random := rules.NewRand(rand.Uint64(), 0) //nolint:gosec // a bot's whim, not a secret
	words, err := bot.Suggest(state, name, &random)
	return site.Answer(c, http.StatusOK, botAction{strings.Join(words, " ")}, err)
}
