// Package solve finds exact win chances under perfect play, for Salamamba and for Serpent between two sides.
//
// It asks the engine for every position that can be reached, and then works backward: first with one turn left to
// play, then with two, and so on until the turn limit is reached or more turns change nothing. So positions may
// come round again. The players know what they have seen, and no more.
package solve

import (
	"cmp"
	"context"

	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// The budgets, in positions.
const (
	// DefaultPositions fit in 1 GB.
	DefaultPositions = 12_000_000
	MaxPositions     = 500_000_000
)

// Tolerance is how far an answer may be off where a game can go on for long.
const Tolerance = 0.0001

// The reasons for which a game has no exact answer.
var (
	ErrTooLarge     = message.Errorf("too large to solve")
	ErrTooManySides = message.Errorf("only a game for one or two sides can be solved, since among more there is no one best way to play")
)

// Options bound the work. The same options give the same answer, or the same refusal, on any machine.
type Options struct {
	// Positions is the most that are kept, or 0 for DefaultPositions. Memory is held to about 75 bytes for each.
	Positions int
	// Work bounds the time of all questions together, in steps of which a core does some millions a second.
	// With 0 it is 100 for each of Positions.
	Work int
	// Progress, if set, is called many times a second.
	Progress func(Progress)
}

// Progress is how far the work has come.
type Progress struct {
	// Positions have been found so far.
	Positions int
	// Settled runs from 0 to 1 once all have been found.
	Settled float64
	// Spent is the share of the budget that is gone, from 0 to 1.
	Spent float64
}

// Solver answers questions about one game, and keeps what it has worked out. One goroutine uses it at a time.
type Solver struct {
	graph
	explorer
	sprinter sprinter
	meter
}

// New returns a solver that knows nothing yet.
func New(game rules.Game, o Options) (*Solver, error) {
	o.Positions = cmp.Or(o.Positions, DefaultPositions)
	if o.Positions < 1 || o.Positions > MaxPositions {
		return nil, message.Errorf("the number of positions must be from 1 to {most, number}", MaxPositions)
	}
	o.Work = cmp.Or(o.Work, 100*o.Positions)
	v := &Solver{graph: newGraph(), meter: meter{options: o}}
	switch g := game.(type) {
	case *salamamba.Game:
		v.board = newSalamambaBoard(g)
	case *serpent.Game:
		v.board = &serpentBoard{g}
	default:
		return nil, message.Errorf("Coil cannot solve {game}", game.Name())
	}
	return v, nil
}

// Positions is how many positions the solver knows. Those in which the game is over do not count.
func (v *Solver) Positions() int { return v.positions }

// Spent is the Work done so far.
func (v *Solver) Spent() int { return v.work }

// Chances is each seat's chance to win from a position in which no more than two sides are left. Each plays to be as far
// ahead of the other as it can, and what their chances leave is that of a draw. After ErrTooLarge, or once ctx has
// ended, the solver still knows what it knew before.
func (v *Solver) Chances(ctx context.Context, state rules.State) ([]float64, error) {
	root, left, err := v.board.open(state)
	if err != nil {
		return nil, err
	}
	result, over := root.end()
	if !over && v.index.find(root.key()).slot == noSlot && v.shortestWin(root) > 0 {
		result, over = v.sprinter.goal, true
	}
	if over {
		return root.bySeat(*v.values.at(result)), nil
	}
	found, err := v.solve(ctx, root, left)
	if err != nil {
		return nil, err
	}
	return root.bySeat(found), nil
}

func (v *Solver) solve(ctx context.Context, root position, left int) (value, error) {
	v.ctx, v.err = ctx, ctx.Err()
	before := v.mark()
	slot := v.explore(root)
	if v.err == nil {
		v.settle(before, left, v.board.turnLimit())
	}
	if v.err != nil {
		v.undo(before)
		return 0, v.err
	}
	return *v.values.at(slot), nil
}

// Answer is a whole game, solved.
type Answer struct {
	// WinChance is the players', or between two sides player 1's. It is taken before any set-up rolls.
	WinChance float64 `json:"win_chance"`
	// Chances has each seat's.
	Chances []float64 `json:"chances" nullable:"false"`
	// DrawChance is 0 in a game that is played together.
	DrawChance float64 `json:"draw_chance"`
	// Positions is how many were looked at: all that can come up before the end, but for those that pass a sure win by.
	Positions int `json:"positions"`
}

// Game solves a game from its start, at a star level.
func Game(ctx context.Context, game rules.Game, stars int, o Options) (Answer, error) {
	v, err := New(game, o)
	if err != nil {
		return Answer{}, err
	}
	root, left, err := v.board.open(game.Start(stars))
	if err != nil {
		return Answer{}, err
	}
	found, err := v.solve(ctx, root, left)
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Chances: root.bySeat(found), Positions: v.positions}
	answer.WinChance = answer.Chances[0]
	if draw := 1 - found.chance(0) - found.chance(1); game.Seats() > 1 && draw > Tolerance {
		answer.DrawChance = draw
	}
	return answer, nil
}
