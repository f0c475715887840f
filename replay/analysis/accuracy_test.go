package analysis_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/replay"
	"coil/replay/analysis"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
	"coil/rules/solve"
)

// glade is a random board, on which nothing can have been fitted.
// With more tokens it has a chapter's pieces, spells and bag. Without, it has a few pieces and one token besides the gnomes.
func glade(number uint64, width, height, gnomes, more, track int) *editor.Scenario {
	for random := rules.NewRand(77, number); ; {
		rows, spaces := make([]string, height), []string{}
		for y := range rows {
			for x := range width {
				sign := "."
				if random.IntN(100) < 17 && (x > 1 || y != 1) {
					sign = "T"
				} else if x > 1 {
					spaces = append(spaces, salamamba.CellName(x, y))
					last, other := len(spaces)-1, random.IntN(len(spaces))
					spaces[last], spaces[other] = spaces[other], spaces[last]
				}
				rows[y] += sign
			}
		}
		pick := func(options ...string) string { return options[random.IntN(len(options))] }
		others, spells := pick("animal1", "animal2", "balloon", "book")+": 1", ""
		pieces := pick("{S: 1, L: 1, SL: 1}", "{S: 1, L: 1, SS: 1}", "{S: 2, L: 2}")
		if more > 0 {
			others, spells = fmt.Sprintf("%s, glasses: 1, crystal: %d", others, more-1), ", hat2, eye, arc"
			pieces = "{S: 2, L: 2, SS: 2, SL: 2, LR: 1, LL: 1, SSS: 1, SSL: 1, SLS: 1, SSSS: 1}"
		}
		scenario := editor.Read(fmt.Appendf(nil, `{format: 1, game: salamamba, title: Glade, start: wood.A2 E, goal: [have %d gnome],
sections: {wood: {map: %q, spaces: [%s]}}, layout: {wood: {at: A1}}, bags: {wood: {gnome: %[1]d, %[4]s}},
pieces: %[5]s, dice: {magic: [hat1, hat1, hat2%[8]s], snake: %[6]s}, track: {last: %[7]d, stars: [0]}}`,
			gnomes, strings.Join(rows, "\n"), strings.Join(spaces[:gnomes+1+more], ", "), others, pieces, pick("[1, 2, 3]", "[2, 2, 3]"), track, spells))
		if scenario.Err() == nil {
			return scenario
		}
	}
}

// misses collects by how much estimates were off.
type misses []float64

func (m misses) String() string {
	var sum, size, worst float64
	for _, off := range m {
		sum, size, worst = sum+off, size+math.Abs(off), max(worst, math.Abs(off))
	}
	n := float64(len(m))
	return fmt.Sprintf("%d | %.1f | %+.1f | %.1f", len(m), 100*size/n, 100*sum/n, 100*worst)
}

// eachOpenPoint visits the start and the end of every so many turns, as long as the game is open.
func eachOpenPoint(game *replay.Game, result *analysis.Analysis, every int, visit func(rules.State, float64)) {
	visit(game.State(game.Start), result.StartWinChance)
	for _, turn := range result.Turns[:len(result.Turns)-1] {
		if step, _ := game.Find(turn.At); turn.Turn%every == 0 {
			visit(game.State(step), turn.WinChance)
		}
	}
}

// The quick player takes a wrong first route here, and wins 25% where the expert wins 45% of 600 games.
func TestTheStartIsTheRealExpertsChance(t *testing.T) {
	t.Parallel()
	result, err := analysis.Run(t.Context(), botGame(t, glade(1001, 10, 8, 5, 0, 19), 1, 1, bot.Casual), analysis.Unsolved(analysis.Options{Seed: 1}))
	require.NoError(t, err)
	require.InDelta(t, 0.45, result.StartWinChance, 0.05)
}

