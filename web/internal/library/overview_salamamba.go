package library

import (
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// worded is the designer's own wording, if there is one.
func worded(own string, coils message.Message) message.Message {
	if own != "" {
		return message.Verbatim(own)
	}
	return coils
}

func (o *overview) describeSalamamba(game *salamamba.Game) {
	o.Facts = []fact{{message.New("To win"), worded(game.GoalText, game.SayGoal())}}
	if game.Players > 1 {
		o.Facts = append(o.Facts, fact{message.New("Players"), message.Verbatim(strconv.Itoa(game.Players))})
	}
	pictures := draw.TokensOf(game)
	for _, kind := range game.KindsInPlay() {
		if token := game.Kinds[kind]; kind > salamamba.Shovel && token.Class == salamamba.ItemClass {
			o.Items = append(o.Items, item{pictures.Token(kind), message.Capital(token.Noun().Message()), game.SayItem(kind)})
		}
	}
	o.describeThings(game)
	o.describeRules(game)
}

func (o *overview) describeThings(game *salamamba.Game) {
	add := func(thing salamamba.Named, usualPicture string, does message.Message) {
		names := []string{thing.Picture, thing.Key, usualPicture}
		picture := names[slices.IndexFunc(names, func(name string) bool { return slices.Contains(draw.Pictures(), name) })]
		o.Things = append(o.Things, item{draw.Icon("picture-" + picture), message.Capital(thing.Noun().Message()), worded(thing.Text, does)})
	}
	for _, figure := range game.Figures {
		if figure.Blocks {
			add(figure.Named, "guard", message.New("A figure that is in the snake's way."))
		} else {
			add(figure.Named, "guard", message.New("A figure that the snake can meet."))
		}
	}
	for _, terrain := range game.Terrains {
		add(terrain.Named, "map", sayLikeness(terrain.Terrain))
	}
	for _, counter := range game.Counters {
		add(counter.Named, "hourglass", message.New("A counter that begins at {start}.", counter.Start))
	}
	for _, face := range game.Faces {
		add(face.Named, "wand", message.New("A face of the magic die."))
	}
	for _, deck := range game.Decks {
		var cards []message.Message
		for _, lot := range deck.Cards {
			cards = append(cards, game.Cards[lot.Card].Noun().Message())
		}
		add(deck.Named, "card", message.New("A deck of cards: {cards}.", message.And(cards)))
	}
	for _, ending := range game.Endings {
		if len(ending.If) == 0 {
			add(ending.Named, "medal", message.New("The ending of any other win."))
		} else {
			add(ending.Named, "medal", message.New("The ending of a win, if {conditions}.", game.SayConditions(ending.If...)))
		}
	}
}

func sayLikeness(terrain salamamba.Terrain) message.Message {
	switch {
	case terrain.IsGround():
		return message.New("Terrain that counts as ground.")
	case terrain.IsObstacle():
		return message.New("Terrain that counts as an obstacle.")
	}
	return message.New("Terrain that counts as a wall.")
}

func (o *overview) describeRules(game *salamamba.Game) {
	if game.FaceUp {
		o.HouseRules = append(o.HouseRules, fact{Value: message.New("All tokens lie face up from the start.")})
	}
	if !game.HasMagicDie() {
		pace := message.New("The magic die stays in the box, and the witch moves {count, plural, one {# space} other {# spaces}} each turn.", game.Track.Pace)
		o.HouseRules = append(o.HouseRules, fact{Value: pace})
	}
	for _, ban := range game.Bans {
		o.HouseRules = append(o.HouseRules, fact{message.Verbatim(ban.Title), worded(ban.Text, game.SayBan(ban))})
	}
	for _, rule := range game.Rules {
		o.HouseRules = append(o.HouseRules, fact{message.Verbatim(rule.Title), worded(rule.Text, game.SayRule(rule))})
	}
}
