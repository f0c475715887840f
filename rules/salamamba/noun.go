package salamamba

import (
	"strings"

	"coil/rules/internal/phrase"
	"coil/rules/message"
	"coil/rules/words"
)

const portalPrefix = "portal-"

var (
	tokenTerm   = message.Term("token|tokens")
	sectionTerm = message.Term("section|sections")
	magicDie    = message.Term("magic die|magic dice")
	snakeDie    = message.Term("snake die|snake dice")
	classTerms  = [...]message.Noun{
		PlainClass:  tokenTerm,
		AnimalClass: message.Term("nasty animal|nasty animals"),
		ItemClass:   message.Term("magic item|magic items"),
		PortalClass: message.Term("portal|portals"),
		anyClass:    tokenTerm,
	}
)

// Noun is what a token of the class is called.
func (c Class) Noun() message.Noun { return classTerms[c] }

// Noun is what a token of the kind is called.
func (k *TokenKind) Noun() message.Noun { return k.noun }

// Noun is what a token of the kind is called.
func (g *Game) Noun(kind Kind) message.Noun { return g.Kinds[kind].noun }

// Noun is what the section is called.
func (s *Section) Noun() message.Noun { return s.noun }

// BuiltInKinds lists the kinds of token that every scenario has.
func BuiltInKinds() []TokenKind {
	kind := func(key string, noun message.Noun, class Class, hats int) TokenKind {
		return TokenKind{Key: key, Name: noun.Message().String(), noun: noun, Class: class, Hats: hats, Star: class == ItemClass}
	}
	return []TokenKind{
		Gnome:   kind("gnome", message.Term("gnome|gnomes"), PlainClass, 0),
		Crystal: kind("crystal", message.Term("crystal|crystals"), PlainClass, 0),
		Key:     kind("key", message.Term("key|keys"), PlainClass, 0),
		Egg:     kind("egg", message.Term("golden egg|golden eggs").Unique(), PlainClass, 0),
		Animal1: kind("animal1", message.Term("one-hat animal|one-hat animals"), AnimalClass, 1),
		Animal2: kind("animal2", message.Term("two-hat animal|two-hat animals"), AnimalClass, 2),
		Book:    kind("book", message.Term("magic book|magic books"), ItemClass, 0),
		Orb:     kind("orb", message.Term("magic orb|magic orbs"), ItemClass, 0),
		Broom:   kind("broom", message.Term("magic broom|magic brooms"), ItemClass, 0),
		Glasses: kind("glasses", message.Term("pair of magic glasses|pairs of magic glasses"), ItemClass, 0),
		Balloon: kind("balloon", message.Term("magic balloon|magic balloons"), ItemClass, 0),
		Jug:     kind("jug", message.Term("magic jug|magic jugs"), ItemClass, 0),
		Shovel:  kind("shovel", message.Term("magic shovel|magic shovels"), ItemClass, 0),
	}
}

// PortalKind is the token of the portal with this key, before a scenario changes it.
func PortalKind(key string) TokenKind {
	noun := message.Term("{colour} portal|{colour} portals", key).Unique()
	return TokenKind{Key: portalPrefix + key, Name: noun.Message().String(), noun: noun, Class: PortalClass}
}

func builtInNames() (names []words.Name) {
	for _, kind := range BuiltInKinds() {
		names = append(names, words.Name{Thing: words.Kind, Key: kind.Key, Noun: kind.noun})
	}
	for class := AnimalClass; class <= PortalClass; class++ {
		names = append(names, words.Name{Thing: words.Token, Key: classKeys[class], Noun: class.Noun()})
	}
	names = append(names, words.Name{Thing: words.Token, Key: anyClassKey, Noun: tokenTerm})
	for _, terrain := range builtInTerrains {
		names = append(names, words.Name{Thing: words.Terrain, Key: terrain.Key, Noun: terrain.noun})
	}
	for _, place := range placeWords {
		names = append(names, words.Name{Thing: words.Place, Key: place.key, Noun: place.noun})
	}
	return names
}

// ownNoun is a name that the designer gave, with the grammar that goes with it.
func (c *compiler) ownNoun(at []string, sort message.Noun, name, plural, gender string) message.Noun {
	known, ok := message.ParseGender(gender)
	if !ok {
		c.Fail(below(at, "gender"), "{word} is not a gender. Write masculine, feminine or neuter, or der, die or das.", message.Quote(gender))
	}
	return message.Own(sort, name, phrase.Name(plural), known)
}

// markUniqueTokens lets sentences say "the cake" where there is one, and "a candle" where there are more.
func (g *Game) markUniqueTokens() {
	for kind, given := range g.MostGiven() {
		if token := &g.Kinds[kind]; token.ownName && given <= 1 && g.InBox(Anywhere(Kind(kind)))+given <= 1 {
			token.noun = token.noun.Unique()
		}
	}
}

// SayCell names a cell as its designer sees it, in its section's own frame: "A3 in the glade".
func (g *Game) SayCell(cell Cell) message.Message {
	_, name, onBoard := strings.Cut(g.LocalName(cell), ".")
	if !onBoard {
		return message.Verbatim(g.CellName(cell))
	}
	return g.Sections[g.SectionAt(cell)].sayCell(name)
}

func (s *Section) sayCell(name string) message.Message {
	return message.New("{cell} in {section, inline}", name, s.noun)
}
