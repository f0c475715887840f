// Package draw makes every picture in Coil: boards, positions, the witch's track, tokens and dice.
//
// A picture is plain SVG without styles or scripts. Pages show it as it is, and the PDFs are
// drawn from the same text, so screen and paper cannot differ.
package draw

import (
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Options change what a board shows.
type Options struct {
	// Reveal gives the keys of tokens by their cells, to show on those that nobody has seen yet.
	Reveal map[string]string
	// Blank leaves out all that can be lifted off the board: tokens, doors, the snake and the animals.
	Blank bool

	small bool
}

// Board draws a position. Its geometry names the cells ("C4") or squares ("17"), and in Serpent
// also the place where each player's animals wait ("waiting1").
//
// What moves is in a group with a translate transform and a data-move name: "head", "tail", "figure1" and so on
// for a scenario's figures, or "player1" and so on for all the animals of one side.
func Board(state rules.State, o Options) *Picture {
	switch state := state.(type) {
	case *salamamba.State:
		return drawBoard(state, o)
	case *serpent.State:
		return drawSpiral(state, o)
	}
	return Icon("")
}

// Thumbnail draws a game as it is set up, without lettering or fine detail.
func Thumbnail(game rules.Game) *Picture {
	return Board(game.Start(1), Options{small: true})
}

// Track draws the witch's path in rows of at most the given number of spaces; 0 suits the width
// of a board. Its geometry names the spaces by number, and the witch's data-move name is "witch".
// It is nil for a game without a track.
func Track(state rules.State, columns int, o Options) *Picture {
	if state, ok := state.(*salamamba.State); ok {
		return drawTrack(state, columns, o)
	}
	return nil
}
