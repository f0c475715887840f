package db

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorm.io/gorm"

	"coil/replay"
)

func TestThePaceIsSetOrElseRecordedOrElseUsual(t *testing.T) {
	store, scenario := fresh(t)
	ctx := t.Context()
	pace := func() Pace {
		pace, err := store.Pace(ctx, "serpent")
		require.NoError(t, err)
		return pace
	}
	assert.Equal(t, Pace{Seconds: 6, Usual: 6}, pace())

	text := "1. 2 pass\n"
	game, err := store.EnsureGame(ctx, scenario.ID, []byte(text))
	require.NoError(t, err)
	for i, seconds := range []time.Duration{8, 12, 3600, 10, 10, 10} {
		require.NoError(t, store.write(ctx, func(tx *gorm.DB) error {
			return tx.Model(&game).UpdateColumn("updated_at", now().Add(-seconds*time.Second)).Error
		}))
		opened, err := store.OpenGame(ctx, game.ID)
		require.NoError(t, err)
		text += fmt.Sprintf("%d. 2 pass\n", i+2)
		next, err := replay.OpenJournal(ctx, text, opened.On.Document)
		require.NoError(t, err)
		_, err = store.ChangeGame(ctx, opened, next, replay.StartAddress)
		require.NoError(t, err)
	}
	assert.Zero(t, pace().Games, "a few turns with Coil's dice are only a trial")
	require.NoError(t, store.write(ctx, func(tx *gorm.DB) error { return tx.Model(&game).UpdateColumn("at_table", true).Error }))
	assert.InDelta(t, 10, pace().Seconds, 2, "the hour was a break")

	for _, minutes := range []string{"1,0 min", "0:02"} {
		_, err = store.EnsureGame(ctx, scenario.ID, fmt.Appendf(nil, "[Minutes %q]\n1. 2 pass\n2. 3 pass\n", minutes))
		require.NoError(t, err)
	}
	assert.Equal(t, Pace{Seconds: 30, Recorded: 30, Usual: 6, Games: 3}, pace())
	other, err := store.Pace(ctx, "salamamba")
	require.NoError(t, err)
	assert.Zero(t, other.Games)

	for set, want := range map[float64]float64{4: 4, 0: 30} {
		now, err := store.SetPace(ctx, "serpent", set)
		require.NoError(t, err)
		assert.InDelta(t, want, now.Seconds, 0)
	}
	_, err = store.Pace(ctx, "chess")
	assert.ErrorIs(t, err, ErrNotFound)
}
