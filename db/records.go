package db

import (
	"context"
	"errors"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"coil/replay"
	"coil/replay/record"
)

// Why a game is not changed.
var (
	ErrGameChanged   = errors.New("this game was changed somewhere else in the meantime, so nothing was done")
	ErrNothingToUndo = errors.New("there is nothing to undo")
)

// Replay is a stored game, walked through the rules of its own revision.
type Replay struct {
	Game Game
	// On is the revision that it was played on.
	On     Edition
	Text   string
	Walked *replay.Game
	// Undoable is true when the record has a change to take back.
	Undoable bool
}

// walks keeps the games that were opened lately, so that a step does not walk the whole record again.
// Long records are large once walked, so fewer of them are kept.
type walks struct{ short, long *lru.Cache[string, Replay] }

const longRecord = 8 << 10

func newWalks() *walks {
	short, _ := lru.New[string, Replay](48) // fails only for a size below 1
	long, _ := lru.New[string, Replay](3)
	return &walks{short, long}
}

func (w *walks) find(game Game) (Replay, bool) {
	for _, cache := range []*lru.Cache[string, Replay]{w.short, w.long} {
		if found, ok := cache.Get(game.ID); ok && found.Game.Version == game.Version {
			found.Game = game
			return found, true
		}
	}
	return Replay{}, false
}

func (w *walks) keep(r Replay) {
	if len(r.Text) < longRecord {
		w.short.Add(r.Game.ID, r)
	} else {
		w.long.Add(r.Game.ID, r)
	}
}

// Replay opens a game.
func (s *Store) Replay(ctx context.Context, id string) (Replay, error) {
	game, err := s.Game(ctx, id)
	if err != nil {
		return Replay{}, err
	}
	if r, found := s.walks.find(game); found {
		return r, nil
	}
	r, err := s.readReplay(ctx, game)
	if err == nil {
		s.walks.keep(r)
	}
	return r, err
}

func (s *Store) readReplay(ctx context.Context, game Game) (Replay, error) {
	// The version is read again with the text, as the game may have changed since.
	var stored struct {
		Text     string
		Version  int
		Undoable bool
	}
	err := s.read(ctx).Table("records").Joins("JOIN games ON id = game_id").Where("game_id = ?", game.ID).
		Select("text, version, EXISTS (SELECT 1 FROM record_changes WHERE game_id = games.id) AS undoable").Take(&stored).Error
	if err != nil {
		return Replay{}, err
	}
	game.Version = stored.Version
	r := Replay{Game: game, Text: stored.Text, Undoable: stored.Undoable}
	revision, err := s.revisionByID(ctx, game.RevisionID)
	if err != nil {
		return r, err
	}
	if r.On, err = s.Edition(ctx, revision.ScenarioID, revision.Number); err != nil {
		return r, err
	}
	r.Walked, err = r.On.Walk(r.Text)
	return r, err
}

// Walk reads the text of one record and walks it on the edition.
func (e Edition) Walk(text string) (*replay.Game, error) {
	written, err := record.ReadOne([]byte(text))
	if err != nil {
		return nil, err
	}
	return replay.Open(written, e.Document)
}

// ChangeRecord gives a game a new record, unless it has changed since it was opened.
// at is the step to come back to if the change is undone.
func (s *Store) ChangeRecord(ctx context.Context, opened Replay, text string, at replay.Address) (Replay, error) {
	if text == opened.Text {
		return opened, nil
	}
	before, head, tail := opened.Text, 0, 0
	for head < min(len(before), len(text)) && before[head] == text[head] {
		head++
	}
	for head+tail < min(len(before), len(text)) && before[len(before)-1-tail] == text[len(text)-1-tail] {
		tail++
	}
	return s.rewrite(ctx, opened, text, func(tx *gorm.DB) error {
		return tx.Exec("INSERT INTO record_changes VALUES (NULL, ?, ?, ?, CAST(? AS BLOB), ?)",
			opened.Game.ID, head, tail, before[head:len(before)-tail], at).Error
	})
}

// UndoRecord takes back the last change of a game's record, and says which step was showing before it.
func (s *Store) UndoRecord(ctx context.Context, opened Replay) (Replay, replay.Address, error) {
	var change struct {
		ID, Head, Tail int
		Middle         []byte
		Address        replay.Address
	}
	err := s.read(ctx).Table("record_changes").Where("game_id = ?", opened.Game.ID).Order("id DESC").Take(&change).Error
	switch {
	case errors.Is(err, ErrNotFound):
		return opened, "", ErrNothingToUndo
	case err != nil:
		return opened, "", err
	case change.Head+change.Tail > len(opened.Text):
		return opened, "", ErrGameChanged
	}
	if current, err := s.Game(ctx, opened.Game.ID); err != nil || current.Version != opened.Game.Version {
		return opened, "", errors.Join(err, ErrGameChanged)
	}
	text := opened.Text[:change.Head] + string(change.Middle) + opened.Text[len(opened.Text)-change.Tail:]
	undone, err := s.rewrite(ctx, opened, text, func(tx *gorm.DB) error {
		return tx.Exec("DELETE FROM record_changes WHERE id = ?", change.ID).Error
	})
	return undone, change.Address, err
}

func (s *Store) rewrite(ctx context.Context, r Replay, text string, logChange func(*gorm.DB) error) (Replay, error) {
	walked, err := r.On.Walk(text)
	if err != nil {
		return r, err
	}
	row := rowOf(r.Game, walked)
	changed := Replay{Game: row.Game, On: r.On, Text: text, Walked: walked}
	err = s.write(ctx, func(tx *gorm.DB) error {
		update := tx.Where("version = ?", r.Game.Version).Select("*").Omit("trashed_at").UpdateColumns(row)
		if update.Error == nil && update.RowsAffected == 0 {
			return ErrGameChanged
		}
		if err := errors.Join(update.Error, logChange(tx)); err != nil {
			return err
		}
		return errors.Join(
			tx.Exec("UPDATE records SET text = ? WHERE game_id = ?", text, row.ID).Error,
			tx.Raw("SELECT EXISTS (SELECT 1 FROM record_changes WHERE game_id = ?)", row.ID).Scan(&changed.Undoable).Error,
		)
	})
	if err != nil {
		return r, err
	}
	s.walks.keep(changed)
	return changed, nil
}

// ExportGame writes a game's record. With carry it holds its scenario, so that it opens anywhere.
func (s *Store) ExportGame(ctx context.Context, r Replay, carry bool) (string, error) {
	if !carry {
		return r.Text, nil
	}
	source, err := s.Source(ctx, r.On.Revision)
	if err != nil {
		return "", err
	}
	text := r.Text + "\n" + (&record.Record{Scenario: carried(source, r.On)}).String()
	if len(text) > record.MaxSize {
		return "", fmt.Errorf("with its scenario the record would be %w: the limit is %d MiB", record.ErrTooLarge, record.MaxSize>>20)
	}
	return text, nil
}
