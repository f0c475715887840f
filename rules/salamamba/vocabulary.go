package salamamba

import (
	"coil/rules"
	"coil/rules/message"
	"coil/rules/words"
)

// The house-rule language is three tables: triggerWords, conditionWords and effectWords. An entry there is all that
// there is to a word. Parser, schema, manual, editor, renaming, check, tuner and sheets learn of it from here.

// form is one way to write a word, and the operation that it compiles to.
type form[T any] struct {
	words.Form
	compile func(a arguments) T
}

// triggerWord is a word for `when`.
type triggerWord struct {
	forms []form[Trigger]
	// event wakes the word's rules, and fires decides on each.
	event EventType
	fires func(g *Game, when Trigger, event Event) bool
	say   func(g *Game, when Trigger) message.Message
	// reads is what must come about for it, and most how often that can be in one game.
	reads func(when Trigger) []Access
	most  func(g *Game, when Trigger) int
}

// conditionWord is a word for `if`, `goal` and `needs`. It holds when its measure is at least, or at most, N.
type conditionWord struct {
	forms   []form[Condition]
	measure func(s *State, c Condition) int
	// say tells it as a fact, and task as something to do.
	say, task func(g *Game, c Condition) message.Message
	reads     func(c Condition) []Access
}

// effectWord is a word for `do` and `use`.
type effectWord struct {
	forms  []form[Effect]
	run    func(s *State, e Effect)
	say    func(g *Game, e Effect) message.Message
	writes func(e Effect) []Access
}

// blanks are the gaps that patterns may have.
var blanks = []words.Blank{
	{Name: "count", Takes: words.Number, Shown: "N", High: rules.MaxTurns, Usual: "1"},
	{Name: "steps", Takes: words.Number, Shown: "N", High: MaxTrack, Usual: "1"},
	{Name: "turn", Takes: words.Number, Shown: "N", Low: 1, High: rules.MaxTurns, Usual: "1"},
	{Name: "space", Takes: words.Space, Shown: "N", High: MaxTrack, Usual: "1"},
	{Name: "bound", Takes: words.Space, Shown: "N", High: rules.MaxTurns, Usual: "1"},
	{Name: "token", Takes: words.Token, Shown: "T", Usual: "gnome"},
	{Name: "kind", Takes: words.Kind, Shown: "T", Usual: "gnome"},
	{Name: "portal", Takes: words.Portal, Shown: "PORTAL"},
	{Name: "section", Takes: words.Section, Shown: "SECTION"},
	{Name: "cell", Takes: words.Cell, Shown: "CELL"},
	{Name: "here", Takes: words.LocalCell, Shown: "CELL"},
	{Name: "there", Takes: words.LocalCell, Shown: "CELL"},
	{Name: "direction", Takes: words.Direction, Shown: "DIRECTION"},
}

// The phrases that are no house rules.
const (
	placeRole   words.Role = "place"
	passageRole words.Role = "passage"
)

// mentions are all the places in a file that name something.
var mentions = []words.Mention{
	{Path: "sections/*", OnKey: true, Role: "section", Bond: words.Defines},
	{Path: "sections/*/spaces", Role: "here", Bond: words.RestsOn},
	{Path: "sections/*/passages", Role: passageRole, Bond: words.RestsOn},
	{Path: "layout/*", OnKey: true, Role: "section", Bond: words.RestsOn},
	{Path: "bags/*", OnKey: true, Role: "section", Bond: words.RestsOn},
	{Path: "bags/*/*", OnKey: true, Role: "kind", Bond: words.RestsOn},
	{Path: "placed/*", OnKey: true, Role: "cell", Bond: words.RestsOn},
	{Path: "placed/*", Role: "kind", Bond: words.RestsOn},
	{Path: "tokens/*", OnKey: true, Role: "kind", Bond: words.Defines},
	{Path: "tokens/*/use", Role: words.Effect},
	{Path: "portals/*", OnKey: true, Role: "portal", Bond: words.Defines},
	{Path: "portals/*/entrance", Role: placeRole},
	{Path: "portals/*/needs", Role: words.Condition},
	{Path: "track/mushrooms/*", OnKey: true, Role: "space", Bond: words.RestsOn},
	{Path: "track/mushrooms/*", Role: "section", Bond: words.RestsOn},
	{Path: "start", Role: placeRole},
	{Path: "exits", Role: placeRole, Bond: words.RestsOn},
	{Path: "goal", Role: words.Condition},
	{Path: "rules/*/when", Role: words.Trigger},
	{Path: "rules/*/if", Role: words.Condition},
	{Path: "rules/*/do", Role: words.Effect},
}

// dictionary is the three tables, indexed for compiling and running. Words reach it through their
// Game, since they set each other off and Go forbids a variable whose value refers to itself.
type dictionary struct {
	*words.Vocabulary
	triggers   [eventTypes][]*triggerWord // by Trigger.Event, then by Trigger.word
	conditions []conditionWord            // by Subject
	effects    []effectWord               // by EffectType

	compileTrigger   map[*words.Form]func(arguments) Trigger
	compileCondition map[*words.Form]func(arguments) Condition
	compileEffect    map[*words.Form]func(arguments) Effect
}

var houseRuleWords = newDictionary()

func newDictionary() *dictionary {
	d := &dictionary{
		Vocabulary: words.New(blanks...), conditions: conditionWords, effects: effectWords,
		compileTrigger:   map[*words.Form]func(arguments) Trigger{},
		compileCondition: map[*words.Form]func(arguments) Condition{},
		compileEffect:    map[*words.Form]func(arguments) Effect{},
	}
	d.Add(placeRole, words.Form{Pattern: "{cell} {direction}"})
	d.Add(passageRole, words.Form{Pattern: "{here}-{there}"})
	d.Mentions, d.BuiltIn = mentions, builtInNames()
	d.Derived = []words.Derived{{From: words.Portal, To: words.Kind, Prefix: portalPrefix}}
	for i := range triggerWords {
		word := &triggerWords[i]
		rank := uint8(len(d.triggers[word.event]))
		d.triggers[word.event] = append(d.triggers[word.event], word)
		addForms(d, words.Trigger, word.forms, d.compileTrigger, func(when *Trigger) { when.Event, when.word = word.event, rank })
	}
	for i, word := range conditionWords {
		addForms(d, words.Condition, word.forms, d.compileCondition, func(c *Condition) { c.Subject = Subject(i) })
	}
	for i, word := range effectWords {
		addForms(d, words.Effect, word.forms, d.compileEffect, func(e *Effect) { e.Type = EffectType(i) })
	}
	return d
}

// addForms makes a word's forms readable. stamp marks what they compile to as that word's.
func addForms[T any](d *dictionary, role words.Role, forms []form[T], compilers map[*words.Form]func(arguments) T, stamp func(*T)) {
	for _, f := range forms {
		compilers[d.Add(role, f.Form)] = func(a arguments) T {
			operation := f.compile(a)
			stamp(&operation)
			return operation
		}
	}
}

func (d *dictionary) trigger(when Trigger) *triggerWord { return d.triggers[when.Event][when.word] }

// Description is what general code needs to know of Salamamba.
var Description = &rules.Description{
	Name: "salamamba", Title: message.New("Salamamba"), Cooperative: true, MinSeats: 1, MaxSeats: 1, Vocabulary: houseRuleWords.Vocabulary,
	Legend: message.New("? face-down token   ! face-up token   T ~ o F obstacles   # wall   = passage   D door"),
}

// Describe returns Description.
func (*Game) Describe() *rules.Description { return Description }
