package replay_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/salamamba"
)

func TestARecordSaysWhatItBeganWith(t *testing.T) {
	wolf, _ := content.Load("wolf-in-the-wood")
	begin := func(carried string) (*salamamba.State, error) {
		r, err := record.ReadOne([]byte("[Stars \"2\"]\n[carried \"" + carried + "\"]\n"))
		require.NoError(t, err)
		game, err := replay.Open(r, wolf)
		if err != nil {
			return nil, err
		}
		return game.State(game.Start).(*salamamba.State), nil
	}
	laden, err := begin("2 Shovel; shovel,\u00a0orb, hearts=2, Witch + 3,")
	require.NoError(t, err)
	plain, err := begin("")
	require.NoError(t, err)
	assert.Equal(t, []int{3, 1, 0, 2, plain.Witch() + 3},
		[]int{laden.Hand(salamamba.Shovel), laden.Hand(salamamba.Orb), laden.Collected(salamamba.Orb), laden.Counter(0), laden.Witch()})
	assert.Equal(t, []int{0, 4}, []int{plain.Hand(salamamba.Shovel), plain.Counter(0)}, "the scenario itself is as it was")

	far, err := begin("witch +999")
	require.NoError(t, err)
	assert.Equal(t, far.Game().(*salamamba.Game).Track.Last-1, far.Witch())

	for carried, says := range map[string]string{
		"1 gnome": `no item "gnome"`, "cakes = 1": `no counter "cakes"`, "hearts = 5": "from 0 to 4", "witch -1": "is no item, counter or lead", "1000 orb": "999",
	} {
		_, err := begin(carried)
		assert.ErrorContains(t, err, says)
		assert.ErrorContains(t, err, "line 2")
	}
}
