package games

import (
	"fmt"

	"coil/replay"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// gameTable is what the page needs to know of a position that differs from game to game.
type gameTable interface {
	// show adds the choices and what lies beside the board. last is the action that led here.
	show(p *position, last *replay.Step, names players)
	// learn settles the unseen tokens on some cells, as far as the bags hold them.
	learn(tokens map[string]string)
	// hasSecrets is true if later steps give away what lies face down.
	hasSecrets() bool
}

func tableOf(state rules.State) (gameTable, error) {
	switch state := state.(type) {
	case *salamamba.State:
		return salamambaTable{state}, nil
	case *serpent.State:
		return serpentTable{state}, nil
	}
	return nil, fmt.Errorf("the game page cannot show a game of %s", state.Game().Name())
}
