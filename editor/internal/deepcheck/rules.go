package deepcheck

import (
	"fmt"
	"slices"

	"coil/rules/salamamba"
)

func (c *checker) rules() {
	for i, rule := range c.Rules {
		if c.best.fired[i] {
			continue
		}
		key, why := "when", ""
		if c.best.mayHappen(rule.When) {
			key, why = "if", c.whyUnmet(rule.If)
		} else {
			why = c.whyNever(rule.When)
		}
		c.Warnf([]string{"rules", rule.Name, key}, "The rule %q can never fire: %s.", rule.Name, why)
	}
	for _, portal := range c.Portals {
		if len(portal.Entrances) > 0 && !c.best.mayHold(portal.Needs) {
			c.Warnf([]string{"portals", portal.Name, "needs"}, "The %s portal can never work: %s.", portal.Name, c.whyUnmet(portal.Needs))
		}
	}
}

func (c *checker) whyUnmet(conditions []salamamba.Condition) string {
	for _, condition := range conditions {
		if why, _ := c.best.whyNot(condition); why != "" {
			return fmt.Sprintf("it asks that %s, but %s", c.ConditionClause(condition), why)
		}
	}
	return "its conditions cannot all hold at once"
}

func (c *checker) whyNever(when salamamba.Trigger) string {
	switch when.Event {
	case salamamba.Collected:
		if inBox(c.Game, when.Match) > 0 {
			return "the snake cannot reach such a token" + c.best.lockedOut()
		}
		return "no such token lies there to be collected"
	case salamamba.Uncovered:
		return "no such token lies face down"
	case salamamba.WitchFound:
		return "no mushroom on the witch's track leads him to a section with such a token"
	case salamamba.WitchReached:
		return fmt.Sprintf("the witch walks from space %d to space %d", slices.Min(c.Track.Stars), c.Track.Last)
	case salamamba.Entered:
		return "the snake never gets there from another section"
	default:
		return fmt.Sprintf("the game ends after turn %d", c.TurnLimit)
	}
}