// BenchmarkAccuracy analyses a casual game on a new board in each iteration, with the solver kept out, and prints
// how far the estimates are from the truth, for docs/analysis.md.
func BenchmarkAccuracy(b *testing.B) {
	// The truth must be in doubt at the start, or the estimate would have an easy task.
	run := func(name string, every int, scenario func(number uint64) *editor.Scenario, truth func(*replay.Game) func(rules.State) float64) {
		b.Run(name, func(b *testing.B) {
			var starts, all misses
			for number := uint64(0); b.Loop(); {
				for found := false; !found; number++ {
					game := botGame(b, scenario(number), 1, int(number), bot.Casual)
					chanceAt := truth(game)
					if found = math.Abs(chanceAt(game.State(game.Start))-0.5) < 0.45; found {
						result, err := analysis.Run(b.Context(), game, analysis.Unsolved(analysis.Options{Seed: number}))
						require.NoError(b, err)
						first := len(all)
						eachOpenPoint(game, result, every, func(s rules.State, estimate float64) { all = append(all, estimate-chanceAt(s)) })
						starts = append(starts, all[first])
						fmt.Printf("board %d starts at %.3f ± %.3f, %+.3f off\n", number, result.StartWinChance, result.Points[0].Noise, all[first])
					}
				}
			}
			fmt.Printf("| %s, starts | %v |\n| %[1]s, all | %[3]v |\n", name, starts, all)
		})
	}
	solved := func(game *replay.Game) func(rules.State) float64 {
		solver, err := solve.New(game.Rules, solve.Options{})
		require.NoError(b, err)
		return func(s rules.State) float64 {
			chances, err := solver.Chances(b.Context(), s)
			require.NoError(b, err)
			return chances[0]
		}
	}
	run("small", 1, func(n uint64) *editor.Scenario { return glade(n, 6, 4, 2+int(n%2), 0, 7+2*int(n%2)) }, solved)
	run("serpent", 1, func(n uint64) *editor.Scenario {
		return read(b, fmt.Sprintf("{format: 1, game: serpent, title: S, squares: %d, animals: 2}", 9+n%4))
	}, solved)
	played := func(game *replay.Game) func(rules.State) float64 {
		return expertsChance(b, game.Rules.(*salamamba.Game))
	}
	run("large", 4, func(n uint64) *editor.Scenario { return glade(2000+n, 14, 10, 4+int(n%3), 2+int(n%5), 15+int(n%4)) }, played)
	run("cramped", 5, func(n uint64) *editor.Scenario { return glade(1000+n, 10, 8, 5, 0, 18+int(n%5)) }, played)
}

// expertsChance is how often the full expert wins from a position, to about two points.
func expertsChance(b *testing.B, g *salamamba.Game) func(rules.State) float64 {
	const games = 600
	expert, err := bot.NewSalamamba(g, bot.Expert)
	require.NoError(b, err)
	known := map[uint64]float64{}
	return func(from rules.State) float64 {
		start := from.(*salamamba.State)
		chance, found := known[start.Key()]
		for number := 0; !found && number < games; number++ {
			s, luck := start.Copy(), bot.NewChance(99, number)
			for expert.Forget(); s.Result() == rules.Open; {
				if a, acts := expert.Choose(s, &luck.Minds); acts {
					a = luck.Throw(s, a)
					s.Deal(a, &luck.Bags)
					s.Apply(a)
				} else {
					s.FinishTurn()
				}
			}
			if s.Result() == rules.Won {
				chance += 1.0 / games
			}
		}
		known[start.Key()] = chance
		return chance
	}
}

// BenchmarkStrength estimates a bot of a random strength from ten games in each iteration.
func BenchmarkStrength(b *testing.B) {
	for _, name := range []string{"hide-and-seek", "four-keys", "serpent"} {
		b.Run(name, func(b *testing.B) {
			scenario, _ := content.Load(name)
			var off misses
			var inside, width int
			for random := rules.NewRand(5, 0); b.Loop(); {
				strength := random.IntN(101)
				found, err := analysis.EstimateStrength(b.Context(), playedBy(b, scenario, bot.AtStrength(strength), 10*len(off), 10), 1, nil)
				require.NoError(b, err)
				if off, width = append(off, float64(found.Strength-strength)/100), width+found.High-found.Low; found.Low <= strength && strength <= found.High {
					inside++
				}
			}
			fmt.Printf("| %s | %v | %d inside | %d wide |\n", name, off, inside, width/len(off))
		})
	}
}
