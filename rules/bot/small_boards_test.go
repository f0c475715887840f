package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
	"coil/rules/solve"
)

// twists each give a small board one thing to get right. ITEM is a cell near the start, and FAR one among the tokens.
var twists = []string{
	"",
	"placed: {ITEM: balloon}",
	"placed: {ITEM: book}",
	"placed: {ITEM: orb}",
	"placed: {ITEM: glasses}",
	"placed: {ITEM: jug}\ndust: {SS: 1}",
	"placed: {ITEM: shovel}\ntunnels: [1, 2]",
	"placed: {ITEM: sled}\ntokens: {sled: {use: [moves +2]}}",
	"placed: {ITEM: crystal}\nrules: {r: {when: collect gnome, if: [have 1 crystal], do: [witch -2]}}",
	"placed: {ITEM: key}\nrules: {r: {forbid: collect gnome, if: [not have 1 key]}}",
	"rules: {r: {when: collect gnome, do: [pace 2]}}",
	"rules: {r: {when: cross a.C1:C3, do: [moves -1]}}",
	"rules: {r: {when: turn ends, if: [length >= 2], do: [witch +1]}}",
	"figures: {fox: {at: FAR}}\nrules: {w: {when: turn ends, do: [move fox 1 toward head]}, m: {when: meet fox, do: [witch +1, remove fox]}}",
	"choices: {c: [run, wait]}\nrules: {a: {when: uncover animal, do: [choose c]}, r: {when: chosen run, do: [moves +2]}, w: {when: chosen wait, do: [witch -1]}}",
	"decks: {d: {bad: 1, good: 2}}\nrules: {a: {when: reverse, do: [draw d]}, b: {when: card bad, do: [witch +1]}, g: {when: card good, do: [moves +1]}}",
}

// smallBoard is a random chapter that the solver can answer.
func smallBoard(seed uint64) string {
	random := rules.NewRand(seed, 7)
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	width := 4 + random.IntN(3)
	height := 3 + random.IntN(7-width)%2
	cells := []byte(strings.Repeat(".", width*height))
	free := func(fromX, toX int, mark byte) string {
		for {
			x, y := fromX+random.IntN(toX-fromX), random.IntN(height)
			if cells[y*width+x] == '.' && (x != 0 || y != 1) {
				cells[y*width+x] = mark
				return salamamba.CellName(x, y)
			}
		}
	}
	spaces := []string{free(width-2, width, '_'), free(width-2, width, '_'), free(width-3, width, '_')}
	twist := strings.NewReplacer("ITEM", "a."+free(0, 2, '_'), "FAR", "a."+free(width-2, width, '_')).Replace(twists[seed%uint64(len(twists))])
	for range 2 + random.IntN(2) {
		free(0, width, pick("T", "~", "o")[0])
	}
	var rows []string
	for y := range height {
		rows = append(rows, strings.ReplaceAll(string(cells[y*width:][:width]), "_", "."))
	}
	return fmt.Sprintf(`
format: 2
game: salamamba
title: Small
sections: {a: {map: "%s", spaces: [%s]}}
layout: {a: {at: A1}}
bags: {a: {gnome: 2, %s: 1}}
pieces: %s
dice: {magic: %s, snake: %s}
track: {last: %d, stars: [0]}
start: a.A2 E
goal: %s
%s
`, strings.Join(rows, `\n`), strings.Join(spaces, ", "), pick("animal1", "animal2"),
		pick("{S: 1, L: 1, SL: 1}", "{L: 2, SS: 1}", "{L: 1, SS: 1, SL: 1}", "{S: 1, L: 1, LR: 1}"),
		pick("[hat1, hat1, hat2]", "[hat1, hat1, hat2]", "[hat1, hat1, hat2]", "[hat2, hat2, eye, arc]"), pick("[1, 2]", "[1, 2, 3]", "[2, 2, 3]"),
		6+random.IntN(4), pick("[have 2 gnome]", "[have 2 gnome]", "[have 2 gnome]", "[have 1 gnome, head at a.A2]"), twist)
}

// shortOfPerfect is how much less often a player wins than perfect play does. It adds up what each decision gives away,
// which has the same mean as counting wins, and far less noise.
func shortOfPerfect(t testing.TB, g *salamamba.Game, name bot.Name, games int) float64 {
	t.Helper()
	solver, err := solve.New(g, solve.Options{})
	require.NoError(t, err)
	chance := func(s *salamamba.State) float64 {
		chances, err := solver.Chances(t.Context(), s)
		require.NoError(t, err)
		return chances[0]
	}
	var lost float64
	watchAll(t, g, name, games, func(s *salamamba.State, a salamamba.Action, acts bool) {
		if !acts {
			next := s.Copy()
			next.FinishTurn()
			lost += chance(s) - chance(next)
			return
		}
		after, err := solver.After(t.Context(), s, a)
		require.NoError(t, err)
		lost += chance(s) - after
	})
	return lost / float64(games)
}
