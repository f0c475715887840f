package replay

import (
	"cmp"

	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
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

func (e *Error) Error() string { return e.Said().String() }

// Said is the error's message with its place.
func (e *Error) Said() message.Message {
	reason := cmp.Or(e.Violation.Said, message.Verbatim(e.Message))
	switch {
	case e.Line == 0 && e.At == "":
		return reason
	case e.Line == 0:
		return message.New("turn {turn}: {reason}", e.Turn, reason)
	case e.At != "" || e.Turn > 0:
		return message.New("turn {turn}, line {line}, column {column}: {reason}", e.Turn, e.Line, e.Column, reason)
	}
	return message.New("line {line}, column {column}: {reason}", e.Line, e.Column, reason)
}

func flaw(code string, pattern message.Pattern, args ...any) *rules.Violation {
	return (&rules.Violation{Code: code}).Say(message.New(pattern, args...))
}

// tagError blames a tag's value, or the record's first line if the tag is missing.
func tagError(r *record.Record, name string, pattern message.Pattern, args ...any) *Error {
	at := r.Start
	if tag, found := r.Tags.Find(name); found {
		at = tag.At
	}
	return &Error{Position: at, Violation: *flaw(CodeTag, pattern, args...)}
}

func reasonOf(fault *record.Error) message.Message {
	return cmp.Or(fault.Reason, message.Verbatim(fault.Message))
}

func notationError(fault *record.Error) *Error {
	code := CodeNotation
	if fault.TooLarge {
		code = CodeTooLarge
	}
	return &Error{Turn: fault.Turn, Position: fault.At, Violation: *flaw(code, "{reason, sentence}", reasonOf(fault))}
}

func inEnglish(messages []message.Message) (texts []string) {
	for _, m := range messages {
		texts = append(texts, m.String())
	}
	return texts
}
