package live

import (
	"slices"
	"strconv"

	"coil/editor/internal/ruletext"
	"coil/rules/message"
	"coil/rules/salamamba"
)

type chapter struct{ *salamamba.Game }

// things has all that the scenario makes up besides tokens, in the order in which a name is looked for among them.
func (c chapter) things() (all []*salamamba.Named) {
	add := func(n int, named func(int) *salamamba.Named) {
		for i := range n {
			all = append(all, named(i))
		}
	}
	add(len(c.Figures), func(i int) *salamamba.Named { return &c.Figures[i].Named })
	add(len(c.Counters), func(i int) *salamamba.Named { return &c.Counters[i].Named })
	add(len(c.Terrains), func(i int) *salamamba.Named { return &c.Terrains[i].Named })
	add(len(c.Areas), func(i int) *salamamba.Named { return &c.Areas[i].Named })
	add(len(c.Faces), func(i int) *salamamba.Named { return &c.Faces[i].Named })
	add(len(c.Decks), func(i int) *salamamba.Named { return &c.Decks[i].Named })
	add(len(c.Cards), func(i int) *salamamba.Named { return &c.Cards[i] })
	add(len(c.Choices), func(i int) *salamamba.Named { return &c.Choices[i].Named })
	add(len(c.Options), func(i int) *salamamba.Named { return &c.Options[i] })
	add(len(c.Endings), func(i int) *salamamba.Named { return &c.Endings[i].Named })
	return all
}

func (c chapter) Names() ruletext.Names {
	names := ruletext.Names{Game: c.Name(), Stars: c.Levels()}
	for i, kind := range c.Kinds {
		names.Tokens = append(names.Tokens, kind.Key)
		names.Pictured = append(names.Pictured, ruletext.NamedIcon{Name: kind.Key, Label: c.Noun(salamamba.Kind(i)).Message()})
	}
	for _, thing := range c.things() {
		names.Pictured = append(names.Pictured, ruletext.NamedIcon{Name: thing.Key, Label: thing.Noun().Message()})
	}
	for _, section := range c.Sections {
		names.Sections = append(names.Sections, section.Key)
	}
	for _, counter := range c.Counters {
		names.Counters = append(names.Counters, counter.Key)
	}
	return names
}

func (c chapter) Value(p ruletext.Placeholder) message.Message {
	n := 0
	switch p.Name {
	case "turn-limit":
		n = c.TurnLimit
	case "track-length":
		n = c.Track.Last
	case "pace":
		n = c.Track.Pace
	case "star":
		level, _ := strconv.Atoi(p.Words[0]) // resolved already
		n = c.Track.Stars[level-1]
	case "pieces":
		for _, piece := range c.Pieces {
			if !piece.Dust {
				n += piece.Count
			}
		}
	case "counter":
		counter := c.Counters[slices.IndexFunc(c.Counters, func(counter salamamba.Counter) bool { return counter.Key == p.Words[0] })]
		if n = counter.Start; len(p.Words) > 1 {
			n = map[string]int{"min": counter.Min, "max": counter.Max}[p.Words[1]]
		}
	case "count":
		section := ""
		if len(p.Words) > 1 {
			section = p.Words[2]
		}
		n = Count(c.Game, p.Words[0], section)
	}
	return number(n)
}

var classes = map[string]salamamba.Class{"animal": salamamba.AnimalClass, "item": salamamba.ItemClass, "portal": salamamba.PortalClass}

// Count counts the tokens of a kind or class that are set up in one section, or with "" in all.
func Count(g *salamamba.Game, what, sectionKey string) (n int) {
	add := func(kind salamamba.Kind, section, count int) {
		class, isClass := classes[what]
		matches := what == "token" || what == g.Kinds[kind].Key || isClass && class == g.Kinds[kind].Class
		if matches && (sectionKey == "" || sectionKey == g.Sections[section].Key) {
			n += count
		}
	}
	for i, section := range g.Sections {
		for _, lot := range section.Bag {
			add(lot.Kind, i, lot.Count)
		}
	}
	for _, space := range g.Spaces {
		if space.Placed != salamamba.NoKind {
			add(space.Placed, space.Section, 1)
		}
	}
	return n
}

func (c chapter) Texts() []Text {
	texts := []Text{{[]string{}, &c.GoalText, func() message.Message {
		return message.New("You all win together as soon as {conditions}.", c.SayConditions(c.Goal...))
	}}}
	for i := range c.Rules {
		rule, owner := &c.Rules[i], []string{"rules", c.Rules[i].Name}
		texts = append(texts, Text{owner, &rule.Text, func() message.Message { return c.SayRule(*rule) }}, Text{Owner: owner, Words: &rule.Say})
	}
	for i := range c.Bans {
		ban := &c.Bans[i]
		texts = append(texts, Text{[]string{"rules", ban.Name}, &ban.Text, func() message.Message { return c.SayBan(*ban) }})
	}
	for i := range c.Endings {
		ending, owner := &c.Endings[i], []string{"endings", c.Endings[i].Key}
		texts = append(texts, Text{owner, &ending.Text, func() message.Message { return SayEnding(c.Game, *ending) }}, Text{Owner: owner, Words: &ending.Say})
	}
	things := c.things()
	for _, thing := range things[:len(things)-len(c.Endings)] {
		texts = append(texts, Text{Words: &thing.Text})
	}
	return texts
}

// SayEnding is Coil's sentence for when an ending is the one.
func SayEnding(g *salamamba.Game, ending salamamba.OwnEnding) message.Message {
	if len(ending.If) == 0 {
		return message.New("Any other win.")
	}
	return message.New("If {conditions}.##an ending", g.SayConditions(ending.If...))
}
