package playtest

import (
	"slices"
	"strconv"

	"coil/rules/message"
	"coil/rules/serpent"
)

// shorterSerpents lists kinds of change to the variant that the draft has as its standard game.
func shorterSerpents(g *serpent.Game, flat draft) [][]tweak {
	kinds := [][]tweak{{squaresDial(flat).turnedBy(-max(1, g.Squares/8))}, {animalsDial(flat).turnedBy(-1)}}
	set := func(told message.Message, key string, value any) {
		kinds = append(kinds, []tweak{{told: told, changes: []Change{changeOf(value, key)}}})
	}
	if g.Finish == serpent.Exact {
		set(message.New("Let an animal reach the head with any throw that is high enough."), "finish", "any")
	}
	if score, found := likeliestPlainScore(g); found {
		set(message.New("Let a throw of {score} enter and ascend too.", score), "special", sortedWith(g.Special, score))
	}
	if g.Win == (serpent.Win{}) && !g.WayHome && g.Animals > 1 {
		set(message.New("Let the first side that makes {count, plural, one {# catch} other {# catches}} win.", g.Animals-1), "win", "catches "+strconv.Itoa(g.Animals-1))
	}
	return kinds
}

func likeliestPlainScore(g *serpent.Game) (score int, found bool) {
	for _, throw := range g.Throws {
		if !slices.Contains(g.Special, throw.Score) && (!found || g.Chance(throw.Score) > g.Chance(score)) {
			score, found = throw.Score, true
		}
	}
	return score, found
}

func sortedWith(scores []int, score int) []int {
	return slices.Sorted(slices.Values(append(slices.Clone(scores), score)))
}
