package ruletext

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// longest bounds the search for closing braces, so that a line of opening ones reads in linear time.
const longest = 200

// A Placeholder is {{name words}} as the designer typed it.
type Placeholder struct {
	Name  string // in lower case
	Words []string
	// Start and End are byte offsets of the whole, braces included.
	Start, End int
	// Alone is true for a part on a line of its own.
	Alone bool
}

// PartNode is a part in the syntax tree.
type PartNode struct {
	ast.BaseBlock
	Placeholder
}

// InlineNode is any other placeholder in the syntax tree, known or not.
type InlineNode struct {
	ast.BaseInline
	Placeholder
}

var (
	partKind   = ast.NewNodeKind("Part")
	inlineKind = ast.NewNodeKind("Placeholder")
)

// Kind implements ast.Node.
func (*PartNode) Kind() ast.NodeKind { return partKind }

// Kind implements ast.Node.
func (*InlineNode) Kind() ast.NodeKind { return inlineKind }

// Dump implements ast.Node.
func (n *PartNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// Dump implements ast.Node.
func (n *InlineNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var markdown = newParser()

// Parse reads rule text into goldmark's syntax tree. Braces in code are left alone.
func Parse(source []byte) ast.Node {
	context := parser.NewContext()
	root := markdown.Parse(text.NewReader(source), parser.WithContext(context))
	if tallyOf(context).crowded {
		root.SetAttributeString(crowdedAttribute, true)
	}
	return root
}

// scan reads a placeholder at the start of line, which lies at offset in the text.
func scan(line []byte, offset int) (Placeholder, bool) {
	if !bytes.HasPrefix(line, []byte("{{")) {
		return Placeholder{}, false
	}
	inside, _, closed := bytes.Cut(line[2:min(len(line), longest)], []byte("}}"))
	words := strings.Fields(string(inside))
	if !closed || len(words) == 0 || bytes.ContainsRune(inside, '{') {
		return Placeholder{}, false
	}
	return Placeholder{Name: strings.ToLower(words[0]), Words: words[1:], Start: offset, End: offset + len(inside) + 4}, true
}

type partParser struct{}

func (partParser) Trigger() []byte { return []byte{'{'} }

func (partParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	_, segment := reader.PeekLine()
	segment = segment.TrimLeftSpace(reader.Source())
	line := bytes.TrimSpace(reader.Source()[segment.Start:segment.Stop])
	p, ok := scan(line, segment.Start)
	if entry, _ := lookUp(p.Name); !ok || entry.Kind != Part || p.End-p.Start != len(line) {
		return nil, parser.NoChildren
	}
	p.Alone = true
	reader.AdvanceToEOL()
	return &PartNode{Placeholder: p}, parser.NoChildren
}

func (partParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (partParser) Close(ast.Node, text.Reader, parser.Context)                 {}
func (partParser) CanInterruptParagraph() bool                                 { return true }
func (partParser) CanAcceptIndentedLine() bool                                 { return false }

type inlineParser struct{}

func (inlineParser) Trigger() []byte { return []byte{'{'} }

func (inlineParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	p, ok := scan(line, segment.Start)
	if !ok {
		return nil
	}
	reader.Advance(p.End - p.Start)
	return &InlineNode{Placeholder: p}
}

// walk calls back for each placeholder and each image, in reading order.
func walk(root ast.Node, placeholder func(Placeholder), image func(*ast.Image)) {
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *PartNode:
			placeholder(node.Placeholder)
		case *InlineNode:
			placeholder(node.Placeholder)
		case *ast.Image:
			image(node)
		default:
			walk(node, placeholder, image)
		}
	}
}
