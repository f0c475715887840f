package salamamba

import (
	"strings"

	"slices"

	"coil/rules/message"
	"coil/rules/words"
)

// laterConditionWords follow those of the first release, which read a phrase first. `or` comes before `not`, which so binds tighter.
var laterConditionWords = []conditionWord{
	{
		forms: []form[Condition]{{
			words.Form{
				Pattern: "{one} or {other}", Signs: "$one '/ $other", Label: "one of two things holds", Layout: "{one} or {other}", Group: logicGroup,
				Example: "have 1 key or turn > 9", Help: "either holds",
			},
			func(a arguments) Condition { return holding(&operands{parts: a.conditions()}) },
		}},
		measure: func(s *State, c Condition) int { return oneIf(s.Holds(c.more.parts[0]) || s.Holds(c.more.parts[1])) },
		say: func(g *Game, c Condition) message.Message {
			return message.New("{one} or {other}", g.SayConditions(c.more.parts[0]), g.SayConditions(c.more.parts[1]))
		},
		task: func(g *Game, c Condition) message.Message {
			return message.New("{one} or {other}", g.SayTask(c.more.parts[0]), g.SayTask(c.more.parts[1]))
		},
		reads: readsOfParts,
	},
	{
		forms: []form[Condition]{{
			words.Form{
				Pattern: "not {one}", Signs: "!$one", Label: "it is not so that", Group: logicGroup, Example: "not head in marsh",
				Help: "it does not hold; this binds tighter than `or`",
			},
			func(a arguments) Condition { return holding(&operands{parts: a.conditions()}) },
		}},
		measure: func(s *State, c Condition) int { return oneIf(!s.Holds(c.more.parts[0])) },
		say: func(g *Game, c Condition) message.Message {
			denied := c.more.parts[0]
			if deny := g.words.conditions[denied.Subject].deny; deny != nil {
				return deny(g, denied)
			}
			return message.New("it is not so that {condition}", g.SayConditions(denied))
		},
		reads: readsOfParts,
	},
	whereabouts(PartSnake, "the snake lies {place, on}", "no part of the snake lies {place, on}",
		words.Form{
			Pattern: "snake on {place}", Signs: "snake $place", Label: "some of the snake lies on",
			Example: "snake on home", Help: "any of her cells is there",
		},
		func(s *State, c Condition) bool {
			return slices.ContainsFunc(s.snake, func(segment Segment) bool { return s.In(c.more.region, segment.Cell) })
		}),
	whereabouts(PartSnake, "the tail is {place, on}", "the tail is not {place, on}",
		words.Form{Pattern: "tail in {place}", Signs: "tail $place", Label: "the tail is in", Example: "tail in glade.A1:B2", Help: "the tail lies there"},
		func(s *State, c Condition) bool { return len(s.snake) > 0 && s.In(c.more.region, s.snake[0].Cell) }),
	{
		forms: []form[Condition]{{
			words.Form{
				Pattern: "{figure} in {place}", Signs: "$figure $place", Label: "a figure is somewhere", Layout: "{figure} is in {place}", Group: figureGroup,
				Example: "wolf in mud", Help: "the figure stands there",
			},
			func(a arguments) Condition {
				return holding(&operands{index: a.thing(words.Figure), region: a.region()})
			},
		}},
		measure: func(s *State, c Condition) int { return oneIf(s.In(c.more.region, s.Figure(c.more.index))) },
		say: func(g *Game, c Condition) message.Message {
			return message.New("{figure, named} is {place, on}", g.Figures[c.more.index].noun, c.more.region)
		},
		deny: func(g *Game, c Condition) message.Message {
			return message.New("{figure, named} is not {place, on}", g.Figures[c.more.index].noun, c.more.region)
		},
		reads: func(_ *Game, c Condition) []Access {
			return []Access{{Part: PartFigures, Index: c.more.index, Region: c.more.region}}
		},
	},
	{
		forms: []form[Condition]{{
			words.Form{
				Pattern: "player {player}", Signs: "hand $player", Label: "it is the turn of player",
				Example: "player 2", Help: "it is that player's turn; never before turn 1",
			},
			func(a arguments) Condition { return holding(&operands{index: a.player()}) },
		}},
		measure: func(s *State, c Condition) int { return oneIf(s.Player() == c.more.index) },
		say: func(_ *Game, c Condition) message.Message {
			return message.New("it is player {seat}'s turn", c.more.index)
		},
		deny: func(_ *Game, c Condition) message.Message {
			return message.New("it is not player {seat}'s turn", c.more.index)
		},
		reads: func(_ *Game, c Condition) []Access {
			return []Access{{Part: PartTurn, Low: c.more.index, High: Unbounded}}
		},
	},
	{
		forms: []form[Condition]{
			relation(-Unbounded, 0, "<=", "one number is at most another", "{left} is at most {right}"),
			relation(0, Unbounded, ">=", "one number is at least another", "{left} is at least {right}"),
			relation(-Unbounded, -1, "<", "one number is less than another", "{left} is less than {right}"),
			relation(1, Unbounded, ">", "one number is more than another", "{left} is more than {right}"),
			relation(0, 0, "=", "two numbers are equal", "{left} is exactly {right}"),
		},
		measure: func(s *State, c Condition) int {
			difference := s.valueOf(&c.more.left) - s.valueOf(&c.more.right)
			return oneIf(c.more.low <= difference && difference <= c.more.high)
		},
		say:   sayRelation,
		reads: readsOfRelation,
	},
}

