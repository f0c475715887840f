package plaintext

import (
	"strings"
	"unicode"
)

const longestSlug = 60

// Slug turns a title into the stem of a file's name: letters, digits and hyphens only, in any script.
// It is the fallback for a title that has none of those.
func Slug(title, fallback string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	slug := []rune(strings.Join(words, "-"))
	if len(slug) == 0 {
		return fallback
	}
	return strings.TrimRight(string(slug[:min(len(slug), longestSlug)]), "-")
}
