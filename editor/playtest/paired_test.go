package playtest

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/rules"
)

func TestTheMarginsHoldNineteenTimesInTwenty(t *testing.T) {
	const trials, games = 1000, 400
	random, winsHeld, turnsHeld := rules.NewRand(1, 0), 0, 0
	for range trials {
		before, after := make(series, games), make(series, games)
		for i := range games {
			// Of 100 games, 10 turn into wins and 4 into losses. Each is a turn longer, on average.
			luck, turns := random.IntN(100), 10+random.IntN(20)
			before[i], after[i] = played{turns, luck < 60}, played{turns - 4 + random.IntN(11), luck >= 4 && luck < 70}
		}
		if e := winsEffect(before, after); math.Abs(e.By-0.06) <= e.Margin {
			winsHeld++
		}
		if e := turnsEffect(before, after); math.Abs(e.By-1) <= e.Margin {
			turnsHeld++
		}
	}
	assert.InDelta(t, 950, winsHeld, 20)
	assert.InDelta(t, 950, turnsHeld, 20)
	same := make(series, games)
	assert.Equal(t, "0% won, give or take 1: no clear change", winsEffect(same, same).Text.String())
}
