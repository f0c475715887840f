package library

import (
	"coil/editor/draw"
	"coil/rules/salamamba"
)

func (o *overview) describeSalamamba(game *salamamba.Game) {
	o.Facts = []fact{{"To win", game.GoalSentence()}}
	for _, kind := range game.KindsInPlay() {
		if token := game.Kinds[kind]; kind > salamamba.Shovel && token.Class == salamamba.ItemClass {
			o.Items = append(o.Items, item{draw.Token(token), token.Name, game.ItemSentence(kind)})
		}
	}
	for _, rule := range game.Rules {
		o.HouseRules = append(o.HouseRules, fact{rule.Title, game.RuleSentence(rule)})
	}
}
