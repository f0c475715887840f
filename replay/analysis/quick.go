package analysis

import (
	"coil/rules/bot"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

func quickSalamamba(g *salamamba.Game, name bot.Name) *bot.Salamamba {
	if name == bot.Expert {
		return bot.QuickSalamamba(g)
	}
	p, _ := bot.NewSalamamba(g, name) // fails only for an unknown name
	return p
}

func quickSerpent(g *serpent.Game, name bot.Name) *bot.Serpent {
	if name == bot.Expert {
		return bot.QuickSerpent(g)
	}
	p, _ := bot.NewSerpent(g, name) // fails only for an unknown name
	return p
}
