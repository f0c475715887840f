package db

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"coil/rules/message"
)

// Revision is one saved version of a scenario. Only its name ever changes.
type Revision struct {
	// ID is what games, playtests and published sheets refer to.
	ID         int64  `json:"-"`
	ScenarioID string `json:"scenario"`
	// Number counts the scenario's revisions from 1.
	Number int `json:"revision"`
	// Parent is the number of the revision that it was made from, or 0.
	Parent   int    `json:"parent"`
	Origin   Origin `json:"origin"`
	Name     string `json:"name,omitempty"`
	Writer   string `json:"-"`
	Playable bool   `json:"playable"`
	// Digest is the SHA-256 of its file.
	Digest    string    `json:"-"`
	CreatedAt time.Time `json:"created_at"`
}

// Origin says how a revision came about.
type Origin string

// The origins.
const (
	Created  Origin = "created"
	Saved    Origin = "saved"
	Imported Origin = "imported"
	Restored Origin = "restored"
	// Stale is a save that was refused. It is in the history, but never was the current revision.
	Stale Origin = "stale"
)

// Save is a new version of a scenario.
type Save struct {
	// Base is the number of the revision that was edited.
	Base   int
	Source []byte
	Name   string
	// Writer tells editors apart. One's own saves never make one's next save stale,
	// so a save whose answer was lost can be sent again.
	Writer string
}

// StaleError refuses a save that does not build on the current revision.
type StaleError struct {
	// Current is the number of the current revision, and Kept the number that the refused version got.
	Current, Kept int
}

func (e *StaleError) Error() string { return e.Said().String() }

// Said is the error as a message.
func (e *StaleError) Said() message.Message {
	return message.New("this scenario was changed somewhere else in the meantime; "+
		"that version is revision {current}, and yours is kept in the history as revision {kept}", e.Current, e.Kept)
}

// SaveRevision makes a version the current one, unless it already is.
// It keeps a stale one in the history and returns a *StaleError.
func (s *Store) SaveRevision(ctx context.Context, id string, save Save) (saved Revision, err error) {
	return s.save(ctx, findOwnScenario, id, save, s.draftOf(save.Source))
}

func (s *Store) save(ctx context.Context, find finder, id string, save Save, version draft) (saved Revision, err error) {
	var current Revision
	err = s.write(ctx, func(tx *gorm.DB) error {
		scenario, err := find(tx, id)
		if err != nil {
			return err
		}
		if current, err = findRevision(tx, id, scenario.Head); err != nil {
			return err
		}
		if current.Digest == version.digest {
			saved, saved.Name = current, cmp.Or(save.Name, current.Name)
			return tx.Model(&saved).UpdateColumn("name", saved.Name).Error
		}
		next := Revision{Origin: Saved, Parent: current.Number, Name: save.Name, Writer: save.Writer}
		if save.Base == current.Number || save.Writer != "" && save.Writer == current.Writer {
			saved, err = advance(tx, &scenario, next, version)
			return err
		}
		next.Origin, next.Parent = Stale, max(save.Base, 0)
		if save.Base > current.Number {
			next.Parent = current.Number
		}
		saved, err = addRevision(tx, id, next, version)
		return err
	})
	if err == nil && saved.Origin == Stale {
		return saved, &StaleError{Current: current.Number, Kept: saved.Number}
	}
	return saved, err
}

// RestoreRevision makes an earlier version the current one again, as a new revision.
func (s *Store) RestoreRevision(ctx context.Context, id string, number int) (Revision, error) {
	return s.restore(ctx, findOwnScenario, id, number, s.draftOf)
}

func (s *Store) restore(ctx context.Context, find finder, id string, number int, read func([]byte) draft) (Revision, error) {
	earlier, err := s.Revision(ctx, id, number)
	if err != nil {
		return Revision{}, err
	}
	source, err := s.Source(ctx, earlier)
	if err != nil {
		return Revision{}, err
	}
	return s.supersede(ctx, find, id, Revision{Origin: Restored, Parent: earlier.Number}, read(source))
}

// supersede adds a current revision, whichever one that was before.
func (s *Store) supersede(ctx context.Context, find finder, id string, next Revision, version draft) (added Revision, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		scenario, err := find(tx, id)
		if err != nil {
			return err
		}
		next.Parent = cmp.Or(next.Parent, scenario.Head)
		added, err = advance(tx, &scenario, next, version)
		return err
	})
	return added, err
}

