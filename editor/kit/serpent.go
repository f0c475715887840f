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
		symbol := "player" + strconv.Itoa(seat+1)
		animal := k.twoFaced(symbol, k.say("{animal}", draw.AnimalNoun(seat)), draw.Icon(symbol), draw.Icon(symbol+"-divine"), 1)
		animal.backCaption = k.say("divine {animal}", draw.AnimalNoun(seat))
		all = append(all, animal.times(b.Animals)...)
	}
	return append(all, b.throw(k)...)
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
	var faces []string
	for _, throw := range b.Throws {
		faces = append(faces, slices.Repeat([]string{strconv.Itoa(throw.Score)}, throw.Weight/common)...)
	}
	switch fmt.Sprint(faces) {
	case "[1 2 3 3 4 5 6 6]":
		return []cutout{k.stick(1), k.stick(2), k.stick(3)}
	case "[1 1 1 2 2 2 3 6]":
		return k.stick(1).times(3)
	}
	return k.die(k.say("die##to fold"), faces)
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

func (serpentBox) log() logSheet {
	return logSheet{columns: 4, crib: []example{
		{"6 enter", "the score, then the move"},
		{"3 1-4", "from and to, after any jumps"},
		{"1 ascend", "an animal becomes divine"},
		{"2 pass", "no move was possible"},
	}}
}
