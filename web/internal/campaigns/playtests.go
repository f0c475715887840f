package campaigns

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/editor/campaign"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

var playtestTemplate = page("playtest.html")

func (cs campaigns) registerPlaytests() {
	const path = "/campaigns/:id/playtests"
	cs.Page("/campaigns/:id/playtest", cs.playtestPage)
	cs.API(site.Route{
		Method: http.MethodPost, Path: path, Summary: "Start a job in which bots play a campaign; its result is the report, and a field left out has its usual value",
		In: campaign.Trial{}, Out: jobs.Status{}, Status: http.StatusAccepted,
	}, cs.runPlaytest)
	cs.API(site.Route{
		Method: http.MethodGet, Path: path, Summary: "The latest report of each bot, variant and star level, if it was made on the present rules", Out: playtests{},
	}, func(c *gin.Context) error {
		e, err := cs.CampaignEdition(c)
		if err != nil {
			return err
		}
		found, err := cs.playtestsOf(c, e)
		return site.Answer(c, http.StatusOK, found, err)
	})
}

func usualTrial() campaign.Trial {
	return campaign.Trial{Setting: playtest.Setting{Stars: 1}, Bot: bot.Casual, Journeys: 1000, Tries: campaign.DefaultTries, Seed: 1}
}

func (cs campaigns) runPlaytest(c *gin.Context) error {
	trial := usualTrial()
	e, err := cs.CampaignEdition(c)
	if err := cmp.Or(err, site.Bind(c, &trial, site.SmallBody)); err != nil {
		return err
	}
	if err := cmp.Or(e.Playable(), refused(trial.Check(e.Document))); err != nil {
		return err
	}
	wanted := func(ctx context.Context) bool {
		now, err := cs.Store.Campaign(ctx, e.Campaign.ID)
		return err != nil || now.TrashedAt == nil || e.Campaign.TrashedAt != nil
	}
	language := site.Language(c)
	key := jobs.Key("campaign", e.Campaign.ID, e.Document.Fingerprint(), language.Tag, trial)
	job, err := cs.Jobs.Start(key, jobs.While(wanted, func(ctx context.Context, tell func(jobs.Progress)) error {
		report, err := campaign.Playtest(languages.With(ctx, language), e.Document, trial, func(done int) { tell(jobs.Progress{Done: done, Total: trial.Journeys}) })
		if err != nil {
			return err
		}
		tell(jobs.Progress{Done: trial.Journeys, Total: trial.Journeys, Result: report})
		return cs.Store.SaveCampaignPlaytest(ctx, e.Campaign.ID, report)
	}))
	return site.Answer(c, http.StatusAccepted, job, err)
}

type playtests struct {
	Items []db.CampaignPlaytest `json:"items" nullable:"false"`
	// Outdated counts those that were made on other rules.
	Outdated int `json:"outdated"`
}

func (cs campaigns) playtestsOf(c *gin.Context, e db.CampaignEdition) (playtests, error) {
	found := playtests{Items: []db.CampaignPlaytest{}}
	kept, err := cs.Store.CampaignPlaytests(c.Request.Context(), e.Campaign.ID)
	for _, one := range kept {
		played, err := e.Document.InVariant(one.Report.Variant)
		if err != nil || e.Playable() != nil || played.Fingerprint() != one.Report.Fingerprint {
			found.Outdated++
			continue
		}
		one.Report.Name(played, site.Language(c))
		found.Items = append(found.Items, one)
	}
	return found, err
}

type playtestPage struct {
	Trial    campaign.Trial
	Choices  choices
	MaxTries int
	Reports  []shownReport
	Outdated int
}

type shownReport struct {
	Setting            message.Message
	Made               time.Time
	Finished, Unbeaten share
	Findings           []message.Message
	Chapters           []shownChapter
}

type shownChapter struct {
	Title            message.Message
	Played           bool
	Reached, Won     share
	Turns            message.Message
	Carried, Endings []message.Message
}

// share is a chance, for a meter and in words.
type share struct {
	Value float64
	Says  message.Message
}

func shareOf(value float64) share { return share{value, message.Percent(value, 0)} }

func shown(kept db.CampaignPlaytest) shownReport {
	r := kept.Report
	view := shownReport{
		Setting: r.SaySetting(), Made: kept.CreatedAt, Finished: shareOf(r.Finished.WinRate), Unbeaten: shareOf(r.Unbeaten.WinRate), Findings: r.SayFindings(),
	}
	for i, c := range r.Chapters {
		view.Chapters = append(view.Chapters, shownChapter{
			Title: message.New("Chapter {number}: {title}", i+1, c.Title), Played: c.Games > 0, Reached: shareOf(c.Reached), Won: share{c.WinRate, campaign.SayRate(c.Rate)},
			Turns: message.Decimal(c.MeanTurns, 1), Carried: c.SayCarried(), Endings: c.SayEndings(),
		})
	}
	return view
}

func (cs campaigns) playtestPage(c *gin.Context) error {
	e, err := cs.CampaignEdition(c)
	if err != nil {
		return err
	}
	found, err := cs.playtestsOf(c, e)
	if err != nil {
		return err
	}
	view := playtestPage{Trial: usualTrial(), MaxTries: campaign.MaxTries, Outdated: found.Outdated}
	for i, kept := range found.Items {
		if view.Reports = append(view.Reports, shown(kept)); i == 0 {
			view.Trial = kept.Report.Trial
		}
	}
	view.Choices = choices{e.Document.Variants(), view.Trial.Variant, upTo(e.Document.Levels()), view.Trial.Stars}
	return cs.render(c, playtestTemplate, e, "playtest", "Playtest##a scenario's tab", view)
}
