package gamefile

import (
	"slices"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/words"
)

type salamambaFile struct {
	Header
	salamamba.Spec
	Witch witchLooks `json:"witch,omitzero"`
}

type witchLooks struct {
	Picture string `json:"picture,omitempty"`
}

func (f *salamambaFile) Compile(images rules.Map[*rules.Image]) (rules.Game, rules.Problems) {
	game, problems := salamamba.Compile(&f.Spec)
	if game != nil {
		game.Art = rules.Art{Images: images, Cover: f.Cover, Witch: f.Witch.Picture}
	}
	return game, problems
}

var salamambaGame = &Game{
	Description:  salamamba.Description,
	NewFile:      func() File { return new(salamambaFile) },
	Defaults:     nodeOf(salamamba.Defaults()),
	Keys:         slices.Concat(commonKeys, printKeys(salamamba.Description.Name), salamambaKeys, thingKeys),
	Sorts:        slices.Concat([]Sort{sections, portals, tokens, counters, terrains, areas, figures, faces, cards, decks, options, choices, endings, houseRules}, commonSorts),
	BeyondTheBox: beyondSalamambaBox,
	BoardCells:   salamambaCells,
}

var (
	sections   = Sort{Name: Section, Home: "sections", Term: "section|sections", NamedBy: words.Section, Rivals: places}
	tokens     = Sort{Name: Token, Home: "tokens", Term: "token|tokens", NamedBy: words.Kind, Rivals: []string{"figure"}, BuiltIn: builtInNoun}
	houseRules = Sort{Name: "rule", Home: "rules", Term: "rule|rules", Ordered: "the rules fire in another order"}
	portals    = Sort{
		Name: "portal", Home: "portals", Term: "portal|portals", NamedBy: words.Portal,
		TokenPrefix: salamamba.PortalKind("").Key, Unnamed: func(key string) message.Noun { return new(salamamba.PortalKind(key)).Noun() },
	}
)

const genderHelp = "For languages that decline it: masculine, feminine or neuter, or der, die or das."

