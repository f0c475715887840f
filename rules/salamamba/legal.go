package salamamba

import "slices"

// AppendMoves appends the legal grows, shrink and reverse, without the balloon's.
func (s *State) AppendMoves(actions []Action) []Action {
	if s.phase != Moving || s.ending != NotOver || len(s.owed) > 0 || s.MovesLeft() == 0 {
		return actions
	}
	actions = s.AppendGrows(actions, Grow)
	if len(s.laid) > 0 && !s.banned(Action{Verb: Shrink}) {
		actions = append(actions, Action{Verb: Shrink})
	}
	if s.CanReverse() {
		actions = append(actions, Action{Verb: Reverse})
	}
	return actions
}

// AppendLegal appends every action that may come next, each outcome of a roll being one.
// Of the broom's many sweeps it lists those that move one token or swap two.
func (s *State) AppendLegal(actions []Action) []Action {
	switch roll, settingUp := s.nextSetupRoll(); {
	case s.ending != NotOver:
		return actions
	case settingUp:
		return s.appendRolls(actions, roll)
	case len(s.owed) > 0:
		return s.AppendPayments(actions)
	}
	switch s.phase {
	case SettingUp:
		return actions
	case BeforeRoll:
		actions = s.appendRolls(actions, Action{Verb: Roll})
	case Rolled:
		if actions = append(actions, Action{Verb: Keep}); s.rerolls > 0 {
			actions = s.appendRolls(actions, Action{Verb: Reroll})
		}
	case Moving:
		actions = s.AppendMoves(s.appendSpells(actions))
	}
	return s.appendItemUses(actions)
}

// appendSpells appends the ways to cast the magic die's spell, if it can be cast.
func (s *State) appendSpells(actions []Action) []Action {
	switch {
	case len(s.owed) > 0 || s.spell == NoFace || s.banned(Action{Verb: Peek}):
		return actions
	case s.spell == Eye:
		return s.appendLooks(actions, Peek, NoSection)
	case s.spell == Arc:
		return s.appendLooks(actions, Reveal, NoSection)
	}
	return actions
}

func (s *State) appendLooks(actions []Action, verb Verb, section int) []Action {
	for i, space := range s.game.Spaces {
		look := Action{Verb: verb, Cell: space.Cell}
		if s.tokens[i].Lie == FaceDown && (section == NoSection || section == space.Section) && !s.banned(look) {
			actions = append(actions, look)
		}
	}
	return actions
}

// appendItemUses appends every legal way to spend an item.
func (s *State) appendItemUses(actions []Action) []Action {
	if s.ending != NotOver || len(s.owed) > 0 {
		return actions
	}
	for index, held := range s.hand {
		if held == 0 {
			continue
		}
		kind := Kind(index)
		if use := (Action{Verb: UseItem, Kind: kind}); !s.banned(use) {
			if actions = s.appendPowers(actions, kind); len(s.game.Kinds[kind].Use) > 0 {
				actions = append(actions, use)
			}
		}
		if star := (Action{Verb: UseStar, Kind: kind}); s.game.Kinds[kind].Star && !s.banned(star) {
			actions = append(actions, star)
		}
	}
	return actions
}

// appendPowers appends the uses of one of the seven built-in items.
func (s *State) appendPowers(actions []Action, item Kind) []Action {
	switch {
	case item == Book && s.phase == Rolled:
		if s.face != NoFace {
			actions = s.appendFaces(actions, Action{Verb: UseBook})
		}
		return s.appendScores(actions, Action{Verb: UseBook, Face: NoFace})
	case item == Orb && s.phase == BeforeRoll:
		return s.appendRolls(actions, Action{Verb: UseOrb})
	case item == Broom:
		return s.appendBrooms(actions)
	case item == Glasses:
		return s.appendLooks(actions, UseGlasses, NoSection)
	case item == Balloon && s.phase == Moving && s.MovesLeft() > 0:
		return s.AppendGrows(actions, UseBalloon)
	case item == Jug:
		return s.AppendGrows(actions, UseJug)
	case item == Shovel:
		for d := North; d <= West; d++ {
			if !s.checkShovel(d, false).broken() {
				actions = append(actions, Action{Verb: UseShovel, Direction: d})
			}
		}
	}
	return actions
}

func (s *State) appendRolls(actions []Action, roll Action) []Action {
	switch roll.Face = NoFace; {
	case roll.Verb == RollStart:
		return s.appendFaces(actions, roll)
	case roll.Verb == RollEntrance || s.paced:
		return s.appendScores(actions, roll)
	}
	for i, face := range s.game.MagicDie {
		if roll.Face = face; slices.Index(s.game.MagicDie, face) == i {
			actions = s.appendScores(actions, roll)
		}
	}
	return actions
}

func (s *State) appendFaces(actions []Action, a Action) []Action {
	for i, face := range s.game.MagicDie {
		if a.Face = face; slices.Index(s.game.MagicDie, face) == i {
			actions = append(actions, a)
		}
	}
	return actions
}

func (s *State) appendScores(actions []Action, a Action) []Action {
	for i, score := range s.game.SnakeDie {
		if a.Score = int8(score); slices.Index(s.game.SnakeDie, score) == i {
			actions = append(actions, a)
		}
	}
	return actions
}
