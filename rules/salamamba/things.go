package salamamba

import (
	"slices"
	"strings"

	"coil/rules/message"
)

// The limits of a scenario's own things.
const (
	MaxPlayers  = 12
	MaxCounters = 64
	// MaxCount bounds a counter in both directions.
	MaxCount    = 9999
	MaxTerrains = 24
	MaxAreas    = 128
	MaxFigures  = 32
	MaxFaces    = 32
	// MaxDecks holds for choices too, and MaxCards for the options of all choices.
	MaxDecks   = 32
	MaxCards   = 256
	MaxEndings = 32
)

// Named is something that a scenario makes up.
type Named struct {
	// Key is its word in scenarios and records. Name is what to call it, and never empty.
	Key, Name string
	// Picture and Text are what the scenario chose, if anything.
	Picture, Text string

	noun message.Noun
}

// Noun is what it is called.
func (n Named) Noun() message.Noun { return n.noun }

// Looks is the Named of whatever thing has one.
func (n Named) Looks() Named { return n }

func (n Named) key() string { return n.Key }

// indexOf finds a thing by its key, in any letter case, or is -1.
func indexOf[T interface{ key() string }](things []T, key string) int {
	return slices.IndexFunc(things, func(thing T) bool { return strings.EqualFold(thing.key(), strings.TrimSpace(key)) })
}

func keysOf[T interface{ key() string }](things []T) []string {
	keys := make([]string, len(things))
	for i, thing := range things {
		keys[i] = thing.key()
	}
	return keys
}

// Counter is a whole number that stays from Min to Max. One that ticks goes down by 1 at each turn's end.
type Counter struct {
	Named
	Start, Min, Max int
	Ticks           bool

	countable bool // it has a plural, so the players can be said to have "3 hearts"
}

// OwnTerrain is a terrain of the designer's own. Terrain.Like says how it behaves.
type OwnTerrain struct {
	Named
	Terrain Terrain
	// Sign is its letter in a map.
	Sign rune
}

// Area is some cells with a name.
type Area struct {
	Named
	Cells []Cell
}

// Figure is somebody on a cell, or at first Nowhere. The snake may not be laid on one that blocks.
type Figure struct {
	Named
	At     Cell
	Blocks bool
}

// OwnFace is a face of the magic die that does nothing but fire rules.
type OwnFace struct {
	Named
	Face Face
}

// Deck is cards with their counts.
type Deck struct {
	Named
	Cards []CardLot

	firstLot int // where it starts among a state's cards
}

// CardLot is a number of one of Game.Cards.
type CardLot struct {
	Card, Count int
}

// Choice is something to choose. Its Options are indexes into Game.Options.
type Choice struct {
	Named
	Options []int
}

// OwnEnding names a win in which its conditions hold. Say is to be read aloud then.
type OwnEnding struct {
	Named
	If  []Condition
	Say string
}

// Format is the first version of the scenario format that can say all that this game has.
func (g *Game) Format() int {
	if g.laterWords {
		return 2
	}
	return 1
}

// HasMagicDie is false for a game in which the witch has a pace from the start.
func (g *Game) HasMagicDie() bool { return len(g.MagicDie) > 0 }

// Counter is the value of one of Game.Counters.
func (s *State) Counter(counter int) int { return int(s.counters[counter]) }

func (s *State) setCounter(counter, value int) {
	limits := &s.game.Counters[counter]
	s.counters[counter] = int32(min(max(value, limits.Min), limits.Max))
}

// Held is how many tokens of a kind were found, less those taken or spent. Animals are never held.
func (s *State) Held(kind Kind) int {
	if s.game.Kinds[kind].Class == ItemClass {
		return int(s.hand[kind])
	}
	return int(s.kept[kind])
}

// Player is whose turn it is or was last, from 1. It is 0 before the first turn.
func (s *State) Player() int {
	if s.turn == 0 {
		return 0
	}
	return (s.turn-1)%s.game.Players + 1
}

// OwnEnding is the ending that a won game has, or nil.
func (s *State) OwnEnding() *OwnEnding {
	if s.ownEnding == 0 {
		return nil
	}
	return &s.game.Endings[s.ownEnding-1]
}

// Rerolls is how often the dice may still be rolled again this turn.
func (s *State) Rerolls() int { return int(s.rerolls) }
