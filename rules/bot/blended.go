package bot

import (
	"coil/rules"
	"coil/rules/bot/internal/salamambabot"
	"coil/rules/bot/internal/serpentbot"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// blendedSalamamba plays at a strength between those that have names.
type blendedSalamamba struct {
	blend
	random, casual, expert salamambabot.Strategy
	// turn is the last that she began, and inspired is true if the expert plays it.
	turn     int
	inspired bool
}

func newBlendedSalamamba(g *salamamba.Game, strength int, effort salamambabot.Effort) *blendedSalamamba {
	b := &blendedSalamamba{blend: blendOf(strength), random: salamambabot.NewRandom(), casual: salamambabot.NewCasual(g)}
	if b.insights > 0 {
		b.expert = salamambabot.NewExpert(g, effort, salamambabot.Fitted)
	}
	return b
}

func (b *blendedSalamamba) Forget() {
	b.turn, b.inspired = 0, false
	b.casual.Forget()
}

func (b *blendedSalamamba) Work() int {
	return salamambabot.WorkOf(b.casual) + salamambabot.WorkOf(b.expert)
}

func (b *blendedSalamamba) Choose(s *salamamba.State, random *rules.Rand) (salamamba.Action, bool) {
	turn := s.Turn()
	if !s.UnderWay() {
		turn++
	}
	if turn != b.turn {
		if b.turn, b.inspired = turn, happens(b.insights, random); b.inspired {
			b.expert.Forget()
		}
	}
	if b.inspired {
		return b.expert.Choose(s, random)
	}
	a, acts := b.casual.Choose(s, random)
	if acts && a.Verb.IsMove() && happens(b.slips, random) {
		return b.random.Choose(s, random)
	}
	return a, acts
}

// blendedSerpent plays at a strength between those that have names.
type blendedSerpent struct {
	blend
	expert *serpentbot.Expert
}

func newBlendedSerpent(g *serpent.Game, strength, depth int) blendedSerpent {
	return blendedSerpent{blendOf(strength), serpentbot.NewExpert(g, depth)}
}

func (b blendedSerpent) Choose(s *serpent.State, score int, moves []serpent.Move, random *rules.Rand) serpent.Move {
	switch {
	case happens(b.insights, random):
		return b.expert.Choose(s, score, moves, random)
	case happens(b.slips, random):
		return moves[random.IntN(len(moves))]
	}
	return serpentbot.Casual{}.Choose(s, score, moves, random)
}
