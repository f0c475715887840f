package salamamba

import (
	"coil/rules/message"
	"coil/rules/words"
)

// boardEffectWords change tokens, terrain and figures.
var boardEffectWords = []effectWord{
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "take {token}", Signs: "minus $token", Label: "the players give up", Group: boardGroup, Example: "take key",
				Help: "one fewer is held, if any is; of a class, the first kind that is",
			},
			func(a arguments) Effect { return Effect{more: &operands{tokens: a.tokens()}} },
		}},
		run: func(s *State, e Effect) {
			for kind := range Kind(len(s.game.Kinds)) {
				if s.Held(kind) > 0 && s.game.Matches(e.more.tokens, kind, NoSection) {
					s.hand[kind], s.kept[kind], e.Kind = max(0, s.hand[kind]-1), max(0, s.kept[kind]-1), kind
					s.noteEffect(e)
					return
				}
			}
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("the players give up {tokens, some}", g.SayTokens(e.more.tokens, 1))
		},
		tell: func(g *Game, e Effect) message.Message {
			return message.New("the players give up {tokens, some}", g.Noun(e.Kind))
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartHand, Tokens: e.more.tokens, By: -1}} },
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "place {kind} at {cell}", Signs: "$kind hop $cell", Label: "a token appears", Layout: "{kind} is laid on {cell}", Group: boardGroup,
				Example: "place crystal at glade.C3", Help: "face up, if the cell is ground with no token and no snake; it counts as from that section",
			},
			func(a arguments) Effect { return Effect{Kind: a.kind(), Cell: a.dropCell()} },
		}},
		run: func(s *State, e Effect) {
			if token := &s.tokens[s.game.spaceAt[e.Cell]]; token.Lie == Gone && s.floor(e.Cell) == openGround && !s.Covers(e.Cell) {
				*token = Token{e.Kind, FaceUp}
				s.noteEffect(e)
			}
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("{tokens, some} is laid face up on {cell} if that is free", g.Noun(e.Kind), g.CellName(e.Cell))
		},
		tell: func(g *Game, e Effect) message.Message {
			return message.New("{tokens, some} appears on {cell}", g.Noun(e.Kind), g.CellName(e.Cell))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartTokens, Tokens: Anywhere(e.Kind), Cell: e.Cell, By: 1}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "remove it", Signs: "!token", Label: "that token leaves the game", Group: boardGroup, Example: "remove it",
				Help: "in an `uncover` or `witch finds` rule: that token leaves the game, if it still lies there",
			},
			func(a arguments) Effect { return Effect{more: &operands{tokens: a.it()}} },
		}},
		run: func(s *State, e Effect) {
			if s.TokenAt(s.it.Cell) == (Token{s.it.Kind, FaceUp}) {
				s.turnOver(s.it.Cell, Gone)
				s.noteEffect(e)
			}
		},
		say:    saying[Effect]("that token leaves the game"),
		writes: func(e Effect) []Access { return []Access{{Part: PartTokens, Tokens: e.more.tokens, By: -1}} },
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "remove {removable}", Signs: "!$removable", Label: "from the board goes", Group: boardGroup, Example: "remove key",
				Help: "the figure leaves the board, or every face-up token of the kind leaves the game",
			},
			func(a arguments) Effect { return Effect{more: a.removable()} },
		}},
		run: func(s *State, e Effect) {
			if e.more.index >= 0 {
				s.putFigure(e.more.index, Nowhere)
			} else if s.removeFaceUp(e.more.tokens, nil) {
				s.noteEffect(e)
			}
		},
		say: func(g *Game, e Effect) message.Message {
			if e.more.index >= 0 {
				return message.New("{figure, named} leaves the board", g.Figures[e.more.index].noun)
			}
			return message.New("every face-up {token} leaves the game", g.SayTokens(e.more.tokens, 1))
		},
		writes: func(e Effect) []Access {
			if e.more.index >= 0 {
				return []Access{{Part: PartFigures, Index: e.more.index, By: -1}}
			}
			return []Access{{Part: PartTokens, Tokens: e.more.tokens, By: -1}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "shuffle[ {section}]", Signs: "token swap token $section",
				Label: "the face-down tokens are shuffled in", Group: boardGroup, Example: "shuffle glade",
				Help: "what was peeked at there, or in each section, is forgotten and goes back into its bag",
			},
			func(a arguments) Effect { return Effect{N: a.section()} },
		}},
		run: func(s *State, e Effect) {
			s.shuffle(e.N)
			s.noteEffect(e)
		},
		say: func(g *Game, e Effect) message.Message {
			if e.N == NoSection {
				return message.New("the face-down tokens of each section are shuffled")
			}
			return message.New("the face-down tokens in {section, inline} are shuffled", g.Sections[e.N].noun)
		},
		writes:   func(e Effect) []Access { return []Access{{Part: PartTokens, Section: e.N}} },
		shuffles: true,
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "show {place}", Signs: "flip $place", Label: "the tokens are turned face up in", Group: boardGroup, Example: "show glade",
				Help: "owes the action `show`, which turns every face-down token there and sets nothing off",
			},
			func(a arguments) Effect {
				region := a.region()
				a.c.shown = append(a.c.shown, region)
				return Effect{more: &operands{index: len(a.c.shown) - 1, region: region}}
			},
		}},
		run: func(s *State, e Effect) { s.owe(mustShow, e.more.index) },
		say: func(_ *Game, e Effect) message.Message {
			return message.New("the tokens {place, on} are turned face up", e.more.region)
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartMoves}, {Part: PartTokens, Region: e.more.region, Maybe: true}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "set {place} {terrain}", Signs: "$place '= $terrain", Label: "the land changes", Layout: "{place} becomes {terrain}", Group: boardGroup,
				Example: "set mud water", Help: "every cell of the place but those under the snake and the bodies of passages; tokens and figures stay",
			},
			func(a arguments) Effect {
				a.c.repaints, a.c.setsTerrain = true, true
				return Effect{more: &operands{region: a.region(), terrain: a.terrain()}}
			},
		}},
		run: func(s *State, e Effect) {
			s.eachCell(e.more.region, func(cell Cell) {
				if s.canRepaint(cell) {
					s.setTerrain(cell, e.more.terrain)
				}
			})
			s.noteEffect(e)
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("{place, every} becomes {terrain}, except under the snake", e.more.region, g.SayTerrain(e.more.terrain))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartTerrain, Region: e.more.region, Terrain: e.more.terrain}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "move {figure} to {cell}", Signs: "$figure speed $cell",
				Label: "a figure is put somewhere", Layout: "{figure} is put on {cell}", Group: figureGroup,
				Example: "move wolf to glade.D3", Help: "puts it there, also back on the board, and it meets nobody",
			},
			func(a arguments) Effect { return Effect{Cell: a.cell(), more: &operands{index: a.thing(words.Figure)}} },
		}},
		run: func(s *State, e Effect) { s.putFigure(e.more.index, e.Cell) },
		say: func(g *Game, e Effect) message.Message {
			return message.New("{figure, named} is put on {cell}", g.Figures[e.more.index].noun, g.CellName(e.Cell))
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartFigures, Index: e.more.index, Cell: e.Cell}} },
	},
}

