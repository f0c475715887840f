package kit

import (
	"fmt"
	"slices"
	"strconv"

	"coil/editor/draw"
	"coil/rules/message"
	"coil/rules/serpent"
)

// mostChits is the most that are worth putting into a cup.
const mostChits = 64

type serpentBox struct{ *serpent.Game }

func (b serpentBox) cutouts(k *kit) []cutout {
	var all []cutout
	for seat := range b.Players {
		noun, front := draw.SeatNoun(b.Game, seat), draw.SeatPiece(b.Game, seat, draw.Ordinary)
		back, backCaption := draw.SeatPiece(b.Game, seat, draw.Divine), k.say("divine {animal}", noun)
		if b.Lion > 0 {
			all = append(all, k.twoFaced(back.Linked(""), k.say("lion of player {seat}", seat+1), back, back, 1))
		}
		if b.WayHome {
			back, backCaption = draw.SeatPiece(b.Game, seat, draw.Homeward), k.say("on the way home")
		}
		animal := k.twoFaced(front.Linked("")+back.Linked(""), k.say("{animal}", noun), front, back, 1)
		animal.backCaption = backCaption
		all = append(all, animal.times(b.Seat(seat).Animals)...)
	}
	prize := draw.Icon("mark-prize")
	prizes := k.twoFaced("prize", k.say("prize"), prize, prize, 1).times(len(b.Prizes()))
	return slices.Concat(inPart(figuresPart, all...), inPart(tokensPart, prizes...), inPart(dicePart, b.throw(k)...))
}

// throw is three sticks if they give the scenario's odds, and otherwise a die with a face for each weight.
func (b serpentBox) throw(k *kit) []cutout {
	common := 0
	for _, throw := range b.Throws {
		for rest := throw.Weight; rest > 0; {
			common, rest = rest, common%rest
		}
	}
	if b.TotalWeight/common > mostChits {
		k.warnings = append(k.warnings, message.New("The kit has nothing to throw with: these odds would take {count} chits, and it prints at most {most}.", b.TotalWeight/common, mostChits))
		return nil
	}
	var faces []int
	for _, throw := range b.Throws {
		faces = append(faces, slices.Repeat([]int{throw.Score}, throw.Weight/common)...)
	}
	switch fmt.Sprint(faces) {
	case "[1 2 3 3 4 5 6 6]":
		return []cutout{k.stick(1), k.stick(2), k.stick(3)}
	case "[1 1 1 2 2 2 3 6]":
		return k.stick(1).times(3)
	}
	return k.die(k.say("die##to fold"), scoreFaces(faces))
}

// stick has as many dots on its white side as it is worth.
func (k *kit) stick(worth int) cutout {
	const width, length = 54.0, 13.0
	side := func(x, y float64, style string) {
		k.pen(black)
		k.SetFillColor(0x3b, 0x2a, 0x1a)
		k.RoundedRect(x, y, width, length, length/2, "1234", style)
	}
	return cutout{
		key: "stick " + strconv.Itoa(worth), caption: k.say("throwing stick: glue it onto thick card"), width: width, height: length,
		front: func(x, y float64) {
			side(x, y, "D")
			for i := range worth {
				k.Circle(x+width/2+(float64(i)-float64(worth-1)/2)*9, y+length/2, 2.4, "F")
			}
		},
		back: func(x, y float64) { side(x, y, "FD") },
	}
}

func (b serpentBox) log(map[string]bool) logSheet {
	return logSheet{columns: 4, crib: []example{
		{"6 enter", "the score, then the move", false},
		{"3 1-4", "from and to, after any jumps", false},
		{"1 ascend", "an animal becomes divine", b.WayHome},
		{"1 ascend", "an animal turns round", !b.WayHome},
		{"2 pass", "no move was possible", false},
		{"3 2-home", "an animal gets home", !b.WayHome},
		{"6 lion", "the lion enters", b.Lion == 0},
	}}
}
