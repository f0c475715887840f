package salamamba

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/rules"
	"coil/rules/internal/phrase"
	"coil/rules/message"
	"coil/rules/words"
)

const defaultCounterMax = 99

// sorts are the things that a scenario makes up, each with the keys that a rule would read as its own words.
var sorts = map[words.Thing]struct {
	noun     message.Noun
	reserved []string
}{
	words.Counter: {message.Term("counter|counters"), []string{"witch", "turn", "length", "moves"}},
	words.Terrain: {message.Term("terrain|terrains"), keysOf(builtInTerrains)},
	words.Area:    {message.Term("area|areas"), []string{"head"}},
	words.Figure:  {message.Term("figure|figures"), []string{"head", "tail", "it"}},
	words.Face:    {message.Term("face|faces"), nil},
	words.Deck:    {message.Term("deck|decks"), nil},
	words.Card:    {message.Term("card|cards"), nil},
	words.Choice:  {message.Term("choice|choices"), nil},
	words.Option:  {message.Term("option|options"), nil},
	words.Ending:  {message.Term("ending|endings"), nil},
}

// named checks a new thing's key, which ends its path, and gives it its name. nameAt is where that is written.
func (c *compiler) named(thing words.Thing, at, nameAt []string, spec NameSpec) Named {
	key, sort := strings.TrimSpace(at[len(at)-1]), sorts[thing]
	_, isFace := ParseFace(key)
	switch {
	case slices.Contains(sort.reserved, fold(key)) || thing == words.Face && isFace ||
		(thing == words.Counter || thing == words.Face) && !strings.ContainsFunc(key, unicode.IsLetter):
		c.Fail(at, "{key} already means something in a rule, so it cannot be the key of {thing, some}.", message.Quote(key), sort.noun).OnKey = true
	default:
		c.name(at, sort.noun, slices.Contains(c.keys[thing], fold(key)))
	}
	c.keys[thing], c.laterWords = append(c.keys[thing], fold(key)), true
	name := cmp.Or(phrase.Name(spec.Name), strings.NewReplacer("-", " ", "_", " ").Replace(key))
	return Named{
		Key: key, Name: name, Picture: spec.Picture, Text: strings.TrimSpace(spec.Text),
		noun: c.ownNoun(nameAt, sort.noun, name, spec.Plural, spec.Gender).Unique(),
	}
}

// namedApart is for a thing whose name stands under `names`.
func (c *compiler) namedApart(thing words.Thing, at []string, list string, names rules.Map[NameSpec]) Named {
	key := at[len(at)-1]
	for _, entry := range names {
		if fold(entry.Key) == fold(key) {
			return c.named(thing, at, path("names", list, entry.Key), entry.Value)
		}
	}
	return c.named(thing, at, at, NameSpec{})
}

// terrains comes before the board, whose maps use their signs.
func (c *compiler) terrains() {
	for i, entry := range c.spec.Terrains {
		at, spec := path("terrains", entry.Key), entry.Value
		like := slices.Index(likenessKeys, cmp.Or(fold(spec.Like), "ground"))
		if like < 0 {
			c.Fail(below(at, "like"), "A terrain is like ground, obstacle or wall, not like {word}.", message.Quote(spec.Like))
		}
		sign, size := utf8.DecodeRuneInString(strings.TrimSpace(spec.Sign))
		_, builtIn := terrainNames[Terrain(sign)]
		switch {
		case size != len(strings.TrimSpace(spec.Sign)) || !unicode.IsGraphic(sign) || sign == utf8.RuneError:
			c.Fail(below(at, "sign"), "A terrain's sign is one letter, such as m, and {word} is not.", message.Quote(spec.Sign))
		case builtIn && sign < utf8.RuneSelf || slices.ContainsFunc(c.Terrains, func(t OwnTerrain) bool { return t.Sign == sign }):
			c.Fail(below(at, "sign"), "The sign {sign} already stands for another terrain.", message.Quote(string(sign)))
		}
		code := Terrain(ownTerrainBit | max(like, 0)<<likenessShift | i)
		c.Terrains, c.repaints = append(c.Terrains, OwnTerrain{c.named(words.Terrain, at, at, spec.NameSpec), code, sign}), true
	}
}

// terrainOfSign reads a map's sign. It may have the other letter case, unless that has a meaning of its own.
func (c *compiler) terrainOfSign(sign rune) (Terrain, bool) {
	if i := slices.IndexFunc(c.Terrains, func(t OwnTerrain) bool { return t.Sign == sign }); i >= 0 {
		return c.Terrains[i].Terrain, true
	}
	if terrain, ok := ParseTerrain(sign); ok {
		return terrain, true
	}
	if i := slices.IndexFunc(c.Terrains, func(t OwnTerrain) bool { return unicode.ToLower(t.Sign) == unicode.ToLower(sign) }); i >= 0 {
		return c.Terrains[i].Terrain, true
	}
	return Void, false
}

// things comes after the board, and before the dice and all that has house-rule words.
func (c *compiler) things() {
	if c.Players = 1; c.spec.Players != nil && c.Within(path("players"), message.New("The number of players"), *c.spec.Players, 1, MaxPlayers) {
		c.Players, c.laterWords = *c.spec.Players, true
	}
	c.counters()
	c.areas()
	c.figures()
	for i, entry := range c.spec.Faces {
		at := path("faces", entry.Key)
		c.Faces = append(c.Faces, OwnFace{c.named(words.Face, at, at, entry.Value), Face(firstOwnFace - i)})
	}
	c.decks()
	c.choices()
	if c.FaceUp, c.GoalText = c.spec.FaceUp, strings.TrimSpace(c.spec.GoalText); c.FaceUp {
		c.shown = append(c.shown, c.newRegion(c.cellsOfSection(NoSection), message.Message{}))
	}
	c.laterWords = c.laterWords || c.FaceUp || c.GoalText != ""
}

