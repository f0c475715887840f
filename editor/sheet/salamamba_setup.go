package sheet

import (
	"fmt"
	"slices"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/rules/salamamba"
)

var compass = [...]string{salamamba.North: "north", salamamba.East: "east", salamamba.South: "south", salamamba.West: "west"}

func (c chapter) facing(place salamamba.Place) string {
	return c.CellName(place.Cell) + " facing " + compass[place.Direction]
}

func (c chapter) setUp() []string {
	said := []string{"Lay out the board as shown, north at the top. Shuffle each section’s tokens and deal them face down."}
	for _, f := range c.placedFacts() {
		said = append(said, f.says)
	}
	if c.doors() > 0 {
		said = append(said, "Close every door.")
	}
	said = append(said, c.startSentence())
	for _, portal := range c.Portals {
		if len(portal.Entrances) > 0 {
			said = append(said, c.entranceSentence(portal))
		}
	}
	return append(said, "Stand the witch on a starred space of his track. More stars make a harder game.")
}

func (c chapter) startSentence() string {
	if c.Starts[0].Face == salamamba.NoFace {
		return fmt.Sprintf("Put the snake’s head on %s, with her tail right behind it.", c.facing(c.Starts[0].Place))
	}
	starts := each(c.Starts, func(start salamamba.Start) string { return c.facing(start.Place) + " for " + start.Face.Words() })
	return fmt.Sprintf("Roll the magic die and put the snake’s head on %s. Her tail goes right behind it.", join(starts, "or"))
}

func (c chapter) entranceSentence(portal salamamba.Portal) string {
	name := c.Kinds[portal.Kind].Name
	if !portal.Rolled {
		return fmt.Sprintf("Mark where the %s comes out: %s.", name, c.facing(portal.Entrances[0].Place))
	}
	entrances := each(portal.Entrances, func(e salamamba.Entrance) string { return fmt.Sprintf("%s for a %d", c.facing(e.Place), e.Score) })
	return fmt.Sprintf("Roll the snake die and mark where the %s comes out: %s.", name, join(entrances, "or"))
}

// legend explains only what the board has.
func (c chapter) legend() []prose.Card {
	var cards []prose.Card
	add := func(there bool, picture *draw.Picture, text string) {
		if there {
			cards = append(cards, prose.Card{Picture: picture, Text: text})
		}
	}
	rolled := c.Starts[0].Face != salamamba.NoFace
	add(!rolled, draw.Icon("snake-head"), "The snake starts here")
	add(rolled, draw.Icon("sign-start"), "The start for this face of the magic die")
	dealt := slices.IndexFunc(c.Sections, func(s salamamba.Section) bool { return len(s.Bag) > 0 })
	add(dealt >= 0, draw.Back(c.Game, max(dealt, 0)), "A token, face down")
	add(c.count("token", "") < len(c.Spaces), draw.Icon("sign-space"), "A spare token space")

	// Each terrain is shown as it looks in the first section that has it.
	themes := map[salamamba.Terrain]string{}
	for i := c.Cells() - 1; i >= 0; i-- {
		if cell := salamamba.Cell(i); c.SectionAt(cell) != salamamba.NoSection {
			themes[c.Terrain(cell)] = c.Sections[c.SectionAt(cell)].Theme
		}
	}
	for _, entry := range []struct {
		terrain salamamba.Terrain
		text    string
	}{
		{salamamba.Tree, "Tree: an obstacle"}, {salamamba.Water, "Water: an obstacle"}, {salamamba.Stone, "Stone: an obstacle"},
		{salamamba.Furniture, "Furniture: an obstacle"}, {salamamba.Wall, "Wall: never crossed"}, {salamamba.Door, "A closed door"},
		{salamamba.Hollow, "A passage: crawl in at either end"},
	} {
		theme, there := themes[entry.terrain]
		add(there, draw.Terrain(theme, entry.terrain), entry.text)
	}
	if i := slices.IndexFunc(c.Portals, func(p salamamba.Portal) bool { return len(p.Entrances) > 0 }); i >= 0 {
		add(true, draw.Portal(c.Portals[i].Name), "Where a portal may come out")
	}
	add(len(c.Exits) > 0, draw.Icon("sign-exit"), "The way out")
	add(slices.ContainsFunc(c.Goal, func(g salamamba.Condition) bool { return g.Subject == salamamba.HeadAt }), draw.Icon("sign-goal"), "Bring the head here")
	return cards
}
