package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"coil/rules/message"
)

var (
	errEmpty    = message.Errorf("it is empty")
	errSameFile = message.Errorf("it is the database itself")
	errInUse    = message.Errorf(`the database is in use; stop "coil serve" first`)
	errExists   = message.Errorf("it exists already, and a backup never replaces a file")
	errLogLeft  = message.Errorf("an earlier database of that name has left its log there, which would damage the backup; choose another name")
	errMissing  = message.Errorf("there is no such file")
)

// Backup copies the database at path to a new file, as it is at one moment. A server may be using it.
func Backup(ctx context.Context, path, target string) error {
	if err := checkSource(ctx, path); err != nil {
		return message.Errorf("cannot back up {path}: {cause}", path, explain(err))
	}
	if err := backUp(ctx, path, RealPath(target)); err != nil {
		return message.Errorf("cannot back up to {path}: {cause}", target, explain(err))
	}
	return nil
}

func backUp(ctx context.Context, path, target string) error {
	switch {
	case exists(target):
		return errExists
	case BelongsToDatabase(target, path):
		return errSideFile
	case exists(target + "-wal"):
		return errLogLeft
	}
	return copyDatabase(ctx, path, target)
}

// Restore puts a backup in the place of the database at path, which nothing may be using.
// It returns where it has moved the database that was there, if there was one.
func Restore(ctx context.Context, backup, path string) (setAside string, err error) {
	setAside, err = restore(ctx, backup, RealPath(path))
	if err != nil {
		return "", message.Errorf("cannot restore {path}: {cause}", backup, explain(err))
	}
	return setAside, nil
}

func restore(ctx context.Context, backup, path string) (setAside string, err error) {
	if err := checkSource(ctx, backup); err != nil {
		return "", err
	}
	if sameFile(backup, path) {
		return "", errSameFile
	}
	if isSideFile(path) {
		return "", errSideFile
	}
	if present, err := os.Stat(path); err == nil {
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
	if err := endSessionsIn(ctx, restored); err != nil {
		return "", err
	}

	// A log that is left behind would be played into the restored file.
	aside := besides(path, "replaced")
	for _, suffix := range fileSuffixes {
		if err := os.Rename(path+suffix, aside+suffix); err == nil {
			setAside = aside
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return setAside, os.Rename(restored, path)
}

// endSessionsIn keeps a backup from bringing back the sessions and seats that have ended since it was made.
func endSessionsIn(ctx context.Context, path string) error {
	pool, err := connect(path, "mode=rw")
	if err != nil {
		return err
	}
	defer func() { _ = pool.Close() }()
	for _, table := range []string{"sessions", "seats"} {
		var kept bool
		err := pool.QueryRowContext(ctx, "SELECT count(*) FROM sqlite_schema WHERE name = ?", table).Scan(&kept)
		if err == nil && kept {
			_, err = pool.ExecContext(ctx, "DELETE FROM "+table) //nolint:gosec // one of the names above
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkSource makes sure that a file is worth copying.
func checkSource(ctx context.Context, path string) error {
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
	pool, err := connect(path, "mode=rw&_pragma=locking_mode(EXCLUSIVE)&_busy_timeout=200")
	if err != nil {
		return false
	}
	defer func() { _ = pool.Close() }()
	_, err = pool.ExecContext(ctx, "BEGIN EXCLUSIVE; COMMIT")
	return errors.Is(explain(err), ErrBusy)
}

// draftPrefix begins the name of what is not whole yet.
const draftPrefix = ".coil-"

// copyDatabase copies a database as it is at one moment. The target appears only once it is whole and on the disk.
func copyDatabase(ctx context.Context, path, target string) error {
	pool, err := connect(path, "mode=rw&_busy_timeout=5000")
	if err != nil {
		return err
	}
	defer func() { _ = pool.Close() }()

	draft, err := os.CreateTemp(filepath.Dir(target), draftPrefix)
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
