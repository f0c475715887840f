package db

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"coil/editor/playtest"
	"coil/rules/bot"
)

// Playtest is a kept report, tied to the revision that was played.
type Playtest struct {
	ID         string `json:"id"`
	ScenarioID string `json:"scenario"`
	RevisionID int64  `json:"-"`
	// Revision is that revision's number.
	Revision int        `json:"revision" gorm:"->"`
	Bots     []bot.Name `json:"bots" gorm:"serializer:json"`
	Seed     uint64     `json:"seed" gorm:"serializer:json"`
	Games    int        `json:"games"`
	// WinRate is that of the report's first setting.
	WinRate   float64   `json:"win_rate"`
	CreatedAt time.Time `json:"created_at"`
	// Report is left out of lists.
	Report *playtest.Report `json:"report,omitempty" gorm:"serializer:json"`
}

const playtestColumns = `id, scenario_id, revision_id, bots, seed, games, win_rate, created_at,
	(SELECT number FROM revisions WHERE revisions.id = revision_id) AS revision`

// NewPlaytest describes a report on a revision, which is not kept yet and so has no ID.
func NewPlaytest(on Revision, report *playtest.Report) Playtest {
	return Playtest{
		ScenarioID: on.ScenarioID, RevisionID: on.ID, Revision: on.Number, CreatedAt: now(),
		Bots: report.Bots, Seed: report.Seed, Games: report.Games, WinRate: report.Results[0].WinRate, Report: report,
	}
}

// SavePlaytest keeps a report on a revision.
func (s *Store) SavePlaytest(ctx context.Context, on Revision, report *playtest.Report) (Playtest, error) {
	kept := NewPlaytest(on, report)
	kept.ID = newID()
	return kept, s.write(ctx, func(tx *gorm.DB) error { return tx.Create(&kept).Error })
}

// Playtest finds a playtest with its report.
func (s *Store) Playtest(ctx context.Context, id string) (kept Playtest, err error) {
	err = s.read(ctx).Select(playtestColumns+", report").Take(&kept, "id = ?", id).Error
	return kept, notFound(err, "the playtest %q", id)
}

// Playtests lists a page of a scenario's playtests, the newest first.
func (s *Store) Playtests(ctx context.Context, scenario string, page Page) (List[Playtest], error) {
	query := s.read(ctx).Model(&Playtest{}).Where("scenario_id = ?", scenario).Order("created_at DESC")
	return list[Playtest](query, page, playtestColumns)
}

// LatestReport returns the newest report on a revision, or nil if it has none.
func (s *Store) LatestReport(ctx context.Context, on Revision) (*playtest.Report, error) {
	var kept Playtest
	err := s.read(ctx).Select("report").Order("created_at DESC").Take(&kept, "revision_id = ?", on.ID).Error
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return kept.Report, err
}
