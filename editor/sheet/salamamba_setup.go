package sheet

import (
	"slices"

	"coil/editor/draw"
	"coil/editor/internal/live"
	"coil/editor/internal/needs"
	"coil/editor/internal/prose"
	"coil/rules/message"
	"coil/rules/salamamba"
)

func (c chapter) facing(place salamamba.Place) message.Message {
	return message.New("{cell} facing {direction}##on a rule sheet", c.CellName(place.Cell), place.Direction)
}

func (c chapter) cellNames(cells []salamamba.Cell) message.Message {
	return message.And(each(cells, c.CellName))
}

// dealtSection is the first section that has tokens face down, or -1.
func (c chapter) dealtSection() int {
	return slices.IndexFunc(c.Sections, func(s salamamba.Section) bool { return len(s.Bag) > 0 })
}

func (c chapter) setUp() []message.Message {
	said := []message.Message{message.Sentences(message.New("Lay out the board as shown, north at the top."), c.dealSentence())}
	if c.dealtSection() >= 0 {
		said[0] = message.Sentences(said[0], c.emptySpacesSentence())
	}
	for _, f := range c.placedFacts() {
		said = append(said, f.says)
	}
	said = append(said, c.doorsSentence(), c.startSentence(), c.exitsSentence())
	for _, portal := range needs.MarkedPortals(c.Game) {
		said = append(said, c.entranceSentence(portal))
	}
	witch := message.New("Stand the witch on a starred space of his track. More stars make a harder game.")
	if c.Levels() == 1 {
		witch = message.New("Stand the witch on the starred space of his track.")
	}
	return slices.DeleteFunc(append(append(said, witch), c.thingsSetUp()...), message.Message.IsZero)
}

func (c chapter) dealSentence() message.Message {
	switch {
	case c.dealtSection() < 0:
		return message.Message{}
	case c.FaceUp:
		return message.New("Shuffle each section’s tokens and deal them face up.")
	}
	return message.New("Shuffle each section’s tokens and deal them face down.")
}

// emptySpacesSentence names the token spaces that are left over, since a small bag fills the first ones.
func (c chapter) emptySpacesSentence() message.Message {
	var empty []salamamba.Cell
	for _, section := range c.Sections {
		dealt := 0
		for _, lot := range section.Bag {
			dealt += lot.Count
		}
		for _, space := range section.Spaces[min(dealt, len(section.Spaces)):] {
			empty = append(empty, c.Spaces[space].Cell)
		}
	}
	if empty == nil {
		return message.Message{}
	}
	slices.Sort(empty)
	return message.New("{count, plural, one {The token space on {cells} stays} other {The token spaces on {cells} stay}} empty.", len(empty), c.cellNames(empty))
}

func (c chapter) doorsSentence() message.Message {
	doors := c.Doors()
	spare := len(doors) - len(slices.DeleteFunc(slices.Clone(doors), func(cell salamamba.Cell) bool { return c.Terrain(cell) != salamamba.Door }))
	var closed, later message.Message
	if len(doors) > spare {
		closed = message.New("Close every door.")
	}
	if spare > 0 {
		later = message.New("Keep {count, plural, one {# door} other {# doors}} beside the board for later.", spare)
	}
	if len(doors) == 0 {
		return message.Message{}
	}
	return message.Sentences(closed, later)
}

func (c chapter) startSentence() message.Message {
	if c.Starts[0].Face == salamamba.NoFace {
		return message.New("Put the snake’s head on {place}, with her tail right behind it.", c.facing(c.Starts[0].Place))
	}
	starts := each(c.Starts, func(start salamamba.Start) message.Message {
		return message.New("{place} for {face}##a face of the magic die", c.facing(start.Place), c.SayFace(start.Face))
	})
	return message.New("Roll the magic die and put the snake’s head on {places}. Her tail goes right behind it.", live.Or(starts))
}

func (c chapter) exitsSentence() message.Message {
	if len(c.Exits) == 0 {
		return message.Message{}
	}
	exits := each(c.Exits, func(exit salamamba.Place) message.Message {
		return message.New("on the {direction} side of {cell}", exit.Direction, c.CellName(exit.Cell))
	})
	return message.New("{count, plural, one {The exit, the way out, is} other {The exits, the ways out, are}} {places}.", len(exits), message.And(exits))
}

func (c chapter) entranceSentence(portal salamamba.Portal) message.Message {
	if !portal.Rolled {
		return message.New("Mark where {portal, the} comes out: {place}.", c.Noun(portal.Kind), c.facing(portal.Entrances[0].Place))
	}
	entrances := each(portal.Entrances, func(e salamamba.Entrance) message.Message {
		return message.New("{place} for a {score}", c.facing(e.Place), e.Score)
	})
	return message.New("Roll the snake die and mark where {portal, the} comes out: {places}.", c.Noun(portal.Kind), live.Or(entrances))
}

var terrainLegend = []struct {
	terrain salamamba.Terrain
	text    message.Pattern
}{
	{salamamba.Tree, "Tree: an obstacle"}, {salamamba.Water, "Water: an obstacle"}, {salamamba.Stone, "Stone: an obstacle"},
	{salamamba.Furniture, "Furniture: an obstacle"}, {salamamba.Wall, "Wall: never crossed"}, {salamamba.Door, "A closed door"},
	{salamamba.Hollow, "A passage: crawl in at either end"},
}

// legend explains only what the board has.
func (c chapter) legend() []prose.Card {
	var cards []prose.Card
	add := func(there bool, picture *draw.Picture, text message.Pattern) {
		if there {
			cards = append(cards, c.card(picture, text))
		}
	}
	rolled := c.Starts[0].Face != salamamba.NoFace
	add(!rolled, draw.Icon("snake-head"), "The snake starts here")
	add(rolled, draw.Icon("sign-start"), "The start for this face of the magic die")
	add(c.dealtSection() >= 0 && c.FaceUp, draw.Icon("face-undealt"), "A token, dealt face up")
	add(c.dealtSection() >= 0 && !c.FaceUp, draw.Back(c.Game, max(c.dealtSection(), 0)), "A token, face down")
	add(!c.emptySpacesSentence().IsZero(), draw.Icon("sign-space"), "A spare token space")

	// Each terrain is shown as it looks in the first section that has it.
	themes := map[salamamba.Terrain]string{}
	for i := c.Cells() - 1; i >= 0; i-- {
		if cell := salamamba.Cell(i); c.SectionAt(cell) != salamamba.NoSection {
			themes[c.Terrain(cell)] = c.Sections[c.SectionAt(cell)].Theme
		}
	}
	for _, entry := range terrainLegend {
		theme, there := themes[entry.terrain]
		add(there, draw.Terrain(theme, entry.terrain), entry.text)
	}
	// The scenario's own things have their parts of the sheet, so the legend names only as many as it has room for.
	const room = 14
	for _, t := range slices.Concat(c.places(), c.figures()) {
		if len(cards) < room {
			cards = append(cards, c.card(t.picture, "{name, capital}", t.noun))
		}
	}
	if portals := needs.MarkedPortals(c.Game); len(portals) > 0 {
		add(true, c.set.Portal(portals[0]), "Where a portal may come out")
	}
	add(len(c.Exits) > 0, draw.Icon("sign-exit"), "The way out")
	add(len(draw.GoalCells(c.Game)) > 0, draw.Icon("sign-goal"), "Bring the head here")
	return cards
}
