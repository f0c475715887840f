package salamamba

// CanReverse reports whether the tail lies where the head may, and no ban is against it. It does not ask whether the turn has a move left.
func (s *State) CanReverse() bool {
	return !s.checkReverse(false).broken() && !s.banned(Action{Verb: Reverse})
}

// Forbids reports whether a ban is in force against an action as such, wherever it leads.
func (s *State) Forbids(a Action) bool { return s.banned(a) }

// Lift takes the token, if any, off a cell without looking at it, and nothing comes of that.
// It is no action of the game: it lets a player try moves on a copy without guessing what the tokens are.
func (s *State) Lift(cell Cell) {
	if s.TokenAt(cell).Lie != Gone {
		s.turnOver(cell, Gone)
	}
}

// Transcript is Notation with the names of the tokens that the action shows, as far as they are known or dealt.
func (s *State) Transcript(a Action) string {
	if a.Verb == UseBroom {
		return s.Notation(a)
	}
	return s.spellOut(&written{Action: a})
}

// ParseAction reads the words of an action, less the names of its tokens. Of a broom's sweeps it keeps the first.
func (g *Game) ParseAction(words []string) (Action, bool) {
	w, flaw := g.parse(words)
	if flaw != nil {
		return Action{}, false
	}
	if w.Verb == UseBroom {
		w.Cell, w.To = w.sweeps[0].From, w.sweeps[0].To
	}
	return w.Action, true
}

// UnderWay is true from a turn's first action until it is finished.
func (s *State) UnderWay() bool { return s.underWay }
