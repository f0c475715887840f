package salamamba

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/internal/phrase"
)

// plainSigns undoes what word processors and phones do to the signs of house rules.
var plainSigns = strings.NewReplacer("–", "-", "—", "-", "−", "-", "≥", ">=", "≤", "<=")

// The house-rule words, for text in lower case with single spaces.
var (
	tokenTrigger  = regexp.MustCompile(`^(collect|uncover|witch finds) (\S+)(?: from (\S+))?$`)
	numberTrigger = regexp.MustCompile(`^(?:(witch reaches|turn) (\d+)|every (\d+) turns?|every turn)$`)
	haveWords     = regexp.MustCompile(`^have (\d+) (\S+)(?: from (\S+))?$`)
	boundWords    = regexp.MustCompile(`^(witch|turn|length) ?([<>])= ?(\d+)$`)
	signedWords   = regexp.MustCompile(`^(witch|moves) ?([+-]) ?(\d+)$`)
	paceWords     = regexp.MustCompile(`^pace (\d+)$`)
)

func plainWords(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(plainSigns.Replace(text))), " ")
}

func (c *compiler) goalAndRules() {
	if len(c.spec.Goal) == 0 {
		c.Errorf(path("goal"), `The scenario needs a goal, such as "have 2 gnome".`)
	}
	c.Goal = readAll(path("goal"), c.spec.Goal, c.condition)
	for _, entry := range c.spec.Rules {
		at, spec := path("rules", entry.Key), entry.Value
		if len(spec.Do) == 0 {
			c.Errorf(below(at, "do"), `The rule %s does nothing. Give it an effect, such as "witch +1".`, phrase.Quote(entry.Key))
		}
		rule := Rule{
			Name: entry.Key, Title: cmp.Or(phrase.Name(spec.Name), phrase.FromKey(entry.Key)), Once: spec.Once, When: c.trigger(below(at, "when"), spec.When),
			If: readAll(below(at, "if"), spec.If, c.condition), Do: readAll(below(at, "do"), spec.Do, c.effect),
		}
		c.triggered[rule.When.Event] = append(c.triggered[rule.When.Event], len(c.Rules))
		if rule.When.Event == WitchReached {
			space := min(rule.When.N, MaxTrack)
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

func (c *compiler) number(at []string, digits string, low, high int) int {
	n, _ := strconv.Atoi(digits) // too many digits give the largest int
	c.InRange(at, "The number", n, low, high)
	return n
}

func (c *compiler) match(at []string, token, section string) Match {
	m := Match{Kind: NoKind, Section: NoSection}
	if class := slices.Index(classKeys[:], token); class > 0 {
		m.Class = Class(class)
	} else {
		m.Kind, _ = c.kind(at, token)
	}
	if section != "" {
		m.Section, _ = c.section(at, section)
	}
	return m
}

func (c *compiler) trigger(at []string, text string) Trigger {
	words := plainWords(text)
	if m := tokenTrigger.FindStringSubmatch(words); m != nil {
		event := map[string]EventType{"collect": Collected, "uncover": Uncovered, "witch finds": WitchFound}[m[1]]
		return Trigger{Event: event, Match: c.match(at, m[2], m[3])}
	}
	if key, found := strings.CutPrefix(words, "enter "); found {
		section, _ := c.section(at, key)
		return Trigger{Event: Entered, Match: Match{Section: section}}
	}
	switch m := numberTrigger.FindStringSubmatch(words); {
	case m == nil:
		c.Errorf(at, `%s is not a moment for a rule. Write "collect T", "uncover T", "witch finds T", "witch reaches N", `+
			`"enter SECTION", "turn N" or "every N turns".`, phrase.Quote(text))
		return Trigger{}
	case m[1] == "witch reaches":
		return Trigger{Event: WitchReached, N: c.number(at, m[2], 0, MaxTrack)}
	case m[1] == "turn":
		return Trigger{Event: DiceResolved, N: c.number(at, m[2], 1, rules.MaxTurns)}
	case m[3] == "":
		return Trigger{Event: DiceResolved, N: 1, Every: true}
	default:
		return Trigger{Event: DiceResolved, N: c.number(at, m[3], 1, rules.MaxTurns), Every: true}
	}
}

func (c *compiler) condition(at []string, text string) Condition {
	words := plainWords(text)
	if m := haveWords.FindStringSubmatch(words); m != nil {
		match := c.match(at, m[2], m[3])
		if _, counted := c.tallied[match]; !counted {
			c.tallied[match] = len(c.tallies)
			c.tallies = append(c.tallies, match)
		}
		return Condition{Subject: Have, Match: match, N: c.number(at, m[1], 0, rules.MaxTurns), tally: c.tallied[match]}
	}
	if m := boundWords.FindStringSubmatch(words); m != nil {
		subject := map[string]Subject{"witch": WitchSpace, "turn": TurnNumber, "length": Length}[m[1]]
		return Condition{Subject: subject, AtMost: m[2] == "<", N: c.number(at, m[3], 0, rules.MaxTurns)}
	}
	if name, found := strings.CutPrefix(words, "head at "); found {
		cell, _ := c.cell(at, name)
		return Condition{Subject: HeadAt, Cell: cell, N: 1}
	}
	if key, found := strings.CutPrefix(words, "head in "); found {
		section, _ := c.section(at, key)
		return Condition{Subject: HeadIn, Match: Match{Section: section}, N: 1}
	}
	if words != "head out" {
		c.Errorf(at, `%s is not a condition. Write "have N T", "head at CELL", "head in SECTION", "head out", `+
			`or witch, turn or length with >= or <= and a number.`, phrase.Quote(text))
	}
	return Condition{Subject: HeadOut, N: 1}
}

func (c *compiler) effect(at []string, text string) Effect {
	words := plainWords(text)
	if m := signedWords.FindStringSubmatch(words); m != nil {
		effect := Effect{Type: map[string]EffectType{"witch": MoveWitch, "moves": AddMoves}[m[1]], N: c.number(at, m[3], 0, MaxTrack)}
		if m[2] == "-" {
			effect.N = -effect.N
		}
		return effect
	}
	if m := paceWords.FindStringSubmatch(words); m != nil {
		return Effect{Type: SetPace, N: c.number(at, m[1], 0, MaxTrack)}
	}
	switch verb, rest, _ := strings.Cut(words, " "); {
	case words == "win":
		return Effect{Type: Win}
	case words == "lose":
		return Effect{Type: Lose}
	case verb == "give" && rest != "" && slices.Contains(classKeys[:], rest):
		c.Errorf(at, "Say which %s to give.", rest)
	case verb == "give" && rest != "":
		kind, _ := c.kind(at, rest)
		return Effect{Type: Give, Kind: kind}
	case (verb == "open" || verb == "close") && rest != "":
		cell, ok := c.cell(at, rest)
		if terrain := c.Terrain(cell); ok && terrain != Door && terrain != Ground {
			c.blame(at, cell, "%s is %s, but only doors and ground can open and close.", terrain)
		}
		return Effect{Type: map[string]EffectType{"open": OpenDoor, "close": CloseDoor}[verb], Cell: cell}
	default:
		c.Errorf(at, `%s is not an effect. Write "witch +N", "witch -N", "moves +N", "moves -N", "pace N", "open CELL", `+
			`"close CELL", "give T", "win" or "lose".`, phrase.Quote(text))
	}
	return Effect{}
}
