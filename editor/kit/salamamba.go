package kit

import (
	"fmt"
	"slices"

	"coil/editor/draw"
	"coil/editor/internal/needs"
	"coil/editor/internal/pdf"
	"coil/rules/message"
	"coil/rules/salamamba"
)

type salamambaBox struct {
	*salamamba.Game
	set draw.TokenSet
}

func (b salamambaBox) cutouts(k *kit) []cutout {
	var magic []*draw.Picture
	for _, face := range b.MagicDie {
		magic = append(magic, draw.Face(b.Game, face))
	}
	witch := k.standing(k.say("witch: fold"), draw.Witch(b.Game), 20)
	return slices.Concat(inPart(tokensPart, b.tokens(k)...), inPart(piecesPart, b.tiles(k)...), b.things(k), inPart(figuresPart, witch),
		k.die(k.say("magic die##to fold"), magic), k.die(k.say("snake die##to fold"), scoreFaces(b.SnakeDie)))
}

func (b salamambaBox) tokens(k *kit) []cutout {
	var all []cutout
	for i, section := range b.Sections {
		back := draw.Back(b.Game, i)
		for _, lot := range section.Bag {
			face := b.set.Token(lot.Kind).In(k.Language)
			token := k.twoFaced(face.Linked("")+back.Linked(""), face.Label, face, back, 1)
			token.back, token.backCaption = k.bled(token.back), k.say("{section}", section.Noun())
			all = append(all, token.times(lot.Count)...)
		}
	}
	open := func(kind salamamba.Kind, count int) {
		face := b.set.Token(kind).In(k.Language)
		all = append(all, k.twoFaced(face.Linked(""), face.Label, face, face, 1).times(count)...)
	}
	for _, space := range b.Spaces {
		if space.Placed != salamamba.NoKind {
			open(space.Placed, 1)
		}
	}
	for _, gift := range needs.Gifts(b.Game) {
		open(gift.Kind, gift.Count)
	}
	for _, portal := range needs.MarkedPortals(b.Game) {
		picture := b.set.Portal(portal)
		all = append(all, k.twoFaced("portal "+picture.Linked(""), k.say("{portal} marker", b.Noun(portal.Kind)), picture, picture, 1).times(2)...)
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
	flat := func(picture *draw.Picture, name message.Pattern, args ...any) cutout {
		return k.flat(picture.Linked(""), k.say(name, args...), picture)
	}
	all := []cutout{flat(draw.Icon("snake-head"), "head##to cut out"), flat(draw.Icon("snake-tail"), "tail##to cut out")}
	all = append(all, flat(draw.Icon("scene-door"), "door##to cut out").times(len(b.Doors()))...)
	spare := needs.SparePieces(b.Game)
	for i, piece := range b.Pieces {
		name := message.Pattern("{shape}")
		if piece.Dust {
			name = "{shape} fairy dust"
		}
		c := flat(draw.Piece(piece.Shape, piece.Dust), name, piece.Shape)
		c.likeness = fmt.Sprint(needs.PlainShape(piece.Shape), piece.Dust)
		all = append(all, c.times(piece.Count+spare[i])...)
	}
	for _, length := range b.Tunnels {
		all = append(all, flat(draw.Passage("tunnel", length), "tunnel {length}", length))
	}
	return all
}

// standing is a figure that folds over its top, and stands on the two ends.
func (k *kit) standing(caption string, figure *draw.Picture, size float64) cutout {
	foot := 0.35 * size
	return cutout{key: figure.Linked(""), caption: caption, width: size, height: 2 * (size + foot), front: func(x, y float64) {
		fold := y + foot + size
		k.pen(grey)
		k.Rect(x, y, size, 2*(size+foot), "D")
		k.pen(grey, 0.3, 0.7)
		for _, line := range []float64{fold - size, fold, fold + size} {
			k.Line(x, line, x+size, line)
		}
		k.Picture(figure, x, fold+0.4, size/figure.Width)
		k.TransformBegin()
		k.TransformRotate(180, x+size/2, fold)
		k.Picture(figure, x, fold+0.4, size/figure.Width)
		k.TransformEnd()
	}}
}

func (b salamambaBox) log(effects map[string]bool) logSheet {
	has := func(kinds ...salamamba.Kind) bool {
		return slices.ContainsFunc(b.KindsInPlay(), func(kind salamamba.Kind) bool { return slices.Contains(kinds, kind) })
	}
	items := slices.ContainsFunc(b.KindsInPlay(), func(kind salamamba.Kind) bool { return b.Kinds[kind].Class == salamamba.ItemClass })
	spells := slices.Contains(b.MagicDie, salamamba.Eye) || slices.Contains(b.MagicDie, salamamba.Arc) || effects["spell eye"] || effects["spell arc"]
	picks := effects["witch picks {section}"] || slices.ContainsFunc(b.Track.Mushrooms, func(section int) bool { return section != salamamba.NoSection })
	sheet := logSheet{columns: 1, opening: "roll", compass: true, stars: true}
	add := func(needed bool, notation string, meaning message.Pattern) {
		sheet.crib = append(sheet.crib, example{notation, meaning, !needed})
	}
	add(b.HasMagicDie(), "roll hat2 3", "magic die, then snake die")
	add(!b.HasMagicDie() || effects["pace {steps}"], "roll 3", "the snake die")
	add(effects["reroll"] && b.HasMagicDie(), "reroll hat1 2", "the dice, rolled again")
	add(effects["reroll"] && !b.HasMagicDie(), "reroll 2", "the die, rolled again")
	add(true, "grow EEN C4=gnome", "the head’s steps, tokens found")
	add(true, "shrink; reverse", "put ; between actions")
	add(spells, "peek B2=key", "the eye; reveal for the arc")
	add(picks, "pick E1=book", "the witch’s mushroom")
	add(len(b.Portals) > 0, "portal blue H4 E", "its cell and side")
	add(has(salamamba.Orb, salamamba.Book), "orb eye 3; book snake=2", "change the dice")
	add(has(salamamba.Balloon, salamamba.Jug), "balloon EE; jug SSE", "grow over obstacles")
	add(has(salamamba.Glasses, salamamba.Shovel), "glasses B2=key; shovel N", "turn a token; dig")
	add(has(salamamba.Broom), "broom B2>C5 C5>B2", "move tokens")
	add(items, "star jug; use boots", "witch back; a house item")
	add(b.FaceUp || effects["show {place}"], "show B2=gnome C3=key", "the tokens as they are dealt")
	add(len(b.Cards) > 0, "draw "+firstKey(b.Cards), "the card that is drawn")
	add(len(b.Options) > 0, "choose "+firstKey(b.Options), "what is chosen")
	if b.Starts[0].Face != salamamba.NoFace {
		sheet.setUp = append(sheet.setUp, "start")
	}
	for _, portal := range b.Portals {
		if portal.Rolled {
			sheet.setUp = append(sheet.setUp, "entrance "+portal.Name)
		}
	}
	for _, kind := range b.KindsInPlay() {
		sheet.tokens = append(sheet.tokens, cribToken{b.set.Token(kind), b.Kinds[kind].Key})
	}
	return sheet
}

func firstKey(things []salamamba.Named) string {
	if len(things) == 0 {
		return ""
	}
	return things[0].Key
}
