package salamamba

import "coil/rules/internal/hash"

// Part is a part of a position: what a house-rule word reads or writes, and what a key covers. Parts add up with |.
type Part uint32

// The parts.
const (
	// PartFound is the tokens that the players have found, as far as a condition counts them.
	PartFound Part = 1 << iota
	// PartHand is the items in the hand.
	PartHand
	// PartTokens is the tokens on the board, and what is known of them.
	PartTokens
	// PartHead is the head's cell and facing.
	PartHead
	// PartSnake is the snake's cells and pieces, with the supply.
	PartSnake
	// PartWitch is the witch's space.
	PartWitch
	// PartPace is the witch's pace, once he has one.
	PartPace
	// PartTurn is the turn's number.
	PartTurn
	// PartMoves is how far the turn has come: the dice, the spell, the moves left and what is owed.
	PartMoves
	// PartWays is the doors, tunnels and portals.
	PartWays
	// PartOutcome is whether the game is won or lost.
	PartOutcome
	PartCounters
	PartFigures
	// PartTerrain is each cell's terrain, in a game that has its own or sets any.
	PartTerrain
	// PartCards is the decks. A read has a card's Index, and a write a deck's; likewise options and choices in PartChoices.
	PartCards
	PartChoices
	// PartFace is the magic die's face.
	PartFace
)

// Key tells positions apart for a search: two with the same key go on alike, but for the turn limit. It leaves
// out what no rule of this game looks at, such as the turn's number, so a position can come round again.
func (s *State) Key() uint64 {
	key := hash.Sum(s.KeyOf(^PartTurn | s.game.reads))
	key = withCounts(withCounts(key, s.fired), s.held)
	if len(s.game.triggered[WitchReached]) > 0 {
		key = key.With(s.farthest)
	}
	return uint64(key)
}

// KeyOf is a key of some parts alone, for remembering what depends on no others. Neither key allocates.
func (s *State) KeyOf(parts Part) uint64 {
	key := hash.Start
	if parts&PartWays != 0 {
		key = s.withWays(key)
	}
	if parts&PartHead != 0 {
		key = withPlace(key, s.Head())
	}
	if parts&PartSnake != 0 {
		key = s.withSnake(key)
	}
	if parts&PartTokens != 0 {
		for _, token := range s.tokens {
			key = key.With(int(token.Kind)<<2 | int(token.Lie))
		}
		key = withCounts(key, s.bags)
	}
	if parts&PartFound != 0 {
		key = withCounts(key, s.tallies)
	}
	if parts&PartHand != 0 {
		if key = withCounts(key, s.hand); s.game.reads&PartHand != 0 {
			key = withCounts(key, s.kept)
		}
	}
	if parts&PartWitch != 0 {
		key = key.With(s.witch)
	}
	if parts&PartPace != 0 {
		key = key.WithBool(s.paced).With(s.pace)
	}
	if parts&PartTurn != 0 {
		key = key.With(s.turn).WithBool(s.underWay)
	}
	if parts&PartMoves != 0 {
		key = s.withMoves(key)
	}
	if parts&PartOutcome != 0 {
		key = key.With(int(s.ending)).With(int(s.ownEnding))
	}
	if parts&PartCounters != 0 {
		key = withCounts(key, s.counters)
	}
	if parts&PartFigures != 0 {
		key = withCounts(key, s.figures)
	}
	if parts&PartCards != 0 {
		key = withCounts(key, s.cards)
	}
	if parts&PartTerrain != 0 {
		for _, terrain := range s.terrain {
			key = key.With(int(terrain))
		}
	}
	return uint64(key)
}

func withPlace(key hash.Sum, place Place) hash.Sum {
	return key.With(int(place.Cell)<<2 | int(place.Direction))
}

func withCounts(key hash.Sum, counts []int32) hash.Sum {
	for ; len(counts) > 1; counts = counts[2:] {
		key = key.WithPair(counts[0], counts[1])
	}
	if len(counts) > 0 {
		key = key.With(int(counts[0]))
	}
	return key
}

func (s *State) withWays(key hash.Sum) hash.Sum {
	for _, door := range s.game.doors {
		key = key.With(int(s.floor(door)))
	}
	for _, tunnel := range s.dug {
		key = withPlace(key, Place{tunnel.From, tunnel.Direction})
	}
	for portal, gate := range s.gates {
		key = withPlace(withPlace(key, gate.Exit), gate.Entrance).WithBool(s.Works(portal))
	}
	return key
}

func (s *State) withSnake(key hash.Sum) hash.Sum {
	for _, segment := range s.snake {
		key = key.With(int(segment.Cell)<<4 | int(segment.Forward)<<2 | int(segment.Backward))
	}
	for _, piece := range s.laid {
		key = key.With(int(piece.Piece)<<8 | int(piece.Cells))
	}
	return withCounts(key, s.supply)
}

func (s *State) withMoves(key hash.Sum) hash.Sum {
	key = key.With(int(s.phase)).With(int(s.spell)).With(int(s.score) + s.extraMoves - s.movesMade).WithBool(s.stopped).With(int(s.rerolls))
	if s.phase == Rolled || s.game.reads&PartMoves != 0 {
		key = key.With(int(s.face)).With(int(s.score))
	}
	for _, debt := range s.owed {
		key = key.With(int(debt.Portal)<<8 | int(debt.Section)).With(int(debt.Index)<<8 | int(debt.duty))
	}
	return key
}
