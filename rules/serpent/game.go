// Package serpent plays The Game of Serpent, a race along a coiled snake that turns into a hunt.
//
// Compile turns a Spec into a Game of immutable tables. A State plays on those, either through the
// notation of records (rules.State) or through Moves, which allocate nothing and suit simulation.
package serpent

import (
	"slices"
	"strconv"

	"coil/rules"
)

// The limits of a scenario. No score may be higher than MaxSquares.
const (
	MaxSquares = 1000
	MaxPlayers = 6
	MaxAnimals = 64
	MaxWeight  = 1_000_000
)

// Game is a compiled scenario. Its tables are for reading only.
type Game struct {
	// Squares is the number of the head. The tail is square 1.
	Squares int
	Players int
	// Animals is how many each player has.
	Animals int
	// Throws are the scores that can be thrown, lowest first.
	Throws []Throw
	// TotalWeight is the sum of the throws' weights.
	TotalWeight int
	// Special and ThrowAgain list those of the scores that can be thrown, lowest first.
	Special, ThrowAgain []int
	// Marks has an entry for each square, by its number.
	Marks      []Mark
	TurnLimit  int
	SwapDivine bool
	SwapOnHead bool

	traits [MaxSquares + 1]trait // by score
	faces  []int16               // each score as often as its weight, unless those are huge
}

// Throw is a score with its weight: it comes up Weight times in Game.TotalWeight.
type Throw struct {
	Score, Weight int
}

type trait uint8

const (
	throwable trait = 1 << iota
	special
	throwsAgain
)

// Effect is what a mark does.
type Effect uint8

// The effects.
const (
	Unmarked Effect = iota
	// Safe keeps opponents from landing on a piece here.
	Safe
	// Again gives the next turn to the player whose move or entry ends here.
	Again
	// Slide takes an ordinary animal on to Mark.To.
	Slide
)

// Mark is a house rule on a square.
type Mark struct {
	Effect Effect
	To     int
}

// String is the mark as a scenario file has it, or empty for an unmarked square.
func (m Mark) String() string {
	return markWords[m.Effect].Write(map[string]string{"square": strconv.Itoa(m.To)})
}

// Name implements rules.Game.
func (*Game) Name() string { return "serpent" }

// Seats implements rules.Game.
func (g *Game) Seats() int { return g.Players }

// WithSeats is the same game for two to MaxPlayers sides.
func (g *Game) WithSeats(seats int) (rules.Game, bool) {
	if seats < Description.MinSeats || seats > Description.MaxSeats {
		return nil, false
	}
	twin := *g
	twin.Players = seats
	return &twin, true
}

// Levels implements rules.Game. Serpent has no stars.
func (*Game) Levels() int { return 1 }

// Start implements rules.Game.
func (g *Game) Start(int) rules.State { return g.NewState() }

// Throw throws the sticks and returns the score.
func (g *Game) Throw(random *rules.Rand) int {
	lot := random.IntN(g.TotalWeight)
	if lot < len(g.faces) {
		return int(g.faces[lot])
	}
	i := 0
	for ; lot >= g.Throws[i].Weight; i++ {
		lot -= g.Throws[i].Weight
	}
	return g.Throws[i].Score
}

// Chance is the probability of throwing a score.
func (g *Game) Chance(score int) float64 {
	i, found := slices.BinarySearchFunc(g.Throws, score, func(t Throw, score int) int { return t.Score - score })
	if !found {
		return 0
	}
	return float64(g.Throws[i].Weight) / float64(g.TotalWeight)
}

func (g *Game) scores() []int {
	scores := make([]int, len(g.Throws))
	for i, throw := range g.Throws {
		scores[i] = throw.Score
	}
	return scores
}
