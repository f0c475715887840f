package ruletext

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Rename rewrites what refers to a thing of some kind, such as "token" or "image", by name.
// The text comes back unchanged if nothing in it does.
func Rename(text, kind, from, to string) string {
	type change struct {
		end  int
		with string
	}
	changes := map[int]change{}
	var addresses []string
	t := Parse(text)
	t.walk(t.Root, func(p Placeholder) {
		if i := p.wordFor(kind); i >= 0 && i < len(p.Words) && strings.EqualFold(p.Words[i], from) {
			p.Words = slices.Clone(p.Words)
			p.Words[i] = to
			changes[p.Start] = change{p.End, p.String()}
		}
	}, func(image Image) {
		if kind != "image" || image.Name() != from {
			return
		}
		// The tree keeps where an image starts, but not where its address does.
		if match := addressStart.FindStringIndex(text[image.Start:]); match != nil && strings.HasPrefix(text[image.Start+match[1]:], image.Address) {
			start := image.Start + match[1]
			changes[start] = change{start + len(image.Address), Address(to)}
		} else if !slices.Contains(addresses, image.Address) {
			addresses = append(addresses, image.Address)
		}
	})
	// The rest are written ![so][label], and have their address on a line of its own.
	for _, match := range definition.FindAllStringSubmatchIndex(text, -1) {
		if start, end := max(match[2], match[4]), max(match[3], match[5]); slices.Contains(addresses, text[start:end]) {
			changes[start] = change{end, Address(to)}
		}
	}
	var out strings.Builder
	copied := 0
	for _, start := range slices.Sorted(maps.Keys(changes)) {
		if start >= copied {
			out.WriteString(text[copied:start] + changes[start].with)
			copied = changes[start].end
		}
	}
	return out.String() + text[copied:]
}

var (
	addressStart = regexp.MustCompile(`^(?:!\[(?:[^\[\]]|\[[^\[\]]*\])*\]\(\s*<?|(?i:<img[^>]*\ssrc\s*=\s*["']?))`)
	definition   = regexp.MustCompile(`(?m)^ {0,3}\[[^\]\n]+\]:\s*(?:<([^>\n]*)>|(\S+))`)
)

// Address spells an image's name for use in a text.
func Address(name string) string {
	var out strings.Builder
	for _, char := range name {
		if strings.ContainsRune(` "%&'()<>\`, char) {
			fmt.Fprintf(&out, "%%%02X", char)
		} else {
			out.WriteRune(char)
		}
	}
	return out.String()
}

// wordFor says which of a placeholder's words names a thing of this kind, or -1.
func (p Placeholder) wordFor(kind string) int {
	switch {
	case kind == "token" && (p.Name == "count" || p.Name == "icon"):
		return 0
	case kind == "section" && p.Name == "count":
		return 2
	case kind == "counter" && p.Name == "counter", p.Name == "icon" && !slices.Contains([]string{"section", "image", "rule", "portal", "variant"}, kind):
		return 0
	}
	return -1
}
