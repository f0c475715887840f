package tree

import (
	"crypto/rand"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	base64Mark     = ";base64,"
	base64Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
	// shortestPicture is longer than a placeholder, which is longer than a line, so that both are laid out alike.
	shortestPicture = 128
	placeholderEnd  = "="
)

// placeholder is random, so that no file can hold it.
var placeholder = strings.Repeat(rand.Text(), 4)

// pictures are the runs of base64 that were taken out of a document while it is read or written. They can be
// thirty times the rest of it, and the YAML and JSON libraries would copy them several times.
type pictures []picture

type picture struct {
	source     string
	start, end int
	// after is where the placeholder ends in the shortened text, and lost how much shorter its line is by then.
	after Pos
	lost  int
}

// takeOut replaces each picture in a text by a numbered placeholder.
func (p *pictures) takeOut(text string) string {
	var out strings.Builder
	at, lost, copied := Pos{1, 1}, 0, 0
	for start := 0; ; {
		mark := strings.Index(text[start:], base64Mark)
		if mark < 0 {
			break
		}
		start += mark + len(base64Mark)
		end := len(text) - len(strings.TrimLeft(text[start:], base64Alphabet))
		if end-start >= shortestPicture {
			standIn := placeholder + strconv.Itoa(len(*p)) + placeholderEnd
			before := text[copied:start]
			out.WriteString(before + standIn)
			if lastBreak := strings.LastIndexByte(before, '\n'); lastBreak >= 0 {
				at, lost, before = Pos{at.Line + strings.Count(before, "\n"), 1}, 0, before[lastBreak+1:]
			}
			at.Column += utf8.RuneCountInString(before) + len(standIn)
			lost += end - start - len(standIn)
			*p, copied = append(*p, picture{text, start, end, at, lost}), end
		}
		start = end
	}
	if copied == 0 {
		return text
	}
	return out.String() + text[copied:]
}

// pieces cuts a text at its placeholders, and puts their pictures in between. first is the first of them.
func (p pictures) pieces(text string) (pieces []string, first picture) {
	for {
		before, rest, found := strings.Cut(text, placeholder)
		if !found {
			return append(pieces, text), first
		}
		number, rest, _ := strings.Cut(rest, placeholderEnd)
		index, _ := strconv.Atoi(number)
		if pieces == nil {
			first = p[index]
		}
		pieces, text = append(pieces, before, p[index].source[p[index].start:p[index].end]), rest
	}
}

func totalSize(pieces []string) (size int) {
	for _, piece := range pieces {
		size += len(piece)
	}
	return size
}

// size is the length of a text once its pictures are back.
func (p pictures) size(text string) int {
	if len(text) < len(placeholder) {
		return len(text)
	}
	pieces, _ := p.pieces(text)
	return totalSize(pieces)
}

// putBack gives a part of the source, not a copy, where the source spells the text as it is.
func (p pictures) putBack(text string) string {
	if !strings.Contains(text, placeholder) {
		return text
	}
	pieces, first := p.pieces(text)
	if len(pieces) == 3 && strings.HasSuffix(first.source[:first.start], pieces[0]) && strings.HasPrefix(first.source[first.end:], pieces[2]) {
		return first.source[first.start-len(pieces[0]) : first.end+len(pieces[2])]
	}
	return strings.Join(pieces, "")
}

// inSource turns a place in the shortened text into the one in the source.
func (p pictures) inSource(at Pos) Pos {
	next := sort.Search(len(p), func(i int) bool {
		return p[i].after.Line > at.Line || p[i].after.Line == at.Line && p[i].after.Column > at.Column
	})
	if next > 0 && p[next-1].after.Line == at.Line {
		at.Column += p[next-1].lost
	}
	return at
}

// restore puts the pictures back into a tree that was read without them.
func (p pictures) restore(n *Node) {
	for _, text := range []*string{&n.Key, &n.Value, &n.Notes.Above, &n.Notes.Beside, &n.Notes.Below} {
		*text = p.putBack(*text)
	}
	n.Pos, n.KeyPos = p.inSource(n.Pos), p.inSource(n.KeyPos)
	for _, child := range n.Children {
		p.restore(child)
	}
}

// without is a tree with placeholders for its pictures. It shares all other nodes with n.
func (p *pictures) without(n *Node) *Node {
	light := n
	if value := p.takeOut(n.Value); len(value) != len(n.Value) {
		light = new(*n)
		light.Value = value
	}
	for i, child := range n.Children {
		if lightChild := p.without(child); lightChild != child {
			if light == n {
				light = new(*n)
				light.Children = slices.Clone(n.Children)
			}
			light.Children[i] = lightChild
		}
	}
	return light
}

// written copies each picture of a tree once, into the text that write makes of the rest.
func written(n *Node, write func(*Node) []byte) []byte {
	var p pictures
	text := write(p.without(n))
	if len(p) == 0 {
		return text
	}
	pieces, _ := p.pieces(string(text))
	out := make([]byte, 0, totalSize(pieces))
	for _, piece := range pieces {
		out = append(out, piece...)
	}
	return out
}
