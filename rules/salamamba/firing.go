package salamamba

// MaxWork bounds what the rules may do in one action: each rule that is asked counts 1, as do its conditions
// and effects, and every 16 cells that an effect goes over. Past it the game is lost, and its end names the rule.
const MaxWork = 500_000

const (
	cellsPerWork = 16
	// mostLooks is how often conditions are looked at as triggers after one action.
	mostLooks = 20
)

// The reasons, besides the index of a condition, for which a RuleSkipped event says that a rule did not fire.
const (
	alreadySpent = -1 - iota
	stillRunning
)

// firing is what a state needs only while an action resolves.
type firing struct {
	running, called []int32 // a bit for each rule
	work            int
	rule            int   // the innermost that is running, plus 1
	it              Event // what that rule was fired by
	move            pendingMove
}

// pendingMove is a move that is about to be made.
type pendingMove struct {
	verb     Verb
	from, to Cell // the head
	trail    trail
}

// steps are the cells that the head goes onto. Only a grow has any.
func (m *pendingMove) steps() []Cell { return m.trail.cells[1 : m.trail.steps+1] }

// Spent reports whether a `once` rule has fired.
func (s *State) Spent(rule int) bool { return bitSet(s.fired, rule) }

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
		s.work++
		if when := s.game.Rules[index].When; s.game.words.trigger(when).fires(s, when, event) {
			s.fireRule(index, event)
		}
	}
}

// fireRule runs a rule whose moment has come, if it may.
func (s *State) fireRule(index int, by Event) (fired bool) {
	rule := &s.game.Rules[index]
	if s.work += len(rule.If) + len(rule.Do); s.work > MaxWork {
		s.runAway()
	}
	if why, skipped := s.whySkip(index); skipped {
		s.note(Event{Type: RuleSkipped, N: index, From: why})
		return false
	}
	if s.runaway != 0 {
		return false
	}
	setBit(s.fired, index, rule.Once)
	s.note(Event{Type: RuleFired, N: index})

	outerRule, outerEvent := s.rule, s.it
	s.rule, s.it = index+1, by
	setBit(s.running, index, true)
	s.run(rule.Do)
	setBit(s.running, index, false)
	s.rule, s.it = outerRule, outerEvent
	return true
}

func (s *State) whySkip(index int) (why int, skipped bool) {
	switch {
	case s.Spent(index):
		return alreadySpent, true
	case bitSet(s.running, index):
		return stillRunning, true
	}
	for i, condition := range s.game.Rules[index].If {
		if !s.Holds(condition) {
			return i, true
		}
	}
	return 0, false
}

func (s *State) run(effects []Effect) {
	for _, effect := range effects {
		if s.work > MaxWork {
			s.runAway()
			return
		}
		s.game.words.effects[effect.Type].run(s, effect)
	}
}

// runAway stops a game whose rules will not come to rest, and notes the one that is running.
func (s *State) runAway() {
	if s.doomed = true; s.runaway == 0 {
		s.runaway = int16(s.rule + 1)
	}
}

// callRules settles which rules a move calls for, on the board as it is before the move.
func (s *State) callRules(verb Verb, to Cell, way *trail) {
	if len(s.game.onMove) > 0 {
		s.askEachRule(verb, to, way)
	}
}

func (s *State) askEachRule(verb Verb, to Cell, way *trail) {
	s.move = pendingMove{verb: verb, from: s.Head().Cell, to: to}
	if way != nil {
		s.move.trail = *way
	}
	for _, index := range s.game.onMove {
		when := s.game.Rules[index].When
		setBit(s.called, index, s.game.words.trigger(when).fires(s, when, Event{Type: Moved}))
	}
}

// arrive ends a move whose head came from a cell: it fires the rules that the move called for.
func (s *State) arrive(from Cell) {
	if s.log != nil {
		head := s.Head().Cell
		if section := s.game.SectionAt(head); section != NoSection && section != s.game.SectionAt(from) {
			s.note(Event{Type: Entered, Cell: head})
		}
	}
	for _, index := range s.game.onMove {
		if bitSet(s.called, index) {
			s.fireRule(index, Event{Type: Moved})
		}
	}
}

// look fires the rules whose condition has come to hold, again and again until none does.
func (s *State) look() {
	watching := s.game.triggered[Looked]
	for looks, fired := 0, true; fired && looks < mostLooks; looks++ {
		fired = false
		for _, index := range watching {
			when := s.game.Rules[index].When
			holds, held := s.game.words.trigger(when).fires(s, when, Event{Type: Looked}), bitSet(s.held, index)
			setBit(s.held, index, holds)
			if holds && !held && s.fireRule(index, Event{Type: Looked}) {
				fired = true
			}
		}
	}
}
