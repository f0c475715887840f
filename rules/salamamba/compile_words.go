package salamamba

import (
	"cmp"
	"strings"

	"coil/rules/internal/phrase"
	"coil/rules/message"
	"coil/rules/words"
)

func (c *compiler) goalAndRules() {
	if len(c.spec.Goal) == 0 {
		c.Fail(path("goal"), `The scenario needs a goal, such as "have 2 gnome".`)
	}
	c.Goal = readAll(path("goal"), c.spec.Goal, c.condition)
	for _, entry := range c.spec.Rules {
		at, spec := path("rules", entry.Key), entry.Value
		rule := Rule{
			Name: entry.Key, Title: cmp.Or(phrase.Name(spec.Name), phrase.FromKey(entry.Key)), Once: spec.Once,
			Text: strings.TrimSpace(spec.Text), Say: strings.TrimSpace(spec.Say),
		}
		if c.laterWords = c.laterWords || rule.Text != "" || rule.Say != ""; strings.TrimSpace(spec.Forbid) != "" {
			c.ban(at, rule, spec)
		} else {
			c.rule(at, rule, spec)
		}
	}
}

func (c *compiler) rule(at []string, rule Rule, spec RuleSpec) {
	if len(spec.Do) == 0 {
		c.Fail(below(at, "do"), `The rule {rule} does nothing. Give it an effect, such as "witch +1".`, message.Quote(rule.Title))
	}
	rule.When, rule.If = c.trigger(below(at, "when"), spec.When), readAll(below(at, "if"), spec.If, c.condition)
	c.ruleTrigger = &rule.When
	rule.Do, c.ruleTrigger = readAll(below(at, "do"), spec.Do, c.effect), nil

	index := len(c.Rules)
	c.Rules, c.triggered[rule.When.Event] = append(c.Rules, rule), append(c.triggered[rule.When.Event], index)
	if space := min(rule.When.N, MaxTrack); rule.When.Event == WitchReached {
		c.onSpace[space] = append(c.onSpace[space], index)
	}
	if c.words.trigger(rule.When).onMove {
		c.onMove = append(c.onMove, index)
	}
}

func (c *compiler) ban(at []string, rule Rule, spec RuleSpec) {
	if strings.TrimSpace(spec.When) != "" || len(spec.Do) > 0 || spec.Once {
		c.Fail(at, `The rule {rule} forbids something, so it has no "when", "do" or "once". Say with "if" while it is in force.`, message.Quote(rule.Title))
	}
	ban := compilePhrase(c, below(at, "forbid"), spec.Forbid, words.Ban, c.words.compileBan, "{text} cannot be forbidden. Write {forms}.")
	ban.Name, ban.Title, ban.Text, ban.If = rule.Name, rule.Title, rule.Text, readAll(below(at, "if"), spec.If, c.condition)
	on := c.words.bans[ban.word].on
	c.bansOn[on], c.hinders = append(c.bansOn[on], len(c.Bans)), c.hinders || on == crossing || on == bending
	c.Bans = append(c.Bans, ban)
}

func (c *compiler) doorsMakeSense() {
	for _, door := range c.oddDoors {
		if !c.setsTerrain {
			c.blame(door.at, door.cell, "{cell} is {terrain}, but only doors and ground can open and close.", c.SayTerrain(c.Terrain(door.cell)))
		}
	}
}

func readAll[T any](at []string, texts []string, read func([]string, string) T) (all []T) {
	for i, text := range texts {
		all = append(all, read(item(at, i), text))
	}
	return all
}

func (c *compiler) trigger(at []string, text string) Trigger {
	return compilePhrase(c, at, text, words.Trigger, c.words.compileTrigger, "{text} is not a moment for a rule. Write {forms}.")
}

func (c *compiler) condition(at []string, text string) Condition {
	return compilePhrase(c, at, text, words.Condition, c.words.compileCondition, "{text} is not a condition. Write {forms}.")
}

func (c *compiler) effect(at []string, text string) Effect {
	return compilePhrase(c, at, text, words.Effect, c.words.compileEffect, "{text} is not an effect. Write {forms}.")
}

func compilePhrase[T any](
	c *compiler, at []string, text string, role words.Role, compilers map[*words.Form]func(arguments) T, refusal message.Pattern,
) (operation T) {
	if parsed := c.words.Parse(role, text); parsed != nil {
		return compilers[parsed.Form](arguments{c, at, parsed})
	}
	c.Fail(at, refusal, message.Quote(text), c.words.SayUsages(role, text))
	return operation
}
