package sheet

import (
	"cmp"
	"slices"

	"coil/editor/draw"
	"coil/editor/internal/live"
	"coil/editor/internal/needs"
	"coil/editor/internal/prose"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// A thing is something that a scenario makes up, with what a sheet says of it.
type thing struct {
	// topic tells it from all others, in any variant.
	topic   string
	noun    message.Noun
	picture *draw.Picture
	says    message.Message
}

func newThing(sort string, named salamamba.Named, picture *draw.Picture, says ...message.Message) thing {
	return thing{sort + " " + named.Key, named.Noun(), picture, message.Sentences(says...)}
}

func (c chapter) listOf(things []thing) prose.List {
	return prose.List{Items: each(things, func(t thing) prose.Item { return c.defined(t.picture, t.noun, t.says) })}
}

func (c chapter) counters() (things []thing) {
	for _, counter := range c.Counters {
		says := []message.Message{
			message.Verbatim(counter.Text),
			message.New("Start at {start}. It never goes below {least} or above {most}.##a counter", counter.Start, counter.Min, counter.Max),
		}
		if counter.Ticks {
			says = append(says, message.New("It goes down by 1 at the very end of each turn."))
		}
		things = append(things, newThing("counter", counter.Named, c.emblem(counter.Named, ""), says...))
	}
	return things
}

func (c chapter) figures() (things []thing) {
	for i, figure := range c.Figures {
		says := []message.Message{message.Verbatim(figure.Text), message.New("Waits beside the board until a rule brings it in.##a figure")}
		if figure.At != salamamba.Nowhere {
			says[1] = message.New("Starts on {cell}.##a figure", c.CellName(figure.At))
		}
		if figure.Blocks {
			says = append(says, message.New("The snake may not be laid on its cell."))
		}
		things = append(things, newThing("figure", figure.Named, draw.Figure(c.Game, i), says...))
	}
	return things
}

// figureRules explains as much of walking and meeting as the house rules use.
func (c chapter) figureRules() (facts []fact) {
	var toward, away, met bool
	for write := range c.AllWrites() {
		toward, away = toward || write.Walks && write.By < 0, away || write.Walks && write.By > 0
	}
	for i := range c.Figures {
		met = met || len(c.RulesFor(salamamba.Access{Part: salamamba.PartFigures, Index: i})) > 0
	}
	add := func(applies bool, topic string, says message.Pattern) {
		if applies {
			facts = append(facts, fact{topic: topic, says: message.New(says)})
		}
	}
	add(toward || away, "walking", "A figure steps to a neighbouring cell of ground, never through a passage or portal. "+
		"Count how far something is by the shortest walk over ground, as if the snake and the figures were not there. If there is no such walk, the figure stays.")
	add(toward, "walking toward", "To walk toward something, it tries north, east, south and west, in that order, and takes the first step that brings it nearer. "+
		"If the snake lies there, it bumps into her and stops.")
	add(away, "walking away", "To walk away, it tries north, east, south and west, in that order, and takes the first step that leads farther and is free of the snake. "+
		"With no such step, it stays.")
	add(met, "meeting", "The snake meets a figure when her head steps onto its cell, or when it bumps into her. Putting a figure somewhere is no meeting.")
	return facts
}

func (c chapter) figuresPart() []prose.Block {
	return append(listed(c.listOf(c.figures())), each(c.figureRules(), func(f fact) prose.Block { return plain(c.say(f.says)) })...)
}

func (c chapter) places() (things []thing) {
	for _, own := range c.Terrains {
		likeness := message.New("It counts as a wall: nothing gets the snake over it.")
		if own.Terrain.IsGround() {
			likeness = message.New("It counts as ground: the snake may lie on it.")
		} else if own.Terrain.IsObstacle() {
			likeness = message.New("It counts as an obstacle: only magic gets the snake over it.")
		}
		things = append(things, newThing("terrain", own.Named, draw.TerrainOf(c.Game, "", own.Terrain), message.Verbatim(own.Text), likeness))
	}
	for i, area := range c.Areas {
		things = append(things, newThing("area", area.Named, draw.Area(c.Game, i), message.Verbatim(area.Text), c.sayCells(area.Cells)))
	}
	return things
}

// sayCells names the cells of an area: as a rectangle if they are one, or one by one if they are few.
func (c chapter) sayCells(cells []salamamba.Cell) message.Message {
	const few = 12
	cells = slices.Sorted(slices.Values(cells))
	if len(cells) > 2 {
		first, last := cells[0], cells[len(cells)-1]
		left, top := c.XY(first)
		right, bottom := c.XY(last)
		outside := func(cell salamamba.Cell) bool { x, _ := c.XY(cell); return x < left || x > right }
		if (right-left+1)*(bottom-top+1) == len(cells) && !slices.ContainsFunc(cells, outside) {
			return message.New("The cells from {first} to {last}, inside the dashed line.", c.CellName(first), c.CellName(last))
		}
	}
	if len(cells) == 0 || len(cells) > few {
		return message.New("The cells inside the dashed line.")
	}
	return message.New("{cells}, inside the dashed line.", c.cellNames(cells))
}

func (c chapter) placesPart() []prose.Block {
	blocks := listed(c.listOf(c.places()))
	if needs.TerrainTiles(c.Game) != nil {
		blocks = append(blocks, c.paragraph("When a rule changes the terrain, lay a tile on each cell that changes. "+
			"Cells under the snake and the bodies of passages stay as they are. Tokens and figures stay where they are."))
	}
	return blocks
}

// answer is what a card, an option or a face does.
func (c chapter) answer(named salamamba.Named, part salamamba.Part, index int) message.Message {
	return cmp.Or(needs.SayAnswer(c.Game, named, part, index), message.New("Nothing happens."))
}

func (c chapter) cards(deck salamamba.Deck) []thing {
	return each(deck.Cards, func(lot salamamba.CardLot) thing {
		card := c.Cards[lot.Card]
		count := message.New("({count, plural, one {# card} other {# cards}})", lot.Count)
		return newThing("card "+deck.Key, card, c.emblem(card, "card"), c.answer(card, salamamba.PartCards, lot.Card), count)
	})
}

func (c chapter) options(choice salamamba.Choice) []thing {
	return each(choice.Options, func(index int) thing {
		option := c.Options[index]
		return newThing("option "+choice.Key, option, c.emblem(option, "gift"), c.answer(option, salamamba.PartChoices, index))
	})
}

func (c chapter) cardsPart() (blocks []prose.Block) {
	for _, deck := range c.Decks {
		how := message.New("When a rule says so, draw a card at once, do what it says, and put it aside. When the deck is empty and you need a card, shuffle them all again.")
		blocks = append(blocks, introduced(c.named(message.Sentence(deck.Noun().Message()), message.Sentences(message.Verbatim(deck.Text), how)), c.listOf(c.cards(deck)))...)
	}
	for _, choice := range c.Choices {
		how := message.New("When a rule says so, choose one of these at once:")
		blocks = append(blocks, introduced(c.named(message.Sentence(choice.Noun().Message()), message.Sentences(message.Verbatim(choice.Text), how)), c.listOf(c.options(choice)))...)
	}
	return blocks
}

func (c chapter) faces() (things []thing) {
	for _, own := range c.Faces {
		if slices.Contains(c.MagicDie, own.Face) {
			things = append(things, newThing("face", own.Named, draw.Face(c.Game, own.Face), c.answer(own.Named, salamamba.PartFace, int(own.Face))))
		}
	}
	return things
}

func (c chapter) ownEndings() []thing {
	return each(c.Endings, func(ending salamamba.OwnEnding) thing {
		return newThing("ending", ending.Named, c.emblem(ending.Named, "medal"), cmp.Or(message.Verbatim(ending.Text), live.SayEnding(c.Game, ending)), needs.SayAloud(ending.Say))
	})
}

// thingFacts lets a variant tell which of them it adds, changes or leaves out.
func (c chapter) thingFacts() []fact {
	things := slices.Concat(c.counters(), c.figures(), c.places(), c.faces(), c.ownEndings())
	for _, deck := range c.Decks {
		things = append(things, c.cards(deck)...)
	}
	for _, choice := range c.Choices {
		things = append(things, c.options(choice)...)
	}
	return append(each(things, func(t thing) fact {
		return fact{t.topic, message.New("{name, capital}: {sentence}", t.noun, t.says), message.New("Leave out “{name}”.", t.noun)}
	}), c.figureRules()...)
}

// thingsNeeded is the part of "What you need" that is the scenario's own.
func (c chapter) thingsNeeded() (needed []message.Message) {
	if figures := each(c.Figures, salamamba.Figure.Noun); len(figures) > 0 {
		needed = append(needed, message.New("{count, plural, one {a figure} other {# figures}}: {names}", len(figures), message.And(figures)))
	}
	if counters := each(c.Counters, salamamba.Counter.Noun); len(counters) > 0 {
		needed = append(needed, message.New("the kit’s tracks, or pencil and paper, to count with: {names}", message.And(counters)))
	}
	for _, deck := range c.Decks {
		count := 0
		for _, lot := range deck.Cards {
			count += lot.Count
		}
		needed = append(needed, message.New("{count, plural, one {# card} other {# cards}} for the deck “{name}”", count, deck.Noun()))
	}
	for _, tiles := range needs.TerrainTiles(c.Game) {
		some := message.New("{count, plural, one {# tile that shows} other {# tiles that show}} {terrain}", tiles.Count, c.SayTerrain(tiles.Terrain))
		if tiles.MayRunOut {
			some = message.New("{tiles} (use scraps of paper if they run out)", some)
		}
		needed = append(needed, some)
	}
	var spare []message.Message
	for i, count := range needs.SparePieces(c.Game) {
		if count > 0 {
			spare = append(spare, message.New("{count} × {shape}", count, c.Pieces[i].Shape))
		}
	}
	if spare != nil {
		needed = append(needed, message.New("spare snake pieces, kept apart until a rule adds them: {pieces}", message.And(spare)))
	}
	return needed
}

// thingsSetUp is the steps of the set-up for them.
func (c chapter) thingsSetUp() (steps []message.Message) {
	var figures, counters []message.Message
	for _, figure := range c.Figures {
		if figure.At != salamamba.Nowhere {
			figures = append(figures, message.New("{figure, named} on {cell}##where to stand a figure", figure.Noun(), c.CellName(figure.At)))
		}
	}
	for _, counter := range c.Counters {
		counters = append(counters, message.New("{counter} to {start}##what to set a counter to", counter.Noun(), counter.Start))
	}
	if figures != nil {
		steps = append(steps, message.New("Stand {figures}.", message.And(figures)))
	}
	if counters != nil {
		steps = append(steps, message.New("Set {counters}.", message.And(counters)))
	}
	if len(c.Decks) > 0 {
		steps = append(steps, message.New("{count, plural, one {Shuffle the cards, and lay them} other {Shuffle each deck of cards, and lay it}} face down beside the board.", len(c.Decks)))
	}
	var first []message.Message
	for _, rule := range c.Rules {
		if rule.When.Event == salamamba.Started {
			first = append(first, c.ruleSentence(rule))
		}
	}
	if first != nil {
		steps = append(steps, message.New("{rules} The picture does not show that yet.##after the rules that act at the start", message.Sentences(first...)))
	}
	return append(steps, c.playersSentence())
}

func (c chapter) playersSentence() message.Message {
	if c.Players <= 1 {
		return message.Message{}
	}
	return message.New("Number yourselves from 1 to {players}. Player 1 has the first turn, and play goes round in that order.", c.Players)
}
