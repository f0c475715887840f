package campaign

import (
	"maps"
	"strings"

	"coil/rules/salamamba"
)

// later lists the games of Salamamba that may be played after a chapter.
func (c *Campaign) later(chapter int) map[int]*salamamba.Game {
	games := map[int]*salamamba.Game{}
	for _, next := range c.File.following(chapter) {
		for _, i := range c.File.reached(next) {
			if g, carries := c.Chapters[i].Rules.(*salamamba.Game); carries {
				games[i] = g
			}
		}
	}
	return games
}

// most has one of each item that may be carried out of a game, its counters that are carried, and the greatest lead.
func (c Carry) most(g *salamamba.Game) salamamba.Carried {
	pack := c.repack(salamamba.Carried{}, g.NewState(1))
	for _, kind := range g.KindsInPlay() {
		if c.Items && g.Kinds[kind].Class == salamamba.ItemClass {
			pack.Items[strings.ToLower(g.Kinds[kind].Key)] = 1
		}
	}
	pack.Lead = c.Lead
	return pack
}

// into is most for all that may be carried into a chapter.
func (c *Campaign) into(chapter int) salamamba.Carried {
	pack := salamamba.Carried{Items: map[string]int{}, Counters: map[string]int{}}
	for i, earlier := range c.Chapters {
		if g, carries := earlier.Rules.(*salamamba.Game); carries && c.later(i)[chapter] != nil {
			left := c.File.Carry.most(g)
			maps.Copy(pack.Items, left.Items)
			maps.Copy(pack.Counters, left.Counters)
			pack.Lead = left.Lead
		}
	}
	return Position{Pack: pack}.Begins(c.Chapters[chapter].Rules, 1)
}

// CarriesInto reports whether anything may be carried into a chapter.
func (c *Campaign) CarriesInto(chapter int) bool { return c.into(chapter).String() != "" }

// CarriedOut has one of each item that may be carried out of a chapter, the counters that are, and the greatest lead.
// It is empty if no game of Salamamba may follow.
func (c *Campaign) CarriedOut(chapter int) (pack salamamba.Carried) {
	if g, carries := c.Chapters[chapter].Rules.(*salamamba.Game); carries && len(c.later(chapter)) > 0 {
		pack = c.File.Carry.most(g)
		maps.Copy(pack.Items, c.into(chapter).Items)
	}
	return pack
}
