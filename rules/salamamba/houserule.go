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
	// Text is the designer's own wording, if any, and Say what to read aloud when it fires.
	Text, Say string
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
	return m.Kind == kind || m.Kind == NoKind && (m.Class == g.Kinds[kind].Class || m.Class == anyClass)
}

// Trigger is a rule's `when`.
type Trigger struct {
	// Event is one of Collected, Uncovered, WitchFound, WitchReached, Entered and DiceResolved, unless the word is a later one.
	Event EventType
	// Match selects the token. For Entered only its Section counts.
	Match Match
	// N is the witch's space, or the turn.
	N int
	// Every is true when the rule fires on each multiple of turn N.
	Every bool

	word uint8 // tells apart the words that wait for one event
	more *operands
}

// Subject is what a condition asks about.
type Subject uint8

// The subjects of the first release. Later words have higher numbers and no names: ask Game.Reads about those.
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
	more  *operands
}

// EffectType is what an effect does.
type EffectType uint8

// The effects of the first release. Later words have higher numbers and no names: ask Game.Writes about those.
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

	more *operands
}

// operands are what later words need beyond the fields of a Trigger, Condition or Effect. For the first release's they are nil.
type operands struct {
	index       int // of a counter, figure, card and so on
	tokens      Match
	terrain     Terrain
	way         Direction
	region      *Region
	parts       []Condition
	left, right amount
	low, high   int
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
func (s *State) Measure(c Condition) int { return s.game.words.conditions[c.Subject].measure(s, c) }

// Holds reports whether a condition is met.
func (s *State) Holds(c Condition) bool { return c.isMetBy(s.Measure(c)) }

func (c *Condition) isMetBy(measure int) bool {
	if c.AtMost {
		return measure <= c.N
	}
	return measure >= c.N
}

func (s *State) allHold(conditions []Condition) bool {
	for i := range conditions {
		if c := &conditions[i]; !c.isMetBy(s.Measure(*c)) {
			return false
		}
	}
	return true
}
