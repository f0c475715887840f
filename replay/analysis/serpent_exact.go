package analysis

import (
	"context"

	"coil/replay"
	"coil/rules"
	"coil/rules/serpent"
	"coil/rules/solve"
)

func (c *serpentCoach) weigh(ctx context.Context, solver *solve.Solver, game *replay.Game, step *replay.Step) (best, chosen []float64, err error) {
	if !hasMove(step) {
		return nil, nil, nil
	}
	if best, err = solver.Chances(ctx, c.beforeChoosing(game, step).state()); err == nil {
		chosen, err = solver.Chances(ctx, game.State(step))
	}
	return best, chosen, err
}

func (*serpentCoach) beforeChoosing(game *replay.Game, step *replay.Step) *position {
	return &position{func() rules.State { return afterThrow(game.State(step.Previous).(*serpent.State), step) }}
}

func (c *serpentCoach) perfect(ctx context.Context, solver *solve.Solver) adviser {
	twin := *c
	twin.expert = perfectSerpent{c.expert, func(s *serpent.State) ([]float64, error) { return solver.Chances(ctx, s) }}
	return &twin
}

// perfectSerpent asks the solver, and the expert where that has run out of its budget.
type perfectSerpent struct {
	serpentPlayer
	chances func(*serpent.State) ([]float64, error)
}

func (p perfectSerpent) Choose(s *serpent.State, score int, random *rules.Rand) serpent.Move {
	g := s.Game().(*serpent.Game)
	best, most := serpent.Move{}, -2.0
	for _, move := range s.AppendMoves(nil, score) {
		next := s.Copy()
		next.Apply(score, move)
		chances, err := p.chances(next)
		switch {
		case err != nil:
			return p.serpentPlayer.Choose(s, score, random)
		case next.HasWon(s.Seat()):
			return move
		}
		var rivals float64
		for seat, chance := range chances {
			if g.SideOf(seat) != g.SideOf(s.Seat()) {
				rivals = max(rivals, chance)
			}
		}
		if lead := chances[s.Seat()] - rivals; lead > most {
			best, most = move, lead
		}
	}
	return best
}
