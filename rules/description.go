package rules

import (
	"coil/rules/message"
	"coil/rules/words"
)

// Description is what a game says of itself, so that general code need not ask which game it has. It is for reading only.
type Description struct {
	// Name is the scenario file's `game` key, and Title what people call the game.
	Name  string
	Title message.Message
	// Cooperative is true when everybody plays on one side, at a star level. Otherwise one of the sides wins.
	Cooperative bool
	// MinSeats and MaxSeats bound the number of sides.
	MinSeats, MaxSeats int
	// Legend explains the signs of a State's Diagram, unless that does so itself.
	Legend message.Message
	// Vocabulary has the phrases of its scenario files.
	Vocabulary *words.Vocabulary
}

// Describe is a game's Description. A game from outside Coil that has none gets a bare one.
func Describe(game Game) *Description {
	if described, ok := game.(interface{ Describe() *Description }); ok {
		return described.Describe()
	}
	return &Description{
		Name: game.Name(), Title: message.Verbatim(game.Name()), Cooperative: game.Seats() == 1,
		MinSeats: game.Seats(), MaxSeats: game.Seats(), Vocabulary: words.New(),
	}
}
