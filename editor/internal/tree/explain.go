package tree

import (
	"cmp"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"coil/rules/message"
)

// advice puts the YAML library's complaints into a designer's words. Where
// something was left open, the place to look is where it began.
var advice = []struct {
	complaint string
	said      message.Pattern
	atStart   bool
}{
	{"could not find expected ':'", `this line should read "key: value", with a space after the colon`, true},
	{"did not find expected ',' or ']'", "the list that opens here lacks a comma or its closing ]", true},
	{"did not find expected ',' or '}'", "the map that opens here lacks a comma or its closing {brace}", true},
	{"unexpected end of stream", "the quote that opens here is never closed", true},
	{"unexpected document indicator", "the quote that opens here is never closed", true},
	{"mapping values are not allowed", "this colon is out of place: check how far the line is indented and that the key above has its colon and a space, or put text that holds a colon in quotes", false},
	{"did not find expected key", "this does not line up with the keys above it, or follows a value that has already ended; check the indentation, quotes and brackets", false},
	{"did not find expected '-' indicator", "this does not line up with the list above it; each item starts with a dash", false},
	{"block sequence entries are not allowed", "a list with dashes starts on a line of its own; put text that starts with a dash in quotes", false},
	{"did not find expected node content", "a value is missing here; check the commas and brackets", false},
	{"did not find expected comment or line break", "after | or > the text starts on the next line", false},
	{"cannot start any token", "a value cannot start with this character; put it in quotes", false},
	{"tab character", "this line is indented with a tab; use spaces", false},
	{"escape", `in double quotes a backslash starts an escape such as \n; write \\ for the backslash itself`, false},
	{"alphabetic or numeric character", "a value that starts with * or & must be put in quotes", true},
}

var (
	libraryPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)
	unknownAnchor = regexp.MustCompile(`unknown anchor '(.*)' referenced`)
)

func explain(err error, decoder *yaml.Decoder, lines []string) *Error {
	complaint := libraryPrefix.ReplaceAllString(err.Error(), "")
	if match := unknownAnchor.FindStringSubmatch(complaint); match != nil {
		return errorAt(mark(decoder, "event", "start_mark"), Syntax,
			"*{name} repeats nothing: no &{name} comes before it; put text that starts with * in quotes", match[1])
	}
	at := mark(decoder, "parser", "problem_mark")
	odd := firstOf(lines, func(char rune) bool { return strings.ContainsRune("\u0085\u2028\u2029", char) })
	switch {
	case strings.Contains(complaint, "exceeded max depth"):
		return tooDeep(at)
	case strings.Contains(complaint, "control characters"):
		return errorAt(cmp.Or(firstOf(lines, func(char rune) bool { return !printable(char) }), Pos{1, 1}), Syntax, "there is an invisible control character here; delete it")
	case odd.Line > 0 && odd.Line < at.Line:
		return errorAt(odd, Syntax, "there is an invisible line break here, as word processors make them; delete it, or press Enter in its place")
	case strings.Contains(complaint, "did not find expected key") && followsAValue(lines, at):
		return errorAt(at, Syntax, "the value has ended before this, at a closing quote or bracket; if it is all one text, put the whole of it in double quotes")
	}
	for _, a := range advice {
		if strings.Contains(complaint, a.complaint) {
			if a.atStart {
				at = mark(decoder, "parser", "context_mark")
			}
			return errorAt(at, Syntax, a.said, "}") // a pattern cannot spell a brace
		}
	}
	return errorAt(at, Syntax, "this is not valid YAML: {complaint}", complaint)
}

// mark reads a position out of the library's parser. Its error text has no
// column, and often the line of the enclosing map instead of the faulty one.
// Should the library change, the position falls back to the top of the file.
func mark(decoder *yaml.Decoder, holder, name string) Pos {
	return Pos{1 + peek(decoder, holder, name, "line"), 1 + peek(decoder, holder, name, "column")}
}

// peek reads a number that the library's parser does not export, or 0 if there is none.
func peek(decoder *yaml.Decoder, path ...string) int {
	value := reflect.ValueOf(decoder).Elem().FieldByName("parser")
	for _, field := range path {
		if value = reflect.Indirect(value); value.Kind() != reflect.Struct {
			return 0
		}
		value = value.FieldByName(field)
	}
	if !value.CanInt() {
		return 0
	}
	return int(value.Int())
}

// firstOf is zero if no character matches.
func firstOf(lines []string, matches func(rune) bool) Pos {
	for i, line := range lines {
		if at := strings.IndexFunc(line, matches); at >= 0 {
			return Pos{i + 1, 1 + utf8.RuneCountInString(line[:at])}
		}
	}
	return Pos{}
}

// followsAValue is true of a place that is not the first thing on its line.
func followsAValue(lines []string, at Pos) bool {
	return at.Line <= len(lines) && at.Column > 1+indentOf(lines[at.Line-1])
}
