package library

import (
	"strconv"

	"coil/rules/message"
	"coil/rules/serpent"
)

func (o *overview) describeSerpent(game *serpent.Game) {
	o.Facts = []fact{
		{Name: message.New("To win"), Value: game.SayWin()},
		{Name: message.New("Players"), Value: message.Verbatim(strconv.Itoa(game.Players))},
		{Name: message.New("Animals each"), Value: message.Verbatim(strconv.Itoa(game.Animals))},
		{Name: message.New("Squares"), Value: message.Verbatim(strconv.Itoa(game.Squares))},
		{Name: message.New("The throw"), Value: game.Rulings()[0].Said},
	}
	for _, change := range game.SaySwitches() {
		if change.Key != "win" {
			o.HouseRules = append(o.HouseRules, fact{Value: change.Said})
		}
	}
}
