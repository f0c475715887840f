package playtesting

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/editor"
	"coil/editor/playtest"
	"coil/replay/record"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

type runRequest struct {
	// Bots has one bot for every seat, or one for each: a name, or a strength from 1 to 99.
	Bots  []bot.Name `json:"bots,omitempty"`
	Games int        `json:"games,omitempty"`
	Seed  uint64     `json:"seed,omitempty"`
}

func (l lab) run(c *gin.Context) error {
	e, err := l.playable(c)
	if err != nil {
		return err
	}
	request := runRequest{Bots: []bot.Name{bot.Casual}, Games: 1000, Seed: 1}
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	o := playtest.Options{Bots: request.Bots, Settings: playtest.Settings(e.Document), Games: request.Games, Seed: request.Seed}
	if err := o.Check(e.Document); err != nil {
		return refuse(err)
	}
	pace, err := l.Store.Pace(c.Request.Context(), e.Document.Game)
	if err != nil {
		return err
	}
	o.Pace = pace.Seconds
	if o.Translations, err = l.translations(c.Request.Context(), e); err != nil {
		return err
	}
	// A built-in comes in the reader's language, and its names go into the report.
	key := jobs.Key(playtestJob, e.Scenario.ID, e.Revision.Number, e.Document.Language, o.Bots, o.Games, o.Seed)
	job, err := l.Jobs.Start(key, l.untilTrashed(e.Scenario, func(ctx context.Context, tell func(jobs.Progress)) error {
		return l.play(ctx, e, o, tell)
	}))
	return site.Answer(c, http.StatusAccepted, job, err)
}

// translations has a built-in in every language, so that its report has the names that each reader knows.
func (l lab) translations(ctx context.Context, e db.Edition) (map[string]*editor.Scenario, error) {
	if !e.Scenario.BuiltIn {
		return nil, nil
	}
	all := map[string]*editor.Scenario{}
	for _, tag := range languages.Tags() {
		language, _ := languages.Get(tag) // it has just listed them
		if language == languages.Of(ctx) {
			continue
		}
		translated, err := l.Store.Edition(languages.With(ctx, language), e.Scenario.ID, e.Revision.Number)
		if err != nil {
			return nil, err
		}
		all[tag] = translated.Document
	}
	return all, nil
}

// play runs a playtest and keeps its report. If it is cancelled, the games played so far are a report too.
func (l lab) play(ctx context.Context, e db.Edition, o playtest.Options, tell func(jobs.Progress)) error {
	var latest *playtest.Report
	o.Progress = func(sofar *playtest.Report) {
		latest = sofar
		tell(jobs.Progress{Done: sofar.Games, Total: o.Games, Result: db.NewPlaytest(e.Revision, sofar)})
	}
	report, stopped := playtest.Run(ctx, e.Document, o)
	if errors.Is(stopped, context.Canceled) {
		report = latest
	}
	if report == nil {
		return stopped
	}
	kept, err := l.Store.SavePlaytest(context.WithoutCancel(ctx), e.Revision, report)
	if err != nil {
		return err
	}
	tell(jobs.Progress{Done: report.Games, Total: o.Games, Result: kept})
	return stopped
}

// kept is a handler for a route whose :id is a playtest's.
func (l lab) kept(handle func(*gin.Context, db.Playtest) error) site.Handler {
	return func(c *gin.Context) error {
		kept, err := l.Store.Playtest(c.Request.Context(), c.Param("id"))
		if err != nil {
			return err
		}
		return handle(c, kept)
	}
}

// shown is a playtest with what a page offers beside it.
type shown struct {
	db.Playtest
	// CompareWith is the revision most worth comparing it with: the nearest whose rules differ.
	CompareWith int `json:"compare_with,omitempty"`
}

func (l lab) show(c *gin.Context, kept db.Playtest) error {
	other, err := l.Store.RevisionWithOtherRules(c.Request.Context(), kept)
	return site.Answer(c, http.StatusOK, shown{kept, other}, err)
}

func (l lab) export(c *gin.Context, kept db.Playtest) error {
	scenario, err := l.Store.Scenario(c.Request.Context(), kept.ScenarioID)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := kept.Report.WriteCSV(&file); err != nil {
		return err
	}
	name := site.Language(c).Text("{title} playtest of revision {revision}", scenario.Title, kept.Revision)
	site.Download(c, name, ".csv", "text/csv; charset=utf-8", file.Bytes())
	return nil
}

func (l lab) compare(c *gin.Context, kept db.Playtest) error {
	other, err := l.Store.Playtest(c.Request.Context(), c.Query("since"))
	if err != nil {
		return err
	}
	return site.Answer(c, http.StatusOK, playtest.Compare(other.Report, kept.Report), nil)
}

type exampleRequest struct {
	playtest.Setting
	// Kind is that of one of the setting's examples.
	Kind string `json:"kind"`
}

// gamesForAnExample take the expert a few seconds.
const gamesForAnExample = 200

func exampleOf(report *playtest.Report, request exampleRequest) (playtest.Example, bool) {
	if result, found := report.Result(request.Setting); found {
		if i := slices.IndexFunc(result.Examples, func(e playtest.Example) bool { return e.Kind == request.Kind }); i >= 0 {
			return result.Examples[i], true
		}
	}
	return playtest.Example{}, false
}

func (l lab) example(c *gin.Context, kept db.Playtest) error {
	var request exampleRequest
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	ctx := c.Request.Context()
	e, err := l.Store.Edition(ctx, kept.ScenarioID, kept.Revision)
	if err != nil {
		return err
	}
	example, found := exampleOf(kept.Report, request)
	if found && kept.Report.BotVersion != bot.Version {
		// Today's bots would play that number differently, so they look for a game of the same kind.
		options := playtest.Options{Bots: kept.Bots, Settings: []playtest.Setting{request.Setting}, Games: min(kept.Report.Games, gamesForAnExample), Seed: kept.Seed}
		report, err := playtest.Run(ctx, e.Document, options)
		if err != nil {
			return err
		}
		if example, found = exampleOf(report, request); !found {
			return site.Refusal(http.StatusConflict, "Earlier bots played this report, and today's found no such game. Run the playtest again.")
		}
	}
	if !found {
		return site.Refusal(http.StatusNotFound, "The report has no example {kind} for that variant and star level.", message.Quote(request.Kind))
	}
	game := playtest.Game{Setting: request.Setting, Bots: kept.Bots, Seed: kept.Seed, Number: example.Number}
	played, err := playtest.Play(ctx, e.Document, e.FileName(), game)
	if err != nil {
		return err
	}
	// The title tells every example apart, so that watching one twice adds it once.
	played.Tags.Set(record.TagTitle, site.Language(c).Text("{example} ({setting}; playtest {id})",
		example.SaidTitle, kept.Report.SayLabel(request.Setting), kept.ID[:4]))
	added, err := l.Store.EnsureGame(ctx, kept.ScenarioID, []byte(played.String()))
	return site.Answer(c, http.StatusOK, added, err)
}
