package salamamba

import (
	"slices"

	"coil/rules"
)

// cardsLeft counts one lot of a deck. An empty deck counts as whole, since all its cards come back when it is needed.
func (s *State) cardsLeft(deck, lot int) int {
	d := &s.game.Decks[deck]
	if left := s.cards[d.firstLot:][:len(d.Cards)]; slices.Max(left) > 0 {
		return int(left[lot])
	}
	return d.Cards[lot].Count
}

// CardsLeft is what the next draw from one of Game.Decks is made from.
func (s *State) CardsLeft(deck int) (lots []CardLot) {
	for i, lot := range s.game.Decks[deck].Cards {
		if left := s.cardsLeft(deck, i); left > 0 {
			lots = append(lots, CardLot{lot.Card, left})
		}
	}
	return lots
}

// DrawCard is the draw that is owed, as chance has it.
func (s *State) DrawCard(random *rules.Rand) Action {
	deck, total := int(s.owed[0].Index), 0
	cards := s.game.Decks[deck].Cards
	for i := range cards {
		total += s.cardsLeft(deck, i)
	}
	lot := 0
	for n := random.IntN(total); n >= s.cardsLeft(deck, lot); lot++ {
		n -= s.cardsLeft(deck, lot)
	}
	return Action{Verb: DrawCard, Index: int16(cards[lot].Card)}
}

// owedLot is where a card stands in the deck that a draw is owed from, or -1.
func (s *State) owedLot(card int16) int {
	return slices.IndexFunc(s.game.Decks[s.owed[0].Index].Cards, func(lot CardLot) bool { return lot.Card == int(card) })
}

// checkAnswer is for a draw, a choice or a showing.
func (s *State) checkAnswer(a Action, bend bool) fault {
	switch {
	case !s.owes(a.Verb):
		return unless(bend && a.Verb != Show, fault{code: nothingOwed})
	case a.Verb == DrawCard && (s.owedLot(a.Index) < 0 || s.cardsLeft(int(s.owed[0].Index), s.owedLot(a.Index)) == 0):
		return unless(bend, fault{code: cardNotInDeck})
	case a.Verb == Choose && !slices.Contains(s.game.Choices[s.owed[0].Index].Options, int(a.Index)):
		return unless(bend, fault{code: noSuchOption})
	}
	return fault{}
}

func (s *State) draw(card int16) {
	if s.owes(DrawCard) {
		deck := &s.game.Decks[s.owed[0].Index]
		left := s.cards[deck.firstLot:][:len(deck.Cards)]
		if slices.Max(left) == 0 {
			s.refill(deck)
		}
		if lot := s.owedLot(card); lot >= 0 {
			left[lot] = max(0, left[lot]-1)
		}
	}
	s.pay(DrawCard, NoKind)
	s.happen(Event{Type: CardDrawn, Index: int(card)})
}

func (s *State) refill(deck *Deck) {
	for i, lot := range deck.Cards {
		s.cards[deck.firstLot+i] = int32(lot.Count)
	}
}
