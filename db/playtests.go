package db

import (
	"context"
	"time"

	"gorm.io/gorm"

	"coil/content/languages"
	"coil/editor/playtest"
	"coil/rules/bot"
	"coil/rules/message"
)

// Playtest is a kept report, tied to the revision that was played.
type Playtest struct {
	ID         string `json:"id"`
	ScenarioID string `json:"scenario"`
	RevisionID int64  `json:"-"`
	// Revision is that revision's number.
	Revision int        `json:"revision" gorm:"->"`
	Bots     []bot.Name `json:"bots" nullable:"false" gorm:"serializer:json"`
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

// playtestRow adds what lets a report be read in any language.
type playtestRow struct {
	Playtest
	Messages languages.Stored `gorm:"serializer:json"`
	// Translations has a built-in's report by language tag, as the names in it differ.
	Translations map[string]translatedReport `gorm:"serializer:json"`
}

type translatedReport struct {
	Report   *playtest.Report
	Messages languages.Stored
}

func (playtestRow) TableName() string { return "playtests" }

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
	row := playtestRow{kept, languages.Store(report), map[string]translatedReport{}}
	for tag, translation := range report.Translations {
		row.Translations[tag] = translatedReport{translation, languages.Store(translation)}
	}
	return kept, s.write(ctx, func(tx *gorm.DB) error { return tx.Create(&row).Error })
}

// Playtest finds a playtest with its report, whose minutes are at the family's present Pace.
func (s *Store) Playtest(ctx context.Context, id string) (Playtest, error) {
	var row playtestRow
	if err := s.read(ctx).Select(playtestColumns+", report, messages, translations").Take(&row, "id = ?", id).Error; err != nil {
		return Playtest{}, missing(err, "the playtest {id} was not found", message.Quote(id))
	}
	if translated, found := row.Translations[languages.Of(ctx).Tag]; found {
		row.Report, row.Messages = translated.Report, translated.Messages
	}
	kept := languages.Restore(row.Messages, row.Playtest)
	pace, err := s.Pace(ctx, kept.Report.Game)
	if err != nil {
		return kept, err
	}
	kept.Report = kept.Report.AtPace(pace.Seconds)
	if kept.Report.Results[0].Fingerprint != "" {
		return kept, nil
	}
	// Release 1 left the fingerprints out.
	played, err := s.Edition(ctx, kept.ScenarioID, kept.Revision)
	if err != nil {
		return kept, err
	}
	for i, result := range kept.Report.Results {
		kept.Report.Results[i].Fingerprint = played.Document.Fingerprint(result.Variant)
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
	if err := s.indexFingerprints(ctx, e.Scenario.ID); err != nil {
		return nil, err
	}
	matching := []Playtest{}
	err := s.read(ctx).Select(playtestColumns).Where("scenario_id = ? AND NOT unfinished", e.Scenario.ID).
		Where("revision_id IN (SELECT revision_id FROM revision_fingerprints WHERE fingerprint = ?)", e.Document.Fingerprint(variant)).
		Order("created_at DESC").Limit(defaultPageSize).Find(&matching).Error
	return matching, err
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

// RevisionWithOtherRules finds the revision to compare a playtest with: the last before its own in which a variant
// plays differently, or else the first after it. It is 0 if there is none.
func (s *Store) RevisionWithOtherRules(ctx context.Context, kept Playtest) (number int, err error) {
	if err := s.indexFingerprints(ctx, kept.ScenarioID); err != nil {
		return 0, err
	}
	// A variant may answer to several fingerprints, and plays the same if any of them is shared.
	err = s.read(ctx).Raw(`SELECT number FROM revisions WHERE scenario_id = @scenario AND origin <> @stale AND EXISTS (
			SELECT 1 FROM revision_fingerprints AS other JOIN revision_fingerprints AS played USING (variant)
			WHERE other.revision_id = revisions.id AND played.revision_id = @played
			GROUP BY variant HAVING NOT max(other.fingerprint = played.fingerprint))
		ORDER BY number > @number, abs(number - @number) LIMIT 1`,
		map[string]any{"scenario": kept.ScenarioID, "stale": Stale, "played": kept.RevisionID, "number": kept.Revision}).Scan(&number).Error
	return number, err
}
