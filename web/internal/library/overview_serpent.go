package library

import (
	"strconv"

	"coil/rules/serpent"
)

func (o *overview) describeSerpent(game *serpent.Game) {
	o.Facts = []fact{
		{"To win", "Be the last player with an animal left."},
		{"Players", strconv.Itoa(game.Players)},
		{"Animals each", strconv.Itoa(game.Animals)},
		{"Squares", strconv.Itoa(game.Squares)},
		{"The throw", game.Rulings()[0].Text},
	}
}
