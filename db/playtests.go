package db

import (
	"context"
	"maps"
	"slices"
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
	// Unfinished is true while it is being played, and for good if it was cancelled.
	Unfinished bool `json:"unfinished,omitempty"`
	// WinRate is that of the report's first setting.
	WinRate   float64   `json:"win_rate"`
	CreatedAt time.Time `json:"created_at"`
	// Report is left out of lists.
	Report *playtest.Report `json:"report,omitempty" gorm:"serializer:json"`
}

const playtestColumns = `id, scenario_id, revision_id, bots, seed, games, unfinished, win_rate, created_at,
	(SELECT number FROM revisions WHERE revisions.id = revision_id) AS revision`

// NewPlaytest describes a report on a revision, which is not kept yet and so has no ID.
func NewPlaytest(on Revision, report *playtest.Report) Playtest {
	return Playtest{
		ScenarioID: on.ScenarioID, RevisionID: on.ID, Revision: on.Number, CreatedAt: now(),
		Bots: report.Bots, Seed: report.Seed, Games: report.Games, Unfinished: report.Unfinished,
		WinRate: report.Results[0].WinRate, Report: report,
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
	if err := s.read(ctx).Select(playtestColumns+", report").Take(&kept, "id = ?", id).Error; err != nil {
		return kept, notFound(err, "the playtest %q", id)
	}
	if results := kept.Report.Results; results[0].Fingerprint == "" {
		// Release 1 left the fingerprints out.
		played, err := s.rulesOf(ctx, kept.RevisionID)
		for i := range results {
			results[i].Fingerprint = played[results[i].Variant]
		}
		return kept, err
	}
	return kept, nil
}

// Playtests lists a page of a scenario's playtests, the newest first.
func (s *Store) Playtests(ctx context.Context, scenario string, page Page) (List[Playtest], error) {
	query := s.read(ctx).Model(&Playtest{}).Where("scenario_id = ?", scenario).Order("created_at DESC")
	return list[Playtest](query, page, playtestColumns)
}

// PlaytestsOfRules lists a scenario's newest finished playtests that played the rules that a variant has in an edition,
// whichever revision they were made from. Their reports are left out.
func (s *Store) PlaytestsOfRules(ctx context.Context, e Edition, variant string) ([]Playtest, error) {
	var finished []Playtest
	err := s.read(ctx).Select(playtestColumns).Where("scenario_id = ? AND NOT unfinished", e.Scenario.ID).
		Order("created_at DESC").Find(&finished).Error
	if err != nil {
		return nil, err
	}
	matching, wanted := []Playtest{}, e.Document.Fingerprint(variant)
	for _, kept := range finished {
		played, err := s.rulesOf(ctx, kept.RevisionID)
		if err != nil {
			return nil, err
		}
		if slices.Contains(slices.Collect(maps.Values(played)), wanted) {
			matching = append(matching, kept)
		}
		if len(matching) == defaultPageSize {
			break
		}
	}
	return matching, nil
}

// LatestReport returns what the newest finished playtest of a revision's standard game says of that revision,
// or nil if its rules have not been playtested.
func (s *Store) LatestReport(ctx context.Context, on Revision) (*playtest.Report, error) {
	e, err := s.Edition(ctx, on.ScenarioID, on.Number)
	if err != nil {
		return nil, err
	}
	matching, err := s.PlaytestsOfRules(ctx, e, "")
	if err != nil || len(matching) == 0 {
		return nil, err
	}
	kept, err := s.Playtest(ctx, matching[0].ID)
	if err != nil {
		return nil, err
	}
	return kept.Report.On(e.Document), nil
}

// rulesOf has the fingerprint of each variant of a revision, and that of the standard game under "".
func (s *Store) rulesOf(ctx context.Context, revisionID int64) (map[string]string, error) {
	revision, err := s.revisionByID(ctx, revisionID)
	if err != nil {
		return nil, err
	}
	document, err := s.Document(ctx, revision)
	if err != nil {
		return nil, err
	}
	fingerprints := map[string]string{}
	for _, variant := range append(document.Variants(), "") {
		fingerprints[variant] = document.Fingerprint(variant)
	}
	return fingerprints, nil
}
