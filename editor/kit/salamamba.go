package kit

import (
	"fmt"
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/rules/salamamba"
)

type salamambaBox struct{ *salamamba.Game }

func (b salamambaBox) cutouts(k *kit) []cutout {
	magic, snake := make([]string, len(b.MagicDie)), make([]string, len(b.SnakeDie))
	for i, face := range b.MagicDie {
		magic[i] = face.String()
	}
	for i, score := range b.SnakeDie {
		snake[i] = strconv.Itoa(score)
	}
	return slices.Concat(b.tokens(k), b.tiles(k), []cutout{k.witch()}, k.die("magic die", magic), k.die("snake die", snake))
}

func (b salamambaBox) tokens(k *kit) []cutout {
	var all []cutout
	for i, section := range b.Sections {
		back := draw.Back(b.Game, i)
		for _, lot := range section.Bag {
			face := draw.Token(b.Kinds[lot.Kind])
			token := k.twoFaced(face.Linked("")+back.Linked(""), face.Label, face, back, 1)
			token.back, token.backCaption = k.bled(token.back), section.Name
			all = append(all, token.times(lot.Count)...)
		}
	}
	open := func(kind salamamba.Kind) {
		face := draw.Token(b.Kinds[kind])
		all = append(all, k.twoFaced(face.Linked(""), face.Label, face, face, 1))
	}
	for _, space := range b.Spaces {
		if space.Placed != salamamba.NoKind {
			open(space.Placed)
		}
	}
	for effect := range b.Effects() {
		if effect.Type == salamamba.Give {
			open(effect.Kind)
		}
	}
	for _, portal := range b.Portals {
		if picture := draw.Portal(portal.Name); len(portal.Entrances) > 0 {
			all = append(all, k.twoFaced("portal "+portal.Name, portal.Name+" marker", picture, picture, 1).times(2)...)
		}
	}
	return all
}

// bled widens the rim of a token's back, so that a printer that is a little off leaves no telltale white edge.
func (k *kit) bled(back func(x, y float64)) func(x, y float64) {
	if k.SaveInk {
		return back
	}
	return func(x, y float64) {
		k.SetFillColor(pdf.RGB("#7a5536"))
		k.Circle(x+k.Cell/2, y+k.Cell/2, k.Cell*0.47+1.1, "F")
		back(x, y)
	}
}

func (b salamambaBox) tiles(k *kit) []cutout {
	all := []cutout{k.flat("head", "head", draw.Icon("snake-head")), k.flat("tail", "tail", draw.Icon("snake-tail"))}
	doors := map[salamamba.Cell]bool{}
	for i := range b.Cells() {
		if cell := salamamba.Cell(i); b.Terrain(cell) == salamamba.Door {
			doors[cell] = true
		}
	}
	for effect := range b.Effects() {
		if effect.Type == salamamba.CloseDoor {
			doors[effect.Cell] = true
		}
	}
	all = append(all, k.flat("door", "door", draw.Icon("scene-door")).times(len(doors))...)
	for _, piece := range b.Pieces {
		name := piece.Shape
		if piece.Dust {
			name += " fairy dust"
		}
		all = append(all, k.flat(name, name, draw.Piece(piece.Shape, piece.Dust)).times(piece.Count)...)
	}
	for _, length := range b.Tunnels {
		name := fmt.Sprintf("tunnel %d", length)
		all = append(all, k.flat(name, name, draw.Passage("tunnel", length)))
	}
	return all
}

// witch folds over the tip of his hat, and stands on the two ends.
func (k *kit) witch() cutout {
	const size, foot = 20.0, 7.0
	figure := draw.Icon("figure-witch")
	return cutout{key: "witch", caption: "witch: fold", width: size, height: 2 * (size + foot), front: func(x, y float64) {
		fold := y + foot + size
		k.pen(grey)
		k.Rect(x, y, size, 2*(size+foot), "D")
		k.pen(grey, 0.3, 0.7)
		for _, line := range []float64{fold - size, fold, fold + size} {
			k.Line(x, line, x+size, line)
		}
		k.Picture(figure, x, fold+0.4, size/figure.Width)
		k.TransformBegin()
		k.TransformMirrorVertical(fold)
		k.Picture(figure, x, fold+0.4, size/figure.Width)
		k.TransformEnd()
	}}
}

func (b salamambaBox) log() logSheet {
	sheet := logSheet{columns: 1, opening: "roll", compass: true, stars: true, crib: [][2]string{
		{"roll hat2 3", "magic die, then snake die"},
		{"grow EEN C4=gnome", "the head’s steps, tokens found"},
		{"shrink; reverse", "put ; between actions"},
		{"peek B2=key", "the eye; reveal for the arc"},
		{"pick E1=book", "the witch’s mushroom"},
		{"portal blue H4 E", "its cell and side"},
		{"orb eye 3; book snake=2", "change the dice"},
		{"balloon EE; jug SSE", "grow over obstacles"},
		{"glasses B2=key; shovel N", "turn a token; dig"},
		{"broom B2>C5 C5>B2", "move tokens"},
		{"star jug; use boots", "witch back; a house item"},
	}}
	if b.Starts[0].Face != salamamba.NoFace {
		sheet.setUp = append(sheet.setUp, "start")
	}
	for _, portal := range b.Portals {
		if portal.Rolled {
			sheet.setUp = append(sheet.setUp, "entrance "+portal.Name)
		}
	}
	for _, kind := range b.KindsInPlay() {
		sheet.tokens = append(sheet.tokens, b.Kinds[kind])
	}
	return sheet
}