const (
	logicGroup   message.Pattern = "Or and not"
	numberGroup  message.Pattern = "Numbers and counters"
	figureGroup  message.Pattern = "Figures"
	cardGroup    message.Pattern = "Cards and choices"
	boardGroup   message.Pattern = "Board and tokens"
	movingGroup  message.Pattern = "Moves and dice"
	momentsGroup message.Pattern = "Other moments"
)

// holding is a condition whose measure is 1 or 0.
func holding(more *operands) Condition { return Condition{N: 1, more: more} }

// Parts lists the conditions that an `or` or a `not` is made of. either is true for an `or`.
func (c Condition) Parts() (parts []Condition, either bool) {
	if c.more == nil {
		return nil, false
	}
	return c.more.parts, len(c.more.parts) > 1
}

func readsOfParts(g *Game, c Condition) []Access { return onlyMaybe(g.Reads(c.more.parts...)) }

func onlyMaybe(reads []Access) []Access {
	for i := range reads {
		reads[i].Maybe = true
	}
	return reads
}

// whereabouts is a word that asks whether something of the snake's is in a place.
func whereabouts(part Part, there, elsewhere message.Pattern, written words.Form, holds func(*State, Condition) bool) conditionWord {
	return conditionWord{
		forms:   []form[Condition]{{written, func(a arguments) Condition { return holding(&operands{region: a.region()}) }}},
		measure: func(s *State, c Condition) int { return oneIf(holds(s, c)) },
		say:     func(_ *Game, c Condition) message.Message { return message.New(there, c.more.region) },
		deny:    func(_ *Game, c Condition) message.Message { return message.New(elsewhere, c.more.region) },
		reads: func(_ *Game, c Condition) []Access {
			return []Access{{Part: part, Region: c.more.region, High: Unbounded}}
		},
	}
}

// relation is a form that holds while the left number less the right one lies from low to high.
func relation(low, high int, sign string, label, layout message.Pattern) form[Condition] {
	return form[Condition]{
		words.Form{
			Pattern: "{left} " + sign + " {right}", Signs: "$left '" + strings.NewReplacer("<=", "≤", ">=", "≥").Replace(sign) + " $right",
			Label: label, Layout: layout, Group: numberGroup,
			Example: "hearts " + sign + " 2", Help: "the two numbers compare so",
		},
		func(a arguments) Condition {
			more := &operands{left: a.amount(0), right: a.amount(1), low: low, high: high}
			a.noteSpaces(readsOfRelation(nil, holding(more)))
			return holding(more)
		},
	}
}

func sayRelation(g *Game, c Condition) message.Message {
	left, right := &c.more.left, &c.more.right
	var bound message.Pattern = "exactly"
	switch low, high := c.more.low, c.more.high; {
	case low > 0:
		bound = "more than"
	case high < 0:
		bound = "less than"
	case high > 0:
		bound = "at least"
	case low < 0:
		bound = "at most"
	}
	if left.word != nil && left.word.compare != nil && right.word == nil {
		better := left.word.compare(g, left, message.New(bound), right.n)
		if c.more.high+right.n == 0 {
			better = left.word.compare(g, left, message.Message{}, 1)
		}
		if !better.IsZero() {
			return better
		}
	}
	return message.New("{left} is {bound} {right}", g.sayAmount(left), bound, g.sayAmount(right))
}

// readsOfRelation can give a range only where one side is digits.
func readsOfRelation(_ *Game, c Condition) (reads []Access) {
	left, right, low, high := &c.more.left, &c.more.right, c.more.low, c.more.high
	if left.word == nil {
		left, right, low, high = right, left, -high, -low
	}
	for _, side := range []*amount{left, right} {
		if side.word != nil {
			reads = append(reads, side.word.reads(side))
		}
	}
	if len(reads) != 1 {
		return onlyMaybe(reads)
	}
	if reads[0].Low, reads[0].High = low, high; low != -Unbounded {
		reads[0].Low += right.n
	}
	if high != Unbounded {
		reads[0].High += right.n
	}
	return reads
}
