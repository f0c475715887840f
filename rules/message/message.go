// Package message holds a sentence as data, a pattern with its arguments, until somebody reads it in their language.
//
// The English pattern stands in the source and is its own key in the catalogue. docs/translating.md has the syntax.
package message

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// Message is something to say. It is a plain value, so equal messages compare equal. The zero Message says nothing.
type Message struct{ value value }

// New makes a message. The arguments go to the pattern's names in the order in which those first appear. One may be
// text, a number, a bool, a Message, a Noun, Markup or an error; anything else is printed as fmt does.
func New(pattern Pattern, args ...any) Message {
	var room [256]byte
	body := appendValue(room[:0], textKind, string(pattern))
	for _, arg := range args {
		body = appendArgument(body, basic(arg))
	}
	return Message{packBytes(messageKind, body)}
}

// Verbatim is text that reads the same in every language, such as a name that somebody typed.
func Verbatim(text string) Message {
	if text == "" {
		return Message{}
	}
	return Message{pack(textKind, strings.ToValidUTF8(text, "\uFFFD"))}
}

// Markup is an argument that Language.SayEscaped leaves as it is.
type Markup string

// appendArgument takes a basic one. It never leads back to New, so that New's room can stay on the stack.
func appendArgument(body []byte, arg any) []byte {
	switch arg := arg.(type) {
	case string:
		return appendValue(body, textKind, strings.ToValidUTF8(arg, "\uFFFD"))
	case int:
		return appendValue(body, numberKind, strconv.Itoa(arg))
	case Message:
		return append(body, cmp.Or(arg.value, "t0:")...)
	}
	return body
}

// basic turns any argument into text, an int or a Message.
func basic(arg any) any {
	switch arg.(type) {
	case string, int, Message:
		return arg
	}
	return Message{valueOf(arg)}
}

func valueOf(arg any) value {
	switch arg := arg.(type) {
	case int16:
		return pack(numberKind, strconv.Itoa(int(arg)))
	case float64:
		return pack(numberKind, strconv.FormatFloat(arg, 'f', -1, 64))
	case Markup:
		return pack(markupKind, strings.ToValidUTF8(string(arg), "\uFFFD"))
	case Noun:
		return arg.Message().value
	case Pattern:
		return New(arg).value
	case interface{ Said() Message }, error:
		return of(arg).value
	case fmt.Stringer:
		return Verbatim(arg.String()).value
	}
	if v := reflect.ValueOf(arg); v.CanInt() || v.CanUint() || v.CanFloat() {
		return pack(numberKind, fmt.Sprint(arg))
	}
	return Verbatim(fmt.Sprint(arg)).value
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.value == "" }

// String is the message in English.
func (m Message) String() string { return English.Say(m) }

// MarshalJSON writes the message in English.
func (m Message) MarshalJSON() ([]byte, error) { return json.Marshal(m.String()) }

// UnmarshalJSON reads finished text. To keep a message in every language, store its Encode.
func (m *Message) UnmarshalJSON(data []byte) error {
	var text string
	err := json.Unmarshal(data, &text)
	*m = Verbatim(text)
	return err
}

// Encode is the message as text to store. Databases hold it, so its form never changes.
func (m Message) Encode() string { return string(m.value) }

// Decode reads what Encode wrote. Give it only what Coil stored itself, since a message may hold Markup.
func Decode(encoded string) Message { return Message{value(encoded)} }

// Errorf makes an error that says a message. It wraps those of its arguments that are errors.
func Errorf(pattern Pattern, args ...any) error {
	e := &saidError{said: New(pattern, args...)}
	for _, arg := range args {
		if cause, ok := arg.(error); ok {
			e.causes = append(e.causes, cause)
		}
	}
	return e
}

// Wrap makes an error that says a message, and that errors.Is takes for a cause which it does not mention.
func Wrap(cause error, said Message) error { return &saidError{said, []error{cause}} }

type saidError struct {
	said   Message
	causes []error
}

func (e *saidError) Error() string   { return e.said.String() }
func (e *saidError) Said() Message   { return e.said }
func (e *saidError) Unwrap() []error { return e.causes }

// Of is what an error says: its Said, if it has such a method, and otherwise its text.
func Of(err error) Message {
	if err == nil {
		return Message{}
	}
	return of(err)
}

func of(speaker any) Message {
	if s, ok := speaker.(interface{ Said() Message }); ok {
		return s.Said()
	}
	err := speaker.(error)
	// A library may wrap one of ours and add no words, or only words in front.
	if inner := errors.Unwrap(err); inner != nil {
		if before, ends := strings.CutSuffix(err.Error(), inner.Error()); ends {
			return New("{before}{cause}", before, of(inner))
		}
	}
	return Verbatim(err.Error())
}
