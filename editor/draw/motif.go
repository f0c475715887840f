package draw

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"coil/editor/internal/photo"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// A motif is what a `picture` names: one of ours, or one of the scenario's images. The zero motif is none.
type motif struct {
	ours string
	own  *rules.Image
}

func (m motif) isZero() bool { return m == motif{} }

// motifNamed prefers the scenario's own.
func motifNamed(art rules.Art, name string) motif {
	if own, found := art.Images.Get(strings.TrimSpace(name)); found {
		return motif{own: own}
	}
	return motif{ours: pictureNamed(name)}
}

func artOf(game rules.Game) rules.Art {
	switch game := game.(type) {
	case *salamamba.Game:
		return game.Art
	case *serpent.Game:
		return game.Art
	}
	return rules.Art{}
}

// An ownSymbol is an image in a frame.
type ownSymbol struct {
	image *rules.Image
	frame photo.Frame
}

// Pixels along an image's shorter side on a screen: for a token or the like, and for one that is shown whole.
const (
	screenPixels = 256
	wholePixels  = 600
)

// motif draws every picture that a scenario can choose. Ours keep clear of their square's corners, so an image's frame is a little larger.
func (c *canvas) motif(m motif, frame photo.Frame, at Point, size float64) {
	if m.own == nil {
		c.use("picture-"+m.ours, at, size)
		return
	}
	if frame != photo.Whole {
		size *= 1.14
	}
	if c.own == nil {
		c.own = map[string]ownSymbol{}
	}
	name := fmt.Sprintf("own-%s-%d", m.own.ID, frame)
	c.own[name] = ownSymbol{m.own, frame}
	c.add(`<use href="#%s" x="%v" y="%v" width="%[4]v" height="%[4]v"/>`, name, tenths(at.X-size/2), tenths(at.Y-size/2), tenths(size))
}

// ownDefinitions puts the images themselves into symbols. A damaged one stays empty.
func ownDefinitions(own map[string]ownSymbol) string {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(own)) {
		fit := photo.Fit{Frame: own[name].frame, Pixels: screenPixels}
		if fit.Frame == photo.Whole {
			fit.Pixels = wholePixels
		}
		fmt.Fprintf(&out, `<symbol id="%s" viewBox="-50 -50 100 100">`, name)
		if file, err := photo.Motif(context.Background(), own[name].image, fit); err == nil {
			fmt.Fprintf(&out, `<image x="-50" y="-50" width="100" height="100" href="data:%s;base64,%s"/>`, file.MediaType, base64.StdEncoding.EncodeToString(file.Data))
		}
		out.WriteString(`</symbol>`)
	}
	return out.String()
}

// Motif draws the picture of some name on its own, be it one of ours or one of the game's images. It is nil if there is none.
func Motif(game rules.Game, name string) *Picture {
	switch m := motifNamed(artOf(game), name); {
	case m.own != nil:
		return Photo(m.own)
	case m.ours != "":
		return Icon("picture-" + m.ours)
	}
	return nil
}

// Photo draws an image whole. Its longer side is that of a cell.
func Photo(image *rules.Image) *Picture {
	width, height := float64(image.Width), float64(image.Height)
	if image.Sideways {
		width, height = height, width
	}
	scale := cell / max(width, height)
	width, height = max(1, width*scale), max(1, height*scale)
	var c canvas
	c.motif(motif{own: image}, photo.Whole, Point{width / 2, height / 2}, cell)
	return c.picture(width, height, nil, message.Message{})
}

// Cover draws a game's cover, and is nil if it has none.
func Cover(game rules.Game) *Picture { return Motif(game, artOf(game).Cover) }

// Witch draws the witch as a game has him.
func Witch(game *salamamba.Game) *Picture {
	return icon(message.Message{}, func(c *canvas, middle Point) { c.witch(game.Art, middle, cell) })
}

func (c *canvas) witch(art rules.Art, at Point, size float64) {
	if m := motifNamed(art, art.Witch); !m.isZero() {
		c.motif(m, photo.Round, at, size*0.86)
		return
	}
	c.use("figure-witch", at, size)
}

// SpriteOf has the symbols that a game's own images add to the Sprite.
func SpriteOf(game rules.Game) string {
	var c canvas
	shown := func(frame photo.Frame, names ...string) {
		for _, name := range names {
			if m := motifNamed(artOf(game), name); m.own != nil {
				c.motif(m, frame, Point{}, cell)
			}
		}
	}
	round, square := chosenPictures(game)
	shown(photo.Round, round...)
	shown(photo.Square, square...)
	Unpack(context.Background(), game)
	return sprite(ownDefinitions(c.own))
}

// Unpack does the slow part of drawing the images that a game has chosen, on all cores.
func Unpack(ctx context.Context, game rules.Game) {
	round, square := chosenPictures(game)
	images := map[*rules.Image]bool{}
	for _, name := range slices.Concat(round, square) {
		if m := motifNamed(artOf(game), name); m.own != nil {
			images[m.own] = true
		}
	}
	photo.Unpack(ctx, slices.Collect(maps.Keys(images))...)
}

// chosenPictures names the pictures that a game draws in each frame.
func chosenPictures(game rules.Game) (round, square []string) {
	switch game := game.(type) {
	case *salamamba.Game:
		round = slices.Concat([]string{game.Art.Witch}, picturesOf(game.Counters), picturesOf(game.Areas), picturesOf(game.Figures), picturesOf(game.Decks),
			picturesOf(game.Cards), picturesOf(game.Choices), picturesOf(game.Options), picturesOf(game.Endings))
		for _, kind := range game.Kinds {
			round = append(round, kind.Picture)
		}
		for _, section := range game.Sections {
			round = append(round, section.Back)
		}
		square = slices.Concat(picturesOf(game.Terrains), picturesOf(game.Faces))
	case *serpent.Game:
		for seat := range game.Players {
			round = append(round, game.Seat(seat).Picture)
		}
	}
	return round, square
}

// ForPrint is SVG without the scenario's images, which a PDF embeds at its own resolution.
// Where a use names one, image finds it; it is nil for any other symbol.
func (p *Picture) ForPrint() (svg string, image func(symbol string) (*rules.Image, photo.Frame)) {
	own := p.own
	return p.wrap("<defs>" + definitions(p.symbols) + "</defs>" + p.body), func(symbol string) (*rules.Image, photo.Frame) {
		return own[symbol].image, own[symbol].frame
	}
}
