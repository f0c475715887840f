package serpent_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules"
	"coil/rules/serpent"
)

func TestARandomGameIsLegalAndTheSameHoweverItIsCut(t *testing.T) {
	for _, keys := range []string{
		"squares: 20", "squares: 20, players: 4, teams: [[1, 3]], hit: home", "squares: 15, players: 3, hit: back 2, turn_limit: 90",
		"squares: 20, throw_again: [6], most_throws: 2, marks: {3: miss, 5: to 12, 7: again, 9: safe}", "squares: 12, way_home: true",
	} {
		game := compile(t, keys)
		for seed := range uint64(40) {
			var ends []any
			for _, turns := range []int{0, 3, game.TurnLimit} {
				s, player, dice, minds := game.NewState(), new(serpent.RandomPlayer), rules.NewRand(seed, 0), rules.NewRand(seed, 1)
				for !s.Over() {
					score, move := player.Advance(s, turns, &dice, &minds)
					require.Contains(t, s.AppendMoves(nil, score), move, keys)
					player.Landings[move.To]++
					s.Apply(score, move)
				}
				ends = append(ends, [...]any{s.Key(), s.Turn(), player.Landings})
			}
			require.Len(t, slices.Compact(ends), 1, keys)
		}
	}
}

func TestARandomPlayerTakesEveryMoveEquallyOften(t *testing.T) {
	const draws = 12_000
	// A divine creature on 9, an animal on 1 or beside it, and one that waits: some options are illegal with every score.
	for _, more := range []string{"", ", 2 1-3, 1 5-6"} {
		state, _, violation := play(t, "throw: {1: 1, 2: 1, 3: 1, 5: 1, 6: 1}", toTheHead+"6 ascend, 1 1-2, 3 12-9, 1 2-3, 1 enter, 2 3-5"+more)
		require.Nil(t, violation)
		s, player, dice, minds := state.(*serpent.State), new(serpent.RandomPlayer), rules.NewRand(1, 0), rules.NewRand(1, 1)
		taken := map[string]int{}
		for range draws {
			score, move := player.Advance(s, 0, &dice, &minds)
			taken[move.Notation(score)]++
		}
		for _, score := range []int{1, 2, 3, 5, 6} {
			moves := s.AppendMoves(nil, score)
			for _, move := range moves {
				assert.InEpsilon(t, draws/5/len(moves), taken[move.Notation(score)], 0.12, move.Notation(score))
			}
		}
	}
}
