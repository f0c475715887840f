// Package needs counts what a game of Salamamba takes besides what is set up, so that a sheet and its kit agree.
package needs

import (
	"slices"
	"strings"

	"coil/rules"
	"coil/rules/salamamba"
)

// A Gift is the tokens of one kind that rules and items hand out.
type Gift struct {
	Kind  salamamba.Kind
	Count int
	// MayRunOut is true if a game can give more than Count.
	MayRunOut bool
}

const (
	// allGifts is the most that are provided one by one. Of a gift that can come more often there is a handful,
	// or as many as a condition counts, up to mostGifts.
	allGifts  = 24
	handful   = 12
	mostGifts = 64
)

// Gifts lists what can be given in a game.
func Gifts(game *salamamba.Game) (gifts []Gift) {
	for i, most := range game.MostGiven() {
		kind, count := salamamba.Kind(i), most
		if most > allGifts {
			count = min(max(handful, mostCounted(game, kind)), most, mostGifts)
		}
		if count > 0 {
			gifts = append(gifts, Gift{kind, count, count < most})
		}
	}
	return gifts
}

// mostCounted is the highest number of a kind that a condition asks for.
func mostCounted(game *salamamba.Game, kind salamamba.Kind) (most int) {
	conditions := slices.Clone(game.Goal)
	for _, rule := range game.Rules {
		conditions = append(conditions, rule.If...)
	}
	for _, portal := range game.Portals {
		conditions = append(conditions, portal.Needs...)
	}
	for _, read := range game.Reads(conditions...) {
		if read.Part == salamamba.PartFound && game.Matches(read.Tokens, kind, salamamba.NoSection) {
			most = max(most, read.Low)
		}
	}
	return most
}

// MarkedPortals lists the portals that have an entrance to mark.
func MarkedPortals(game *salamamba.Game) []salamamba.Portal {
	return slices.DeleteFunc(slices.Clone(game.Portals), func(p salamamba.Portal) bool { return len(p.Entrances) == 0 })
}

// LaidOut is a game as its players set it up. What its `start` rules do comes after that.
func LaidOut(game rules.Game) rules.State {
	if chapter, ok := game.(*salamamba.Game); ok {
		return chapter.Opening()
	}
	return game.Start(1)
}

// PlainShape spells a piece the same way however it is flipped or turned.
func PlainShape(shape string) string {
	backward := []byte(shape)
	slices.Reverse(backward)
	flip := strings.NewReplacer("L", "R", "R", "L").Replace
	return min(shape, flip(shape), string(backward), flip(string(backward)))
}
