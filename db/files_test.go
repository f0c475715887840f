package db

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// databaseAt makes a database as the Coil with that many migrations left it.
func databaseAt(t *testing.T, version int64) string {
	path := filepath.Join(t.TempDir(), "coil.db")
	pool, err := connect(path, serving)
	require.NoError(t, err)
	migrations, err := migrator(pool)
	require.NoError(t, err)
	_, err = migrations.UpTo(t.Context(), version)
	require.NoError(t, err)
	require.NoError(t, pool.Close())
	return path
}

func openTogether(t *testing.T, path string) {
	var opening sync.WaitGroup
	for range 4 {
		opening.Go(func() {
			if store, err := Open(t.Context(), path); assert.NoError(t, err) {
				assert.NoError(t, store.Close())
			}
		})
	}
	opening.Wait()
}

func TestANewDatabaseCanBeOpenedByManyAtOnce(t *testing.T) {
	for range 3 {
		openTogether(t, filepath.Join(t.TempDir(), "coil.db"))
	}
}

func TestOneCopyIsMadeBeforeAMigration(t *testing.T) {
	path := databaseAt(t, 1)
	openTogether(t, path)
	openAt(t, path)
	copies, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "coil.version-*.db"))
	require.Len(t, copies, 1)
	version, err := inspect(t.Context(), copies[0])
	require.NoError(t, err)
	assert.EqualValues(t, 1, version)
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	path := databaseAt(t, 1)
	execute(t, path, "CREATE TABLE sessions (x)")
	_, err := Open(t.Context(), path)
	require.Error(t, err)
	version, err := inspect(t.Context(), path)
	require.NoError(t, err)
	assert.EqualValues(t, 1, version)
}

func TestTheMainFileHasEverythingOnceWritingPauses(t *testing.T) {
	store, scenario := fresh(t)
	// The size tells without opening the file, which would drop the store's locks.
	isCurrent := func() bool {
		var size int64
		require.NoError(t, store.pool.QueryRowContext(t.Context(), "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size))
		info, err := os.Stat(store.path)
		return err == nil && info.Size() == size
	}
	reader, err := store.pool.QueryContext(t.Context(), "SELECT id FROM scenarios")
	require.NoError(t, err)
	require.True(t, reader.Next())
	_, err = store.SaveRevision(t.Context(), scenario.ID, Save{Base: 1, Source: append(spiral(8), "text: "+story(50_000)...)})
	require.NoError(t, err)
	require.Never(t, isCurrent, 2*checkpointAfter, checkpointAfter/2, "the reader is in the way")
	require.NoError(t, reader.Close())
	assert.Eventually(t, isCurrent, time.Minute, 10*time.Millisecond)
}

func link(t *testing.T, target string) string {
	path := filepath.Join(t.TempDir(), "link.db")
	if err := os.Symlink(target, path); err != nil {
		t.Skip("this system makes no symbolic links:", err)
	}
	return path
}

func TestBackupAndRestoreGoThroughLinks(t *testing.T) {
	store, scenario := fresh(t)
	require.NoError(t, store.SetPasswordHash(t.Context(), "hash"))
	token, err := store.StartSession(t.Context(), "hash", now().Add(time.Hour))
	require.NoError(t, err)
	backup := filepath.Join(t.TempDir(), "backup.db")
	require.NoError(t, Backup(t.Context(), link(t, store.path), link(t, backup)))

	for _, database := range []string{closedDatabase(t), filepath.Join(t.TempDir(), "not there yet.db")} {
		linked := link(t, database)
		setAside, err := Restore(t.Context(), backup, linked)
		require.NoError(t, err)
		assert.NotEqual(t, filepath.Dir(linked), filepath.Dir(setAside))
		target, err := os.Readlink(linked)
		require.NoError(t, err)
		assert.Equal(t, database, target)

		restored := openAt(t, database)
		assert.Equal(t, spiral(7), sourceOf(t, restored, scenario.ID, 0))
		signedIn, err := restored.HasSession(t.Context(), token)
		require.NoError(t, err)
		assert.False(t, signedIn)
	}
}

func TestNothingTakesThePlaceOfADatabasesLog(t *testing.T) {
	path, other := closedDatabase(t), closedDatabase(t)
	assert.ErrorIs(t, Backup(t.Context(), path, path+"-wal"), errSideFile)
	assert.ErrorIs(t, Backup(t.Context(), path, other+"-journal"), errSideFile)
	_, err := Restore(t.Context(), path, other+"-wal")
	assert.ErrorIs(t, err, errSideFile)
	_, err = Open(t.Context(), other+"-shm")
	assert.ErrorIs(t, err, errSideFile)
}

func TestASessionEndsInTimeAndNeedsTheCurrentPassword(t *testing.T) {
	store, _ := fresh(t)
	require.NoError(t, store.SetPasswordHash(t.Context(), "new"))
	_, err := store.StartSession(t.Context(), "old", now().Add(time.Hour))
	assert.ErrorIs(t, err, ErrPasswordChanged)
	for length, want := range map[time.Duration]bool{time.Hour: true, -time.Second: false} {
		token, err := store.StartSession(t.Context(), "new", now().Add(length))
		require.NoError(t, err)
		signedIn, err := store.HasSession(t.Context(), token)
		require.NoError(t, err)
		assert.Equal(t, want, signedIn)
	}
}
