package solve

import (
	"context"

	"coil/rules/salamamba"
)

// After is the win chance once a legal Salamamba action has been chosen, before its dice or tokens are known.
func (v *Solver) After(ctx context.Context, s *salamamba.State, a salamamba.Action) (float64, error) {
	next := s.Copy()
	var sum, total float64
	for _, chance := range s.Outcomes(a, next) {
		found, err := v.solve(ctx, next)
		if err != nil {
			return 0, err
		}
		sum, total = sum+chance*found.chance(0), total+chance
	}
	return sum / total, nil
}
