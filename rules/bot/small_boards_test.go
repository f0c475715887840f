package bot_test

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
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

// shortOfPerfect is how much less often the expert wins than perfect play does. It adds up what each decision gives away,
// which has the same mean as counting wins, and far less noise.
// It fails for a board with more than so many positions.
func shortOfPerfect(t testing.TB, g *salamamba.Game, positions, games int) (short float64, solved bool) {
	t.Helper()
	solver, err := solve.New(g, solve.Options{Positions: positions})
	require.NoError(t, err)
	if _, err = solver.Chances(t.Context(), g.NewState(1)); errors.Is(err, solve.ErrTooLarge) {
		return 0, false
	}
	chance := func(s *salamamba.State) float64 {
		chances, err := solver.Chances(t.Context(), s)
		require.NoError(t, err)
		return chances[0]
	}
	var lost float64
	watchAll(t, g, bot.Expert, games, func(s *salamamba.State, a salamamba.Action, acts bool) {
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
	return lost / float64(games), true
}

// Seeds from here on are of boards that no weight was fitted on.
const unseenBoards = 1000

func TestTheExpertIsNearlyPerfectOnSmallBoards(t *testing.T) {
	t.Parallel()
	var sum, boards float64
	for seed := range uint64(len(twists)) {
		source := smallBoard(unseenBoards + seed)
		if short, solved := shortOfPerfect(t, compile[*salamamba.Game](t, source), 80_000, 4); solved {
			assert.Less(t, short, 0.08, source)
			sum, boards = sum+short, boards+1
		}
	}
	require.GreaterOrEqual(t, boards, 6.0)
	assert.Less(t, sum/boards, 0.015)
}

// BenchmarkSmallBoards plays one board for each iteration.
func BenchmarkSmallBoards(b *testing.B) {
	var sum, worst, boards float64
	for seed := range uint64(b.N) {
		short, solved := shortOfPerfect(b, compile[*salamamba.Game](b, smallBoard(unseenBoards+seed)), 1_000_000, 40)
		if solved {
			boards++
		}
		if sum, worst = sum+short, max(worst, short); short > 0.03 {
			b.Logf("board %d: %.1f points", unseenBoards+seed, 100*short)
		}
	}
	b.ReportMetric(100*sum/boards, "mean-points")
	b.ReportMetric(boards, "boards")
	b.ReportMetric(100*worst, "worst-points")
}

func TestTheCasualPlayerIsNeverBelowRandom(t *testing.T) {
	t.Parallel()
	for seed := range uint64(24) {
		source := smallBoard(unseenBoards + seed)
		g := compile[*salamamba.Game](t, source)
		casual, _ := playAll(t, g, bot.Casual, 400)
		random, _ := playAll(t, g, bot.Random, 400)
		assert.GreaterOrEqual(t, casual, random, source)
	}
}

func TestMoreTimeOrAnotherWayToWinNeverHurts(t *testing.T) {
	t.Parallel()
	last := regexp.MustCompile(`last: \d+`)
	ways := []string{
		"{when: collect animal, do: [win]}", "{when: reverse, if: [length >= 2], do: [win]}", "{when: turn 4, if: [head at a.A2, length >= 1], do: [win]}",
		"{when: shrink, if: [have 1 gnome], do: [win]}",
	}
	for seed := range uint64(12) {
		source := smallBoard(unseenBoards + 100 + seed)
		spaces, _ := strconv.Atoi(strings.TrimPrefix(last.FindString(source), "last: "))
		if !strings.Contains(source, "rules: {") {
			source += "rules: {}"
		}
		easier := []string{
			last.ReplaceAllString(source, fmt.Sprintf("last: %d", spaces+2)),
			strings.Replace(source, "rules: {", "rules: {also: "+ways[seed%4]+", ", 1),
		}
		// The games have the same dice, so a fall of more than this is no noise.
		for _, player := range []struct {
			name  bot.Name
			games int
			noise float64
		}{{bot.Casual, 300, 0.08}, {bot.Expert, 12, 0.17}} {
			if player.name == bot.Expert && seed%4 != seed/4 {
				continue
			}
			before, _ := playAll(t, compile[*salamamba.Game](t, source), player.name, player.games)
			for _, changed := range easier {
				after, _ := playAll(t, compile[*salamamba.Game](t, changed), player.name, player.games)
				assert.GreaterOrEqual(t, after, before-player.noise, "%s on\n%s", player.name, changed)
			}
		}
	}
}
