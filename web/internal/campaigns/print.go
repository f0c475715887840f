package campaigns

import (
	"cmp"
	"errors"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/kit"
	"coil/editor/publish"
)

var printTemplate = page("print.html")

type printPage struct {
	// Settings are those of the publication, if there is one.
	Settings  publish.Settings
	Published *db.Publication
	// Changed is true if the campaign or a chapter was saved after it.
	Changed                   bool
	Choices                   choices
	Languages                 []named
	SmallestCell, LargestCell int
}

func (cs campaigns) printPage(c *gin.Context) error {
	e, err := cs.CampaignEdition(c)
	if err != nil {
		return err
	}
	view := printPage{
		Settings: publish.DefaultSettings(), Languages: languageNames(), SmallestCell: kit.SmallestCell, LargestCell: kit.LargestCell,
	}
	if published, err := cs.Store.Publication(c.Request.Context(), e.Campaign.ID); err == nil {
		view.Published, view.Settings = &published, *published.Settings
		view.Changed = published.Revision != e.Campaign.Head ||
			slices.ContainsFunc(e.Campaign.Chapters, func(chapter db.Scenario) bool { return chapter.UpdatedAt.After(published.PublishedAt) })
	} else if !errors.Is(err, db.ErrNotFound) {
		return err
	}
	view.Settings.Language = cmp.Or(view.Settings.Language, e.Document.File.LanguageOr(nil).Tag)
	view.Choices = choices{Variants: e.Document.Variants(), Chosen: view.Settings.Variant}
	return cs.render(c, printTemplate, e, "sheet", "Print", view, "campaign-print")
}
