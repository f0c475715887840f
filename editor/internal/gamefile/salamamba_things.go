package gamefile

import (
	"slices"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/words"
)

// The things that a scenario of Salamamba makes up for its house rules.
var (
	counters = Sort{Name: "counter", Home: "counters", Term: "counter|counters", NamedBy: words.Counter, Idle: "No rule uses the counter “{counter}”."}
	terrains = Sort{Name: OwnTerrain, Home: "terrains", Term: "terrain|terrains", NamedBy: words.Terrain, Rivals: places}
	areas    = Sort{Name: "area", Home: "areas", NamesApart: "areas", Term: "area|areas", NamedBy: words.Area, Rivals: places, Idle: "No rule uses the area “{area}”."}
	figures  = Sort{Name: "figure", Home: "figures", Term: "figure|figures", NamedBy: words.Figure, Rivals: append(slices.Clip(places), Token)}
	faces    = Sort{Name: "face", Home: "faces", Term: "face|faces", NamedBy: words.Face, Idle: "The magic die does not have the face “{face}”."}
	decks    = Sort{Name: "deck", Home: "decks", NamesApart: "decks", Term: "deck|decks", NamedBy: words.Deck, Idle: "No rule or item draws from the deck “{deck}”."}
	cards    = Sort{Name: "card", Within: "decks", NamesApart: "cards", Term: "card|cards", NamedBy: words.Card}
	choices  = Sort{Name: "choice", Home: "choices", NamesApart: "choices", Term: "choice|choices", NamedBy: words.Choice, Idle: "No rule or item offers the choice “{choice}”."}
	options  = Sort{Name: "option", Within: "choices", NamesApart: "options", Term: "option|options", NamedBy: words.Option}
	endings  = Sort{Name: "ending", Home: "endings", Term: "ending|endings", NamedBy: words.Ending, Ordered: "the endings are tried in another order"}

	places = []string{Section, "area", OwnTerrain, "figure"}
)

var thingKeys = slices.Concat([]Key{
	{Path: "players", Subject: "the number of players", New: true, Help: "How many take turns."},
	{Path: "face_up", Subject: "dealing the tokens face up", New: true, Default: always(false), Words: onOrOff, Help: "The tokens of the bags are dealt face up."},
	{Path: "track/pace", Subject: "the witch's pace", New: true, Default: always(1), Help: "How far the witch moves each turn in a game without a magic die."},
	{Path: "rules/{rule}/text", Subject: "the wording of the rule “{rule}”", New: true, Cosmetic: true, Words: quoted, Help: ownWordsHelp},
	stampKey("rules/{rule}/written_for"), stampKey("endings/{ending}/written_for"),
	{Path: "rules/{rule}/say", Subject: "what is read aloud for “{thing}”", New: true, Cosmetic: true, Words: quoted, Help: aloudHelp},

	{Path: "counters", New: true, Help: "Whole numbers that rules read and change."},
	{Path: "counters/{counter}", Subject: "the counter “{counter}”", Form: Definition, Words: tooLong},
	{Path: "counters/{counter}/start", Subject: "the first value of the counter “{counter}”", Default: always(0)},
	{Path: "counters/{counter}/min", Subject: "the lowest value of the counter “{counter}”", Default: always(0)},
	{Path: "counters/{counter}/max", Subject: "the highest value of the counter “{counter}”", Default: always(99)},
	{
		Path: "counters/{counter}/ticks", Subject: "counting “{counter}” down each turn", Default: always(false), Words: onOrOff,
		Help: "It goes down by 1 at each turn's end.",
	},

	{Path: "terrains", New: true, Help: "Terrain of your own."},
	{Path: "terrains/{terrain}", Subject: "the terrain “{terrain}”", Form: Definition, Words: tooLong},
	{Path: "terrains/{terrain}/sign", Subject: "the map sign of “{terrain}”", HoldsSigns: true, Words: quoted, Help: "Its one letter in a map."},
	{Path: "terrains/{terrain}/like", Subject: "the behaviour of “{terrain}”", Default: always("ground"), Words: likenessWords, Help: "ground, obstacle or wall."},

	{Path: "areas", New: true, Help: "Cells and rectangles with a name, such as {home: [wood.A1:B2]}."},
	{Path: "areas/{area}", Subject: "the area “{area}”", Form: Area, Words: tooLong},
	{Path: "areas/{area}/{item}", Subject: "the part {value} of the area “{area}”", Detail: true, Words: placeWords},

	{Path: "figures", New: true, Help: "Somebody on a cell."},
	{Path: "figures/{figure}", Subject: "the figure “{figure}”", Form: Definition, Words: tooLong},
	{Path: "figures/{figure}/at", Subject: "the first place of the figure “{figure}”", Words: placeWords, Help: "Without it, the figure begins off the board."},
	{
		Path: "figures/{figure}/blocks", Subject: "blocking by the figure “{figure}”", Default: always(false), Words: onOrOff,
		Help: "The snake may not be laid on it.",
	},

	{Path: "faces", New: true, Help: "Faces of your own for the magic die. They do nothing but fire rules."},
	{Path: "faces/{face}", Subject: "the die face “{thing}”", Form: Definition, Words: tooLong},

	{Path: "decks", New: true, Help: "Cards with their counts, such as {weather: {rain: 2, sun: 1}}."},
	{Path: "decks/{deck}", Subject: "the deck “{deck}”", Form: Definition, Words: tooLong},
	{Path: "decks/{deck}/{card}", Subject: "the number of “{card}” cards in the deck “{deck}”", Default: always(0), Trivial: true},

	{Path: "choices", New: true, Help: "Lists of options, such as {fairy: [wish, rest]}."},
	{Path: "choices/{choice}", Subject: "the choice “{choice}”", Form: Phrases, Words: optionWords},
	{Path: "choices/{choice}/{item}", Trivial: true},

	{Path: "endings", New: true, Help: "When the game is won, the first whose conditions hold names the ending."},
	{Path: "endings/{ending}", Subject: "the ending “{ending}”", Form: Definition, Words: tooLong},
	{Path: "endings/{ending}/if", Subject: "what the ending “{ending}” needs", Form: Phrases, Words: compiled(endingWords)},
	{Path: "endings/{ending}/say", Subject: "what is read aloud for “{thing}”", Cosmetic: true, Words: quoted, Help: aloudHelp},

	{Path: "names", New: true, Cosmetic: true, Help: "What areas, decks, cards, choices and options are called, and how they look."},
	namesEntry("names/areas/{area}", "the area “{area}”"),
	namesEntry("names/decks/{deck}", "the deck “{deck}”"),
	namesEntry("names/cards/{card}", "the card “{card}”"),
	namesEntry("names/choices/{choice}", "the choice “{choice}”"),
	namesEntry("names/options/{option}", "the option “{option}”"),
}, looksOf(counters, terrains, areas, figures, faces, decks, cards, choices, options, endings))

