// Package coaching brings the bots to a game's page: its analysis, hints, and moves for a seat that a bot has taken.
package coaching

import (
	"cmp"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/replay/analysis"
	"coil/rules"
	"coil/rules/message"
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
	}, co.show)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/games/:id/analysis/export", Summary: "The record with a line's analysis written in",
		Query: []string{line}, Out: "text/plain",
	}, co.analysed(co.annotated))
	s.API(site.Route{
		Method: http.MethodGet, Path: "/games/:id/analysis/story", Summary: "A page to print, with the story, the graph and the key positions",
		Query: []string{line}, Out: "text/html",
	}, co.analysed(co.story))
	s.API(site.Route{
		Method: http.MethodPost, Path: "/strength", Out: jobs.Status{}, Status: http.StatusAccepted,
		Summary: "Estimate how strongly people played the latest games. The job's result has strength, low and high, unless there are none",
	}, co.estimateStrength)
	s.API(site.Route{Method: http.MethodGet, Path: "/games/:id/hint", Summary: "What the expert would do", Query: []string{step}, Out: analysis.Advice{}}, co.near(hint))
	s.API(site.Route{
		Method: http.MethodGet, Path: "/games/:id/bot-action", Summary: "The next action of a bot, ready for the edit \"play\" with draw",
		Query: []string{step, "bot: random, casual or expert"}, Out: botAction{},
	}, co.near(nextBotAction))
}

// stepOf finds the step that the request names, or the start.
func stepOf(c *gin.Context, walk func(replay.Address) *replay.Game) (*replay.Game, *replay.Step, error) {
	address := cmp.Or(replay.Address(c.Query("at")), replay.StartAddress)
	walked := walk(address)
	step, found := walked.Find(address)
	if !found {
		return nil, nil, site.Refusal(http.StatusNotFound, "The game has no step {address}.", message.Quote(string(address)))
	}
	return walked, step, nil
}

// at is a handler for a step of the route's game, walked whole.
func (co coach) at(handle func(*gin.Context, db.Replay, *replay.Step) error) site.Handler {
	return func(c *gin.Context) error {
		r, err := co.Store.Replay(c.Request.Context(), c.Param("id"))
		if err != nil {
			return err
		}
		_, step, err := stepOf(c, func(replay.Address) *replay.Game { return r.Walked })
		if err != nil {
			return err
		}
		return handle(c, r, step)
	}
}

// near is a handler for the open position after a step. It walks only the turns around that.
func (co coach) near(handle func(*gin.Context, rules.State) error) site.Handler {
	return func(c *gin.Context) error {
		game, err := co.Store.OpenGame(c.Request.Context(), c.Param("id"))
		if err != nil {
			return err
		}
		walked, step, err := stepOf(c, game.Journal.Around)
		if err != nil {
			return err
		}
		state := walked.State(walked.Resume(step.Reached()))
		if state.Status().Result != rules.Open {
			return site.Refusal(http.StatusUnprocessableEntity, "The game is over.")
		}
		return handle(c, state)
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
			return site.Refusal(http.StatusNotFound, "This line has not been analysed since it last changed.")
		}
		return handle(c, r, kept)
	})
}
