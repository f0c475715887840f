package campaign

import (
	"context"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// player plays one chapter to its end, or until the context ends. The state is good until its next game.
type player func(ctx context.Context, began salamamba.Carried, chance *bot.Chance) (rules.State, error)

func newPlayer(c *Campaign, chapter int, t Trial) (player, error) {
	switch g := c.Chapters[chapter].Rules.(type) {
	case *salamamba.Game:
		return salamambaPlayer(g, salamamba.Carried{Items: c.into(chapter).Items}, t)
	case *serpent.Game:
		return serpentPlayer(g, t)
	}
	return nil, message.Errorf("no bot plays {game}", c.Chapters[chapter].Rules.Name())
}

// salamambaPlayer lets its bot get to know every item that it may be handed.
func salamambaPlayer(g *salamamba.Game, items salamamba.Carried, t Trial) (player, error) {
	known, err := g.Carrying(g.Admit(items, t.Stars))
	if err != nil {
		return nil, err
	}
	mind, err := bot.NewSalamamba(known, t.Bot)
	s := known.NewState(t.Stars)
	return func(ctx context.Context, began salamamba.Carried, chance *bot.Chance) (rules.State, error) {
		laden, err := g.Carrying(began)
		if err != nil {
			return nil, err
		}
		s.CopyFrom(laden.NewState(t.Stars))
		mind.Forget()
		for s.Ending() == salamamba.NotOver && ctx.Err() == nil {
			if a, acts := mind.Choose(s, &chance.Minds); acts {
				a = chance.Throw(s, a)
				s.Deal(a, &chance.Bags)
				s.Apply(a)
			} else {
				s.FinishTurn()
			}
		}
		return s, nil
	}, err
}

func serpentPlayer(g *serpent.Game, t Trial) (player, error) {
	mind, err := bot.NewSerpent(g, t.Bot)
	return func(ctx context.Context, _ salamamba.Carried, chance *bot.Chance) (rules.State, error) {
		s := g.NewState()
		for !s.Over() && ctx.Err() == nil {
			score := g.Throw(&chance.Dice)
			s.Apply(score, mind.Choose(s, score, &chance.Minds))
		}
		return s, nil
	}, err
}
