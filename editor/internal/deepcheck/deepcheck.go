// Package deepcheck finds what is wrong with a scenario that compiles: a goal out of reach, a rule that never fires.
//
// It walks the board as a snake that takes no room and has all the time in the world. What that snake cannot
// do, no real one can, so only that is called impossible. Anything less certain is a warning.
//
// It knows no house-rule word, only what words read and write. A part of the position that it does not follow may be anything.
package deepcheck

import (
	"strconv"

	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Check lists the problems of one compiled variant.
func Check(game rules.Game) rules.Problems {
	switch g := game.(type) {
	case *salamamba.Game:
		return checkSalamamba(g)
	case *serpent.Game:
		return checkSerpent(g)
	}
	return nil
}

func checkSalamamba(g *salamamba.Game) rules.Problems {
	c := checker{Game: g, best: explore(g, g.Starts, bestLuck)}
	if c.best.gaveUp {
		c.Warn([]string{"rules"}, "The rules depend on each other in too long a chain to check what can be reached.")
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
	c.bans()
	c.endings()
	c.needlessConditions()
	return c.Problems
}

type checker struct {
	*salamamba.Game
	rules.Problems
	best *reach // from any start, with the luckiest deal
}

func index(list string, i int) []string { return []string{list, strconv.Itoa(i)} }

// mayGain reports whether some effect adds to one of these parts of the position.
func (c *checker) mayGain(parts salamamba.Part) bool {
	for write := range c.AllWrites() {
		if write.Part&parts != 0 && write.By > 0 {
			return true
		}
	}
	return false
}
