package salamamba

import (
	"coil/rules"
	"coil/rules/message"
	"coil/rules/words"
)

// The house-rule language is five tables, of triggers, conditions, effects, bans and numbers. An entry is all that
// there is to a word. Parser, schema, manual, editor, renaming, check, tuner and sheets learn of it from here.

// form is one way to write a word, and the operation that it compiles to.
type form[T any] struct {
	words.Form
	compile func(a arguments) T
}

// triggerWord is a word for `when`.
type triggerWord struct {
	forms []form[Trigger]
	// event wakes the word's rules, and fires decides on each. With onMove it is also asked before each move.
	event  EventType
	onMove bool
	fires  func(s *State, when Trigger, event Event) bool
	say    func(g *Game, when Trigger) message.Message
	// reads is what must come about for it, and most how often that can be in one game; without it, any number of times.
	reads func(g *Game, when Trigger) []Access
	most  func(g *Game, when Trigger) int
}

// conditionWord is a word for `if`, `goal` and `needs`. It holds when its measure is at least, or at most, N.
type conditionWord struct {
	forms   []form[Condition]
	measure func(s *State, c Condition) int
	// say tells it as a fact. task, as something to do, and deny, as what is not so, are for words that say those better than the rest.
	say, task, deny func(g *Game, c Condition) message.Message
	reads           func(g *Game, c Condition) []Access
}

// effectWord is a word for `do` and `use`.
type effectWord struct {
	forms []form[Effect]
	run   func(s *State, e Effect)
	// tell is for a word whose story differs from its sentence. It gets the effect as run passed it to noteEffect.
	say, tell func(g *Game, e Effect) message.Message
	writes    func(e Effect) []Access
	// shuffles is true if the face-down tokens of section N are dealt anew.
	shuffles bool
}

// banWord is a word for `forbid`.
type banWord struct {
	forms []form[Ban]
	// on is when the engine asks, and covers whether the ban is about this attempt.
	on     forbiddable
	covers func(s *State, ban *Ban, a attempt) bool
	say    func(g *Game, ban Ban) message.Message
	locks  func(ban Ban) Access
}

// amountWord is a word that stands for a number.
type amountWord struct {
	forms []form[amount]
	value func(s *State, a *amount) int
	say   func(g *Game, a *amount) message.Message
	// compare is for a word that has a better way to say how it compares with digits than "… is at least 2".
	// It gets no bound for "there is none", and may say nothing.
	compare func(g *Game, a *amount, bound message.Message, n int) message.Message
	reads   func(a *amount) Access
}

