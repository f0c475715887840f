package serpent_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules"
	"coil/rules/serpent"
)

func compile(t testing.TB, keys string) *serpent.Game {
	game, err := editor.Read([]byte("{format: 1, game: serpent, title: T, " + keys + "}")).Rules("")
	require.NoError(t, err)
	return game.(*serpent.Game)
}

func play(t *testing.T, keys, turns string) (state rules.State, last rules.Step, violation *rules.Violation) {
	state = compile(t, "squares: 12, "+keys).Start(1)
	for turn := range strings.SplitSeq(turns, ", ") {
		require.Nil(t, violation, "before %s", turn)
		turn, allowed := strings.CutSuffix(turn, "*")
		if last, violation = state.Play(rules.Attempt{Words: strings.Fields(turn), Allowed: allowed}); violation == nil {
			_, violation = state.EndTurn()
		}
	}
	return state, last, violation
}

const toTheHead = "1 enter, 2 pass, 6 1-7, 2 pass, 5 7-12, 1 enter, "

func TestPositions(t *testing.T) {
	for _, c := range []struct{ name, keys, turns, board string }{
		{"jumps off its own side", "", "1 enter, 2 pass, 2 1-3, 2 pass, 1 enter, 2 pass, 2 1-5", "..a.a......."},
		{"swaps with an opponent", "", "1 enter, 2 pass, 3 1-4, 6 enter, 1 4-5, 4 1-5", "a...b......."},
		{"ascends and destroys", "", toTheHead + "6 ascend, 5 1-6, 6 12-6", ".....A......"},
		{"swaps with the divine", "", toTheHead + "6 ascend, 6 1-7, 3 12-9, 2 7-9", "......A.b..."},
		{"slides", "marks: {4: to 9, 9: to 2}", "1 enter, 2 pass, 3 1-4", "...+....a..."},
		{"goes again on a mark", "marks: {4: again}", "1 enter, 2 pass, 3 1-4, 2 4-6", "...+.a......"},
		{"goes again on a score", "throw_again: [2]", "2 pass, 1 enter", "a..........."},
		{"is allowed a wrong distance", "", "1 enter, 2 pass, 3 1-5*", "....a......."},
	} {
		t.Run(c.name, func(t *testing.T) {
			state, _, violation := play(t, c.keys, c.turns)
			require.Nil(t, violation)
			rows := strings.SplitN(state.Diagram(), "\n", 3)
			assert.Equal(t, c.board, strings.ReplaceAll(rows[0][2:]+rows[1][2:], " ", ""))
		})
	}
}

func TestViolations(t *testing.T) {
	for _, c := range []struct{ keys, turns, code string }{
		{"", "2 enter", "not-special"},
		{"", "1 pass", "must-move"},
		{"", "1 enter, 6 enter", "tail-taken"},
		{"", "7 pass", "no-such-score"},
		{"", "1", "move-missing"},
		{"", "1 enter, 2 1-3", "not-yours"},
		{"", "1 enter, 2 pass, 6 1-7, 2 pass, 6 7-13", "past-head"},
		{"marks: {4: safe}", "1 enter, 2 pass, 3 1-4, 6 enter, 6 enter", "tail-taken"},
		{"marks: {4: safe}", "1 enter, 2 pass, 3 1-4, 6 enter, 2 pass*, 3 1-4", "safe-square"},
		{"rulings: {swap_on_head: false}", toTheHead + "2 pass, 6 1-7, 2 pass, 5 7-12", "no-swap-on-head"},
		{"rulings: {swap_divine: false}", toTheHead + "6 ascend, 6 1-7, 3 12-9, 2 7-9", "no-swap-divine"},
		{"animals: 1", toTheHead + "6 ascend, 5 1-6, 6 12-6, 2 pass", rules.CodeGameOver},
		{"turn_limit: 1", "2 pass, 2 pass", rules.CodeGameOver},
	} {
		_, _, violation := play(t, c.keys, c.turns)
		require.NotNil(t, violation, c.turns)
		assert.Equal(t, c.code, violation.Code, c.turns)
	}
}

func TestAPlayerWhoIsOutIsSkipped(t *testing.T) {
	state, step, violation := play(t, "players: 3, animals: 1",
		"1 enter, 2 pass, 2 pass, 6 1-7, 2 pass, 2 pass, 5 7-12, 1 enter, 2 pass, 6 ascend, 5 1-6, 2 pass, 6 12-6")
	require.Nil(t, violation)
	assert.Contains(t, step.Story, "Player 2 is out")
	assert.Equal(t, rules.Status{Turn: 13, Seat: 2, Result: rules.Open, Prompt: "Player 3 throws next."}, state.Status())
}

func TestThrowsFollowTheirWeights(t *testing.T) {
	for _, keys := range []string{"throw: {1: 1, 6: 3}", "throw: {1: 100000, 6: 300000}"} {
		game, random, ones := compile(t, keys), rules.NewRand(1, 0), 0
		for range 20_000 {
			if game.Throw(&random) == 1 {
				ones++
			}
		}
		assert.InDelta(t, 5000, ones, 250)
	}
}

func TestMovesAllocateNothing(t *testing.T) {
	game, random, moves := compile(t, ""), rules.NewRand(1, 0), make([]serpent.Move, 0, 8)
	state := game.NewState()
	assert.Zero(t, testing.AllocsPerRun(3, func() {
		for state.Reset(); !state.Over(); {
			score := game.Throw(&random)
			moves = state.AppendMoves(moves[:0], score)
			state.Apply(score, moves[random.IntN(len(moves))])
		}
	}))
}
