package analysis

import (
	"context"

	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
	"coil/rules/solve"
)

// coach is what an analysis needs to know of a game. One goroutine uses it at a time.
type coach interface {
	// divide splits the steps of a line into stretches. It stops early once ctx ends.
	divide(ctx context.Context, game *replay.Game, steps []*replay.Step) []stretch
	adviser
	examiner
	// beforeChoosing is the position in which a step was chosen.
	beforeChoosing(game *replay.Game, step *replay.Step) *position
	// weigh gives each seat's exact chance after the best choice and after a step's, before chance has its say.
	// It gives none for a step that is not to be judged.
	weigh(ctx context.Context, solver *solve.Solver, game *replay.Game, step *replay.Step) (best, chosen []float64, err error)
	// perfect advises as the solver would.
	perfect(ctx context.Context, solver *solve.Solver) adviser
	// playOut plays a position to its end. Once ctx ends it gives up, and its answer means nothing.
	playOut(ctx context.Context, from rules.State, by player, seed uint64, sample int) playout
	// fallsShort reports whether the quick player wins less often than the real one.
	fallsShort() bool
	// budget is the work that a line of some turns may take.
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

// playout is a game that was played out.
type playout struct {
	// winner is the side that won, from 1, or 0.
	winner, turns int
	// work is what it cost, in units of the coach's own.
	work int
}

// adviser shows a better way.
type adviser interface {
	// advise says what it would do, and which state that leads to. It gives up once ctx ends.
	advise(ctx context.Context, state rules.State) (Advice, rules.State)
	// finishTurn plays the rest of a turn, taking chance from the steps after from where it can.
	finishTurn(state rules.State, from *replay.Step, random *rules.Rand) []string
}

// player is who plays a position out: the bot whose chance is wanted, or the same bot in a hurry.
type player uint8

const (
	quickPlayer player = iota
	realPlayer
)

// newCoach has its positions played out by a bot that has a strength.
func newCoach(game rules.Game, name bot.Name) (coach, error) {
	switch g := game.(type) {
	case *salamamba.Game:
		return newSalamambaCoach(g, name), nil
	case *serpent.Game:
		return newSerpentCoach(g, name)
	}
	return nil, message.Errorf("no bot plays {game}", game.Name())
}

// costAt is what a turn costs a bot that plays some turns as the casual bot and the others as the expert.
func costAt(name bot.Name, casual, expert int) int {
	strength, _ := name.Strength()
	return casual + (expert-casual)*max(strength-casualAt, 0)/(expertAt-casualAt)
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
	// chosen is where its choices lead, before chance has its say. It is nil if they are not all there, or bend a rule.
	chosen *position
	// deviation is set if a choice was not the expert's.
	deviation *deviation
	// solvedEnd is set if the position after its last step is solved, though not all before it.
	solvedEnd *sample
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
