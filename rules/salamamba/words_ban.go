package salamamba

import (
	"coil/rules/message"
	"coil/rules/words"
)

var banWords = []banWord{
	verbBan("the snake may not shrink", PartSnake, words.Form{
		Pattern: "shrink", Signs: "!shrink", Label: "shrinking",
		Help: "the action is illegal",
	}, Shrink, Shrink),
	verbBan("the snake may not reverse", PartSnake, words.Form{
		Pattern: "reverse", Signs: "!reverse", Label: "reversing",
		Help: "the action is illegal",
	}, Reverse, Reverse),
	verbBan("the eye and the arc do nothing", PartMoves, words.Form{
		Pattern: "spells", Signs: "!eye !arc", Label: "spells",
		Help: "`peek` and `reveal` are illegal",
	}, Peek, Reveal),
	{
		forms: []form[Ban]{{
			words.Form{
				Pattern: "spells in {place}", Signs: "$place !eye !arc", Label: "spells in",
				Example: "spells in marsh", Help: "the same for the tokens that lie there",
			},
			func(a arguments) Ban { return Ban{region: a.region()} },
		}},
		on: takingAction,
		covers: func(s *State, ban *Ban, a attempt) bool {
			return (a.verb == Peek || a.verb == Reveal) && a.cell != Nowhere && s.In(ban.region, a.cell)
		},
		say: func(_ *Game, ban Ban) message.Message {
			return message.New("the eye and the arc do nothing for the tokens {place, on}", ban.region)
		},
		locks: func(Ban) Access { return Access{Part: PartMoves, Tokens: Anywhere(NoKind), Maybe: true} },
	},
	verbBan("no star may send the witch back", PartHand, words.Form{
		Pattern: "star", Signs: "!star", Label: "spending stars",
		Help: "the action is illegal",
	}, UseStar, UseStar),
	{
		forms: []form[Ban]{{
			words.Form{
				Pattern: "use {token}", Signs: "hand !$token", Label: "using",
				Example: "use item", Help: "the action is illegal; the star stays allowed",
			},
			func(a arguments) Ban { return Ban{tokens: a.items()} },
		}},
		on: takingAction,
		covers: func(s *State, ban *Ban, a attempt) bool {
			return a.kind != NoKind && a.verb != UseStar && s.game.Matches(ban.tokens, a.kind, NoSection)
		},
		say: func(g *Game, ban Ban) message.Message {
			return message.New("the players may not use {tokens, some}", g.SayTokens(ban.tokens, 1))
		},
		locks: func(ban Ban) Access { return Access{Part: PartHand, Tokens: ban.tokens} },
	},
	{
		forms: []form[Ban]{{
			words.Form{
				Pattern: "cross {place}", Signs: "head !$place", Label: "crossing",
				Example: "cross marsh", Help: "a grow with a step onto the place is illegal",
			},
			func(a arguments) Ban { return Ban{region: a.region()} },
		}},
		on:     crossing,
		covers: func(s *State, ban *Ban, a attempt) bool { return s.In(ban.region, a.cell) },
		say: func(_ *Game, ban Ban) message.Message {
			return message.New("the snake may not grow {place, onto}", ban.region)
		},
		locks: func(ban Ban) Access { return Access{Part: PartHead, Section: NoSection, Region: ban.region} },
	},
	{
		forms: []form[Ban]{{
			words.Form{Pattern: "grow", Signs: "!move", Label: "growing", Example: "grow", Help: "every grow is illegal, also with balloon or jug"},
			func(a arguments) Ban { return Ban{region: a.c.wholeBoard()} },
		}},
		on:     crossing,
		covers: func(*State, *Ban, attempt) bool { return true },
		say:    saying[Ban]("the snake may not grow"),
		locks:  func(ban Ban) Access { return Access{Part: PartHead, Section: NoSection, Region: ban.region} },
	},
	{
		forms: []form[Ban]{{
			words.Form{
				Pattern: "bend on {place}", Signs: "$place !bend", Label: "bending on",
				Example: "bend on marsh", Help: "a grow that turns left or right on a cell of the place is illegal",
			},
			func(a arguments) Ban { return Ban{region: a.region()} },
		}},
		on:     bending,
		covers: func(s *State, ban *Ban, a attempt) bool { return s.In(ban.region, a.cell) },
		say: func(_ *Game, ban Ban) message.Message {
			return message.New("the snake may only go straight ahead {place, on}", ban.region)
		},
		locks: func(Ban) Access { return Access{Part: PartSnake, Tokens: Anywhere(NoKind), Maybe: true} },
	},
	{
		forms: []form[Ban]{{
			words.Form{
				Pattern: "collect {token}[ from {section}]", Signs: "head !$token $section", Label: "collecting", Example: "collect gnome",
				Help: "the token stays under the snake, face up, and fires only `uncover`; a later grow that is laid on it asks again; never for animals",
			},
			func(a arguments) Ban { return Ban{tokens: a.tokens()} },
		}},
		on: collecting,
		covers: func(s *State, ban *Ban, a attempt) bool {
			return s.game.Kinds[a.kind].Class != AnimalClass && s.game.Matches(ban.tokens, a.kind, s.game.SectionAt(a.cell))
		},
		say: func(g *Game, ban Ban) message.Message {
			return message.New("the snake cannot collect {tokens, some}: the token stays where it is, face up", g.SayTokens(ban.tokens, 1))
		},
		locks: func(ban Ban) Access { return Access{Part: PartTokens, Tokens: ban.tokens} },
	},
	{
		forms: plain[Ban](words.Form{
			Pattern: "witch moves", Signs: "witch !hop", Label: "the witch's moving on",
			Help: "he does not move forward, for any cause",
		}),
		on:     witchMoving,
		covers: func(*State, *Ban, attempt) bool { return true },
		say:    saying[Ban]("the witch does not move on"),
		locks:  func(Ban) Access { return Access{Part: PartWitch} },
	},
}

func verbBan(sentence message.Pattern, part Part, written words.Form, verb, also Verb) banWord {
	return banWord{
		forms: plain[Ban](written), on: takingAction, say: saying[Ban](sentence),
		covers: func(_ *State, _ *Ban, a attempt) bool { return a.verb == verb || a.verb == also },
		locks:  func(Ban) Access { return Access{Part: part, Tokens: Anywhere(NoKind), Maybe: true} },
	}
}
