package solve_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
	"coil/rules/solve"
)

// naive is plain expectimax with the turn's number in every position. It shares nothing with the solver.
type naive map[[2]uint64][2]float64

func (known naive) salamamba(s *salamamba.State) float64 {
	if result := s.Result(); result != rules.Open {
		return map[rules.Result]float64{rules.Won: 1}[result]
	}
	key := [2]uint64{s.Key(), s.KeyOf(salamamba.PartTurn)}
	if value, found := known[key]; found {
		return value[0]
	}
	best, next := 0.0, s.Copy()
	if s.MayFinishTurn() {
		next.FinishTurn()
		best = known.salamamba(next)
	}
	for _, a := range s.AppendDecisions(nil) {
		mean := 0.0
		for _, chance := range s.Outcomes(a, next) {
			mean += chance * known.salamamba(next)
		}
		best = max(best, mean)
	}
	known[key] = [2]float64{best}
	return best
}

func (known naive) serpent(s *serpent.State) (value [2]float64) {
	if s.Over() {
		return [...][2]float64{{}, {1, 0}, {0, 1}}[s.Winner()]
	}
	key := [2]uint64{s.Key(), uint64(s.Turn())}
	if value, found := known[key]; found {
		return value
	}
	g, me := s.Game().(*serpent.Game), s.Seat()
	for _, throw := range g.Throws {
		best := [2]float64{2 * float64(me), 2 * float64(1-me)}
		for _, move := range s.AppendMoves(nil, throw.Score) {
			next := s.Copy()
			next.Apply(throw.Score, move)
			if way := known.serpent(next); way[me]-way[1-me] > best[me]-best[1-me] {
				best = way
			}
		}
		value[0], value[1] = value[0]+g.Chance(throw.Score)*best[0], value[1]+g.Chance(throw.Score)*best[1]
	}
	known[key] = value
	return value
}

// lane is slow going, and the witch often rests, so that its positions come round again and its turn limit matters.
const lane = `
format: 2
game: salamamba
title: Lane
sections: {wood: {map: ".........\nTTTTTTTTT", spaces: [I1, F1, G1]}}
layout: {wood: {at: A1}}
bags: {wood: {gnome: 1, animal1: 1}}
faces: {calm: {}}
counters: {bells: {max: 2}}
pieces: {S: 1}
dice: {magic: [hat1, calm, calm, calm], snake: [1, 1, 2]}
track: {last: 5, stars: [0]}
start: wood.B1 E
goal: [have 1 gnome]
`

// Each is asked from the end of a game to its start, as an analysis does, and then the other way round.
func TestTurnsAreCountedWhereTheyMatter(t *testing.T) {
	for _, more := range []string{
		"turn_limit: 7", "turn_limit: 14", "turn_limit: 60",
		"turn_limit: 40\nrules: {a: {when: every 3 turns, do: [witch +1]}, b: {when: start, do: [moves +1]}}",
		"turn_limit: 40\nrules: {a: {when: turn 5, do: [witch +2]}, b: {when: roll calm, if: [turn >= 8], do: [moves +1]}}",
		"turn_limit: 40\nplayers: 3\nrules: {a: {forbid: shrink, if: [player 2]}}",
		"turn_limit: 20\nrules: {a: {when: roll calm, if: [witch < turn], do: [bells +1]}, b: {when: bells = 2, do: [witch +1, bells = 0]}}",
	} {
		g, known := compile(t, lane+more).(*salamamba.Game), naive{}
		states, random := []*salamamba.State{g.NewState(1)}, rules.NewRand(3, 0)
		for s := g.NewState(1); s.Result() == rules.Open; states = append(states, s.Copy()) {
			if actions := s.AppendDecisions(nil); s.MayFinishTurn() && (len(actions) == 0 || random.IntN(3) == 0) {
				s.FinishTurn()
			} else {
				a := s.Throw(actions[random.IntN(len(actions))], &random)
				s.Deal(a, &random)
				s.Apply(a)
			}
		}
		for _, order := range []func(int) int{func(i int) int { return len(states) - 1 - i }, func(i int) int { return i }} {
			solver, err := solve.New(g, solve.Options{})
			require.NoError(t, err)
			for i := range states {
				s := states[order(i)]
				chances, err := solver.Chances(t.Context(), s)
				require.NoError(t, err)
				require.InDelta(t, known.salamamba(s), chances[0], solve.Tolerance, "turn %d with %s", s.Turn(), more)
			}
		}
		assert.Positive(t, known.salamamba(states[0]), more)
	}
}

