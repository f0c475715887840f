package db

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFewDailyBackupsAreKeptAndNoOtherIsDeleted(t *testing.T) {
	store, _ := fresh(t)
	first := time.Date(2020, 2, 25, 23, 0, 0, 0, time.Local)
	for range 2 {
		_, err := store.keepBackup(t.Context(), ByHand, first.AddDate(-1, 0, 0))
		require.NoError(t, err)
	}
	folder := BackupFolder(store.path)
	notes, leftOver := filepath.Join(folder, "notes.txt"), filepath.Join(folder, draftPrefix+"1")
	for _, path := range []string{notes, leftOver} {
		require.NoError(t, os.WriteFile(path, nil, 0o600))
		require.NoError(t, os.Chtimes(path, first, first))
	}
	for day := range DailyBackups + 1 {
		require.NoError(t, store.BackUpDaily(t.Context(), first.AddDate(0, 0, day)))
		require.NoError(t, store.BackUpDaily(t.Context(), first.AddDate(0, 0, day).Add(time.Minute)))
	}

	kept, err := KeptBackups(store.path)
	require.NoError(t, err)
	require.Len(t, kept, DailyBackups+2)
	assert.Equal(t, "coil-2020-03-03-230000-daily.db", kept[0].Name)
	assert.Equal(t, "coil-2020-02-26-230000-daily.db", kept[DailyBackups-1].Name)
	assert.Equal(t, "coil-2019-02-25-230000-2-saved.db", kept[DailyBackups].Name)
	held, err := kept[0].Holdings(t.Context())
	require.NoError(t, err)
	assert.Equal(t, Holdings{Scenarios: 1}, held)
	assert.FileExists(t, notes)
	assert.NoFileExists(t, leftOver)
}

func stagedFrom(t *testing.T, store *Store, backup string) *Restoration {
	restoration, err := store.BeginRestoration()
	require.NoError(t, err)
	t.Cleanup(restoration.Close)
	require.NoError(t, restoration.Stage(t.Context(), backup))
	return restoration
}

func TestARestoredGameIsNotTakenForTheOneOfTheSameVersion(t *testing.T) {
	store, scenario := fresh(t)
	game := addGame(t, store, scenario.ID, "1. 6 enter")
	before, err := store.BackUp(t.Context())
	require.NoError(t, err)
	first, err := store.ChangeRecord(t.Context(), game, "1. 2 pass\n", "1")
	require.NoError(t, err)
	replaced, err := stagedFrom(t, store, before.Path).Apply(t.Context())
	require.NoError(t, err)
	second, err := store.ChangeRecord(t.Context(), game, "1. 3 pass\n", "1")
	require.NoError(t, err)
	require.Equal(t, first.Game.Version, second.Game.Version)

	_, err = stagedFrom(t, store, replaced.Path).Apply(t.Context())
	require.NoError(t, err)
	now, err := store.Replay(t.Context(), game.Game.ID)
	require.NoError(t, err)
	assert.Equal(t, first.Text, now.Text)
}

func TestNothingIsRestoredUnlessWhatIsThereCanBeKept(t *testing.T) {
	store, scenario := fresh(t)
	restoration := stagedFrom(t, store, closedDatabase(t))
	// A file takes the place of the backups' folder.
	folder := BackupFolder(store.path)
	require.NoError(t, os.Rename(folder, folder+"-moved"))
	require.NoError(t, os.WriteFile(folder, nil, 0o600))
	restoration.folder = filepath.Join(folder+"-moved", filepath.Base(restoration.folder))

	_, err := restoration.Apply(t.Context())
	require.ErrorContains(t, err, folder)
	_, err = store.SaveRevision(t.Context(), scenario.ID, Save{Base: 1, Source: spiral(8)})
	assert.NoError(t, err)
}

func TestARestoreBringsBackNoSeatThatHasEnded(t *testing.T) {
	store, scenario := fresh(t)
	invite := func(game Replay, place int) string {
		code, err := store.Invite(t.Context(), Invitation{Game: game.Game.ID, Place: place})
		require.NoError(t, err)
		return code
	}
	isOpen := func(store *Store, code string) bool {
		_, err := store.Invitation(t.Context(), code)
		return err == nil
	}
	game := addGame(t, store, scenario.ID, "1. 6 enter")
	ended := invite(game, 0)
	backup, err := store.BackUp(t.Context())
	require.NoError(t, err)
	require.NoError(t, store.EndSeats(t.Context(), game.Game.ID))
	present, ofALaterGame := invite(game, 1), invite(addGame(t, store, scenario.ID, "1. 2 pass"), 0)

	_, err = stagedFrom(t, store, backup.Path).Apply(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []bool{false, true, false}, []bool{isOpen(store, ended), isOpen(store, present), isOpen(store, ofALaterGame)})

	byCommand := filepath.Join(t.TempDir(), "coil.db")
	_, err = Restore(t.Context(), backup.Path, byCommand)
	require.NoError(t, err)
	assert.False(t, isOpen(openAt(t, byCommand), ended))
}
