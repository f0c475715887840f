package rules_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/words"
)

const randomScenarios = 8

const playground = `
format: 2
game: salamamba
title: Playground
players: 2
sections:
  a: {map: ".m..\n.==.\n..hD\n....", spaces: [C1, A4, D4, B3], passages: [A2-D2]}
  b: {map: "..~\n.mm\n...\nT..", spaces: [A1, C3, B4]}
layout: {a: {at: A1}, b: {at: E1, rotate: 180}}
bags: {a: {gnome: 2, animal1: 1, jug: 1}, b: {gnome: 1, key: 1, potion: 1}}
tokens: {potion: {star: true, use: [sleep = 2]}}
counters: {hearts: {start: 3, max: 5}, sleep: {ticks: true}}
terrains: {mud: {sign: m}, hedge: {sign: h, like: obstacle}}
areas: {home: ["a.A3:B4", b.C3]}
figures: {wolf: {at: b.B1}, guard: {at: a.D1, blocks: true}}
faces: {storm: {}}
decks: {weather: {rain: 2, sun: 1}}
choices: {fairy: [wish, rest]}
endings: {gold: {if: [hearts > 2]}}
pieces: {S: 3, L: 3, SS: 1, SL: 2}
dust: {SS: 1}
dice: {magic: [hat1, storm, eye, arc], snake: [1, 2, 3]}
track: {last: 40, stars: [0, 2], mushrooms: {3: a, 6: b}}
start: a.A1 E
turn_limit: 30
goal: [found gnome >= 4]
rules:
`

var fillings = map[words.Thing][]string{
	words.Number: {"1", "1", "2"}, words.Space: {"2", "5"}, words.Section: {"a", "b"}, words.Cell: {"a.D3", "a.C4", "b.B3"},
	words.Kind: {"gnome", "potion", "jug", "animal1"}, words.Token: {"gnome", "item", "potion", "key"}, words.Removable: {"wolf", "gnome"},
	words.Place: {"a", "b", "home", "mud", "a.C1:D3", "a.A4", "wolf", "ahead", "nearby", "behind"}, words.Terrain: {"mud", "hedge", "ground", "door", "wall"},
	words.Counter: {"hearts", "sleep"}, words.Figure: {"wolf", "guard"}, words.Face: {"storm", "hat1"}, words.Deck: {"weather"},
	words.Card: {"rain", "sun"}, words.Choice: {"fairy"}, words.Option: {"wish", "rest"}, words.Shape: {"S", "LL"}, words.Direction: {"N", "east"},
}

// randomPhrase draws on the vocabulary itself, so that a new word is tried without being listed here.
func randomPhrase(t testing.TB, role words.Role, random *rules.Rand, depth int) string {
	forms := salamamba.Description.Vocabulary.Forms(role)
	form, values := forms[random.IntN(len(forms))], map[string]string{}
	for _, blank := range form.Blanks {
		switch {
		case blank.Optional && random.IntN(2) == 0:
		case blank.Takes == words.Inner && depth > 1:
			values[blank.Name] = "player 1"
		case blank.Takes == words.Inner || blank.Role != "" && random.IntN(2) == 0:
			values[blank.Name] = randomPhrase(t, blank.Role, random, depth+1)
		default:
			require.NotEmpty(t, fillings[blank.Takes], "say what fills a blank that takes a %s", blank.Takes)
			values[blank.Name] = fillings[blank.Takes][random.IntN(len(fillings[blank.Takes]))]
		}
	}
	return form.Write(values)
}

func withRandomRules(t testing.TB, seed uint64) *editor.Scenario {
	random, source := rules.NewRand(seed, 1), playground
	phrase := func(role words.Role) string { return strconv.Quote(randomPhrase(t, role, &random, 0)) }
	for n := 0; n < 24; {
		rule := fmt.Sprintf("when: %s, do: [%s, %s]", phrase(words.Trigger), phrase(words.Effect), phrase(words.Effect))
		if n%8 == 0 {
			rule = "forbid: " + phrase(words.Ban)
		}
		if n%4 == 0 {
			rule += ", if: " + phrase(words.Condition)
		}
		// Some phrases do not go together, and games that end at once would try little.
		rule = fmt.Sprintf("  r%d: {%s}\n", n, rule)
		if !strings.Contains(rule, `"win"`) && !strings.Contains(rule, `"lose"`) && editor.Read([]byte(playground+rule)).Err() == nil {
			source, n = source+rule, n+1
		}
	}
	return editor.Read([]byte(source))
}

// playOut plays by the typed path, which is all that a bot uses. It calls check before each action.
func playOut(s *salamamba.State, random *rules.Rand, actions []salamamba.Action, check func([]salamamba.Action)) {
	for n := 0; n < 400 && s.Ending() == salamamba.NotOver; n++ {
		actions = s.AppendLegal(actions[:0])
		check(actions)
		if s.Phase() == salamamba.Moving && len(s.Owed()) == 0 && (len(actions) == 0 || random.IntN(6) == 0) {
			s.FinishTurn()
			continue
		}
		a := s.Throw(actions[random.IntN(len(actions))], random)
		s.Deal(a, random)
		s.Apply(a)
	}
}

func TestRandomRulesNeverGetStuckAndAllocateNothing(t *testing.T) {
	for seed := range uint64(60) {
		game, err := withRandomRules(t, 100+seed).Rules("")
		require.NoError(t, err)
		s, random, actions := game.(*salamamba.Game).NewState(1), rules.NewRand(seed, 0), make([]salamamba.Action, 0, 1024)
		for range 10 {
			s.Reset(1)
			playOut(s, &random, actions, func(legal []salamamba.Action) {
				if len(legal) == 0 && len(s.Owed()) > 0 {
					t.Fatalf("seed %d: what is owed cannot be done\n%s", seed, s.Diagram())
				}
				for _, a := range legal {
					if !s.Allows(a) {
						t.Fatalf("seed %d: %s is listed but not allowed\n%s", seed, s.Notation(a), s.Diagram())
					}
				}
			})
		}
		assert.Zero(t, testing.AllocsPerRun(5, func() {
			s.Reset(1)
			playOut(s, &random, actions, func([]salamamba.Action) {})
		}), "seed %d", seed)
	}
}

// Two positions with one key offer the same actions, and those lead to the same keys again.
func TestEqualKeysGoOnAlike(t *testing.T) {
	met := 0
	for seed := range uint64(10) {
		game, err := withRandomRules(t, 200+seed).Rules("")
		require.NoError(t, err)
		s, random := game.(*salamamba.Game).NewState(1), rules.NewRand(seed, 0)
		trial, futures := s.Copy(), map[uint64][]uint64{}
		for range 40 {
			s.Reset(1)
			playOut(s, &random, nil, func(legal []salamamba.Action) {
				var next []uint64
				for _, a := range legal {
					trial.CopyFrom(s)
					trial.Deal(a, new(rules.NewRand(1, 1)))
					trial.Apply(a)
					next = append(next, trial.Key())
				}
				if earlier, known := futures[s.Key()]; known {
					met++
					require.Equal(t, earlier, next, "seed %d\n%s", seed, s.Diagram())
				}
				futures[s.Key()] = next
			})
		}
	}
	assert.Greater(t, met, 500)
}
