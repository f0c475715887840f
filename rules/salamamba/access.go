package salamamba

import (
	"iter"
	"math"
	"slices"
)

// Unbounded stands for a count that nothing limits.
const Unbounded = math.MaxInt32

// Access is one thing that a house-rule word reads or writes. Code that asks these, and not which word
// it is, goes on working when the language grows.
type Access struct {
	Part Part
	// Tokens selects those that are meant, for PartFound and PartTokens.
	Tokens Match
	// Cell is the door for PartWays. For PartHead it is where the head must lie; without one
	// that is Section or Region, and with neither, off the board.
	Cell    Cell
	Section int
	// Low and High are the range that a read asks for: of tokens, the witch's space, the turn or the snake's pieces.
	Low, High int
	// By is what a write adds. It is 1 for a door that opens and for a win, and -1 for one that closes and for a loss.
	// A counter that is set has By 0, and its value in Low and High.
	By int
	// Index is the counter, figure, piece, card, deck, option, choice, Face, or the Direction in which a write lays the head.
	Index int
	// Region is the place, where that is more than a Cell or a Section. Terrain is what a write makes of it.
	Region  *Region
	Terrain Terrain
	// Walks is true for a figure that goes By steps away from the Region, or from the head if that is nil.
	Walks bool
	// Maybe is true for a read that need not be so, as under `or` and `not`, and for a write whose size only play tells.
	Maybe bool
}

// Anywhere selects the tokens of a kind, wherever they lay.
func Anywhere(kind Kind) Match { return Match{Kind: kind, Section: NoSection} }

// Reads lists what some conditions look at. For them to hold, all that is not Maybe must be so.
func (g *Game) Reads(conditions ...Condition) (all []Access) {
	for _, c := range conditions {
		all = append(all, g.words.conditions[c.Subject].reads(g, c)...)
	}
	return all
}

// Awaits lists what must come about for a trigger to fire.
func (g *Game) Awaits(when Trigger) []Access { return g.words.trigger(when).reads(g, when) }

// Writes lists what some effects change.
func (g *Game) Writes(effects ...Effect) (all []Access) {
	for _, e := range effects {
		all = append(all, g.words.effects[e.Type].writes(e)...)
	}
	return all
}

// AllWrites yields what the house rules and the scenario's own items change.
func (g *Game) AllWrites() iter.Seq[Access] {
	return func(yield func(Access) bool) {
		for effect := range g.Effects() {
			for _, write := range g.Writes(effect) {
				if !yield(write) {
					return
				}
			}
		}
	}
}

// Locks is what a ban keeps from happening: the witch's moving, the head's going to a Region, the collecting of
// PartTokens or the use of PartHand. It is Maybe for a ban on one kind of action.
func (g *Game) Locks(ban Ban) Access { return g.words.bans[ban.word].locks(ban) }

// RulesFor lists the rules that wait for one card, option, face or figure, by its Part and Index.
func (g *Game) RulesFor(thing Access) (waiting []Rule) {
	for _, rule := range g.Rules {
		if slices.ContainsFunc(g.Awaits(rule.When), func(read Access) bool { return read.Part == thing.Part && read.Index == thing.Index }) {
			waiting = append(waiting, rule)
		}
	}
	return waiting
}

// MostFirings is how often a rule can fire in one game at most, or Unbounded.
func (g *Game) MostFirings(rule Rule) int {
	most := Unbounded
	if bound := g.words.trigger(rule.When).most; bound != nil {
		most = bound(g, rule.When)
	}
	if rule.Once {
		return min(most, 1)
	}
	return most
}

// InBag counts such tokens in a section's bag.
func (g *Game) InBag(m Match, section int) (n int) {
	for _, lot := range g.Sections[section].Bag {
		if g.Matches(m, lot.Kind, section) {
			n += lot.Count
		}
	}
	return n
}

// InBox counts such tokens in the bags and on the board.
func (g *Game) InBox(m Match) (n int) {
	for section := range g.Sections {
		n += g.InBag(m, section)
	}
	for _, space := range g.Spaces {
		if space.Placed != NoKind && g.Matches(m, space.Placed, space.Section) {
			n++
		}
	}
	return n
}

// MostGiven is, for each kind, how many tokens rules and items can give or place in one game at most, or Unbounded.
func (g *Game) MostGiven() []int {
	give := func(to []int, effects []Effect, times int) {
		for _, write := range g.Writes(effects...) {
			if write.Part&(PartFound|PartTokens) != 0 && write.By > 0 {
				to[write.Tokens.Kind] = int(min(int64(to[write.Tokens.Kind])+int64(write.By)*int64(times), Unbounded))
			}
		}
	}
	byRules := make([]int, len(g.Kinds))
	for _, rule := range g.Rules {
		give(byRules, rule.Do, g.MostFirings(rule))
	}
	// Items may give items. Counts that still grow after as many rounds as there are kinds do so in a circle.
	given := byRules
	for round := 0; ; round++ {
		next := slices.Clone(byRules)
		for kind, token := range g.Kinds {
			if len(token.Use) > 0 {
				give(next, token.Use, min(given[kind], Unbounded-MaxTokens)+g.InBox(Anywhere(Kind(kind))))
			}
		}
		for kind := range next {
			if given[kind] == Unbounded || next[kind] > given[kind] && round > len(g.Kinds) || next[kind] >= Unbounded-MaxTokens {
				next[kind] = Unbounded
			}
		}
		if slices.Equal(next, given) {
			return given
		}
		given = next
	}
}

// Doors lists every cell where a door can stand: those of the map, and those that an effect closes.
func (g *Game) Doors() (doors []Cell) {
	for cell, terrain := range g.terrain {
		if terrain == Door {
			doors = append(doors, Cell(cell))
		}
	}
	for write := range g.AllWrites() {
		if write.Part == PartWays && write.By < 0 {
			doors = append(doors, write.Cell)
		}
	}
	slices.Sort(doors)
	return slices.Compact(doors)
}

// findWhatMatters notes what keys must cover, and what states need room for.
func (g *Game) findWhatMatters() {
	for write := range g.AllWrites() {
		if write.Part == PartWays {
			g.doors = append(g.doors, write.Cell)
		}
		g.dropsTokens = g.dropsTokens || write.Part == PartTokens && write.By > 0
		g.gainsPieces = g.gainsPieces || write.Part == PartSnake && (write.By > 0 || write.Maybe)
	}
	slices.Sort(g.doors)
	g.doors = slices.Compact(g.doors)

	reads := g.Reads(g.Goal...)
	for _, portal := range g.Portals {
		reads = append(reads, g.Reads(portal.Needs...)...)
	}
	for _, rule := range g.Rules {
		reads = append(append(reads, g.Awaits(rule.When)...), g.Reads(rule.If...)...)
	}
	for _, ban := range g.Bans {
		reads = append(reads, g.Reads(ban.If...)...)
	}
	for _, ending := range g.Endings {
		reads = append(reads, g.Reads(ending.If...)...)
	}
	for effect := range g.Effects() {
		if effect.isSizedInPlay() {
			reads = append(reads, effect.more.left.word.reads(&effect.more.left))
		}
	}
	for _, read := range reads {
		g.reads |= read.Part
	}
}

// GainsPieces reports whether an effect may add to the supply, so that the box does not bound the snake's length.
func (g *Game) GainsPieces() bool { return g.gainsPieces }
