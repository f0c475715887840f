// Package bot has players for both games. They play on the games' own engines, from what the players at
// the table have seen: a state holds no secret for them to look at.
//
// A player keeps working space, so each goroutine needs its own. Given the same random streams,
// it plays the same game whatever it played before.
package bot

import (
	"strings"

	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Name is a kind of player.
type Name string

// The players.
const (
	// Random makes any legal move with the same chance, and never stops early.
	Random Name = "random"
	// Casual plays as a child does, one move at a time toward something useful.
	Casual Name = "casual"
	// Expert searches.
	Expert Name = "expert"
)

// Names lists the players, the weakest first.
func Names() []Name { return []Name{Random, Casual, Expert} }

// ParseName reads a player's name, in any letter case, or a strength from 0 to 100.
func ParseName(text string) (Name, error) {
	name := Name(strings.ToLower(strings.TrimSpace(text)))
	if strength, has := name.Strength(); has {
		return AtStrength(strength), nil
	}
	if name != Random {
		return "", unknown(Name(text))
	}
	return name, nil
}

func unknown(name Name) error {
	return message.Errorf("there is no bot {name}: choose {names}, or a strength from 0 to 100", message.Quote(string(name)), message.Or(Names()))
}

// Suggest returns what a player would do next, as words for State.Draw and then State.Play.
// It has none if the player would end the turn, or the game is over. The state is left as it is.
func Suggest(state rules.State, name Name, random *rules.Rand) ([]string, error) {
	switch s := state.(type) {
	case *salamamba.State:
		return suggestSalamamba(s, name, random)
	case *serpent.State:
		return suggestSerpent(s, name, random)
	}
	return nil, noBotFor(state.Game())
}

func noBotFor(game rules.Game) error { return message.Errorf("no bot plays {game}", game.Name()) }
