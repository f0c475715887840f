package bot

import "coil/rules"

// Chance is the random streams of one game. They are apart so that two players, or two revisions of a scenario,
// meet the same dice for as long as they can.
type Chance struct {
	// Dice is for each turn's roll or throw, Bags for tokens, cards and re-rolls, and Minds for the players' random choices.
	Dice, Bags, Minds rules.Rand
}

// NewChance returns the streams of the game with this number among those of a seed.
func NewChance(seed uint64, number int) Chance {
	first := 3 * uint64(number)
	return Chance{rules.NewRand(seed, first), rules.NewRand(seed, first+1), rules.NewRand(seed, first+2)}
}
