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
			if err := s.shelveBuiltIn(tx, name, source); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) shelveBuiltIn(tx *gorm.DB, name string, source []byte) error {
	scenario, err := findScenario(tx, name)
	if errors.Is(err, ErrNotFound) {
		return insertScenario(tx, &Scenario{ID: name, BuiltIn: true}, s.draftOf(source))
	}
	if err != nil {
		return err
	}
	current, err := findRevision(tx, name, scenario.Head)
	if err != nil || current.Digest == digestOf(source) {
		return err
	}
	_, err = advance(tx, &scenario, Revision{Origin: Imported, Parent: current.Number}, s.draftOf(source))
	return err
}
