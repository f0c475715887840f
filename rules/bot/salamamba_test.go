package bot_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

// playAll checks every action, and returns the share of games won and how often each verb was played.
func playAll(t *testing.T, g *salamamba.Game, name bot.Name, games int) (float64, map[salamamba.Verb]int) {
	t.Helper()
	verbs := map[salamamba.Verb]int{}
	return watchAll(t, g, name, games, func(_ *salamamba.State, a salamamba.Action, acts bool) {
		if acts {
			verbs[a.Verb]++
		}
	}), verbs
}

// watchAll shows each decision before it is carried out, and returns the share of games won.
func watchAll(t testing.TB, g *salamamba.Game, name bot.Name, games int, watch func(s *salamamba.State, a salamamba.Action, acts bool)) float64 {
	t.Helper()
	player, err := bot.NewSalamamba(g, name)
	require.NoError(t, err)
	wins := 0
	for number := range games {
		s, chance := g.NewState(1), bot.NewChance(1, number)
		for player.Forget(); s.Result() == rules.Open; {
			a, acts := player.Choose(s, &chance.Minds)
			if !acts {
				watch(s, a, false)
				s.FinishTurn()
				continue
			}
			if a = chance.Throw(s, a); !s.Allows(a) {
				require.Fail(t, "an illegal action", "%s\n%s", s.Notation(a), s.Diagram())
			}
			watch(s, a, true)
			s.Deal(a, &chance.Bags)
			s.Apply(a)
		}
		if s.Result() == rules.Won {
			wins++
		}
	}
	return float64(wins) / float64(games)
}

func TestTheExpertSolvesThePuzzles(t *testing.T) {
	for name, least := range map[string]float64{"pond": 0.68, "forest": 0.65, "portals": 0.56, "castle": 0.72, "few-pieces": 0.7} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := board[*salamamba.Game](t, name)
			expert, _ := playAll(t, g, bot.Expert, 400)
			casual, _ := playAll(t, g, bot.Casual, 400)
			random, _ := playAll(t, g, bot.Random, 400)
			assert.GreaterOrEqual(t, expert, least)
			assert.Greater(t, expert, casual)
			assert.Greater(t, casual, random)
		})
	}
}

const box = `
format: 1
game: salamamba
title: A test
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, SSS: 1}
dust: {SSS: 1, SS: 1}
tunnels: [1, 2]
dice: {magic: [hat1, hat1, hat2, eye, arc], snake: [1, 2, 3]}
track: {last: 70, stars: [0]}
start: a.A2 E
`

const (
	twoRooms = `
sections:
  a: {map: ".....#\n.....D\n.....#\n.....#\n", spaces: [C1, E4, B4]}
  b: {map: "....\n....\n....\n....\n", spaces: [D1, C4]}
layout: {a: {at: A1}, b: {at: G1}}
`
	openField = `
sections:
  a: {map: ".....\n.....\n.....\n.....\n", spaces: [C1, E4, B4]}
  b: {map: "....\n....\n....\n....\n", spaces: [D1, C4]}
layout: {a: {at: A1}, b: {at: F1}}
`
	island = `
sections:
  a: {map: ".....~\n.....~\n.....~\n.....~\n", spaces: [C1, E4, B4]}
  b: {map: "....\n....\n....\n....\n", spaces: [D1, C4]}
layout: {a: {at: A1}, b: {at: G1}}
`
	beyond = "b: {gnome: 1, animal1: 1}}\ngoal: [have 1 gnome]\n"
)

