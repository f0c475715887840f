package db

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"

	"coil/rules/message"
)

// ErrBadBackup is the cause of every refusal of a file that is to be restored.
var ErrBadBackup = message.Errorf("the file is not a backup that this Coil can restore")

// A Restoration puts a backup into a store that stays open. Nothing changes before Apply.
type Restoration struct {
	store  *Store
	folder string
}

// BeginRestoration makes room for the work, beside the backups. Close frees it.
func (s *Store) BeginRestoration() (*Restoration, error) {
	if err := os.MkdirAll(BackupFolder(s.path), 0o700); err != nil {
		return nil, explain(err)
	}
	folder, err := os.MkdirTemp(BackupFolder(s.path), draftPrefix)
	return &Restoration{s, folder}, explain(err)
}

// Close removes what the restoration has made for itself.
func (r *Restoration) Close() { _ = os.RemoveAll(r.folder) }

// Inbox is a place for a backup that is not on this disk yet.
func (r *Restoration) Inbox() string { return filepath.Join(r.folder, "arrived.db") }

func (r *Restoration) staged() string { return filepath.Join(r.folder, "staged.db") }

// Stage checks a backup, and brings a copy of it up to date.
func (r *Restoration) Stage(ctx context.Context, backup string) error {
	refuse := func(pattern message.Pattern) error { return message.Wrap(ErrBadBackup, message.New(pattern)) }
	switch err := explain(r.stage(ctx, backup)); {
	case err == nil, ctx.Err() != nil, errors.Is(err, ErrFull), errors.Is(err, ErrDisk), errors.Is(err, ErrReadOnly):
		return err
	case errors.Is(err, errNewer):
		return refuse("this backup was made by a newer Coil, so nothing was changed; update Coil to restore it")
	case errors.Is(err, errEmpty), errors.Is(err, errForeign), !hasSignature(backup):
		return refuse("this file is not a backup of Coil, so nothing was changed; a backup's name ends in .db")
	default:
		return refuse("this backup is damaged, so nothing was changed; try another")
	}
}

func (r *Restoration) stage(ctx context.Context, backup string) error {
	if err := checkSource(ctx, backup); err != nil {
		return err
	}
	if err := copyDatabase(ctx, backup, r.staged()); err != nil {
		return err
	}
	staged, err := open(ctx, r.staged())
	if err != nil {
		return err
	}
	if err := staged.Close(); err != nil {
		return err
	}
	return r.checkColumns(ctx)
}

// checkColumns finds what SQLite takes for sound, but lacks a part of a new database.
func (r *Restoration) checkColumns(ctx context.Context) error {
	blank := filepath.Join(r.folder, "blank.db")
	if err := migrate(ctx, blank); err != nil {
		return err
	}
	pool, err := connect(r.staged(), "mode=rw")
	if err != nil {
		return err
	}
	defer func() { _ = pool.Close() }()
	var lacking bool
	err = pool.QueryRowContext(ctx, `ATTACH ? AS blank; SELECT EXISTS (
		SELECT t.name, c.name FROM blank.sqlite_schema t, pragma_table_info(t.name, 'blank') c EXCEPT
		SELECT t.name, c.name FROM main.sqlite_schema t, pragma_table_info(t.name, 'main') c)`, blank).Scan(&lacking)
	if lacking {
		return ErrCorrupt
	}
	return err
}

// restorer is what the driver's connections can do beyond database/sql.
type restorer interface {
	NewRestore(source string) (*sqlite.Backup, error)
}

// Apply replaces everything in the store by the staged backup, whole or not at all, but for who is let in.
// It returns the backup that it has first made of what was there.
func (r *Restoration) Apply(ctx context.Context) (replaced KeptBackup, err error) {
	s := r.store
	select {
	case s.pen <- struct{}{}:
		defer func() { <-s.pen }()
	case <-ctx.Done():
		return replaced, ctx.Err()
	}
	conn, err := s.pool.Conn(ctx)
	if err != nil {
		return replaced, explain(err)
	}
	defer func() { _ = conn.Close() }()
	defer s.checkpointer.noteWrite()
	defer s.walks.forget()
	err = conn.Raw(func(driver any) (err error) {
		copying, err := driver.(restorer).NewRestore(sourceName(r.staged(), "mode=rw"))
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, copying.Finish()) }() // which takes back an unfinished copy
		// A step of no pages takes the lock, so that no other process saves what neither file would have.
		if _, err := copying.Step(0); err != nil {
			return err
		}
		if replaced, err = s.keepBackup(ctx, BeforeRestore, time.Now()); err != nil {
			return err
		}
		if err := carryAccess(ctx, replaced.Path, r.staged()); err != nil {
			return err
		}
		_, err = copying.Step(-1)
		return err
	})
	return replaced, explain(err)
}

// carryAccess keeps a restore from locking anybody out, and from letting anybody back in.
func carryAccess(ctx context.Context, from, to string) error {
	pool, err := connect(to, "mode=rw")
	if err != nil {
		return err
	}
	defer func() { _ = pool.Close() }()
	_, err = pool.ExecContext(ctx, `
		ATTACH @from AS present;
		DELETE FROM main.settings WHERE name IN (@password, @phones);
		INSERT INTO main.settings SELECT * FROM present.settings WHERE name IN (@password, @phones);
		DELETE FROM main.sessions;
		INSERT INTO main.sessions SELECT * FROM present.sessions;
		DELETE FROM main.seats;
		INSERT INTO main.seats SELECT * FROM present.seats WHERE game_id IN (SELECT id FROM main.games);`,
		sql.Named("from", sourceName(from, "mode=ro")), sql.Named("password", passwordSetting), sql.Named("phones", phonesSetting))
	return err
}

// forget is for when a game's version no longer says what it holds.
func (w *walks) forget() {
	w.short.Purge()
	w.long.Purge()
}
