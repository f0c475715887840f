// Package words reads the phrases of a scenario file: house-rule words such as "have 2 gnome", and places such as
// "glade.A3 E". It knows no game. Each game has one Vocabulary, from which its compiler, the schema, the manual,
// the editor's drop-downs and every edit that follows a name all draw.
package words

import (
	"slices"
	"strings"

	"coil/rules/message"
)

// Thing is the sort of thing that a blank takes, and that a reference names.
type Thing string

// The things.
const (
	Number Thing = "number"
	// Space is the number of a space on the witch's track, and Square that of a square in Serpent.
	Space  Thing = "space"
	Square Thing = "square"
	// Cell is written with its section, as "glade.A3". A LocalCell, "A3", lies in the section that holds it in the file.
	Cell      Thing = "cell"
	LocalCell Thing = "local-cell"
	Direction Thing = "direction"
	Section   Thing = "section"
	// Kind is a kind of token. A Token is a kind, or a whole class such as "animal".
	Kind   Thing = "kind"
	Token  Thing = "token"
	Portal Thing = "portal"
	// A Place is a cell, a rectangle such as "glade.A3:C4", or the name of a Section, Area, Terrain or Figure.
	Place Thing = "place"
	// A Removable is a Figure or a Token.
	Removable Thing = "removable"
	Counter   Thing = "counter"
	Terrain   Thing = "terrain"
	Area      Thing = "area"
	Figure    Thing = "figure"
	Face      Thing = "face"
	Deck      Thing = "deck"
	Card      Thing = "card"
	Choice    Thing = "choice"
	Option    Thing = "option"
	Ending    Thing = "ending"
	Shape     Thing = "shape"
	// Inner is a whole phrase within another.
	Inner Thing = "phrase"
)

// CutOff stands for a cell that its section has lost, as in "glade.?". It is read, and is an error to mend.
const CutOff = "?"

func (t Thing) isNumber() bool { return t == Number || t == Space || t == Square }

// Role is what a phrase is for. A blank's name is a role too: that of a phrase which is only that blank.
type Role string

// The roles of house-rule words.
const (
	Trigger   Role = "trigger"
	Condition Role = "condition"
	Effect    Role = "effect"
	Ban       Role = "ban"
	Amount    Role = "amount"
	Mark      Role = "mark"
)

// Blank is a gap in a pattern.
type Blank struct {
	Name  string `json:"name"`
	Takes Thing  `json:"takes"`
	// Shown stands for it in the manual: "N", "SECTION".
	Shown string `json:"-"`
	// Low and High bound a number.
	Low  int `json:"low"`
	High int `json:"high"`
	// Usual fills it in a new phrase, and where a spelling leaves it out.
	Usual string `json:"usual,omitempty"`
	// Role is that of an Inner phrase. A number that has one takes such a phrase in place of digits.
	Role Role `json:"role,omitempty"`
	// Optional is set in a Form's Blanks for one that stands in square brackets.
	Optional bool `json:"optional,omitempty"`
}

// Form is one way in which a word is used.
type Form struct {
	// Pattern is the spelling that Coil writes, with blanks in braces and what may be left out in square brackets:
	// "have {count} {token}[ from {section}]". Also lists other spellings that are read.
	Pattern string
	Also    []string
	// Signs draws it on the one-page card, as a row of these:
	//
	//	$blank       the picture or number of what fills a blank, if anything does
	//	blank*sign   as many of the sign as a blank says; hop and back make a walk
	//	!sign        the sign, crossed out
	//	'text        the text
	//	name         one of the card's symbols, or an {{icon}}
	Signs string
	// Label names the form in a drop-down, with the blanks after it. Unit follows the number, and takes it as {count}.
	Label, Unit message.Pattern
	// Layout puts the blanks among words, by their names, where they do not just follow the Label. Group heads it in a long list.
	Layout, Group message.Pattern
	// Help explains it in the manual and the schema.
	Help string
	// Example is a phrase of this form, for the tests of every word.
	Example string

	// Role and Blanks are filled in by the vocabulary.
	Role   Role
	Blanks []Blank

	spellings [][]element
}

