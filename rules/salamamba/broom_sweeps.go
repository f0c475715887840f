package salamamba

import (
	"iter"
	"slices"
)

// Sweeps makes next each position that the broom can leave, where AppendLegal has only the simplest sweeps.
func (s *State) Sweeps(next *State) iter.Seq[*State] {
	return func(yield func(*State) bool) {
		use := Action{Verb: UseBroom}
		if s.checkMoment(use, false).broken() || s.banned(use) {
			return
		}
		visit := func(sweeps []tokenSweep) bool {
			if !slices.ContainsFunc(sweeps, func(sweep tokenSweep) bool { return !s.Covers(sweep.To) }) {
				return true
			}
			next.CopyFrom(s)
			next.begin(use)
			next.sweep(sweeps)
			next.finish(use)
			return yield(next)
		}
		for _, section := range s.game.Sections {
			var from, to []Cell
			for _, space := range section.Spaces {
				cell := s.game.Spaces[space].Cell
				if s.tokens[space].Lie != Gone {
					from = append(from, cell)
				}
				if s.tokens[space].Lie != Gone || !s.Covers(cell) {
					to = append(to, cell)
				}
			}
			if !s.arrange(from, to, nil, visit) {
				return
			}
		}
	}
}

// arrange fills each cell of to with one of the tokens on from, or none, until all lie somewhere.
func (s *State) arrange(from, to []Cell, sweeps []tokenSweep, visit func([]tokenSweep) bool) bool {
	if len(from) == 0 {
		return visit(sweeps)
	}
	for i, cell := range from {
		// Alike tokens keep their order. One under the snake is like no other, since it alone may stay there.
		alike := func(other Cell) bool {
			return s.TokenAt(other) == s.TokenAt(cell) && !s.Covers(other) && !s.Covers(cell)
		}
		if slices.ContainsFunc(from[:i], alike) || s.Covers(to[0]) && cell != to[0] {
			continue
		}
		if !s.arrange(slices.Concat(from[:i], from[i+1:]), to[1:], append(sweeps, tokenSweep{cell, to[0]}), visit) {
			return false
		}
	}
	return len(from) == len(to) || s.arrange(from, to[1:], sweeps, visit)
}
