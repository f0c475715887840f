package tree

import (
	"encoding/json"
	"unicode/utf8"

	"coil/rules/message"
)

const (
	// MaxDepth is how deep maps and lists may nest.
	MaxDepth = 32
	// MaxValues counts lists and maps too. Each value takes a hundred times more room in memory than in the file.
	MaxValues = 250_000
)

// Fault is the sort of an Error. Its value is a stable code.
type Fault string

// The reasons why a text yields no tree.
const (
	Syntax   Fault = "syntax"
	TooDeep  Fault = "too-deep"
	TooLarge Fault = "too-large"
	TooMany  Fault = "too-many"
)

// Error says why and where parsing stopped.
type Error struct {
	Pos
	Fault Fault
	// Message is a clause, without the place.
	Message message.Message
}

func errorAt(at Pos, fault Fault, pattern message.Pattern, args ...any) *Error {
	return &Error{at, fault, message.New(pattern, args...)}
}

func (e *Error) Error() string { return e.Said().String() }

// Said is the message with its place.
func (e *Error) Said() message.Message {
	return message.New("line {line}, column {column}: {reason}", e.Line, e.Column, e.Message)
}

func tooDeep(at Pos) *Error {
	return errorAt(at, TooDeep, "lists and maps are nested too deeply here: the limit is {limit} levels", MaxDepth)
}

func tooMany(at Pos) *Error {
	return errorAt(at, TooMany, "the file has more than the limit of {limit} values", MaxValues)
}

// Parse reads one YAML or JSON document. Aliases and merge keys are expanded,
// and may add up to aliasRoom bytes. A key written twice is kept twice.
func Parse(text string, aliasRoom int) (*Node, *Error) {
	root, _, err := Read(text, aliasRoom, Keys{})
	return root, err
}

// Read is Parse for a text that a person typed. It also warns where YAML reads it otherwise than it looks.
func Read(text string, aliasRoom int, keys Keys) (root *Node, warnings []Warning, err *Error) {
	var taken pictures
	text = taken.takeOut(text)
	// The YAML library refuses some valid JSON, such as an escaped emoji.
	if json.Valid([]byte(text)) {
		root, err = parseJSON(text)
	} else {
		root, warnings, err = parseYAML(text, aliasLimits{room: aliasRoom, pictures: taken}, keys)
	}
	if err != nil {
		err.Pos = taken.inSource(err.Pos)
		return nil, nil, err
	}
	for i := range warnings {
		warnings[i].Pos = taken.inSource(warnings[i].Pos)
	}
	taken.restore(root)
	return root, warnings, checkKeys(root)
}

// longestKey is in characters. A key is repeated in the path of every problem below it.
const longestKey = 1000

func checkKeys(node *Node) *Error {
	for _, child := range node.Children {
		if utf8.RuneCountInString(child.Key) > longestKey {
			return errorAt(child.KeyPos, Syntax, "this key is longer than the limit of {limit} characters", longestKey)
		}
		if err := checkKeys(child); err != nil {
			return err
		}
	}
	return nil
}
