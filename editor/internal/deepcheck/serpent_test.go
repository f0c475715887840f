package deepcheck_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/internal/deepcheck"
	"coil/rules/serpent"
)

func race(t *testing.T, keys string) *serpent.Game {
	t.Helper()
	game, err := editor.Read([]byte("{format: 2, game: serpent, title: T, " + keys + "}")).Rules("")
	require.NoError(t, err, keys)
	return game.(*serpent.Game)
}

func TestSwitchesThatCannotMatterAreNamed(t *testing.T) {
	for keys, says := range map[string]string{
		"throw: {1: 1, 3: 1}, special: [1], hit: never, seats: {2: {bonus: 1}}":              "It is impossible for player 2's animals to reach the head",
		"squares: 11, throw: {2: 1}, special: [2], win: divine 1, marks: {4: safe, 5: miss}": "No animal can land on square 4",
		"animals: 1, blockades: true":                               "A blockade takes two animals",
		"way_home: true, lion: 2, win: home 2":                      "The lion never gets to play",
		"throw: {1: 1, 3: 1}, seats: {2: {bonus: 1}}, special: [1]": "", // a swap can help them on
		"animals: 1, blockades: true, players: 4, teams: [[1, 3]]":  "",
		"way_home: true, lion: 1, win: home 2":                      "",
	} {
		problems := deepcheck.Check(race(t, keys))
		if says == "" {
			assert.Empty(t, problems, keys)
		} else if assert.Len(t, problems, 1, keys) {
			assert.Contains(t, problems[0].Said.String(), says)
		}
	}
}

func TestNoAnimalStandsWhereTheCheckSaysItCannot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	one := func(of ...any) any { return of[random.IntN(len(of))] }
	ruledOut := 0
	for range 300 {
		keys := fmt.Sprintf("squares: %v, animals: %v, players: 3, teams: [%v], throw: {4: 1, %v: 1}, special: [4], hit: %v, finish: %v, way_home: %v, "+
			"marks: {5: to %v}, turn_limit: 300, seats: {2: {bonus: %v, hit: %v}}", one(12, 13, 17), one(1, 3), one("", "[1, 2]"), one(2, 6, 8), one("swap", "home", "never"),
			one("exact", "bounce", "any"), one(true, false), one(1, 9, 10), one(-2, 0, 1), one("swap", "never"))
		game := race(t, keys)
		stands, state := deepcheck.SerpentSquares(game), game.Start(1).(*serpent.State)
		for state.Status().Result == "open" {
			score := game.Throws[random.IntN(2)].Score
			moves := state.AppendMoves(nil, score)
			state.Apply(score, moves[random.IntN(len(moves))])
			for square := 1; square <= game.Squares; square++ {
				if piece := state.At(square); piece != 0 && !piece.Divine() && !piece.Homeward() && !stands[piece.Seat()][square] {
					t.Fatalf("seat %d stands on %d with %s", piece.Seat()+1, square, keys)
				}
			}
		}
		if !stands[0][2] {
			ruledOut++
		}
	}
	assert.Greater(t, ruledOut, 30)
}
