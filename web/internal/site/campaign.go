package site

import (
	"github.com/gin-gonic/gin"

	"coil/db"
)

// CampaignEdition is Edition for a route whose :id is a campaign's.
func (s *Site) CampaignEdition(c *gin.Context) (db.CampaignEdition, error) {
	revision, err := Number(c, "revision")
	if err != nil {
		return db.CampaignEdition{}, err
	}
	return s.Store.CampaignEdition(c.Request.Context(), c.Param("id"), revision)
}
