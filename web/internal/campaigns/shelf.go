package campaigns

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor"
	"coil/editor/campaign"
	"coil/rules"
	"coil/rules/message"
	"coil/web/internal/site"
)

// entry is a campaign with what its check finds.
type entry struct {
	db.Campaign
	Problems []editor.Problem `json:"problems" nullable:"false"`
}

type blankRequest struct {
	Title string `json:"title"`
}

func (cs campaigns) registerShelf() {
	const all, one = "/campaigns", "/campaigns/:id"
	cs.API(site.Route{
		Method: http.MethodGet, Path: all, Summary: "List campaigns", Out: db.List[db.Campaign]{},
		Query: slices.Concat([]string{"shelf: own, built-in or trash", "search: words in the title or author"}, site.PagingQuery),
	}, cs.list)
	cs.API(site.Route{
		Method: http.MethodPost, Path: all, Summary: "Add a campaign file, and the scenarios that it encloses; 422 with problems if it has errors",
		Query: []string{"draft: true keeps a file with errors, if its refusal said can_be_draft"}, In: "application/yaml", Out: entry{}, Status: http.StatusCreated, Heavy: true,
	}, cs.add)
	cs.API(site.Route{Method: http.MethodPost, Path: all + "/blank", Summary: "Start a new campaign", In: blankRequest{}, Out: db.Campaign{}, Status: http.StatusCreated}, cs.blank)
	cs.API(site.Route{Method: http.MethodGet, Path: one, Summary: "Describe and check a campaign", Query: []string{revisionQuery}, Out: entry{}}, cs.describe)
	cs.API(site.Route{
		Method: http.MethodGet, Path: one + "/export", Summary: "The campaign and its scenarios as one file", Query: []string{revisionQuery}, Out: "application/yaml", Heavy: true,
	}, cs.export)
	cs.API(site.Route{
		Method: http.MethodPost, Path: one + "/copy", Summary: "Make one's own copy, which has the same chapters", Query: []string{revisionQuery},
		Out: db.Campaign{}, Status: http.StatusCreated,
	}, cs.copy)
	cs.API(site.Route{Method: http.MethodDelete, Path: one, Summary: "Move a campaign to the trash"}, site.ByID(cs.Store.TrashCampaign))
	cs.API(site.Route{Method: http.MethodPost, Path: one + "/restore", Summary: "Take a campaign out of the trash"}, site.ByID(cs.Store.RestoreCampaign))
}

func (cs campaigns) list(c *gin.Context) error {
	page, err := site.Paging(c)
	if err != nil {
		return err
	}
	found, err := cs.Store.Campaigns(c.Request.Context(), db.ScenarioQuery{Shelf: db.Shelf(c.Query("shelf")), Search: c.Query("search"), Page: page})
	return site.Answer(c, http.StatusOK, found, err)
}

// refuse turns a file away for its first error. A draft is refused only if it cannot be read at all.
func refuse(file *campaign.File, problems []editor.Problem, draft bool) error {
	for _, problem := range problems {
		switch {
		case problem.TooLarge:
			return site.Refusal(http.StatusRequestEntityTooLarge, "{problem}", problem.Sentence).With("problems", problems)
		case problem.Severity == rules.Error && (!draft || file.Garbled()):
			return site.Refusal(http.StatusUnprocessableEntity, "The campaign has an error on {problem}", problem).
				With("problems", problems).With("can_be_draft", !file.Garbled())
		}
	}
	return nil
}

func (cs campaigns) add(c *gin.Context) error {
	source, err := site.Body(c, "campaign with its scenarios", campaign.MaxFileSize)
	if err != nil {
		return err
	}
	opened, err := cs.Store.OpenCampaign(c.Request.Context(), campaign.Read(source))
	if err != nil {
		return err
	}
	added := entry{Problems: campaign.Check(opened)}
	if err := refuse(opened.File, added.Problems, site.Flag(c, "draft")); err != nil {
		return err
	}
	added.Campaign, err = cs.Store.AddCampaign(c.Request.Context(), opened)
	return site.Answer(c, http.StatusCreated, added, err)
}

func (cs campaigns) blank(c *gin.Context) error {
	var request blankRequest
	if err := cmp.Or(site.Bind(c, &request, site.SmallBody), checkLengths(request.Title)); err != nil {
		return err
	}
	spec := campaign.Spec{Title: request.Title, Carry: campaign.Carry{Items: true}}
	if l := site.Language(c); l != message.English {
		spec.Language = l.Tag
	}
	source, err := campaign.Write(spec)
	if err != nil {
		return err
	}
	added, err := cs.Store.AddCampaign(c.Request.Context(), campaign.Read(source).Open(nil, nil))
	return site.Answer(c, http.StatusCreated, added, err)
}

func (cs campaigns) describe(c *gin.Context) error {
	e, err := cs.CampaignEdition(c)
	if err != nil {
		return err
	}
	return site.Answer(c, http.StatusOK, entry{e.Campaign, e.Document.Problems}, nil)
}

func (cs campaigns) export(c *gin.Context) error {
	e, err := cs.CampaignEdition(c)
	if err != nil {
		return err
	}
	file, err := e.Document.Export()
	if err == nil {
		site.Download(c, e.Campaign.Title, ".yaml", "application/yaml", file)
	}
	return err
}

func (cs campaigns) copy(c *gin.Context) error {
	e, err := cs.CampaignEdition(c)
	if err != nil {
		return err
	}
	added, err := cs.Store.CopyCampaign(c.Request.Context(), e)
	return site.Answer(c, http.StatusCreated, added, err)
}
