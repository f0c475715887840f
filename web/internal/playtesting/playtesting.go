// Package playtesting is the Playtest tab: bot games in the background, their reports, and tuning.
package playtesting

import (
	"context"
	"embed"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/draw"
	"coil/editor/playtest"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

//go:embed templates
var files embed.FS

var pageTemplate = site.Template(files, "playtest.html")

type lab struct{ *site.Site }

const revisionQuery = "revision: its number, if not the current one"

// The first parts of the jobs' keys.
const playtestJob, tuningJob = "playtest", "tuning"

// Register adds the Playtest tab and its routes.
func Register(s *site.Site) {
	l := lab{s}
	s.Page("/scenarios/:id/playtest", l.page)
	s.Describe(pageData{}, proposal{})

	s.API(site.Route{
		Method: http.MethodPost, Path: "/scenarios/:id/playtests", Query: []string{revisionQuery}, In: runRequest{}, Out: jobs.Status{}, Status: http.StatusAccepted,
		Summary: "Have bots play every star level and variant. The job's result is the playtest so far; a cancelled one keeps what it has",
	}, l.run)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/scenarios/:id/playtests", Summary: "List a scenario's playtests, and the jobs under way",
		Query: append([]string{"variant: the one whose latest playtest is wanted, if not the standard game"}, site.PagingQuery...), Out: listing{},
	}, l.list)
	s.API(site.Route{Method: http.MethodGet, Path: "/playtests/:id", Summary: "A playtest with its report", Out: shown{}}, l.kept(l.show))
	s.API(site.Route{Method: http.MethodGet, Path: "/playtests/:id/export", Summary: "The results, for a spreadsheet", Out: "text/csv"}, l.kept(l.export))
	s.API(site.Route{
		Method: http.MethodGet, Path: "/playtests/:id/comparison", Summary: "What changed since another playtest",
		Query: []string{"since: the other playtest's id"}, Out: []playtest.Difference{},
	}, l.kept(l.compare))
	s.API(site.Route{
		Method: http.MethodPost, Path: "/playtests/:id/examples", Summary: "Add one of a report's examples to the scenario's games, to watch it",
		In: exampleRequest{}, Out: db.Game{},
	}, l.kept(l.example))
	s.API(site.Route{
		Method: http.MethodPost, Path: "/scenarios/:id/rule-examples", Query: []string{revisionQuery}, In: firingRequest{}, Out: firing{}, Heavy: true,
		Summary: "Add a bot's game in which a house rule fires to the scenario's games, or say that it never did",
	}, l.showRule)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/scenarios/:id/opening", Summary: "The board as a game begins, and where its cells lie",
		Query: []string{revisionQuery, "variant: its name, if not the standard game"}, Out: opening{},
	}, l.opening)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/scenarios/:id/exact-chance", Summary: "The win chance under perfect play, if the game is small enough to solve in a moment",
		Query: []string{revisionQuery, "variant: its name, if not the standard game", "stars: the level, if not 1"}, Out: exactChance{}, Heavy: true,
	}, l.exact)
	s.API(site.Route{Method: http.MethodGet, Path: "/paces/:game", Summary: "The seconds that a turn of a game takes, which minutes rest on", Out: db.Pace{}}, l.pace)
	s.API(site.Route{Method: http.MethodPut, Path: "/paces/:game", Summary: "State the seconds that a turn takes", In: paceRequest{}, Out: db.Pace{}}, l.setPace)

	s.API(site.Route{
		Method: http.MethodPost, Path: "/scenarios/:id/tunings", Summary: "Look for what gives some win rates, a length or fair seats. The job's result is the proposal",
		In: tuneRequest{}, Out: jobs.Status{}, Status: http.StatusAccepted,
	}, l.tune)
	s.API(site.Route{
		Method: http.MethodPut, Path: "/scenarios/:id/track", Summary: "Save a revision with a proposal's track and other changes. A built-in is copied first",
		In: trackRequest{}, Out: db.Revision{},
	}, l.setTrack)
}

// pageData is what the page's script starts from.
type pageData struct {
	Scenario string `json:"scenario"`
	BuiltIn  bool   `json:"built_in"`
	Game     string `json:"game" enum:"salamamba,serpent"`
	// Seats is 1 if the variants differ in their number of players, so that one bot must take every seat.
	Seats  int `json:"seats"`
	Levels int `json:"levels"`
	// Variant is the key of the one to show first.
	Variant string `json:"variant"`
	// Tunable is true for a game with a track and stars.
	Tunable bool    `json:"tunable"`
	Pace    db.Pace `json:"pace"`
}

func (l lab) page(c *gin.Context) error {
	e, err := l.Edition(c)
	if err != nil {
		return err
	}
	page := site.Page{Title: site.Language(c).Text("Playtest · {title}", e.Scenario.Title), Scenario: &e.Scenario, Tab: "playtest"}
	if game, err := e.Document.Rules(""); err == nil {
		data := pageData{
			Scenario: e.Scenario.ID, BuiltIn: e.Scenario.BuiltIn, Game: game.Name(), Seats: game.Seats(), Levels: game.Levels(),
			Tunable: playtest.Tunable(e.Document),
		}
		if data.Pace, err = l.Store.Pace(c.Request.Context(), game.Name()); err != nil {
			return err
		}
		if data.Variant, err = e.Document.VariantKey(c.Query("variant")); err != nil {
			return err
		}
		for _, name := range e.Document.Variants() {
			if variant, err := e.Document.Rules(name); err == nil && variant.Seats() != game.Seats() {
				data.Seats = 1
			}
		}
		page.Data, page.Scripts = data, []string{"playtest"}
	}
	return l.Render(c, pageTemplate, page)
}

func (l lab) playable(c *gin.Context) (db.Edition, error) {
	e, err := l.Edition(c)
	if err == nil {
		err = e.Playable()
	}
	return e, err
}

// untilTrashed stops work on a scenario once that is moved to the trash.
func (l lab) untilTrashed(scenario db.Scenario, work jobs.Work) jobs.Work {
	return jobs.While(func(ctx context.Context) bool {
		now, err := l.Store.Scenario(ctx, scenario.ID)
		return err != nil || now.TrashedAt == nil || scenario.TrashedAt != nil
	}, work)
}

func refuse(err error) error {
	return site.Refusal(http.StatusUnprocessableEntity, "That cannot be done: {reason}.", err)
}

type opening struct {
	Board    string        `json:"board"`
	Geometry draw.Geometry `json:"geometry"`
}

func (l lab) opening(c *gin.Context) error {
	e, err := l.playable(c)
	if err != nil {
		return err
	}
	game, err := e.Document.Rules(c.Query("variant"))
	if err != nil {
		return err
	}
	board := draw.Board(game.Start(1), draw.Options{}).In(site.Language(c))
	return site.Answer(c, http.StatusOK, opening{board.SVG(), board.Geometry}, nil)
}
