package deepcheck

import (
	"slices"

	"coil/rules"
	"coil/rules/salamamba"
)

func anywhere(kind salamamba.Kind) salamamba.Match {
	return salamamba.Match{Kind: kind, Section: salamamba.NoSection}
}

func inBag(g *salamamba.Game, m salamamba.Match, section int) (n int) {
	for _, lot := range g.Sections[section].Bag {
		if g.Matches(m, lot.Kind, section) {
			n += lot.Count
		}
	}
	return n
}

func bagSize(g *salamamba.Game, section int) (n int) {
	for _, lot := range g.Sections[section].Bag {
		n += lot.Count
	}
	return n
}

// inBox counts such tokens in the bags and on the board.
func inBox(g *salamamba.Game, m salamamba.Match) (n int) {
	for i := range g.Sections {
		n += inBag(g, m, i)
	}
	for _, space := range g.Spaces {
		if space.Placed != salamamba.NoKind && g.Matches(m, space.Placed, space.Section) {
			n++
		}
	}
	return n
}

func gives(g *salamamba.Game, kind salamamba.Kind) bool {
	for effect := range g.Effects() {
		if effect.Type == salamamba.Give && effect.Kind == kind {
			return true
		}
	}
	return false
}

func hasDust(g *salamamba.Game) bool {
	return slices.ContainsFunc(g.Pieces, func(p salamamba.Piece) bool { return p.Dust })
}

func mostFirings(g *salamamba.Game, rule salamamba.Rule) int {
	switch when := rule.When; {
	case rule.Once, when.Event == salamamba.WitchReached, when.Event == salamamba.DiceResolved && !when.Every:
		return 1
	case when.Event == salamamba.Entered, when.Event == salamamba.DiceResolved:
		return rules.MaxTurns
	default:
		return inBox(g, when.Match)
	}
}

// ceiling is the highest that the witch's space, the turn or the snake's length can be.
func ceiling(g *salamamba.Game, subject salamamba.Subject) (n int) {
	switch subject {
	case salamamba.WitchSpace:
		return g.Track.Last
	case salamamba.TurnNumber:
		return g.TurnLimit
	default:
		for _, piece := range g.Pieces {
			n += piece.Count
		}
		return n
	}
}

// contradiction is the index of a condition that cannot hold together with the earlier ones, or -1.
func contradiction(g *salamamba.Game, conditions []salamamba.Condition) int {
	least, most := map[salamamba.Subject]int{}, map[salamamba.Subject]int{}
	var cell salamamba.Cell
	section, headPlaced := 0, false
	for i, c := range conditions {
		switch c.Subject {
		case salamamba.Have:
		case salamamba.HeadAt, salamamba.HeadIn, salamamba.HeadOut:
			here := headSection(g, c)
			if headPlaced && here != section || c.Cell != salamamba.Nowhere && cell != salamamba.Nowhere && c.Cell != cell {
				return i
			}
			section, cell, headPlaced = here, max(cell, c.Cell), true
		default:
			if _, bounded := most[c.Subject]; !bounded {
				most[c.Subject] = rules.MaxTurns
			}
			if c.AtMost {
				most[c.Subject] = min(most[c.Subject], c.N)
			} else {
				least[c.Subject] = max(least[c.Subject], c.N)
			}
			if least[c.Subject] > most[c.Subject] {
				return i
			}
		}
	}
	return -1
}

func headSection(g *salamamba.Game, c salamamba.Condition) int {
	switch c.Subject {
	case salamamba.HeadAt:
		return g.SectionAt(c.Cell)
	case salamamba.HeadIn:
		return c.Match.Section
	default:
		return salamamba.NoSection
	}
}