// blanks are the gaps that patterns may have.
var blanks = []words.Blank{
	{Name: "count", Takes: words.Number, Shown: "N", High: rules.MaxTurns, Usual: "1"},
	{Name: "steps", Takes: words.Number, Shown: "N", High: MaxTrack, Usual: "1"},
	{Name: "turn", Takes: words.Number, Shown: "N", Low: 1, High: rules.MaxTurns, Usual: "1"},
	{Name: "space", Takes: words.Space, Shown: "N", High: MaxTrack, Usual: "1"},
	{Name: "bound", Takes: words.Space, Shown: "N", High: rules.MaxTurns, Usual: "1"},
	{Name: "score", Takes: words.Number, Shown: "N", High: maxDieNumber, Usual: "1"},
	{Name: "player", Takes: words.Number, Shown: "N", Low: 1, High: MaxPlayers, Usual: "1"},
	{Name: "size", Takes: words.Number, Role: words.Amount, Shown: "N", High: MaxTrack, Usual: "1"},
	{Name: "value", Takes: words.Number, Role: words.Amount, Shown: "N", High: MaxCount, Usual: "0"},
	{Name: "left", Takes: words.Number, Role: words.Amount, Shown: "NUMBER", High: rules.MaxTurns, Usual: "turn"},
	{Name: "right", Takes: words.Number, Role: words.Amount, Shown: "NUMBER", High: rules.MaxTurns, Usual: "1"},
	{Name: "one", Takes: words.Inner, Role: words.Condition, Shown: "CONDITION", Usual: "have 1 gnome"},
	{Name: "other", Takes: words.Inner, Role: words.Condition, Shown: "CONDITION", Usual: "have 1 gnome"},
	{Name: "token", Takes: words.Token, Shown: "T", Usual: "gnome"},
	{Name: "kind", Takes: words.Kind, Shown: "T", Usual: "gnome"},
	{Name: "portal", Takes: words.Portal, Shown: "PORTAL"},
	{Name: "section", Takes: words.Section, Shown: "SECTION"},
	{Name: "place", Takes: words.Place, Shown: "PLACE"},
	{Name: "removable", Takes: words.Removable, Shown: "T-OR-FIGURE", Usual: "gnome"},
	{Name: "counter", Takes: words.Counter, Shown: "COUNTER"},
	{Name: "terrain", Takes: words.Terrain, Shown: "TERRAIN", Usual: "water"},
	{Name: "area", Takes: words.Area, Shown: "AREA"},
	{Name: "figure", Takes: words.Figure, Shown: "FIGURE"},
	{Name: "face", Takes: words.Face, Shown: "FACE", Usual: "eye"},
	{Name: "deck", Takes: words.Deck, Shown: "DECK"},
	{Name: "card", Takes: words.Card, Shown: "CARD"},
	{Name: "choice", Takes: words.Choice, Shown: "CHOICE"},
	{Name: "option", Takes: words.Option, Shown: "OPTION"},
	{Name: "ending", Takes: words.Ending, Shown: "ENDING"},
	{Name: "shape", Takes: words.Shape, Shown: "SHAPE", Usual: "S"},
	{Name: "cell", Takes: words.Cell, Shown: "CELL"},
	{Name: "here", Takes: words.LocalCell, Shown: "CELL"},
	{Name: "there", Takes: words.LocalCell, Shown: "CELL"},
	{Name: "direction", Takes: words.Direction, Shown: "DIRECTION", Usual: "E"},
	{Name: "way", Takes: words.Direction, Shown: "DIRECTION", Usual: "N"},
}

// The phrases that are no house rules.
const (
	facingRole  words.Role = "facing"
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
	{Path: "portals/*/entrance", Role: facingRole},
	{Path: "portals/*/needs", Role: words.Condition},
	{Path: "track/mushrooms/*", OnKey: true, Role: "space", Bond: words.RestsOn},
	{Path: "track/mushrooms/*", Role: "section", Bond: words.RestsOn},
	{Path: "start", Role: facingRole},
	{Path: "exits", Role: facingRole, Bond: words.RestsOn},
	{Path: "goal", Role: words.Condition},
	{Path: "rules/*/when", Role: words.Trigger},
	{Path: "rules/*/if", Role: words.Condition},
	{Path: "rules/*/do", Role: words.Effect},
	{Path: "rules/*/forbid", Role: words.Ban},
	{Path: "counters/*", OnKey: true, Role: "counter", Bond: words.Defines},
	{Path: "terrains/*", OnKey: true, Role: "terrain", Bond: words.Defines},
	{Path: "areas/*", OnKey: true, Role: "area", Bond: words.Defines},
	{Path: "areas/*", Role: "place", Bond: words.RestsOn},
	{Path: "figures/*", OnKey: true, Role: "figure", Bond: words.Defines},
	{Path: "figures/*/at", Role: "cell"},
	{Path: "faces/*", OnKey: true, Role: "face", Bond: words.Defines},
	{Path: "dice/magic", Role: "face", Bond: words.RestsOn},
	{Path: "start/*", OnKey: true, Role: "face", Bond: words.RestsOn},
	{Path: "decks/*", OnKey: true, Role: "deck", Bond: words.Defines},
	{Path: "decks/*/*", OnKey: true, Role: "card", Bond: words.Defines},
	{Path: "choices/*", OnKey: true, Role: "choice", Bond: words.Defines},
	{Path: "choices/*", Role: "option", Bond: words.Defines},
	{Path: "endings/*", OnKey: true, Role: "ending", Bond: words.Defines},
	{Path: "endings/*/if", Role: words.Condition},
	{Path: "names/areas/*", OnKey: true, Role: "area", Bond: words.RestsOn},
	{Path: "names/decks/*", OnKey: true, Role: "deck", Bond: words.RestsOn},
	{Path: "names/cards/*", OnKey: true, Role: "card", Bond: words.RestsOn},
	{Path: "names/choices/*", OnKey: true, Role: "choice", Bond: words.RestsOn},
	{Path: "names/options/*", OnKey: true, Role: "option", Bond: words.RestsOn},
}

