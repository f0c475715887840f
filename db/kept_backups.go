package db

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"coil/rules/message"
)

// Occasion is why a backup was made.
type Occasion string

// Only daily backups are ever deleted.
const (
	Daily         Occasion = "daily"
	ByHand        Occasion = "saved"
	BeforeRestore Occasion = "before-restore"
)

// DailyBackups is how many of those are kept.
const DailyBackups = 7

// KeptBackup is a file in a database's BackupFolder.
type KeptBackup struct {
	Name     string    `json:"name"`
	Occasion Occasion  `json:"occasion"`
	MadeAt   time.Time `json:"made_at"`
	Bytes    int64     `json:"bytes"`
	Path     string    `json:"-"`
	// number tells apart those of one second.
	number int
}

// The name has the time, since copying a folder changes that of its files.
const backupTime = "2006-01-02-150405"

var backupName = regexp.MustCompile(`^coil-(\d{4}-\d\d-\d\d-\d{6})(?:-(\d+))?-(daily|saved|before-restore)\.db$`)

// BackupFolder is where the backups of the database at path are kept.
func BackupFolder(path string) string { return RealPath(path) + "-backups" }

// Path is where the database is.
func (s *Store) Path() string { return s.path }

// KeptBackups lists the backups of the database at path, the newest first. The database itself may be damaged.
func KeptBackups(path string) ([]KeptBackup, error) {
	folder := BackupFolder(path)
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, message.Errorf("cannot read the backups in {folder}: {cause}", folder, errors.Unwrap(err))
	}
	backups := []KeptBackup{}
	for _, entry := range entries {
		parts := backupName.FindStringSubmatch(entry.Name())
		info, err := entry.Info()
		if parts == nil || err != nil || info.IsDir() {
			continue
		}
		if made, err := time.ParseInLocation(backupTime, parts[1], time.Local); err == nil {
			number, _ := strconv.Atoi(parts[2]) // the first has none
			backups = append(backups, KeptBackup{entry.Name(), Occasion(parts[3]), made, info.Size(), filepath.Join(folder, entry.Name()), number})
		}
	}
	slices.SortFunc(backups, func(a, b KeptBackup) int { return cmp.Or(b.MadeAt.Compare(a.MadeAt), b.number-a.number) })
	return backups, nil
}

// KeptBackup finds one by its name.
func (s *Store) KeptBackup(name string) (KeptBackup, error) {
	backups, err := KeptBackups(s.path)
	if i := slices.IndexFunc(backups, func(b KeptBackup) bool { return b.Name == name }); i >= 0 {
		return backups[i], nil
	}
	return KeptBackup{}, missing(cmp.Or(err, ErrNotFound), "that backup is not there any more")
}

// Holdings counts the user's own things in a backup, without those in the trash. Campaigns count as scenarios.
type Holdings struct {
	Scenarios int `json:"scenarios"`
	Games     int `json:"games"`
}

// Holdings looks into a backup.
func (b KeptBackup) Holdings(ctx context.Context) (held Holdings, err error) {
	pool, err := connect(b.Path, "mode=ro&immutable=1")
	if err != nil {
		return held, err
	}
	defer func() { _ = pool.Close() }()
	err = pool.QueryRowContext(ctx, `SELECT
		(SELECT count(*) FROM scenarios WHERE built_in = 0 AND trashed_at IS NULL),
		(SELECT count(*) FROM games WHERE trashed_at IS NULL)`).Scan(&held.Scenarios, &held.Games)
	return held, explain(err)
}

// BackUp adds a backup to the folder, where it stays.
func (s *Store) BackUp(ctx context.Context) (KeptBackup, error) {
	return s.keepBackup(ctx, ByHand, time.Now())
}

func (s *Store) keepBackup(ctx context.Context, occasion Occasion, at time.Time) (KeptBackup, error) {
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	folder := BackupFolder(s.path)
	others, _ := KeptBackups(s.path) // a folder that cannot be read cannot be written either
	stem := "coil-" + at.Local().Format(backupTime)
	if i := slices.IndexFunc(others, func(b KeptBackup) bool { return strings.HasPrefix(b.Name, stem) }); i >= 0 {
		stem += fmt.Sprint("-", max(others[i].number, 1)+1)
	}
	name := stem + "-" + string(occasion) + ".db"
	err := os.MkdirAll(folder, 0o700)
	if err == nil {
		err = Backup(ctx, s.path, filepath.Join(folder, name))
	}
	if err != nil {
		return KeptBackup{}, explain(err)
	}
	return s.KeptBackup(name)
}

// BackUpDaily makes the backup of a day unless there is one, and only then deletes the oldest.
func (s *Store) BackUpDaily(ctx context.Context, today time.Time) error {
	dailies, err := KeptBackups(s.path)
	dailies = slices.DeleteFunc(dailies, func(b KeptBackup) bool { return b.Occasion != Daily })
	isTodays := func(b KeptBackup) bool { return b.MadeAt.Format(time.DateOnly) == today.Local().Format(time.DateOnly) }
	if err != nil || slices.ContainsFunc(dailies, isTodays) {
		return err
	}
	sweep(BackupFolder(s.path))
	if _, err := s.keepBackup(ctx, Daily, today); err != nil {
		return err
	}
	for _, old := range dailies[min(DailyBackups-1, len(dailies)):] {
		err = errors.Join(err, os.Remove(old.Path))
	}
	return err
}

// sweep removes the half-made copies that a killed Coil has left in a folder.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder) // they only take up room
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), draftPrefix) && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(filepath.Join(folder, entry.Name()))
		}
	}
}
