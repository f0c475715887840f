package salamamba

import "slices"

// appendSweeps spells out a UseBroom action: one token moved, or two that change places.
func (s *State) appendSweeps(sweeps []tokenSweep, a Action) []tokenSweep {
	sweeps = append(sweeps, tokenSweep{a.Cell, a.To})
	if a.Cell != a.To && s.TokenAt(a.To).Lie != Gone {
		sweeps = append(sweeps, tokenSweep{a.To, a.Cell})
	}
	return sweeps
}

// sweptSection is the section of which a cell is a token space, or NoSection.
func (g *Game) sweptSection(cell Cell) int {
	if space := g.spaceAt[cell]; space >= 0 && g.Spaces[space].Placed == NoKind && !g.Spaces[space].Dropped {
		return g.Spaces[space].Section
	}
	return NoSection
}

func (s *State) checkSweeps(sweeps []tokenSweep) fault {
	section := s.game.sweptSection(sweeps[0].From)
	for i, sweep := range sweeps {
		leaves := func(other tokenSweep) bool { return other.From == sweep.To }
		switch {
		case s.TokenAt(sweep.From).Lie == Gone:
			return fault{sweepsNothing, sweep.From}
		case section == NoSection || s.game.sweptSection(sweep.From) != section:
			return fault{sweepsAway, sweep.From}
		case s.game.sweptSection(sweep.To) != section:
			return fault{sweepsAway, sweep.To}
		case s.Covers(sweep.To):
			return fault{sweepsUnderSnake, sweep.To}
		case s.TokenAt(sweep.To).Lie != Gone && !slices.ContainsFunc(sweeps, leaves):
			return fault{sweepsOntoToken, sweep.To}
		}
		for _, earlier := range sweeps[:i] {
			switch {
			case earlier.From == sweep.From:
				return fault{sweepsTwice, sweep.From}
			case earlier.To == sweep.To:
				return fault{sweepsOntoToken, sweep.To}
			}
		}
	}
	return fault{}
}

// sweep lifts all the tokens before it puts any down.
func (s *State) sweep(sweeps []tokenSweep) {
	var buffer [8]Token
	lifted := buffer[:0]
	for _, sweep := range sweeps {
		token := &s.tokens[s.game.spaceAt[sweep.From]]
		lifted = append(lifted, *token)
		*token = Token{Kind: NoKind}
	}
	for i, sweep := range sweeps {
		s.tokens[s.game.spaceAt[sweep.To]] = lifted[i]
	}
}

// appendBrooms appends each way to move one token or swap two. It does not ask whether the broom is held.
// So that the list stays short, it leads only to the first MaxTokens spaces of a section.
func (s *State) appendBrooms(actions []Action) []Action {
	for _, section := range s.game.Sections {
		for i, from := range section.Spaces {
			if s.tokens[from].Lie == Gone {
				continue
			}
			for j, to := range section.Spaces[:min(len(section.Spaces), MaxTokens)] {
				a := Action{Verb: UseBroom, Cell: s.game.Spaces[from].Cell, To: s.game.Spaces[to].Cell}
				isSwap := s.tokens[to].Lie != Gone
				if !s.Covers(a.To) && (!isSwap || (i < j || i >= MaxTokens) && !s.Covers(a.Cell)) {
					actions = append(actions, a)
				}
			}
		}
	}
	return actions
}
