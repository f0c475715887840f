package salamambabot

import sm "coil/rules/salamamba"

// mayLose reports whether an action may bring the witch to the end, if every token is the worst that it can be.
func (v *survey) mayLose(s *sm.State, a sm.Action) bool {
	trial := v.trial
	trial.CopyFrom(s)
	v.cells = s.AppendHidden(v.cells[:0], a)
	for _, cell := range v.cells {
		trial.Learn(cell, max(v.bags[v.game.SectionAt(cell)].worst, 0))
	}
	for trial.Apply(a); owes(trial, sm.Pick); {
		v.actions = trial.AppendPayments(v.actions[:0])
		cell, worst, most := v.actions[0].Cell, sm.NoKind, 0
		for _, lot := range v.game.Sections[v.game.SectionAt(cell)].Bag {
			if spaces := v.judge.pickHarm(trial, cell, lot.Kind).spaces; worst == sm.NoKind || spaces > most {
				worst, most = lot.Kind, spaces
			}
		}
		trial.SupposePicked(cell, max(worst, 0))
	}
	return trial.Ending() == sm.WitchHome
}

// starIfInDanger spends a star instead if an action may bring the witch to the end.
func (v *survey) starIfInDanger(s *sm.State, a sm.Action) sm.Action {
	if v.prices.starsInHand(s) == 0 || !v.mayLose(s, a) {
		return a
	}
	cheapest := sm.NoKind
	for _, item := range v.prices.items {
		spare := s.Hand(item) > 1 || s.Hand(item) == 1 && item != a.Item()
		if spare && v.game.Kinds[item].Star && (cheapest == sm.NoKind || v.prices.itemWorth(s, item) < v.prices.itemWorth(s, cheapest)) {
			cheapest = item
		}
	}
	if star := (sm.Action{Verb: sm.UseStar, Kind: cheapest}); cheapest != sm.NoKind && !s.Forbids(star) {
		return star
	}
	return a
}

// houseItem finds an item of the scenario's own that is better used now than kept.
func (v *survey) houseItem(s *sm.State) (sm.Action, bool) {
	for _, item := range v.prices.items {
		use := sm.Action{Verb: sm.UseItem, Kind: item}
		if len(v.game.Kinds[item].Use) == 0 || s.Hand(item) == 0 || s.Forbids(use) {
			continue
		}
		gain, after := v.judge.gain(s, use), v.judge.trials[0]
		// More moves can wait until those of the die are made.
		early := s.MovesLeft() > 0 && after.MovesLeft() > s.MovesLeft()
		if early || gain < -losingCost/2 {
			continue
		}
		const nothing = 1e-9
		gain += v.shortCut(s, after)
		if item == v.objective.use || gain > nothing || gain > -nothing && after.KeyOf(^sm.PartHand) != s.KeyOf(^sm.PartHand) {
			return use, true
		}
	}
	return sm.Action{}, false
}

// shortCut is the most moves that a change of the board saves on the way to any token or place of use.
func (v *survey) shortCut(s, after *sm.State) float64 {
	if v.maps.keyOf(s) == v.maps.keyOf(after) {
		return 0
	}
	old, changed, saved := v.maps.of(s).distancesTo(s.Head().Cell), v.maps.of(after).distancesTo(s.Head().Cell), 0
	for _, cells := range [...][]sm.Cell{v.targets, v.objective.places} {
		for _, cell := range cells {
			saved = max(saved, old.fromCell(cell)-changed.fromCell(cell))
		}
	}
	return min(float64(saved)*v.prices.perCost, losingCost/4)
}

// orb chooses the kindest dice.
func (v *survey) orb(s *sm.State) sm.Action {
	a := sm.Action{Verb: sm.UseOrb, Face: v.prices.bestFace, Score: v.prices.bestScore}
	if _, paced := s.Pace(); paced {
		a.Face = sm.NoFace
	}
	return a
}

// canUse reports whether an action's item is in the hand, and no ban is against it.
func canUse(s *sm.State, verb sm.Verb) bool {
	a := sm.Action{Verb: verb}
	return s.Hand(a.Item()) > 0 && !s.Forbids(a)
}

func canShrink(s *sm.State) bool { return len(s.Laid()) > 0 && !s.Forbids(sm.Action{Verb: sm.Shrink}) }

// canCast is the spell that the snake may cast now, or NoFace.
func canCast(s *sm.State) sm.Face {
	if s.Spell() == sm.NoFace || s.Forbids(sm.Action{Verb: sm.Peek}) {
		return sm.NoFace
	}
	return s.Spell()
}
