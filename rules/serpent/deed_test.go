package serpent_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content/languages"
	"coil/editor"
	"coil/rules"
)

func TestAStepIsToldAnewForOtherPlayersAndItsMarksInAnyLanguage(t *testing.T) {
	game, err := editor.Read([]byte("{format: 1, game: serpent, title: Marks, marks: {4: again}}")).Rules("")
	require.NoError(t, err)
	german, err := languages.Get("de")
	require.NoError(t, err)
	for _, name := range []string{"Ann", "Ben"} {
		state := game.Start(1)
		var step rules.Step
		for _, words := range [][]string{{"1", "enter"}, {"2", "pass"}, {"3", "1-4"}} {
			step, _ = state.Play(rules.Attempt{Words: words, Players: []string{name}})
			_, violation := state.EndTurn()
			require.Nil(t, violation)
		}
		assert.Equal(t, name+" throws a 3 and moves an animal from 1 to 4. The mark on 4 gives "+name+" another turn.", step.Story)
		assert.Equal(t, []string{"4: again"}, step.Rules)
		assert.Equal(t, "noch ein Wurf auf 4", german.Say(step.RuleTitles[0]))
	}
}
