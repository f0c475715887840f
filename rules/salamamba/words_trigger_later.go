package salamamba

import (
	"slices"

	"coil/rules/message"
	"coil/rules/words"
)

// laterTriggerWords follow those of the first release. Any condition can be a trigger, so that word comes last.
var laterTriggerWords = []triggerWord{
	{
		forms: plain[Trigger](words.Form{
			Pattern: "start", Signs: "clock '0", Label: "the game begins", Group: momentsGroup,
			Help: "once, after the set-up rolls",
		}),
		event: Started, fires: always, say: saying[Trigger]("at the start of the game"),
		reads: reading[Trigger](PartTurn), most: func(*Game, Trigger) int { return 1 },
	},
	{
		forms: plain[Trigger](words.Form{
			Pattern: "turn ends", Signs: "clock again", Label: "a turn ends", Group: momentsGroup,
			Help: "at the end of the turn's line, if the game is open; what it makes owed comes first in the next turn",
		}),
		event: TurnEnded, fires: always, say: saying[Trigger]("at the end of each turn"), reads: reading[Trigger](PartMoves),
	},
	{
		forms: plain[Trigger](words.Form{
			Pattern: "dice rolled", Signs: "hand die",
			Label: "the dice have been rolled", Group: movingGroup, Help: "after the turn's roll or the orb, before the dice act",
		}),
		event: DiceRolled, fires: always, say: saying[Trigger]("when the dice have been rolled"), reads: reading[Trigger](PartMoves),
	},
	{
		forms: []form[Trigger]{{
			words.Form{
				Pattern: "roll {score}", Signs: "$score", Label: "the snake die shows", Group: movingGroup, Example: "roll 3",
				Help: "the dice are resolved with that score, in file order with the `turn` rules",
			},
			func(a arguments) Trigger { return Trigger{N: a.score()} },
		}},
		event: DiceResolved,
		fires: func(s *State, when Trigger, _ Event) bool { return int(s.score) == when.N },
		say: func(_ *Game, when Trigger) message.Message {
			return message.New("when the snake die shows {score}", when.N)
		},
		reads: func(_ *Game, when Trigger) []Access { return []Access{{Part: PartMoves, Low: when.N, High: when.N}} },
	},
	{
		forms: []form[Trigger]{{
			words.Form{
				Pattern: "roll {face}", Signs: "$face", Label: "the magic die shows", Group: movingGroup,
				Example: "roll storm", Help: "the same with that face",
			},
			func(a arguments) Trigger { return Trigger{more: &operands{index: int(a.face())}} },
		}},
		event: DiceResolved,
		fires: func(s *State, when Trigger, _ Event) bool { return s.face == Face(when.more.index) },
		say: func(g *Game, when Trigger) message.Message {
			return message.New("when the magic die shows {face}", g.SayFace(Face(when.more.index)))
		},
		reads: func(_ *Game, when Trigger) []Access { return []Access{{Part: PartFace, Index: when.more.index}} },
	},
	{
		forms: plain[Trigger](words.Form{
			Pattern: "witch moves", Signs: "witch hop", Label: "the witch moves on", Group: momentsGroup,
			Help: "he has moved forward, for any cause",
		}),
		event: WitchMoved, fires: always, say: saying[Trigger]("when the witch moves on"), reads: reading[Trigger](PartWitch),
	},
	moveTrigger("when the snake grows", func(m *pendingMove) bool { return m.verb.grows() },
		words.Form{Pattern: "grow", Signs: "grow", Label: "the snake grows", Help: "after a grow, also with balloon or jug"}),
	moveTrigger("when the snake shrinks", func(m *pendingMove) bool { return m.verb == Shrink },
		words.Form{Pattern: "shrink", Signs: "shrink", Label: "the snake shrinks", Help: "after a shrink"}),
	moveTrigger("when the snake reverses", func(m *pendingMove) bool { return m.verb == Reverse },
		words.Form{Pattern: "reverse", Signs: "reverse", Label: "the snake reverses", Help: "after a reverse"}),
	moveTrigger("when the snake crawls through a passage or portal", func(m *pendingMove) bool { return m.trail.crawled },
		words.Form{Pattern: "crawl", Signs: "log head", Label: "the snake crawls through", Help: "after a grow through a passage, tunnel or portal"}),
	placeTrigger("when the head goes {place, onto}, even on its way",
		words.Form{
			Pattern: "cross {place}", Signs: "head $place", Label: "the head crosses",
			Example: "cross mud", Help: "once for a grow in which any step of the head goes onto the place",
		},
		func(s *State, place *Region) bool {
			return slices.ContainsFunc(s.move.steps(), func(cell Cell) bool { return s.In(place, cell) })
		}),
	placeTrigger("when the head leaves {place}",
		words.Form{
			Pattern: "leave {place}", Signs: "$place move", Label: "the head leaves",
			Example: "leave home", Help: "a grow or reverse ends with the head off it, having been on it",
		},
		func(s *State, place *Region) bool { return s.In(place, s.move.from) && !s.In(place, s.move.to) }),
	{
		forms: []form[Trigger]{{
			words.Form{
				Pattern: "meet {figure}", Signs: "head $figure", Label: "the snake meets", Group: figureGroup, Example: "meet wolf",
				Help: "a step of the head goes onto its cell, or it bumps into the snake",
			},
			func(a arguments) Trigger { return Trigger{more: &operands{index: a.thing(words.Figure)}} },
		}},
		event: Met, onMove: true,
		fires: func(s *State, when Trigger, event Event) bool {
			if at := s.Figure(when.more.index); event.Type == Moved {
				return at != Nowhere && slices.Contains(s.move.steps(), at)
			}
			return event.Index == when.more.index
		},
		say: func(g *Game, when Trigger) message.Message {
			return message.New("when the snake meets {figure, named}", g.Figures[when.more.index].noun)
		},
		reads: func(_ *Game, when Trigger) []Access { return []Access{{Part: PartFigures, Index: when.more.index}} },
	},
	{
		forms: []form[Trigger]{{
			words.Form{
				Pattern: "use {token}", Signs: "hand $token", Label: "the players use", Group: boardGroup, Example: "use item",
				Help: "an item was used, after all that its action fires; not for its star",
			},
			func(a arguments) Trigger { return Trigger{Match: a.items()} },
		}},
		event: ItemUsed,
		fires: func(s *State, when Trigger, event Event) bool {
			return s.game.Matches(when.Match, event.Kind, NoSection)
		},
		say: func(g *Game, when Trigger) message.Message {
			return message.New("when the players use {tokens, some}", g.SayTokens(when.Match, 1))
		},
		reads: func(_ *Game, when Trigger) []Access {
			return []Access{{Part: PartFound, Tokens: when.Match, Low: 1, High: Unbounded}}
		},
	},
	answerTrigger(CardDrawn, PartCards, words.Card, "when the card {card} is drawn", func(g *Game) []Named { return g.Cards },
		words.Form{
			Pattern: "card {card}", Signs: "$card", Label: "the card that is drawn is",
			Example: "card rain", Help: "that card is drawn, from any deck",
		}),
	answerTrigger(Chosen, PartChoices, words.Option, "when the players choose {option}", func(g *Game) []Named { return g.Options },
		words.Form{
			Pattern: "chosen {option}", Signs: "$option", Label: "the players choose",
			Example: "chosen wish", Help: "that option is chosen, in any choice",
		}),
	{
		forms: []form[Trigger]{{
			words.Form{
				Pattern: "{one}", Signs: "$one", Label: "it comes about that", Group: momentsGroup, Example: "hearts = 0",
				Help: "it holds now and did not when last looked at: after `start`, each action and each turn's end",
			},
			func(a arguments) Trigger { return Trigger{more: &operands{parts: a.conditions()}} },
		}},
		event: Looked,
		fires: func(s *State, when Trigger, _ Event) bool { return s.Holds(when.more.parts[0]) },
		say: func(g *Game, when Trigger) message.Message {
			return message.New("as soon as {condition}", g.SayConditions(when.more.parts...))
		},
		reads: func(g *Game, when Trigger) []Access { return g.Reads(when.more.parts...) },
	},
}

