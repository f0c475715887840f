package sheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
	"coil/rules/message"
)

// deepest is how far quotes and lists nest. Deeper ones keep their words and lose their indent.
const deepest = 8

// A reader turns one Markdown text into blocks.
type reader struct {
	*builder
	source []byte
	// shift is added to the level of each heading.
	shift int
	// notes are the footnotes in the order of their marks, and written those in the order of the text.
	notes, written []*gfm.Footnote
	noteNumbers    map[*gfm.Footnote]int
}

// markdown reads a text so that its highest headings have the given level.
func (b *builder) markdown(text string, level int) []prose.Block {
	tree := ruletext.Parse(text)
	r := reader{builder: b, source: tree.Source, noteNumbers: map[*gfm.Footnote]int{}}
	if tree.Crowded {
		b.warn(ruletext.CrowdedWarning)
	}
	if tree.Cut {
		b.warn("The text passes the limit of 100,000 lines, cells and marks, and is left out from line {line} on.", 1+strings.Count(text[:len(tree.Source)], "\n"))
	}
	var levels []int
	for node := tree.Root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok {
			levels = append(levels, heading.Level)
		}
	}
	if levels != nil {
		r.shift = level - slices.Min(levels)
	}
	return append(r.blocks(tree.Root, 0), r.footnotes()...)
}

func (r *reader) blocks(parent ast.Node, depth int) []prose.Block {
	out := r.newOutline(depth)
	r.read(out, parent)
	return out.finish()
}

func (r *reader) read(out *outline, parent ast.Node) {
	for node := parent.FirstChild(); node != nil && r.ctx.Err() == nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			line := r.inline(node)
			out.add(r.ownHeading(node.Level, line.flat())...)
			out.add(line.photos()...)
		case *ast.Paragraph, *ast.TextBlock:
			if typedPageBreak.MatchString(r.lines(node)) {
				out.add(prose.Break{Page: true})
			} else {
				out.addLine(r.inline(node))
			}
		case *ast.Blockquote:
			if out.depth() >= deepest {
				r.read(out, node)
			} else {
				out.add(r.quote(r.blocks(node, out.depth()+1))...)
			}
		case *ast.List:
			r.list(out, node)
		case *ast.FencedCodeBlock:
			out.add(r.fenced(node))
		case *ast.CodeBlock:
			out.add(prose.Listing{Text: r.lines(node)})
		case *ast.HTMLBlock:
			out.add(prose.Listing{Text: ruletext.Preformatted(node, r.source)})
		case *ast.ThematicBreak:
			out.add(prose.Divider{})
		case *gfm.Table:
			r.table(out, node)
		case *gfm.Footnote:
			r.written = append(r.written, node)
		case *ruletext.UnseenNode:
			r.read(out, node)
		case *ruletext.PartNode:
			out.add(r.placedPart(node, out.endsInHeading())...)
		}
	}
}

// typedPageBreak is how Pandoc and Homebrewery write one.
var typedPageBreak = regexp.MustCompile(`^\\(?:newpage|pagebreak|page)$`)

func (r *reader) lines(node ast.Node) string {
	return strings.TrimRight(strings.ReplaceAll(string(node.Lines().Value(r.source)), "\r\n", "\n"), "\n")
}

// ownParagraph is a paragraph of the designer's, which unlike Coil's may run from right to left.
func ownParagraph(spans prose.Spans) prose.Paragraph {
	return prose.Paragraph{Spans: spans, RightToLeft: spans.RightToLeft()}
}

var namedAnchor = regexp.MustCompile(`\s*\{#([\pL\pN_-]+)\}$`)

// ownHeading is a heading of the designer's, unless it is blank. It may end in {#anchor}.
func (r *reader) ownHeading(level int, spans prose.Spans) []prose.Block {
	if blank(spans) {
		return nil
	}
	last := &spans[len(spans)-1]
	named := namedAnchor.FindStringSubmatch(last.Text)
	if named != nil {
		last.Text = strings.TrimSuffix(last.Text, named[0])
	}
	heading := r.heading(max(2, level+r.shift), spans)
	if heading.RightToLeft = spans.RightToLeft(); named != nil {
		heading.Anchor = strings.ToLower(named[1])
	}
	return []prose.Block{heading}
}

var alertMark = regexp.MustCompile(`^\[!(\pL+)\][+-]?`)

