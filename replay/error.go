package replay

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"coil/replay/record"
	"coil/rules"
)

// The codes of errors that lie in the record and not in a game's rules.
const (
	CodeUnreadable = "unreadable"
	CodeNotation   = "notation"
	CodeTooLarge   = "too-large"
	CodeTag        = "tag"
	CodeNumbering  = "numbering"
	CodeEmptyTurn  = "empty-turn"
	CodeUnfinished = "unfinished-turn"
	CodeSetup      = "setup-line"
)

// Error is what is wrong in a record, and where.
type Error struct {
	Turn int `json:"turn"`
	record.Position
	rules.Violation
	// At is the step at fault. It is empty for an error in a tag or in the notation itself.
	At Address `json:"at,omitempty"`
}

func (e *Error) Error() string {
	place := fmt.Sprintf("line %d, column %d", e.Line, e.Column)
	switch {
	case e.Line == 0 && e.At == "":
		return e.Message
	case e.Line == 0:
		place = fmt.Sprintf("turn %d", e.Turn)
	case e.At != "" || e.Turn > 0:
		place = fmt.Sprintf("turn %d, %s", e.Turn, place)
	}
	return place + ": " + e.Message
}

func flaw(code, format string, args ...any) *rules.Violation {
	return &rules.Violation{Code: code, Message: fmt.Sprintf(format, args...)}
}

// tagError blames a tag's value, or the record's first line if the tag is missing.
func tagError(r *record.Record, name, format string, args ...any) *Error {
	at := r.Start
	if tag, found := r.Tags.Find(name); found {
		at = tag.At
	}
	return &Error{Position: at, Violation: *flaw(CodeTag, format, args...)}
}

func notationError(fault *record.Error) *Error {
	code := CodeNotation
	if fault.TooLarge {
		code = CodeTooLarge
	}
	first, size := utf8.DecodeRuneInString(fault.Message)
	return &Error{Turn: fault.Turn, Position: fault.At, Violation: *flaw(code, "%c%s.", unicode.ToUpper(first), fault.Message[size:])}
}
