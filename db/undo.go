package db

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"coil/replay"
	"coil/replay/record"
)

type recordChange struct {
	ID int
	replay.Patch
	Address replay.Address
}

// UndoGame takes back the last change of a game's record, and says which step was showing before it.
func (s *Store) UndoGame(ctx context.Context, opened OpenGame) (OpenGame, replay.Address, error) {
	return s.UndoGameUntil(ctx, opened, func(_, _ *replay.Journal, _ replay.Address) bool { return true })
}

// UndoGameUntil takes changes back, all or none, until enough says so of one. It is given the record before and after that,
// and the step that it was made at. Who sits where stays as it is.
func (s *Store) UndoGameUntil(
	ctx context.Context, opened OpenGame, enough func(before, after *replay.Journal, at replay.Address) bool,
) (OpenGame, replay.Address, error) {
	g := opened.Unveiled()
	var change recordChange
	earlier := g.Journal
	for done := false; !done; {
		var err error
		if change, err = s.changeBefore(ctx, g.Game, change.ID); err != nil {
			return opened, "", err
		}
		later := earlier
		if earlier, err = later.Patched(ctx, change.Patch); err != nil {
			return opened, "", err
		}
		done = enough(earlier, later, change.Address)
	}
	next := earlier
	if now := g.Journal.Tags; now.Get(record.TagBots) != earlier.Tags.Get(record.TagBots) {
		if seated, err := retagged(earlier, record.Tags{
			{Name: record.TagPlayers, Value: now.Get(record.TagPlayers)}, {Name: record.TagBots, Value: now.Get(record.TagBots)},
		}); err == nil && sameTurns(seated, earlier) {
			next = seated
		}
	}
	undone, err := s.rewrite(ctx, g, next, func(tx *gorm.DB) error {
		return errors.Join(tx.Exec("DELETE FROM record_changes WHERE game_id = ? AND id >= ?", g.Game.ID, change.ID).Error, pinHeading(tx, g.Game.ID, earlier, next))
	})
	if err != nil {
		return opened, "", err
	}
	return undone, change.Address, nil
}

// changeBefore finds the change before the one with an id, or the last for 0.
func (s *Store) changeBefore(ctx context.Context, game Game, id int) (change recordChange, err error) {
	err = s.read(ctx).Table("record_changes").Where("game_id = ? AND (id < ? OR ? = 0)", game.ID, id, id).Order("id DESC").Take(&change).Error
	if errors.Is(err, ErrNotFound) {
		return change, ErrNothingToUndo
	} else if err != nil {
		return change, err
	}
	if current, err := s.Game(ctx, game.ID); err != nil || current.Version != game.Version {
		return change, errors.Join(err, ErrGameChanged)
	}
	return change, nil
}

// ReseatGame sets the tags that say who plays, in a way that undoing passes over.
func (s *Store) ReseatGame(ctx context.Context, opened OpenGame, tags record.Tags) error {
	g := opened.Unveiled()
	next, err := retagged(g.Journal, tags)
	switch {
	case err != nil:
	case sameTurns(next, g.Journal):
		_, err = s.rewrite(ctx, g, next, func(tx *gorm.DB) error { return pinHeading(tx, g.Game.ID, g.Journal, next) })
	default: // the turns were tidied too, so the earlier changes need this one taken back first
		_, err = s.ChangeGame(ctx, g, next, g.Journal.Last)
	}
	return err
}

func retagged(j *replay.Journal, tags record.Tags) (*replay.Journal, error) {
	walked, step := j.Nearest(j.Last)
	change, err := walked.Describe(step, tags)
	if err != nil {
		return nil, err
	}
	return change.Game.Journal(), nil
}

func headingOf(j *replay.Journal) string { return j.Pieces()[0] }

func sameTurns(a, b *replay.Journal) bool {
	return a.Text()[len(headingOf(a)):] == b.Text()[len(headingOf(b)):]
}

// pinHeading lets the last change still fit a record whose heading changes with no change of its own to show for it.
func pinHeading(tx *gorm.DB, game string, before, after *replay.Journal) error {
	if headingOf(before) == headingOf(after) {
		return nil
	}
	return tx.Exec("UPDATE record_changes SET heading = ? WHERE heading IS NULL AND id = (SELECT max(id) FROM record_changes WHERE game_id = ?)",
		headingOf(before), game).Error
}
