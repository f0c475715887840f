// Package phrase builds the small pieces of English that both games' messages need.
package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	mostListed  = 12
	longestWord = 40
	longestName = 500
)

// And joins words as "a, b and c".
func And(words []string) string { return join(words, " and ") }

// Or joins words as "a, b or c". A long list is cut short.
func Or(words []string) string {
	if len(words) > mostListed {
		return fmt.Sprintf("%s or %d more", strings.Join(words[:mostListed-1], ", "), len(words)-mostListed+1)
	}
	return join(words, " or ")
}

func join(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + last + words[len(words)-1]
}

// Numbers writes each number as a word for And and Or.
func Numbers(numbers []int) []string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		words[i] = strconv.Itoa(number)
	}
	return words
}

// Count writes "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Sentence gives a clause its capital and its full stop.
func Sentence(clause string) string {
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	return string(unicode.ToUpper(first)) + clause[size:] + "."
}

// Quote shows a user's word in a message, cut short if it is very long.
func Quote(word string) string { return strconv.Quote(cut(word, longestWord)) }

// Name is a designer's name for something, cut short if it is too long to repeat at every step of a game.
func Name(name string) string { return cut(strings.TrimSpace(name), longestName) }

// FromKey makes a name for something that has only a key: "last-door" is "Last door".
func FromKey(key string) string {
	return strings.TrimSuffix(Sentence(Name(strings.NewReplacer("-", " ", "_", " ").Replace(key))), ".")
}

func cut(text string, most int) string {
	if utf8.RuneCountInString(text) > most {
		return string([]rune(text)[:most]) + "…"
	}
	return text
}
