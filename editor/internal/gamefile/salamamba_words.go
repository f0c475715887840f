package gamefile

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/words"
)

// compiled says phrases as the engine does. An edition with errors has only the file's own words for them.
func compiled(say func(g *salamamba.Game, path []string) message.Message) Words {
	return func(e Edition, path []string, value *tree.Node) message.Message {
		if e.Compiled != nil {
			if g, ok := e.Compiled().(*salamamba.Game); ok {
				if said := say(g, path); !said.IsZero() {
					return said
				}
			}
		}
		var phrases []message.Message
		visitScalars(value.Without("name", "once"), nil, func(_ []string, phrase *tree.Node) { phrases = append(phrases, quoted(e, nil, phrase)) })
		return message.Join(", ", phrases)
	}
}

func goalWords(g *salamamba.Game, _ []string) message.Message { return g.SayConditions(g.Goal...) }

func ruleWords(g *salamamba.Game, path []string) message.Message {
	if i := slices.IndexFunc(g.Rules, func(rule salamamba.Rule) bool { return rule.Name == path[1] }); i >= 0 {
		return g.SayRule(g.Rules[i])
	}
	if i := slices.IndexFunc(g.Bans, func(ban salamamba.Ban) bool { return ban.Name == path[1] }); i >= 0 {
		return g.SayBan(g.Bans[i])
	}
	return message.Message{}
}

func useWords(g *salamamba.Game, path []string) message.Message {
	if kind, known := g.KindOf(path[1]); known {
		return g.SayEffects(g.Kinds[kind].Use...)
	}
	return message.Message{}
}

func needsWords(g *salamamba.Game, path []string) message.Message {
	if i := slices.IndexFunc(g.Portals, func(portal salamamba.Portal) bool { return portal.Name == path[1] }); i >= 0 {
		return g.SayConditions(g.Portals[i].Needs...)
	}
	return message.Message{}
}

func layoutWords(_ Edition, _ []string, place *tree.Node) message.Message {
	if degrees, _ := strconv.Atoi(place.Get("rotate").String()); degrees != 0 {
		return message.New("{cell} (turned by {degrees}°)", place.Get("at").String(), degrees)
	}
	return message.Verbatim(place.Get("at").String())
}

func mushroomWords(e Edition, _ []string, section *tree.Node) message.Message {
	return message.New("for {section, inline}", sections.Noun(e.View, section.String()))
}

// placeWords says a cell such as "glade.A3", or one with a direction.
func placeWords(e Edition, _ []string, place *tree.Node) message.Message {
	vocabulary := salamamba.Description.Vocabulary
	phrase := vocabulary.Parse("facing", place.String())
	if phrase == nil {
		phrase = vocabulary.Parse("place", place.String())
	}
	if phrase == nil || phrase.Arguments[0].Section == "" {
		return quoted(e, nil, place)
	}
	cell, section := phrase.Arguments[0], sections.Noun(e.View, phrase.Arguments[0].Section)
	said := message.New("{cell} in {section, inline}", strings.TrimSuffix(cell.Text+":"+cell.Corner, ":"), section)
	if cell.Text == words.CutOff {
		said = message.New("a cell that is cut off from {section, inline}", section)
	}
	for d := salamamba.North; d <= salamamba.West; d++ {
		if phrase.Values()["direction"] == d.String() {
			return message.New("{cell} (facing {direction})", said, d.Said())
		}
	}
	return said
}

func rolledPlaceWords(face func(Edition, string) message.Message) Words {
	return func(e Edition, path []string, value *tree.Node) message.Message {
		if value.Kind != tree.Map {
			return placeWords(e, path, value)
		}
		var places []message.Message
		for _, place := range value.Children {
			places = append(places, message.New("{place} for {face}", placeWords(e, path, place), face(e, place.Key)))
		}
		return message.And(places)
	}
}

func scoreWords(_ Edition, score string) message.Message {
	return message.New("a {score}##of a die", score)
}

func faceWords(e Edition, word string) message.Message {
	if face, known := salamamba.ParseFace(word); known {
		return face.Say()
	}
	return message.New("“{words}”", faces.Noun(e.View, word))
}

func faceItemWords(e Edition, _ []string, face *tree.Node) message.Message {
	return faceWords(e, face.String())
}
