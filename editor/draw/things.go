package draw

import (
	"cmp"
	"strings"

	"coil/editor/internal/photo"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// An emblem stands for something that a scenario makes up: a picture, some letters, or both where the picture is not its alone.
type emblem struct {
	picture motif
	letters string
}

// PictureFor names the picture of ours that a thing has chosen or that its key suggests, or is empty if there is none.
func PictureFor(thing salamamba.Named) string {
	return cmp.Or(pictureNamed(thing.Picture), pictureNamed(thing.Key), pictureNamed(strings.TrimSuffix(thing.Key, "s")), otherWords[strings.ToLower(thing.Key)])
}

func motifFor(art rules.Art, thing salamamba.Named) motif {
	return cmp.Or(motifNamed(art, thing.Picture), motif{ours: PictureFor(thing)})
}

// named is any of the things that a scenario makes up.
type named interface{ Looks() salamamba.Named }

func picturesOf[T named](things []T) (names []string) {
	for _, thing := range things {
		names = append(names, thing.Looks().Picture)
	}
	return names
}

var otherWords = map[string]string{"home": "house", "weather": "cloud", "lives": "heart", "lightning": "storm", "bog": "mud"}

// emblems gives things of one sort emblems that all differ.
func emblems[T named](art rules.Art, things []T) []emblem {
	all, alike, taken := make([]emblem, len(things)), map[emblem][]int{}, map[string]bool{}
	for i, thing := range things {
		if all[i].picture = motifFor(art, thing.Looks()); all[i].picture.isZero() {
			all[i].letters = firstLetters(3)(thing.Looks().Name)
		}
		alike[all[i]] = append(alike[all[i]], i)
		taken[strings.ToLower(all[i].letters)] = len(alike[all[i]]) == 1
	}
	for _, e := range all {
		if group := alike[e]; len(group) > 1 {
			delete(alike, e)
			names := make([]string, len(group))
			for i, index := range group {
				names[i] = things[index].Looks().Name
			}
			for i, letters := range distinctLetters(names, 3, taken) {
				all[group[i]].letters = letters
			}
		}
	}
	return all
}

func (c *canvas) emblem(e emblem, frame photo.Frame, at Point, size float64) {
	if e.picture.isZero() {
		c.fitted(e.letters, at, size*0.46, size*0.96)
		return
	}
	if c.motif(e.picture, frame, at, size); e.letters != "" {
		c.use("sign-tag", at.plus(0, size*0.4), size*1.2)
		c.fitted(e.letters, at.plus(0, size*0.4), size*0.23, size*0.5)
	}
}

// Emblem is EmblemIn without a game's images.
func Emblem(thing salamamba.Named, usual string) *Picture {
	return EmblemIn(&salamamba.Game{}, thing, usual)
}

// EmblemIn draws a counter, deck, card, option or ending on a disc.
// Without a picture of its own it has its first letters, on the usual picture of its sort if there is one.
func EmblemIn(game *salamamba.Game, thing salamamba.Named, usual string) *Picture {
	e := emblem{picture: motifFor(game.Art, thing)}
	if e.picture.isZero() {
		e = emblem{motif{ours: pictureNamed(usual)}, firstLetters(3)(thing.Name)}
	}
	return icon(thing.Noun().Message(), func(c *canvas, middle Point) {
		c.use("face-plain", middle, cell)
		c.emblem(e, photo.Round, middle, 70)
	})
}

func figureEmblems(game *salamamba.Game) []emblem {
	return emblems(game.Art, game.Figures)
}

// Figure draws one of a game's figures.
func Figure(game *salamamba.Game, figure int) *Picture {
	return icon(game.Figures[figure].Noun().Message(), func(c *canvas, middle Point) {
		c.figure(game.Figures[figure], figureEmblems(game)[figure], middle, cell)
	})
}

// figure stands on a shield, so that nobody takes it for a token. That of one that blocks has a heavy rim.
func (c *canvas) figure(f salamamba.Figure, e emblem, at Point, size float64) {
	if f.Blocks {
		c.use("figure-barrier", at, size)
	} else {
		c.use("figure-shield", at, size)
	}
	c.emblem(e, photo.Round, at.plus(0, -0.04*size), size*0.7)
}

// Face draws a face of a game's magic die, built in or its own.
func Face(game *salamamba.Game, face salamamba.Face) *Picture {
	return icon(game.SayFace(face), func(c *canvas, middle Point) { c.face(game, face, middle, cell) })
}

func (c *canvas) face(game *salamamba.Game, face salamamba.Face, at Point, size float64) {
	for i, own := range game.Faces {
		if own.Face == face {
			c.use("die-blank", at, size)
			c.emblem(emblems(game.Art, game.Faces)[i], photo.Square, at, size*0.7)
			return
		}
	}
	c.die(face.String(), at, size)
}

func terrainEmblems(game *salamamba.Game) map[salamamba.Terrain]emblem {
	byTerrain := map[salamamba.Terrain]emblem{}
	for i, e := range emblems(game.Art, game.Terrains) {
		byTerrain[game.Terrains[i].Terrain] = e
	}
	return byTerrain
}

// TerrainOf is Terrain for a game's own terrains too.
func TerrainOf(game *salamamba.Game, theme string, terrain salamamba.Terrain) *Picture {
	own := game.OwnTerrain(terrain)
	if own == nil {
		return Terrain(theme, terrain)
	}
	return icon(own.Noun().Message(), func(c *canvas, middle Point) {
		c.terrain(themeNamed(theme), salamamba.Ground, middle)
		c.ownTerrain(terrain, terrainEmblems(game)[terrain], middle)
	})
}

var (
	patchColours = []string{"#e3c79b", "#dcecf5", "#f3d5e0", "#e2d9f2", "#fbeeb4", "#cfe8dc"}
	areaColours  = []string{"#c8322b", "#2f6fb0", "#8d3fa8", "#1f7a5a", "#b5622a", "#4d4856"}
)

// ownTerrain shows by its shape what it is like: a flat patch, a solid block, or a wall.
func (c *canvas) ownTerrain(terrain salamamba.Terrain, e emblem, at Point) {
	colour := patchColours[int(terrain)%32%len(patchColours)]
	switch {
	case terrain.IsGround():
		c.tinted("scene-patch", at, cell, colour)
	case terrain.IsObstacle():
		c.tinted("scene-block", at, cell, colour)
	default:
		c.use("scene-wall", at, cell)
		c.tinted("scene-block", at, 70, colour)
		c.emblem(e, photo.Square, at, 48)
		return
	}
	c.emblem(e, photo.Square, at, 68)
}

func areaEmblems(game *salamamba.Game) []emblem {
	return emblems(game.Art, game.Areas)
}

// Area draws one cell of an area, as a board marks it.
func Area(game *salamamba.Game, area int) *Picture {
	return icon(game.Areas[area].Noun().Message(), func(c *canvas, middle Point) {
		c.areaBorder(area, "M7 7H93V93H7Z")
		c.areaBadge(area, areaEmblems(game)[area], middle, 66)
	})
}

func (c *canvas) areaBorder(area int, path string) {
	c.add(`<path d="%s" stroke="%s" stroke-width="6" stroke-dasharray="12 12"/>`, path, areaColours[area%len(areaColours)])
}

func (c *canvas) areaBadge(area int, e emblem, at Point, size float64) {
	c.tinted("sign-badge", at, size, areaColours[area%len(areaColours)])
	c.emblem(e, photo.Round, at, size*0.72)
}

// sayFigures tells those who cannot see the board where its figures stand.
func sayFigures(game *salamamba.Game, state *salamamba.State) message.Message {
	var places []message.Message
	for i, figure := range game.Figures {
		if at := state.Figure(i); at != salamamba.Nowhere {
			places = append(places, message.New("{figure} on {cell}##in the description of a board", figure.Noun(), game.CellName(at)))
		}
	}
	return message.And(places)
}
