package playtesting

import (
	"cmp"
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/web/internal/jobs"
	"coil/web/internal/site"
)

type listing struct {
	db.List[db.Playtest]
	// Playing and Tuning are the newest jobs under way, those on the current revision first.
	Playing *jobs.Status `json:"playing,omitempty"`
	Tuning  *jobs.Status `json:"tuning,omitempty"`
	// Revision is the scenario's current one, and Variants has its standard game and then its variants.
	Revision int       `json:"revision"`
	Variants []variant `json:"variants" nullable:"false"`
	// Latest is the id of the newest finished playtest of the rules as they are now.
	Latest string `json:"latest,omitempty"`
}

type variant struct {
	Key         string `json:"key"`
	Name        string `json:"name"`
	Fingerprint string `json:"fingerprint"`
}

func (l lab) list(c *gin.Context) error {
	ctx := c.Request.Context()
	e, err := l.Store.Edition(ctx, c.Param("id"), 0)
	if err != nil {
		return err
	}
	page, err := site.Paging(c)
	if err != nil {
		return err
	}
	id, head := e.Scenario.ID, e.Revision.Number
	found := listing{
		Playing:  cmp.Or(l.Jobs.Open(playtestJob, id, head), l.Jobs.Open(playtestJob, id)),
		Tuning:   cmp.Or(l.Jobs.Open(tuningJob, id, head), l.Jobs.Open(tuningJob, id)),
		Revision: head,
	}
	for _, key := range append([]string{""}, e.Document.Variants()...) {
		found.Variants = append(found.Variants, variant{key, e.Document.VariantName(key), e.Document.Fingerprint(key)})
	}
	matching, err := l.Store.PlaytestsOfRules(ctx, e, c.Query("variant"))
	if err != nil {
		return err
	}
	if len(matching) > 0 {
		found.Latest = matching[0].ID
	}
	found.List, err = l.Store.Playtests(ctx, id, page)
	return site.Answer(c, http.StatusOK, found, err)
}
