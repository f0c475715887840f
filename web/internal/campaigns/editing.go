package campaigns

import (
	"cmp"
	"net/http"
	"slices"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/editor"
	"coil/editor/campaign"
	"coil/rules/message"
	"coil/web/internal/site"
)

// desk is what the editor shows.
type desk struct {
	ID       string           `json:"id"`
	Revision int              `json:"revision"`
	Campaign campaign.Spec    `json:"campaign"`
	Problems []editor.Problem `json:"problems" nullable:"false"`
	// Chapters has what each chapter's scenario offers, by the chapter's key.
	Chapters  map[string]offer  `json:"chapters" nullable:"false"`
	Languages []named           `json:"languages" nullable:"false"`
	Carrying  []message.Message `json:"carrying,omitempty" jsonschema:"The rules of what is carried, as they are printed"`
	Cover     string            `json:"cover,omitempty" jsonschema:"SVG"`
	// MaxChapters and MaxLead are the limits.
	MaxChapters int `json:"max_chapters"`
	MaxLead     int `json:"max_lead"`
}

type offer struct {
	// Scenario is its id, or empty if the library has no such scenario.
	Scenario string   `json:"scenario"`
	Title    string   `json:"title"`
	Playable bool     `json:"playable"`
	Variants []named  `json:"variants,omitempty"`
	Endings  []named  `json:"endings,omitempty"`
	Counters []named  `json:"counters,omitempty"`
	Images   []string `json:"images,omitempty"`
}

type named struct {
	Key  string `json:"key"`
	Name string `json:"name"`
}

type saveRequest struct {
	// Base is the revision that was edited.
	Base     int           `json:"base"`
	Campaign campaign.Spec `json:"campaign"`
	// Writer is any text that tells this editor from others. A writer's own saves never make its next one stale.
	Writer string `json:"writer,omitempty"`
}

var editTemplate = page("edit.html")

func (cs campaigns) registerEditing() {
	cs.Page("/campaigns/:id/edit", func(c *gin.Context) error {
		e, err := cs.CampaignEdition(c)
		if err != nil {
			return err
		}
		return cs.render(c, editTemplate, e, "edit", "Edit", deskOf(c, e), "campaign-editor")
	})
	show := func(c *gin.Context) error {
		e, err := cs.CampaignEdition(c)
		if err != nil {
			return err
		}
		return site.Answer(c, http.StatusOK, deskOf(c, e), nil)
	}
	const all = "/campaigns/:id/revisions"
	cs.API(site.Route{Method: http.MethodGet, Path: all + "/current", Summary: "The current revision of a campaign, for editing", Out: desk{}}, show)
	cs.API(site.Route{Method: http.MethodGet, Path: all + "/:revision", Summary: "A revision of a campaign", Out: desk{}}, show)
	cs.API(site.Route{
		Method: http.MethodPost, Path: all, In: saveRequest{}, Out: desk{},
		Summary: "Save a campaign, errors and all; 409 if it does not build on the current revision, though it is kept",
	}, cs.save)
}

func deskOf(c *gin.Context, e db.CampaignEdition) desk {
	d := desk{
		ID: e.Campaign.ID, Revision: e.Revision.Number, Campaign: e.Document.File.Spec, Problems: e.Document.Problems, Chapters: map[string]offer{},
		Carrying: e.Document.SayCarry(), Cover: string(site.Picture(e.Document.Cover())), MaxChapters: campaign.MaxChapters, MaxLead: campaign.MaxLead,
		Languages: languageNames(),
	}
	for i, chapter := range e.Document.Chapters {
		o := offer{Scenario: chapter.ID, Title: e.Document.Title(i), Playable: chapter.Rules != nil}
		if s := chapter.Scenario; s != nil {
			o.Images = s.Images()
			for _, key := range s.Variants() {
				o.Variants = append(o.Variants, named{key, s.VariantName(key)})
			}
		}
		for _, ending := range chapter.Endings() {
			o.Endings = append(o.Endings, named{campaign.Fold(ending.Key), ending.Name})
		}
		for _, counter := range chapter.Counters() {
			o.Counters = append(o.Counters, named{campaign.Fold(counter.Key), site.Language(c).Text("{thing, many}", counter.Noun())})
		}
		d.Chapters[chapter.Key] = o
	}
	return d
}

func languageNames() (names []named) {
	for _, tag := range languages.Tags() {
		l, _ := languages.Get(tag) // it has just listed them
		names = append(names, named{tag, l.Name})
	}
	return names
}

const longestName = 200

func checkLengths(names ...string) error {
	if slices.ContainsFunc(names, func(name string) bool { return utf8.RuneCountInString(name) > longestName }) {
		return site.Refusal(http.StatusUnprocessableEntity, "The name is longer than the limit of {limit} characters.", longestName)
	}
	return nil
}

func (cs campaigns) save(c *gin.Context) error {
	var request saveRequest
	current, err := cs.CampaignEdition(c)
	if err := cmp.Or(err, site.Bind(c, &request, site.SmallBody), checkLengths(request.Writer)); err != nil {
		return err
	}
	source, err := current.Document.File.Rewrite(request.Campaign)
	if err != nil {
		return refused(err)
	}
	file := campaign.Read(source)
	if err := refuse(file, file.Problems, true); err != nil {
		return err
	}
	saved, err := cs.Store.SaveCampaign(c.Request.Context(), current.Campaign.ID, db.Save{Base: request.Base, Source: source, Writer: request.Writer})
	if err != nil {
		return err
	}
	e, err := cs.Store.CampaignEdition(c.Request.Context(), current.Campaign.ID, saved.Number)
	if err != nil {
		return err
	}
	return site.Answer(c, http.StatusOK, deskOf(c, e), nil)
}
