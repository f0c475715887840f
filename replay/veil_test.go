package replay_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/replay"
)

func TestAVeiledGamePlaysAlikeWithoutItsPeeks(t *testing.T) {
	peeks := 0
	for _, name := range content.Names() {
		scenario, _ := content.Load(name)
		sample, _ := content.SampleGame(name)
		whole, err := replay.OpenJournal(t.Context(), string(sample), scenario)
		require.NoError(t, err)
		veiled, err := whole.Veiled(t.Context(), func(turn int) bool { return turn%2 == 1 })
		require.NoError(t, err)
		require.Nil(t, veiled.Err, name)
		assert.Equal(t, whole.Status, veiled.Status, name)

		told := veiled.Whole().Start
		for step := whole.Whole().Start; step != nil; step, told = step.Next, told.Next {
			want := step.Action
			if strings.HasPrefix(want, "peek") && step.Turn.Number%2 == 1 {
				want, _, _ = strings.Cut(want, "=")
				peeks++
			}
			assert.Equal(t, want, told.Action, name)
		}
	}
	assert.Greater(t, peeks, 3)
}
