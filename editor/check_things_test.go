package editor_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules"
)

func TestTheCheckUnderstandsTheLargerLanguage(t *testing.T) {
	rule := func(text string, more ...string) []string {
		return append([]string{"rules:\n", "rules:\n  extra: {" + text + "}\n"}, more...)
	}
	for says, replacements := range map[string][]string{
		"error .* the saved counter never gets above 1":                       {"saved: {}", "saved: {max: 1}"},
		"error .* the saved counter never changes from 0":                     {"enter home", "card snow", "rain: 2", "rain: 2, snow: 0"},
		"error .*, but the saved counter never gets above 1":                  {"when: enter home,", "when: enter home, once: true,"},
		"error .* for the one there can only be 2, and for the other .* 3":    {"saved >= 2", "found gnome >= 3 or hearts > 3"},
		"error .* it is always so that .*":                                    {"saved >= 2", "not hearts <= 3"},
		`error .* the rule "One arm" always forbids collecting gnomes`:        {"saved >= 2", "held gnome >= 1", "gnome, if: [held gnome >= 1]}", "gnome}"},
		`error .* \(the rule "Extra" always forbids the way over D1 in the`:   rule("forbid: cross wood.D1:D4", "saved >= 2", "head at wood.E2"),
		`error .* \(the guard never leaves C1 in the wood\)`:                  {"figures:", "figures:\n  guard: {at: wood.C1, blocks: true}", ".mm..\n      .....", ".m#..\n      ..#..", "saved >= 2", "head at wood.E2"},
		"error .* cannot hold together":                                       {"saved >= 2", "saved >= 2, saved < 2"},
		"warning .*Flood.* nothing ever draws from a deck that has this card": {"roll storm,", "roll storm, if: [hearts > 3],"},
		"warning .*Wished.* nothing ever offers a choice":                     {"card sun,", "card sun, if: [saved < 0],"},
		"warning .*Extra.* the hare never comes onto the board":               rule("when: meet hare, do: [stop]", "figures:", "figures:\n  hare: {}"),
		"warning .*Extra.* the hare never gets there":                         rule("when: hare in home, do: [stop]", "figures:", "figures:\n  hare: {at: wood.E2}"),
		"warning .*Extra.* the board never has such a cell":                   rule("when: cross water, do: [stop]"),
		"warning .*Extra.* the snake cannot get there":                        rule("when: enter thorns, do: [stop]"),
		`error .* \(the rule "Extra" always forbids the way`:                  rule("forbid: grow", "saved >= 2", "head at wood.E2"),
		`warning The rule "Extra" is never in force: .* never gets below 0`:   rule("forbid: shrink, if: [hearts < 0]"),
		`warning The ending "gold" never comes: .* never gets above 3`:        {"[hearts = 3]", "[hearts = 4]"},
		`warning The ending "gold" never comes: it cannot hold together with`: {"[hearts = 3]", "[saved = 1]"},
		`warning The ending "silver" never comes, as "gold" stands before it`: {"{if: [hearts = 3]}", "{}"},
		"warning This condition always holds":                                 rule("when: shrink, if: [hearts >= 0], do: [stop]"),
		"warning No rule uses the counter “Coins”":                            {"wild: {}", "wild: {counters: {coins: {}}}"},
		"warning No rule or item draws from the deck “Weather”":               {"draw weather", "stop"},
	} {
		var found []string
		for _, p := range editor.Check(wolf(t, replacements...)) {
			found = append(found, string(p.Severity)+" "+p.Message)
		}
		assert.Regexp(t, "(?m)^"+says, strings.Join(found, "\n"))
	}
}

func TestWhatARuleCanUndoIsNoObstacle(t *testing.T) {
	beyond := []string{"saved >= 2", "head at wood.E2", "rules:\n"}
	for _, replacements := range [][]string{
		append(beyond, "rules:\n  extra: {forbid: cross wood.D1:D4, if: [turn <= 3]}\n"),
		append(beyond, "rules:\n  extra: {forbid: cross wood.D1:D4, if: [hearts = 3]}\n"),
		append(beyond, "rules:\n  extra: {when: turn 2, do: [set wall ground]}\n", ".....\n      .mm..\n      .....", "..#..\n      .m#..\n      ..#.."),
		append(beyond, "rules:\n  extra: {when: turn 2, do: [remove guard]}\n",
			"figures:", "figures:\n  guard: {at: wood.C1, blocks: true}", ".mm..\n      .....", ".m#..\n      ..#.."),
		{"wild: {}", "wild: {rules: {extra: {when: coins = 1, do: [win]}, pay: {when: grow, do: [coins +1]}}}", "saved: {}", "saved: {}\n  coins: {}"},
	} {
		assert.Empty(t, editor.Check(wolf(t, replacements...)), replacements)
	}
}

