package analysis

import "coil/rules"

// fairSide is the side, from 0, that a die shows in a turn of one of the games that are played out. In every so many
// games as the die has sides, each side comes up once. Any one game sees a true die, but their luck evens out sooner.
func fairSide(seed uint64, game, turn, sides int) int {
	random := rules.NewRand(seed+uint64(turn)<<32, uint64(game/sides))
	// This follows one place through a shuffle of all the sides.
	side := game % sides
	for last := 1; last < sides; last++ {
		switch other := random.IntN(last + 1); side {
		case last:
			side = other
		case other:
			side = last
		}
	}
	return side
}
