package sheet

import (
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/rules/message"
	"coil/rules/salamamba"
)

const progressTitle message.Pattern = "Our journey"

// progress is the page on which a family that plays on paper remembers where it is.
func (b *binder) progress(boards []*draw.Picture) *prose.Progress {
	const tries = 5
	p := &prose.Progress{Title: b.text(progressTitle), Subtitle: b.text("Fill this in with a pencil, so that you can set out again.")}
	for i, chapter := range b.chapters {
		blanks := []prose.Blank{{Label: b.text("Tries"), Boxes: make([]prose.Card, tries)}, {Label: b.text("Won on##a day")}}
		if endings := b.campaign.Chapters[i].Endings(); len(endings) > 0 {
			blanks = append(blanks, prose.Blank{Label: b.text("Our ending")})
		}
		if g, carries := chapter.game.(*salamamba.Game); carries {
			blanks = append(blanks, b.carriedBlanks(g, b.campaign.CarriedOut(i))...)
		}
		p.Stages = append(p.Stages, prose.Stage{Title: b.say(b.campaign.SayChapter(i)), Icon: boards[i], Blanks: blanks})
	}
	return p
}

func (b *binder) carriedBlanks(g *salamamba.Game, carried salamamba.Carried) (blanks []prose.Blank) {
	items, tokens := prose.Blank{Label: b.text("Items left")}, draw.TokensOf(g)
	for kind := range g.Kinds {
		if carried.Items[strings.ToLower(g.Kinds[kind].Key)] > 0 {
			items.Boxes = append(items.Boxes, b.card(tokens.Token(salamamba.Kind(kind)), "{thing, many}", g.Noun(salamamba.Kind(kind))))
		}
	}
	if len(items.Boxes) > 0 {
		blanks = append(blanks, items)
	}
	for _, counter := range g.Counters {
		if _, is := carried.Counters[strings.ToLower(counter.Key)]; is {
			blanks = append(blanks, prose.Blank{Label: b.text("{thing, many}", counter.Noun())})
		}
	}
	if carried.Lead > 0 {
		lead := prose.Blank{Label: b.text("The witch's lead")}
		for spaces := range carried.Lead + 1 {
			lead.Boxes = append(lead.Boxes, prose.Card{Text: strconv.Itoa(spaces)})
		}
		blanks = append(blanks, lead)
	}
	return blanks
}
