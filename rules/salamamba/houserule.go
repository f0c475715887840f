package salamamba

import "iter"

// Rule is a house rule.
type Rule struct {
	// Name is its key in the scenario file. Title is what to call it, and never empty.
	Name, Title string
	When        Trigger
	If          []Condition
	Once        bool
	Do          []Effect
}

// Match selects tokens: one kind or, when Kind is NoKind, a whole class.
type Match struct {
	Kind  Kind
	Class Class
	// Section is where the token must have lain, or NoSection for anywhere.
	Section int
}

// Matches reports whether a token of this kind, lying in this section, is selected.
func (g *Game) Matches(m Match, kind Kind, section int) bool {
	if m.Section != NoSection && m.Section != section {
		return false
	}
	return m.Kind == kind || m.Kind == NoKind && m.Class == g.Kinds[kind].Class
}

// Trigger is a rule's `when`.
type Trigger struct {
	// Event is one of Collected, Uncovered, WitchFound, WitchReached, Entered and DiceResolved.
	Event EventType
	// Match selects the token. For Entered only its Section counts.
	Match Match
	// N is the witch's space, or the turn.
	N int
	// Every is true when the rule fires on each multiple of turn N.
	Every bool
}

// Subject is what a condition asks about.
type Subject uint8

// The subjects.
const (
	Have Subject = iota
	HeadAt
	HeadIn
	HeadOut
	WitchSpace
	TurnNumber
	Length
)

// Condition is one entry of a goal, a portal's `needs` or a rule's `if`.
type Condition struct {
	Subject Subject
	// Match selects the tokens for Have. For HeadIn only its Section counts.
	Match Match
	// Cell is for HeadAt.
	Cell Cell
	// N is the least that State.Measure may give, or with AtMost the most. It is 1 for the head's subjects.
	N      int
	AtMost bool

	tally int // for Have: an index into Game.tallies
}

// EffectType is what an effect does.
type EffectType uint8

// The effects.
const (
	MoveWitch EffectType = iota
	AddMoves
	SetPace
	OpenDoor
	CloseDoor
	Give
	Win
	Lose
)

// Effect is one entry of a rule's `do` or an item's `use`.
type Effect struct {
	Type EffectType
	// N is for MoveWitch and AddMoves, where it may be negative, and for SetPace.
	N    int
	Cell Cell
	Kind Kind
}

// Effects yields every effect of the house rules and of the scenario's own items.
func (g *Game) Effects() iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		var lists [][]Effect
		for _, rule := range g.Rules {
			lists = append(lists, rule.Do)
		}
		for _, kind := range g.Kinds {
			lists = append(lists, kind.Use)
		}
		for _, list := range lists {
			for _, effect := range list {
				if !yield(effect) {
					return
				}
			}
		}
	}
}

// Measure is the number that a condition compares with its N: the tokens collected so far,
// the witch's space and so on, or 1 and 0 for whether the head is where it should be.
func (s *State) Measure(c Condition) int {
	var there bool
	switch c.Subject {
	case Have:
		return int(s.tallies[c.tally])
	case WitchSpace:
		return s.witch
	case TurnNumber:
		return s.turn
	case Length:
		return len(s.laid)
	case HeadAt:
		there = s.Head().Cell == c.Cell
	case HeadIn:
		there = s.game.SectionAt(s.Head().Cell) == c.Match.Section
	case HeadOut:
		there = len(s.snake) > 0 && s.floor(s.Head().Cell) == offBoard
	}
	if there {
		return 1
	}
	return 0
}

// Holds reports whether a condition is met.
func (s *State) Holds(c Condition) bool {
	if c.AtMost {
		return s.Measure(c) <= c.N
	}
	return s.Measure(c) >= c.N
}

func (s *State) allHold(conditions []Condition) bool {
	for _, condition := range conditions {
		if !s.Holds(condition) {
			return false
		}
	}
	return true
}

// Spent reports whether a `once` rule has fired.
func (s *State) Spent(rule int) bool { return s.fired[rule/32]&(1<<(rule%32)) != 0 }

func (s *State) happen(event Event) {
	s.note(event)
	s.fire(event)
}

// fire runs the rules that wait for an event, in file order.
func (s *State) fire(event Event) {
	waiting := s.game.triggered[event.Type]
	if event.Type == WitchReached {
		waiting = s.game.onSpace[event.N]
	}
	for _, index := range waiting {
		rule := &s.game.Rules[index]
		if s.Spent(index) || !s.game.triggers(rule.When, event) || !s.allHold(rule.If) {
			continue
		}
		if rule.Once {
			s.fired[index/32] |= 1 << (index % 32)
		}
		s.note(Event{Type: RuleFired, N: index})
		s.run(rule.Do)
	}
}

func (g *Game) triggers(when Trigger, event Event) bool {
	switch event.Type {
	case Entered:
		return when.Match.Section == g.SectionAt(event.Cell)
	case WitchReached, DiceResolved:
		return when.N == event.N || when.Every && event.N%when.N == 0
	default:
		return g.Matches(when.Match, event.Kind, g.SectionAt(event.Cell))
	}
}

func (s *State) run(effects []Effect) {
	for _, effect := range effects {
		switch effect.Type {
		case MoveWitch:
			s.moveWitch(effect.N)
		case AddMoves:
			s.extraMoves += effect.N
			s.note(Event{Type: MovesChanged, N: effect.N})
		case SetPace:
			s.paced, s.pace = true, effect.N
			s.note(Event{Type: PaceSet, N: effect.N})
		case OpenDoor:
			if s.floor(effect.Cell) == closedDoor {
				s.setFloor(effect.Cell, openGround)
				s.note(Event{Type: DoorOpened, Cell: effect.Cell})
			}
		case CloseDoor:
			if s.floor(effect.Cell) == openGround && !s.Covers(effect.Cell) {
				s.setFloor(effect.Cell, closedDoor)
				s.note(Event{Type: DoorClosed, Cell: effect.Cell})
			}
		case Give:
			s.gain(effect.Kind, NoSection)
			s.note(Event{Type: Given, Kind: effect.Kind})
		case Win:
			s.granted = true
		case Lose:
			s.doomed = true
		}
	}
}
