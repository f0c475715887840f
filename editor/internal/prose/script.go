package prose

import (
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// Ideographic reports whether a character is Chinese or Japanese, which are written without spaces.
func Ideographic(char rune) bool {
	return char >= 0x2E80 && (unicode.In(char, unicode.Han, unicode.Hiragana, unicode.Katakana) || char <= 0x30FF || 0xFF01 <= char && char <= 0xFF60)
}

// RightToLeft reports whether the first letter, or most letters, are of a script such as Hebrew or Arabic.
func (spans Spans) RightToLeft() bool {
	lead := 0
	seen := false
	for _, span := range spans {
		for _, char := range span.Text {
			properties, _ := bidi.LookupRune(char)
			if class := properties.Class(); class == bidi.L {
				lead, seen = lead-1, true
			} else if class == bidi.R || class == bidi.AL {
				if lead++; !seen {
					return true
				}
			}
		}
	}
	return lead > 0
}

// RightToLeft reports whether the first of some blocks that has a direction runs that way.
func RightToLeft(blocks ...Block) bool {
	for _, block := range blocks {
		switch block := block.(type) {
		case Heading:
			return block.RightToLeft
		case Paragraph:
			return block.RightToLeft
		case Table:
			return block.RightToLeft
		case Quote:
			return RightToLeft(block.Blocks...)
		case List:
			return RightToLeft(block.Items[0].Blocks...)
		}
	}
	return false
}
