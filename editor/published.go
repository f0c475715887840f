package editor

import (
	"fmt"

	"coil/rules/salamamba"
)

// BeyondTheBox says what the base and each variant need that the published box of Salamamba does not hold.
func (s *Scenario) BeyondTheBox() []Remark {
	remarks := []Remark{}
	for _, e := range s.editions {
		if g, ok := e.game.(*salamamba.Game); ok {
			for _, text := range shortfalls(g) {
				remarks = append(remarks, Remark{Text: text, Variant: e.variant})
			}
		}
	}
	return remarks
}

// The published box, by its list of components. Forest and castle tokens are counted together.
var published = []struct {
	parts string
	holds int
}{
	{"board sections", 4}, {"snake pieces", 14}, {"fairy-dust pieces", 2}, {"tunnel tiles", 3}, {"doors", 4}, {"portal entrances", 3},
	{"gnomes", 8}, {"crystals", 4}, {"keys", 4}, {"eggs", 1}, {"portal tokens", 4}, {"magic items", 16}, {"nasty animals", 20},
}

func shortfalls(g *salamamba.Game) (texts []string) {
	needs := boardParts(g)
	for kind, n := range tokensByKind(g) {
		if parts := tokenParts(g, salamamba.Kind(kind)); parts != "" {
			needs[parts] += n
		} else if n > 0 {
			texts = append(texts, fmt.Sprintf("The box has no token “%s”, and this needs %d.", g.Kinds[kind].Name, n))
		}
	}
	for _, box := range published {
		if needs[box.parts] > box.holds {
			texts = append(texts, fmt.Sprintf("This needs %d %s, and the box has %d.", needs[box.parts], box.parts, box.holds))
		}
	}
	return texts
}

func boardParts(g *salamamba.Game) map[string]int {
	needs := map[string]int{"board sections": len(g.Sections), "tunnel tiles": len(g.Tunnels)}
	for _, piece := range g.Pieces {
		needs[map[bool]string{false: "snake pieces", true: "fairy-dust pieces"}[piece.Dust]] += piece.Count
	}
	for _, portal := range g.Portals {
		needs["portal entrances"] += min(len(portal.Entrances), 1)
	}
	for cell := range salamamba.Cell(g.Cells()) {
		if g.Terrain(cell) == salamamba.Door {
			needs["doors"]++
		}
	}
	return needs
}

func tokensByKind(g *salamamba.Game) []int {
	counts := make([]int, len(g.Kinds))
	for _, section := range g.Sections {
		for _, lot := range section.Bag {
			counts[lot.Kind] += lot.Count
		}
	}
	for _, space := range g.Spaces {
		if space.Placed != salamamba.NoKind {
			counts[space.Placed]++
		}
	}
	return counts
}

// tokenParts is empty for a kind of the designer's own.
func tokenParts(g *salamamba.Game, kind salamamba.Kind) string {
	switch token := g.Kinds[kind]; {
	case token.Class == salamamba.PortalClass:
		return "portal tokens"
	case kind > salamamba.Shovel:
		return ""
	case token.Class == salamamba.ItemClass:
		return "magic items"
	case token.Class == salamamba.AnimalClass:
		return "nasty animals"
	default:
		return token.Key + "s"
	}
}