func always(*State, Trigger, Event) bool { return true }

// plain is the one form of a word without blanks.
func plain[T any](written words.Form) []form[T] {
	written.Example = written.Pattern
	return []form[T]{{written, func(arguments) (operation T) { return operation }}}
}

func saying[T any](sentence message.Pattern) func(*Game, T) message.Message {
	return func(*Game, T) message.Message { return message.New(sentence) }
}

// reading is for a word that looks at a part, and asks nothing of it.
func reading[T any](part Part) func(*Game, T) []Access {
	return func(*Game, T) []Access { return []Access{{Part: part, High: Unbounded, Maybe: true}} }
}

func moveTrigger(sentence message.Pattern, calls func(*pendingMove) bool, written words.Form) triggerWord {
	written.Group = movingGroup
	return triggerWord{
		forms: plain[Trigger](written), event: Moved, onMove: true, say: saying[Trigger](sentence), reads: reading[Trigger](PartSnake),
		fires: func(s *State, _ Trigger, _ Event) bool { return calls(&s.move) },
	}
}

func placeTrigger(sentence message.Pattern, written words.Form, calls func(*State, *Region) bool) triggerWord {
	written.Group = movingGroup
	return triggerWord{
		forms: []form[Trigger]{{written, func(a arguments) Trigger { return Trigger{more: &operands{region: a.region()}} }}},
		event: Moved, onMove: true,
		fires: func(s *State, when Trigger, _ Event) bool { return calls(s, when.more.region) },
		say:   func(_ *Game, when Trigger) message.Message { return message.New(sentence, when.more.region) },
		reads: func(_ *Game, when Trigger) []Access {
			return []Access{{Part: PartHead, Section: NoSection, Region: when.more.region}}
		},
	}
}

// answerTrigger is a word for a card that is drawn, or an option that is chosen.
func answerTrigger(event EventType, part Part, thing words.Thing, sentence message.Pattern, all func(*Game) []Named, written words.Form) triggerWord {
	written.Group = cardGroup
	return triggerWord{
		forms: []form[Trigger]{{written, func(a arguments) Trigger { return Trigger{more: &operands{index: a.thing(thing)}} }}},
		event: event,
		fires: func(_ *State, when Trigger, event Event) bool { return event.Index == when.more.index },
		say: func(g *Game, when Trigger) message.Message {
			return message.New(sentence, message.Quote(all(g)[when.more.index].Name))
		},
		reads: func(_ *Game, when Trigger) []Access { return []Access{{Part: part, Index: when.more.index}} },
	}
}
