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
	EffectRan                     // From: the EffectType of a word that has no event of its own; N, Cell, Kind: the effect's
)

const eventTypes = int(EffectRan) + 1

// Event is one thing that happened while an action resolved.
type Event struct {
	Type    EventType
	Cell    Cell
	Kind    Kind
	N, From int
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
	s.note(Event{Type: EffectRan, From: int(e.Type), N: e.N, Cell: e.Cell, Kind: e.Kind})
}
