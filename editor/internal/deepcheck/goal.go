package deepcheck

import (
	"slices"

	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

func (c *checker) goal() {
	before := len(c.Problems)
	for i, condition := range c.Goal {
		if why, cells := c.best.whyNot(condition); !why.IsZero() {
			c.impossible(i, why).Cells = c.LocalNames(cells...)
		} else if slices.ContainsFunc(c.Reads(condition), c.wantsTheWitchHome) {
			c.impossible(i, message.New("the game is lost when he gets there"))
		}
	}
	if i := contradiction(c.Game, c.Goal); i >= 0 {
		c.impossible(i, message.New("that cannot hold together with the rest of the goal"))
	}
	if len(c.Problems) == before && !c.best.canWin {
		c.badLuck()
	}
}

func (c *checker) wantsTheWitchHome(read salamamba.Access) bool {
	return read.Part == salamamba.PartWitch && read.Low == c.Track.Last && !read.Maybe
}

func (c *checker) impossible(i int, why message.Message) *rules.Problem {
	clause := c.SayConditions(c.Goal[i])
	if c.best.canWin {
		return c.Warn(index("goal", i), "Only a rule or an item can win this game. The goal asks that {condition}, but {why}.", clause, why)
	}
	return c.Fail(index("goal", i), "The goal is impossible. It asks that {condition}, but {why}.", clause, why)
}

// badLuck warns of a start or a deal that settles the game before it begins.
func (c *checker) badLuck() {
	for _, start := range separateStarts(c.Game) {
		if from := explore(c.Game, []salamamba.Start{start}, bestLuck); !from.gaveUp && !from.mayHold(c.Goal) {
			c.Warn(startPath(start), "The goal cannot be met when the snake starts at {cell}.", c.SayCell(start.Cell)).
				Cells = []string{c.LocalName(start.Cell)}
			return
		}
	}
	worst := explore(c.Game, c.Starts, worstLuck)
	if worst.gaveUp || worst.mayHold(c.Goal) {
		return
	}
	for i, section := range c.Sections {
		if missed := worst.missedSpaces(i); worst.entered[i] && len(missed) > 0 {
			c.Warn([]string{"sections", section.Key, "spaces"},
				"An unlucky deal may put the goal out of reach: a token that is needed, or that opens the way, can lie on {cell}, where the snake cannot get without it.",
				c.SayCell(missed[0])).Cells = c.LocalNames(missed...)
			return
		}
	}
}

// separateStarts has one start for each part of the board that has any, and none if there is only one such part.
func separateStarts(g *salamamba.Game) (starts []salamamba.Start) {
	const mostWalked = 8
	r := newReach(g, bestLuck)
	for _, start := range g.Starts {
		if !r.seen[start.Cell] {
			starts = append(starts, start)
			r.begin(start)
		}
	}
	if len(starts) == 1 {
		return nil
	}
	return starts[:min(len(starts), mostWalked)]
}