// walkingEffectWords come after "toward tail", which would else be read as a place.
var walkingEffectWords = []effectWord{
	walking(false, walksToward,
		words.Form{
			Pattern: "move {figure} {size} toward head", Signs: "$figure size*hop head", Also: []string{"move {figure} {size} towards head"},
			Label: "a figure chases the snake", Layout: "{figure} walks {size} toward the head", Example: "move wolf 2 toward head",
			Help: "N steps over ground, each to the first of north, east, south and west that is nearer; it stops if it bumps into the snake",
		},
		words.Form{
			Pattern: "move {figure} {size} toward {place}", Signs: "$figure size*hop $place", Also: []string{"move {figure} {size} towards {place}"},
			Label: "a figure walks somewhere", Layout: "{figure} walks {size} toward {place}", Example: "move wolf 1 toward home", Help: "the same toward the nearest cell of a place",
		}),
	walking(true, "{figure, named} walks {steps} away from {target, from}",
		words.Form{
			Pattern: "move {figure} {size} away from head", Signs: "head $figure size*hop",
			Label: "a figure flees from the snake", Layout: "{figure} walks {size} away from the head",
			Example: "move wolf 1 away from head", Help: "N steps, each to the first that is farther and free of the snake",
		},
		words.Form{
			Pattern: "move {figure} {size} away from {place}", Signs: "$place $figure size*hop",
			Label: "a figure flees from somewhere", Layout: "{figure} walks {size} away from {place}",
			Example: "move wolf 1 away from mud", Help: "the same away from a place",
		}),
}

