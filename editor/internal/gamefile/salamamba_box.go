package gamefile

import (
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// The parts of the published box. Forest and castle tokens are counted together.
const (
	boardSections   message.Pattern = "board section|board sections"
	snakePieces     message.Pattern = "snake piece|snake pieces"
	dustPieces      message.Pattern = "fairy-dust piece|fairy-dust pieces"
	tunnelTiles     message.Pattern = "tunnel tile|tunnel tiles"
	doors           message.Pattern = "door|doors"
	portalEntrances message.Pattern = "portal entrance|portal entrances"
	gnomes          message.Pattern = "gnome|gnomes"
	crystals        message.Pattern = "crystal|crystals"
	keys            message.Pattern = "key|keys"
	eggs            message.Pattern = "golden egg|golden eggs"
	portalTokens    message.Pattern = "portal token|portal tokens"
	magicItems      message.Pattern = "magic item|magic items"
	nastyAnimals    message.Pattern = "nasty animal|nasty animals"
)

// salamambaBox follows the box's list of components.
var salamambaBox = []struct {
	part  message.Pattern
	holds int
}{
	{boardSections, 4}, {snakePieces, 14}, {dustPieces, 2}, {tunnelTiles, 3}, {doors, 4}, {portalEntrances, 3},
	{gnomes, 8}, {crystals, 4}, {keys, 4}, {eggs, 1}, {portalTokens, 4}, {magicItems, 16}, {nastyAnimals, 20},
}

var plainParts = map[salamamba.Kind]message.Pattern{salamamba.Gnome: gnomes, salamamba.Crystal: crystals, salamamba.Key: keys, salamamba.Egg: eggs}

func beyondSalamambaBox(game rules.Game) (shortfalls []message.Message) {
	g := game.(*salamamba.Game)
	needs := boardParts(g)
	for kind := range salamamba.Kind(len(g.Kinds)) {
		n := g.InBox(salamamba.Anywhere(kind))
		if part := tokenPart(g, kind); part != "" {
			needs[part] += n
		} else if n > 0 {
			shortfalls = append(shortfalls, message.New("The box has no token “{token}”, and this needs {count}.", g.Noun(kind), n))
		}
	}
	for _, box := range salamambaBox {
		if needs[box.part] > box.holds {
			shortfalls = append(shortfalls, message.New("This needs {parts, some}, and the box has {count}.", message.Term(box.part).Times(needs[box.part]), box.holds))
		}
	}
	return shortfalls
}

func boardParts(g *salamamba.Game) map[message.Pattern]int {
	needs := map[message.Pattern]int{boardSections: len(g.Sections), tunnelTiles: len(g.Tunnels)}
	for _, piece := range g.Pieces {
		if piece.Dust {
			needs[dustPieces] += piece.Count
		} else {
			needs[snakePieces] += piece.Count
		}
	}
	for _, portal := range g.Portals {
		needs[portalEntrances] += min(len(portal.Entrances), 1)
	}
	for cell := range salamamba.Cell(g.Cells()) {
		if g.Terrain(cell) == salamamba.Door {
			needs[doors]++
		}
	}
	return needs
}

// tokenPart is empty for a kind of the designer's own.
func tokenPart(g *salamamba.Game, kind salamamba.Kind) message.Pattern {
	switch class := g.Kinds[kind].Class; {
	case class == salamamba.PortalClass:
		return portalTokens
	case int(kind) >= len(builtInKinds):
		return ""
	case class == salamamba.ItemClass:
		return magicItems
	case class == salamamba.AnimalClass:
		return nastyAnimals
	}
	return plainParts[kind]
}
