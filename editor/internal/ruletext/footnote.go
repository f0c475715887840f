package ruletext

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// NoteMark is [^label] in a sentence.
type NoteMark struct {
	ast.BaseInline
	Note *gfm.Footnote
}

var noteMarkKind = ast.NewNodeKind("NoteMark")

// Kind implements ast.Node.
func (*NoteMark) Kind() ast.NodeKind { return noteMarkKind }

// Dump implements ast.Node.
func (n *NoteMark) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// noteParser leaves each footnote where it stands. goldmark would drop those that nothing refers to.
type noteParser struct{ parser.BlockParser }

func (noteParser) Close(node ast.Node, _ text.Reader, context parser.Context) {
	note, _ := node.(*gfm.Footnote)
	if notes, label := tallyOf(context).notes, strings.ToLower(string(note.Ref)); notes[label] == nil {
		notes[label] = note
	}
}

var noteMark = regexp.MustCompile(`^(!?)\[\^([^\]]{1,200})\]`)

type noteMarkParser struct{}

// Trigger has the exclamation mark, which would otherwise begin an image in "Run![^1]".
func (noteMarkParser) Trigger() []byte { return []byte{'!', '['} }

func (noteMarkParser) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	match := noteMark.FindSubmatch(line[:min(len(line), longest)])
	if match == nil {
		return nil
	}
	note := tallyOf(context).notes[strings.ToLower(string(match[2]))]
	if note == nil {
		return nil
	}
	if len(match[1]) > 0 {
		parent.AppendChild(parent, ast.NewTextSegment(segment.WithStop(segment.Start+1)))
	}
	reader.Advance(len(match[0]))
	return &NoteMark{Note: note}
}
