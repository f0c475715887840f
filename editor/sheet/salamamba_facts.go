package sheet

import (
	"cmp"
	"slices"
	"strconv"

	"coil/editor/internal/live"
	"coil/editor/internal/needs"
	"coil/rules/message"
	"coil/rules/salamamba"
)

func (c chapter) itemSentence(kind salamamba.Kind) message.Message {
	switch star, builtIn := c.Kinds[kind].Star, kind <= salamamba.Shovel; {
	case builtIn && !star:
		return message.Sentences(c.SayItem(kind), message.New("It has no star."))
	case !builtIn && star:
		return message.Sentences(c.SayItem(kind), message.New("It has a star."))
	}
	return c.SayItem(kind)
}

func (c chapter) portalSentence(portal salamamba.Portal) message.Message {
	place := message.New("When the snake collects it, place it at an outer edge of that section.")
	if len(portal.Needs) == 0 {
		return message.Sentences(place, message.New("It works at once, both ways."))
	}
	return message.Sentences(place, message.New("It works, both ways, when {conditions}.", c.SayConditions(portal.Needs...)))
}

func (c chapter) starsSentence() message.Message {
	starts := make([]message.Message, len(c.Track.Stars))
	for level, space := range c.Track.Stars {
		starts[level] = message.New("on {space} for {stars, plural, one {# star} other {# stars}}", space, level+1)
	}
	return message.New("The witch starts {starts}, and is home on {last}.", live.Or(starts), c.Track.Last)
}

func (c chapter) turnLimitSentence() message.Message {
	return message.New("The game is lost after {turns, plural, one {# turn} other {# turns}}.", c.TurnLimit)
}

func (c chapter) mushroomsSentence() message.Message {
	spaces := make([][]int, len(c.Sections))
	for space, section := range c.Track.Mushrooms {
		if section != salamamba.NoSection {
			spaces[section] = append(spaces[section], space)
		}
	}
	var places []message.Message
	for section, on := range spaces {
		if on != nil {
			places = append(places, message.New("{spaces} ({section})##where the witch picks", message.And(on), c.Sections[section].Noun()))
		}
	}
	if places == nil {
		return message.Message{}
	}
	return message.New("He picks mushrooms on {places}.", message.Join(", ", places))
}

func (c chapter) placedFacts() []fact {
	var facts []fact
	for _, space := range c.Spaces {
		if cell := c.CellName(space.Cell); space.Placed != salamamba.NoKind {
			facts = append(facts, fact{"placed " + cell, message.New("Lay {token, some} face up on {cell}.", c.Noun(space.Placed), cell), message.New("Lay nothing on {cell}.", cell)})
		}
	}
	return facts
}

func (c chapter) facts() []fact {
	facts := append(c.placedFacts(),
		fact{"empty spaces", c.emptySpacesSentence(), message.New("Every token space gets a token.")},
		fact{topic: "goal", says: cmp.Or(message.Verbatim(c.GoalText), message.New("You win as soon as {conditions}.", c.SayConditions(c.Goal...)))},
		fact{topic: "start", says: c.startSentence()},
		fact{"exits", c.exitsSentence(), message.New("There is no exit.")},
		fact{topic: "doors", says: c.doorsSentence()},
		fact{topic: "stars", says: c.starsSentence()},
		fact{topic: "magic die", says: c.magicDieSentence()},
		fact{topic: "deal", says: c.dealSentence()},
		fact{topic: "players", says: c.playersSentence()},
		fact{topic: "snake die", says: message.New("The snake die shows {faces}.##all its faces", message.And(c.SnakeDie))},
		fact{topic: "turn limit", says: c.turnLimitSentence()},
		fact{"mushrooms", c.mushroomsSentence(), message.New("The witch picks no mushrooms.")},
	)
	facts = append(facts, rulingFacts(c.Game)...)
	for _, portal := range needs.MarkedPortals(c.Game) {
		facts = append(facts,
			fact{topic: "entrance " + portal.Name, says: c.entranceSentence(portal)},
			fact{"portal " + portal.Name, c.about(portal.Kind, c.portalSentence(portal)), c.about(portal.Kind, message.New("It leads nowhere."))})
	}
	houseRule := func(key, title string, sentence message.Message) {
		facts = append(facts, fact{"rule " + key, message.New("The house rule “{name}” is: {rule}", title, sentence), message.New("The house rule “{name}” does not apply.", title)})
	}
	for _, ban := range c.Bans {
		houseRule(ban.Name, ban.Title, c.banSentence(ban))
	}
	for _, rule := range c.Rules {
		if !c.toldElsewhere(rule) {
			houseRule(rule.Name, rule.Title, c.ruleSentence(rule))
		}
	}
	return slices.Concat(facts, c.tokenFacts(), c.thingFacts())
}

func (c chapter) magicDieSentence() message.Message {
	if !c.HasMagicDie() {
		return message.New("There is no magic die. The witch moves {spaces, plural, one {# space} other {# spaces}} every turn, before the snake does.", c.Track.Pace)
	}
	return message.New("The magic die shows {faces}.##all its faces", message.And(each(c.MagicDie, c.SayFace)))
}

func (c chapter) about(kind salamamba.Kind, sentence message.Message) message.Message {
	return message.New("{token, capital}: {sentence}", c.Noun(kind), sentence)
}

func (c chapter) tokenFacts() []fact {
	var facts []fact
	for _, kind := range c.KindsInPlay() {
		switch token := c.Kinds[kind]; token.Class {
		case salamamba.ItemClass:
			facts = append(facts, fact{topic: "token " + token.Key, says: c.about(kind, c.itemSentence(kind))})
		case salamamba.AnimalClass:
			moves := message.New("{animal, the} moves the witch {spaces, plural, one {# space} other {# spaces}}", c.Noun(kind), token.Hats)
			facts = append(facts, fact{topic: "token " + token.Key, says: message.Sentence(moves)})
		case salamamba.PlainClass, salamamba.PortalClass:
		}
	}
	return facts
}

func (c chapter) stock() []supply {
	var stock []supply
	tokens := func(place string, where message.Message, kind salamamba.Kind, count int) {
		stock = append(stock, supply{place, c.Kinds[kind].Key, count, where, func(n int) message.Message { return c.Noun(kind).Times(n).Message() }})
	}
	for _, section := range c.Sections {
		for _, lot := range section.Bag {
			tokens("bag "+section.Key, message.New("{section, inline}##before a colon", section.Noun()), lot.Kind, lot.Count)
		}
	}
	for _, gift := range needs.Gifts(c.Game) {
		tokens("gifts", message.New("Tokens to hand out"), gift.Kind, gift.Count)
	}
	for _, piece := range c.Pieces {
		place, where := "pieces", message.New("Snake pieces")
		if piece.Dust {
			place, where = "dust", message.New("Fairy-dust pieces")
		}
		stock = append(stock, supply{place, needs.PlainShape(piece.Shape), piece.Count, where, func(n int) message.Message { return message.New("{count} × {shape}", n, piece.Shape) }})
	}
	for _, length := range c.Tunnels {
		some := func(n int) message.Message { return message.New("{count} of length {length}", n, length) }
		stock = append(stock, supply{"tunnels", strconv.Itoa(length), 1, message.New("Tunnel tiles"), some})
	}
	return stock
}
