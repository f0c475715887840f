package salamamba

import "slices"

// Allows reports whether an action may be applied now.
func (s *State) Allows(a Action) bool { return !s.check(a, false).broken() }

// check finds the first rule that an action breaks. With bend it passes what a table may allow:
// whatever leaves a position that can be played on.
func (s *State) check(a Action, bend bool) fault {
	if f := s.checkMoment(a, bend); f.broken() {
		return f
	}
	if !bend && s.banned(a) {
		return fault{code: actionBanned}
	}
	switch a.Verb {
	case RollStart, RollEntrance: // checkMoment has seen to these
	case Roll, UseOrb:
		if s.phase != BeforeRoll {
			return fault{code: alreadyRolled}
		}
		return s.checkDice(a, bend)
	case Reroll:
		return s.checkReroll(a, bend)
	case DrawCard, Choose, Show:
		return s.checkAnswer(a, bend)
	case UseBook:
		return s.checkBook(a, bend)
	case Keep:
		return s.checkRolled()
	case Peek, Reveal, Pick, UseGlasses:
		return s.checkLook(a, bend)
	case Grow, UseBalloon, UseJug:
		return s.checkGrow(a, bend)
	case Shrink:
		if len(s.laid) == 0 {
			return fault{code: nothingToShrink}
		}
	case Reverse:
		return s.checkReverse(bend)
	case PlacePortal:
		return s.checkPlacing(a, bend)
	case UseBroom:
		var buffer [2]tokenSweep
		return s.checkSweeps(s.appendSweeps(buffer[:0], a))
	case UseShovel:
		return s.checkShovel(a.Direction, bend)
	case UseStar:
		if !s.game.Kinds[a.Kind].Star {
			return unless(bend, fault{code: noStar})
		}
	case UseItem:
		if len(s.game.Kinds[a.Kind].Use) == 0 {
			return fault{code: noUse}
		}
	}
	return fault{}
}

// checkMoment asks whether this is the time for an action, whatever it would do.
func (s *State) checkMoment(a Action, bend bool) fault {
	needsDice := a.Verb.IsMove() || a.Verb == Peek || a.Verb == Reveal
	switch {
	case s.ending != NotOver:
		return fault{code: gameOver}
	case a.Verb == RollStart || a.Verb == RollEntrance:
		return s.checkSetup(a)
	case s.phase == SettingUp:
		return fault{code: setupMissing}
	case len(s.owed) > 0 && !s.pays(a) && !bend:
		return s.owed[0].unpaid()
	case a.Verb == Grow && s.owes(Grow): // a slide needs no dice and no move
		return fault{}
	case needsDice && s.phase != Moving:
		return fault{code: notRolled}
	case bend:
		return fault{}
	case a.Item() != NoKind && s.hand[a.Item()] == 0:
		return fault{code: itemNotHeld}
	case a.Verb.IsMove() && s.MovesLeft() == 0:
		return fault{code: noMovesLeft}
	case (a.Verb == Pick || a.Verb == PlacePortal) && len(s.owed) == 0:
		return fault{code: nothingOwed}
	}
	return fault{}
}

func (s *State) checkReroll(a Action, bend bool) fault {
	switch f := s.checkRolled(); {
	case f.broken():
		return f
	case s.rerolls == 0 && !bend:
		return fault{code: noReroll}
	}
	return s.checkDice(a, bend)
}

func (s *State) checkDice(a Action, bend bool) fault {
	switch {
	case s.paced && a.Face != NoFace:
		return unless(bend, fault{code: magicDieGone})
	case !s.paced && a.Face == NoFace:
		return unless(bend, fault{code: magicDieMissing})
	case !s.paced && !slices.Contains(s.game.MagicDie, a.Face):
		return unless(bend, fault{code: noSuchFace})
	}
	return unless(bend, s.checkScore(a.Score))
}

func (s *State) checkScore(score int8) fault {
	if !slices.Contains(s.game.SnakeDie, int(score)) {
		return fault{code: noSuchScore}
	}
	return fault{}
}

func (s *State) checkRolled() fault {
	switch s.phase {
	case BeforeRoll:
		return fault{code: notRolled}
	case Moving:
		return fault{code: alreadyResolved}
	case SettingUp, Rolled:
	}
	return fault{}
}

func (s *State) checkBook(a Action, bend bool) fault {
	switch f := s.checkRolled(); {
	case f.broken():
		return f
	case a.Face == NoFace:
		return unless(bend, s.checkScore(a.Score))
	case s.face == NoFace:
		return fault{code: magicDieGone}
	case !slices.Contains(s.game.MagicDie, a.Face):
		return unless(bend, fault{code: noSuchFace})
	}
	return fault{}
}

func (s *State) checkLook(a Action, bend bool) fault {
	switch {
	case !bend && (a.Verb == Peek && s.spell != Eye || a.Verb == Reveal && s.spell != Arc):
		return fault{code: noSpell}
	case s.TokenAt(a.Cell).Lie != FaceDown:
		return fault{noFaceDownToken, a.Cell}
	case !bend && a.Verb == Pick && s.game.SectionAt(a.Cell) != int(s.owed[0].Section):
		return fault{wrongMushroom, a.Cell}
	}
	return fault{}
}

func (s *State) checkPlacing(a Action, bend bool) fault {
	side := Place{a.Cell, a.Direction}
	if gate := s.gates[s.game.Kinds[a.Kind].Portal]; gate.Entrance.Cell == Nowhere || gate.Exit.Cell != Nowhere {
		return fault{code: nothingOwed}
	}
	if bend {
		return s.checkSide(side, NoSection, true)
	}
	section := int(s.owed[0].Section)
	if f := s.checkSide(side, section, false); f.broken() {
		return f
	}
	if !s.findSide(section, func(found Place) bool { return found == side }) {
		return fault{sideOutOfReach, a.Cell}
	}
	return fault{}
}

// checkEnd asks whether the set-up or the turn may close, once its dice are resolved.
func (s *State) checkEnd() fault {
	_, rollMissing := s.nextSetupRoll()
	switch {
	case s.ending != NotOver:
		return fault{}
	case rollMissing:
		return fault{code: setupMissing}
	case len(s.owed) > 0:
		return s.owed[0].unpaid()
	case s.phase == BeforeRoll:
		return fault{code: notRolled}
	}
	return fault{}
}
