package deepcheck

import (
	"fmt"
	"slices"

	"coil/rules"
	"coil/rules/salamamba"
)

func (c *checker) goal() {
	before := len(c.Problems)
	for i, condition := range c.Goal {
		if why, cells := c.best.whyNot(condition); why != "" {
			c.impossible(i, why).Cells = c.names(cells)
		} else if condition.Subject == salamamba.WitchSpace && !condition.AtMost && condition.N == c.Track.Last {
			c.impossible(i, "the game is lost when he gets there")
		}
	}
	if i := contradiction(c.Game, c.Goal); i >= 0 {
		c.impossible(i, "that cannot hold together with the rest of the goal")
	}
	if len(c.Problems) == before && !c.best.canWin {
		c.badLuck()
	}
}

func (c *checker) impossible(i int, why string) *rules.Problem {
	clause := c.ConditionClause(c.Goal[i])
	if c.best.canWin {
		return c.Warnf(index("goal", i), "Only a rule or an item can win this game. The goal asks that %s, but %s.", clause, why)
	}
	return c.Errorf(index("goal", i), "The goal is impossible. It asks that %s, but %s.", clause, why)
}

// badLuck warns of a start or a deal that settles the game before it begins.
func (c *checker) badLuck() {
	for _, start := range separateStarts(c.Game) {
		if from := explore(c.Game, []salamamba.Start{start}, luckyDeal); !from.gaveUp && !from.mayHold(c.Goal) {
			c.Warnf(startPath(start), "The goal cannot be met when the snake starts at %s.", c.LocalName(start.Cell)).
				Cells = []string{c.LocalName(start.Cell)}
			return
		}
	}
	worst := explore(c.Game, c.Starts, unluckyDeal)
	if worst.gaveUp || worst.mayHold(c.Goal) {
		return
	}
	for i, section := range c.Sections {
		if missed := worst.missedSpaces(i); worst.entered[i] && len(missed) > 0 {
			c.Warnf([]string{"sections", section.Key, "spaces"},
				"An unlucky deal may put the goal out of reach: a token that is needed, or that opens the way, can lie on %s, where the snake cannot get without it.",
				c.LocalName(missed[0])).Cells = c.names(missed)
			return
		}
	}
}

// separateStarts has one start for each part of the board that has any, and none if there is only one such part.
func separateStarts(g *salamamba.Game) (starts []salamamba.Start) {
	const mostWalked = 8
	r := newReach(g, luckyDeal)
	for _, start := range g.Starts {
		if !r.seen[start.Cell] {
			starts = append(starts, start)
			r.flood(start.Cell)
		}
	}
	if len(starts) == 1 {
		return nil
	}
	return starts[:min(len(starts), mostWalked)]
}

// whyNot says why a condition never holds, and where. It is empty for one that may.
func (r *reach) whyNot(c salamamba.Condition) (why string, cells []salamamba.Cell) {
	if r.mayBe(c) {
		return "", nil
	}
	switch c.Subject {
	case salamamba.Have:
		return r.whyTooFew(c.Match, c.N)
	case salamamba.HeadAt:
		if terrain := r.Terrain(c.Cell); terrain != salamamba.Ground && terrain != salamamba.Door {
			return "that cell is " + terrain.String(), []salamamba.Cell{c.Cell}
		}
		return "the snake cannot get there" + r.lockedOut(), []salamamba.Cell{c.Cell}
	case salamamba.HeadIn:
		return "the snake cannot get there" + r.lockedOut(), nil
	case salamamba.HeadOut:
		if len(r.Exits) == 0 {
			return "the board has no exit", nil
		}
		for _, exit := range r.Exits {
			cells = append(cells, exit.Cell)
		}
		return "the snake cannot get to an exit" + r.lockedOut(), cells
	case salamamba.WitchSpace:
		return fmt.Sprintf("his track ends at %d", r.Track.Last), nil
	case salamamba.TurnNumber:
		return fmt.Sprintf("the game ends after turn %d", r.TurnLimit), nil
	default:
		return fmt.Sprintf("the box holds only %d", ceiling(r.Game, c.Subject)), nil
	}
}

func (r *reach) whyTooFew(m salamamba.Match, n int) (why string, cells []salamamba.Cell) {
	switch there := max(inBox(r.Game, m), r.obtainable(m)); {
	case there == 0:
		return "there is none to be found", nil
	case there < n:
		return fmt.Sprintf("there can only be %d", there), nil
	}
	for i := range r.Sections {
		if inBag(r.Game, m, i) > 0 {
			cells = append(cells, r.missedSpaces(i)...)
		}
	}
	for _, space := range r.Spaces {
		if space.Placed != salamamba.NoKind && !r.seen[space.Cell] && r.Matches(m, space.Placed, space.Section) {
			cells = append(cells, space.Cell)
		}
	}
	if found := r.obtainable(m); found > 0 {
		return fmt.Sprintf("the snake can reach only %d%s", found, r.lockedOut()), cells
	}
	return "the snake can reach none" + r.lockedOut(), cells
}

// lockedOut names the first door that stops the snake, as the likely cause of whatever she cannot reach.
func (r *reach) lockedOut() string {
	i := slices.IndexFunc(r.blocked, func(cell salamamba.Cell) bool { return r.Terrain(cell) == salamamba.Door })
	if i < 0 {
		return ""
	}
	door := r.blocked[i]
	for _, rule := range r.Rules {
		opens := slices.Contains(rule.Do, salamamba.Effect{Type: salamamba.OpenDoor, Cell: door})
		if opens && rule.When.Event == salamamba.Collected && inBox(r.Game, rule.When.Match) > 0 && !r.mayHappen(rule.When) {
			return fmt.Sprintf(" (the token that opens the door at %s lies out of reach itself)", r.LocalName(door))
		}
	}
	return fmt.Sprintf(" (the door at %s never opens)", r.LocalName(door))
}
