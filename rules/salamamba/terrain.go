package salamamba

import (
	"slices"

	"coil/rules/message"
)

// Terrain is what a cell is made of. A built-in one's value is its sign in a map.
// A scenario's own have codes past ASCII, so ask IsGround, IsObstacle or Like rather than compare.
type Terrain byte

// The built-in terrains. Hollow is the body of a log, ladder or tunnel.
const (
	Void      Terrain = '_'
	Ground    Terrain = '.'
	Tree      Terrain = 'T'
	Water     Terrain = '~'
	Stone     Terrain = 'o'
	Furniture Terrain = 'F'
	Wall      Terrain = '#'
	Hollow    Terrain = '='
	Door      Terrain = 'D'
)

// An own terrain's code has this bit, then its place in likenesses, then its index into Game.Terrains.
const (
	ownTerrainBit = 0x80
	likenessShift = 5
)

// likenesses are what an own terrain can be like, by their words in a file.
var (
	likenesses   = [4]Terrain{Ground, Stone, Wall, Wall}
	likenessKeys = []string{"ground", "obstacle", "wall"}
)

// Like is the built-in terrain that this behaves as: itself, or for a scenario's own Ground, Stone or Wall.
func (t Terrain) Like() Terrain {
	if t&ownTerrainBit == 0 {
		return t
	}
	return likenesses[t>>likenessShift&3]
}

// IsGround reports whether the snake may lie on this terrain.
func (t Terrain) IsGround() bool { return t.Like() == Ground }

// IsObstacle reports whether a balloon, jug or shovel gets the snake past this terrain.
func (t Terrain) IsObstacle() bool {
	t = t.Like()
	return t == Tree || t == Water || t == Stone || t == Furniture
}

var terrainNames = map[Terrain]message.Pattern{
	Void: "no board##in a sentence", Ground: "ground##in a sentence", Tree: "a tree", Water: "water##in a sentence", Stone: "a stone",
	Furniture: "furniture##in a sentence", Wall: "a wall", Hollow: "the body of a passage", Door: "a closed door",
}

// Said names a built-in terrain in a sentence: "a tree", "water". Game.SayTerrain knows a scenario's own too.
func (t Terrain) Said() message.Message { return message.New(terrainNames[t.Like()]) }

func (t Terrain) String() string { return t.Said().String() }

// builtInTerrains are those that a rule can name.
var builtInTerrains = []OwnTerrain{
	{Named{Key: "ground", noun: message.Term("ground|ground")}, Ground, '.'},
	{Named{Key: "tree", noun: message.Term("tree|trees")}, Tree, 'T'},
	{Named{Key: "water", noun: message.Term("water|water")}, Water, '~'},
	{Named{Key: "stone", noun: message.Term("stone|stones")}, Stone, 'o'},
	{Named{Key: "furniture", noun: message.Term("furniture|furniture")}, Furniture, 'F'},
	{Named{Key: "wall", noun: message.Term("wall|walls")}, Wall, '#'},
	{Named{Key: "door", noun: message.Term("door|doors")}, Door, 'D'},
}

// OwnTerrain describes one of the scenario's own terrains, and is nil for a built-in one.
func (g *Game) OwnTerrain(t Terrain) *OwnTerrain {
	if t&ownTerrainBit == 0 {
		return nil
	}
	return &g.Terrains[t&(1<<likenessShift-1)]
}

// namedTerrain is for any terrain but Void and Hollow.
func (g *Game) namedTerrain(t Terrain) *OwnTerrain {
	if own := g.OwnTerrain(t); own != nil {
		return own
	}
	return &builtInTerrains[slices.IndexFunc(builtInTerrains, func(known OwnTerrain) bool { return known.Terrain == t })]
}

func (g *Game) terrainOf(key string) (Terrain, bool) {
	for _, terrains := range [][]OwnTerrain{g.Terrains, builtInTerrains} {
		if i := indexOf(terrains, key); i >= 0 {
			return terrains[i].Terrain, true
		}
	}
	return Void, false
}

// SayTerrain names a terrain in a sentence.
func (g *Game) SayTerrain(t Terrain) message.Message {
	if own := g.OwnTerrain(t); own != nil {
		return message.Verbatim(own.Name)
	}
	return t.Said()
}
