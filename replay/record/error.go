package record

import (
	"cmp"

	"coil/rules/message"
)

// ErrTooLarge is the cause of an error about MaxSize, MaxFileSize or MaxGames.
var ErrTooLarge = message.Errorf("too large")

func tooLarge(pattern message.Pattern, limit int) error {
	return message.Wrap(ErrTooLarge, message.New(pattern, limit))
}

// ErrEmpty is the error about a text with nothing in it.
var ErrEmpty = message.Errorf("the record is empty")

// Error is a flaw in the notation of a record.
type Error struct {
	Turn    int
	At      Position
	Message string
	// Reason is the Message in any language.
	Reason message.Message `json:"-" says:"Message"`
	// TooLarge is true for a record past a limit on its turns, actions, words or depth.
	TooLarge bool
}

func errorAt(at Position, pattern message.Pattern, args ...any) *Error {
	reason := message.New(pattern, args...)
	return &Error{At: at, Message: reason.String(), Reason: reason}
}

func (e *Error) Error() string { return e.Said().String() }

// Said is the reason with its place.
func (e *Error) Said() message.Message {
	return message.New("line {line}, column {column}: {reason}", e.At.Line, e.At.Column, cmp.Or(e.Reason, message.Verbatim(e.Message)))
}