func randomIdeas(random *rules.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	place := func() string {
		return pick("zone", "mud", "water", "hedge", "door", "wall", "wolf", "a.C1:C3", "a.E1", "b", "a.C2", "b.B1")
	}
	token := func() string { return pick("gnome", "key", "item", "balloon", "potion", "animal") }
	var condition func() string
	condition = func() string {
		if random.IntN(5) == 0 {
			return pick("not ", condition()+" or ") + condition()
		}
		number := pick("n", "n", "clock", "found "+token(), "held "+token(), "length", "turn", "witch")
		return pick(number+pick(" >= ", " <= ", " = ", " > ", " < ")+pick("0", "1", "2", "3"), "n >= 2", "n > clock",
			"head in "+place(), "snake on "+place(), "tail in "+place(), "wolf in "+place(), "player 2")
	}
	effect := func() string {
		return pick("n +1", "n -1", "n = 3", "n +clock", "clock = 2", "set "+place()+" "+pick("ground", "mud", "water", "door"), "open a.C2", "close a.B1",
			"give "+pick("potion", "gnome", "balloon"), "place "+pick("gnome", "key", "potion")+" at "+pick("a.A3", "a.E3", "a.B1"), "take "+token(), "remove wolf",
			"move wolf to "+pick("a.A2", "b.A1"), "move wolf 1 toward head", "draw deck", "choose ask", "witch picks a", "piece S +1", "shuffle a", "slide", "show a")
	}
	var list []string
	for i := range 5 {
		when := pick("start", "turn ends", "turn 2", "grow", "cross "+place(), "enter "+place(), "leave "+place(), "meet wolf", "card ace", "chosen yes",
			"use item", "collect "+token(), "uncover "+token(), "witch finds "+token(), "roll storm", condition())
		rule := fmt.Sprintf("when: %s, once: %s, do: [%s]", when, pick("true", "false"), effect())
		if random.IntN(5) == 0 {
			rule = "forbid: " + pick("grow", "cross "+place(), "collect "+token(), "use item")
		}
		list = append(list, fmt.Sprintf("r%d: {%s, if: [%s]}", i, rule, pick("", condition())))
	}
	return fmt.Sprintf(`{format: 2, game: salamamba, title: x, players: 2, turn_limit: 12, start: a.A2 E, layout: {a: {at: A1}, b: {at: A4}},
sections: {a: {map: "..%s..\n..D..\n.m%s..", spaces: [B1, A2, D1, E2]}, b: {map: ".=.h.", passages: [A1-C1]}}, bags: {a: {gnome: 2, %s: 1, animal1: 1}},
placed: {a.A1: %s}, tokens: {potion: {use: [%s]}}, counters: {n: {start: 1, max: 4}, clock: {start: %s, ticks: true}}, faces: {storm: {}},
terrains: {mud: {sign: m}, hedge: {sign: h, like: obstacle}}, areas: {zone: [a.A1:B1]}, figures: {wolf: {%s}}, decks: {deck: {ace: 1, king: 1}}, choices: {ask: [yes, no]},
pieces: {S: 2, L: 2, SS: 1}, dust: {SS: 1}, tunnels: [1], dice: {magic: [eye, storm], snake: [3]}, track: {last: 30, stars: [0]},
goal: [%s], endings: {first: {if: [%s]}, second: {if: [%s]}}, rules: {%s}}`,
		pick(".", "m", "~", "#"), pick("m", "h", "#"), pick("key", "potion"), pick("key", "balloon", "shovel", "jug", "broom", "potion"), effect(), pick("0", "2"),
		pick("", "at: a.C1, blocks: true", "at: a.A3", "at: a.E3"), condition(), condition(), condition(), strings.Join(list, ", "))
}

// Whatever the check says can never happen, random play with random rules never sees.
func TestWhatNeverHappensIsNeverSeen(t *testing.T) {
	random := new(rules.NewRand(2, 0))
	claims, sights := map[string]int{}, map[string]int{}
	for range 200 {
		source := randomIdeas(random)
		s := editor.Read([]byte(source))
		game, err := s.Rules("")
		require.NoError(t, err, source)
		never := map[string]string{}
		for _, p := range editor.Check(s) {
			switch {
			case p.Severity == rules.Error:
				never["win"], claims["win"] = p.Message, claims["win"]+1
			case strings.Contains(p.Message, "can never fire") || strings.Contains(p.Message, "never comes"):
				never[p.Path[1]], claims[p.Path[0]] = p.Message, claims[p.Path[0]]+1
			}
		}
		for range 4 {
			status, fired := playAtRandom(t, game, random)
			sights["rules"] += len(fired)
			if status.Result == rules.Won {
				fired, sights["win"] = append(fired, "win", status.Ending), sights["win"]+1
			}
			for _, happened := range fired {
				require.Empty(t, never[happened], source)
			}
		}
	}
	t.Log(claims, sights)
	for _, count := range []int{claims["win"], claims["rules"], claims["endings"], sights["win"], sights["rules"]} {
		assert.Greater(t, count, 25)
	}
}

func TestScenariosThatWereWonAreNotCalledImpossible(t *testing.T) {
	won, _ := filepath.Glob("../replay/testdata/cases-2/*-won.coil")
	require.Greater(t, len(won), 10)
	var files []string
	for _, record := range won {
		name, _, _ := strings.Cut(filepath.Base(record), "-")
		files = append(files, filepath.Join(filepath.Dir(record), name+".yaml"))
	}
	for _, file := range slices.Compact(files) {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.False(t, hasError(editor.Read(source)), file)
	}
}
