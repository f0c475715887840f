package db

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"coil/editor/campaign"
)

// CampaignPlaytest is the latest report of one bot on a campaign, at one variant and star level.
type CampaignPlaytest struct {
	CampaignID string           `json:"campaign"`
	Variant    string           `json:"-"`
	Stars      int              `json:"-"`
	Bot        string           `json:"-"`
	Report     *campaign.Report `json:"report" gorm:"serializer:json" nullable:"false"`
	CreatedAt  time.Time        `json:"created_at"`
}

// SaveCampaignPlaytest keeps a report, in place of the one before it.
func (s *Store) SaveCampaignPlaytest(ctx context.Context, id string, report *campaign.Report) error {
	row := CampaignPlaytest{id, report.Variant, report.Stars, string(report.Bot), report, now()}
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Clauses(clause.Insert{Modifier: "OR REPLACE"}).Create(&row).Error })
}

// CampaignPlaytests lists a campaign's, the newest first.
func (s *Store) CampaignPlaytests(ctx context.Context, id string) ([]CampaignPlaytest, error) {
	kept := []CampaignPlaytest{}
	err := s.read(ctx).Where("campaign_id = ?", id).Order("created_at DESC").Limit(MaxPageSize).Find(&kept).Error
	return kept, err
}
