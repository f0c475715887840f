// Package live works out the values that a designer's text may show, so that no number in it can disagree with the rules.
package live

import (
	"coil/editor/internal/ruletext"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Values are those of one compiled game.
type Values interface {
	Names() ruletext.Names
	// Value takes a placeholder that the Names have resolved.
	Value(p ruletext.Placeholder) message.Message
	// Texts are the designer's own words within the game.
	Texts() []Text
}

// A Text is some own words in a game that is still being compiled.
type Text struct {
	// Owner is the path of the rule or ending that they belong to: empty for the goal, and nil for anything else.
	Owner []string
	Words *string
	// Sentence is Coil's, if the words stand in its place.
	Sentence func() message.Message
}

// Of is nil for a game that has no live values.
func Of(game rules.Game) Values {
	switch game := game.(type) {
	case *salamamba.Game:
		return chapter{game}
	case *serpent.Game:
		return race{game}
	}
	return nil
}

// Or is message.Or, but never cuts the list short: players need all of it.
func Or[T any](things []T) message.Message {
	if last := len(things) - 1; last > 1 {
		return message.Or([]any{message.Join(", ", things[:last]), things[last]})
	}
	return message.Or(things)
}

func number(n int) message.Message { return message.New("{number}", n) }
