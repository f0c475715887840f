package record

import (
	"errors"
	"fmt"
)

// ErrTooLarge is the cause of an error about MaxSize, MaxFileSize or MaxGames.
var ErrTooLarge = errors.New("too large")

// ErrEmpty is the error about a text with nothing in it.
var ErrEmpty = errors.New("the record is empty")

// Error is a flaw in the notation of a record.
type Error struct {
	Turn    int
	At      Position
	Message string
	// TooLarge is true for a record past MaxTurns, MaxActions or MaxDepth.
	TooLarge bool
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.At.Line, e.At.Column, e.Message)
}
