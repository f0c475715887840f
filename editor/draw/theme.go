package draw

import (
	"strings"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// A theme is how a section looks. Its lists are of symbols, which take turns across the board.
type theme struct {
	name                 string
	ground, checks, grid string
	trees, furniture     []string
	// litter is strewn over the ground.
	litter  string
	passage string
}

var (
	woods  = []string{"tree-oak", "tree-fir", "tree-oak"}
	stores = []string{"furniture-barrel", "furniture-chest"}
)

var themes = []theme{
	{"forest", "#d3e3a6", "#cadc9a", "#a3ba74", woods, stores, "scene-tuft", "log"},
	{"meadow", "#e9eeb0", "#e1e8a2", "#b9c37a", []string{"tree-bush"}, stores, "scene-daisy", "log"},
	{"marsh", "#cde3c3", "#c2dbb8", "#98b893", []string{"tree-willow"}, stores, "scene-tuft", "log"},
	{"rocks", "#e9e0c6", "#e1d7ba", "#bdb08e", []string{"tree-fir"}, stores, "scene-pebbles", "tunnel"},
	{"kitchen", "#f7e8cb", "#eedab5", "#cdb48a", woods, []string{"furniture-barrel", "furniture-stove", "furniture-barrel"}, "", "ladder"},
	{"parlour", "#f6ddd2", "#efd0c3", "#d1a999", woods, []string{"furniture-armchair", "furniture-chest"}, "", "ladder"},
	{"laboratory", "#dfe5ec", "#d2dae4", "#a8b3c2", woods, []string{"furniture-jars", "furniture-cauldron"}, "", "ladder"},
	{"library", "#ecd9b0", "#e5cea0", "#c2a674", woods, []string{"furniture-books"}, "", "ladder"},
}

// Themes lists what a section's `theme` may be. Any other word looks like the first.
// The Sprite has a whole cell as "terrain-THEME-TERRAIN", where TERRAIN is ground, tree, water,
// stone, furniture, wall, door or passage.
func Themes() []string {
	names := make([]string, len(themes))
	for i, t := range themes {
		names[i] = t.name
	}
	return names
}

func themeNamed(name string) *theme {
	for i := range themes {
		if strings.EqualFold(themes[i].name, strings.TrimSpace(name)) {
			return &themes[i]
		}
	}
	return &themes[0]
}

// symbol is what stands on a cell of some terrain, or empty for ground.
func (t *theme) symbol(terrain salamamba.Terrain, variety int) string {
	switch terrain {
	case salamamba.Tree:
		return t.trees[variety%len(t.trees)]
	case salamamba.Furniture:
		return t.furniture[variety%len(t.furniture)]
	case salamamba.Water:
		return "scene-water"
	case salamamba.Stone:
		return "scene-stone"
	case salamamba.Wall:
		return "scene-wall"
	case salamamba.Door:
		return "scene-door"
	case salamamba.Hollow:
		return "passage-" + t.passage
	case salamamba.Void, salamamba.Ground:
	}
	return ""
}

func composeTerrains(compose composer) {
	terrains := map[string]salamamba.Terrain{
		"ground": salamamba.Ground, "tree": salamamba.Tree, "water": salamamba.Water, "stone": salamamba.Stone,
		"furniture": salamamba.Furniture, "wall": salamamba.Wall, "door": salamamba.Door, "passage": salamamba.Hollow,
	}
	for _, t := range themes {
		for name, terrain := range terrains {
			compose("terrain-"+t.name+"-"+name, func(c *canvas) { c.terrain(&t, terrain, Point{}) })
		}
	}
}

// Terrain draws one cell as a section with the given theme has it.
func Terrain(theme string, terrain salamamba.Terrain) *Picture {
	return icon(message.Message{}, func(c *canvas, middle Point) { c.terrain(themeNamed(theme), terrain, middle) })
}

func (c *canvas) terrain(t *theme, terrain salamamba.Terrain, at Point) {
	c.add(`<path d="M%vh100v100h-100z" fill="%s" stroke="%s" stroke-width="2"/>`, at.plus(-cell/2, -cell/2), t.ground, t.grid)
	if symbol := t.symbol(terrain, 0); symbol != "" {
		c.use(symbol, at, cell)
	}
}
