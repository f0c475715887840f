package deepcheck

import (
	"slices"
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

func (c *checker) bans() {
	for _, ban := range c.Bans {
		if !c.best.mayHold(ban.If) {
			c.Warn([]string{"rules", ban.Name, "if"}, "The rule {rule} is never in force: {why}.", message.Quote(ban.Title), c.best.whyUnmet(ban.If))
		}
	}
}

func (c *checker) endings() {
	var always *salamamba.OwnEnding
	for i, ending := range c.Endings {
		switch at := []string{"endings", ending.Key}; {
		case always != nil:
			c.Warn(at, "The ending {ending} never comes, as {earlier} stands before it and fits every win.", message.Quote(ending.Name), message.Quote(always.Name))
		case !c.best.mayHold(ending.If):
			c.Warn(append(at, "if"), "The ending {ending} never comes: {why}.", message.Quote(ending.Name), c.best.whyUnmet(ending.If))
		case !c.best.canWin && contradiction(c.Game, c.Goal) < 0 && contradiction(c.Game, slices.Concat(c.Goal, ending.If)) >= 0:
			c.Warn(append(at, "if"), "The ending {ending} never comes: {why}.", message.Quote(ending.Name), message.New("it cannot hold together with the goal"))
		case !slices.ContainsFunc(ending.If, c.best.mayFail):
			always = &c.Endings[i]
		}
	}
}

// needlessConditions warns of those that no position can fail, such as "have 0 gnome", which means "at least none".
func (c *checker) needlessConditions() {
	check := func(conditions []salamamba.Condition, at ...string) {
		for i, condition := range conditions {
			reads, path := c.Reads(condition), slices.Concat(at, []string{strconv.Itoa(i)})
			switch {
			case c.best.mayFail(condition):
			case reads[0].Part == salamamba.PartFound && !reads[0].Maybe && reads[0].High == salamamba.Unbounded:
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
	for _, ban := range c.Bans {
		check(ban.If, "rules", ban.Name, "if")
	}
	for _, ending := range c.Endings {
		check(ending.If, "endings", ending.Key, "if")
	}
	for _, portal := range c.Portals {
		check(portal.Needs, "portals", portal.Name, "needs")
	}
}
