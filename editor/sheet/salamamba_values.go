package sheet

import (
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/ruletext"
	"coil/rules/salamamba"
)

func (c chapter) names() ruletext.Names {
	return ruletext.Names{
		Game: c.Name(), Stars: c.Levels(),
		Tokens:   each(c.Kinds, func(kind salamamba.TokenKind) string { return kind.Key }),
		Sections: each(c.Sections, func(section salamamba.Section) string { return section.Key }),
	}
}

func (c chapter) value(p ruletext.Placeholder) string {
	n := 0
	switch p.Name {
	case "turn-limit":
		n = c.TurnLimit
	case "track-length":
		n = c.Track.Last
	case "star":
		level, _ := strconv.Atoi(p.Words[0]) // resolved already
		n = c.Track.Stars[level-1]
	case "pieces":
		for _, piece := range c.Pieces {
			if !piece.Dust {
				n += piece.Count
			}
		}
	case "count":
		section := ""
		if len(p.Words) > 1 {
			section = p.Words[2]
		}
		n = c.count(p.Words[0], section)
	}
	return strconv.Itoa(n)
}

var classes = map[string]salamamba.Class{"animal": salamamba.AnimalClass, "item": salamamba.ItemClass, "portal": salamamba.PortalClass}

// count counts the tokens of a kind or class that are set up in one section, or with "" in all.
func (c chapter) count(what, sectionKey string) (n int) {
	add := func(kind salamamba.Kind, section, count int) {
		class, isClass := classes[what]
		matches := what == "token" || what == c.Kinds[kind].Key || isClass && class == c.Kinds[kind].Class
		if matches && (sectionKey == "" || sectionKey == c.Sections[section].Key) {
			n += count
		}
	}
	for i, section := range c.Sections {
		for _, lot := range section.Bag {
			add(lot.Kind, i, lot.Count)
		}
	}
	for _, space := range c.Spaces {
		if space.Placed != salamamba.NoKind {
			add(space.Placed, space.Section, 1)
		}
	}
	return n
}

var iconSymbols = map[string]string{
	"witch": "figure-witch", "star": "sign-star", "head": "snake-head", "tail": "snake-tail", "tree": "tree-oak", "furniture": "furniture-chest",
	"water": "scene-water", "stone": "scene-stone", "wall": "scene-wall", "door": "scene-door",
}

func (c chapter) icon(name string) *draw.Picture {
	if kind, found := c.KindOf(name); found {
		return c.set.Token(kind)
	}
	if symbol, found := iconSymbols[name]; found {
		return draw.Icon(symbol)
	}
	if name == "log" || name == "ladder" || name == "tunnel" {
		return draw.Passage(name, 1)
	}
	return draw.Die(name)
}

func (c chapter) tokenNames() []tokenName {
	return each(c.KindsInPlay(), func(kind salamamba.Kind) tokenName { return tokenName{c.Kinds[kind].Key, c.Noun(kind)} })
}
