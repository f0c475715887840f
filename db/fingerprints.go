package db

import (
	"context"
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"

	"coil/editor"
	"coil/replay/record"
)

// fingerprintsOf lists a scenario's fingerprints by variant.
func fingerprintsOf(document *editor.Scenario) map[string][]string {
	all := map[string][]string{}
	for _, variant := range append(document.Variants(), "") {
		all[variant] = document.Fingerprints(variant)
	}
	return all
}

func putFingerprints(tx *gorm.DB, revisionID int64, byVariant map[string][]string) error {
	for variant, fingerprints := range byVariant {
		for _, fingerprint := range fingerprints {
			err := tx.Exec("INSERT INTO revision_fingerprints VALUES (?, ?, ?) ON CONFLICT DO NOTHING", revisionID, variant, fingerprint).Error
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// indexFingerprints adds to the index the revisions that are older than it: those of one scenario, or all for "".
// What it has done stays done if it is interrupted.
func (s *Store) indexFingerprints(ctx context.Context, scenario string) error {
	const atOnce = 100
	for {
		var waiting []Revision
		err := s.read(ctx).Where("id IN (SELECT revision_id FROM unindexed_revisions) AND ? IN ('', scenario_id)", scenario).
			Limit(atOnce).Find(&waiting).Error
		if err != nil || len(waiting) == 0 {
			return err
		}
		found := map[int64]map[string][]string{}
		for _, revision := range waiting {
			document, err := s.Document(ctx, revision)
			if err != nil {
				return err
			}
			found[revision.ID] = fingerprintsOf(document)
		}
		err = s.write(ctx, func(tx *gorm.DB) (err error) {
			for id, fingerprints := range found {
				err = errors.Join(err, putFingerprints(tx, id, fingerprints), tx.Exec("DELETE FROM unindexed_revisions WHERE revision_id = ?", id).Error)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
}

// findRules finds the newest revision in which a record's variant answers to a fingerprint: in the given scenario, or
// for "" in any that is not in the trash. Copies share their fingerprints, so the one that the record names comes first.
func (s *Store) findRules(ctx context.Context, scenario string, r *record.Record, fingerprint string) (e Edition, found bool, err error) {
	if fingerprint == "" {
		return e, false, nil
	}
	if err := s.indexFingerprints(ctx, scenario); err != nil {
		return e, false, err
	}
	type match struct {
		Scenario
		Number int
	}
	var matches []match
	variant, fingerprint := r.Tags.Get(record.TagVariant), strings.ToLower(fingerprint)
	err = s.read(ctx).Raw(`SELECT id, built_in, title, number FROM (
			SELECT scenarios.id, built_in, title, number, updated_at, row_number() OVER (
				PARTITION BY scenario_id ORDER BY variant = lower(@variant) DESC, origin = @stale, number DESC) AS place
			FROM revision_fingerprints JOIN revisions ON revisions.id = revision_id JOIN scenarios ON scenarios.id = scenario_id
			WHERE fingerprint = @fingerprint AND (scenario_id = @scenario OR @scenario = '' AND trashed_at IS NULL))
		WHERE place = 1 ORDER BY built_in DESC, updated_at DESC`,
		map[string]any{"variant": variant, "stale": Stale, "fingerprint": fingerprint, "scenario": scenario}).Scan(&matches).Error
	if err != nil || len(matches) == 0 {
		return e, false, err
	}
	best := matches[max(0, slices.IndexFunc(matches, func(m match) bool { return Edition{Scenario: m.Scenario}.isCalled(r.Tags.Get(record.TagScenario)) }))]
	if e, err = s.Edition(ctx, best.ID, best.Number); err != nil {
		return e, false, err
	}
	return e, slices.Contains(e.Document.Fingerprints(variant), fingerprint), nil
}
