package editing

import (
	"cmp"
	"encoding/json"
	"strings"

	"coil/editor/draw"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
	"coil/rules/words"
)

// vocabulary is what the editor's forms know of a game. It stands in the page, so they work while the server is away.
type vocabulary struct {
	Forms map[words.Role][]form `json:"forms" nullable:"false"`
	// Names are those that a blank may take before the scenario has defined any.
	Names []builtInName `json:"names" nullable:"false"`
	// Homes say where the file defines each sort of thing.
	Homes map[words.Thing]home `json:"homes" nullable:"false"`
	// Prefixes begin the keys that are derived from each sort of thing, as a portal's token is.
	Prefixes map[words.Thing]string `json:"prefixes" nullable:"false"`
	Tokens   []builtInToken         `json:"tokens,omitempty"`
	// Defaults is a JSON document with the values of the keys that a file may leave out.
	Defaults string `json:"defaults"`
}

// home is a path with * for any key. The names are its last keys, or else its values.
type home struct {
	Path  []string `json:"path" nullable:"false"`
	OnKey bool     `json:"on_key"`
}

type form struct {
	Pattern string `json:"pattern"`
	Label   string `json:"label"`
	// Group heads it in a drop-down.
	Group string `json:"group,omitempty"`
	// Layout is a pattern over the blanks' names, for a form whose blanks do not just follow its label.
	Layout string `json:"layout,omitempty"`
	// Unit follows the form's number, and is a pattern that takes it as {count}.
	Unit   string        `json:"unit,omitempty"`
	Blanks []words.Blank `json:"blanks,omitempty"`
}

type builtInName struct {
	Thing words.Thing `json:"thing"`
	Key   string      `json:"key"`
	// Title stands by itself, Some after a verb, and One and Many after a number.
	Title string `json:"title"`
	Some  string `json:"some"`
	One   string `json:"one"`
	Many  string `json:"many"`
}

type builtInToken struct {
	Key     string `json:"key"`
	Class   string `json:"class" enum:"plain,animal,item,portal"`
	Picture string `json:"picture"`
	Hats    int    `json:"hats"`
	Star    bool   `json:"star"`
}

// editedGame is a game that the editor has forms for.
type editedGame struct {
	*rules.Description
	defaults any
	tokens   []salamamba.TokenKind
}

var editedGames = []editedGame{
	{salamamba.Description, salamamba.Defaults(), salamamba.BuiltInKinds()},
	{serpent.Description, serpent.Defaults(), nil},
}

// formRoles are the roles whose phrases the editor shows as forms with blanks.
var formRoles = []words.Role{words.Trigger, words.Condition, words.Effect, words.Ban, words.Amount, words.Mark}

var classWords = [...]string{
	salamamba.PlainClass: "plain", salamamba.AnimalClass: "animal", salamamba.ItemClass: "item", salamamba.PortalClass: "portal",
}

// vocabularies has every game's, as the Source tab can change the game.
func vocabularies(language *message.Language) map[string]vocabulary {
	all := map[string]vocabulary{}
	for _, game := range editedGames {
		all[game.Name] = game.vocabulary(language)
	}
	return all
}

func (g editedGame) vocabulary(language *message.Language) vocabulary {
	defaults, _ := json.Marshal(g.defaults) // a Spec is plain data
	v := vocabulary{
		Forms: map[words.Role][]form{}, Names: []builtInName{}, Homes: map[words.Thing]home{},
		Prefixes: map[words.Thing]string{}, Defaults: string(defaults),
	}
	for _, role := range formRoles {
		for _, f := range g.Vocabulary.Forms(role) {
			v.Forms[role] = append(v.Forms[role], form{
				Pattern: f.Pattern, Label: language.Text(f.Label), Group: language.Text(f.Group),
				Layout: translated(language, f.Layout), Unit: translated(language, f.Unit), Blanks: f.Blanks,
			})
		}
	}
	for _, name := range g.Vocabulary.BuiltIn {
		v.Names = append(v.Names, builtInName{
			Thing: name.Thing, Key: name.Key, Title: language.Say(message.Capital(name.Noun.Message())),
			Some: language.Text("{token, some}##in a drop-down, as the object of a verb", name.Noun),
			One:  language.Say(name.Noun.Message()), Many: language.Text("{token, many}", name.Noun),
		})
	}
	for _, mention := range g.Vocabulary.Mentions {
		if mention.Bond == words.Defines {
			thing := g.Vocabulary.Forms(mention.Role)[0].Blanks[0].Takes
			v.Homes[thing] = home{strings.Split(mention.Path, "/"), mention.OnKey}
		}
	}
	for _, derived := range g.Vocabulary.Derived {
		v.Prefixes[derived.From] = derived.Prefix
	}
	for _, kind := range g.tokens {
		v.Tokens = append(v.Tokens, builtInToken{kind.Key, classWords[kind.Class], draw.PictureOf(kind), kind.Hats, kind.Star})
	}
	return v
}

// translated is a pattern in a language, for the browser to fill in.
func translated(language *message.Language, pattern message.Pattern) string {
	return string(cmp.Or(language.Messages[pattern], pattern))
}
