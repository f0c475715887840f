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
	// Animals is how many each player has, unless its Seat has fewer.
	Animals int
	// Throws are the scores that can be thrown, lowest first.
	Throws []Throw
	// TotalWeight is the sum of the throws' weights.
	TotalWeight int
	// Special and ThrowAgain list those of the scores that can be thrown, lowest first.
	Special, ThrowAgain []int
	// Marks has an entry for each square, by its number. Of several marks it has one, a slide before any other; MarksAt has all.
	Marks      []Mark
	TurnLimit  int
	SwapDivine bool
	SwapOnHead bool

	Win Win
	// Hit and Finish hold for every seat that has none of its own.
	Hit    Hit
	Finish Finish
	// Back is how far SendBack sends a piece.
	Back int
	// CatchSendsHome makes a piece that a divine creature lands on wait again, instead of being destroyed.
	CatchSendsHome bool
	// AscendsAtOnce lets an animal ascend with the move that lands it on the head.
	AscendsAtOnce bool
	// MustHit leaves a player who can land on an opponent no other move.
	MustHit bool
	// MostThrows is how many turns a player may have in a row, or 0 for any number.
	MostThrows int
	// Tries is how often a player with nothing on the board may throw to enter.
	Tries int
	// Teams lists the seats of each team, from 0 and lowest first. Whoever is in none plays alone.
	Teams [][]int
	// Blockades keeps ordinary animals from passing or landing on two opposing neighbours.
	Blockades bool
	// WayHome makes an animal that ascends run back and leave past the tail. The only divine pieces then are lions.
	WayHome bool
	// Lion is how many of a player's animals must be home for the lion to wake, or 0 in a game without lions.
	Lion int
	// GoalText is the designer's own wording of the goal, if any.
	GoalText string
	// Art does not change the game.
	Art rules.Art

	seats          [MaxPlayers]Seat
	sides          [MaxPlayers + 1]uint8 // by a piece's seat plus one, and counted likewise
	writtenTeams   [][]int
	prizes         []int
	special, again [MaxSquares + 1]seatSet // by score
	effects        []uint8                 // by square, with a bit for each Effect
	faces          []int16                 // each score as often as its weight, unless those are huge
	straight       bool                    // no blockade, way home, bonus, trap, prize, second try, forced hit, or other finish or ascent
	format         int
	told           *tellings
}

// Throw is a score with its weight: it comes up Weight times in Game.TotalWeight.
type Throw struct {
	Score, Weight int
}

// seatSet has a bit for each seat.
type seatSet uint8

func only(seat int) seatSet { return 1 << (seat & 7) }

func (s seatSet) has(seat int) bool { return s&only(seat) != 0 }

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
	// Miss costs the player whose move or entry ends here the next turn that would pass to them.
	Miss
	// Trap lets an ordinary animal leave only with a special score.
	Trap
	// Prize goes to the side whose move or entry first ends here.
	Prize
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

// WithSeats is the same game for two to MaxPlayers players. Teams lose the seats that nobody has.
func (g *Game) WithSeats(seats int) (rules.Game, bool) {
	if seats < Description.MinSeats || seats > Description.MaxSeats {
		return nil, false
	}
	twin := *g
	twin.Players = seats
	twin.formTeams()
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