// With time to spare, only a player who does not understand a chapter loses it.
func TestChaptersThatNobodyHasWrittenYet(t *testing.T) {
	for name, chapter := range map[string]string{
		"a house item opens the door":    twoRooms + "bags: {a: {wand: 1, animal1: 2}, " + beyond + "tokens: {wand: {star: true, use: [open a.F2]}}",
		"the door wants two acorns":      twoRooms + "bags: {a: {acorn: 2, animal1: 1}, " + beyond + "tokens: {acorn: {}}\nrules: {r: {when: collect acorn, if: [have 2 acorn], do: [open a.F2]}}",
		"the door opens in time":         twoRooms + "bags: {a: {animal1: 3}, " + beyond + "rules: {r: {when: turn 6, do: [open a.F2]}}",
		"the door wants a short snake":   twoRooms + "bags: {a: {key: 1}, " + beyond + "rules: {r: {when: every 2 turns, if: [have 1 key, length <= 0], do: [open a.F2]}}",
		"a balloon to the island":        island + "bags: {a: {balloon: 1, animal1: 2}, " + beyond,
		"a jug to the island":            island + "bags: {a: {jug: 1, animal1: 2}, " + beyond,
		"a tunnel to the island":         island + "bags: {a: {shovel: 1, animal1: 2}, " + beyond,
		"the egg is a gift":              openField + "bags: {a: {key: 1, book: 2}, b: {}}\ngoal: [have 1 egg]\nrules: {r: {when: enter b, if: [have 1 key], do: [give egg]}}",
		"a rule wins":                    openField + "bags: {a: {}, b: {crystal: 1, orb: 1}}\ngoal: [have 1 egg]\nrules: {r: {when: collect crystal, do: [win]}}",
		"out where she came in":          openField + "bags: {a: {}, b: {gnome: 2}}\nexits: [a.A2 W]\ngoal: [have 2 gnome, head out]",
		"out on the far side":            openField + "bags: {a: {gnome: 1}, b: {}}\nexits: [b.D3 E]\ngoal: [have 1 gnome, head out]",
		"home again":                     openField + "bags: {a: {}, b: {gnome: 1, jug: 1}}\ngoal: [have 1 gnome, head at a.A2]",
		"home again, and short":          openField + "bags: {a: {}, b: {gnome: 1}}\ngoal: [have 1 gnome, head in a, length <= 1]",
		"a long snake":                   openField + "bags: {a: {gnome: 1}, b: {}}\ngoal: [have 1 gnome, length >= 7]",
		"there, and not too soon":        openField + "bags: {a: {}, b: {}}\ngoal: [head at b.B2, turn >= 9]",
		"items and animals are the goal": openField + "bags: {a: {book: 1, animal1: 2}, b: {orb: 1, gnome: 1}}\ngoal: [have 2 item, have 1 animal]",
		"a trap, and a long way round": `
sections: {a: {map: "...#...\n.......\n` + strings.Repeat(`...#...\n`, 14) + `.......\n", spaces: [G1]}}
layout: {a: {at: A1}}
bags: {a: {gnome: 1}}
placed: {a.D2: key}
goal: [have 1 gnome]
rules: {r: {when: collect key, do: [lose]}}`,
		"a trap in plain view": openField + "bags: {a: {}, b: {gnome: 1}}\nplaced: {a.C2: key, a.D1: key, a.D3: key}\ngoal: [have 1 gnome]\nrules: {r: {when: collect key, do: [lose]}}",
	} {
		t.Run(name, func(t *testing.T) {
			g := compile[*salamamba.Game](t, box+chapter)
			expert, _ := playAll(t, g, bot.Expert, 30)
			assert.GreaterOrEqual(t, expert, 0.95, "expert")
			casual, _ := playAll(t, g, bot.Casual, 100)
			assert.GreaterOrEqual(t, casual, 0.85, "casual")
		})
	}
}

func TestTheExpertFindsAUseForEverything(t *testing.T) {
	g := board[*salamamba.Game](t, "forest")
	for item := salamamba.Book; item <= salamamba.Shovel; item++ {
		g.Kinds[item].Star = item == salamamba.Book
	}
	_, verbs := playAll(t, g, bot.Expert, 150)
	for verb := salamamba.Roll; verb <= salamamba.UseItem; verb++ {
		if verb != salamamba.PlacePortal {
			assert.Positive(t, verbs[verb], verb.String())
		}
	}
}

func TestTheCasualBotDoesNotTurnRoundForEver(t *testing.T) {
	won, _ := playAll(t, board[*salamamba.Game](t, "narrows"), bot.Casual, 200)
	assert.Greater(t, won, 0.97)
}

func TestNobodyDithersBeforeAWaspInTheOnlyDoorway(t *testing.T) {
	g := compile[*salamamba.Game](t, strings.Replace(box, "last: 70", "last: 15", 1)+`
sections: {a: {map: ".....#....\n..........\n.....#....\n.....#....\n", spaces: [J1, J4, H4]}}
layout: {a: {at: A1}}
bags: {a: {gnome: 2, animal1: 1}}
placed: {a.F2: wasp}
tokens: {wasp: {hats: 6}}
goal: [have 2 gnome]`)
	expert, _ := playAll(t, g, bot.Expert, 100)
	assert.Greater(t, expert, 0.9)
	casual, _ := playAll(t, g, bot.Casual, 100)
	assert.Greater(t, casual, 0.5)
}
