package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Straighten undoes what word processors and phone keyboards do to typing:
// curly quotes, dashes and unusual spaces become their ASCII forms, and
// invisible characters become spaces. Each character keeps its column.
func Straighten(text string) string {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return strings.Map(straighten, text)
		}
	}
	return text
}

func straighten(char rune) rune {
	switch char {
	case '‘', '’', '‚', '‛':
		return '\''
	case '“', '”', '„', '‟':
		return '"'
	case '‐', '‑', '‒', '–', '—', '−':
		return '-'
	case '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff':
		return ' '
	}
	if unicode.Is(unicode.Zs, char) {
		return ' '
	}
	return char
}
