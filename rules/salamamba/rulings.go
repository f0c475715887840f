package salamamba

import (
	"slices"

	"coil/rules"
	"coil/rules/message"
)

// Rulings implements rules.Game. It leaves out those about things that the scenario does not have.
func (g *Game) Rulings() []rules.Ruling {
	kinds := g.KindsInPlay()
	has := func(kind Kind) bool { return slices.Contains(kinds, kind) }
	hasItems := slices.ContainsFunc(kinds, func(kind Kind) bool { return g.Kinds[kind].Class == ItemClass })
	hasPortals := slices.ContainsFunc(g.Portals, func(p Portal) bool { return len(p.Entrances) > 0 })
	hasMushrooms := slices.ContainsFunc(g.Track.Mushrooms, func(section int) bool { return section != NoSection })
	crawlStance := rules.FillsGap
	var crawl message.Pattern = "To crawl through a passage or portal, the head must already lie on its mouth, and the piece is one cell long."
	if !g.CrawlFromMouth {
		crawlStance, crawl = rules.Departs, "The last step of any piece may go through a passage or portal."
	}

	var rulings []rules.Ruling
	add := func(applies bool, stance rules.Stance, key string, pattern message.Pattern, args ...any) {
		if applies {
			rulings = append(rulings, rules.NewRuling(key, stance, message.New(pattern, args...)))
		}
	}
	add(true, rules.FillsGap, "", "The board is a square grid, put together from sections.")
	add(true, rules.FillsGap, "", "A turn may use fewer moves than the snake die shows, or none.")
	add(true, rules.FillsGap, "", "The snake can reverse only while her tail lies on ground.")
	add(len(g.Passages) > 0 || hasPortals || has(Shovel), crawlStance, "crawl_from_mouth", crawl)
	add(true, rules.Narrows, "", "Every token that a piece or the head is laid on is collected, in the order of the path.")
	add(slices.Contains(g.MagicDie, Eye), rules.Departs, "", "What one player has peeked at, the whole team knows.")
	add(hasMushrooms, rules.FillsGap, "", "If the witch steps on a mushroom whose section has no face-down token left, he picks nothing.")
	add(hasPortals, rules.FillsGap, "", "A portal is placed at the edge of the section where it was found.")
	add(len(g.Exits) > 0, rules.FillsGap, "", "The head may also leave by reversing, while the tail lies just outside the exit.")
	add(hasItems, rules.FillsGap, "", "An item can be used at any point in a turn when nothing is owed. Only the balloon costs a move.")
	add(hasItems, rules.FillsGap, "", "The seven magic items each have a star, and house items have none, unless this sheet says otherwise.")
	add(has(Glasses), rules.FillsGap, "", "The glasses turn one face-down token, just as the twilight spell does.")
	add(has(Balloon), rules.FillsGap, "", "The balloon's piece lies over exactly one unbroken run of obstacles.")
	add(has(Balloon), rules.Departs, "", "After the balloon, as after the jug, shrinking may leave the tail on an obstacle.")
	add(has(Shovel), rules.FillsGap, "", "The shovel digs straight from the head through obstacles to ground, and needs the tunnel tile of that length.")
	add(true, rules.FillsGap, "", "If the goal is met just as the witch reaches his last space, the witch wins.")
	add(true, rules.FillsGap, "", "A game that is still open after {count, plural, one {# turn} other {# turns}} is lost.", g.TurnLimit)
	return rulings
}
