package salamamba

import (
	"coil/rules/message"
	"coil/rules/words"
)

// turnEffectWords change the turn, the supply and counters. Any word could be a counter's name, so those come last.
var turnEffectWords = []effectWord{
	{
		forms: plain[Effect](words.Form{
			Pattern: "stop", Signs: "!move", Label: "the turn's moves end", Group: movingGroup,
			Help: "no move is left this turn, whatever is added later",
		}),
		run: func(s *State, e Effect) {
			s.stopped = true
			s.noteEffect(e)
		},
		say:    saying[Effect]("the snake may not move again this turn"),
		writes: func(Effect) []Access { return []Access{{Part: PartMoves, By: -Unbounded}} },
	},
	{
		forms: plain[Effect](words.Form{
			Pattern: "slide", Signs: "speed head", Label: "the snake slides on", Group: movingGroup,
			Help: "owes a grow straight ahead with the shortest piece that can, which costs no move; with no such piece it lapses",
		}),
		run:    func(s *State, _ Effect) { s.owe(mustSlide, 0) },
		say:    saying[Effect]("the snake slides on: she grows straight ahead by the shortest piece that fits, which costs no move"),
		writes: func(Effect) []Access { return []Access{{Part: PartMoves, By: 1}} },
	},
	{
		forms: plain[Effect](words.Form{
			Pattern: "shrink", Signs: "shrink",
			Label: "the snake loses her last piece", Group: movingGroup, Help: "she shrinks, if she has a piece; that is no move and fires no rule",
		}),
		run: func(s *State, e Effect) {
			if len(s.laid) > 0 {
				s.shrink()
				s.noteEffect(e)
			}
		},
		say:    saying[Effect]("the snake's last piece goes back to the supply"),
		writes: func(Effect) []Access { return []Access{{Part: PartSnake}} },
	},
	{
		forms: plain[Effect](words.Form{
			Pattern: "reroll", Signs: "die again", Label: "the dice may be rolled again", Group: movingGroup,
			Help: "allows the action `reroll` once this turn, before the dice act",
		}),
		run: func(s *State, e Effect) {
			s.rerolls = min(s.rerolls+1, maxDieNumber)
			s.noteEffect(e)
		},
		say:    saying[Effect]("the player may roll again once before the dice act"),
		writes: func(Effect) []Access { return []Access{{Part: PartMoves}} },
	},
	spell(Eye, "the player may peek at one token before moving on", words.Form{
		Pattern: "spell eye", Signs: "eye", Label: "the player may peek", Help: "allows one peek, until the next move or the turn's end",
	}),
	spell(Arc, "the player may turn one token over before moving on", words.Form{
		Pattern: "spell arc", Signs: "arc", Label: "the player may turn a token", Help: "allows one reveal in the same way",
	}),
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "witch = {size}", Signs: "witch '= $size", Label: "the witch goes to space",
				Example: "witch = 0", Help: "he moves there, on or back, as with `witch +N`",
			},
			func(a arguments) Effect { return a.sized(1, nil) },
		}},
		run: func(s *State, e Effect) { s.moveWitch(s.sizeOf(e) - s.witch) },
		say: func(g *Game, e Effect) message.Message {
			if e.isSizedInPlay() {
				return message.New("the witch goes to the space given by {number}", g.saySize(e))
			}
			return message.New("the witch goes to space {space}", e.N)
		},
		writes: func(e Effect) []Access {
			if e.isSizedInPlay() {
				return []Access{{Part: PartWitch, Maybe: true}}
			}
			return []Access{{Part: PartWitch, Low: e.N, High: e.N, Maybe: true}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "witch picks {section}", Signs: "witch flip $section", Label: "the witch picks a token in",
				Example: "witch picks glade", Help: "owes a pick there, as a mushroom does",
			},
			func(a arguments) Effect { return Effect{N: a.section()} },
		}},
		run: func(s *State, e Effect) { s.owePick(e.N) },
		say: func(g *Game, e Effect) message.Message {
			return message.New("the witch picks a token in {section, inline}", g.Sections[e.N].noun)
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartMoves}, {Part: PartTokens, Section: e.N, By: -1, Maybe: true}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "draw {deck}", Signs: "hand $deck", Label: "a card is drawn from", Group: cardGroup,
				Example: "draw weather", Help: "owes the action `draw CARD`",
			},
			func(a arguments) Effect { return Effect{N: a.thing(words.Deck)} },
		}},
		run: func(s *State, e Effect) { s.owe(mustDraw, e.N) },
		say: func(g *Game, e Effect) message.Message {
			return message.New("the players draw a card from the deck {deck}", message.Quote(g.Decks[e.N].Name))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartMoves}, {Part: PartCards, Index: e.N, By: 1, Maybe: true}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "refill {deck}", Signs: "again $deck", Label: "all cards go back into", Group: cardGroup,
				Example: "refill weather", Help: "all its cards come back; before each `draw`, that makes a deck as good as a die",
			},
			func(a arguments) Effect { return Effect{N: a.thing(words.Deck)} },
		}},
		run: func(s *State, e Effect) { s.refill(&s.game.Decks[e.N]) },
		say: func(g *Game, e Effect) message.Message {
			return message.New("all cards are shuffled back into the deck {deck}", message.Quote(g.Decks[e.N].Name))
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartCards, Index: e.N, Maybe: true}} },
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "choose {choice}", Signs: "hand $choice", Label: "the players make the choice", Group: cardGroup,
				Example: "choose fairy", Help: "owes the action `choose OPTION`",
			},
			func(a arguments) Effect { return Effect{N: a.thing(words.Choice)} },
		}},
		run: func(s *State, e Effect) { s.owe(mustChoose, e.N) },
		say: func(g *Game, e Effect) message.Message {
			return message.New("the players choose {options}", g.sayOptions(e.N))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartMoves}, {Part: PartChoices, Index: e.N, By: 1, Maybe: true}}
		},
	},
	{
		forms: upAndDown(func(a arguments) *operands { return &operands{index: a.piece()} },
			words.Form{
				Pattern: "piece {shape} +{size}", Signs: "plus size*$shape",
				Label: "pieces join the supply", Layout: "{size} of the shape {shape} join the supply",
				Group: movingGroup, Example: "piece SS +1", Help: "the supply gains pieces of that shape",
			},
			words.Form{
				Pattern: "piece {shape} -{size}", Signs: "minus size*$shape",
				Label: "pieces leave the supply", Layout: "{size} of the shape {shape} leave the supply",
				Group: movingGroup, Example: "piece S -1", Help: "it loses them, not below 0",
			}),
		run: func(s *State, e Effect) {
			supply := &s.supply[e.more.index]
			if by := min(max(s.sizeOf(e), -int(*supply)), MaxCount-int(*supply)); by != 0 {
				*supply += int32(by)
				s.noteEffect(Effect{Type: e.Type, N: by, more: e.more})
			}
		},
		say: func(g *Game, e Effect) message.Message {
			if e.isSizedInPlay() {
				return message.New("the supply {less, select, true {loses} other {gains}} as many pieces shaped {shape} as {number}", e.N < 0, g.Pieces[e.more.index].Shape, g.saySize(e))
			}
			return sayPieces(g, e)
		},
		tell: sayPieces,
		writes: func(e Effect) []Access {
			return []Access{{Part: PartSnake, Index: e.more.index, By: e.N, Maybe: e.isSizedInPlay()}}
		},
	},
	{
		forms: upAndDown(counterOperand,
			words.Form{
				Pattern: "{counter} +{size}", Signs: "plus size*$counter", Label: "a counter goes up", Layout: "{counter} goes up by {size}", Group: numberGroup,
				Example: "hearts +1", Help: "not past its `max`",
			},
			words.Form{
				Pattern: "{counter} -{size}", Signs: "minus size*$counter",
				Label: "a counter goes down", Layout: "{counter} goes down by {size}", Group: numberGroup,
				Example: "hearts -1", Help: "not past its `min`",
			}),
		run: func(s *State, e Effect) { s.changeCounter(e.more.index, s.Counter(e.more.index)+s.sizeOf(e)) },
		say: func(g *Game, e Effect) message.Message {
			if counter := &g.Counters[e.more.index]; counter.countable && !e.isSizedInPlay() {
				return message.New("the players {less, select, true {lose} other {gain}} {things, counted}", e.N < 0, counter.noun.Times(abs(e.N)))
			}
			if e.N < 0 {
				return message.New("{counter} goes down by {size}", g.sayCounter(e.more.index), g.saySize(e))
			}
			return message.New("{counter} goes up by {size}", g.sayCounter(e.more.index), g.saySize(e))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartCounters, Index: e.more.index, By: e.N, Maybe: e.isSizedInPlay()}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "{counter} = {value}", Signs: "$counter '= $value", Label: "a counter is set", Layout: "{counter} is set to {value}", Group: numberGroup,
				Example: "hearts = 1", Help: "within its `min` and `max`",
			},
			func(a arguments) Effect { return a.sized(1, counterOperand(a)) },
		}},
		run: func(s *State, e Effect) { s.changeCounter(e.more.index, s.sizeOf(e)) },
		say: func(g *Game, e Effect) message.Message {
			return message.New("{counter} is set to {value}", g.sayCounter(e.more.index), g.saySize(e))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartCounters, Index: e.more.index, Low: e.N, High: e.N, Maybe: e.isSizedInPlay()}}
		},
	},
}

func counterOperand(a arguments) *operands { return &operands{index: a.thing(words.Counter)} }

func (s *State) changeCounter(counter, value int) {
	before := s.Counter(counter)
	if s.setCounter(counter, value); s.Counter(counter) != before {
		s.note(Event{Type: CounterChanged, Index: counter, N: s.Counter(counter), From: before})
	}
}

func sayPieces(g *Game, e Effect) message.Message {
	return message.New("the supply {less, select, true {loses} other {gains}} {count, plural, one {# piece} other {# pieces}} shaped {shape}",
		e.N < 0, abs(e.N), g.Pieces[e.more.index].Shape)
}

func (g *Game) sayOptions(choice int) message.Message {
	var names []message.Message
	for _, option := range g.Choices[choice].Options {
		names = append(names, message.Quote(g.Options[option].Name))
	}
	return message.Or(names)
}

func spell(face Face, sentence message.Pattern, written words.Form) effectWord {
	written.Group = movingGroup
	return effectWord{
		forms: plain[Effect](written),
		run: func(s *State, e Effect) {
			s.spell = face
			s.noteEffect(e)
		},
		say:    saying[Effect](sentence),
		writes: func(Effect) []Access { return []Access{{Part: PartMoves}} },
	}
}