func TestSerpentMayBeDrawn(t *testing.T) {
	for _, limit := range []string{"10", "25", "300"} {
		g := compile(t, "{format: 1, game: serpent, title: T, squares: 7, animals: 1, throw: {1: 2, 2: 1, 3: 1}, special: [1], turn_limit: "+limit+"}")
		answer, err := solve.Game(t.Context(), g, 1, solve.Options{})
		require.NoError(t, err)
		want := naive{}.serpent(g.Start(1).(*serpent.State))
		assert.InDeltaSlice(t, want[:], answer.Chances, solve.Tolerance, limit)
		assert.InDelta(t, 1-want[0]-want[1], answer.DrawChance, 2*solve.Tolerance, limit)
	}
}

func chanceOf(t *testing.T, source string) float64 {
	answer, err := solve.Game(t.Context(), compile(t, source), 1, solve.Options{})
	require.NoError(t, err)
	return answer.WinChance
}

func TestAPositionMayComeRoundWithinATurn(t *testing.T) {
	// With a move back for each one, a roll of 2 reaches any cell. Only the witch's five steps can come first.
	free := strings.Replace(lane, "[hat1, calm, calm, calm]", "[hat1]", 1) + `rules:
  a: {when: grow, if: [snake die = 2], do: [moves +1]}
  b: {when: shrink, if: [snake die = 2], do: [moves +1]}
  c: {when: reverse, if: [snake die = 2], do: [moves +1]}
  d: {when: roll 1, do: [stop]}`
	assert.InDelta(t, 1-16.0/81, chanceOf(t, strings.Replace(free, "gnome: 1, animal1: 1", "gnome: 1", 1)), 1e-6)
}

func TestTheBroomMovesAnyTokensAtOnce(t *testing.T) {
	// One turn of one move wins only if both gnomes are swept onto its way.
	assert.InDelta(t, 1, chanceOf(t, `
format: 2
game: salamamba
title: Sweep
sections: {wood: {map: "........", spaces: [G1, H1, C1, D1]}}
layout: {wood: {at: A1}}
bags: {wood: {gnome: 2}}
pieces: {SS: 1}
dice: {magic: [hat1], snake: [1]}
track: {last: 2, stars: [0]}
start: wood.B1 E
goal: [have 2 gnome]
rules: {gift: {when: start, do: [give broom]}, plain: {when: turn ends, do: [lose]}}`), 0)
}

func TestPerfectPlayKeepsItsChance(t *testing.T) {
	g := compile(t, source(t, "book-5.yaml")).(*salamamba.Game)
	solver, err := solve.New(g, solve.Options{})
	require.NoError(t, err)
	for number := range uint64(20) {
		for s, random := g.NewState(1), rules.NewRand(1, number); s.Result() == rules.Open; {
			before, err := solver.Chances(t.Context(), s)
			require.NoError(t, err)
			a, acts, err := solver.Best(t.Context(), s)
			require.NoError(t, err)
			if !acts {
				require.True(t, s.MayFinishTurn())
				s.FinishTurn()
				after, err := solver.Chances(t.Context(), s)
				require.NoError(t, err)
				require.InDelta(t, before[0], after[0], 1e-5)
				continue
			}
			after, err := solver.After(t.Context(), s, a)
			require.NoError(t, err)
			require.InDelta(t, before[0], after, 1e-5)
			a = s.Throw(a, &random)
			require.True(t, s.Allows(a))
			s.Deal(a, &random)
			s.Apply(a)
		}
	}
}