// quote gives one of GitHub's alerts, such as "> [!TIP]", its word in bold.
func (v voice) quote(blocks []prose.Block) []prose.Block {
	if len(blocks) == 0 {
		return nil
	}
	if first, ok := blocks[0].(prose.Paragraph); ok {
		if mark := alertMark.FindStringSubmatch(first.Spans[0].Text); mark != nil {
			first.Spans[0].Text = strings.TrimPrefix(first.Spans[0].Text, mark[0])
			word := v.text("{kind, select, note {Note} tip {Tip} important {Important} warning {Warning} caution {Caution} other {{kind, capital}}}:", strings.ToLower(mark[1]))
			first.Spans = slices.Insert(first.Spans, 0, prose.Span{Text: word, Style: prose.Bold})
			blocks[0] = first
		}
	}
	return []prose.Block{prose.Quote{Blocks: blocks}}
}

func (r *reader) list(out *outline, node *ast.List) {
	list := prose.List{Ordered: node.IsOrdered(), Start: node.Start}
	for entry := node.FirstChild(); entry != nil; entry = entry.NextSibling() {
		if out.depth() >= deepest {
			r.read(out, entry)
		} else {
			list.Items = append(list.Items, prose.Item{Blocks: r.blocks(entry, out.depth()+1)})
		}
	}
	if !list.Ordered {
		liftIcons(list.Items)
	}
	out.add(listed(list)...)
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
		items[i].Icon, items[i].Blocks[0] = first.Spans[0].Icon, ownParagraph(first.Spans[1:])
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
			r.warn("A position is printed as its moves: {cause, sentence}", err)
		}
	}
	return prose.Listing{Text: text}
}

var alignments = map[gfm.Alignment]prose.Align{gfm.AlignCenter: 0.5, gfm.AlignRight: 1}

// table puts any images of its cells after it, where they have room.
func (r *reader) table(out *outline, node *gfm.Table) {
	t := prose.Table{Aligns: each(node.Alignments, func(a gfm.Alignment) prose.Align { return alignments[a] })}
	var photos []prose.Block
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		cells, tagged := make([]prose.Spans, len(t.Aligns)), false
		for i, cell := 0, row.FirstChild(); cell != nil && i < len(cells); i, cell = i+1, cell.NextSibling() {
			line := r.inline(cell)
			for j, span := range line.spans {
				if span.Style&prose.Code != 0 {
					line.spans[j].Text = strings.ReplaceAll(span.Text, `\|`, "|")
				}
			}
			cells[i], photos, tagged = line.flat(), append(photos, line.photos()...), tagged || len(line.stops) > 0
		}
		// A closing tag straight under a table is no row of it.
		if len(t.Rows) == 0 || !tagged || !blank(slices.Concat(cells...)) {
			t.Rows = append(t.Rows, cells)
		}
	}
	out.add(directed(t))
	out.add(photos...)
}

// directed lets a table run the way that its first rows do.
func directed(t prose.Table) prose.Table {
	t.RightToLeft = slices.Concat(slices.Concat(t.Rows[:min(2, len(t.Rows))]...)...).RightToLeft()
	return t
}

func (r *reader) placedPart(node *ruletext.PartNode, headed bool) []prose.Block {
	_, known := r.resolve(node.Placeholder)
	switch {
	case node.Name == "page-break" || node.Name == "column-break":
		return []prose.Block{prose.Break{Page: node.Name == "page-break"}}
	case !known:
		return []prose.Block{plain(string(r.source[node.Start:node.End]))}
	case r.omit[node.Name]:
		return nil
	case r.placed[node.Name]:
		r.warn("{placeholder} stands in the text more than once, and is printed only the first time.", node.Placeholder)
		return nil
	}
	return r.part(node.Name, !headed)
}

func (r *reader) noteNumber(note *gfm.Footnote) int {
	if r.noteNumbers[note] == 0 {
		r.notes = append(r.notes, note)
		r.noteNumbers[note] = len(r.notes)
	}
	return r.noteNumbers[note]
}

// footnotes end the text. Those that no mark refers to come last.
func (r *reader) footnotes() []prose.Block {
	list := prose.List{Ordered: true, Start: 1}
	// Reading a note may turn up further ones.
	for unmarked := 0; len(list.Items) < len(r.notes) || unmarked < len(r.written); {
		if next := len(list.Items); next < len(r.notes) {
			list.Items = append(list.Items, prose.Item{Blocks: r.blocks(r.notes[next], 1)})
		} else {
			r.noteNumber(r.written[unmarked])
			unmarked++
		}
	}
	if len(list.Items) == 0 {
		return nil
	}
	return []prose.Block{prose.Divider{}, list}
}

func (b *builder) resolve(p ruletext.Placeholder) (ruletext.Placeholder, bool) {
	if b.game == nil {
		return p, false
	}
	p, err := b.known.Resolve(p)
	if err != nil {
		b.report(message.Sentence(message.Of(err)))
	}
	return p, err == nil
}
