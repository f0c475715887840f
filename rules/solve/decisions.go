package solve

import (
	"context"

	"coil/rules"
	"coil/rules/salamamba"
)

// After is the win chance once a legal Salamamba action has been chosen, before its dice or tokens are known.
func (v *Solver) After(ctx context.Context, s *salamamba.State, a salamamba.Action) (float64, error) {
	next := s.Copy()
	var sum, total float64
	for _, chance := range s.Outcomes(a, next) {
		found, err := v.Chances(ctx, next)
		if err != nil {
			return 0, err
		}
		sum, total = sum+chance*found[0], total+chance
	}
	return sum / total, nil
}

// Best is what perfect play does next in an open game of Salamamba, or false to end the turn. Of ways that are
// equally good it takes the shortest. With the broom it moves one token or swaps two, though more might do better.
func (v *Solver) Best(ctx context.Context, s *salamamba.State) (salamamba.Action, bool, error) {
	if a, found := v.towardSureWin(s); found {
		return a, true, nil
	}
	type way struct {
		state *salamamba.State
		first salamamba.Action
	}
	// The best actions may lead in a circle, so they are followed until one ends the turn or leaves it to chance.
	ways, seen := []way{{state: s}}, map[uint64]bool{s.Key(): true}
	for i := 0; i < len(ways); i++ {
		from := ways[i]
		actions, finishes, err := v.bestOf(ctx, from.state)
		if err != nil || finishes {
			return from.first, i > 0, err
		}
		for _, a := range actions {
			next := way{from.state.Copy(), from.first}
			if i == 0 {
				next.first = a
			}
			if next.state.IsChance(a) || len(next.state.AppendHidden(nil, a)) > 0 {
				return next.first, true, nil
			}
			if next.state.Apply(a); next.state.Result() != rules.Open {
				return next.first, true, nil
			}
			if key := next.state.Key(); !seen[key] {
				seen[key], ways = true, append(ways, next)
			}
		}
	}
	return ways[len(ways)-1].first, len(ways) > 1, nil
}

// bestOf lists the decisions that give nothing away, and tells whether ending the turn is one.
func (v *Solver) bestOf(ctx context.Context, s *salamamba.State) (best []salamamba.Action, finishes bool, err error) {
	const tie = 1e-6
	most := -1.0
	if finishes = s.MayFinishTurn(); finishes {
		next := s.Copy()
		next.FinishTurn()
		found, err := v.Chances(ctx, next)
		if err != nil {
			return nil, false, err
		}
		most = found[0]
	}
	for _, a := range s.AppendDecisions(nil) {
		switch chance, err := v.After(ctx, s, a); {
		case err != nil:
			return nil, false, err
		case chance > most+tie:
			best, finishes, most = append(best[:0], a), false, chance
		case chance >= most-tie:
			best = append(best, a)
		}
	}
	return best, finishes, nil
}

// towardSureWin is the first action of the shortest way that is sure to win in this turn.
func (v *Solver) towardSureWin(s *salamamba.State) (salamamba.Action, bool) {
	root, _, _ := v.board.open(s)
	length, next := v.shortestWin(root), s.Copy()
	for _, a := range s.AppendDecisions(nil) {
		sure := length > 0
		for range s.Outcomes(a, next) {
			p, _, _ := v.board.open(next)
			v.sprinter.steps = 0
			if sure = sure && (next.Result() == rules.Won || next.Result() == rules.Open && v.sprinter.wins(p, length-1)); !sure {
				break
			}
		}
		if sure {
			return a, true
		}
	}
	return salamamba.Action{}, false
}
