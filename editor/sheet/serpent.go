package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/live"
	"coil/editor/internal/prose"
	"coil/rules/message"
	"coil/rules/serpent"
)

// A race tells of a scenario of The Game of Serpent.
type race struct {
	*serpent.Game
	voice
}

func (r race) part(name string) (heading message.Pattern, blocks []prose.Block) {
	switch name {
	case "goal":
		blocks = []prose.Block{ownParagraph(words(r.say(r.goalSentence())))}
		if r.TurnLimit != *serpent.Defaults().TurnLimit {
			blocks = append(blocks, plain(r.say(r.turnLimitSentence())))
		}
		return "How to win", blocks
	case "setup":
		board := prose.Figure{Picture: draw.Board(r.Start(1), draw.Options{}), Legend: r.legend(), Wide: true}
		first := message.New("They wait beside the board. Player 1, with the {animals, many}, throws first.", draw.SeatNoun(r.Game, 0))
		return "Setting up", []prose.Block{board, plain(r.say(message.Sentences(r.playersSentence(), first, r.exceptions())))}
	case "components":
		var cards []prose.Card
		for seat := range r.Players {
			if cards = append(cards, r.card(r.piece(seat, draw.Ordinary), "{count} × {animal}", r.Seat(seat).Animals, draw.SeatNoun(r.Game, seat))); r.Lion > 0 {
				cards = append(cards, r.card(r.piece(seat, draw.Divine), "1 × lion"))
			}
		}
		if prizes := len(r.Prizes()); prizes > 0 {
			cards = append(cards, r.card(draw.Icon("mark-prize"), "{count} × prize", prizes))
		}
		return "What you need", []prose.Block{r.paragraph("The board of {squares} squares, something to throw, and these animals:", r.Squares), prose.Gallery{Cards: cards, Cell: 11}}
	case "dice":
		return "The throw", r.throw()
	case "house-rules":
		return "House rules", r.houseRules()
	}
	return "", nil
}

func (r race) piece(seat int, rank draw.Rank) *draw.Picture {
	return draw.SeatPiece(r.Game, seat, rank)
}

func (r race) goalSentence() message.Message {
	return cmp.Or(message.Verbatim(r.GoalText), live.SerpentGoal(r.Game))
}

var markLegend = []struct {
	effect serpent.Effect
	text   message.Pattern
}{
	{serpent.Safe, "A safe square"}, {serpent.Again, "Take another turn"}, {serpent.Miss, "Miss your next turn"},
	{serpent.Trap, "Stay until a special score"}, {serpent.Prize, "Take the prize"}, {serpent.Slide, "Go on to the square named"},
}

func (r race) legend() []prose.Card {
	cards := []prose.Card{r.card(r.piece(0, draw.Ordinary), "An animal runs toward the head")}
	if !r.WayHome {
		cards = append(cards, r.card(r.piece(0, draw.Divine), "A divine creature hunts both ways"))
	} else if cards = append(cards, r.card(r.piece(0, draw.Homeward), "Turned over, it runs home")); r.Lion > 0 {
		cards = append(cards, r.card(r.piece(0, draw.Divine), "A lion hunts both ways"))
	}
	for _, mark := range markLegend {
		if r.marked(mark.effect) != nil {
			cards = append(cards, r.card(draw.Icon(draw.MarkSymbol(mark.effect)), mark.text))
		}
	}
	return cards
}

func (r race) marked(effect serpent.Effect) (squares []int) {
	for square := range r.Marks {
		if r.HasMark(square, effect) {
			squares = append(squares, square)
		}
	}
	return squares
}

func (r race) playersSentence() message.Message {
	return message.New("Each of the {players} players takes {animals, plural, one {# animal} other {# animals}}.", r.Players, r.Animals)
}

// exceptions are the seats that begin with fewer animals, or with one on the board.
func (r race) exceptions() message.Message {
	var sentences []message.Message
	for seat := range r.Players {
		sentences = append(sentences, r.SayBeginning(seat))
	}
	return message.Sentences(sentences...)
}

// throwSentence is the first ruling, which says how the scores come about.
func (r race) throwSentence() message.Message { return r.Rulings()[0].Said }

func (r race) specialSentence() message.Message {
	if len(r.Special) == 0 {
		return message.New("No score lets an animal enter or ascend.")
	}
	return message.New("With {scores}, an animal may enter on square 1 or ascend on the head.", live.Or(r.Special))
}

