package ruletext

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"coil/rules/message"
)

// goldmark takes minutes over a page of opening brackets, or of lists within lists. Past these
// bounds the marks are left as the text that they are, so no word is lost and time stays in step with length.
const (
	// mostMarks is for one paragraph, heading or cell.
	mostMarks = 1000
	// deepestNode counts a list and its item as two.
	deepestNode = 64
	// mostEmptyCells is how many more cells than characters a table may have.
	mostEmptyCells = 1000
)

// mostNodes bounds the memory of a text. It counts lines, list items, cells, marks and placeholders, and the rest of the text is left out.
const mostNodes = 100_000

// CrowdedWarning explains a text that is Crowded.
const CrowdedWarning message.Pattern = "Some Markdown is printed as it was typed, because it passes a limit: " +
	"1,000 marks in a paragraph, lists 32 deep, or a table of mostly missing cells."

// readable is how many bytes of a text can be read within mostNodes. It errs on the side of too many nodes,
// since it cannot tell a mark from the same character in code.
func readable(source []byte) int {
	nodes, read := 0, 0
	for line := range bytes.Lines(source) {
		content := bytes.TrimLeft(line, " \t>-+*0123456789.)")
		if len(bytes.TrimSpace(line)) > 0 {
			nodes += 1 + min((len(line)-len(content))/2, deepestNode)
		}
		marks := 0
		for _, mark := range []byte("[*_~`<") {
			marks += bytes.Count(line, []byte{mark})
		}
		nodes += min(marks, mostMarks) + bytes.Count(content, []byte("@")) + bytes.Count(content, []byte("://")) + bytes.Count(content, []byte("www."))
		if nodes += bytes.Count(content, []byte("|")) + bytes.Count(content, []byte("{{")); nodes > mostNodes {
			break
		}
		read += len(line)
	}
	return read
}

var tallyKey = parser.NewContextKey()

// A tally counts the marks of the block being read.
type tally struct {
	block ast.Node
	// last is the offset of the latest mark, which several parsers may try.
	marks, last int
	crowded     bool
	// neverClosed has the opening marks whose closing ones were looked for in vain.
	neverClosed []string
	// notes has the footnotes by their labels in lower case.
	notes map[string]*gfm.Footnote
}

func tallyOf(context parser.Context) *tally {
	t, _ := context.ComputeIfAbsent(tallyKey, func() any { return &tally{notes: map[string]*gfm.Footnote{}} }).(*tally)
	return t
}

// newParser is goldmark's GitHub-flavoured parser with placeholders and footnotes, and with bounds.
// It leaves out the slow step that takes the backslash from \| in a table's code, which is up to the caller.
func newParser() parser.Parser {
	blocks := parser.DefaultBlockParsers()
	for i, entry := range blocks {
		if inner, _ := entry.Value.(parser.BlockParser); bytes.ContainsAny(inner.Trigger(), ">+") {
			blocks[i].Value = boundedBlock{inner}
		} else if bytes.ContainsAny(inner.Trigger(), "<") {
			blocks[i].Value = preParser{inner}
		}
	}
	blocks = append(blocks,
		util.Prioritized(boundedBlock{unseenParser{}}, 850),
		util.Prioritized(partParser{}, 950),
		util.Prioritized(boundedBlock{noteParser{extension.NewFootnoteBlockParser()}}, 999))
	inlines := append(parser.DefaultInlineParsers(),
		util.Prioritized(extension.NewTaskCheckBoxParser(), 0),
		util.Prioritized(noteMarkParser{}, 101),
		util.Prioritized(extension.NewStrikethroughParser(), 500),
		util.Prioritized(extension.NewLinkifyParser(), 999))
	for i, entry := range inlines {
		inner, _ := entry.Value.(parser.InlineParser)
		inlines[i].Value = boundedInline{inner}
	}
	return parser.NewParser(
		parser.WithBlockParsers(blocks...),
		parser.WithInlineParsers(append(inlines, util.Prioritized(inlineParser{}, 150))...),
		parser.WithParagraphTransformers(
			util.Prioritized(boundedReferences{}, 100),
			util.Prioritized(boundedTable{extension.NewTableParagraphTransformer()}, 200)),
	)
}

type boundedBlock struct{ parser.BlockParser }

func (b boundedBlock) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		depth++
	}
	// A list that has been opened must get its item.
	if depth > deepestNode && parent.Kind() != ast.KindList {
		tallyOf(context).crowded = true
		return nil, parser.NoChildren
	}
	return b.BlockParser.Open(parent, reader, context)
}

type boundedInline struct{ parser.InlineParser }

func (b boundedInline) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	t := tallyOf(context)
	if t.block != parent {
		t.block, t.marks = parent, 0
	}
	// Bare addresses are looked for at every space and line, which costs only the length of a word.
	if line, at := reader.PeekLine(); len(line) > 0 && strings.IndexByte("![]*_~`<(", line[0]) >= 0 {
		if at.Start != t.last || t.marks == 0 {
			t.marks, t.last = t.marks+1, at.Start
		}
		if t.marks > mostMarks {
			t.crowded = true
			return nil
		}
	}
	return b.InlineParser.Parse(parent, reader, context)
}

// CloseBlock lets the link parser tidy up, as it would unwrapped.
func (b boundedInline) CloseBlock(parent ast.Node, reader text.Reader, context parser.Context) {
	if closer, ok := b.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, reader, context)
	}
}

type boundedReferences struct{}

func (boundedReferences) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	if bytes.Count(paragraph.Lines().Value(reader.Source()), []byte("]:")) > mostMarks {
		tallyOf(context).crowded = true
		return
	}
	parser.LinkReferenceParagraphTransformer.Transform(paragraph, reader, context)
}

// boundedTable refuses a table whose short rows would be filled up with millions of empty cells.
type boundedTable struct{ parser.ParagraphTransformer }

func (b boundedTable) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	lines, columns, characters := paragraph.Lines(), 0, 0
	for i := range lines.Len() {
		line := lines.At(i)
		columns, characters = max(columns, bytes.Count(line.Value(reader.Source()), []byte("|"))), characters+line.Len()
	}
	if columns*lines.Len() > characters+mostEmptyCells {
		tallyOf(context).crowded = true
		return
	}
	b.ParagraphTransformer.Transform(paragraph, reader, context)
}
