package salamamba

// EventType is a kind of thing that happens in a game.
type EventType uint8

// The events. The comments name the fields of Event that each one sets.
const (
	DiceResolved EventType = iota // N: the turn
	Uncovered                     // Cell, Kind; logged for spells and glasses, as a crawl logs Collected
	Collected                     // Cell, Kind
	WitchFound                    // Cell, Kind
	WitchMoved                    // N: his new space; From: his old one
	WitchReached                  // N: a space farther than he has been
	Entered                       // Cell: the head, in another section than before
	Crawled                       // Cell: where the head came out of a link
	ItemUsed                      // Kind
	StarUsed                      // Kind
	RuleFired                     // N: an index into Game.Rules
	MovesChanged                  // N: by how many
	PaceSet                       // N
	DoorOpened                    // Cell
	DoorClosed                    // Cell
	Given                         // Kind
	Lapsed                        // Kind: the portal that found no place, or NoKind for a pick
	EffectRan                     // an effect that has no event of its own
	Started
	DiceRolled
	TurnEnded
	Moved          // never logged: what the rules for a move are fired by
	Looked         // never logged: what conditions as triggers are fired by
	RuleSkipped    // N: an index into Game.Rules; From: the condition that failed, or below 0 for another reason
	Forbidden      // N: an index into Game.Bans, which held the witch back or left the token of Kind on Cell
	CounterChanged // Index; N: its new value; From: its old one
	FigureMoved    // Index; Cell, which is Nowhere if it has left
	Met            // Index: the figure that bumped into the snake
	CardDrawn      // Index
	Chosen         // Index: the option
)

const eventTypes = int(Chosen) + 1

// Event is one thing that happened while an action resolved.
type Event struct {
	Type    EventType
	Cell    Cell
	Kind    Kind
	N, From int
	Index   int

	more *operands // of an EffectRan, whose From is its type
}

// Watch makes the state append what happens to log, until it is called with nil. Copies are not watched.
func (s *State) Watch(log *[]Event) { s.log = log }

func (s *State) note(event Event) {
	if s.log != nil {
		*s.log = append(*s.log, event)
	}
}

// noteEffect has the story tell an effect in its word's own sentence.
func (s *State) noteEffect(e Effect) {
	s.note(Event{Type: EffectRan, From: int(e.Type), N: e.N, Cell: e.Cell, Kind: e.Kind, more: e.more})
}
