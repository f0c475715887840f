package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
	"coil/rules/serpent"
)

// A race tells of a scenario of The Game of Serpent.
type race struct{ *serpent.Game }

var markIcons = map[serpent.Effect]string{serpent.Safe: "mark-safe", serpent.Again: "mark-again", serpent.Slide: "mark-to"}

func (r race) part(name string) (string, []prose.Block) {
	switch name {
	case "goal":
		return "How to win", []prose.Block{paragraph("Race your animals to the head, square %d, where they become divine. "+
			"Then hunt the others down. The last player with an animal left wins.", r.Squares)}
	case "setup":
		board := prose.Figure{Picture: draw.Board(r.Start(1), draw.Options{}), Legend: r.legend(), Wide: true}
		return "Setting up", []prose.Block{board, paragraph("%s They wait beside the board. Player 1, with the %ss, throws first.", r.playersSentence(), draw.Animal(0))}
	case "components":
		cards := make([]prose.Card, r.Players)
		for seat := range cards {
			cards[seat] = prose.Card{Picture: playerIcon(seat, ""), Text: fmt.Sprintf("%d × %s", r.Animals, draw.Animal(seat))}
		}
		return "What you need", []prose.Block{paragraph("The board of %d squares, something to throw, and these animals:", r.Squares), prose.Gallery{Cards: cards, Cell: 11}}
	case "dice":
		return "The throw", r.throw()
	case "house-rules":
		return "House rules", r.houseRules()
	}
	return "", nil
}

func playerIcon(seat int, suffix string) *draw.Picture {
	return draw.Icon("player" + strconv.Itoa(seat+1) + suffix)
}

func (r race) legend() []prose.Card {
	cards := []prose.Card{
		{Picture: playerIcon(0, ""), Text: "An animal runs toward the head"},
		{Picture: playerIcon(0, "-divine"), Text: "A divine creature hunts both ways"},
	}
	for _, mark := range []struct {
		effect serpent.Effect
		text   string
	}{{serpent.Safe, "A safe square"}, {serpent.Again, "Take another turn"}, {serpent.Slide, "Go on to the square named"}} {
		if r.marked(mark.effect) != nil {
			cards = append(cards, prose.Card{Picture: draw.Icon(markIcons[mark.effect]), Text: mark.text})
		}
	}
	return cards
}

func (r race) marked(effect serpent.Effect) (squares []int) {
	for square, mark := range r.Marks {
		if mark.Effect == effect {
			squares = append(squares, square)
		}
	}
	return squares
}

func (r race) playersSentence() string {
	return fmt.Sprintf("Each of the %d players takes %s.", r.Players, count(r.Animals, "animal"))
}

// throwSentence is the first ruling, which says how the scores come about.
func (r race) throwSentence() string { return r.Rulings()[0].Text }

func (r race) specialSentence() string {
	if len(r.Special) == 0 {
		return "No score lets an animal enter or ascend."
	}
	return fmt.Sprintf("With %s, an animal may enter on square 1 or ascend on the head.", numbers(r.Special, "or"))
}

func (r race) throw() []prose.Block {
	rows := [][]string{{"Score", "Chance", "It also lets you"}}
	for _, throw := range r.Throws {
		var also []string
		if slices.Contains(r.Special, throw.Score) {
			also = append(also, "enter or ascend")
		}
		if slices.Contains(r.ThrowAgain, throw.Score) {
			also = append(also, "throw again")
		}
		rows = append(rows, []string{strconv.Itoa(throw.Score), fmt.Sprintf("%d in %d", throw.Weight, r.TotalWeight), strings.Join(also, "; ")})
	}
	return []prose.Block{paragraph("%s", r.throwSentence()), table(rows, 0.5, 0.5, 0)}
}

// houseFacts have their icons' names as topics.
func (r race) houseFacts() []fact {
	var facts []fact
	if len(r.ThrowAgain) > 0 {
		facts = append(facts, fact{"stick-white", fmt.Sprintf("After a score of %s, take another turn, even if you had to pass.", numbers(r.ThrowAgain, "or")), "No score gives another turn."})
	}
	if squares := r.marked(serpent.Safe); squares != nil {
		facts = append(facts, fact{"mark-safe", fmt.Sprintf("No opponent may land on a piece that stands on %s.", numbers(squares, "or")), "No square is safe."})
	}
	if squares := r.marked(serpent.Again); squares != nil {
		facts = append(facts, fact{"mark-again", fmt.Sprintf("If your move ends on %s, take another turn.", numbers(squares, "or")), "No square gives another turn."})
	}
	if squares := r.marked(serpent.Slide); squares != nil {
		slides := each(squares, func(square int) string { return fmt.Sprintf("from %d to %d", square, r.Marks[square].To) })
		facts = append(facts, fact{"mark-to", fmt.Sprintf("An ordinary animal goes straight on %s, if that square is empty.", join(slides, "and")), "No square sends an animal on."})
	}
	return facts
}

func (r race) houseRules() []prose.Block {
	return listed(prose.List{Items: each(r.houseFacts(), func(f fact) prose.Item { return item(draw.Icon(f.topic), paragraph("%s", f.says)) })})
}

func (r race) facts() []fact {
	facts := append(r.houseFacts(),
		fact{topic: "squares", says: fmt.Sprintf("The head is square %d.", r.Squares)},
		fact{topic: "players", says: r.playersSentence()},
		fact{topic: "throw", says: r.throwSentence()},
		fact{topic: "special", says: r.specialSentence()},
		fact{topic: "turn limit", says: "The game is drawn after " + count(r.TurnLimit, "turn") + "."},
	)
	for _, ruling := range r.Rulings() {
		if ruling.Key != "" {
			facts = append(facts, fact{topic: ruling.Key, says: ruling.Text})
		}
	}
	return facts
}

func (race) stock() []supply { return nil }

func (r race) names() ruletext.Names { return ruletext.Names{Game: r.Name(), Stars: r.Levels()} }

func (r race) value(p ruletext.Placeholder) string {
	switch {
	case p.Name == "special" && len(r.Special) == 0:
		return "none"
	case p.Name == "special":
		return numbers(r.Special, "or")
	}
	return strconv.Itoa(map[string]int{"turn-limit": r.TurnLimit, "squares": r.Squares, "players": r.Players, "animals": r.Animals}[p.Name])
}

func (race) icon(name string) *draw.Picture {
	if strings.HasPrefix(name, "player") {
		return draw.Icon(name)
	}
	return draw.Icon("mark-" + name)
}
