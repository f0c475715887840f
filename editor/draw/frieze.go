package draw

import (
	"fmt"
	"strings"

	"coil/rules"
	"coil/rules/message"
	"coil/rules/serpent"
)

// Frieze is a strip of decoration for the top of a game's page.
func Frieze(game rules.Game) *Picture {
	const width, height, waves, wave = 1800.0, 130.0, 7, 130.0
	left, right := []string{"tree-fir", "tree-oak", "picture-fly-agaric"}, []string{"picture-gnome", "tree-oak", "figure-witch"}
	if _, isSerpent := game.(*serpent.Game); isSerpent {
		left, right = []string{"picture-goat", "picture-rabbit", "picture-fox"}, []string{"picture-owl", "picture-frog", "picture-mouse"}
	}
	var c canvas
	for i := range left {
		c.use(left[i], Point{55 + float64(i)*105, height / 2}, cell)
		if at := (Point{width - 265 + float64(i)*105, height / 2}); right[i] == "figure-witch" {
			c.witch(artOf(game), at, cell)
		} else {
			c.use(right[i], at, cell)
		}
	}
	tail := Point{(width - waves*wave) / 2, height/2 + 22}
	var path strings.Builder
	fmt.Fprintf(&path, "M%v", tail)
	rise := -44.0
	for range waves {
		fmt.Fprintf(&path, "c%v 0 %[1]v %v %v %[2]v", wave/2, rise, wave)
		rise = -rise
	}
	c.add(`<g stroke-linecap="butt">`)
	c.stroke(path.String(), ink, 58)
	c.stroke(path.String(), "#f08a24", 50)
	c.add(`</g>`)
	for i := range waves {
		c.turned("snake-scale", tail.plus((float64(i)+0.5)*wave, -22), cell, float64(i%2*2-1)*29)
	}
	c.use("snake-tail", tail.plus(-cell/2, 0), cell)
	c.use("snake-head", tail.plus(waves*wave+cell/2, -44), cell)
	return c.picture(width, height, nil, message.Message{})
}
