package analysis

import (
	"context"

	"coil/replay"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/solve"
)

func (c *salamambaCoach) weigh(ctx context.Context, solver *solve.Solver, game *replay.Game, step *replay.Step) (best, chosen []float64, err error) {
	s := game.State(step.Previous).(*salamamba.State)
	if step.Bent != nil || s.Ending() != salamamba.NotOver {
		return nil, nil, nil
	}
	if best, err = solver.Chances(ctx, s); err != nil {
		return nil, nil, err
	}
	a, acts := c.game.ParseAction(step.Written.Fields())
	if keepsFirst(s, a, acts) {
		s.Apply(keep)
	}
	if !acts || s.Ending() != salamamba.NotOver || !c.involvesChance(s, a) {
		chosen, err = solver.Chances(ctx, game.State(step))
		return best, chosen, err
	}
	chance, err := solver.After(ctx, s, a)
	return best, []float64{chance}, err
}

func (*salamambaCoach) beforeChoosing(game *replay.Game, step *replay.Step) *position {
	return positionAfter(game, step.Previous)
}

func (c *salamambaCoach) perfect(ctx context.Context, solver *solve.Solver) adviser {
	twin := *c
	twin.expert = perfectSalamamba{c.expert, func(s *salamamba.State) (salamamba.Action, bool, error) { return solver.Best(ctx, s) }}
	return &twin
}

// perfectSalamamba asks the solver, and the expert where that has run out of its budget.
type perfectSalamamba struct {
	salamambaPlayer
	best func(*salamamba.State) (salamamba.Action, bool, error)
}

func (p perfectSalamamba) Choose(s *salamamba.State, random *rules.Rand) (salamamba.Action, bool) {
	if a, acts, err := p.best(s); err == nil {
		return a, acts
	}
	p.Forget()
	return p.salamambaPlayer.Choose(s, random)
}
