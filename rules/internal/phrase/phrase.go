// Package phrase tidies the names that designers give.
package phrase

import (
	"strings"
	"unicode/utf8"

	"coil/rules/message"
)

const longestName = 500

// Name is a designer's name for something, cut short if it is too long to repeat at every step of a game.
func Name(name string) string {
	if name = strings.TrimSpace(name); utf8.RuneCountInString(name) > longestName {
		return string([]rune(name)[:longestName]) + "…"
	}
	return name
}

// FromKey makes a name for something that has only a key: "last-door" is "Last door".
func FromKey(key string) string {
	return message.Capital(message.Verbatim(Name(strings.NewReplacer("-", " ", "_", " ").Replace(key)))).String()
}
