package deepcheck

import (
	"strconv"

	"coil/rules/message"
	"coil/rules/salamamba"
)

func (c *checker) rules() {
	for i, rule := range c.Rules {
		if c.best.fired[i] {
			continue
		}
		key, why := "if", c.best.whyUnmet(rule.If)
		if !c.best.mayHappen(rule.When) {
			key, why = "when", c.best.whyNever(rule.When)
		}
		c.Warn([]string{"rules", rule.Name, key}, "The rule {rule} can never fire: {why}.", message.Quote(rule.Title), why)
	}
	for _, portal := range c.Portals {
		if len(portal.Entrances) > 0 && !c.best.mayHold(portal.Needs) {
			c.Warn([]string{"portals", portal.Name, "needs"}, "The {portal} can never work: {why}.", c.Noun(portal.Kind), c.best.whyUnmet(portal.Needs))
		}
	}
}

// needlessConditions warns of those that no position can fail, such as "have 0 gnome", which means "at least none".
func (c *checker) needlessConditions() {
	always := func(read salamamba.Access) bool {
		const counted = salamamba.PartFound | salamamba.PartHand | salamamba.PartWitch | salamamba.PartTurn | salamamba.PartSnake
		return read.Part&counted != 0 && !read.Maybe && read.Region == nil && read.Low <= 0 && read.High >= ceiling(c.Game, read.Part)
	}
	check := func(conditions []salamamba.Condition, at ...string) {
		for i, condition := range conditions {
			reads, path := c.Reads(condition), append(at[:len(at):len(at)], strconv.Itoa(i))
			switch {
			case len(reads) == 0 || !all(reads, always):
			case reads[0].Part == salamamba.PartFound:
				c.Warn(path, "This condition always holds: it asks for at least {tokens, some}, and not for none.", c.SayTokens(reads[0].Tokens, 0))
			default:
				c.Warn(path, "This condition always holds: it only asks that {condition}.", c.SayConditions(condition))
			}
		}
	}
	check(c.Goal, "goal")
	for _, rule := range c.Rules {
		check(rule.If, "rules", rule.Name, "if")
	}
	for _, portal := range c.Portals {
		check(portal.Needs, "portals", portal.Name, "needs")
	}
}
