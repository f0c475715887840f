package ruletext

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// Rename rewrites what refers to a "token", "section" or "image" by name. The
// text comes back unchanged if nothing in it does.
func Rename(text, kind, from, to string) string {
	var out strings.Builder
	copied := 0
	replace := func(start, end int, with string) {
		if start >= copied {
			out.WriteString(text[copied:start] + with)
			copied = end
		}
	}
	source := []byte(text)
	walk(Parse(source), func(p Placeholder) {
		if i := p.wordFor(kind); i >= 0 && i < len(p.Words) && strings.EqualFold(p.Words[i], from) {
			p.Words = slices.Clone(p.Words)
			p.Words[i] = to
			replace(p.Start, p.End, p.String())
		}
	}, func(image *ast.Image) {
		if kind != "image" || ImageName(image) != from {
			return
		}
		// The tree keeps where an image starts, but not where its address does.
		start := max(0, image.Pos())
		if at := bytes.Index(source[start:], slices.Concat([]byte("]("), image.Destination)); at >= 0 {
			start += at + len("](")
			replace(start, start+len(image.Destination), strings.ReplaceAll(to, " ", "%20"))
		}
	})
	return out.String() + text[copied:]
}

// wordFor says which of a placeholder's words names a thing of this kind, or -1.
func (p Placeholder) wordFor(kind string) int {
	switch {
	case kind == "token" && (p.Name == "count" || p.Name == "icon"):
		return 0
	case kind == "section" && p.Name == "count":
		return 2
	}
	return -1
}
