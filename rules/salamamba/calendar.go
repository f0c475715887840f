package salamamba

import (
	"slices"

	"coil/rules"
)

// Calendar says which turns the rules cannot tell apart: from turn From on, those that lie Period turns apart.
type Calendar struct{ From, Period int }

// Calendar fails for a game whose rules reckon with the turn's number, or do not repeat within its turn limit.
func (g *Game) Calendar() (Calendar, bool) {
	conditions, reads := g.Goal, []Access(nil)
	for _, portal := range g.Portals {
		conditions = slices.Concat(conditions, portal.Needs)
	}
	for _, ban := range g.Bans {
		reads = append(reads, g.Reads(ban.If...)...)
	}
	for _, rule := range g.Rules {
		if reads = append(reads, g.Reads(rule.If...)...); g.words.trigger(rule.When).event != Started {
			reads = append(reads, g.Awaits(rule.When)...)
		}
	}
	for effect := range g.Effects() {
		if effect.isSizedInPlay() && effect.more.left.word.reads(&effect.more.left).Part == PartTurn {
			return Calendar{}, false
		}
	}
	c := Calendar{From: 1, Period: 1}
	for _, read := range append(reads, g.Reads(conditions...)...) {
		switch {
		case read.Part != PartTurn:
		case read.Maybe && read.Low == 0 && read.High == 0:
			return c, false
		case read.High == rules.MaxTurns:
			c.repeatEvery(read.Low)
		case read.High == Unbounded:
			c.From = max(c.From, read.Low)
			c.repeatEvery(g.Players)
		default:
			c.From = max(c.From, read.High+1)
		}
	}
	return c, c.From+c.Period < g.TurnLimit
}

func (c *Calendar) repeatEvery(turns int) {
	for step := c.Period; c.Period%turns != 0 && c.Period < rules.MaxTurns; {
		c.Period += step
	}
}

// Rewind sets the turn's number back to the first that is like it. It is no action of the game: it lets a search
// meet a position again, and the search must then keep the turn limit itself.
func (s *State) Rewind(c Calendar) {
	if s.turn > c.From {
		s.turn = c.From + (s.turn-c.From)%c.Period
	}
}
