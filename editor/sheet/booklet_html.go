package sheet

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"coil/editor/campaign"
	"coil/editor/internal/prose"
)

// BookletHTML makes a campaign's booklet as one file that needs no other.
func BookletHTML(ctx context.Context, c *campaign.Campaign, o Options) (file []byte, warnings []string, err error) {
	b, front, articles, err := bookletArticles(ctx, c, o)
	if err != nil {
		return nil, nil, err
	}
	return htmlFile(front, articles, b.paper, o), b.allWarnings(nil), nil
}

// BookletPreview makes it as elements for a page that has the Stylesheet.
func BookletPreview(ctx context.Context, c *campaign.Campaign, o Options) (html string, warnings []string, err error) {
	b, _, articles, err := bookletArticles(ctx, c, o)
	if err != nil {
		return "", nil, err
	}
	return string(articles), b.allWarnings(nil), nil
}

func partAnchor(number int) string { return "booklet.part-" + strconv.Itoa(number) }

func bookletArticles(ctx context.Context, c *campaign.Campaign, o Options) (b *binder, front *prose.Document, articles []byte, err error) {
	if b, err = newBinder(ctx, c, o); err != nil {
		return nil, nil, nil, err
	}
	for _, chapter := range b.chapters {
		chapter.anchors = b.anchors // no two headings of a page may have one id
	}
	book := b.booklet()
	parts := book.Parts
	if book.Progress != nil {
		parts = append(parts, prose.Part{Document: b.progressDocument(book.Progress, book.Front)})
		book.Front.Blocks = slices.Concat(b.section("Contents", []prose.Block{contentsOf(parts)}), book.Front.Blocks)
		if book.Front.Cover == nil {
			boards := prose.Gallery{Cell: 2.6}
			for i, board := range book.Boards[:min(len(book.Boards), 3)] {
				boards.Cards = append(boards.Cards, prose.Card{Picture: board, Text: c.Title(i)})
			}
			book.Front.Blocks = slices.Insert(book.Front.Blocks, 0, prose.Block(boards))
		}
		parts = slices.Insert(parts, 0, prose.Part{Document: book.Front})
	}
	for i, part := range parts {
		article, err := b.article(part.Document, b.paper)
		if err != nil {
			return nil, nil, nil, err
		}
		articles = slices.Concat(articles, []byte(`<section class="booklet-part" id="sheet-`+partAnchor(i)+`">`), article, []byte("</section>\n"))
	}
	return b, book.Front, articles, nil
}

func contentsOf(parts []prose.Part) (list prose.List) {
	for i, part := range parts {
		title := prose.Span{Text: strings.TrimPrefix(part.Label+": "+part.Title, ": "), Link: "#" + partAnchor(i+1)}
		list.Items = append(list.Items, item(nil, prose.Paragraph{Spans: prose.Spans{title}}))
	}
	return list
}

func (b *binder) progressDocument(p *prose.Progress, front *prose.Document) *prose.Document {
	const box, line = "☐\u2003", "________________"
	d := &prose.Document{Title: p.Title, Subtitle: p.Subtitle, Frieze: front.Frieze, Revision: front.Revision, Language: front.Language}
	for _, stage := range p.Stages {
		d.Blocks = append(d.Blocks, b.heading(2, words(stage.Title)))
		for _, blank := range stage.Blanks {
			spans := prose.Spans{{Text: blank.Label + "\u2003", Style: prose.Bold}}
			for _, card := range blank.Boxes {
				if card.Picture != nil {
					spans = append(spans, prose.Span{Icon: card.Picture})
				}
				spans = append(spans, prose.Span{Text: "\u00a0" + card.Text + "\u00a0" + box})
			}
			if len(blank.Boxes) == 0 {
				spans = append(spans, prose.Span{Text: line})
			}
			d.Blocks = append(d.Blocks, prose.Paragraph{Spans: spans})
		}
	}
	return d
}