const (
	ownWordsHelp = "Your own wording, printed in place of Coil's."
	aloudHelp    = "To be read aloud when it happens."
)

func namesEntry(path string, subject message.Pattern) Key {
	return Key{Path: path, Subject: subject, Form: Group, Trivial: true}
}

// looksOf has the keys that say what things are called and how they look.
func looksOf(sorts ...Sort) (keys []Key) {
	for _, sort := range sorts {
		at := strings.Join(sort.Entry("{"+sort.Name+"}"), "/")
		keys = append(keys,
			Key{Path: at + "/name", Subject: "the name of “{thing}”", Cosmetic: true, Words: quoted},
			Key{Path: at + "/plural", Subject: "the plural of “{thing}”", Cosmetic: true, Words: quoted},
			Key{Path: at + "/gender", Subject: "the gender of “{thing}”", Cosmetic: true, Help: genderHelp},
			pictureKey(Key{Path: at + "/picture", Subject: "the picture of “{thing}”"}),
			Key{Path: at + "/text", Subject: "the text of “{thing}”", Cosmetic: true, Words: quoted, Help: "Printed with it."})
	}
	return keys
}

func likenessWords(e Edition, path []string, like *tree.Node) message.Message {
	switch strings.ToLower(like.String()) {
	case "ground":
		return message.New("like ground##how a terrain behaves")
	case "obstacle":
		return message.New("like an obstacle##how a terrain behaves")
	case "wall":
		return message.New("like a wall##how a terrain behaves")
	}
	return quoted(e, path, like)
}

func optionWords(e Edition, path []string, list *tree.Node) message.Message {
	var names []message.Message
	for _, option := range Items(list) {
		names = append(names, nameOf(options)(e, path, option))
	}
	return message.Or(names)
}

func endingWords(g *salamamba.Game, path []string) message.Message {
	if i := slices.IndexFunc(g.Endings, func(ending salamamba.OwnEnding) bool { return ending.Key == path[1] }); i >= 0 {
		return g.SayConditions(g.Endings[i].If...)
	}
	return message.Message{}
}
