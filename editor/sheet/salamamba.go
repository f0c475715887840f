package sheet

import (
	"cmp"
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/live"
	"coil/editor/internal/needs"
	"coil/editor/internal/prose"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// A chapter tells of a Salamamba scenario.
type chapter struct {
	*salamamba.Game
	voice
	set   draw.TokenSet
	cells func() map[string]salamamba.Cell
}

func (c chapter) part(name string) (heading message.Pattern, blocks []prose.Block) {
	switch name {
	case "goal":
		return "How to win", c.goal()
	case "setup":
		board := prose.Figure{Picture: draw.Board(c.Opening(), draw.Options{}), Legend: c.legend(), Wide: true}
		return "Setting up", []prose.Block{board, c.steps(c.setUp())}
	case "components":
		return "What you need", c.components()
	case "tokens":
		return "The tokens", c.tokens()
	case "track":
		return "The witch’s track", c.track()
	case "dice":
		return "The dice", c.dice()
	case "house-rules":
		return "House rules", c.houseRules()
	case "counters":
		return "Keeping count", listed(c.listOf(c.counters()))
	case "figures":
		return "Who else is about", c.figuresPart()
	case "places":
		return "Special places", c.placesPart()
	case "cards":
		return "Cards and choices", c.cardsPart()
	case "items":
		return "Magic items", c.items()
	}
	return "", nil
}

func (c chapter) goal() []prose.Block {
	blocks := []prose.Block{c.paragraph("You all win together as soon as {conditions}.", c.SayConditions(c.Goal...))}
	if c.GoalText != "" {
		blocks = []prose.Block{ownParagraph(words(c.GoalText))}
	} else if len(c.Goal) > 1 {
		conditions := each(c.Goal, func(condition salamamba.Condition) message.Message {
			return message.New("{condition, sentence}##one of a list of conditions that win", c.SayConditions(condition))
		})
		blocks = []prose.Block{c.paragraph("You all win together as soon as all of this is true:"), c.bullets(conditions)}
	}
	blocks = append(blocks, introduced(c.paragraph("You can also win like this:"), c.decidingRules(1))...)
	blocks = append(blocks, c.paragraph("You lose if the witch reaches space {space} first.", c.Track.Last))
	if c.TurnLimit != *salamamba.Defaults().TurnLimit {
		blocks = append(blocks, plain(c.say(c.turnLimitSentence())))
	}
	return slices.Concat(blocks,
		introduced(c.paragraph("You can also lose like this:"), c.decidingRules(-1)),
		introduced(c.paragraph("When you have won, the first of these that fits is your ending:"), c.listOf(c.ownEndings())))
}

// decidingRules lists the house rules and items that win the game, for an outcome of 1, or lose it, for -1.
func (c chapter) decidingRules(outcome int) (list prose.List) {
	ends := func(effects []salamamba.Effect) bool {
		return slices.ContainsFunc(c.Writes(effects...), func(write salamamba.Access) bool { return write.Part == salamamba.PartOutcome && write.By == outcome })
	}
	for _, rule := range c.Rules {
		if ends(rule.Do) {
			list.Items = append(list.Items, item(nil, plain(c.say(c.ruleSentence(rule)))))
		}
	}
	for _, kind := range c.KindsInPlay() {
		if use := c.Kinds[kind].Use; ends(use) {
			list.Items = append(list.Items, item(nil, c.paragraph("When you use {item, the}, {effects}.", c.Noun(kind), c.SayEffects(use...))))
		}
	}
	return list
}

func (c chapter) components() []prose.Block {
	things := []message.Message{
		message.New("{count, plural, one {# board section} other {# board sections}} and the witch’s track", len(c.Sections)),
		message.New("the witch, the magic die and the snake die"),
	}
	if !c.HasMagicDie() {
		things[1] = message.New("the witch and the snake die")
	}
	var small []message.Message
	for _, part := range []struct {
		count   int
		pattern message.Pattern
	}{
		{live.Count(c.Game, "token", ""), "{count, plural, one {# token} other {# tokens}}"},
		{len(c.Doors()), "{count, plural, one {# door} other {# doors}}"},
		{len(needs.MarkedPortals(c.Game)), "{count, plural, one {# portal marker} other {# portal markers}}"},
	} {
		if part.count > 0 {
			small = append(small, message.New(part.pattern, part.count))
		}
	}
	if small != nil {
		things = append(things, message.And(small))
	}
	for _, gift := range needs.Gifts(c.Game) {
		tokens := c.Noun(gift.Kind).Times(gift.Count)
		if gift.MayRunOut {
			things = append(things, message.New("{tokens, some} to hand out during the game (keep a tally if they run out)", tokens))
		} else {
			things = append(things, message.New("{tokens, some} to hand out during the game", tokens))
		}
	}
	if len(c.Tunnels) > 0 {
		things = append(things, message.New("{count, plural, one {# tunnel tile} other {# tunnel tiles}}, of length {lengths}", len(c.Tunnels), message.And(c.Tunnels)))
	}
	things = append(append(things, c.thingsNeeded()...), message.New("the snake’s head and tail, and these pieces:"))
	pieces := each(slices.DeleteFunc(slices.Clone(c.Pieces), func(p salamamba.Piece) bool { return p.Count == 0 }), func(piece salamamba.Piece) prose.Card {
		if piece.Dust {
			return c.card(draw.Piece(piece.Shape, true), "{count} × {shape} dust", piece.Count, piece.Shape)
		}
		return c.card(draw.Piece(piece.Shape, false), "{count} × {shape}", piece.Count, piece.Shape)
	})
	return []prose.Block{c.bullets(things), prose.Gallery{Cards: pieces, Cell: 5}}
}

// tokenCard shows so many of a kind.
func (c chapter) tokenCard(kind salamamba.Kind, count int) prose.Card {
	if count == 1 {
		return c.card(c.set.Token(kind), "{token}", c.Noun(kind))
	}
	return c.card(c.set.Token(kind), "{tokens, some}##under their picture", c.Noun(kind).Times(count))
}

func (c chapter) tokens() []prose.Block {
	var list prose.List
	for i, section := range c.Sections {
		if len(section.Bag) == 0 {
			continue
		}
		cards := each(section.Bag, func(lot salamamba.Lot) prose.Card { return c.tokenCard(lot.Kind, lot.Count) })
		cells := message.New("({first} to {last})##cells", salamamba.CellName(section.X, section.Y), salamamba.CellName(section.X+section.Width-1, section.Y+section.Height-1))
		list.Items = append(list.Items, item(draw.Back(c.Game, i), c.named(message.Capital(section.Noun().Message()), cells), prose.Gallery{Cards: cards, Cell: 9}))
	}
	blocks := listed(list)
	if gifts := needs.Gifts(c.Game); gifts != nil {
		cards := each(gifts, func(gift needs.Gift) prose.Card { return c.tokenCard(gift.Kind, gift.Count) })
		blocks = append(blocks, c.paragraph("These wait beside the board until a rule brings them into play:"), prose.Gallery{Cards: cards, Cell: 9})
	}
	var hats []message.Message
	for _, kind := range c.KindsInPlay() {
		if token := c.Kinds[kind]; token.Class == salamamba.AnimalClass {
			hats = append(hats, message.New("{hats} for {animal, the}", token.Hats, c.Noun(kind)))
		}
	}
	if hats == nil {
		return blocks
	}
	return append(blocks, c.paragraph("A nasty animal that you find moves the witch one space for each hat: {hats}.", message.And(hats)))
}

func (c chapter) track() []prose.Block {
	const columnFull = 120
	figure := prose.Figure{Picture: draw.Track(c.Opening(), 12, draw.Options{Blank: true})}
	if c.Track.Last > columnFull {
		figure = prose.Figure{Picture: draw.Track(c.Opening(), 0, draw.Options{Blank: true}), Wide: true}
	}
	blocks := []prose.Block{figure, plain(c.say(c.starsSentence()))}
	if mushrooms := c.mushroomsSentence(); !mushrooms.IsZero() {
		pick := message.New("For each one that he steps on, turn over a face-down token of that section for him.")
		blocks = append(blocks, plain(c.say(message.Sentences(mushrooms, pick))))
	}
	return blocks
}

func (c chapter) dice() []prose.Block {
	faces := func(pictures []*draw.Picture) prose.Block {
		return prose.Gallery{Cards: each(pictures, func(picture *draw.Picture) prose.Card { return prose.Card{Picture: picture} }), Cell: 9}
	}
	snake := []prose.Block{
		c.named(message.New("The snake die"), message.New("shows the most moves you may make: grow, shrink or reverse.##after: The snake die")),
		faces(each(each(c.SnakeDie, strconv.Itoa), draw.Die)),
	}
	if !c.HasMagicDie() {
		return slices.Insert(snake, 0, plain(c.say(c.magicDieSentence())))
	}
	magic := []message.Message{message.New("acts first.##after: The magic die")}
	if slices.Max(c.MagicDie) > 0 {
		magic = append(magic, message.New("Each hat moves the witch one space."))
	}
	if slices.Contains(c.MagicDie, salamamba.Eye) {
		magic = append(magic, message.New("The eye lets you peek at a token."))
	}
	if slices.Contains(c.MagicDie, salamamba.Arc) {
		magic = append(magic, message.New("The arc lets you turn a token face up."))
	}
	pictures := each(c.MagicDie, func(face salamamba.Face) *draw.Picture { return draw.Face(c.Game, face) })
	return slices.Concat([]prose.Block{c.named(message.New("The magic die"), message.Sentences(magic...)), faces(pictures)}, listed(c.listOf(c.faces())), snake)
}

// ruleSentence is in the designer's own words, if there are any.
func (c chapter) ruleSentence(rule salamamba.Rule) message.Message {
	return message.Sentences(cmp.Or(message.Verbatim(rule.Text), c.SayRule(rule)), needs.SayAloud(rule.Say))
}

func (c chapter) banSentence(ban salamamba.Ban) message.Message {
	return cmp.Or(message.Verbatim(ban.Text), c.SayBan(ban))
}

// toldElsewhere reports whether a rule is what a card or an option does, and so stands beside that.
func (c chapter) toldElsewhere(rule salamamba.Rule) bool {
	return slices.ContainsFunc(c.Awaits(rule.When), func(read salamamba.Access) bool {
		return read.Part == salamamba.PartCards && c.Cards[read.Index].Text == "" || read.Part == salamamba.PartChoices && c.Options[read.Index].Text == ""
	})
}

func (c chapter) houseRules() []prose.Block {
	var list prose.List
	for _, portal := range needs.MarkedPortals(c.Game) {
		list.Items = append(list.Items, c.defined(nil, c.Noun(portal.Kind), c.portalSentence(portal)))
	}
	for _, ban := range c.Bans {
		list.Items = append(list.Items, c.defined(nil, ban.Title, c.banSentence(ban)))
	}
	for _, rule := range c.Rules {
		if !c.toldElsewhere(rule) {
			list.Items = append(list.Items, c.defined(nil, rule.Title, c.ruleSentence(rule)))
		}
	}
	if c.Format() == 1 || len(c.Rules) < 2 {
		return listed(list)
	}
	return append(listed(list), c.paragraph("After a move, collect its tokens first. Where several rules then apply, go from top to bottom, "+
		"and follow at once whatever a rule sets off."))
}

// items has those of the standard game. A variant that brings in another says what it does.
func (c chapter) items() []prose.Block {
	var list prose.List
	for _, kind := range c.KindsInPlay() {
		if c.Kinds[kind].Class == salamamba.ItemClass {
			list.Items = append(list.Items, c.defined(c.set.Token(kind), c.Noun(kind), c.itemSentence(kind)))
		}
	}
	return introduced(c.paragraph("Each works once. One with a star can send the witch back one space instead."), list)
}
