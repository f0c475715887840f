package salamamba

import (
	"iter"
	"slices"
)

// Sweeps yields every use of the broom that leaves the tokens another way, where AppendLegal has only the simplest.
// Each time, next is the position that it leaves, and the function gives its notation.
func (s *State) Sweeps(next *State) iter.Seq[func() string] {
	return func(yield func(func() string) bool) {
		use := Action{Verb: UseBroom}
		if s.checkMoment(use, false).broken() || s.banned(use) {
			return
		}
		for _, section := range s.game.Sections {
			var from, to []Cell
			for _, space := range section.Spaces {
				cell := s.game.Spaces[space].Cell
				if to = append(to, cell); s.tokens[space].Lie != Gone {
					from = append(from, cell)
				}
			}
			more := len(from) == 0 || s.arrange(from, to, nil, func(sweeps []tokenSweep) bool {
				if sweeps = s.shortest(sweeps); len(sweeps) == 0 {
					return true
				}
				next.CopyFrom(s)
				next.begin(use)
				next.sweep(sweeps)
				next.finish(use)
				return yield(func() string { return s.spellOut(&written{Action: use, sweeps: sweeps}) })
			})
			if !more {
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

// shortest leaves out the tokens that need not move. If none need, one that is free of the snake is lifted and put back.
func (s *State) shortest(all []tokenSweep) []tokenSweep {
	sweeps := slices.Clone(all)
	for i := range sweeps {
		j := slices.IndexFunc(sweeps, func(other tokenSweep) bool { return other.From == sweeps[i].To })
		if j >= 0 && s.TokenAt(sweeps[j].From) == s.TokenAt(sweeps[i].From) {
			sweeps[i].From, sweeps[j].From = sweeps[j].From, sweeps[i].From
		}
	}
	if moved := slices.DeleteFunc(sweeps, func(sweep tokenSweep) bool { return sweep.From == sweep.To }); len(moved) > 0 {
		return moved
	}
	for _, sweep := range all {
		if !s.Covers(sweep.From) {
			return []tokenSweep{{sweep.From, sweep.From}}
		}
	}
	return nil
}
