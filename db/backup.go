package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

var (
	errEmpty    = errors.New("it is empty")
	errSameFile = errors.New("it is the database itself")
	errInUse    = errors.New(`the database is in use; stop "coil serve" first`)
	errMissing  = errors.New("there is no such file")
)

// Backup copies the database at path to a new file, as it is at one moment. A server may be using it.
func Backup(ctx context.Context, path, target string) error {
	if err := checkSource(ctx, path); err != nil {
		return fmt.Errorf("cannot back up %s: %w", path, explain(err))
	}
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("cannot back up to %s: it exists already, and a backup never replaces a file", target)
	}
	if err := copyDatabase(ctx, path, target); err != nil {
		return fmt.Errorf("cannot back up to %s: %w", target, explain(err))
	}
	return nil
}

// Restore puts a backup in the place of the database at path, which nothing may be using.
// It returns where it has moved the database that was there, if there was one.
func Restore(ctx context.Context, backup, path string) (setAside string, err error) {
	setAside, err = restore(ctx, backup, path)
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", backup, explain(err))
	}
	return setAside, nil
}

func restore(ctx context.Context, backup, path string) (setAside string, err error) {
	if err := checkSource(ctx, backup); err != nil {
		return "", err
	}
	if present, err := os.Stat(path); err == nil {
		if source, err := os.Stat(backup); err == nil && os.SameFile(source, present) {
			return "", errSameFile
		}
		if present.IsDir() {
			return "", errFolder
		}
		if inUse(ctx, path) {
			return "", errInUse
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	restored := besides(path, "restoring")
	if err := copyDatabase(ctx, backup, restored); err != nil {
		return "", err
	}
	defer func() { _ = os.Remove(restored) }()

	// A log that is left behind would be played into the restored file.
	aside := besides(path, "replaced")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(path+suffix, aside+suffix); err == nil {
			setAside = aside
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return setAside, os.Rename(restored, path)
}

// checkSource makes sure that a file is worth copying.
func checkSource(ctx context.Context, path string) error {
	if errNoDriver != nil {
		return errNoDriver
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return errMissing
	} else if err == nil && info.IsDir() {
		return errFolder
	}
	version, err := inspect(ctx, path)
	if err == nil && version == 0 {
		return errEmpty
	}
	return err
}

// inUse asks for the lock that nobody gets while another connection is open.
func inUse(ctx context.Context, path string) bool {
	pool, err := connect(path, "mode=rw&_locking_mode=EXCLUSIVE&_busy_timeout=200")
	if err != nil {
		return false
	}
	defer func() { _ = pool.Close() }()
	_, err = pool.ExecContext(ctx, "BEGIN EXCLUSIVE; COMMIT")
	return errors.Is(explain(err), ErrBusy)
}

func copyDatabase(ctx context.Context, path, target string) error {
	pool, err := connect(path, "mode=rw&_busy_timeout=5000")
	if err != nil {
		return err
	}
	defer func() { _ = pool.Close() }()
	return snapshot(ctx, pool, target)
}

// snapshot writes a copy of a database. The target appears only once it is whole and on the disk.
func snapshot(ctx context.Context, pool *sql.DB, target string) error {
	draft, err := os.CreateTemp(filepath.Dir(target), ".coil-*")
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	defer func() { _ = os.Remove(draft.Name()) }()

	_, err = pool.ExecContext(ctx, "VACUUM INTO ?", draft.Name())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), target)
}

// besides names an unused file next to a database, such as coil.replaced-20260102-150405.db.
func besides(path, label string) string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension) + "." + label + now().Local().Format("-20060102-150405")
	name := stem + extension
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
