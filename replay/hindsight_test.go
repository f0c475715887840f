package replay_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/replay"
)

func TestHindsightDoesNotSeeThroughAShuffle(t *testing.T) {
	scenario := editor.Read([]byte(`{format: 2, game: salamamba, title: Storm, sections: {a: {map: "....", spaces: [C1, D1]}, b: {map: "....", spaces: [A1]}},
  layout: {a: {at: A1}, b: {at: A2}}, bags: {a: {gnome: 1, key: 1}, b: {egg: 1}}, pieces: {S: 3}, dice: {magic: [eye], snake: [1]},
  track: {last: 9, stars: [0]}, start: a.A1 E, goal: [have 1 gnome], rules: {storm: {when: turn 2, do: [shuffle a]}}}`))
	game := open(t, []byte("1. roll eye 1; peek C1=gnome\n2. roll eye 1; keep; peek D1=gnome\n3. roll eye 1; peek A2=egg"), scenario)
	require.Nil(t, game.Err)
	assert.Equal(t, map[string]string{"C1": "gnome", "A2": "egg"}, replay.Hindsight(game.Start))
	shuffle := game.Main.Turns[1].Steps[1]
	assert.Equal(t, map[string]string{"D1": "gnome", "A2": "egg"}, replay.Hindsight(shuffle))
}