// Usage is the form as the manual writes it: "have N T [from SECTION]".
func (f *Form) Usage() string {
	usage := strings.ReplaceAll(f.Pattern, "[ ", " [")
	for _, blank := range f.Blanks {
		usage = strings.ReplaceAll(usage, "{"+blank.Name+"}", blank.Shown)
	}
	return usage
}

// Bond is what becomes of an entry of the file when something that it names goes.
type Bond uint8

// The bonds.
const (
	// Refers stays, as an error to mend.
	Refers Bond = iota
	// RestsOn goes too, as a placed token does with its cell.
	RestsOn
	// Defines is the thing's own entry.
	Defines
)

// Mention is a place in a scenario file where phrases stand.
type Mention struct {
	// Path is keys joined by "/", with * for any key. A list or mapping at its end is looked into.
	Path string
	// OnKey is true when the path's last key is the phrase, not its value.
	OnKey bool
	Role  Role
	Bond  Bond
}

// Name is a name that a game has before any scenario gives one.
type Name struct {
	// Thing is Kind for a built-in kind of token, Token for a class of them, or Terrain.
	Thing Thing
	Key   string
	Noun  message.Noun
}

// Derived says that each thing of one sort brings another with it, whose key has a prefix: the token "portal-blue".
type Derived struct {
	From, To Thing
	Prefix   string
}

// Vocabulary is all the phrases of one game, and where they stand. It is for reading only.
type Vocabulary struct {
	Mentions []Mention
	BuiltIn  []Name
	Derived  []Derived

	blanks []Blank
	forms  map[Role][]*Form
}

// New begins a vocabulary with the blanks that its patterns may use.
func New(blanks ...Blank) *Vocabulary {
	v := &Vocabulary{blanks: blanks, forms: map[Role][]*Form{}}
	for _, blank := range blanks {
		if blank.Role == "" {
			v.Add(Role(blank.Name), Form{Pattern: "{" + blank.Name + "}"})
		}
	}
	return v
}

// Add adds a form. Where two could read a phrase, the earlier one does. It panics on a faulty pattern.
func (v *Vocabulary) Add(role Role, form Form) *Form {
	form.Role = role
	for _, pattern := range slices.Concat([]string{form.Pattern}, form.Also) {
		form.spellings = append(form.spellings, v.spell(pattern, &form)...)
	}
	v.forms[role] = append(v.forms[role], &form)
	return &form
}

// Forms lists a role's forms in order.
func (v *Vocabulary) Forms(role Role) []*Form { return v.forms[role] }

// SayUsages lists how a role's forms are written, for a phrase that is none of them: those that begin
// with the same word, or else all.
func (v *Vocabulary) SayUsages(role Role, phrase string) message.Message {
	var all, alike []message.Message
	for _, form := range v.forms[role] {
		all = append(all, message.Quote(form.Usage()))
		if lead := form.spellings[0][0].literal; lead != "" && strings.HasPrefix(strings.ToLower(strings.TrimSpace(phrase)), lead) {
			alike = append(alike, message.Quote(form.Usage()))
		}
	}
	if len(alike) > 0 {
		return message.Or(alike)
	}
	return message.Or(all)
}

// Reserves reports whether a key already has a meaning where a thing of this sort is named.
func (v *Vocabulary) Reserves(thing Thing, key string) bool {
	key = strings.ToLower(key)
	return slices.ContainsFunc(v.BuiltIn, func(n Name) bool { return n.Key == key && n.Thing.named() == thing.named() }) ||
		slices.ContainsFunc(v.Derived, func(d Derived) bool { return d.To == thing.named() && strings.HasPrefix(key, d.Prefix) })
}

// named is what a reference in such a blank is to.
func (t Thing) named() Thing {
	if t == Token {
		return Kind
	}
	return t
}
