package sheet

import (
	"context"
	"strings"

	"coil/editor/campaign"
	"coil/editor/draw"
	"coil/rules/message"
)

// Story sets one of a campaign's stories with the values and images of its chapter, as an element for a page that has
// the Stylesheet. It is empty if there is no story, or no such scenario.
func Story(ctx context.Context, chapter campaign.Chapter, text string, l *message.Language) string {
	if strings.TrimSpace(text) == "" || chapter.Scenario == nil {
		return ""
	}
	o := Options{Variant: chapter.Variant, Language: l}
	b, err := newBuilder(ctx, chapter.Scenario, o)
	if err != nil {
		b = textOnly(ctx, chapter.Scenario, o)
	}
	b.album.expect(text)
	p := page{language: b.language}
	p.add(`<div class="sheet story-text" lang="%s">`, b.language.Tag)
	p.blocks(b.markdown(text, 3))
	p.svg(draw.Sprite(append(p.pictures, draw.Icon(""))...)) // without any, the sprite would have every symbol
	p.add("</div>")
	return p.out.String()
}
