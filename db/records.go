package db

import (
	"context"
	"errors"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"coil/content/languages"
	"coil/replay"
	"coil/rules/message"
)

// Why a game is not changed.
var (
	ErrGameChanged   = message.Errorf("this game was changed somewhere else in the meantime, so nothing was done")
	ErrGameInTrash   = message.Errorf("this game is in the trash; restore it to change it")
	ErrNothingToUndo = message.Errorf("there is nothing to undo")
)

// OpenGame is a stored game on the rules of its own revision, ready to be stepped through and changed.
type OpenGame struct {
	Game Game
	// On is the revision that it was played on.
	On      Edition
	Journal *replay.Journal
	// Undoable is true when the record has a change to take back.
	Undoable bool

	// truth is the whole record if the Journal is veiled.
	truth *replay.Journal
	// stored is the record as the database has it cut.
	stored []string
	// language is that of the names in On, if that is a built-in.
	language *message.Language
}

// walks keeps the games that were opened lately, so that a step does not walk the whole record again.
// Long records are large once walked, so fewer of them are kept.
type walks struct {
	short, long *lru.Cache[string, OpenGame]
	veiled      *lru.Cache[veilKey, *replay.Journal]
}

const longRecord = 8 << 10

func newWalks() *walks {
	short, _ := lru.New[string, OpenGame](48) // fails only for a size below 1
	long, _ := lru.New[string, OpenGame](3)
	veiled, _ := lru.New[veilKey, *replay.Journal](16)
	return &walks{short, long, veiled}
}

func (w *walks) find(game Game) (OpenGame, bool) {
	for _, cache := range []*lru.Cache[string, OpenGame]{w.short, w.long} {
		if found, ok := cache.Get(game.ID); ok && found.Game.Version == game.Version {
			found.Game = game
			return found, true
		}
	}
	return OpenGame{}, false
}

func (w *walks) keep(g OpenGame) {
	if g.Journal.Len() < longRecord {
		w.short.Add(g.Game.ID, g)
	} else {
		w.long.Add(g.Game.ID, g)
	}
}

// OpenGame opens a game, even in the trash, as the context's Viewer may know it.
func (s *Store) OpenGame(ctx context.Context, id string) (OpenGame, error) {
	game, err := s.Game(ctx, id)
	if err != nil {
		return OpenGame{}, err
	}
	if g, found := s.walks.find(game); found && (!g.On.Scenario.BuiltIn || g.language == languages.Of(ctx)) {
		return s.veil(ctx, g)
	}
	g, err := s.readRecord(ctx, game)
	if err != nil {
		return g, err
	}
	revision, err := s.revisionByID(ctx, game.RevisionID)
	if err != nil {
		return g, err
	}
	if g.On, err = s.Edition(ctx, revision.ScenarioID, revision.Number); err != nil {
		return g, err
	}
	if g.Journal, err = replay.OpenJournal(ctx, strings.Join(g.stored, ""), g.On.Document); err != nil {
		return g, err
	}
	s.walks.keep(g)
	return s.veil(ctx, g)
}

// readRecord reads the version again with the text, as the game may have changed since.
func (s *Store) readRecord(ctx context.Context, game Game) (OpenGame, error) {
	var pieces []struct {
		Text     string
		Version  int
		Undoable bool
	}
	err := s.read(ctx).Table("record_pieces").Joins("JOIN games ON id = game_id").Where("game_id = ?", game.ID).Order("position").
		Select("text, version, EXISTS (SELECT 1 FROM record_changes WHERE game_id = games.id) AS undoable").Find(&pieces).Error
	g := OpenGame{Game: game, language: languages.Of(ctx)}
	for _, piece := range pieces {
		g.stored, g.Game.Version, g.Undoable = append(g.stored, piece.Text), piece.Version, piece.Undoable
	}
	return g, err
}

// putPieces writes the pieces of a record that are not as they were.
func putPieces(tx *gorm.DB, game string, before, after []string) error {
	for position, text := range after {
		if position < len(before) && before[position] == text {
			continue
		}
		if err := tx.Exec("INSERT OR REPLACE INTO record_pieces VALUES (?, ?, ?)", game, position, text).Error; err != nil {
			return err
		}
	}
	if len(after) >= len(before) {
		return nil
	}
	return tx.Exec("DELETE FROM record_pieces WHERE game_id = ? AND position >= ?", game, len(after)).Error
}

// Changeable is ErrGameInTrash for a game that is.
func (g OpenGame) Changeable() error {
	if g.Game.TrashedAt != nil {
		return ErrGameInTrash
	}
	return nil
}

// ChangeGame gives a game a new record, unless it has changed since it was opened.
// at is the step to come back to if the change is undone.
func (s *Store) ChangeGame(ctx context.Context, opened OpenGame, next *replay.Journal, at replay.Address) (OpenGame, error) {
	if opened.Veiled() {
		return opened, ErrVeiled
	}
	back := next.PatchTo(opened.Journal)
	if back.Heading == nil && len(back.Middle) == 0 && next.Len() == opened.Journal.Len() {
		return s.veil(ctx, opened)
	}
	return s.rewrite(ctx, opened, next, func(tx *gorm.DB) error {
		return tx.Exec("INSERT INTO record_changes (game_id, head, tail, middle, address, heading) VALUES (?, ?, ?, CAST(? AS BLOB), ?, ?)",
			opened.Game.ID, back.Head, back.Tail, string(back.Middle), at, back.Heading).Error
	})
}

func (s *Store) rewrite(ctx context.Context, g OpenGame, next *replay.Journal, logChange func(*gorm.DB) error) (OpenGame, error) {
	if err := g.Changeable(); err != nil {
		return g, err
	}
	// Whose peek a turn's is follows from the number of players.
	if g.Game.Taken.Plays() && next.Places() != g.Journal.Places() {
		return g, seatsRefuse("the number of players cannot change while seats are taken; end the seats first")
	}
	row := rowOf(g.Game, g.On, next.Summary)
	changed := OpenGame{Game: row.Game, On: g.On, Journal: next, stored: next.Pieces()}
	err := s.write(ctx, func(tx *gorm.DB) error {
		update := tx.Where("version = ? AND trashed_at IS NULL", g.Game.Version).Select("*").Omit("id", "trashed_at", "at_table").UpdateColumns(row)
		if update.Error == nil && update.RowsAffected == 0 {
			return ErrGameChanged
		}
		if err := errors.Join(update.Error, logChange(tx)); err != nil {
			return err
		}
		return errors.Join(
			putPieces(tx, row.ID, g.stored, changed.stored),
			tx.Table("games").Select(takenColumn).Where("id = ?", row.ID).Scan(&changed.Game.Taken).Error,
			tx.Raw("SELECT EXISTS (SELECT 1 FROM record_changes WHERE game_id = ?)", row.ID).Scan(&changed.Undoable).Error,
		)
	})
	if err != nil {
		return g, err
	}
	s.walks.keep(changed)
	s.watchers.wake(row.ID)
	return s.veil(ctx, changed)
}
