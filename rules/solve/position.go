package solve

import (
	"math"

	"coil/rules"
)

// board is what the solver needs to know of a game.
type board interface {
	// open makes a position of a copy of a state, and counts the turns left to it, the one under way or next included.
	open(state rules.State) (root position, turnsLeft int, err error)
	turnLimit() int
	// positionBytes is about how much memory a position takes while it waits to be explored.
	positionBytes() int
}

// position is a state with the working space to go through what may follow it.
type position interface {
	// blank makes another of the same game, to be overwritten.
	blank() position
	copyFrom(other position)
	// end gives the slot of the result, if the game is over.
	end() (result slot, over bool)
	// key tells positions apart. It is 0 for one that is not worth looking up, as only one way leads to it.
	key() uint64
	// mover is the side that chooses, 0 or 1.
	mover() int
	bySeat(v value) []float64
	// branch makes next each position that may follow, and tells the brancher. It stops once that has had enough.
	branch(next position, to brancher)
}

// brancher hears of the ways on from a position: the outcomes of one decision, then of the next.
type brancher interface {
	outcome(next position, chance float64, endsTurn bool) (more bool)
	decided() (more bool)
}

// nearLimit is the most turns left at which the turn's number stays a part of the position, so that the search
// ends with the game. With more, it is cheaper to have each position once and to count the turns afterward.
const nearLimit = 12

// unlimited is the turns left to such a position: the engine sees to its end.
const unlimited = math.MaxInt32 / 2

// stamped mixes a number into a key.
func stamped(key uint64, n int) uint64 { return key ^ uint64(n)*0xd1342543de82ef95 }
