package salamamba

import (
	"coil/rules/message"
	"coil/rules/words"
)

// amount is a number in a rule: digits, or a word whose value the position gives.
type amount struct {
	word   *amountWord // nil for digits
	n      int         // the digits, a counter, or a tally
	tokens Match
	region *Region
}

func (s *State) valueOf(a *amount) int {
	if a.word == nil {
		return a.n
	}
	return a.word.value(s, a)
}

func (g *Game) sayAmount(a *amount) message.Message {
	if a.word == nil {
		return message.New("{number}", a.n)
	}
	return a.word.say(g, a)
}

var amountWords = []amountWord{
	plainAmount(PartWitch, func(s *State, _ *amount) int { return s.witch }, "the witch's space",
		words.Form{Pattern: "witch", Signs: "witch", Help: "the witch's space"}),
	plainAmount(PartTurn, func(s *State, _ *amount) int { return s.turn }, "the turn's number",
		words.Form{Pattern: "turn", Signs: "clock", Help: "the turn's number, 0 before the first"}),
	plainAmount(PartSnake, func(s *State, _ *amount) int { return len(s.laid) }, "the number of the snake's pieces",
		words.Form{Pattern: "length", Signs: "snake", Help: "the pieces between head and tail"}),
	plainAmount(PartMoves, func(s *State, _ *amount) int { return s.MovesLeft() }, "the number of moves left",
		words.Form{Pattern: "moves left", Signs: "move", Help: "the moves that this turn still allows"}),
	plainAmount(PartMoves, func(s *State, _ *amount) int { return int(s.score) }, "the snake die's score",
		words.Form{Pattern: "snake die", Signs: "die", Help: "this turn's score, 0 before the roll"}),
	{
		forms: []form[amount]{{
			words.Form{
				Pattern: "found {token}[ from {section}]", Signs: "$token $section", Label: "the number found of", Example: "found gnome",
				Help: "how many were ever collected or given, as `have` counts",
			},
			func(a arguments) amount {
				tokens := a.tokens()
				return amount{n: a.tally(tokens), tokens: tokens}
			},
		}},
		value: func(s *State, a *amount) int { return int(s.tallies[a.n]) },
		say: func(g *Game, a *amount) message.Message {
			return message.New("the number of {tokens, many} found", g.SayTokens(a.tokens, 1))
		},
		compare: func(g *Game, a *amount, bound message.Message, n int) message.Message {
			if bound.IsZero() {
				return message.New("the players have not yet found {tokens, some}", g.SayTokens(a.tokens, n))
			}
			return message.New("the players have found {bound} {tokens, counted}", bound, g.SayTokens(a.tokens, n))
		},
		reads: func(a *amount) Access { return Access{Part: PartFound, Tokens: a.tokens} },
	},
	{
		forms: []form[amount]{{
			words.Form{
				Pattern: "held {token}", Signs: "hand $token", Label: "the number held of", Example: "held gnome",
				Help: "those found, less those taken or spent; animals are never held",
			},
			func(a arguments) amount { return amount{tokens: a.tokens()} },
		}},
		value: func(s *State, a *amount) (held int) {
			if a.tokens.Kind != NoKind {
				return s.Held(a.tokens.Kind)
			}
			for kind := range s.game.Kinds {
				if s.game.Matches(a.tokens, Kind(kind), NoSection) {
					held += s.Held(Kind(kind))
				}
			}
			return held
		},
		say: func(g *Game, a *amount) message.Message {
			return message.New("the number of {tokens, many} held", g.SayTokens(a.tokens, 1))
		},
		compare: func(g *Game, a *amount, bound message.Message, n int) message.Message {
			if bound.IsZero() {
				return message.New("the players do not hold {tokens, some}", g.SayTokens(a.tokens, n))
			}
			return message.New("the players hold {bound} {tokens, counted}", bound, g.SayTokens(a.tokens, n))
		},
		reads: func(a *amount) Access { return Access{Part: PartHand, Tokens: a.tokens} },
	},
	{
		forms: []form[amount]{{
			words.Form{
				Pattern: "face down[ in {section}]", Signs: "token $section", Label: "the number of face-down tokens", Example: "face down in glade",
				Help: "how many tokens still lie face down",
			},
			func(a arguments) amount { return amount{n: a.section()} },
		}},
		value: func(s *State, a *amount) (n int) {
			for section, tokens := range s.faceDown {
				if a.n == NoSection || a.n == section {
					n += int(tokens)
				}
			}
			return n
		},
		say: func(g *Game, a *amount) message.Message {
			if a.n == NoSection {
				return message.New("the number of face-down tokens")
			}
			return message.New("the number of face-down tokens in {section, inline}", g.Sections[a.n].noun)
		},
		reads: func(*amount) Access { return Access{Part: PartTokens, Maybe: true} },
	},
	{
		forms: []form[amount]{{
			words.Form{
				Pattern: "face up {token} in {place}", Signs: "$token $place",
				Label: "the number lying face up", Layout: "the number of face-up {token} in {place}",
				Example: "face up gnome in home", Help: "how many such tokens lie face up there",
			},
			func(a arguments) amount { return amount{tokens: a.tokens(), region: a.region()} },
		}},
		value: func(s *State, a *amount) (n int) {
			for space := range s.tokens {
				n += oneIf(s.liesFaceUp(space, a.tokens, a.region))
			}
			return n
		},
		say: func(g *Game, a *amount) message.Message {
			return message.New("the number of face-up {tokens, many} {place, on}", g.SayTokens(a.tokens, 1), a.region)
		},
		reads: func(*amount) Access { return Access{Part: PartTokens, Maybe: true} },
	},
	{
		forms: []form[amount]{{
			words.Form{
				Pattern: "snake cells in {place}", Signs: "snake $place", Label: "the number of cells under the snake in", Example: "snake cells in home",
				Help: "how many cells of the place she lies on, head and tail included",
			},
			func(a arguments) amount { return amount{region: a.region()} },
		}},
		value: func(s *State, a *amount) (n int) {
			for _, segment := range s.snake {
				n += oneIf(s.In(a.region, segment.Cell))
			}
			return n
		},
		say: func(_ *Game, a *amount) message.Message {
			return message.New("the number of cells that the snake covers {place, on}", a.region)
		},
		reads: func(*amount) Access { return Access{Part: PartSnake, Maybe: true} },
	},
	{
		forms: []form[amount]{{
			words.Form{Pattern: "-{count}", Signs: "'− $count", Label: "minus", Example: "-2", Help: "a number below 0"},
			func(a arguments) amount { return amount{n: -a.number()} },
		}},
		value: func(_ *State, a *amount) int { return a.n },
		say:   func(_ *Game, a *amount) message.Message { return message.New("{number}", a.n) },
		reads: func(*amount) Access { return Access{} },
	},
	{
		forms: []form[amount]{{
			words.Form{Pattern: "{counter}", Signs: "$counter", Label: "the counter", Example: "hearts", Help: "the counter's value"},
			func(a arguments) amount { return amount{n: a.thing(words.Counter)} },
		}},
		value: func(s *State, a *amount) int { return s.Counter(a.n) },
		say:   func(g *Game, a *amount) message.Message { return g.sayCounter(a.n) },
		compare: func(g *Game, a *amount, bound message.Message, n int) message.Message {
			switch counter := &g.Counters[a.n]; {
			case !counter.countable:
				return message.Message{}
			case bound.IsZero():
				return message.New("the players have no {things, many}", counter.noun)
			default:
				return message.New("the players have {bound} {things, counted}", bound, counter.noun.Times(n))
			}
		},
		reads: func(a *amount) Access { return Access{Part: PartCounters, Index: a.n} },
	},
}

// plainAmount is a word without blanks.
func plainAmount(part Part, value func(*State, *amount) int, name message.Pattern, written words.Form) amountWord {
	written.Label, written.Example = name, written.Pattern
	return amountWord{
		forms: []form[amount]{{written, func(arguments) amount { return amount{} }}},
		value: value,
		say:   func(*Game, *amount) message.Message { return message.New(name) },
		reads: func(*amount) Access { return Access{Part: part} },
	}
}

func (g *Game) sayCounter(counter int) message.Message {
	return message.New("the {counter, many} counter", g.Counters[counter].noun)
}

// sizeOf is an effect's N, or N times the amount that was written in its place.
func (s *State) sizeOf(e Effect) int {
	if e.isSizedInPlay() {
		return e.N * s.valueOf(&e.more.left)
	}
	return e.N
}

func (e Effect) isSizedInPlay() bool { return e.more != nil && e.more.left.word != nil }

// saySize is an effect's size without its sign: "2", or "the hearts counter".
func (g *Game) saySize(e Effect) message.Message {
	if e.isSizedInPlay() {
		return g.sayAmount(&e.more.left)
	}
	return message.New("{number}", abs(e.N))
}