var salamambaKeys = []Key{
	{Path: "rulings/crawl_from_mouth", Subject: "the ruling that she may crawl on from a passage’s mouth", Words: onOrOff},

	{Path: "witch", New: true, Cosmetic: true, Help: "How the witch looks."},
	pictureKey(Key{Path: "witch/picture", Subject: "the witch's picture"}),

	{Path: "sections", Help: "The board's sections, each in its own frame."},
	{Path: "sections/{section}", Subject: "the section “{section}”", Form: Definition, Words: tooLong},
	{Path: "sections/{section}/name", Subject: "the name of {section, inline}", Cosmetic: true, Words: quoted},
	{Path: "sections/{section}/plural", Subject: "the plural of “{thing}”", New: true, Cosmetic: true, Words: quoted},
	{Path: "sections/{section}/gender", Subject: "the gender of “{thing}”", New: true, Cosmetic: true, Help: genderHelp},
	pictureKey(Key{Path: "sections/{section}/back", Subject: "the back of the tokens in {section, inline}", Help: "What the section's tokens show face down."}),
	{Path: "sections/{section}/theme", Subject: "the look of {section, inline}", Cosmetic: true, Words: quoted, Choices: draw.Themes},
	{Path: "sections/{section}/photo", Subject: "the photo under {section, inline}", Cosmetic: true, Words: tooLong},
	{Path: "sections/{section}/photo/image", NamesImage: true},
	{
		Path: "sections/{section}/map", Subject: "the map of {section, inline}", Form: Terrain, HoldsSigns: true, Words: tooLong,
		Help: "A line for each row: . ground, T tree, ~ water, o stone, F furniture, # wall, = log, D door, _ no board.",
	},
	{
		Path: "sections/{section}/spaces", Subject: "the token spaces of {section, inline}", Form: Members,
		Help: "The token spaces, such as B3. A smaller bag fills the first ones.",
	},
	{Path: "sections/{section}/spaces/{item}", Subject: "the token space on {value}", Detail: true},
	{
		Path: "sections/{section}/passages", Subject: "the passages of {section, inline}", Form: Members,
		Help: "Two mouths in a line with only = between them, such as B2-E2.",
	},
	{Path: "sections/{section}/passages/{item}", Subject: "the passage {value}", Detail: true},

	{Path: "layout/{section}", Subject: "the place of {section, inline} on the table", Words: layoutWords, Trivial: true},
	{Path: "layout/{section}/at", Help: "Where the top left corner lies, after rotating."},
	{Path: "layout/{section}/rotate", Default: always(0), Help: "Clockwise: 0, 90, 180 or 270."},

	{Path: "bags", Optional: true, Help: "For each section, how many tokens of each kind lie face down on it."},
	{Path: "bags/{section}", Subject: "the bag of {section, inline}", Form: Group},
	{
		Path: "bags/{section}/{token}", Subject: "the number of {token} tokens in {section, inline}", Default: always(0),
		Loss: "the bag of {section, inline} loses its {token} tokens",
	},
	{Path: "placed", Help: "Tokens that lie face up from the start, by cell, such as {glade.A3: egg}."},
	{Path: "placed/{cell}", Subject: "the token placed on {cell}", Words: nameOf(tokens)},

	{Path: "tokens", Help: "Kinds of your own, or changes to built-in ones. Hats make a nasty animal; a use or a star makes a magic item."},
	{Path: "tokens/{token}", Subject: "the token “{token}”", Form: Definition, Words: tooLong, Default: builtInEntry},
	{Path: "tokens/{token}/name", Subject: "the name of the token “{token}”", Cosmetic: true, Words: quoted},
	{Path: "tokens/{token}/plural", Subject: "the plural of “{thing}”", New: true, Cosmetic: true, Words: quoted},
	{Path: "tokens/{token}/gender", Subject: "the gender of “{thing}”", New: true, Cosmetic: true, Help: genderHelp},
	pictureKey(Key{Path: "tokens/{token}/picture", Subject: "the picture of the token “{token}”"}),
	{Path: "tokens/{token}/hats", Subject: "the number of hats of the token “{token}”", Default: builtInHats},
	{Path: "tokens/{token}/star", Subject: "the star of the token “{token}”", Default: builtInStar, Words: onOrOff},
	{Path: "tokens/{token}/use", Subject: "the use of the token “{token}”", Form: Phrases, Words: compiled(useWords)},

	{Path: "portals/{portal}", Subject: "{portal, the}##as a subject", Form: Definition, Words: tooLong},
	{
		Path: "portals/{portal}/entrance", Subject: "the entrance of {portal, the}", Form: Definition, Words: rolledPlaceWords(scoreWords),
		Help: "The cell and facing where the head comes out, or one for each score of the snake die.",
	},
	{Path: "portals/{portal}/entrance/{score}", Subject: "the entrance of {portal, the} for a {score}", Detail: true, Words: placeWords},
	{Path: "portals/{portal}/needs", Subject: "what {portal, the} needs", Form: Phrases, Words: compiled(needsWords)},

	{Path: "pieces", Help: "The supply. A shape has a letter for each cell: S straight, L left, R right."},
	{Path: "pieces/{shape}", Subject: "the number of {shape} pieces", Default: always(0), Spell: strings.ToUpper},
	{Path: "dust", Help: "Fairy-dust pieces, for the jug."},
	{Path: "dust/{shape}", Subject: "the number of {shape} fairy-dust pieces", Default: always(0), Spell: strings.ToUpper},
	{Path: "tunnels", Subject: "the set of tunnel tiles", Default: always([]int{}), Help: "The lengths of the tunnel tiles, for the shovel."},
	{Path: "dice/magic", Subject: "the magic die", Help: "The faces: eye, arc, hat with a number, or your own. Leave it out to play without."},
	{Path: "dice/magic/{item}", Spell: strings.ToLower, Words: faceItemWords, Detail: true, Subject: "the side of the magic die that shows {value}"},
	{Path: "dice/snake", Subject: "the snake die"},
	{Path: "track/last", Subject: "the last space of the track"},
	{Path: "track/stars", Subject: "the set of star spaces", Help: "Where the witch starts at one, two and three stars."},
	{Path: "track/mushrooms", Help: "For a space of the track, the section whose token the witch picks there."},
	{Path: "track/mushrooms/{space}", Subject: "the mushroom on space {space}##as a subject", Words: mushroomWords},

	{
		Path: "start", Subject: "the start", Form: Definition, Words: rolledPlaceWords(faceWords),
		Help: "The head's cell and facing, such as glade.A3 E, or one for each face of the magic die.",
	},
	{Path: "start/{face}", Subject: "the start for {face}", Detail: true, Words: placeWords, Spell: strings.ToLower},
	{Path: "exits", Subject: "the exits", Form: Members, Help: "Cells and sides where the head may leave, such as glade.A3 W."},
	{Path: "exits/{item}", Subject: "the exit on {value}", Detail: true, Words: placeWords},
	{Path: "goal", Subject: "the goal", Form: Phrases, Words: compiled(goalWords), Help: "All must hold."},

	{Path: "rules/{rule}", Subject: "the rule “{rule}”", Form: Clauses, Words: compiled(ruleWords)},
	{Path: "rules/{rule}/name", New: true, Cosmetic: true, Help: "What people call the rule, if not by its key."},
	{Path: "rules/{rule}/once", Default: always(false)},
	{Path: "rules/{rule}/if", Form: Phrases},
	{Path: "rules/{rule}/do", Form: Phrases},
}

var builtInKinds = salamamba.BuiltInKinds()

func builtInKind(view *tree.Node, key string) (salamamba.TokenKind, bool) {
	if i := slices.IndexFunc(builtInKinds, func(kind salamamba.TokenKind) bool { return strings.EqualFold(kind.Key, key) }); i >= 0 {
		return builtInKinds[i], true
	}
	for _, portal := range view.Get("portals").All() {
		if strings.EqualFold(portals.TokenPrefix+portal.Key, key) {
			return salamamba.PortalKind(portal.Key), true
		}
	}
	return salamamba.TokenKind{}, false
}

func builtInNoun(view *tree.Node, key string) (message.Noun, bool) {
	kind, builtIn := builtInKind(view, key)
	return kind.Noun(), builtIn
}

func builtInEntry(view *tree.Node, path []string) *tree.Node {
	if _, builtIn := builtInKind(view, path[1]); builtIn {
		return &tree.Node{Kind: tree.Map}
	}
	return nil
}

func builtInHats(view *tree.Node, path []string) *tree.Node {
	if kind, _ := builtInKind(view, path[1]); kind.Class == salamamba.AnimalClass {
		return nodeOf(kind.Hats)
	}
	return nil
}

func builtInStar(view *tree.Node, path []string) *tree.Node {
	kind, _ := builtInKind(view, path[1])
	return nodeOf(kind.Star)
}

func salamambaCells(game rules.Game) map[string]string {
	g, names := game.(*salamamba.Game), map[string]string{}
	for cell := range salamamba.Cell(g.Cells()) {
		names[g.LocalName(cell)] = g.CellName(cell)
	}
	return names
}
