package salamamba

import "slices"

// nextSetupRoll is the first set-up roll that is still to be made, without its outcome.
func (s *State) nextSetupRoll() (Action, bool) {
	if s.phase != SettingUp {
		return Action{}, false
	}
	if len(s.snake) == 0 {
		return Action{Verb: RollStart}, true
	}
	for i, portal := range s.game.Portals {
		if portal.Rolled && s.gates[i].Entrance.Cell == Nowhere {
			return Action{Verb: RollEntrance, Kind: portal.Kind}, true
		}
	}
	return Action{}, false
}

func (s *State) checkSetup(a Action) fault {
	if a.Verb == RollStart {
		switch {
		case len(s.snake) > 0:
			return fault{code: noSuchSetup}
		case !slices.Contains(s.game.MagicDie, a.Face):
			return fault{code: noSuchFace}
		}
		return fault{}
	}
	portal := s.game.Kinds[a.Kind].Portal
	if !s.game.Portals[portal].Rolled || s.gates[portal].Entrance.Cell != Nowhere {
		return fault{code: noSuchSetup}
	}
	return s.checkScore(a.Score)
}

func (s *State) setUp(a Action) {
	if a.Verb == RollStart {
		i := slices.IndexFunc(s.game.Starts, func(start Start) bool { return start.Face == a.Face })
		s.placeSnake(s.game.Starts[i].Place)
		return
	}
	portal := s.game.Kinds[a.Kind].Portal
	for _, entrance := range s.game.Portals[portal].Entrances {
		if entrance.Score == int(a.Score) {
			s.gates[portal].Entrance = entrance.Place
		}
	}
}

// newOpening lays out what every game starts with.
func (g *Game) newOpening() *State {
	s := g.blankState()
	s.face, s.spell = NoFace, NoFace
	for cell := range s.cells {
		s.cells[cell] = floorOf(g.terrain[cell])
	}
	for _, passage := range g.Passages {
		s.openPassage(passage)
	}
	s.layTokens()
	s.paced, s.pace = !g.HasMagicDie(), g.Track.Pace
	for i, counter := range g.Counters {
		s.counters[i] = int32(counter.Start)
	}
	for i, figure := range g.Figures {
		s.figures[i] = int32(figure.At)
	}
	for i, piece := range g.Pieces {
		s.supply[i] = int32(piece.Count)
	}
	for i := range s.tiles {
		s.tiles[i] = 1
	}
	for i, portal := range g.Portals {
		if !portal.Rolled && len(portal.Entrances) > 0 {
			s.gates[i].Entrance = portal.Entrances[0].Place
		}
	}
	if g.Starts[0].Face == NoFace {
		s.placeSnake(g.Starts[0].Place)
	}
	if _, rolled := s.nextSetupRoll(); !rolled {
		s.phase = BeforeRoll
	}
	return s
}

func (s *State) layTokens() {
	for i, space := range s.game.Spaces {
		if s.tokens[i].Kind = space.Placed; space.Placed != NoKind {
			s.tokens[i].Lie = FaceUp
		}
	}
	for i, section := range s.game.Sections {
		for j, lot := range section.Bag {
			s.bags[section.firstLot+j] = int32(lot.Count)
			s.faceDown[i] += int32(lot.Count)
		}
		for _, space := range section.Spaces[:s.faceDown[i]] {
			s.tokens[space].Lie = FaceDown
		}
	}
}