func (r race) turnLimitSentence() message.Message {
	return message.New("The game is drawn after {turns, plural, one {# turn} other {# turns}}.", r.TurnLimit)
}

func (r race) throw() []prose.Block {
	rows := [][]message.Message{{message.New("Score"), message.New("Chance"), message.New("It also lets you")}}
	for _, throw := range r.Throws {
		var also []message.Pattern
		if slices.Contains(r.Special, throw.Score) {
			also = append(also, "enter or ascend")
		}
		if slices.Contains(r.ThrowAgain, throw.Score) {
			also = append(also, "throw again")
		}
		rows = append(rows, []message.Message{message.New("{score}", throw.Score), message.New("{ways} in {all}##a chance", throw.Weight, r.TotalWeight), message.Join("; ", also)})
	}
	return []prose.Block{plain(r.say(r.throwSentence())), r.table(rows, 0.5, 0.5, 0)}
}

// houseFacts have their icons' names as topics.
func (r race) houseFacts() []fact {
	var facts []fact
	add := func(icon string, numbers []int, says message.Pattern, list message.Message, gone message.Pattern) {
		if len(numbers) > 0 {
			facts = append(facts, fact{icon, message.New(says, list), message.New(gone)})
		}
	}
	safe, again, missed, slides := r.marked(serpent.Safe), r.marked(serpent.Again), r.marked(serpent.Miss), r.marked(serpent.Slide)
	traps := r.marked(serpent.Trap)
	ways := each(slides, func(square int) message.Message {
		return message.New("from {start} to {end}##squares", square, r.Marks[square].To)
	})
	add("stick-white", r.ThrowAgain, "After a score of {scores}, take another turn, even if you had to pass.", live.Or(r.ThrowAgain), "No score gives another turn.")
	add("mark-safe", safe, "No opponent may land on a piece that stands on {squares}.", live.Or(safe), "No square is safe.")
	add("mark-again", again, "If your move ends on {squares}, take another turn.", live.Or(again), "No square gives another turn.")
	add("mark-miss", missed, "If your move ends on {squares}, you miss your next turn. An extra turn comes first.", live.Or(missed), "No square costs a turn.")
	add("mark-trap", traps, "An ordinary animal on {squares} is in a trap. It moves on only with a special score.", live.Or(traps), "No square is a trap.")
	add("mark-prize", r.Prizes(), "Lay a prize on {squares}. Whoever first ends a move there takes it.", message.And(r.Prizes()), "There are no prizes.")
	add("mark-to", slides, "An ordinary animal goes straight on {ways}, if that square is empty.", message.And(ways), "No square sends an animal on.")
	return facts
}

func (r race) houseRules() []prose.Block {
	var switches []message.Message
	for _, s := range r.SaySwitches() {
		if s.Said != r.SayWin() {
			switches = append(switches, s.Said)
		}
	}
	marks := prose.List{Items: each(r.houseFacts(), func(f fact) prose.Item { return item(draw.Icon(f.topic), plain(r.say(f.says))) })}
	return append(introduced(r.paragraph("Where these differ from the basic rules, they come first."), r.bullets(switches)), listed(marks)...)
}

// switchFacts let a variant say that it takes a switch back.
func (r race) switchFacts() []fact {
	return each(r.SaySwitches(), func(s serpent.Switch) fact {
		return fact{"switch " + s.Key, s.Said, message.New("This does not apply: “{rule}”", s.Said)}
	})
}

func (r race) facts() []fact {
	return slices.Concat(r.houseFacts(), []fact{
		{topic: "goal", says: message.Verbatim(r.GoalText)},
		{topic: "squares", says: message.New("The head is square {head}.", r.Squares)},
		{topic: "players", says: r.playersSentence()},
		{topic: "throw", says: r.throwSentence()},
		{topic: "special", says: r.specialSentence()},
		{topic: "turn limit", says: r.turnLimitSentence()},
	}, r.switchFacts(), rulingFacts(r.Game))
}

func (race) stock() []supply { return nil }

func (r race) icon(name string) *draw.Picture {
	if seat, err := strconv.Atoi(strings.TrimPrefix(name, "player")); err == nil && seat <= r.Players {
		return r.piece(seat-1, draw.Ordinary)
	} else if err == nil {
		return draw.Icon(name)
	}
	return draw.Icon("mark-" + name)
}

func (race) tokenNames() []tokenName { return nil }
