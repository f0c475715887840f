package library

import (
	"fmt"

	"github.com/gin-gonic/gin"

	"coil/content"
	"coil/editor"
	"coil/editor/draw"
	"coil/editor/sheet"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
	"coil/web/internal/site"
)

var overviewTemplate = site.Template(files, "overview.html")

const (
	// trackColumns keeps the track low, so that the board can be large.
	trackColumns = 21
	// storyParagraphs is how much of the story the overview tells.
	storyParagraphs = 2
)

type overview struct {
	Board, Track *draw.Picture
	Variants     []site.Option
	// Changes are what the chosen variant does otherwise than the standard game.
	Changes []editor.Remark
	Facts   []fact
	Items   []item
	// Things are the counters, figures and the like that the chapter brings.
	Things     []item
	HouseRules []fact
	Story      []string
	HasSample  bool
}

type fact struct {
	Name, Value message.Message
	// Parts are listed below the value.
	Parts []message.Message
}

type item struct {
	Picture    *draw.Picture
	Name, Does message.Message
}

func (l library) overviewPage(c *gin.Context) error {
	e, err := l.Edition(c)
	if err != nil {
		return err
	}
	view := &overview{}
	_, view.HasSample = content.SampleGame(e.Scenario.ID)
	page := site.Page{Title: e.Scenario.Title, Scenario: &e.Scenario, Scripts: []string{"library"}, Data: view}
	if e.Playable() == nil {
		if page.Variant, err = e.Document.VariantKey(c.Query("variant")); err != nil {
			return err
		}
		if err := view.describe(e.Document, page.Variant, site.Language(c)); err != nil {
			return err
		}
	}
	return l.Render(c, overviewTemplate, page)
}

func (o *overview) describe(s *editor.Scenario, variant string, l *message.Language) error {
	game, err := s.Rules(variant)
	if err != nil {
		return err
	}
	start := game.Start(1)
	o.Board, o.Track = draw.Board(start, draw.Options{}), draw.Track(start, trackColumns, draw.Options{})
	story := sheet.OpeningWith(s, sheet.Options{Variant: variant, Language: l})
	o.Story = story[:min(len(story), storyParagraphs)]
	for _, key := range s.Variants() {
		o.Variants = append(o.Variants, site.Option{Value: key, Label: s.VariantName(key), Chosen: key == variant})
	}
	if variant != "" {
		for _, change := range s.VariantDifferences() {
			if change.Variant == variant {
				o.Changes = append(o.Changes, change)
			}
		}
	}
	switch game := game.(type) {
	case *salamamba.Game:
		o.describeSalamamba(game)
	case *serpent.Game:
		o.describeSerpent(game)
	default:
		return fmt.Errorf("the overview does not know the game %q", game.Name())
	}
	return nil
}
