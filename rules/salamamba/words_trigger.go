package salamamba

import (
	"slices"

	"coil/rules"
	"coil/rules/message"
	"coil/rules/words"
)

var triggerWords = slices.Concat(firstTriggerWords, laterTriggerWords)

var firstTriggerWords = []triggerWord{
	tokenTrigger(Collected, "when the snake collects {tokens, some}", words.Form{
		Pattern: "collect {token}[ from {section}]", Signs: "head $token $section", Label: "the snake collects", Example: "collect gnome from glade",
		Help: "a piece or the head is laid on such a token, a nasty animal too",
	}),
	tokenTrigger(Uncovered, "when the players uncover {tokens, some}", words.Form{
		Pattern: "uncover {token}[ from {section}]", Signs: "flip $token $section", Label: "the players uncover", Example: "uncover animal",
		Help: "the players turn such a face-down token, by spell, glasses or crawling; before `collect`",
	}),
	tokenTrigger(WitchFound, "when the witch finds {tokens, some}", words.Form{
		Pattern: "witch finds {token}[ from {section}]", Signs: "witch $token $section", Label: "the witch finds", Example: "witch finds gnome",
		Help: "the witch picks such a token",
	}),
	{
		forms: []form[Trigger]{{
			words.Form{
				Pattern: "witch reaches {space}", Signs: "witch hop $space", Label: "the witch reaches space", Example: "witch reaches 5",
				Help: "he gets that far for the first time; never at or behind his start",
			},
			func(a arguments) Trigger { return Trigger{N: a.number()} },
		}},
		event: WitchReached,
		fires: func(_ *State, when Trigger, event Event) bool { return when.N == event.N },
		say: func(_ *Game, when Trigger) message.Message {
			return message.New("when the witch first reaches space {space}", when.N)
		},
		reads: func(_ *Game, when Trigger) []Access { return []Access{{Part: PartWitch, Low: when.N, High: when.N}} },
		most:  func(*Game, Trigger) int { return 1 },
	},
	{
		forms: []form[Trigger]{{
			words.Form{
				Pattern: "enter {place}", Signs: "head $place", Label: "the snake enters", Example: "enter marsh",
				Help: "a grow or reverse ends with the head there, having been elsewhere; after the tokens",
			},
			func(a arguments) Trigger {
				section, more := a.sectionOrRegion()
				return Trigger{Match: section, more: more}
			},
		}},
		event: Entered, onMove: true,
		fires: func(s *State, when Trigger, _ Event) bool {
			return s.inPlace(when.Match, when.more, s.move.to) && !s.inPlace(when.Match, when.more, s.move.from)
		},
		say: func(g *Game, when Trigger) message.Message {
			if when.more != nil {
				return message.New("when the head comes to rest {place, on}", when.more.region)
			}
			return message.New("when the head enters {section, inline}", g.Sections[when.Match.Section].Noun())
		},
		reads: func(_ *Game, when Trigger) []Access { return headIn(when.Match, when.more) },
	},
	{
		forms: []form[Trigger]{{
			words.Form{
				Pattern: "turn {turn}", Signs: "clock $turn", Label: "it is turn", Example: "turn 3",
				Help: "that turn's dice are resolved, before the magic die acts",
			},
			func(a arguments) Trigger { return Trigger{N: a.number()} },
		}, {
			words.Form{
				Pattern: "every {turn} turns", Signs: "clock again $turn", Also: []string{"every {turn} turn", "every turn"}, Example: "every 2 turns",
				Label: "a turn comes round, every", Unit: "{count, plural, one {turn} other {turns}}",
				Help: "the same in each turn whose number is a multiple of N",
			},
			func(a arguments) Trigger { return Trigger{N: a.number(), Every: true} },
		}},
		event: DiceResolved,
		fires: func(_ *State, when Trigger, event Event) bool {
			return when.N == event.N || when.Every && event.N%when.N == 0
		},
		say: func(_ *Game, when Trigger) message.Message {
			if when.Every {
				return message.New("{count, plural, one {every turn} other {every # turns}}", when.N)
			}
			return message.New("in turn {turn}", when.N)
		},
		reads: func(_ *Game, when Trigger) []Access {
			if when.Every {
				return []Access{{Part: PartTurn, Low: when.N, High: rules.MaxTurns}}
			}
			return []Access{{Part: PartTurn, Low: when.N, High: when.N}}
		},
		most: func(_ *Game, when Trigger) int {
			if when.Every {
				return Unbounded
			}
			return 1
		},
	},
}

// tokenTrigger is a word for something that happens to a token on the board, once at most to each that the box has.
func tokenTrigger(event EventType, sentence message.Pattern, written words.Form) triggerWord {
	return triggerWord{
		forms: []form[Trigger]{{written, func(a arguments) Trigger { return Trigger{Match: a.tokens()} }}},
		event: event,
		fires: func(s *State, when Trigger, event Event) bool {
			return s.game.Matches(when.Match, event.Kind, s.game.SectionAt(event.Cell))
		},
		say: func(g *Game, when Trigger) message.Message { return message.New(sentence, g.SayTokens(when.Match, 1)) },
		reads: func(_ *Game, when Trigger) []Access {
			return []Access{{Part: PartTokens, Tokens: when.Match, Low: 1, High: MaxTokens}}
		},
		most: func(g *Game, when Trigger) int {
			if event == Collected && g.dropsTokens {
				return Unbounded
			}
			return g.InBox(when.Match)
		},
	}
}
