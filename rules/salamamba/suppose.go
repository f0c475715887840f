package salamamba

import "slices"

// These methods are no actions of the game. They let a player learn what the rules would do, by trying it on a copy.

// SupposeEffects runs effects as an item would, with all that they set off.
func (s *State) SupposeEffects(effects []Effect) {
	s.work, s.it = 0, Event{}
	s.run(effects)
	s.finish(Action{Verb: Keep})
}

// SupposeCollected collects a token of this kind from one of Game.Spaces, whatever lies there, without moving the snake.
func (s *State) SupposeCollected(cell Cell, token Token) {
	s.work = 0
	s.supposeToken(cell, token)
	s.collect(cell)
	s.finish(Action{Verb: Keep})
}

// SupposeRevealed turns a token of this kind on one of Game.Spaces, as the twilight spell does.
func (s *State) SupposeRevealed(cell Cell, kind Kind) {
	s.work = 0
	s.supposeToken(cell, Token{kind, FaceDown})
	s.reveal(cell)
	s.finish(Action{Verb: Keep})
}

// SupposePicked has the witch pick a token of this kind from one of Game.Spaces.
func (s *State) SupposePicked(cell Cell, kind Kind) {
	s.work = 0
	s.supposeToken(cell, Token{kind, FaceDown})
	s.pick(cell)
	s.finish(Action{Verb: Keep})
}

func (s *State) supposeToken(cell Cell, token Token) {
	s.Lift(cell)
	if s.tokens[s.game.spaceAt[cell]] = token; token.Lie == FaceDown {
		s.faceDown[s.game.SectionAt(cell)]++
	}
}

// SupposeStep puts a snake without pieces on a cell, and grows her by one step. No token is in her way.
func (s *State) SupposeStep(from Place) {
	for len(s.laid) > 0 {
		s.shrink()
	}
	for _, segment := range s.snake {
		s.cells[segment.Cell] &^= snakeBit
	}
	s.snake = s.snake[:0]
	s.placeSnake(from)
	to, _ := s.Step(from.Cell, from.Direction)
	s.Lift(from.Cell)
	s.Lift(to.Cell)
	s.work = 0
	s.grow(Action{Verb: Grow, Path: Path(0).then(from.Direction)})
	s.finish(Action{Verb: Keep})
}

// SupposeWitch puts the witch on a space, and nothing comes of that.
func (s *State) SupposeWitch(space int) { s.witch = max(space, 0) }

// SupposeMoves has the dice resolved, with so many moves left and no spell.
func (s *State) SupposeMoves(moves int) {
	s.phase, s.spell, s.score, s.extraMoves, s.movesMade, s.stopped = Moving, NoFace, int8(moves), 0, 0, false
}

// Amount is the number that an Access to PartFound, PartHand or PartCounters is about.
func (s *State) Amount(of Access) (amount int) {
	if of.Part == PartCounters {
		return s.Counter(of.Index)
	}
	if tally := slices.Index(s.game.tallies, of.Tokens); of.Part == PartFound && tally >= 0 {
		return int(s.tallies[tally])
	}
	for kind := range Kind(len(s.game.Kinds)) {
		switch {
		case !s.game.Matches(of.Tokens, kind, of.Tokens.Section):
		case of.Part == PartHand:
			amount += s.Held(kind)
		default:
			amount += s.Collected(kind)
		}
	}
	return amount
}