// dictionary is the tables, indexed for compiling and running. Words reach it through their
// Game, since they set each other off and Go forbids a variable whose value refers to itself.
type dictionary struct {
	*words.Vocabulary
	triggers   [eventTypes][]*triggerWord // by Trigger.Event, then by Trigger.word
	conditions []conditionWord            // by Subject
	effects    []effectWord               // by EffectType
	bans       []banWord

	compileTrigger   map[*words.Form]func(arguments) Trigger
	compileCondition map[*words.Form]func(arguments) Condition
	compileEffect    map[*words.Form]func(arguments) Effect
	compileBan       map[*words.Form]func(arguments) Ban
	compileAmount    map[*words.Form]func(arguments) amount
}

var houseRuleWords = newDictionary()

func newDictionary() *dictionary {
	d := &dictionary{
		Vocabulary: words.New(blanks...), conditions: conditionWords, effects: effectWords, bans: banWords,
		compileTrigger:   map[*words.Form]func(arguments) Trigger{},
		compileCondition: map[*words.Form]func(arguments) Condition{},
		compileEffect:    map[*words.Form]func(arguments) Effect{},
		compileBan:       map[*words.Form]func(arguments) Ban{},
		compileAmount:    map[*words.Form]func(arguments) amount{},
	}
	d.Add(facingRole, words.Form{Pattern: "{cell} {direction}"})
	d.Add(passageRole, words.Form{Pattern: "{here}-{there}"})
	d.Mentions, d.BuiltIn = mentions, builtInNames()
	d.Derived = []words.Derived{{From: words.Portal, To: words.Kind, Prefix: portalPrefix}}
	for i := range triggerWords {
		word := &triggerWords[i]
		rank := uint8(len(d.triggers[word.event]))
		d.triggers[word.event] = append(d.triggers[word.event], word)
		addForms(d, words.Trigger, word.forms, d.compileTrigger, i >= len(firstTriggerWords), func(when *Trigger) { when.Event, when.word = word.event, rank })
	}
	for i, word := range conditionWords {
		addForms(d, words.Condition, word.forms, d.compileCondition, i >= len(firstConditionWords), func(c *Condition) { c.Subject = Subject(i) })
	}
	for i, word := range effectWords {
		addForms(d, words.Effect, word.forms, d.compileEffect, i >= len(firstEffectWords), func(e *Effect) { e.Type = EffectType(i) })
	}
	for i, word := range banWords {
		addForms(d, words.Ban, word.forms, d.compileBan, true, func(ban *Ban) { ban.word = i })
	}
	for i, word := range amountWords {
		addForms(d, words.Amount, word.forms, d.compileAmount, true, func(a *amount) { a.word = &amountWords[i] })
	}
	return d
}

// addForms makes a word's forms readable. stamp marks what they compile to as that word's, and a later word needs format 2.
func addForms[T any](d *dictionary, role words.Role, forms []form[T], compilers map[*words.Form]func(arguments) T, later bool, stamp func(*T)) {
	for _, f := range forms {
		compilers[d.Add(role, f.Form)] = func(a arguments) T {
			operation := f.compile(a)
			a.c.laterWords = a.c.laterWords || later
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
