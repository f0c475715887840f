package ruletext

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"
)

// A Tag is an HTML tag in a text. Tags are read one by one, among the Markdown around them.
type Tag struct {
	// Name is in lower case, and empty for a comment.
	Name       string
	Closes     bool
	Attributes map[string]string
}

// TagOf reads a tag. It is false for what must stay text: a declaration, or a tag with a script in it.
func TagOf(node *ast.RawHTML, source []byte) (Tag, bool) {
	typed := node.Segments.Value(source)
	if bytes.HasPrefix(typed, []byte("<!--")) {
		return Tag{}, true
	}
	tokenizer := html.NewTokenizer(bytes.NewReader(typed))
	kind := tokenizer.Next()
	token := tokenizer.Token()
	tag := Tag{Name: token.Data, Closes: kind == html.EndTagToken, Attributes: map[string]string{}}
	for _, attribute := range token.Attr {
		if strings.HasPrefix(attribute.Key, "on") {
			return tag, false
		}
		tag.Attributes[attribute.Key] = attribute.Val
	}
	return tag, kind == html.StartTagToken || kind == html.EndTagToken || kind == html.SelfClosingTagToken
}

// UnseenNode is a comment or a style sheet, which may hold empty lines. Its children are what follows it on its line.
type UnseenNode struct {
	ast.BaseBlock
	// end is the offset after it.
	end int
}

var unseenKind = ast.NewNodeKind("Unseen")

// Kind implements ast.Node.
func (*UnseenNode) Kind() ast.NodeKind { return unseenKind }

// Dump implements ast.Node.
func (n *UnseenNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

var unseenMarks = [][2]string{{"<!--", "-->"}, {"<style", "</style>"}}

type unseenParser struct{}

func (unseenParser) Trigger() []byte { return []byte{'<'} }

func (unseenParser) Open(_ ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	_, line := reader.PeekLine()
	start, t := line.TrimLeftSpace(reader.Source()).Start, tallyOf(context)
	rest := reader.Source()[start:]
	for _, marks := range unseenMarks {
		if !bytes.HasPrefix(rest, []byte(marks[0])) || slices.Contains(t.neverClosed, marks[0]) {
			continue
		}
		length := bytes.Index(rest, []byte(marks[1]))
		if length < 0 {
			t.neverClosed = append(t.neverClosed, marks[0])
			break
		}
		node := &UnseenNode{end: start + length + len(marks[1])}
		if node.skip(reader) && len(bytes.TrimSpace(reader.Source()[node.end:line.Stop])) > 0 {
			return node, parser.HasChildren
		}
		return node, parser.NoChildren
	}
	return nil, parser.NoChildren
}

// skip passes over the node's share of a line, and reports whether the node has ended.
func (n *UnseenNode) skip(reader text.Reader) bool {
	_, line := reader.PeekLine()
	if n.end > line.Stop {
		reader.AdvanceToEOL()
		return false
	}
	if n.end > line.Start {
		reader.Advance(n.end - line.Start + line.Padding)
	}
	return true
}

func (unseenParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if unseen, _ := node.(*UnseenNode); unseen.skip(reader) {
		return parser.Close
	}
	return parser.Continue | parser.NoChildren
}

func (unseenParser) Close(ast.Node, text.Reader, parser.Context) {}
func (unseenParser) CanInterruptParagraph() bool                 { return true }
func (unseenParser) CanAcceptIndentedLine() bool                 { return false }

// preParser keeps goldmark's blocks of HTML for <pre> alone. Within any other, Markdown and placeholders would not be read.
type preParser struct{ parser.BlockParser }

func (p preParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	if line, _ := reader.PeekLine(); !bytes.HasPrefix(bytes.TrimSpace(line), []byte("<pre>")) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, context)
}

// Preformatted is the text within a <pre> block, without its tags.
func Preformatted(node *ast.HTMLBlock, source []byte) string {
	typed := node.Lines().Value(source)
	if node.HasClosure() {
		typed = slices.Concat(typed, node.ClosureLine.Value(source))
	}
	var out strings.Builder
	for tokenizer := html.NewTokenizer(bytes.NewReader(typed)); ; {
		if kind := tokenizer.Next(); kind == html.ErrorToken {
			return strings.Trim(out.String(), "\n")
		} else if kind == html.TextToken {
			out.Write(tokenizer.Text())
		}
	}
}
