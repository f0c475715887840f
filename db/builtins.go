package db

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"coil/content"
)

// shelveBuiltIns stores the built-ins like any other scenario, so that a game played on one keeps
// its revision when a later Coil changes it.
func (s *Store) shelveBuiltIns(ctx context.Context) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		for _, name := range content.Names() {
			source, _ := content.Source(name)
			if err := shelveBuiltIn(tx, findScenario, name, source, s.draftOf); err != nil {
				return err
			}
		}
		for _, name := range content.Campaigns() {
			source, _ := content.Campaign(name, nil)
			if err := shelveBuiltIn(tx, findCampaign, name, source, campaignDraft); err != nil {
				return err
			}
		}
		return nil
	})
}

func shelveBuiltIn(tx *gorm.DB, find finder, name string, source []byte, read func([]byte) draft) error {
	scenario, err := find(tx, name)
	if errors.Is(err, ErrNotFound) {
		return insertScenario(tx, &Scenario{ID: name, BuiltIn: true}, read(source))
	}
	if err != nil {
		return err
	}
	current, err := findRevision(tx, name, scenario.Head)
	if err != nil || current.Digest == digestOf(source) {
		return err
	}
	_, err = advance(tx, &scenario, Revision{Origin: Imported, Parent: current.Number}, read(source))
	return err
}
