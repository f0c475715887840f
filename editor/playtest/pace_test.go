package playtest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor/playtest"
	"coil/rules/bot"
)

func TestAPaceIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{"90", "90s", "90 Sekunden", "1:30", "1,5 min", "1m30s", " ９０ "} {
		seconds, err := playtest.ParsePace(typed)
		require.NoError(t, err, typed)
		assert.InDelta(t, 90, seconds, 0, typed)
	}
	for typed, want := range map[string]string{"": "not a time", "-4": "not a time", "NaN": "not a time", "0": "from 1 to 3,600", "61 min": "not 3660"} {
		_, err := playtest.ParsePace(typed)
		assert.ErrorContains(t, err, want)
	}
}

func TestMinutesFollowThePace(t *testing.T) {
	usual := run(t, puzzle(t, "forest"), bot.AtStrength(30), 100)
	quick := usual.AtPace(15)
	assert.InDelta(t, usual.Results[0].MeanTurns, usual.Results[0].Minutes.Mean, 1e-9)
	assert.InDelta(t, usual.Results[0].MeanTurns/4, quick.Results[0].Minutes.Mean, 1e-9)
	assert.Regexp(t, `The strength-30 bot wins .*\n- At the table a game takes about \d to \d minutes, at 15 seconds a turn.`, quick.String())
	assert.Equal(t, "about 12 to 35 minutes", playtest.SayMinutes(12.2, 33, 60).String())
	assert.Equal(t, "about 1 minute", playtest.SayMinutes(2, 3, 6).String())
}
