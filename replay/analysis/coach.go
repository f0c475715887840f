package analysis

import (
	"context"
	"fmt"

	"coil/replay"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// coach is what an analysis needs to know of a game. One goroutine uses it at a time.
type coach interface {
	// divide splits the steps of a line into stretches. It may stop early once stop says so.
	divide(game *replay.Game, steps []*replay.Step, stop func() bool) []stretch
	// advise says what the expert would do, and which position that leads to.
	advise(state rules.State) (Advice, *position)
	// playOn plays the rest of a turn as the expert would, taking chance from the steps after from where it can.
	playOn(state rules.State, from *replay.Step, random *rules.Rand) []string
	// playOut plays a position to its end. It returns the side that won, from 1, or 0, and the turns that it took.
	// Once ctx ends it gives up, and its answer means nothing.
	playOut(ctx context.Context, p *position, seed uint64, sample int) (winner, turns int)
	// strengthen turns a win rate of playOut's, in games of some length, into the expert's.
	strengthen(rate, turns float64) float64
	// budget is how many turns may be played out for a line of some turns.
	budget(turns int) int
	// recount tells in a sentence what chance did in a step.
	recount(step *replay.Step) string
	// unused names the items that are still in hand.
	unused(state rules.State) []string
}

func newCoach(game rules.Game) (coach, error) {
	switch g := game.(type) {
	case *salamamba.Game:
		return newSalamambaCoach(g), nil
	case *serpent.Game:
		return newSerpentCoach(g), nil
	}
	return nil, fmt.Errorf("no bot plays %s", game.Name())
}

// position is a state, perhaps with an action that has been chosen but whose dice or tokens are still to come.
type position struct {
	state  rules.State
	chosen *salamamba.Action
}

// stretch is the steps from one piece of news to the next: choices, of which the last may roll dice or turn tokens.
type stretch struct {
	steps []*replay.Step
	// after is the position that it leaves. It is nil if chance had no part in the stretch.
	after *position
	// parting is set if a choice was not the expert's.
	parting *parting
}

// parting is where the players left the expert's way.
type parting struct {
	// first is the index of that step in the stretch, and before the position before it.
	first  int
	before rules.State
	// played has the position after each choice from there on. The last is before chance has its say.
	played []*position
}
