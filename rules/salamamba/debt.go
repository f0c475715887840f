package salamamba

import "slices"

// Debt is something that must be done before anything else. Its Verb says what.
type Debt struct {
	// Portal is the token of the portal to place, and otherwise NoKind.
	Portal Kind
	// Section is where to pick or to place the portal.
	Section int8
	// Index is the deck to draw from, or the choice to make.
	Index int16

	duty duty
}

// duty is a sort of debt.
type duty uint8

const (
	mustPickOrPlace duty = iota // as its Portal says
	mustDraw
	mustChoose
	mustShow
	mustSlide
)

var dutyVerbs = [...]Verb{mustPickOrPlace: Pick, mustDraw: DrawCard, mustChoose: Choose, mustShow: Show, mustSlide: Grow}

// Verb is that of the action which pays the debt: Pick, PlacePortal, DrawCard, Choose, Show, or Grow for a slide.
func (d Debt) Verb() Verb {
	if d.Portal != NoKind {
		return PlacePortal
	}
	return dutyVerbs[d.duty]
}

// Owed lists what is owed, oldest first. The first can always be done.
func (s *State) Owed() []Debt { return s.owed }

// MaxOwed is how many draws, choices, showings and slides the rules may ask for in one turn.
const MaxOwed = 100

// owe queues what an effect asks for. A card that draws a card would otherwise keep the turn from ever ending.
func (s *State) owe(what duty, index int) {
	if s.asked++; s.asked > MaxOwed {
		s.runAway()
		return
	}
	s.owed = append(s.owed, Debt{Portal: NoKind, Section: NoSection, Index: int16(index), duty: what})
}

// owePick queues a pick, unless the earlier ones will use up the section's tokens.
// Such a pick is sure to lapse, and leaving it out bounds the queue.
func (s *State) owePick(section int) (owed bool) {
	pick, queued := Debt{Portal: NoKind, Section: int8(section)}, int32(0)
	for _, debt := range s.owed {
		if debt == pick {
			queued++
		}
	}
	if queued >= s.faceDown[section] {
		s.note(Event{Type: Lapsed, Kind: NoKind})
		return false
	}
	s.owed = append(s.owed, pick)
	return true
}

// dropLapsed removes debts from the front of the queue until one can be done.
func (s *State) dropLapsed() {
	for len(s.owed) > 0 && !s.canPay(s.owed[0]) {
		if s.owed[0].duty == mustPickOrPlace {
			s.note(Event{Type: Lapsed, Kind: s.owed[0].Portal})
		}
		s.owed = slices.Delete(s.owed, 0, 1)
	}
}

func (s *State) canPay(debt Debt) bool {
	switch debt.duty {
	case mustPickOrPlace:
		if debt.Portal == NoKind {
			return s.faceDown[debt.Section] > 0
		}
		return s.gates[s.game.Kinds[debt.Portal].Portal].Exit.Cell == Nowhere &&
			s.findSide(int(debt.Section), func(Place) bool { return true })
	case mustSlide:
		return s.slide().Path != 0
	case mustShow:
		return s.nextToShow(0) >= 0
	case mustDraw, mustChoose:
	}
	return true
}

// owes reports whether the oldest debt is paid with this verb.
func (s *State) owes(verb Verb) bool { return len(s.owed) > 0 && s.owed[0].Verb() == verb }

// pays reports whether an action is of the kind that the oldest debt asks for.
func (s *State) pays(a Action) bool {
	return s.owes(a.Verb) && (a.Verb != PlacePortal || a.Kind == s.owed[0].Portal) && (a.Verb != Grow || a.Path == s.slide().Path)
}

// pay takes the oldest debt of a verb off the queue, or the placing of this portal.
func (s *State) pay(verb Verb, portal Kind) {
	if i := slices.IndexFunc(s.owed, func(debt Debt) bool { return debt.Verb() == verb && debt.Portal == portal }); i >= 0 {
		s.owed = slices.Delete(s.owed, i, i+1)
	}
}

var unpaidFaults = [verbs]faultCode{Pick: pickOwed, PlacePortal: portalOwed, DrawCard: drawOwed, Choose: choiceOwed, Show: showOwed, Grow: slideOwed}

func (d Debt) unpaid() fault { return fault{code: unpaidFaults[d.Verb()]} }

// AppendPayments appends the ways to do what is owed first, each card that may be drawn being one.
func (s *State) AppendPayments(actions []Action) []Action {
	if len(s.owed) == 0 {
		return actions
	}
	debt := s.owed[0]
	switch debt.duty {
	case mustSlide:
		return append(actions, s.slide())
	case mustShow:
		return append(actions, Action{Verb: Show})
	case mustDraw:
		for i, lot := range s.game.Decks[debt.Index].Cards {
			if s.cardsLeft(int(debt.Index), i) > 0 {
				actions = append(actions, Action{Verb: DrawCard, Index: int16(lot.Card)})
			}
		}
	case mustChoose:
		for _, option := range s.game.Choices[debt.Index].Options {
			actions = append(actions, Action{Verb: Choose, Index: int16(option)})
		}
	case mustPickOrPlace:
		if debt.Portal == NoKind {
			return s.appendLooks(actions, Pick, int(debt.Section))
		}
		s.findSide(int(debt.Section), func(side Place) bool {
			actions = append(actions, Action{Verb: PlacePortal, Kind: debt.Portal, Cell: side.Cell, Direction: side.Direction})
			return false
		})
	}
	return actions
}

// slide is the grow straight ahead with the shortest piece that can do it. Its Path is empty if none can.
func (s *State) slide() Action {
	grow := Action{Verb: Grow}
	for range MaxPieceCells {
		if grow.Path = grow.Path.then(s.Head().Direction); !s.checkGrow(grow, false).broken() {
			return grow
		}
	}
	return Action{Verb: Grow}
}

// nextToShow is the first of Game.Spaces from an index on whose token the owed showing turns, or -1.
func (s *State) nextToShow(from int) int {
	for space := from; space < len(s.tokens) && s.owes(Show); space++ {
		if s.tokens[space].Lie == FaceDown && s.In(s.game.shown[s.owed[0].Index], s.game.Spaces[space].Cell) {
			return space
		}
	}
	return -1
}

func (s *State) show() {
	for space := s.nextToShow(0); space >= 0; space = s.nextToShow(space + 1) {
		s.turnOver(s.game.Spaces[space].Cell, FaceUp)
	}
	s.pay(Show, NoKind)
}
