package kit

import (
	"cmp"
	"fmt"
	"strconv"

	"coil/editor/draw"
	"coil/editor/internal/needs"
	"coil/editor/internal/pdf"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// things has what a scenario makes up: figures, terrain tiles, counter tracks and cards.
func (b salamambaBox) things(k *kit) (all []cutout) {
	for i, figure := range b.Figures {
		all = append(all, inPart(figuresPart, k.standing(k.say("{figure}: fold", figure.Noun()), draw.Figure(b.Game, i), 0.9*k.Cell))...)
	}
	for _, tiles := range needs.TerrainTiles(b.Game) {
		picture := draw.TerrainOf(b.Game, b.Sections[0].Theme, tiles.Terrain)
		tile := k.twoFaced(picture.Linked(""), k.Language.Say(b.SayTerrain(tiles.Terrain)), picture, picture, 1)
		tile.back = nil
		all = append(all, inPart(terrainPart, tile.times(tiles.Count)...)...)
	}
	for _, counter := range b.Counters {
		all = append(all, inPart(countersPart, k.counterParts(b.Game, counter)...)...)
	}
	for _, deck := range b.Decks {
		for _, lot := range deck.Cards {
			does := needs.SayAnswer(b.Game, b.Cards[lot.Card], salamamba.PartCards, lot.Card)
			card := k.card(b.Game, deck, b.Cards[lot.Card], cmp.Or(does, message.New("Nothing happens.")))
			all = append(all, inPart(cardsPart, card.times(min(lot.Count, mostCopies))...)...)
			if lot.Count > mostCopies {
				k.warnings = append(k.warnings, message.New("The kit has only {most} of the card “{name}”. Print its page again for the rest.", mostCopies, b.Cards[lot.Card].Noun()))
			}
		}
	}
	return all
}

const (
	mostCopies = 48
	// trackSpace is the side of a space on a counter's track, and trackRow how many make a row.
	trackSpace = 14.0
	trackRow   = 11
)

// counterRows lays a counter's values out: all of them if they are few, and else a row for each digit, with a marker on each.
func counterRows(counter salamamba.Counter) (rows [][]int, markers int) {
	if counter.Max-counter.Min < 3*trackRow {
		for value := counter.Min; value <= counter.Max; value++ {
			if (value-counter.Min)%trackRow == 0 {
				rows = append(rows, nil)
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], value)
		}
		return rows, 1
	}
	farthest := max(counter.Max, -counter.Min)
	for step := 1; step <= farthest; step *= 10 {
		var row []int
		for digit := 0; digit <= 9 && digit*step <= farthest; digit++ {
			row = append(row, digit*step)
		}
		rows = append(rows, row)
	}
	return rows, len(rows)
}

// counterParts is a track with its markers. Where the digits have rows of their own, a marker's back stands for minus.
func (k *kit) counterParts(game *salamamba.Game, counter salamamba.Counter) []cutout {
	const head = 12.0
	rows, markers := counterRows(counter)
	emblem, name := draw.EmblemIn(game, counter.Named, ""), k.say("{name, capital}", counter.Noun())
	note := k.say("Start at {start}.", counter.Start)
	if markers > 1 {
		note = k.say("Start at {start}. Put a marker on each row, and add them up.", counter.Start)
	}
	width := max(90, trackSpace*float64(len(rows[0])))
	track := cutout{key: fmt.Sprint("track ", name, rows, counter.Start), width: width, height: head + trackSpace*float64(len(rows))}
	track.front = func(x, y float64) {
		k.pen(grey)
		k.Rect(x, y, width, track.height, "D")
		k.Picture(emblem, x+1.5, y+1.5, (head-3)/emblem.Width)
		k.fitted(x+head+1, y+7.6, width*0.45-head, name, pdf.Font{Face: pdf.Bold, Size: 12}, accent, 0)
		k.fitted(x+width-2, y+7.4, width*0.53, note, plain, black, 1)
		for down, row := range rows {
			for across, value := range row {
				left, top := x+trackSpace*float64(across), y+head+trackSpace*float64(down)
				k.pen(grey)
				if k.Rect(left, top, trackSpace, trackSpace, "D"); markers == 1 && value == counter.Start {
					k.pen(black)
					k.Circle(left+trackSpace/2, top+trackSpace/2, trackSpace/2-1.2, "D")
				}
				k.fitted(left+trackSpace/2, top+trackSpace/2+1.6, trackSpace-2, strconv.Itoa(value), pdf.Font{Face: pdf.Sans | pdf.Bold, Size: 13}, black, 0.5)
			}
		}
	}
	back := emblem
	if markers > 1 && counter.Min < 0 {
		back = draw.Die("−")
	}
	return append(k.twoFaced("marker "+name, name, emblem, back, (trackSpace-2)/k.Cell).times(markers), track)
}

// card says what it does, in type as large as has room. Its back shows its deck.
func (k *kit) card(game *salamamba.Game, deck salamamba.Deck, card salamamba.Named, does message.Message) cutout {
	const width, height, margin, emblemSize = 43.0, 62.0, 3.0, 20.0
	face := func(x, y float64, thing salamamba.Named, emblemTop float64) {
		emblem := draw.EmblemIn(game, thing, "card")
		k.Picture(emblem, x+(width-emblemSize)/2, y+emblemTop, emblemSize/emblem.Width)
		k.fitted(x+width/2, y+emblemTop+emblemSize+5, width-2*margin, k.say("{name, capital}", thing.Noun()), pdf.Font{Face: pdf.Bold, Size: 11}, accent, 0.5)
	}
	text := k.Language.Say(does)
	return cutout{
		key: fmt.Sprint("card ", deck.Name, card.Name, text), width: width, height: height,
		front: func(x, y float64) {
			k.pen(grey)
			k.RoundedRect(x, y, width, height, margin, "1234", "D")
			face(x, y, card, margin)
			const textTop = margin + emblemSize + 7.5
			k.fillBox(pdf.Rect{X: x + margin, Y: y + textTop, Width: width - 2*margin, Height: height - textTop - 2}, text)
		},
		back: func(x, y float64) { face(x, y, deck.Named, 15) },
	}
}

// fillBox centres a text in the largest type that lets it fit. One that is too long for any sends its reader to the sheet.
func (k *kit) fillBox(box pdf.Rect, text string) {
	const largest, smallest, leading = 8.5, 5.0, 1.25
	for font := (pdf.Font{Face: pdf.Sans, Size: largest}); font.Size >= smallest; font.Size -= 0.5 {
		lines, step := k.wrapped(text, font, box.Width), font.Size*pdf.Point*leading
		if float64(len(lines))*step <= box.Height {
			for i, line := range lines {
				k.fitted(box.X+box.Width/2, box.Y+float64(i+1)*step-0.7, box.Width, line, font, black, 0.5)
			}
			return
		}
	}
	k.fitted(box.X+box.Width/2, box.Y+4, box.Width, k.say("See the rule sheet."), plain, black, 0.5)
}
