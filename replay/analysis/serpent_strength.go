package analysis

import (
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/serpent"
)

func (c *serpentCoach) lead(from rules.State, name bot.Name, random *rules.Rand) rules.State {
	if c.leaders[name] == nil {
		c.leaders[name], _ = bot.NewSerpent(c.game, name) // fails only for an unknown name
	}
	s := from.Clone().(*serpent.State)
	s.Apply(s.Thrown(), c.leaders[name].Choose(s, s.Thrown(), random))
	return s
}

func (*serpentCoach) sameness(state rules.State) any { return state.(*serpent.State).Key() }

func (c *serpentCoach) score(seat int) float64 {
	if c.state.HasWon(seat) {
		return 1
	}
	return 0
}