const walksToward message.Pattern = "{figure, named} walks {steps} toward {target, toward}"

func (g *Game) saySteps(e Effect) message.Message {
	if e.isSizedInPlay() {
		return message.New("as many steps as {number}", g.saySize(e))
	}
	return message.New("{count, plural, one {# step} other {# steps}}", e.N)
}

// walking is a word that walks a figure, with a form for the head and one for any place.
func walking(away bool, sentence message.Pattern, forHead, forPlace words.Form) effectWord {
	forHead.Group, forPlace.Group = figureGroup, figureGroup
	by := -1 // as a write, a walk adds to the figure's distance or takes from it
	if away {
		by = 1
	}
	return effectWord{
		forms: []form[Effect]{
			{forHead, func(a arguments) Effect { return a.sized(1, &operands{index: a.thing(words.Figure)}) }},
			{forPlace, func(a arguments) Effect {
				return a.sized(1, &operands{index: a.thing(words.Figure), region: a.region()})
			}},
		},
		run: func(s *State, e Effect) {
			s.walk(e.more.index, min(s.sizeOf(e), MaxTrack), e.more.region, s.Head().Cell, away)
		},
		say: func(g *Game, e Effect) message.Message {
			target := message.New("the head##as a target")
			if e.more.region != nil {
				target = e.more.region.said
			}
			return message.New(sentence, g.Figures[e.more.index].noun, g.saySteps(e), target)
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartFigures, Index: e.more.index, Region: e.more.region, By: by * e.N, Walks: true, Maybe: e.isSizedInPlay()}}
		},
	}
}

func (s *State) canRepaint(cell Cell) bool {
	floor := s.floor(cell)
	return !s.Covers(cell) && floor != hollowBody && floor != offBoard
}

// liesFaceUp asks about one of the game's Spaces. A nil region is anywhere.
func (s *State) liesFaceUp(space int, m Match, in *Region) bool {
	token, at := s.tokens[space], &s.game.Spaces[space]
	return token.Lie == FaceUp && s.game.Matches(m, token.Kind, at.Section) && (in == nil || s.In(in, at.Cell))
}

func (s *State) removeFaceUp(m Match, in *Region) (removed bool) {
	for i := range s.tokens {
		if s.liesFaceUp(i, m, in) {
			s.tokens[i], removed = Token{Kind: NoKind}, true
		}
	}
	return removed
}

// shuffle forgets what was peeked at. What lies under the snake is about to be collected, and stays.
func (s *State) shuffle(section int) {
	for i, space := range s.game.Spaces {
		token := &s.tokens[i]
		if token.Lie != FaceDown || token.Unseen() || s.Covers(space.Cell) || section != NoSection && section != space.Section {
			continue
		}
		home := &s.game.Sections[space.Section]
		for j, lot := range home.Bag {
			if lot.Kind == token.Kind {
				s.bags[home.firstLot+j]++
				token.Kind = NoKind
			}
		}
	}
}
