package ruletext

import (
	"bytes"
	"net/url"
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

// A Tree is a text that has been read.
type Tree struct {
	Root ast.Node
	// Source is what the nodes point into. Its offsets are those of the text.
	Source []byte
	// Crowded is true if some marks were left unread, and Cut if the end of the text was.
	Crowded, Cut bool
}

// Parse reads rule text into goldmark's syntax tree. Braces in code are left alone.
func Parse(typed string) Tree {
	source, context := tidy([]byte(typed)), parser.NewContext()
	source = source[:readable(source)]
	root := markdown.Parse(text.NewReader(source), parser.WithContext(context))
	return Tree{root, source, tallyOf(context).crowded, len(source) < len(typed)}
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

// An Image is a place where a text shows one, in Markdown or HTML.
type Image struct {
	// Address is as it was typed, and Start the offset of the whole.
	Address string
	Start   int
}

// Name is the name that the image refers to, with %20 and the like decoded.
func (i Image) Name() string {
	if name, err := url.PathUnescape(i.Address); err == nil {
		return name
	}
	return i.Address
}

// walk calls back for each placeholder and each image, in reading order.
func (t Tree) walk(parent ast.Node, placeholder func(Placeholder), image func(Image)) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *PartNode:
			placeholder(node.Placeholder)
		case *InlineNode:
			placeholder(node.Placeholder)
		case *ast.Image:
			image(Image{string(node.Destination), max(0, node.Pos())})
		case *ast.RawHTML:
			if tag, ok := TagOf(node, t.Source); ok && tag.Name == "img" && !tag.Closes {
				image(Image{tag.Attributes["src"], node.Segments.At(0).Start})
			}
		default:
			t.walk(node, placeholder, image)
		}
	}
}

// Images names the images that a text shows.
func Images(text string) (names []string) {
	t := Parse(text)
	t.walk(t.Root, func(Placeholder) {}, func(image Image) { names = append(names, image.Name()) })
	return names
}

// PartsIn names the parts that a text places.
func PartsIn(text string) (names []string) {
	t := Parse(text)
	t.walk(t.Root, func(p Placeholder) {
		if p.Alone {
			names = append(names, p.Name)
		}
	}, func(Image) {})
	return names
}
