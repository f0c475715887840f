// Package campaigns is the pages of a campaign, and of the journeys that families make through one.
package campaigns

import (
	"embed"
	"html/template"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/rules"
	"coil/rules/message"
	"coil/web/internal/site"
)

//go:embed templates
var files embed.FS

type campaigns struct{ *site.Site }

const revisionQuery = "revision: its number, if not the current one"

// Register adds the pages and routes of campaigns and journeys.
func Register(s *site.Site) {
	cs := campaigns{s}
	cs.registerShelf()
	cs.registerEditing()
	cs.registerHistory()
	cs.registerPlaytests()
	cs.registerJourneys()
	s.Page("/campaigns/:id", cs.overviewPage)
	s.Page("/campaigns/:id/sheet", cs.printPage)
}

func page(name string) *template.Template { return site.Template(files, "frame.html", name) }

// framed is the data of a page below a campaign's heading and tabs.
type framed struct {
	Campaign db.Campaign
	Tab      string
	// Draft says why the campaign cannot be played, if it cannot.
	Draft message.Message
	Body  any
}

func (cs campaigns) render(c *gin.Context, t *template.Template, e db.CampaignEdition, tab string, title message.Pattern, body any, scripts ...string) error {
	data := framed{Campaign: e.Campaign, Tab: tab, Body: body}
	if err := e.Playable(); err != nil {
		data.Draft = message.Of(err)
	}
	heading := e.Campaign.Title
	if title != "" {
		heading = site.Language(c).Text(title) + " · " + heading
	}
	return cs.Render(c, t, site.Page{Title: heading, Section: "library", Scripts: append([]string{"campaign"}, scripts...), Data: data})
}

// choices are the variants and levels that a form offers.
type choices struct {
	Variants rules.Map[string]
	Chosen   string
	Levels   []int
	Stars    int
}

func upTo(last int) (levels []int) {
	for level := range last {
		levels = append(levels, level+1)
	}
	return levels
}

// refused blames the request for an error, if there is one.
func refused(err error) error {
	if err == nil {
		return nil
	}
	return site.RefusalFor(http.StatusUnprocessableEntity, err)
}
