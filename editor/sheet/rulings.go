package sheet

import (
	"coil/editor/internal/prose"
	"coil/rules"
	"coil/rules/message"
)

var stances = []struct {
	stance       rules.Stance
	introduction message.Pattern
}{
	{rules.FillsGap, "The published rules leave these points open. The answers are Coil’s, not the publisher’s."},
	{rules.Narrows, "Here Coil narrows the published rules, which leave you a choice:"},
	{rules.Departs, "Here Coil departs from the words of the published rules:"},
}

func (b *builder) rulings() (blocks []prose.Block) {
	rulings := b.game.Rulings()
	for _, group := range stances {
		var texts []message.Message
		for _, ruling := range rulings {
			if ruling.Stance == group.stance {
				texts = append(texts, ruling.Said)
			}
		}
		introduction := prose.Paragraph{Spans: prose.Spans{{Text: b.text(group.introduction), Style: prose.Italic}}}
		blocks = append(blocks, introduced(introduction, b.bullets(texts))...)
	}
	return blocks
}

// rulingFacts has the rulings that a variant can switch.
func rulingFacts(game rules.Game) (facts []fact) {
	for _, ruling := range game.Rulings() {
		says := ruling.Said
		if ruling.Stance == rules.Departs {
			says = message.Sentences(says, message.New("This departs from the published rules."))
		}
		if ruling.Key != "" {
			facts = append(facts, fact{topic: ruling.Key, says: says})
		}
	}
	return facts
}
