package campaigns

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/campaign"
	"coil/rules/message"
	"coil/web/internal/site"
)

type nameRequest struct {
	Name string `json:"name"`
}

var historyTemplate = page("history.html")

func (cs campaigns) registerHistory() {
	const all, one = "/campaigns/:id/revisions", "/campaigns/:id/revisions/:revision"
	cs.Page("/campaigns/:id/history", cs.historyPage)
	cs.API(site.Route{
		Method: http.MethodGet, Path: all, Summary: "List a campaign's revisions, the newest first", Out: db.List[db.Revision]{},
		Query: append([]string{"detail: every, sittings or named"}, site.PagingQuery...),
	}, func(c *gin.Context) error {
		revisions, err := cs.revisions(c, db.Every)
		return site.Answer(c, http.StatusOK, revisions, err)
	})
	cs.API(site.Route{Method: http.MethodPatch, Path: one, Summary: "Name a revision of a campaign", In: nameRequest{}, Out: db.Revision{}}, cs.name)
	cs.API(site.Route{Method: http.MethodPost, Path: one + "/restore", Summary: "Make a campaign's revision current again, as a new one", Out: db.Revision{}}, cs.restore)
}

func (cs campaigns) revisions(c *gin.Context, usual db.Detail) (db.List[db.Revision], error) {
	page, badPage := site.Paging(c)
	found, err := cs.Store.Campaign(c.Request.Context(), c.Param("id"))
	if err := cmp.Or(badPage, err); err != nil {
		return db.List[db.Revision]{}, err
	}
	return cs.Store.Revisions(c.Request.Context(), found.ID, cmp.Or(db.Detail(c.Query("detail")), usual), page)
}

func (cs campaigns) name(c *gin.Context) error {
	var request nameRequest
	e, err := cs.CampaignEdition(c)
	if err := cmp.Or(err, site.Bind(c, &request, site.SmallBody), checkLengths(request.Name)); err != nil {
		return err
	}
	revision, err := cs.Store.NameCampaignRevision(c.Request.Context(), e.Campaign.ID, e.Revision.Number, strings.TrimSpace(request.Name))
	return site.Answer(c, http.StatusOK, revision, err)
}

func (cs campaigns) restore(c *gin.Context) error {
	e, err := cs.CampaignEdition(c)
	if err != nil {
		return err
	}
	revision, err := cs.Store.RestoreCampaignRevision(c.Request.Context(), e.Campaign.ID, e.Revision.Number)
	return site.Answer(c, http.StatusOK, revision, err)
}

type history struct {
	Shown, Since db.Revision
	Changes      []message.Message
	Outline      outline
	Revisions    db.List[db.Revision]
}

func (cs campaigns) historyPage(c *gin.Context) error {
	shown, err := cs.CampaignEdition(c)
	if err != nil {
		return err
	}
	view := history{Shown: shown.Revision, Outline: outlineOf(shown.Document)}
	if view.Revisions, err = cs.revisions(c, db.Sittings); err != nil {
		return err
	}
	// A revision is compared with the next one in the list, so that a sitting shows all its changes.
	number := cmp.Or(shown.Revision.Parent, shown.Revision.Number)
	for _, earlier := range view.Revisions.Items {
		if shown.Revision.Origin != db.Stale && earlier.Origin != db.Stale && earlier.Number < shown.Revision.Number {
			number = earlier.Number
			break
		}
	}
	since, err := cs.Store.CampaignEdition(c.Request.Context(), shown.Campaign.ID, number)
	if err != nil {
		return err
	}
	view.Since, view.Changes = since.Revision, campaign.Difference(since.Document, shown.Document)
	return cs.render(c, historyTemplate, shown, "history", "History", view, "history")
}
