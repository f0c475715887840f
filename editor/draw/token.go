package draw

import (
	"cmp"
	"strconv"
	"strings"

	"coil/editor/internal/photo"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

var mushrooms = []string{"fly-agaric", "parasol", "chanterelle", "porcini"}

// spareBacks are for sections that name no back, so that up to eight can be told apart.
var spareBacks = append(mushrooms[:4:4], "acorn", "leaf", "flower", "clover")

var builtInPictures = map[string]string{"animal1": "spider", "animal2": "bat"}

var portalColours = map[string]string{
	"blue": "#3f86c9", "yellow": "#edbb1f", "pink": "#e676ab", "green": "#4ca04a", "red": "#d6453a",
	"orange": "#ee8a2a", "purple": "#8d63c9", "white": "#d9d6cf", "black": "#4d4856", "brown": "#9a6a3c",
}

// Token draws a kind of token face up. One without a known picture shows its first letters.
// Those may be the same as another kind's, which a TokenSet avoids.
func Token(kind salamamba.TokenKind) *Picture {
	label := kind.Noun().Message()
	if label.String() != kind.Name {
		label = message.Verbatim(kind.Name)
	}
	return icon(label, func(c *canvas, middle Point) { c.token(rules.Art{}, kind, "", middle, cell) })
}

// Back draws the tokens of one of the game's sections face down.
func Back(game *salamamba.Game, section int) *Picture {
	return icon(message.New("a face-down token of {section}", game.Sections[section].Noun()), func(c *canvas, middle Point) {
		c.back(backOf(game, section), middle, cell)
	})
}

func backOf(game *salamamba.Game, section int) motif {
	return cmp.Or(motifNamed(game.Art, game.Sections[section].Back), motif{ours: spareBacks[section%len(spareBacks)]})
}

func (c *canvas) back(m motif, at Point, size float64) {
	if m.own == nil {
		c.use("back-"+m.ours, at, size)
		return
	}
	c.use("face-down", at, size)
	c.motif(m, photo.Round, at, size*0.66)
}

// pictureNamed spells a picture's name as the art does, or is empty if there is no such picture.
func pictureNamed(name string) string {
	name = strings.Join(strings.Fields(strings.ToLower(name)), "-")
	if _, known := drawn()["picture-"+name]; known {
		return name
	}
	return ""
}

// PictureOf names the picture on a kind of token, or is empty if it has none.
func PictureOf(kind salamamba.TokenKind) string {
	return cmp.Or(pictureNamed(kind.Picture), builtInPictures[kind.Key], pictureNamed(kind.Key))
}

func tokenMotif(art rules.Art, kind salamamba.TokenKind) motif {
	return cmp.Or(motifNamed(art, kind.Picture), motif{ours: PictureOf(kind)})
}

// token takes letters that tell it from a look-alike, or "".
func (c *canvas) token(art rules.Art, kind salamamba.TokenKind, letters string, at Point, size float64) {
	unit := size / cell
	face, middle, room := "face-plain", at, 72*unit
	switch kind.Class {
	case salamamba.ItemClass:
		face = "face-item"
	case salamamba.AnimalClass:
		face, middle, room = "face-animal", at.plus(0, -11*unit), 60*unit
	case salamamba.PlainClass, salamamba.PortalClass:
	}
	c.use(face, at, size)
	switch picture := tokenMotif(art, kind); {
	case !picture.isZero():
		if c.motif(picture, photo.Round, middle, room); letters != "" {
			c.use("sign-tag", at.plus(0, -28*unit), size)
			c.fitted(letters, at.plus(0, -28*unit), 19*unit, 42*unit)
		}
	case kind.Class == salamamba.PortalClass:
		c.portal(portalName(kind), cmp.Or(letters, usualLetters(kind)), true, at, 84*unit)
	default:
		c.fitted(cmp.Or(letters, usualLetters(kind)), middle, room*0.44, room*0.96)
	}
	if kind.Star {
		c.use("sign-star", at.plus(25*unit, 25*unit), 30*unit)
	}
	if kind.Class == salamamba.AnimalClass {
		c.hats(kind.Hats, at.plus(0, 26*unit), 27*unit)
	}
}

// hats draws a row of up to three hats, or one hat and a number.
func (c *canvas) hats(n int, at Point, size float64) {
	if n > 3 {
		c.text(strconv.Itoa(n), at.plus(-size/2, 0), size*min(0.9, 1.5/float64(len(strconv.Itoa(n)))), ink)
		c.use("sign-hat", at.plus(size/2, 0), size)
		return
	}
	for i := range n {
		c.use("sign-hat", at.plus((float64(i)-float64(n-1)/2)*size*0.8, 0), size)
	}
}

// Portal draws the tile of a portal, by its name in the scenario.
func Portal(name string) *Picture {
	token := salamamba.PortalKind(name)
	return icon(token.Noun().Message(), func(c *canvas, middle Point) { c.portal(name, portalLetters(name), true, middle, cell) })
}

// portal carries a letter or a score, so that its colour is never the only clue.
func (c *canvas) portal(name, letter string, works bool, at Point, size float64) {
	symbol := "sign-portal-shut"
	if works {
		symbol = "sign-portal"
	}
	c.tinted(symbol, at, size, cmp.Or(portalColours[strings.ToLower(name)], "#3aa6a0"))
	c.fitted(letter, at, size*0.38, size*0.52)
}

// portalLetters tells apart the colours that begin alike.
func portalLetters(name string) string {
	return cmp.Or(map[string]string{"purple": "Pu", "black": "Bk", "brown": "Br"}[strings.ToLower(name)], firstLetters(1)(name))
}

func composeTokens(compose composer) {
	token := func(kind salamamba.TokenKind) {
		compose("token-"+kind.Key, func(c *canvas) { c.token(rules.Art{}, kind, "", Point{}, cell) })
	}
	for _, key := range []string{"gnome", "crystal", "key", "egg"} {
		token(salamamba.TokenKind{Key: key})
	}
	for _, key := range []string{"book", "orb", "broom", "glasses", "balloon", "jug", "shovel"} {
		token(salamamba.TokenKind{Key: key, Class: salamamba.ItemClass, Star: true})
	}
	for hats := 1; hats <= 2; hats++ {
		token(salamamba.TokenKind{Key: "animal" + strconv.Itoa(hats), Class: salamamba.AnimalClass, Hats: hats})
	}
	for colour := range portalColours {
		token(salamamba.TokenKind{Key: "portal-" + colour, Class: salamamba.PortalClass})
	}
	for _, picture := range Pictures() {
		compose("back-"+picture, func(c *canvas) {
			c.use("face-down", Point{}, cell)
			c.use("picture-"+picture, Point{}, 62)
		})
	}
}
