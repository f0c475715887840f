package campaigns

import (
	"html/template"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor"
	"coil/editor/campaign"
	"coil/editor/draw"
	"coil/editor/sheet"
	"coil/rules/message"
	"coil/web/internal/site"
)

var overviewTemplate = page("overview.html")

// outline is the way through a campaign. It tells none of the story, which would spoil it.
type outline struct {
	Chapters []chapterCard
	Carrying []message.Message
}

type chapterCard struct {
	Number int
	Title  string
	// Scenario is its id, and Variant what it is played in, if the campaign says.
	Scenario, Variant string
	Board             *draw.Picture
	Ways              [][2]message.Message
}

func cardOf(c *campaign.Campaign, i int) chapterCard {
	chapter := c.Chapters[i]
	card := chapterCard{Number: i + 1, Title: c.Title(i), Scenario: chapter.ID}
	if chapter.Rules != nil {
		card.Variant, card.Board = chapter.Scenario.VariantName(chapter.Variant), draw.Thumbnail(chapter.Rules)
	}
	for _, outcome := range c.Outcomes(i) {
		card.Ways = append(card.Ways, [2]message.Message{outcome.Name, c.SayWay(outcome.Way)})
	}
	return card
}

func outlineOf(c *campaign.Campaign) outline {
	o := outline{Carrying: c.SayCarry()}
	for i := range c.Chapters {
		o.Chapters = append(o.Chapters, cardOf(c, i))
	}
	return o
}

// story is one of a campaign's, with the values of a chapter.
func story(c *gin.Context, of *campaign.Campaign, chapter int, text string) template.HTML {
	return template.HTML(sheet.Story(c.Request.Context(), of.Chapters[chapter], text, site.Language(c))) //nolint:gosec // a sheet escapes every text
}

type overview struct {
	Outline  outline
	Cover    *draw.Picture
	Story    template.HTML
	Problems []editor.Problem
	Choices  choices
	Journeys db.List[progress]
}

// journeysAtOnce is small, as each is followed through all its games.
const journeysAtOnce = 6

func (cs campaigns) overviewPage(c *gin.Context) error {
	e, err := cs.CampaignEdition(c)
	if err != nil {
		return err
	}
	view := overview{Outline: outlineOf(e.Document), Cover: e.Document.Cover(), Problems: e.Document.Problems, Choices: choices{Variants: e.Document.Variants()}}
	if len(e.Document.Chapters) > 0 {
		view.Story = story(c, e.Document, 0, e.Document.File.Story)
	}
	if view.Journeys, err = cs.journeys(c); err != nil {
		return err
	}
	return cs.render(c, overviewTemplate, e, "", "", view)
}
