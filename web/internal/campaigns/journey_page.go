package campaigns

import (
	"html/template"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/draw"
	"coil/editor/sheet"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/web/internal/site"
)

var journeyTemplate = page("journey.html")

type journeyPage struct {
	Progress progress
	Campaign db.Campaign
	Variant  string
	// Told is the story that leads up to the Chapter, or ends the journey. Before is the chapter's own.
	Told, Before template.HTML
	Cover        *draw.Picture
	Chapter      chapterCard
	// Opening is how the chapter's own text begins, and VariantKey what it is played in.
	Opening    []string
	VariantKey string
	Choices    choices
	IsRetry    bool
	Brought    []brought
	Trail      []step
}

// brought is something that is carried into the next game.
type brought struct {
	Picture *draw.Picture
	Name    message.Message
}

type step struct {
	Game         db.Game
	Chapter      message.Message
	Began, Doubt message.Message
	IsOver       bool
}

func (cs campaigns) journeyPage(c *gin.Context) error {
	j, err := cs.Store.OpenJourney(c.Request.Context(), c.Param("id"))
	if err != nil {
		return err
	}
	of, at := j.On.Document, j.At.Chapter
	view := journeyPage{Progress: progressOf(j), Campaign: j.On.Campaign, Chapter: cardOf(of, at), Told: story(c, of, 0, of.File.Story)}
	view.Variant, _ = of.Variants().Get(of.Variant)
	for _, stage := range j.Stages {
		s := step{Game: stage.Game, Chapter: of.SayChapter(stage.Chapter), Began: sayBegan(stage.Rules, stage.Began), IsOver: stage.Way != nil}
		if stage.Differs {
			s.Doubt = message.New(beganOtherwise)
		}
		view.Trail = append(view.Trail, s)
	}
	for i := len(j.Stages) - 1; i >= 0; i-- {
		if last := j.Stages[i]; last.Way != nil {
			view.Told, view.IsRetry = story(c, of, last.Chapter, last.Way.Story), last.Chapter == at
			break
		}
	}
	if j.At.Finished || len(j.Stages) == 0 {
		view.Cover = of.Cover()
	}
	if !view.IsRetry {
		view.Before = story(c, of, at, of.File.Chapters[at].Story)
	}
	if game := of.Chapters[at].Rules; game != nil {
		view.Choices = choices{Levels: upTo(game.Levels()), Stars: min(j.Journey.Stars, game.Levels())}
		if view.VariantKey = of.Chapters[at].Variant; !view.IsRetry {
			view.Opening = sheet.OpeningWith(of.Chapters[at].Scenario, sheet.Options{Variant: view.VariantKey, Language: site.Language(c)})
		}
		if g, carries := game.(*salamamba.Game); carries && j.Current() == nil {
			view.Brought = broughtInto(g, j.At.Begins(g, view.Choices.Stars))
		}
	}
	return cs.Render(c, journeyTemplate, site.Page{Title: j.On.Campaign.Title, Section: "games", Scripts: []string{"campaign"}, Data: view})
}

// broughtInto names each thing, with its picture.
func broughtInto(g *salamamba.Game, carried salamamba.Carried) (things []brought) {
	add := func(picture *draw.Picture, one salamamba.Carried) {
		for _, name := range g.SayCarried(one) {
			things = append(things, brought{picture, message.Capital(name)})
		}
	}
	for kind := range g.Kinds {
		if key := strings.ToLower(g.Kinds[kind].Key); carried.Items[key] > 0 {
			add(draw.TokensOf(g).Token(salamamba.Kind(kind)), salamamba.Carried{Items: map[string]int{key: carried.Items[key]}})
		}
	}
	for _, counter := range g.Counters {
		key := strings.ToLower(counter.Key)
		if value, is := carried.Counters[key]; is {
			add(draw.EmblemIn(g, counter.Named, ""), salamamba.Carried{Counters: map[string]int{key: value}})
		}
	}
	add(draw.Witch(g), salamamba.Carried{Lead: carried.Lead})
	return things
}
