package salamamba

import (
	"fmt"
	"slices"
	"strings"

	"coil/rules/internal/phrase"
)

// Some names a number of tokens in a sentence: "a gnome", "3 gnomes".
func (g *Game) Some(kind Kind, n int) string {
	token := &g.Kinds[kind]
	switch {
	case n != 1 && token.plural != "":
		return fmt.Sprintf("%d %s", n, token.plural)
	case n != 1:
		return fmt.Sprintf("%d × %s", n, token.Name)
	case token.plural == "" || kind == Egg:
		return "the " + token.Name
	}
	return "a " + token.Name
}

// Words names the face in a sentence.
func (f Face) Words() string {
	switch f {
	case Eye:
		return "the eye"
	case Arc:
		return "the arc"
	}
	return phrase.Count(int(f), "hat")
}

// inSentence writes "The glade" as "the glade".
func (s *Section) inSentence() string {
	if rest, found := strings.CutPrefix(s.Name, "The "); found {
		return "the " + rest
	}
	return s.Name
}

var classNames = [...]string{AnimalClass: "nasty animal", ItemClass: "magic item", PortalClass: "portal"}

func (g *Game) matchWords(m Match, n int) string {
	var words string
	switch {
	case m.Kind != NoKind:
		words = g.Some(m.Kind, n)
	case n == 1:
		words = "a " + classNames[m.Class]
	default:
		words = phrase.Count(n, classNames[m.Class])
	}
	if m.Section != NoSection {
		words += " in " + g.Sections[m.Section].inSentence()
	}
	return words
}

// ConditionClause says a condition in words, without a capital or a full stop.
func (g *Game) ConditionClause(c Condition) string {
	bound := map[bool]string{true: "at most", false: "at least"}[c.AtMost]
	switch c.Subject {
	case Have:
		return "the players have found " + g.matchWords(c.Match, c.N)
	case HeadAt:
		return "the head lies on " + g.CellName(c.Cell)
	case HeadIn:
		return "the head is in " + g.Sections[c.Match.Section].inSentence()
	case HeadOut:
		return "the head is out through an exit"
	case WitchSpace:
		return fmt.Sprintf("the witch is on space %d or %s", c.N, map[bool]string{true: "before it", false: "beyond"}[c.AtMost])
	case TurnNumber:
		return fmt.Sprintf("it is turn %d or %s", c.N, map[bool]string{true: "earlier", false: "later"}[c.AtMost])
	default:
		return fmt.Sprintf("the snake has %s %s", bound, phrase.Count(c.N, "piece"))
	}
}

// TaskClause says a condition of the goal as something to do: "find 2 gnomes".
func (g *Game) TaskClause(c Condition) string {
	switch c.Subject {
	case Have:
		return "find " + g.matchWords(c.Match, c.N)
	case HeadAt:
		return "bring the head to " + g.CellName(c.Cell)
	case HeadIn:
		return "bring the head into " + g.Sections[c.Match.Section].inSentence()
	case HeadOut:
		return "leave by an exit"
	default:
		return "finish while " + g.ConditionClause(c)
	}
}

// GoalSentence says how the players win.
func (g *Game) GoalSentence() string {
	return phrase.Sentence(fmt.Sprintf("%s before the witch reaches space %d", clauses(g.Goal, g.TaskClause), g.Track.Last))
}

// ConditionsClause joins conditions that must all hold.
func (g *Game) ConditionsClause(conditions []Condition) string {
	return clauses(conditions, g.ConditionClause)
}

// effectClause says an effect in words, without a capital or a full stop.
func (g *Game) effectClause(e Effect) string {
	switch {
	case e.Type == MoveWitch && e.N < 0:
		return "the witch goes back " + phrase.Count(-e.N, "space")
	case e.Type == MoveWitch:
		return "the witch moves " + phrase.Count(e.N, "space")
	case e.Type == AddMoves && e.N < 0:
		return "the snake has " + phrase.Count(-e.N, "move") + " less this turn"
	case e.Type == AddMoves:
		return "the snake has " + phrase.Count(e.N, "extra move") + " this turn"
	case e.Type == SetPace:
		return "the magic die is put away and the witch moves " + phrase.Count(e.N, "space") + " every turn"
	case e.Type == OpenDoor:
		return "the door at " + g.CellName(e.Cell) + " opens"
	case e.Type == CloseDoor:
		return "a door closes at " + g.CellName(e.Cell) + " unless the snake lies there"
	case e.Type == Give:
		return "the players get " + g.Some(e.Kind, 1)
	case e.Type == Win:
		return "the players win"
	}
	return "the players lose"
}

// effectsSentence says what an item does.
func (g *Game) effectsSentence(effects []Effect) string {
	return phrase.Sentence(clauses(effects, g.effectClause))
}

var itemPowers = map[Kind]string{
	Book:    "Roll one die again, before you act on either.",
	Orb:     "Set the dice as you like, instead of rolling.",
	Broom:   "Rearrange the tokens of one section among its token spaces.",
	Glasses: "Turn one token face up.",
	Balloon: "As a move, grow across one unbroken stretch of obstacles.",
	Jug:     "Grow with a fairy-dust piece, over any obstacles. It costs no move.",
	Shovel:  "Lay a tunnel tile on a straight row of obstacles next to the head. It becomes a passage.",
}

// ItemSentence says what using an item does. It is empty for one that has only its star.
func (g *Game) ItemSentence(item Kind) string {
	return strings.TrimSpace(itemPowers[item] + " " + g.effectsSentence(g.Kinds[item].Use))
}

// RuleSentence says a house rule in words.
func (g *Game) RuleSentence(rule Rule) string {
	clause := g.triggerClause(rule.When)
	if len(rule.If) > 0 {
		clause += ", if " + g.ConditionsClause(rule.If)
	}
	sentence := phrase.Sentence(clause + ", " + clauses(rule.Do, g.effectClause))
	if rule.Once {
		sentence += " This happens only once."
	}
	return sentence
}

func (g *Game) triggerClause(when Trigger) string {
	switch {
	case when.Event == Collected:
		return "when the snake collects " + g.matchWords(when.Match, 1)
	case when.Event == Uncovered:
		return "when the players uncover " + g.matchWords(when.Match, 1)
	case when.Event == WitchFound:
		return "when the witch finds " + g.matchWords(when.Match, 1)
	case when.Event == WitchReached:
		return fmt.Sprintf("when the witch first reaches space %d", when.N)
	case when.Event == Entered:
		return "when the head enters " + g.Sections[when.Match.Section].inSentence()
	case when.Every && when.N == 1:
		return "every turn"
	case when.Every:
		return fmt.Sprintf("every %d turns", when.N)
	}
	return fmt.Sprintf("in turn %d", when.N)
}

func clauses[T any](parts []T, say func(T) string) string {
	said := make([]string, len(parts))
	for i, part := range parts {
		said[i] = say(part)
	}
	return phrase.And(said)
}

func (g *Game) faceList() string {
	var faces []string
	for _, face := range g.MagicDie {
		if !slices.Contains(faces, face.String()) {
			faces = append(faces, face.String())
		}
	}
	return phrase.Or(faces)
}

func (g *Game) scoreList() string {
	return phrase.Or(phrase.Numbers(slices.Compact(slices.Sorted(slices.Values(g.SnakeDie)))))
}

func (g *Game) keysInPlay() (keys []string) {
	for _, kind := range g.KindsInPlay() {
		keys = append(keys, g.Kinds[kind].Key)
	}
	return keys
}
