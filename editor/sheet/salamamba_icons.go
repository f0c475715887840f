package sheet

import (
	"cmp"
	"slices"
	"strings"

	"coil/editor/draw"
	"coil/rules/salamamba"
	vocabulary "coil/rules/words"
)

var iconSymbols = map[string]string{
	"star": "sign-star", "head": "snake-head", "tail": "snake-tail", "tree": "tree-oak", "furniture": "furniture-chest",
	"water": "scene-water", "stone": "scene-stone", "wall": "scene-wall", "door": "scene-door",
}

// icon prefers a token, then one of the game's own pictures, then anything else that the scenario makes up.
func (c chapter) icon(name string) *draw.Picture {
	return cmp.Or(c.pictureOf(name, vocabulary.Kind), c.gameIcon(name),
		c.pictureOf(name, vocabulary.Figure, vocabulary.Counter, vocabulary.Terrain, vocabulary.Area, vocabulary.Face, vocabulary.Deck, vocabulary.Card, vocabulary.Choice, vocabulary.Option, vocabulary.Ending))
}

// gameIcon is nil unless the name is one that any chapter has.
func (c chapter) gameIcon(name string) *draw.Picture {
	switch _, isFace := salamamba.ParseFace(name); {
	case isFace:
		return draw.Die(name)
	case name == "witch":
		return draw.Witch(c.Game)
	case iconSymbols[name] != "":
		return draw.Icon(iconSymbols[name])
	case name == "log" || name == "ladder" || name == "tunnel":
		return draw.Passage(name, 1)
	}
	return nil
}

func (c chapter) emblem(thing salamamba.Named, usual string) *draw.Picture {
	return draw.EmblemIn(c.Game, thing, usual)
}

// pictureOf draws the thing with a key, of the first of some sorts that has one. It is nil if none does.
func (c chapter) pictureOf(key string, sorts ...vocabulary.Thing) *draw.Picture {
	for _, sort := range sorts {
		things, picture := c.thingsOf(sort)
		if i := slices.IndexFunc(things, func(thing salamamba.Named) bool { return strings.EqualFold(thing.Key, key) }); i >= 0 {
			return picture(i)
		}
	}
	return nil
}

func (c chapter) thingsOf(sort vocabulary.Thing) (things []salamamba.Named, picture func(index int) *draw.Picture) {
	emblems := func(all []salamamba.Named, usual string) {
		things, picture = all, func(i int) *draw.Picture { return c.emblem(all[i], usual) }
	}
	switch sort { //nolint:exhaustive // the rest have no picture
	case vocabulary.Kind:
		things = each(c.Kinds, func(kind salamamba.TokenKind) salamamba.Named { return salamamba.Named{Key: kind.Key} })
		picture = func(i int) *draw.Picture { return c.set.Token(salamamba.Kind(i)) }
	case vocabulary.Section:
		things = each(c.Sections, func(section salamamba.Section) salamamba.Named { return salamamba.Named{Key: section.Key} })
		picture = func(i int) *draw.Picture { return draw.Back(c.Game, i) }
	case vocabulary.Figure:
		things = each(c.Figures, func(figure salamamba.Figure) salamamba.Named { return figure.Named })
		picture = func(i int) *draw.Picture { return draw.Figure(c.Game, i) }
	case vocabulary.Terrain:
		things = each(c.Terrains, func(own salamamba.OwnTerrain) salamamba.Named { return own.Named })
		picture = func(i int) *draw.Picture { return draw.TerrainOf(c.Game, "", c.Terrains[i].Terrain) }
	case vocabulary.Area:
		things = each(c.Areas, func(area salamamba.Area) salamamba.Named { return area.Named })
		picture = func(i int) *draw.Picture { return draw.Area(c.Game, i) }
	case vocabulary.Face:
		things = each(c.Faces, func(own salamamba.OwnFace) salamamba.Named { return own.Named })
		picture = func(i int) *draw.Picture { return draw.Face(c.Game, c.Faces[i].Face) }
	case vocabulary.Counter:
		emblems(each(c.Counters, func(counter salamamba.Counter) salamamba.Named { return counter.Named }), "")
	case vocabulary.Deck:
		emblems(each(c.Decks, func(deck salamamba.Deck) salamamba.Named { return deck.Named }), "card")
	case vocabulary.Card:
		emblems(c.Cards, "card")
	case vocabulary.Choice:
		emblems(each(c.Choices, func(choice salamamba.Choice) salamamba.Named { return choice.Named }), "gift")
	case vocabulary.Option:
		emblems(c.Options, "gift")
	case vocabulary.Ending:
		emblems(each(c.Endings, func(ending salamamba.OwnEnding) salamamba.Named { return ending.Named }), "medal")
	}
	return things, picture
}

func (c chapter) tokenNames() []tokenName {
	return each(c.KindsInPlay(), func(kind salamamba.Kind) tokenName { return tokenName{c.Kinds[kind].Key, c.Noun(kind)} })
}
