package editor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
)

func TestATerrainsNewSignIsWrittenIntoEveryMap(t *testing.T) {
	s := editor.Read([]byte(`{format: 2, game: salamamba, title: Fen, sections: {fen: {map: ".mMi"}}, layout: {fen: {at: A1}},
  terrains: {mud: {sign: m}, ice: {sign: i}}, pieces: {S: 3}, dice: {magic: [eye], snake: [1]}, track: {last: 9, stars: [0]},
  start: fen.A1 E, goal: [head in ice], variants: {wet: {sections: {fen: {map: ".mmmi"}}}}}`))
	sign := func(letter string) (editor.Edited, error) {
		return s.Apply(editor.Edit{Op: "sign", Thing: "terrain", Key: "mud", Name: letter})
	}
	edited, err := sign("q")
	require.NoError(t, err)
	require.NoError(t, edited.Scenario.Err())
	assert.Contains(t, string(edited.Source), ".qqi")
	assert.Contains(t, string(edited.Source), ".qqqi")
	for letter, why := range map[string]string{"i": "already stands for “Ice”", "T": "already stands for", "qq": "is one letter", "": "is one letter"} {
		_, err := sign(letter)
		assert.ErrorContains(t, err, why)
	}
}
