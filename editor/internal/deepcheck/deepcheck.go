// Package deepcheck finds what is wrong with a scenario that compiles: a goal out of reach, a rule that never fires.
//
// It walks the board as a snake that takes no room and has all the time in the world. What that snake cannot
// do, no real one can, so only that is called impossible. Anything less certain is a warning.
package deepcheck

import (
	"slices"
	"strconv"

	"coil/rules"
	"coil/rules/salamamba"
)

// Check lists the problems of one compiled variant.
func Check(game rules.Game) rules.Problems {
	g, ok := game.(*salamamba.Game)
	if !ok {
		return nil // Serpent has no geography, and its compiler sees all there is to see
	}
	c := checker{Game: g, best: explore(g, g.Starts, luckyDeal)}
	if c.best.gaveUp {
		c.Warnf([]string{"rules"}, "The rules depend on each other in too long a chain to check what can be reached.")
		return c.Problems
	}
	c.starts()
	c.goal()
	c.tokens()
	c.exits()
	c.links()
	c.doors()
	c.items()
	c.rules()
	return c.Problems
}

type checker struct {
	*salamamba.Game
	rules.Problems
	best *reach // from any start, with the luckiest deal
}

func (c *checker) names(cells []salamamba.Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = c.LocalName(cell)
	}
	return names
}

func index(list string, i int) []string { return []string{list, strconv.Itoa(i)} }

func (c *checker) hasEffect(types ...salamamba.EffectType) bool {
	for effect := range c.Effects() {
		if slices.Contains(types, effect.Type) {
			return true
		}
	}
	return false
}
