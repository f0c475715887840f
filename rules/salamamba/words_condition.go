package salamamba

import (
	"slices"

	"coil/rules/message"
	"coil/rules/words"
)

var conditionWords = slices.Concat(firstConditionWords, laterConditionWords)

var firstConditionWords = []conditionWord{
	Have: {
		forms: []form[Condition]{{
			words.Form{
				Pattern: "have {count} {token}[ from {section}]", Signs: "count*$token $section", Label: "the players have", Example: "have 2 gnome from glade",
				Help: "at least N were ever collected or given, spent items included",
			},
			func(a arguments) Condition {
				tokens := a.tokens()
				return Condition{Match: tokens, N: a.number(), tally: a.tally(tokens)}
			},
		}},
		measure: func(s *State, c Condition) int { return int(s.tallies[c.tally]) },
		say: func(g *Game, c Condition) message.Message {
			return message.New("the players have found {tokens, some}", g.SayTokens(c.Match, c.N))
		},
		task: func(g *Game, c Condition) message.Message {
			return message.New("find {tokens, some}", g.SayTokens(c.Match, c.N))
		},
		reads: func(_ *Game, c Condition) []Access {
			return []Access{{Part: PartFound, Tokens: c.Match, Low: c.N, High: Unbounded}}
		},
	},
	HeadAt: {
		forms: []form[Condition]{{
			words.Form{
				Pattern: "head at {cell}", Signs: "head $cell", Label: "the head is on",
				Example: "head at glade.B1", Help: "the head lies on that cell",
			},
			func(a arguments) Condition { return Condition{Cell: a.cell(), N: 1} },
		}},
		measure: func(s *State, c Condition) int { return oneIf(s.Head().Cell == c.Cell) },
		say: func(g *Game, c Condition) message.Message {
			return message.New("the head lies on {cell}", g.CellName(c.Cell))
		},
		task: func(g *Game, c Condition) message.Message {
			return message.New("bring the head to {cell}", g.CellName(c.Cell))
		},
		reads: func(_ *Game, c Condition) []Access {
			return []Access{{Part: PartHead, Cell: c.Cell, Section: NoSection}}
		},
	},
	HeadIn: {
		forms: []form[Condition]{{
			words.Form{Pattern: "head in {place}", Signs: "head $place", Label: "the head is in", Example: "head in marsh", Help: "the head lies there"},
			func(a arguments) Condition {
				section, more := a.sectionOrRegion()
				return Condition{Match: section, N: 1, more: more}
			},
		}},
		measure: func(s *State, c Condition) int { return oneIf(s.inPlace(c.Match, c.more, s.Head().Cell)) },
		say: func(g *Game, c Condition) message.Message {
			return message.New("the head is {place, on}", g.sayPlace(c.Match, c.more))
		},
		deny: func(g *Game, c Condition) message.Message {
			return message.New("the head is not {place, on}", g.sayPlace(c.Match, c.more))
		},
		task: func(g *Game, c Condition) message.Message {
			return message.New("bring the head {place, onto}", g.sayPlace(c.Match, c.more))
		},
		reads: func(_ *Game, c Condition) []Access { return headIn(c.Match, c.more) },
	},
	HeadOut: {
		forms: []form[Condition]{{
			words.Form{
				Pattern: "head out", Signs: "head exit", Label: "the head has left by an exit", Example: "head out",
				Help: "the head has left by one of the `exits`, which it may do once the rest of the goal holds",
			},
			func(arguments) Condition { return Condition{N: 1} },
		}},
		measure: func(s *State, _ Condition) int { return oneIf(len(s.snake) > 0 && s.floor(s.Head().Cell) == offBoard) },
		say:     func(*Game, Condition) message.Message { return message.New("the head is out through an exit") },
		task:    func(*Game, Condition) message.Message { return message.New("leave by an exit") },
		reads:   func(*Game, Condition) []Access { return []Access{{Part: PartHead, Section: NoSection}} },
	},
	WitchSpace: comparison(PartWitch, func(s *State, _ Condition) int { return s.witch },
		side{"the witch is on space {space} or beyond", words.Form{
			Pattern: "witch >= {bound}", Signs: "witch '≥ $bound",
			Label: "the witch is on or past space", Example: "witch >= 4", Help: "he is on that space or beyond",
		}},
		side{"the witch is on space {space} or before it", words.Form{
			Pattern: "witch <= {bound}", Signs: "witch '≤ $bound",
			Label: "the witch is not past space", Example: "witch <= 4", Help: "he is on that space or before it",
		}}),
	TurnNumber: comparison(PartTurn, func(s *State, _ Condition) int { return s.turn },
		side{"it is turn {turn} or later", words.Form{
			Pattern: "turn >= {count}", Signs: "clock '≥ $count", Label: "the turn is at least", Example: "turn >= 3", Help: "it is that turn or a later one",
		}},
		side{"it is turn {turn} or earlier", words.Form{
			Pattern: "turn <= {count}", Signs: "clock '≤ $count",
			Label: "the turn is at most", Example: "turn <= 3", Help: "it is that turn or an earlier one",
		}}),
	Length: comparison(PartSnake, func(s *State, _ Condition) int { return len(s.laid) },
		side{"the snake has at least {count, plural, one {# piece} other {# pieces}}", words.Form{
			Pattern: "length >= {count}", Signs: "snake '≥ $count", Label: "the snake has at least", Unit: piecesUnit, Example: "length >= 2",
			Help: "so many pieces or more lie between head and tail",
		}},
		side{"the snake has at most {count, plural, one {# piece} other {# pieces}}", words.Form{
			Pattern: "length <= {count}", Signs: "snake '≤ $count", Label: "the snake has at most", Unit: piecesUnit, Example: "length <= 2",
			Help: "so many pieces or fewer do",
		}}),
}

const piecesUnit message.Pattern = "{count, plural, one {piece} other {pieces}}"

// side is the >= or the <= of a comparison.
type side struct {
	sentence message.Pattern
	written  words.Form
}

// comparison is a word that compares one number of the position with N.
func comparison(part Part, measure func(*State, Condition) int, atLeast, atMost side) conditionWord {
	say := func(_ *Game, c Condition) message.Message {
		if c.AtMost {
			return message.New(atMost.sentence, c.N)
		}
		return message.New(atLeast.sentence, c.N)
	}
	return conditionWord{
		forms: []form[Condition]{
			{atLeast.written, func(a arguments) Condition { return Condition{N: a.number()} }},
			{atMost.written, func(a arguments) Condition { return Condition{N: a.number(), AtMost: true} }},
		},
		measure: measure,
		say:     say,
		task:    func(g *Game, c Condition) message.Message { return message.New("finish while {condition}", say(g, c)) },
		reads: func(_ *Game, c Condition) []Access {
			if c.AtMost {
				return []Access{{Part: part, High: c.N}}
			}
			return []Access{{Part: part, Low: c.N, High: Unbounded}}
		},
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
