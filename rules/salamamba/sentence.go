package salamamba

import (
	"slices"

	"coil/rules/message"
)

// The Say methods give messages, and the others the same in English. A clause has no capital and no full stop.

// SayTokens names n of the tokens that a Match selects. A pattern asks for it in a noun's forms, as in {tokens, some}.
func (g *Game) SayTokens(m Match, n int) message.Message {
	noun := m.Class.Noun()
	if m.Kind != NoKind {
		noun = g.Noun(m.Kind)
	}
	if m.Section == NoSection {
		return noun.Times(n).Message()
	}
	return message.New("{tokens, @} in {section, inline}", noun.Times(n), g.Sections[m.Section].Noun())
}

// Some names a number of tokens in a sentence: "a gnome", "3 gnomes".
func (g *Game) Some(kind Kind, n int) string {
	return message.New("{tokens, some}", g.Noun(kind).Times(n)).String()
}

// SayConditions is a clause of conditions that must all hold. It can follow "if" or "as soon as".
func (g *Game) SayConditions(conditions ...Condition) message.Message {
	return clauses(conditions, func(c Condition) message.Message { return g.words.conditions[c.Subject].say(g, c) })
}

// ConditionClause is SayConditions of one, in English.
func (g *Game) ConditionClause(c Condition) string { return g.SayConditions(c).String() }

// ConditionsClause is SayConditions in English.
func (g *Game) ConditionsClause(conditions []Condition) string {
	return g.SayConditions(conditions...).String()
}

// SayTask is a clause that gives a condition of the goal as something to do: "find 2 gnomes".
func (g *Game) SayTask(c Condition) message.Message {
	if task := g.words.conditions[c.Subject].task; task != nil {
		return task(g, c)
	}
	return message.New("see to it that {condition}", g.SayConditions(c))
}

// TaskClause is SayTask in English.
func (g *Game) TaskClause(c Condition) string { return g.SayTask(c).String() }

// SayGoal is a sentence on how the players win.
func (g *Game) SayGoal() message.Message {
	return message.New("{tasks, capital} before the witch reaches space {space}.", message.And(g.SayTasks()), g.Track.Last)
}

// SayTasks is SayTask for each condition of the goal, with one clause for all that is to be found.
func (g *Game) SayTasks() (tasks []message.Message) {
	var finds []message.Message
	for _, c := range g.Goal {
		if c.Subject == Have {
			finds = append(finds, message.New("{tokens, some}##what is to be found", g.SayTokens(c.Match, c.N)))
		} else {
			tasks = append(tasks, g.SayTask(c))
		}
	}
	if len(finds) > 0 {
		tasks = slices.Insert(tasks, 0, message.New("find {all}##a list of tokens", message.And(finds)))
	}
	return tasks
}

// GoalSentence is SayGoal in English.
func (g *Game) GoalSentence() string { return g.SayGoal().String() }

// SayEffects is a clause of effects that could stand as a sentence.
func (g *Game) SayEffects(effects ...Effect) message.Message {
	return clauses(effects, func(e Effect) message.Message { return g.words.effects[e.Type].say(g, e) })
}

var itemPowers = map[Kind]message.Pattern{
	Book:    "Roll one die again, before you act on either.",
	Orb:     "Set the dice as you like, instead of rolling.",
	Broom:   "Rearrange the tokens of one section among its token spaces.",
	Glasses: "Turn one token face up.",
	Balloon: "As a move, grow across one unbroken stretch of obstacles.",
	Jug:     "Grow with a fairy-dust piece, over any obstacles. It costs no move.",
	Shovel:  "Lay a tunnel tile on a straight row of obstacles next to the head. It becomes a passage.",
}

// SayItem tells what using an item does. It says nothing of one that has only its star.
func (g *Game) SayItem(item Kind) message.Message {
	var power message.Message
	if pattern, builtIn := itemPowers[item]; builtIn {
		power = message.New(pattern)
	}
	return message.Sentences(power, message.Sentence(g.SayEffects(g.Kinds[item].Use...)))
}

// ItemSentence is SayItem in English.
func (g *Game) ItemSentence(item Kind) string { return g.SayItem(item).String() }

// SayRule tells a house rule.
func (g *Game) SayRule(rule Rule) message.Message {
	when, effects := g.words.trigger(rule.When).say(g, rule.When), g.SayEffects(rule.Do...)
	said := message.New("{when, capital}, {effects}.##a house rule", when, effects)
	if len(rule.If) > 0 {
		said = message.New("{when, capital}, if {conditions}, {effects}.", when, g.SayConditions(rule.If...), effects)
	}
	if rule.Once {
		return message.Sentences(said, message.New("This happens only once."))
	}
	return said
}

// SayBan tells a ban.
func (g *Game) SayBan(ban Ban) message.Message {
	forbidden := g.words.bans[ban.word].say(g, ban)
	if len(ban.If) == 0 {
		return message.Sentence(forbidden)
	}
	return message.New("While {conditions}, {ban}.", g.SayConditions(ban.If...), forbidden)
}

// RuleSentence is SayRule in English.
func (g *Game) RuleSentence(rule Rule) string { return g.SayRule(rule).String() }

func clauses[T any](parts []T, say func(T) message.Message) message.Message {
	said := make([]message.Message, len(parts))
	for i, part := range parts {
		said[i] = say(part)
	}
	return message.And(said)
}

func (g *Game) faceList() message.Message {
	var faces []string
	for _, face := range g.MagicDie {
		if !slices.Contains(faces, g.FaceKey(face)) {
			faces = append(faces, g.FaceKey(face))
		}
	}
	return message.Or(faces)
}

func (g *Game) scoreList() message.Message {
	return message.Or(slices.Compact(slices.Sorted(slices.Values(g.SnakeDie))))
}

func (g *Game) keysInPlay() (keys []string) {
	for _, kind := range g.KindsInPlay() {
		keys = append(keys, g.Kinds[kind].Key)
	}
	return keys
}
