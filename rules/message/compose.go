package message

import (
	"strconv"
	"unicode/utf8"
)

const (
	mostListed  = 12
	longestWord = 40
)

func list[T any](beforeLast, between Message, items []T) Message {
	if len(items) == 0 {
		return Message{}
	}
	var room [512]byte
	body := appendArgument(appendArgument(room[:0], beforeLast), between)
	for _, item := range items {
		body = appendArgument(body, basic(item))
	}
	return Message{packBytes(listKind, body)}
}

// And joins arguments as "a, b and c". A form that is asked of the list is asked of each.
func And[T any](items []T) Message { return list(New(" and ##in a list"), Verbatim(", "), items) }

// Or joins arguments as "a, b or c". A long list is cut short.
func Or[T any](items []T) Message {
	if len(items) > mostListed {
		return New("{items, @} or {count} more", Join(", ", items[:mostListed-1]), len(items)-mostListed+1)
	}
	return list(New(" or ##in a list"), Verbatim(", "), items)
}

// Join puts a sign between arguments, such as a space between sentences.
func Join[T any](between string, items []T) Message {
	return list(Verbatim(between), Verbatim(between), items)
}

// Sentences puts whole sentences in a row, and passes over those that say nothing.
func Sentences(sentences ...Message) Message {
	said := make([]Message, 0, 8)
	for _, sentence := range sentences {
		if !sentence.IsZero() {
			said = append(said, sentence)
		}
	}
	if len(said) == 1 {
		return said[0]
	}
	return Join(" ", said)
}

// Sentence gives a clause its capital, and a full stop unless it ends in one.
func Sentence(clause Message) Message {
	if clause.IsZero() {
		return clause
	}
	return New("{clause, sentence}", clause)
}

// Capital gives a message a capital letter.
func Capital(words Message) Message { return New("{words, capital}", words) }

// Quote shows what a user wrote, with unseen characters spelt out, and cut short if it is very long.
func Quote(word string) Message {
	if utf8.RuneCountInString(word) > longestWord {
		word = string([]rune(word)[:longestWord]) + "…"
	}
	quoted := strconv.Quote(word)
	return New(`"{word}"`, quoted[1:len(quoted)-1])
}

// Decimal is a number with so many digits after the mark.
func Decimal(x float64, digits int) Message {
	return Message{pack(numberKind, strconv.FormatFloat(x, 'f', digits, 64))}
}

// Percent is a share from 0 to 1 as a percentage, with so many digits after the mark.
func Percent(share float64, digits int) Message { return New("{share}%", Decimal(100*share, digits)) }

var months = [...]Pattern{
	"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December",
}

// Date is a day, with its month from 1 to 12.
func Date(year, month, day int) Message {
	return New("{day} {month} {year}##a date", day, months[month-1], year)
}
