package analysis

import (
	"context"

	"coil/replay"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// coach is what an analysis needs to know of a game. One goroutine uses it at a time.
type coach interface {
	// divide splits the steps of a line into stretches. It stops early once ctx ends.
	divide(ctx context.Context, game *replay.Game, steps []*replay.Step) []stretch
	// advise says what the expert would do, and which state that leads to. It gives up once ctx ends.
	advise(ctx context.Context, state rules.State) (Advice, rules.State)
	// finishTurn plays the rest of a turn as the expert would, taking chance from the steps after from where it can.
	finishTurn(state rules.State, from *replay.Step, random *rules.Rand) []string
	// playOut plays a position to its end. It returns the side that won, from 1, or 0, and the turns that it took.
	// Once ctx ends it gives up, and its answer means nothing.
	playOut(ctx context.Context, from rules.State, seed uint64, sample int) (winner, turns int)
	// expertRate turns a win rate of playOut's, in games of some length, into the expert's.
	expertRate(rate, turns float64) float64
	// budget is how many turns may be played out for a line of some turns.
	budget(turns int) int
	// describeLuck tells in a sentence what chance did in a step.
	describeLuck(step *replay.Step) message.Message
	// sideOf is the lowest seat of those that win together with a seat.
	sideOf(seat int) int
	// isRoll tells a step that rolls or throws from one that finds a token.
	isRoll(step *replay.Step) bool
	// unusedItems names the items that are still in hand.
	unusedItems(state rules.State) []message.Noun
}

func newCoach(game rules.Game) (coach, error) {
	switch g := game.(type) {
	case *salamamba.Game:
		return newSalamambaCoach(g), nil
	case *serpent.Game:
		return newSerpentCoach(g), nil
	}
	return nil, message.Errorf("no bot plays {game}", game.Name())
}

// position makes a state to play out from, anew each time: a long game on a large board has too many to keep.
// A coach may return a state of its own kind, which only it has to understand.
type position struct{ state func() rules.State }

func positionAfter(game *replay.Game, step *replay.Step) *position {
	return &position{func() rules.State { return game.State(step) }}
}

// heldPosition is for a state that is not kept for long.
func heldPosition(state rules.State) *position {
	return &position{func() rules.State { return state }}
}

// stretch is the steps from one piece of news to the next: choices, of which the last may roll dice or turn tokens.
type stretch struct {
	steps []*replay.Step
	// after is the position that it leaves. It is nil if chance had no part in the stretch.
	after *position
	// deviation is set if a choice was not the expert's.
	deviation *deviation
}

// deviation is where the players left the expert's way.
type deviation struct {
	// first is the index of that step in the stretch, and before the position before it.
	first  int
	before *position
	// played has the position after each choice from there on. The last is before chance has its say.
	played []*position
}

// replayStep plays a step that was legal when its game was walked.
func replayStep(state rules.State, step *replay.Step) {
	if step.EndsTurn() {
		_, _ = state.EndTurn()
	} else {
		_, _ = state.Play(rules.Attempt{Words: step.Written.Fields(), Allowed: step.Written.Allowed})
	}
}