func (c *compiler) counters() {
	for _, entry := range c.spec.Counters {
		at, spec := path("counters", entry.Key), entry.Value
		counter := Counter{Named: c.named(words.Counter, at, at, spec.NameSpec), Min: spec.Min, Max: defaultCounterMax, Ticks: spec.Ticks}
		if spec.Max != nil {
			counter.Max = *spec.Max
		}
		if counter.Start = min(max(0, counter.Min), counter.Max); spec.Start != nil {
			counter.Start = *spec.Start
		}
		_ = c.Within(below(at, "min"), message.New("A counter's lowest value"), counter.Min, -MaxCount, MaxCount) &&
			c.Within(below(at, "max"), message.New("A counter's highest value"), counter.Max, counter.Min, MaxCount) &&
			c.Within(below(at, "start"), message.New("A counter's first value"), counter.Start, counter.Min, counter.Max)
		counter.countable = strings.TrimSpace(spec.Plural) != "" && counter.Min >= 0 && !counter.Ticks
		c.Counters = append(c.Counters, counter)
	}
}

func (c *compiler) areas() {
	for _, entry := range c.spec.Areas {
		at := path("areas", entry.Key)
		area, known := Area{Named: c.namedApart(words.Area, at, "areas", c.spec.Names.Areas)}, make([]bool, c.Cells())
		if _, taken := c.sections[fold(entry.Key)]; taken {
			c.Fail(at, "There is already {thing, some} called {key}.", sectionTerm, message.Quote(entry.Key)).OnKey = true
		}
		if len(entry.Value) == 0 {
			c.Warn(at, "The area {area} has no cells.", message.Quote(area.Name))
		}
		for i, text := range entry.Value {
			parsed := c.words.Parse("place", text)
			if parsed == nil || parsed.Arguments[0].Section == "" {
				c.Fail(item(at, i), "{text} is not a cell or a rectangle. Write glade.A3 or glade.A3:C4.", message.Quote(text))
				continue
			}
			for _, cell := range c.rectangle(item(at, i), &parsed.Arguments[0]) {
				if !known[cell] {
					known[cell], area.Cells = true, append(area.Cells, cell)
				}
			}
		}
		c.Areas = append(c.Areas, area)
	}
}

func (c *compiler) figures() {
	for _, entry := range c.spec.Figures {
		at, spec := path("figures", entry.Key), entry.Value
		figure := Figure{Named: c.named(words.Figure, at, at, spec.NameSpec), Blocks: spec.Blocks}
		if strings.TrimSpace(spec.At) != "" {
			figure.At, _ = c.cell(below(at, "at"), spec.At)
		}
		c.Figures, c.hinders = append(c.Figures, figure), c.hinders || spec.Blocks
	}
}

// member finds a card or an option, and adds it if this is its first mention. Two decks or choices may share one.
func (c *compiler) member(thing words.Thing, all *[]Named, at []string, key, list string, names rules.Map[NameSpec]) int {
	if i := indexOf(*all, key); i >= 0 {
		return i
	}
	before := len(c.Problems)
	*all = append(*all, c.namedApart(thing, below(at[:2], key), list, names))
	for i := before; i < len(c.Problems); i++ {
		if c.Problems[i].Path[0] != "names" {
			c.Problems[i].Path, c.Problems[i].OnKey = at, thing == words.Card
		}
	}
	return len(*all) - 1
}

func (c *compiler) decks() {
	lots := 0
	for _, entry := range c.spec.Decks {
		at := path("decks", entry.Key)
		deck := Deck{Named: c.namedApart(words.Deck, at, "decks", c.spec.Names.Decks), firstLot: lots}
		for _, lot := range entry.Value {
			card := c.member(words.Card, &c.Cards, below(at, lot.Key), lot.Key, "cards", c.spec.Names.Cards)
			if slices.ContainsFunc(deck.Cards, func(other CardLot) bool { return other.Card == card }) {
				c.Fail(below(at, lot.Key), "There is already {thing, some} called {key}.", sorts[words.Card].noun, message.Quote(lot.Key)).OnKey = true
			} else if c.Within(below(at, lot.Key), message.New("The number of cards"), lot.Value, 0, MaxCards) && lot.Value > 0 {
				deck.Cards = append(deck.Cards, CardLot{card, lot.Value})
			}
		}
		if lots += len(deck.Cards); len(deck.Cards) == 0 && !c.faultIn("decks") {
			c.Fail(at, "The deck {deck} needs at least one card.", message.Quote(deck.Name))
		}
		c.Decks = append(c.Decks, deck)
	}
}

func (c *compiler) choices() {
	for _, entry := range c.spec.Choices {
		at := path("choices", entry.Key)
		choice := Choice{Named: c.namedApart(words.Choice, at, "choices", c.spec.Names.Choices)}
		for i, key := range entry.Value {
			if option := c.member(words.Option, &c.Options, item(at, i), key, "options", c.spec.Names.Options); !slices.Contains(choice.Options, option) {
				choice.Options = append(choice.Options, option)
			}
		}
		if len(choice.Options) == 0 {
			c.Fail(at, "The choice {choice} needs at least one option.", message.Quote(choice.Name))
		}
		c.Choices = append(c.Choices, choice)
	}
}

func (c *compiler) endings() {
	for _, entry := range c.spec.Endings {
		at, spec := path("endings", entry.Key), entry.Value
		c.Endings = append(c.Endings, OwnEnding{
			Named: c.named(words.Ending, at, at, spec.NameSpec), If: readAll(below(at, "if"), spec.If, c.condition), Say: strings.TrimSpace(spec.Say),
		})
	}
}
