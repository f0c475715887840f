// Package inventing is the page that turns a wish into chapters to choose from.
package inventing

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/editor/draw"
	"coil/editor/ideas"
	"coil/editor/invent"
	"coil/editor/sheet"
	"coil/rules"
	"coil/rules/message"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

//go:embed templates
var files embed.FS

var pageTemplate = site.Template(files, "invent.html")

type inventor struct{ *site.Site }

// Register adds the page and its routes.
func Register(s *site.Site) {
	i := inventor{s}
	s.Page("/invent", i.page)
	s.API(site.Route{Method: http.MethodGet, Path: "/inventions/choices", Summary: "The settings and ideas that a wish may name", Out: choices{}},
		func(c *gin.Context) error { return site.Answer(c, http.StatusOK, choicesIn(site.Language(c)), nil) })
	s.API(site.Route{
		Method: http.MethodPost, Path: "/inventions", Summary: "Invent chapters for a wish. The job's result has them as they come; add a source as a scenario to keep it",
		In: request{}, Out: job{}, Status: http.StatusAccepted,
	}, i.start)
}

type choices struct {
	Settings []invent.Setting `json:"settings" nullable:"false"`
	Ideas    []choice         `json:"ideas" nullable:"false"`
}

type choice struct {
	ideas.Idea
	// Personal names the questions that only the family can answer.
	Personal []string `json:"personal,omitempty"`
	// Boxed is true if the published box has all that it takes.
	Boxed bool `json:"boxed,omitempty"`
}

func choicesIn(l *message.Language) choices {
	all := choices{Settings: invent.Settings()}
	for _, idea := range ideas.List(l) {
		all.Ideas = append(all.Ideas, choice{idea, idea.Inventing.Personal, idea.Inventing.Boxed})
	}
	return all
}

func (i inventor) page(c *gin.Context) error {
	l := site.Language(c)
	return i.Render(c, pageTemplate, site.Page{Title: l.Text("Invent a chapter"), Section: "library", Scripts: []string{"invent"}, Data: choicesIn(l)})
}

type request struct {
	Wish invent.Wish `json:"wish"`
	// First is the number of the first of the seed's chapters, and Count how many are wanted: three unless it says.
	First int `json:"first,omitempty"`
	Count int `json:"count,omitempty"`
}

const mostAtOnce, lastNumber = 3, 1_000_000

// job is a jobs.Status whose result is described.
type job struct {
	jobs.Status
	Result *result `json:"result,omitempty"`
}

type result struct {
	Candidates []candidate `json:"candidates" nullable:"false"`
	// Sketch is the picture of a board that is being tried for the next one.
	Sketch string `json:"sketch,omitempty"`
}

type candidate struct {
	invent.Chapter
	// Board is an svg element, Story has the paragraphs, and Source is the scenario file.
	Board  string   `json:"board"`
	Story  []string `json:"story" nullable:"false"`
	Source string   `json:"source"`
}

func (i inventor) start(c *gin.Context) error {
	r := request{Count: mostAtOnce}
	if err := site.Bind(c, &r, site.SmallBody); err != nil {
		return err
	}
	if r.Count < 1 || r.Count > mostAtOnce || r.First < 0 || r.First > lastNumber {
		return site.Refusal(http.StatusUnprocessableEntity, "Ask for 1 to {most} chapters, beginning with a number from 0 to {last, number}.", mostAtOnce, lastNumber)
	}
	game, err := r.Wish.Check()
	if err != nil {
		return site.Refusal(http.StatusUnprocessableEntity, "That cannot be done: {reason}.", err)
	}
	pace, err := i.Store.Pace(c.Request.Context(), game)
	if err != nil {
		return err
	}
	r.Wish.Pace = cmp.Or(r.Wish.Pace, pace.Seconds)
	key, _ := json.Marshal(r) // it came as JSON
	l := site.Language(c)
	status, err := i.Jobs.Start(jobs.Key("invention", l.Tag, string(key)), r.work(l))
	return site.Answer(c, http.StatusAccepted, status, err)
}

func (r request) work(l *message.Language) jobs.Work {
	return func(ctx context.Context, tell func(jobs.Progress)) error {
		const steps = 100 // for each chapter
		sofar := result{Candidates: []candidate{}}
		for n := range r.Count {
			chapter, err := invent.Invent(ctx, r.Wish, invent.Options{Number: r.First + n, Language: l, Progress: func(s invent.Sketch) {
				if s.Game != nil {
					sofar.Sketch = pictureOf(s.Game, l)
				}
				tell(jobs.Progress{Done: n*steps + steps*s.Done/s.Total, Total: r.Count * steps, Result: sofar})
			}})
			if err != nil {
				return err
			}
			game, err := chapter.Scenario.Rules("")
			if err != nil {
				return err
			}
			made := candidate{*chapter, pictureOf(game, l), sheet.Opening(chapter.Scenario), string(chapter.Scenario.YAML())}
			made.Scenario = nil // an ended job is remembered for a while
			sofar = result{Candidates: append(slices.Clip(sofar.Candidates), made)}
			tell(jobs.Progress{Done: (n + 1) * steps, Total: r.Count * steps, Result: sofar})
		}
		return nil
	}
}

func pictureOf(game rules.Game, l *message.Language) string {
	return draw.Board(game.Start(1), draw.Options{}).In(l).Linked(site.SpriteURL)
}
