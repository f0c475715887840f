package bot_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

const (
	empty     = "bags: {a: {}, b: {}}\n"
	farGnome  = "bags: {a: {}, b: {gnome: 1}}\ngoal: [have 1 gnome]\n"
	homeByThe = "areas: {home: ['a.A1:A4']}\n"
)

// As in the chapters of the first release, there is time to spare for a player who understands them.
func TestChaptersWithTheLaterWords(t *testing.T) {
	for name, chapter := range map[string]string{
		"carry them home one at a time": openField + homeByThe + `bags: {a: {gnome: 2}, b: {}}
counters: {saved: {}}
goal: [saved >= 2]
rules:
  one: {forbid: collect gnome, if: [held gnome >= 1]}
  save: {when: enter home, if: [held gnome >= 1], do: [take gnome, saved +1]}`,
		"letters in order": openField + empty + `tokens: {m: {}, i: {}, o: {}}
placed: {b.C2: m, a.B2: o, a.D3: i}
goal: [have 1 o]
rules: {i: {forbid: collect i, if: [not have 1 m]}, o: {forbid: collect o, if: [not have 1 i]}}`,
		"catch the hare": openField + empty + `figures: {hare: {at: b.C3}}
counters: {caught: {}}
goal: [caught >= 1]
rules: {hop: {when: every 3 turns, do: [move hare 1 away from head]}, got: {when: meet hare, do: [caught +1]}}`,
		"the right gift": openField + empty + `choices: {fairy: [doom, egg, nothing]}
areas: {well: [b.B2]}
goal: [have 1 egg]
rules: {w: {when: enter well, do: [choose fairy]}, d: {when: chosen doom, do: [lose]}, e: {when: chosen egg, do: [give egg]}}`,
		"a plate dries the river":  island + farGnome + "areas: {plate: [a.B3]}\nrules: {r: {when: snake on plate, do: [set water ground]}}",
		"a wand dries the river":   island + "bags: {a: {wand: 1}, b: {gnome: 1}}\ngoal: [have 1 gnome]\ntokens: {wand: {use: [set water ground]}}",
		"no entry without the key": openField + "bags: {a: {key: 1}, b: {gnome: 1}}\ngoal: [have 1 gnome]\nrules: {r: {forbid: cross b, if: [not have 1 key]}}",
		"round the guard and the thorns": openField + farGnome + `figures: {guard: {at: a.C2, blocks: true}}
areas: {thorns: ['a.E1:E3']}
counters: {hearts: {start: 1}}
rules: {ouch: {when: cross thorns, do: [hearts -1]}, faint: {when: hearts = 0, do: [lose]}}`,
		"either goal, and no reversing": island + "bags: {a: {key: 1}, b: {gnome: 1}}\ngoal: [have 1 gnome or have 1 key]\nrules: {r: {forbid: reverse}}",
		"ice, cards and a second roll": openField + farGnome + `areas: {ice: ['a.C1:D4']}
decks: {weather: {rain: 1, sun: 2}}
rules:
  slip: {when: enter ice, do: [slide]}
  sky: {when: turn ends, do: [draw weather]}
  wet: {when: card rain, do: [moves -1]}
  again: {when: dice rolled, do: [reroll]}`,
	} {
		t.Run(name, func(t *testing.T) {
			g := compile[*salamamba.Game](t, box+chapter)
			expert, _ := playAll(t, g, bot.Expert, 20)
			assert.GreaterOrEqual(t, expert, 0.9, "expert")
			casual, _ := playAll(t, g, bot.Casual, 100)
			assert.GreaterOrEqual(t, casual, 0.8, "casual")
		})
	}
}

func TestASecondRollIsTakenOnlyWhenItHelps(t *testing.T) {
	plain, _ := playAll(t, pond(t, "counters: {unused: {}}"), bot.Casual, 500)
	helped, verbs := playAll(t, pond(t, "rules: {r: {when: dice rolled, do: [reroll]}}"), bot.Casual, 500)
	assert.Greater(t, helped, plain+0.1)
	assert.Less(t, verbs[salamamba.Reroll], verbs[salamamba.Roll]*2/3)
}

func TestASleepingPotionIsDrunk(t *testing.T) {
	g := pond(t, `counters: {sleep: {ticks: true}}
tokens: {potion: {use: [sleep = 2]}}
rules: {gift: {when: start, do: [give potion]}, asleep: {forbid: witch moves, if: [sleep > 0]}}`)
	_, verbs := playAll(t, g, bot.Casual, 20)
	assert.Equal(t, 20, verbs[salamamba.UseItem])
	// The expert may win without it, but never loses with it in her hand.
	potion, _ := g.KindOf("potion")
	games := map[*salamamba.State]bool{}
	won := watchAll(t, g, bot.Expert, 20, func(s *salamamba.State, _ salamamba.Action, _ bool) { games[s] = true })
	for s := range games {
		assert.True(t, s.Result() == rules.Won || s.Hand(potion) == 0, s.Diagram())
	}
	assert.GreaterOrEqual(t, won, 0.85)
}

func pond(t *testing.T, more string) *salamamba.Game {
	source, err := os.ReadFile(filepath.Join("testdata", "pond.yaml"))
	require.NoError(t, err)
	return compile[*salamamba.Game](t, string(source)+more)
}
