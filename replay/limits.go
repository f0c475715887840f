package replay

import (
	"coil/replay/record"
	"coil/rules/message"
)

// A Journal walks a turn whole, with all its side lines, so these bound the memory that it needs.
const (
	mostActionsInTurn      = 1_000
	mostActionsInSideLines = 100_000
)

// CheckSize refuses, with an *Error, a record that is too crowded to be kept and edited.
func CheckSize(r *record.Record) error {
	inSideLines := 0
	for _, turn := range r.Main {
		tooLarge := func(pattern message.Pattern, limit int) error {
			return &Error{Turn: turn.Number, Position: turn.At, Violation: *flaw(CodeTooLarge, pattern, limit)}
		}
		if len(turn.Actions) > mostActionsInTurn {
			return tooLarge("This turn is too long: the limit is {limit} actions.", mostActionsInTurn)
		}
		if inSideLines += sizeOf(record.Line{turn}).actions - len(turn.Actions); inSideLines > mostActionsInSideLines {
			return tooLarge("The side lines are too long: the limit is {limit} actions in all of them.", mostActionsInSideLines)
		}
	}
	return nil
}
