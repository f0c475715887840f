package salamamba

import (
	"strings"

	"coil/rules/message"
)

// Kind is a kind of token: an index into Game.Kinds.
type Kind int16

// NoKind is no token, or one that nobody has seen.
const NoKind Kind = -1

// The built-in kinds, which every game has at these indexes.
const (
	Gnome Kind = iota
	Crystal
	Key
	Egg
	Animal1
	Animal2
	Book
	Orb
	Broom
	Glasses
	Balloon
	Jug
	Shovel
	builtInKinds
)

// Class is how a token behaves when it is turned or collected.
type Class uint8

// The classes.
const (
	PlainClass Class = iota
	AnimalClass
	ItemClass
	PortalClass
)

// anyClass is in a Match that selects every token. A kind of the scenario's own may have its key, and then goes first.
const (
	anyClass    = PortalClass + 1
	anyClassKey = "anything"
)

var classKeys = [...]string{AnimalClass: "animal", ItemClass: "item", PortalClass: "portal"}

// TokenKind describes a kind of token.
type TokenKind struct {
	// Key is its word in scenarios and records. Name is what to call it, and never empty.
	Key, Name string
	// Picture is the picture that the scenario chose, if any.
	Picture string
	Class   Class
	// Hats is how far an animal moves the witch.
	Hats int
	// Star is true for an item that may send the witch back instead.
	Star bool
	// Use is what a scenario's own item does.
	Use []Effect
	// Portal is a portal token's index into Game.Portals.
	Portal int

	noun    message.Noun
	ownName bool
}

// KindOf finds a kind by its key, in any letter case.
func (g *Game) KindOf(key string) (Kind, bool) {
	for kind := range g.Kinds {
		if strings.EqualFold(g.Kinds[kind].Key, key) {
			return Kind(kind), true
		}
	}
	return NoKind, false
}

// KindsInPlay lists the kinds that a bag holds, the board shows, an effect gives or places, or the players bring.
func (g *Game) KindsInPlay() []Kind {
	used := make([]bool, len(g.Kinds))
	for _, section := range g.Sections {
		for _, lot := range section.Bag {
			used[lot.Kind] = true
		}
	}
	for _, space := range g.Spaces {
		if space.Placed != NoKind {
			used[space.Placed] = true
		}
	}
	for write := range g.AllWrites() {
		if write.Part&(PartFound|PartTokens) != 0 && write.By > 0 {
			used[write.Tokens.Kind] = true
		}
	}
	var kinds []Kind
	for kind := range g.Kinds {
		if used[kind] || g.opening != nil && g.opening.hand[kind] > 0 {
			kinds = append(kinds, Kind(kind))
		}
	}
	return kinds
}

// Token is what lies on a space.
type Token struct {
	// Kind is NoKind until somebody has seen it.
	Kind Kind
	Lie  Lie
}

// Lie is how a token lies.
type Lie uint8

// The ways to lie. A token that was peeked at is still FaceDown.
const (
	Gone Lie = iota
	FaceDown
	FaceUp
)

// Unseen reports whether the token is there and still part of its bag's secret.
func (t Token) Unseen() bool { return t.Lie == FaceDown && t.Kind == NoKind }
