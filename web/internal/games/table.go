package games

import (
	"fmt"

	"coil/editor/draw"
	"coil/replay"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// gameTable is what the page needs to know that differs from game to game. The states are those of its game.
type gameTable interface {
	// show adds the choices and what lies beside the board. last is the action that led here.
	show(p *position, state rules.State, last *replay.Step, names players)
	// dice are those of an action's turn. state is the one after the action.
	dice(p *position, state rules.State, action *replay.Step) []thing
	// peeked is the token that an action peeked at, if it names one.
	peeked(p *position, action *replay.Step) []peek
	// learn settles the unseen tokens on some cells, as far as the bags hold them.
	learn(state rules.State, tokens map[string]string)
	// hasSecrets is true if later steps give away what lies face down.
	hasSecrets() bool
	// hasRules is true if there are house rules or marks to explain.
	hasRules() bool
	// turnTakers is how many players the rules tell apart where everybody plays together.
	turnTakers() int
	// seatPicture is the piece of a seat, from 0.
	seatPicture(seat int) *draw.Picture
}

func tableOf(game rules.Game) (gameTable, error) {
	switch game := game.(type) {
	case *salamamba.Game:
		return salamambaTable{game}, nil
	case *serpent.Game:
		return serpentTable{game}, nil
	}
	return nil, fmt.Errorf("the game page cannot show a game of %s", game.Name())
}
