package db

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
)

func spiral(squares int) []byte {
	return fmt.Appendf(nil, "format: 1\ngame: serpent\ntitle: Spiral\nsquares: %d\nanimals: 1\n", squares)
}

func openAt(t *testing.T, path string) *Store {
	store, err := Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, store.Close()) })
	return store
}

func fresh(t *testing.T) (*Store, Scenario) {
	store := openAt(t, filepath.Join(t.TempDir(), "a folder?", "coil #1.db"))
	scenario, err := store.CreateScenario(t.Context(), spiral(7))
	require.NoError(t, err)
	return store, scenario
}

func sourceOf(t *testing.T, store *Store, id string, number int) []byte {
	e, err := store.Edition(t.Context(), id, number)
	require.NoError(t, err)
	source, err := store.Source(t.Context(), e.Revision)
	require.NoError(t, err)
	return source
}

func TestAStaleSaveIsRefusedAndBothVersionsAreKept(t *testing.T) {
	store, scenario := fresh(t)
	_, err := store.SaveRevision(t.Context(), scenario.ID, Save{Base: 1, Source: spiral(8), Writer: "first tab"})
	require.NoError(t, err)
	_, err = store.SaveRevision(t.Context(), scenario.ID, Save{Base: 1, Source: spiral(9), Writer: "second tab"})

	assert.Equal(t, &StaleError{Current: 2, Kept: 3}, err)
	for number, squares := range []int{8, 7, 8, 9} {
		assert.Equal(t, spiral(squares), sourceOf(t, store, scenario.ID, number))
	}
	assert.Error(t, store.orm.Exec("UPDATE revisions SET digest = ''").Error, "a revision never changes")
}

func TestBuiltInsAreReadOnly(t *testing.T) {
	store, _ := fresh(t)
	_, err := store.SaveRevision(t.Context(), "serpent", Save{Base: 1, Source: spiral(8)})
	assert.ErrorIs(t, err, ErrBuiltIn)
	source, _ := content.Source("serpent")
	assert.Equal(t, source, sourceOf(t, store, "serpent", 0))
}

const wonGame = "1. 6 enter\n2. 2 pass\n3. 6 1-7\n4. 1 enter\n5. 1 ascend\n6. 3 1-4\n7. 3 7-4\n"

func addGame(t *testing.T, store *Store, scenario, text string) Replay {
	arrivals, err := store.ImportGames(t.Context(), scenario, []byte(text))
	require.NoError(t, err)
	game, err := store.Replay(t.Context(), arrivals[0].ID)
	require.NoError(t, err)
	return game
}

func TestAGameKeepsItsRevision(t *testing.T) {
	store, scenario := fresh(t)
	game := addGame(t, store, scenario.ID, wonGame)
	_, err := store.SaveRevision(t.Context(), scenario.ID, Save{Base: 1, Source: spiral(20)})
	require.NoError(t, err)
	require.NoError(t, store.TrashScenario(t.Context(), scenario.ID))

	reopened, err := openAt(t, store.path).Replay(t.Context(), game.Game.ID)
	require.NoError(t, err)
	assert.Equal(t, 1, reopened.Walked.Status.Winner)
	assert.Equal(t, 1, addGame(t, store, scenario.ID, game.Text).On.Revision.Number, "its fingerprint finds the revision")
	assert.False(t, addGame(t, store, scenario.ID, wonGame).Game.Valid)
}

func TestAGameThatCarriesItsScenarioOpensInAnotherFamilysCoil(t *testing.T) {
	store, scenario := fresh(t)
	text, err := store.ExportGame(t.Context(), addGame(t, store, scenario.ID, wonGame), true)
	require.NoError(t, err)

	theirs := openAt(t, filepath.Join(t.TempDir(), "coil.db"))
	first, second := addGame(t, theirs, "", text), addGame(t, theirs, "", text)
	assert.True(t, first.Game.Valid)
	assert.Equal(t, spiral(7), sourceOf(t, theirs, first.Game.ScenarioID, 0))
	assert.Equal(t, first.Game.ScenarioID, second.Game.ScenarioID)
}

