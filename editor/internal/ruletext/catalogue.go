// Package ruletext reads a scenario's rule text: GitHub-flavoured Markdown with
// {{placeholders}} for what Coil fills in. The check and the rule sheet both
// read it here, so they agree on what a placeholder is.
package ruletext

import (
	"slices"
	"strings"

	"coil/rules/message"
)

// Kind says what a placeholder turns into.
type Kind string

// A Part stands on a line of its own. A Value or an Icon stands in a sentence.
const (
	Part  Kind = "part"
	Value Kind = "value"
	Icon  Kind = "icon"
)

// An Entry is one placeholder that Coil knows.
type Entry struct {
	Name  string
	Kind  Kind
	Label message.Pattern
	// Game is the one game that has it, or empty for both.
	Game string
	// Usage has examples of its words, if it takes any.
	Usage []string
}

const (
	salamamba = "salamamba"
	serpent   = "serpent"
)

var catalogue = []Entry{
	{Name: "goal", Kind: Part, Label: "How to win"},
	{Name: "setup", Kind: Part, Label: "Set-up picture and legend"},
	{Name: "components", Kind: Part, Label: "What you need"},
	{Name: "tokens", Kind: Part, Label: "Tokens of each section", Game: salamamba},
	{Name: "track", Kind: Part, Label: "The witch's track", Game: salamamba},
	{Name: "dice", Kind: Part, Label: "The dice or the throw"},
	{Name: "house-rules", Kind: Part, Label: "House rules"},
	{Name: "counters", Kind: Part, Label: "Keeping count", Game: salamamba},
	{Name: "figures", Kind: Part, Label: "Who else is about", Game: salamamba},
	{Name: "places", Kind: Part, Label: "Special places", Game: salamamba},
	{Name: "cards", Kind: Part, Label: "Cards and choices", Game: salamamba},
	{Name: "items", Kind: Part, Label: "Magic items", Game: salamamba},
	{Name: "variants", Kind: Part, Label: "Variants"},
	{Name: "difficulty", Kind: Part, Label: "Measured difficulty"},
	{Name: "basic-rules", Kind: Part, Label: "The basic rules (on a full sheet)"},
	{Name: "rulings", Kind: Part, Label: "Rulings in force"},
	{Name: "page-break", Kind: Part, Label: "Page break"},
	{Name: "column-break", Kind: Part, Label: "Column break"},

	{Name: "title", Kind: Value, Label: "The title"},
	{Name: "author", Kind: Value, Label: "The author"},
	{Name: "turn-limit", Kind: Value, Label: "The most turns a game may last"},
	{Name: "count", Kind: Value, Label: "How many of a token", Game: salamamba, Usage: []string{"{{count gnome}}", "{{count gnome in SECTION}}"}},
	{Name: "track-length", Kind: Value, Label: "The last space of the track", Game: salamamba},
	{Name: "star", Kind: Value, Label: "The witch's starting space", Game: salamamba, Usage: []string{"{{star 1}}"}},
	{Name: "pieces", Kind: Value, Label: "How many snake pieces", Game: salamamba},
	{Name: "pace", Kind: Value, Label: "The witch's pace without a magic die", Game: salamamba},
	{Name: "counter", Kind: Value, Label: "A counter's first, lowest or highest value", Game: salamamba, Usage: []string{"{{counter NAME}}", "{{counter NAME max}}"}},
	{Name: "number", Kind: Value, Label: "A number of the rule that these words are for", Usage: []string{"{{number 1}}"}},
	{Name: "squares", Kind: Value, Label: "How many squares", Game: serpent},
	{Name: "players", Kind: Value, Label: "How many players", Game: serpent},
	{Name: "animals", Kind: Value, Label: "How many animals each", Game: serpent},
	{Name: "special", Kind: Value, Label: "The special scores", Game: serpent},

	{Name: "icon", Kind: Icon, Label: "A small picture", Usage: []string{"{{icon NAME}}"}},
}

// Catalogue lists a game's placeholders. Its parts are in the order a sheet prints them.
func Catalogue(game string) []Entry {
	return slices.DeleteFunc(slices.Clone(catalogue), func(e Entry) bool { return e.Game != "" && e.Game != game })
}

// Story is the name of the designer's text among the Parts.
const Story = "story"

// Parts names all that a game's sheet is made of, in its usual order.
func Parts(game string) []string {
	names := []string{Story}
	for _, entry := range Catalogue(game) {
		if entry.Kind == Part && !strings.HasSuffix(entry.Name, "-break") {
			names = append(names, entry.Name)
		}
	}
	return names
}

// PartLabel is what to call one of the Parts.
func PartLabel(name string) message.Pattern {
	if entry, found := lookUp(name); found {
		return entry.Label
	}
	return storyLabel
}

const storyLabel message.Pattern = "Your story"

func lookUp(name string) (Entry, bool) {
	i := slices.IndexFunc(catalogue, func(e Entry) bool { return e.Name == name })
	if i < 0 {
		return Entry{}, false
	}
	return catalogue[i], true
}

// A NamedIcon is a small picture that {{icon}} can show.
type NamedIcon struct {
	Name  string
	Label message.Message
}

func icon(name string, label message.Pattern, args ...any) NamedIcon {
	return NamedIcon{name, message.New(label, args...)}
}

var icons = map[string][]NamedIcon{
	salamamba: {
		icon("witch", "Witch##an icon"), icon("star", "Star##an icon"), icon("head", "Head##an icon"), icon("tail", "Tail##an icon"),
		icon("hat1", hats, 1), icon("hat2", hats, 2), icon("hat3", hats, 3), icon("eye", "Eye##an icon"), icon("arc", "Arc##an icon"),
		icon("tree", "Tree##an icon"), icon("water", "Water##an icon"), icon("stone", "Stone##an icon"), icon("furniture", "Furniture##an icon"),
		icon("wall", "Wall##an icon"), icon("door", "Door##an icon"), icon("log", "Log##an icon"), icon("ladder", "Ladder##an icon"), icon("tunnel", "Tunnel##an icon"),
	},
	serpent: {
		icon("player1", player, 1), icon("player2", player, 2), icon("player3", player, 3), icon("player4", player, 4), icon("player5", player, 5), icon("player6", player, 6),
		icon("safe", "Safe##an icon"), icon("again", "Again##an icon"), icon("miss", "Miss a turn##an icon"), icon("trap", "Trap##an icon"), icon("prize", "Prize##an icon"),
		icon("to", "To another square##an icon"),
	},
}

const (
	hats   message.Pattern = "{count, plural, one {# hat} other {# hats}}"
	player message.Pattern = "Player {number}##an icon"
)

// Icons lists the pictures that a game has besides its tokens.
func Icons(game string) []NamedIcon { return icons[game] }

// Classes lists the words that {{count}} takes for several kinds of token at once.
func Classes() []string { return []string{"token", "animal", "item", "portal"} }
