package salamamba

import "coil/rules/message"

// withinLimits comes first, so that nothing later does work out of proportion.
func (c *compiler) withinLimits() bool {
	spec := c.spec
	phrases, cards, options, patches := len(spec.Goal), 0, 0, 0
	for _, rule := range spec.Rules {
		phrases += len(rule.Value.If) + len(rule.Value.Do)
	}
	for _, token := range spec.Tokens {
		phrases += len(token.Value.Use)
	}
	for _, portal := range spec.Portals {
		phrases += len(portal.Value.Needs)
	}
	for _, ending := range spec.Endings {
		phrases += len(ending.Value.If)
	}
	for _, deck := range spec.Decks {
		cards += len(deck.Value)
	}
	for _, choice := range spec.Choices {
		options += len(choice.Value)
	}
	for _, area := range spec.Areas {
		patches += len(area.Value)
	}
	for _, limit := range []struct {
		key         string
		what        message.Pattern
		count, most int
	}{
		{"sections", "The number of sections", len(spec.Sections), MaxSections},
		{"tokens", "The number of kinds of token", len(spec.Tokens), MaxTokens},
		{"portals", "The number of portals", len(spec.Portals), MaxTokens},
		{"tunnels", "The number of tunnel tiles", len(spec.Tunnels), MaxPieces},
		{"rules", "The number of rules", len(spec.Rules), MaxRules},
		{"rules", "The number of conditions and effects", phrases, MaxPhrases},
		{"counters", "The number of counters", len(spec.Counters), MaxCounters},
		{"terrains", "The number of terrains", len(spec.Terrains), MaxTerrains},
		{"areas", "The number of areas", len(spec.Areas), MaxAreas},
		{"areas", "The number of cells and rectangles in areas", patches, mostPatches},
		{"figures", "The number of figures", len(spec.Figures), MaxFigures},
		{"faces", "The number of your own faces", len(spec.Faces), MaxFaces},
		{"decks", "The number of decks", len(spec.Decks), MaxDecks},
		{"decks", "The number of kinds of card", cards, MaxCards},
		{"choices", "The number of choices", len(spec.Choices), MaxDecks},
		{"choices", "The number of options", options, MaxCards},
		{"endings", "The number of endings", len(spec.Endings), MaxEndings},
	} {
		c.Within(path(limit.key), message.New(limit.what), limit.count, 0, limit.most)
	}
	return !c.HasError()
}

// mostPatches bounds the cells and rectangles of all areas, and again the different places that rules name.
const mostPatches = 4096
