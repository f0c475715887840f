package library

import (
	"strconv"

	"coil/rules/message"
	"coil/rules/serpent"
)

func (o *overview) describeSerpent(game *serpent.Game) {
	o.Facts = []fact{
		{message.New("To win"), game.SayWin()},
		{message.New("Players"), message.Verbatim(strconv.Itoa(game.Players))},
		{message.New("Animals each"), message.Verbatim(strconv.Itoa(game.Animals))},
		{message.New("Squares"), message.Verbatim(strconv.Itoa(game.Squares))},
		{message.New("The throw"), game.Rulings()[0].Said},
	}
	for _, change := range game.SaySwitches() {
		if change.Key != "win" {
			o.HouseRules = append(o.HouseRules, fact{Value: change.Said})
		}
	}
}
