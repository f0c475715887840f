package message

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Gender is a noun's grammatical gender, or empty where it is not known.
type Gender string

// The genders.
const (
	Masculine Gender = "masculine"
	Feminine  Gender = "feminine"
	Neuter    Gender = "neuter"
)

// ParseGender reads a gender by its name, its first letter or its German article. Empty text is no gender.
func ParseGender(word string) (Gender, bool) {
	switch strings.ToLower(strings.TrimSpace(word)) {
	case "":
		return "", true
	case "masculine", "m", "der":
		return Masculine, true
	case "feminine", "f", "die":
		return Feminine, true
	case "neuter", "n", "das":
		return Neuter, true
	}
	return "", false
}

// Noun is a thing's name with what it takes to decline it. A pattern asks for it in a form, as in {token, the}.
// A plural chooses by its count, and a select by its gender.
type Noun struct {
	term, sort   Message
	name, plural string
	gender       Gender
	count        int
	unique       bool
}

// Term is one of Coil's own nouns. Its pattern is "singular|plural", and a translation may add "|gender".
func Term(pattern Pattern, args ...any) Noun { return Noun{term: New(pattern, args...), count: 1} }

// Own is a designer's noun, whose plural and gender may be empty. Where a language cannot decline it,
// it leans on the term for its sort, as in "the token “Kerze”".
func Own(sort Noun, name, plural string, gender Gender) Noun {
	return Noun{sort: sort.Message(), name: name, plural: plural, gender: gender, count: 1}
}

// Times is so many of the thing.
func (n Noun) Times(count int) Noun {
	n.count = count
	return n
}

// Unique says that there is only one such thing, so that a sentence has "the egg" and not "an egg".
func (n Noun) Unique() Noun {
	n.unique = true
	return n
}

// Message says the noun: its name, or whatever form a pattern asks of the message.
func (n Noun) Message() Message {
	var room [256]byte
	body := room[:0]
	for _, field := range []any{n.count, n.term, n.sort, n.name, n.plural, string(n.gender), strconv.FormatBool(n.unique)} {
		body = appendArgument(body, field)
	}
	return Message{packBytes(nounKind, body)}
}

// countOf is the number that a plural chooses by.
func countOf(v value) value {
	if k, body := v.open(); k == nounKind {
		_, _, rest := first(body)
		return value(body[:len(body)-len(rest)])
	}
	return v
}

// nounFields are the names that a form may use. "it" is the noun itself, for asking another form of it.
var nounFields = []string{"it", "name", "bare", "article", "words", "plural", "gender", "count", "sort", "own", "unique", "capital"}

func (s *speaker) nounScope(body string) scope {
	var fields [7]value
	copy(fields[:], appendValues(fields[:0], body))
	count, term, sort, unique := fields[0], fields[1], fields[2], fields[6]
	name, plural, gender := fields[3].body(), fields[4].body(), fields[5].body()
	own, article, words := term.body() == "", "", 1
	bare := name
	if own {
		if word, rest, found := strings.Cut(name, " "); found && slices.Contains(s.Articles, strings.ToLower(word)) {
			article, bare = word, rest
		}
		words = len(strings.Fields(bare))
	} else {
		name, plural, _ = strings.Cut(s.plain(term), "|")
		plural, gender, _ = strings.Cut(plural, "|")
		bare = name
	}
	letter, _ := utf8.DecodeRuneInString(name)
	return scope{names: nounFields, values: []value{
		pack(nounKind, body), text(name), text(bare), text(article), pack(numberKind, strconv.Itoa(words)), text(plural), text(gender),
		count, sort, text(strconv.FormatBool(own)), unique, text(strconv.FormatBool(unicode.IsUpper(letter))),
	}}
}
