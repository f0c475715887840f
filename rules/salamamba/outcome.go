package salamamba

import (
	"iter"
	"slices"
)

// AppendDecisions appends what the players may decide on next, but for ending the turn (see MayFinishTurn). It is
// AppendLegal with one action for each roll or draw, which stands for all its Outcomes.
func (s *State) AppendDecisions(actions []Action) []Action {
	first := len(actions)
	actions = s.AppendLegal(actions)
	sameDice := func(a, b Action) bool {
		return a.Verb == b.Verb && s.IsChance(a) && (a.Face == NoFace) == (b.Face == NoFace)
	}
	return actions[:first+len(slices.CompactFunc(actions[first:], sameDice))]
}

// MayFinishTurn reports whether the players may end the set-up or the turn of an open game as things stand.
func (s *State) MayFinishTurn() bool {
	return s.ending == NotOver && s.phase != Rolled && !s.checkEnd().broken()
}

// Outcomes yields each way in which dice, cards and unseen tokens can settle a legal action, with its probability.
// Each time, next is the position that the action then leaves. It must be another state of the same game.
func (s *State) Outcomes(a Action, next *State) iter.Seq2[Action, float64] {
	return func(yield func(Action, float64) bool) { s.eachOutcome(a, next, yield) }
}

func (s *State) eachOutcome(a Action, next *State, yield func(Action, float64) bool) {
	if !s.IsChance(a) {
		var cells [MaxPieceCells + 1]Cell
		var kinds [len(cells)]Kind
		s.eachDeal(a, s.AppendHidden(cells[:0], a), kinds[:0], 1, next, yield)
		return
	}
	var buffer [36]Action
	for _, outcome := range s.appendThrows(buffer[:0], a) {
		next.CopyFrom(s)
		if next.Apply(outcome); !yield(outcome, s.chanceOf(outcome)) {
			return
		}
	}
}

// eachDeal goes through the kinds that the hidden cells can have, given those of the first few.
func (s *State) eachDeal(a Action, hidden []Cell, kinds []Kind, chance float64, next *State, yield func(Action, float64) bool) bool {
	if len(kinds) == len(hidden) {
		next.CopyFrom(s)
		for i, kind := range kinds {
			next.Learn(hidden[i], kind)
		}
		next.Apply(a)
		return yield(a, chance)
	}
	var buffer [16]Lot
	section, total := s.game.SectionAt(hidden[len(kinds)]), 0
	lots := s.AppendUnseen(buffer[:0], section)
	for i, kind := range kinds {
		if s.game.SectionAt(hidden[i]) == section {
			lots[slices.IndexFunc(lots, func(lot Lot) bool { return lot.Kind == kind && lot.Count > 0 })].Count--
		}
	}
	for _, lot := range lots {
		total += lot.Count
	}
	for _, lot := range lots {
		if lot.Count > 0 && !s.eachDeal(a, hidden, append(kinds, lot.Kind), chance*float64(lot.Count)/float64(total), next, yield) {
			return false
		}
	}
	return true
}

// appendThrows appends the outcomes of the dice or the deck that an action asks.
func (s *State) appendThrows(actions []Action, a Action) []Action {
	switch {
	case a.Verb == DrawCard:
		return s.AppendPayments(actions)
	case a.Verb == UseBook && a.Face == NoFace:
		return s.appendScores(actions, a)
	case a.Verb == UseBook:
		return s.appendFaces(actions, a)
	}
	return s.appendRolls(actions, a)
}

// chanceOf is the probability of one of appendThrows.
func (s *State) chanceOf(a Action) float64 {
	if a.Verb == DrawCard {
		deck, total := int(s.owed[0].Index), 0
		for lot := range s.game.Decks[deck].Cards {
			total += s.cardsLeft(deck, lot)
		}
		return float64(s.cardsLeft(deck, s.owedLot(a.Index))) / float64(total)
	}
	chance := 1.0
	if a.Face != NoFace {
		chance = shareOf(s.game.MagicDie, a.Face)
	}
	if a.Verb != RollStart && (a.Verb != UseBook || a.Face == NoFace) {
		chance *= shareOf(s.game.SnakeDie, int(a.Score))
	}
	return chance
}

func shareOf[T comparable](die []T, side T) float64 {
	sides := 0
	for _, other := range die {
		if other == side {
			sides++
		}
	}
	return float64(sides) / float64(len(die))
}
