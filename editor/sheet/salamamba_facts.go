package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/rules/salamamba"
)

func (c chapter) itemSentence(kind salamamba.Kind) string {
	token := c.Kinds[kind]
	does, builtIn := c.ItemSentence(kind), kind <= salamamba.Shovel
	switch {
	case builtIn && !token.Star:
		does += " It has no star."
	case !builtIn && token.Star:
		does += " It has a star."
	}
	return strings.TrimSpace(does)
}

func (c chapter) portalSentence(portal salamamba.Portal) string {
	const place = "When the snake collects it, place it at an outer edge of that section."
	if len(portal.Needs) == 0 {
		return place + " It works at once, both ways."
	}
	return fmt.Sprintf("%s It works, both ways, when %s.", place, c.ConditionsClause(portal.Needs))
}

func (c chapter) starsSentence() string {
	starts := make([]string, len(c.Track.Stars))
	for level, space := range c.Track.Stars {
		starts[level] = fmt.Sprintf("on %d for %s", space, count(level+1, "star"))
	}
	return fmt.Sprintf("The witch starts %s, and is home on %d.", join(starts, "or"), c.Track.Last)
}

func (c chapter) mushroomsSentence() string {
	spaces := make([][]int, len(c.Sections))
	for space, section := range c.Track.Mushrooms {
		if section != salamamba.NoSection {
			spaces[section] = append(spaces[section], space)
		}
	}
	var places []string
	for section, on := range spaces {
		if on != nil {
			places = append(places, fmt.Sprintf("%s (%s)", numbers(on, "and"), c.Sections[section].Name))
		}
	}
	if places == nil {
		return ""
	}
	return "He picks mushrooms on " + strings.Join(places, ", ") + "."
}

func (c chapter) placedFacts() []fact {
	var facts []fact
	for _, space := range c.Spaces {
		if cell := c.CellName(space.Cell); space.Placed != salamamba.NoKind {
			facts = append(facts, fact{"placed " + cell, fmt.Sprintf("Lay %s face up on %s.", c.Some(space.Placed, 1), cell), "Lay nothing on " + cell + "."})
		}
	}
	return facts
}

func (c chapter) facts() []fact {
	facts := append(c.placedFacts(),
		fact{topic: "goal", says: "You win as soon as " + c.ConditionsClause(c.Goal) + "."},
		fact{topic: "start", says: c.startSentence()},
		fact{topic: "stars", says: c.starsSentence()},
		fact{topic: "magic die", says: "The magic die shows " + join(each(c.MagicDie, salamamba.Face.Words), "and") + "."},
		fact{topic: "snake die", says: "The snake die shows " + numbers(c.SnakeDie, "and") + "."},
		fact{topic: "turn limit", says: "The game is lost after " + count(c.TurnLimit, "turn") + "."},
	)
	if says := c.mushroomsSentence(); says != "" {
		facts = append(facts, fact{"mushrooms", says, "The witch picks no mushrooms."})
	}
	for _, ruling := range c.Rulings() {
		if ruling.Key != "" {
			facts = append(facts, fact{topic: ruling.Key, says: ruling.Text})
		}
	}
	for _, portal := range c.Portals {
		if name := capital(c.Kinds[portal.Kind].Name); len(portal.Entrances) > 0 {
			facts = append(facts,
				fact{topic: "entrance " + portal.Name, says: c.entranceSentence(portal)},
				fact{"portal " + portal.Name, name + ": " + c.portalSentence(portal), name + ": It leads nowhere."})
		}
	}
	for _, rule := range c.Rules {
		name := "The house rule “" + title(rule.Name) + "”"
		facts = append(facts, fact{"rule " + rule.Name, name + " is: " + c.RuleSentence(rule), name + " does not apply."})
	}
	return append(facts, c.tokenFacts()...)
}

func (c chapter) tokenFacts() []fact {
	var facts []fact
	for _, kind := range c.KindsInPlay() {
		switch token := c.Kinds[kind]; token.Class {
		case salamamba.ItemClass:
			facts = append(facts, fact{topic: "token " + token.Key, says: capital(token.Name) + ": " + c.itemSentence(kind)})
		case salamamba.AnimalClass:
			facts = append(facts, fact{topic: "token " + token.Key, says: fmt.Sprintf("The %s moves the witch %s.", token.Name, count(token.Hats, "space"))})
		default:
		}
	}
	return facts
}

func (c chapter) stock() []supply {
	var stock []supply
	for _, section := range c.Sections {
		for _, lot := range section.Bag {
			stock = append(stock, supply{"bag " + section.Key, c.Kinds[lot.Kind].Key, lot.Count, section.Name, func(n int) string { return c.Some(lot.Kind, n) }})
		}
	}
	for _, piece := range c.Pieces {
		where := map[bool]string{false: "Snake pieces", true: "Fairy-dust pieces"}[piece.Dust]
		stock = append(stock, supply{where, plainShape(piece.Shape), piece.Count, where, func(n int) string { return fmt.Sprintf("%d × %s", n, piece.Shape) }})
	}
	for _, length := range c.Tunnels {
		stock = append(stock, supply{"tunnels", strconv.Itoa(length), 1, "Tunnel tiles", func(n int) string { return fmt.Sprintf("%d of length %d", n, length) }})
	}
	return stock
}

// plainShape spells a piece the same way however it is flipped or turned.
func plainShape(shape string) string {
	backward := []byte(shape)
	slices.Reverse(backward)
	flip := strings.NewReplacer("L", "R", "R", "L").Replace
	return min(shape, flip(shape), string(backward), flip(string(backward)))
}
