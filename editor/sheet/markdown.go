package sheet

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
)

// deepest is how far quotes and lists nest. Deeper ones keep their words and lose their indent.
const deepest = 8

// A reader turns one Markdown text into blocks.
type reader struct {
	*builder
	source []byte
	// shift is added to the level of each heading.
	shift int
}

// markdown reads a text so that its highest headings have the given level.
func (b *builder) markdown(text string, level int) []prose.Block {
	r := reader{builder: b, source: []byte(text)}
	root := ruletext.Parse(r.source)
	if ruletext.Crowded(root) {
		b.warn(ruletext.CrowdedWarning)
	}
	highest := 6
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok {
			highest = min(highest, heading.Level)
		}
	}
	r.shift = level - highest
	return r.blocks(nil, root, 0)
}

func (r *reader) blocks(blocks []prose.Block, parent ast.Node, depth int) []prose.Block {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			line := r.inline(node)
			if spans := line.withoutPhotos(); len(spans) > 0 {
				blocks = append(blocks, r.heading(max(2, node.Level+r.shift), spans))
			}
			blocks = line.appendPhotos(blocks)
		case *ast.Paragraph, *ast.TextBlock:
			blocks = r.inline(node).appendParagraphs(blocks)
		case *ast.Blockquote:
			if depth >= deepest {
				blocks = r.blocks(blocks, node, depth)
			} else {
				blocks = append(blocks, prose.Quote{Blocks: r.blocks(nil, node, depth+1)})
			}
		case *ast.List:
			blocks = r.list(blocks, node, depth)
		case *ast.FencedCodeBlock:
			blocks = append(blocks, r.fenced(node))
		case *ast.CodeBlock:
			blocks = append(blocks, prose.Listing{Text: r.lines(node)})
		case *ast.HTMLBlock:
			blocks = r.markup(blocks, node)
		case *ast.ThematicBreak:
			blocks = append(blocks, prose.Divider{})
		case *gfm.Table:
			blocks = r.table(blocks, node)
		case *ruletext.PartNode:
			blocks = r.placePart(blocks, node)
		}
	}
	return blocks
}

func (r *reader) lines(node ast.Node) string {
	return strings.TrimRight(strings.ReplaceAll(string(node.Lines().Value(r.source)), "\r\n", "\n"), "\n")
}

func (r *reader) list(blocks []prose.Block, node *ast.List, depth int) []prose.Block {
	list := prose.List{Ordered: node.IsOrdered(), Start: node.Start}
	for entry := node.FirstChild(); entry != nil; entry = entry.NextSibling() {
		if depth >= deepest {
			blocks = r.blocks(blocks, entry, depth)
		} else {
			list.Items = append(list.Items, prose.Item{Blocks: r.blocks(nil, entry, depth+1)})
		}
	}
	if !list.Ordered {
		liftIcons(list.Items)
	}
	return append(blocks, listed(list)...)
}

// liftIcons makes bullets of the icons, in a list where every item begins with one.
func liftIcons(items []prose.Item) {
	for _, entry := range items {
		if len(entry.Blocks) == 0 {
			return
		}
		if first, ok := entry.Blocks[0].(prose.Paragraph); !ok || len(first.Spans) < 2 || first.Spans[0].Icon == nil {
			return
		}
	}
	for i := range items {
		first, _ := items[i].Blocks[0].(prose.Paragraph)
		items[i].Icon, items[i].Blocks[0] = first.Spans[0].Icon, prose.Paragraph{Spans: first.Spans[1:]}
	}
}

func (r *reader) fenced(node *ast.FencedCodeBlock) prose.Block {
	text := r.lines(node)
	if node.Info != nil && r.game != nil {
		language, caption, _ := strings.Cut(string(node.Info.Value(r.source)), " ")
		if strings.EqualFold(language, positionFence) {
			figure, err := r.position(text, strings.TrimSpace(caption))
			if err == nil {
				return figure
			}
			r.warn("a position is printed as its moves, because %v", err)
		}
	}
	return prose.Listing{Text: text}
}

// markup prints HTML as the text that it is. Only a comment stays unseen.
func (r *reader) markup(blocks []prose.Block, node *ast.HTMLBlock) []prose.Block {
	text := r.lines(node)
	if node.HasClosure() {
		text += " " + string(node.ClosureLine.Value(r.source))
	}
	if node.HTMLBlockType == ast.HTMLBlockType2 {
		if _, after, closed := strings.Cut(text, "-->"); closed {
			text = after
		}
	}
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return blocks
	}
	return append(blocks, prose.Paragraph{Spans: words(text)})
}

// table puts any images of its cells after it, where they have room.
func (r *reader) table(blocks []prose.Block, node *gfm.Table) []prose.Block {
	aligns := map[gfm.Alignment]prose.Align{gfm.AlignCenter: 0.5, gfm.AlignRight: 1}
	t := prose.Table{Aligns: each(node.Alignments, func(a gfm.Alignment) prose.Align { return aligns[a] })}
	var photos []prose.Block
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		cells := make([]prose.Spans, len(t.Aligns))
		for i, cell := 0, row.FirstChild(); cell != nil && i < len(cells); i, cell = i+1, cell.NextSibling() {
			line := r.inline(cell)
			for j, span := range line.spans {
				if span.Style&prose.Code != 0 {
					line.spans[j].Text = strings.ReplaceAll(span.Text, `\|`, "|")
				}
			}
			cells[i], photos = line.withoutPhotos(), line.appendPhotos(photos)
		}
		t.Rows = append(t.Rows, cells)
	}
	return append(append(blocks, t), photos...)
}

func (r *reader) placePart(blocks []prose.Block, node *ruletext.PartNode) []prose.Block {
	_, headed := node.PreviousSibling().(*ast.Heading)
	_, known := r.resolve(node.Placeholder)
	switch {
	case node.Name == "page-break" || node.Name == "column-break":
		return append(blocks, prose.Break{Page: node.Name == "page-break"})
	case !known:
		return append(blocks, paragraph("%s", r.source[node.Start:node.End]))
	case r.placed[node.Name]:
		r.warn("%s stands in the text more than once, and is printed only the first time", node.Placeholder)
		return blocks
	}
	return append(blocks, r.part(node.Name, !headed)...)
}

func (b *builder) resolve(p ruletext.Placeholder) (ruletext.Placeholder, bool) {
	if b.game == nil {
		return p, false
	}
	p, err := b.known.Resolve(p)
	if err != nil {
		b.warn("%v", err)
	}
	return p, err == nil
}
