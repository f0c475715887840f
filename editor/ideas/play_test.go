package ideas_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/ideas"
	"coil/rules"
	"coil/rules/salamamba"
)

// yard is small and its track long, so that a snake who moves at random gets everywhere.
const yard = `format: 1
game: salamamba
title: The yard
sections:
  yard: {map: "......\n......\n......\n......\n......\n", spaces: [F1, F5, D1, A5]}
layout: {yard: {at: A1}}
bags: {yard: {gnome: 1, animal1: 3}}
pieces: {S: 2, L: 1, SS: 1}
dice: {magic: [hat1, eye], snake: [1, 2, 3]}
track: {last: 40, stars: [0]}
start: yard.A3 E
goal: [have 1 gnome, witch >= 22]
`

// playAtRandom plays one game, and takes the rules that fire in it out of unfired.
func playAtRandom(t *testing.T, game rules.Game, seed uint64, unfired map[string]bool) rules.Result {
	state, random := game.Start(1), rules.NewRand(seed, 0)
	for state.Status().Result == rules.Open {
		legal := state.Legal()
		step, violation := rules.Step{}, (*rules.Violation)(nil)
		if len(legal) == 0 {
			step, violation = state.EndTurn()
		} else {
			words := state.Draw(strings.Fields(legal[random.IntN(len(legal))].Action), &random)
			step, violation = state.Play(rules.Attempt{Words: words})
		}
		require.Nil(t, violation)
		for _, rule := range step.Rules {
			delete(unfired, rule)
		}
	}
	return state.Status().Result
}

func TestEveryRuleOfAnIdeaFiresAndTheChapterCanStillBeWon(t *testing.T) {
	for _, idea := range ideasFor("salamamba") {
		t.Run(idea.Name, func(t *testing.T) {
			t.Parallel()
			game, err := add(t, editor.Read([]byte(yard)), idea.Name, ideas.Options{}).Rules("")
			require.NoError(t, err)
			unfired, won := map[string]bool{}, false
			for _, rule := range game.(*salamamba.Game).Rules {
				unfired[rule.Name] = true
			}
			for seed := uint64(0); seed < 400 && (len(unfired) > 0 || !won); seed++ {
				won = playAtRandom(t, game, seed, unfired) == rules.Won || won
			}
			assert.Empty(t, unfired)
			assert.True(t, won)
		})
	}
}
