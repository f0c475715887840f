package salamamba

import (
	"cmp"
	"slices"

	"coil/rules/internal/phrase"
	"coil/rules/message"
)

func (c *compiler) tokenKinds() {
	for _, kind := range BuiltInKinds() {
		c.addKind(kind)
	}
	for _, entry := range c.spec.Portals {
		token := PortalKind(entry.Key)
		if _, taken := c.kinds[fold(token.Key)]; c.name(path("portals", entry.Key), PortalClass.Noun(), taken) {
			token.Portal = len(c.Portals)
			c.Portals = append(c.Portals, Portal{Name: entry.Key, Kind: Kind(len(c.Kinds))})
			c.addKind(token)
		}
	}
	seen := map[string]bool{}
	for _, entry := range c.spec.Tokens {
		at, key := path("tokens", entry.Key), fold(entry.Key)
		if key != "" && slices.Contains(classKeys[:], key) {
			c.Fail(at, "{word} stands for a whole class of tokens in rules, so no token can have that key.", message.Quote(key)).OnKey = true
			continue
		}
		if !c.name(at, tokenTerm, seen[key]) {
			continue
		}
		if _, builtIn := c.kinds[key]; !builtIn {
			c.addKind(TokenKind{Key: entry.Key, Name: entry.Key, ownName: true})
		}
		seen[key] = true
		c.describe(at, &c.Kinds[c.kinds[key]], entry.Value)
	}
}

func (c *compiler) addKind(kind TokenKind) {
	c.kinds[fold(kind.Key)] = Kind(len(c.Kinds))
	c.Kinds = append(c.Kinds, kind)
}

func (c *compiler) describe(at []string, kind *TokenKind, spec TokenSpec) {
	if name := phrase.Name(spec.Name); name != "" || kind.ownName {
		kind.Name, kind.ownName = cmp.Or(name, kind.Name), true
		kind.noun = c.ownNoun(at, tokenTerm, kind.Name, spec.Plural, spec.Gender)
	}
	kind.Picture = spec.Picture
	asItem := len(spec.Use) > 0 || spec.Star != nil && *spec.Star
	switch {
	case kind.Class == PortalClass && (asItem || spec.Hats != nil):
		c.Fail(at, "A portal cannot have hats, a star or a use.")
	case asItem && (spec.Hats != nil || kind.Class == AnimalClass):
		c.Fail(at, "A token is a nasty animal with hats, or a magic item with a star or a use, but not both.")
	case spec.Hats != nil:
		c.Within(below(at, "hats"), message.New("The number of hats"), *spec.Hats, 0, MaxTrack)
		kind.Class, kind.Hats, kind.Star = AnimalClass, *spec.Hats, false
	case asItem:
		kind.Class = ItemClass
	}
	if spec.Star != nil {
		kind.Star = *spec.Star
	}
}

// itemEffects comes after the board and all kinds, which effects may name.
func (c *compiler) itemEffects() {
	for _, entry := range c.spec.Tokens {
		if kind, known := c.kinds[fold(entry.Key)]; known {
			c.Kinds[kind].Use = readAll(path("tokens", entry.Key, "use"), entry.Value.Use, c.effect)
		}
	}
}

func (c *compiler) bags() {
	for _, entry := range c.spec.Bags {
		at := path("bags", entry.Key)
		if c.spare[fold(entry.Key)] {
			continue
		}
		before := len(c.Problems)
		index, ok := c.section(at, entry.Key)
		c.onKey(before)
		if !ok {
			continue
		}
		section, total := &c.Sections[index], 0
		for _, lot := range entry.Value {
			before = len(c.Problems)
			kind, known := c.kind(below(at, lot.Key), lot.Key)
			c.onKey(before)
			if c.Within(below(at, lot.Key), message.New("The number of tokens"), lot.Value, 0, MaxTokens) && known && lot.Value > 0 {
				section.Bag = addLot(section.Bag, Lot{kind, lot.Value})
			}
		}
		for _, lot := range section.Bag {
			total += lot.Count
		}
		c.tokens += total
		if spec, _ := c.spec.Sections.Get(section.Key); total > len(spec.Spaces) {
			c.Fail(at, "The bag of {section, inline} holds {tokens, plural, one {# token} other {# tokens}}, "+
				"but the section has only {spaces, plural, one {# token space} other {# token spaces}}.", section.noun, total, len(spec.Spaces))
		}
	}
	lots := 0
	for i := range c.Sections {
		c.Sections[i].firstLot = lots
		lots += len(c.Sections[i].Bag)
	}
}

func addLot(bag []Lot, lot Lot) []Lot {
	if i := slices.IndexFunc(bag, func(other Lot) bool { return other.Kind == lot.Kind }); i >= 0 {
		bag[i].Count += lot.Count
		return bag
	}
	return append(bag, lot)
}

// onKey points the problems from an index on at their key instead of its value.
func (c *compiler) onKey(from int) {
	for i := from; i < len(c.Problems); i++ {
		c.Problems[i].OnKey = true
	}
}

func (c *compiler) placed() {
	for _, entry := range c.spec.Placed {
		at, before := path("placed", entry.Key), len(c.Problems)
		cell, ok := c.cell(at, entry.Key)
		if ok = ok && c.onGround(at, cell, "a placed token"); ok && c.spaceAt[cell] >= 0 {
			c.blame(at, cell, "{cell} is a token space or already holds a token, so nothing can be placed there.")
			ok = false
		}
		c.onKey(before)
		if kind, known := c.kind(at, entry.Value); ok && known {
			c.addSpace(cell, kind)
			c.tokens++
		}
	}
	c.Within(path("bags"), message.New("The number of tokens"), c.tokens, 0, MaxTokens)
}
