package library

import (
	"coil/editor/draw"
	"coil/rules/message"
	"coil/rules/salamamba"
)

func (o *overview) describeSalamamba(game *salamamba.Game) {
	o.Facts = []fact{{message.New("To win"), game.SayGoal()}}
	pictures := draw.TokensOf(game)
	for _, kind := range game.KindsInPlay() {
		if token := game.Kinds[kind]; kind > salamamba.Shovel && token.Class == salamamba.ItemClass {
			o.Items = append(o.Items, item{pictures.Token(kind), message.Capital(token.Noun().Message()), game.SayItem(kind)})
		}
	}
	for _, rule := range game.Rules {
		o.HouseRules = append(o.HouseRules, fact{message.Verbatim(rule.Title), game.SayRule(rule)})
	}
}
