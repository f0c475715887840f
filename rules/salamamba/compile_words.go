package salamamba

import (
	"cmp"
	"slices"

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
		rule := Rule{Name: entry.Key, Title: cmp.Or(phrase.Name(spec.Name), phrase.FromKey(entry.Key)), Once: spec.Once}
		if len(spec.Do) == 0 {
			c.Fail(below(at, "do"), `The rule {rule} does nothing. Give it an effect, such as "witch +1".`, message.Quote(rule.Title))
		}
		rule.When = c.trigger(below(at, "when"), spec.When)
		rule.If, rule.Do = readAll(below(at, "if"), spec.If, c.condition), readAll(below(at, "do"), spec.Do, c.effect)
		c.triggered[rule.When.Event] = append(c.triggered[rule.When.Event], len(c.Rules))
		if space := min(rule.When.N, MaxTrack); rule.When.Event == WitchReached {
			c.onSpace[space] = append(c.onSpace[space], len(c.Rules))
		}
		c.Rules = append(c.Rules, rule)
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

// arguments hands a word what its blanks name, and reports what is wrong with them.
type arguments struct {
	c      *compiler
	at     []string
	phrase *words.Phrase
}

// find is the phrase's argument that takes one of these things.
func (a arguments) find(takes ...words.Thing) *words.Argument {
	i := slices.IndexFunc(a.phrase.Arguments, func(arg words.Argument) bool { return slices.Contains(takes, arg.Takes) })
	return &a.phrase.Arguments[i]
}

func (a arguments) number() int {
	arg := a.find(words.Number, words.Space)
	n := arg.Number()
	if a.c.Within(a.at, message.New("The number"), n, arg.Low, arg.High) && arg.Takes == words.Space {
		a.c.NamedSpaces = append(a.c.NamedSpaces, n)
	}
	return n
}

// section is NoSection if the phrase may leave it out, and does.
func (a arguments) section() int {
	key := a.find(words.Section).Text
	if key == "" {
		return NoSection
	}
	index, _ := a.c.section(a.at, key)
	return index
}

func (a arguments) cell() Cell {
	cell, _ := a.c.cellOf(a.at, a.find(words.Cell))
	return cell
}

func (a arguments) kind() Kind {
	key := a.find(words.Kind).Text
	if slices.Contains(classKeys[:], fold(key)) {
		a.c.Fail(a.at, "{word} stands for a whole class of tokens. Say which one is meant.", message.Quote(key))
		return NoKind
	}
	kind, _ := a.c.kind(a.at, key)
	return kind
}

// tokens reads a kind or class, and the section that it must come from.
func (a arguments) tokens() Match {
	m, key := Match{Kind: NoKind}, a.find(words.Token).Text
	if class := slices.Index(classKeys[:], fold(key)); class > 0 {
		m.Class = Class(class)
	} else {
		m.Kind, _ = a.c.kind(a.at, key)
	}
	m.Section = a.section()
	return m
}

// tally has every state count such tokens as they are found, and returns where.
func (a arguments) tally(m Match) int {
	if _, counted := a.c.tallied[m]; !counted {
		a.c.tallied[m] = len(a.c.tallies)
		a.c.tallies = append(a.c.tallies, m)
	}
	return a.c.tallied[m]
}