func TestEveryChangeOfARecordCanBeUndone(t *testing.T) {
	store, scenario := fresh(t)
	game := addGame(t, store, scenario.ID, "1. 6 enter")
	texts := []string{game.Text, game.Text + "2. 2 pass {é}\n", game.Text + "2. 2 pass {è}\n", "1. 2 pass\n", "1. 2 pass\n2. 2 pass\n"}
	stale := game
	var err error
	for _, text := range texts[1:] {
		game, err = store.ChangeRecord(t.Context(), game, text, "1")
		require.NoError(t, err)
	}
	_, err = store.ChangeRecord(t.Context(), stale, "1. 3 pass", "1")
	assert.ErrorIs(t, err, ErrGameChanged)

	for i := len(texts) - 2; i >= 0; i-- {
		game, _, err = store.UndoRecord(t.Context(), game)
		require.NoError(t, err)
		assert.Equal(t, texts[i], game.Text)
	}
	_, _, err = store.UndoRecord(t.Context(), game)
	assert.ErrorIs(t, err, ErrNothingToUndo)
}

func TestAFullDiskHarmsNothing(t *testing.T) {
	store, scenario := fresh(t)
	store.pool.SetMaxOpenConns(1) // the limit below belongs to one connection
	require.NoError(t, store.orm.Exec("PRAGMA max_page_count = 1").Error)
	large := append(spiral(8), "text: "+strings.Repeat("word ", 100_000)...)

	_, err := store.SaveRevision(t.Context(), scenario.ID, Save{Base: 1, Source: large})
	assert.ErrorIs(t, err, ErrFull)
	assert.Equal(t, spiral(7), sourceOf(t, store, scenario.ID, 0))

	require.NoError(t, store.orm.Exec("PRAGMA max_page_count = 100000").Error)
	saved, err := store.SaveRevision(t.Context(), scenario.ID, Save{Base: 1, Source: large})
	require.NoError(t, err)
	assert.Equal(t, 2, saved.Number)
}

func execute(t *testing.T, path, statement string) {
	pool, err := sql.Open(driverName, path)
	require.NoError(t, err)
	_, err = pool.ExecContext(t.Context(), statement)
	require.NoError(t, err)
	require.NoError(t, pool.Close())
}

func closedDatabase(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "coil.db")
	store, err := Open(t.Context(), path)
	require.NoError(t, err)
	require.NoError(t, store.Close())
	return path
}

func TestAFileThatCannotBeUsedIsLeftAsItIs(t *testing.T) {
	overwrite := func(from, to int) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			copy(data[from:to], strings.Repeat("x", to-from))
			require.NoError(t, os.WriteFile(path, data, 0o600))
		}
	}
	for name, c := range map[string]struct {
		spoil func(*testing.T, string)
		want  error
	}{
		"not a database": {overwrite(0, 100), ErrCorrupt},
		"damaged inside": {overwrite(3*4096, 9*4096), ErrCorrupt},
		"cut short":      {func(t *testing.T, path string) { require.NoError(t, os.Truncate(path, 5*4096)) }, ErrCorrupt},
		"newer": {func(t *testing.T, path string) {
			execute(t, path, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)")
		}, errNewer},
		"another program's": {func(t *testing.T, path string) { execute(t, path, "PRAGMA application_id = 7") }, errForeign},
	} {
		t.Run(name, func(t *testing.T) {
			path := closedDatabase(t)
			c.spoil(t, path)
			before, err := os.ReadFile(path)
			require.NoError(t, err)

			_, err = Open(t.Context(), path)
			assert.ErrorIs(t, err, c.want)
			assert.ErrorContains(t, err, path)
			_, err = Restore(t.Context(), path, closedDatabase(t))
			assert.ErrorIs(t, err, c.want)
			after, _ := os.ReadFile(path)
			assert.Equal(t, before, after)
		})
	}
}
