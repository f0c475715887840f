package games_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/web/internal/webtest"
)

// Every throw of chance here has one outcome, so that Coil can roll.
const frozenLake = `{format: 2, game: salamamba, title: Ice, players: 2, face_up: true,
  sections: {lake: {map: ".i....\n......", spaces: [F1]}}, layout: {lake: {at: A1}}, bags: {lake: {gnome: 1}}, terrains: {ice: {sign: i}},
  decks: {weather: {rain: 1}}, counters: {hearts: {start: 3, name: Heart, plural: Hearts}}, pieces: {S: 6}, dice: {snake: [2]},
  track: {last: 20, stars: [0], pace: 2}, start: lake.A1 E, goal: [have 1 gnome],
  rules: {slip: {when: grow, if: [head in ice], do: [slide]}, again: {when: dice rolled, if: [player 1], do: [reroll]},
    sky: {when: turn ends, do: [draw weather]}, wet: {when: card rain, do: [hearts -1]}}}`

func TestWhatRulesOweIsPlayedAndMendedOnAPhone(t *testing.T) {
	t.Parallel()
	s := webtest.Start(t)
	lake := s.AddScenario(frozenLake)
	p := begin(s, webtest.Phone, lake, "coil", "")
	action := func(name string) string { return `[data-action="` + name + `"]` }
	p.tap(action("show"), action("roll"), action("reroll"), "B1", action("slide")+"|Slide on to C1", "D1")
	p.See("#controls h2|Turn 2 · Bo")
	p.tap(action("draw"))
	p.See(`[data-thing="hearts"]|Hearts2`)
	assert.Equal(t, "1. show F1=gnome; roll 2; reroll 2; keep; grow E; grow E; grow E\n2. draw rain; ...", p.turns())

	p.Open("/games/" + s.AddGame(lake, "1. show F1=gnome; roll 2; keep\n2. roll 2; grow E"))
	p.See("#mistake|card")
	p.tap(`[data-instead="draw rain"]`)
	p.Gone("#mistake")
	assert.Contains(t, p.turns(), "2. draw rain; roll 2;")

	lions := s.AddScenario("{format: 2, game: serpent, title: Lions, squares: 3, animals: 2, throw: {2: 1}, special: [2], way_home: true, lion: 1, hit: never, marks: {2: safe}, seats: {2: {special: []}}}")
	p.Open("/games/" + s.AddGame(lions, "1. 2 enter\n2. 2 pass\n3. 2 1-3\n4. 2 pass\n5. 2 ascend\n6. 2 pass\n7. 2 3-1\n8. 2 pass"))
	p.tap("#controls button|Throw", "#controls button|Go home from 1")
	p.See("#story|lion wakes")
	p.See("#why summary|Why did that happen?")
	p.tap("#controls button|Throw")
	p.See("#controls h2|Turn 11")
	p.tap("#controls button|Throw", "#controls button|Let the lion out")
	assert.Contains(t, p.turns(), "9. 2 1-home\n10. 2 pass\n11. 2 lion")
}