// advance adds a revision and makes it the current one.
func advance(tx *gorm.DB, scenario *Scenario, next Revision, version draft) (Revision, error) {
	added, err := addRevision(tx, scenario.ID, next, version)
	if err != nil {
		return added, err
	}
	scenario.Head, scenario.UpdatedAt = added.Number, added.CreatedAt
	if version.campaign == nil {
		version.describe(scenario)
	} else if err := describeCampaign(tx, scenario, version); err != nil {
		return added, err
	}
	row := scenarioRow{*scenario, fold(scenario.Title), fold(scenario.Title + "\n" + scenario.Author)}
	return added, tx.Select("*").UpdateColumns(&row).Error
}

func addRevision(tx *gorm.DB, id string, next Revision, version draft) (Revision, error) {
	err := tx.Raw("SELECT coalesce(max(number), 0) + 1 FROM revisions WHERE scenario_id = ?", id).Scan(&next.Number).Error
	if err != nil {
		return next, err
	}
	next.ScenarioID, next.Digest, next.Playable = id, version.digest, version.playable
	if err := tx.Create(&next).Error; err != nil {
		return next, err
	}
	if version.playable && version.document != nil {
		if err := putFingerprints(tx, next.ID, fingerprintsOf(version.document)); err != nil {
			return next, err
		}
	}
	return next, putSource(tx, next.ID, version.source)
}

// Revision finds a revision of a scenario by its number.
func (s *Store) Revision(ctx context.Context, id string, number int) (Revision, error) {
	return findRevision(s.read(ctx), id, number)
}

func findRevision(tx *gorm.DB, id string, number int) (revision Revision, err error) {
	err = tx.Take(&revision, "scenario_id = ? AND number = ?", id, number).Error
	return revision, missing(err, "revision {number} of the scenario {id} was not found", number, message.Quote(id))
}

// revisionByID finds the revision that another row refers to.
func (s *Store) revisionByID(ctx context.Context, id int64) (revision Revision, err error) {
	err = s.read(ctx).Take(&revision, "id = ?", id).Error
	return revision, missing(err, "the revision was not found")
}

// NameRevision gives a revision a name to find it by. An empty name takes that away.
func (s *Store) NameRevision(ctx context.Context, id string, number int, name string) (revision Revision, err error) {
	return s.nameRevision(ctx, findOwnScenario, id, number, name)
}

func (s *Store) nameRevision(ctx context.Context, find finder, id string, number int, name string) (revision Revision, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		if _, err := find(tx, id); err != nil {
			return err
		}
		if revision, err = findRevision(tx, id, number); err != nil {
			return err
		}
		return tx.Model(&revision).UpdateColumn("name", name).Error
	})
	return revision, err
}

// Detail says how much of a history to list.
type Detail string

// The levels of detail. The zero Detail is Every.
const (
	Every Detail = "every"
	// Sittings leaves out an unnamed save that the same editor followed with another within five minutes,
	// unless it is that sitting's last one without errors.
	Sittings Detail = "sittings"
	Named    Detail = "named"
)

// Revisions lists a page of a scenario's history, the newest first.
func (s *Store) Revisions(ctx context.Context, id string, detail Detail, page Page) (List[Revision], error) {
	query := s.read(ctx).Model(&Revision{}).Where("scenario_id = ?", id).Order("number DESC")
	switch detail {
	case Every:
	case Named:
		query = query.Where("name <> ''")
	case Sittings:
		query = query.Where(`number IN (
			WITH saves AS (
				SELECT number, playable, name <> '' OR writer = '' OR NOT EXISTS (
					SELECT 1 FROM revisions AS next
					WHERE next.scenario_id = this.scenario_id AND next.number = this.number + 1
					AND next.writer = this.writer AND next.origin = this.origin
					AND unixepoch(next.created_at) - unixepoch(this.created_at) < 300) AS ends
				FROM revisions AS this WHERE scenario_id = ?),
			sittings AS (SELECT *, sum(ends) OVER (ORDER BY number DESC) AS sitting FROM saves)
			SELECT max(number) FROM sittings WHERE ends OR playable GROUP BY sitting, playable)`, id)
	}
	return list[Revision](query, page)
}
