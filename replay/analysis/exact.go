package analysis

import (
	"context"
	"errors"
	"slices"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/solve"
)

// What the solver may spend at an effort of 1. More effort doubles that once, to 300 MB.
const (
	solverPositions = 2_000_000
	solverWork      = 9_000_000
)

// leastExactLoss is the least that is more than the solver's own error.
const leastExactLoss = 2 * solve.Tolerance

// judgeExactly works from the end of the line toward its start, for as long as the rest of the game can be solved.
// It returns the stretches that are left. Players below the expert do not play perfectly, so for them that is all.
func (a *analyst) judgeExactly(ctx context.Context, stretches []stretch) ([]stretch, error) {
	if a.Bot != bot.Expert || a.unsolved {
		return stretches, nil
	}
	times := min(a.Effort, 2)
	solver, err := solve.New(a.game.Rules, solve.Options{
		Positions: times * solverPositions / a.thrift, Work: times * solverWork,
		Progress: func(p solve.Progress) { a.report(solvingShare * p.Spent) },
	})
	if err != nil {
		return nil, err
	}
	defer func() { a.solverSpent = float64(solver.Spent()) / float64(a.Effort*solverWork) }()
	for ; err == nil; stretches = stretches[:len(stretches)-1] {
		// The position between two stretches counts even if the earlier is too large.
		end := a.start
		if len(stretches) > 0 {
			last := &stretches[len(stretches)-1]
			end = &sample{position: positionAfter(a.game, last.steps[len(last.steps)-1])}
		}
		if end.exact, err = solver.Chances(ctx, end.position.state()); err != nil || len(stretches) == 0 {
			break
		}
		last := &stretches[len(stretches)-1]
		var v judgedStretch
		if v, err = a.solveStretch(ctx, solver, *last); err != nil {
			last.solvedEnd = end
			break
		}
		a.solved = slices.Insert(a.solved, 0, v)
	}
	if errors.Is(err, solve.ErrTooLarge) || errors.Is(err, solve.ErrTooManySides) {
		err = nil
	}
	return stretches, err
}

func (a *analyst) solveStretch(ctx context.Context, solver *solve.Solver, s stretch) (judgedStretch, error) {
	v := judgedStretch{stretch: s, samples: make([]*sample, len(s.steps)), exact: true, lost: make([]float64, a.seats)}
	seat, most := s.steps[0].Turn.Seat, 0.0
	v.deviation = nil
	for i, step := range s.steps {
		after := &sample{position: positionAfter(a.game, step)}
		best, chosen, err := a.coach.weigh(ctx, solver, a.game, step)
		if err == nil {
			after.exact, err = solver.Chances(ctx, after.position.state())
		}
		if v.samples[i] = after; err != nil {
			return v, err
		}
		if best == nil || best[seat]-chosen[seat] < leastExactLoss {
			continue
		}
		for side := range v.lost {
			v.lost[side] += best[side] - chosen[side]
		}
		if v.deviation == nil {
			v.deviation = &deviation{first: i, before: a.coach.beforeChoosing(a.game, step)}
		}
		if loss := best[seat] - chosen[seat]; loss > most {
			v.worst, most = i, loss
		}
	}
	if v.loss = v.lost[seat]; v.loss > 0 {
		perfect, random := a.coach.perfect(ctx, solver), rules.NewRand(a.Seed, uint64(s.steps[0].Turn.Number))
		v.better, _ = perfect.advise(ctx, v.deviation.before.state())
		v.line = perfect.finishTurn(v.deviation.before.state(), s.steps[v.deviation.first].Previous, &random)
	}
	return v, ctx.Err()
}
