package library

import (
	"strconv"

	"coil/editor/draw"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// tasksInASentence is the longest goal that reads well without a list.
const tasksInASentence = 2

// worded is the designer's own wording, if there is one.
func worded(own string, coils message.Message) message.Message {
	if own != "" {
		return message.Verbatim(own)
	}
	return coils
}

func (o *overview) describeSalamamba(game *salamamba.Game) {
	o.Facts = []fact{{Name: message.New("To win"), Value: worded(game.GoalText, game.SayGoal())}}
	if tasks := game.SayTasks(); len(tasks) > tasksInASentence && game.GoalText == "" {
		o.Facts[0].Value = message.New("Do all this before the witch reaches space {space}:", game.Track.Last)
		for _, task := range tasks {
			o.Facts[0].Parts = append(o.Facts[0].Parts, message.Sentence(task))
		}
	}
	if game.Players > 1 {
		o.Facts = append(o.Facts, fact{Name: message.New("Players"), Value: message.Verbatim(strconv.Itoa(game.Players))})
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
	add := func(thing salamamba.Named, picture *draw.Picture, does message.Message) {
		o.Things = append(o.Things, item{picture, message.Capital(thing.Noun().Message()), worded(thing.Text, does)})
	}
	for i, figure := range game.Figures {
		if figure.Blocks {
			add(figure.Named, draw.Figure(game, i), message.New("A figure that is in the snake's way."))
		} else {
			add(figure.Named, draw.Figure(game, i), message.New("A figure that the snake can meet."))
		}
	}
	for _, terrain := range game.Terrains {
		add(terrain.Named, draw.TerrainOf(game, game.Sections[0].Theme, terrain.Terrain), sayLikeness(terrain.Terrain))
	}
	for _, counter := range game.Counters {
		add(counter.Named, draw.EmblemIn(game, counter.Named, ""), message.New("A counter that begins at {start}.", counter.Start))
	}
	for _, face := range game.Faces {
		add(face.Named, draw.Face(game, face.Face), message.New("A face of the magic die."))
	}
	for _, deck := range game.Decks {
		var cards []message.Message
		for _, lot := range deck.Cards {
			cards = append(cards, game.Cards[lot.Card].Noun().Message())
		}
		add(deck.Named, draw.EmblemIn(game, deck.Named, "card"), message.New("A deck of cards: {cards}.", message.And(cards)))
	}
	for _, ending := range game.Endings {
		if len(ending.If) == 0 {
			add(ending.Named, draw.EmblemIn(game, ending.Named, "medal"), message.New("The ending of any other win."))
		} else {
			add(ending.Named, draw.EmblemIn(game, ending.Named, "medal"), message.New("The ending of a win, if {conditions}.", game.SayConditions(ending.If...)))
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
		o.HouseRules = append(o.HouseRules, fact{Name: message.Verbatim(ban.Title), Value: worded(ban.Text, game.SayBan(ban))})
	}
	for _, rule := range game.Rules {
		o.HouseRules = append(o.HouseRules, fact{Name: message.Verbatim(rule.Title), Value: worded(rule.Text, game.SayRule(rule))})
	}
}
