package salamamba

import (
	"slices"
	"strings"

	"coil/rules/message"
	"coil/rules/words"
)

// nearbyEffectWords act on what lies next to something, or under it.
var nearbyEffectWords = []effectWord{
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "remove {token} from {place}", Signs: "$place !$token",
				Label: "tokens vanish from somewhere", Layout: "{token} vanishes from {place}", Group: boardGroup,
				Example: "remove gnome from glade", Help: "every such token that lies face up there leaves the game",
			},
			func(a arguments) Effect { return Effect{more: &operands{tokens: a.tokens(), region: a.region()}} },
		}},
		run: func(s *State, e Effect) {
			if s.removeFaceUp(e.more.tokens, e.more.region) {
				s.noteEffect(e)
			}
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("every face-up {token} {place, on} leaves the game", g.SayTokens(e.more.tokens, 1), e.more.region)
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartTokens, Tokens: e.more.tokens, By: -1}} },
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "spread {terrain} over {place}", Signs: "$terrain hop $place",
				Label: "a terrain spreads", Layout: "{terrain} spreads over {place}", Group: boardGroup,
				Example: "spread mud over ground", Help: "as `set`, but only the cells of the place that had that terrain to their north, east, south or west",
			},
			func(a arguments) Effect {
				a.c.repaints, a.c.setsTerrain = true, true
				return Effect{more: &operands{region: a.region(), terrain: a.terrain()}}
			},
		}},
		run: func(s *State, e Effect) {
			if s.spread(e.more.terrain, e.more.region) {
				s.noteEffect(e)
			}
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("{terrain} spreads one cell north, east, south and west, but only {place, onto} and not under the snake", g.SayTerrain(e.more.terrain), e.more.region)
		},
		tell: func(g *Game, e Effect) message.Message {
			return message.New("{terrain} spreads##in a game's story", g.SayTerrain(e.more.terrain))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartTerrain, Region: e.more.region, Terrain: e.more.terrain}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "move {figure} {size} toward tail", Signs: "$figure size*hop tail",
				Also: []string{"move {figure} {size} towards tail"}, Group: figureGroup,
				Label: "a figure follows the snake", Layout: "{figure} walks {size} toward the tail", Example: "move wolf 2 toward tail",
				Help: "as toward the head, but toward the last of her cells that is ground",
			},
			func(a arguments) Effect { return a.sized(1, &operands{index: a.thing(words.Figure)}) },
		}},
		run: func(s *State, e Effect) {
			if last := slices.IndexFunc(s.snake, func(part Segment) bool { return s.floor(part.Cell) == openGround }); last >= 0 {
				s.walk(e.more.index, min(s.sizeOf(e), MaxTrack), nil, s.snake[last].Cell, false)
			}
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New(walksToward, g.Figures[e.more.index].noun, g.saySteps(e), message.New("the tail##as a target"))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartFigures, Index: e.more.index, By: -e.N, Walks: true, Maybe: e.isSizedInPlay()}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "move {figure} {size} {way}", Signs: "$figure size*hop $way",
				Label: "a figure walks straight on", Layout: "{figure} walks {size} {way}", Group: figureGroup,
				Example: "move wolf 2 E", Help: "N steps north, east, south or west on the table, as far as there is ground; it stops if it bumps into the snake",
			},
			func(a arguments) Effect {
				return a.sized(1, &operands{index: a.thing(words.Figure), way: a.way()})
			},
		}},
		run: func(s *State, e Effect) { s.walkStraight(e.more.index, min(s.sizeOf(e), MaxTrack), e.more.way) },
		say: func(g *Game, e Effect) message.Message {
			return message.New("{figure, named} walks {steps} to the {direction}, as far as the way is free", g.Figures[e.more.index].noun, g.saySteps(e), e.more.way)
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartFigures, Index: e.more.index, Walks: true, Maybe: true}}
		},
	},
}

func (a arguments) way() Direction {
	typed := a.find(words.Direction).Value()
	if way := strings.Index(directionLetters, typed); way >= 0 && len(typed) == 1 {
		return Direction(way)
	}
	a.c.Fail(a.at, "{word} is no way for a figure to walk. Write N, E, S or W, or say toward what it goes.", message.Quote(typed))
	return North
}

// spread finds all its cells before it changes any, so that it goes only one cell far.
func (s *State) spread(terrain Terrain, over *Region) bool {
	d := spareDistances.Get().(*distances)
	defer spareDistances.Put(d)
	d.queue = d.queue[:0]
	s.eachCell(over, func(cell Cell) {
		for way := North; way <= West && s.Terrain(cell) != terrain && s.canRepaint(cell); way++ {
			if s.Terrain(s.game.Next(cell, way)) == terrain {
				d.queue = append(d.queue, cell)
				return
			}
		}
	})
	for _, cell := range d.queue {
		s.setTerrain(cell, terrain)
	}
	return len(d.queue) > 0
}
