package analysis

import (
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

func (c *salamambaCoach) lead(from rules.State, name bot.Name, random *rules.Rand) rules.State {
	s, p := from.Clone().(*salamamba.State), c.leaders[name]
	for p.Forget(); s.Ending() == salamamba.NotOver; {
		a, acts := p.Choose(s, random)
		if !acts {
			s.FinishTurn()
			break
		}
		if c.involvesChance(s, a) {
			return chosenAction{s, a}
		}
		s.Apply(a)
	}
	return s
}

func (*salamambaCoach) sameness(state rules.State) any {
	chosen, pending := state.(chosenAction)
	if !pending {
		return state.(*salamamba.State).Key()
	}
	a := chosen.action
	if chosen.IsChance(a) {
		// Only the book has a choice of dice, and the outcome that was written down is not the players' doing.
		a = salamamba.Action{Verb: a.Verb}
		if a.Verb == salamamba.UseBook && chosen.action.Face == salamamba.NoFace {
			a.Face = salamamba.NoFace
		}
	}
	return struct {
		uint64
		salamamba.Action
	}{chosen.Key(), a}
}

// score is the share of the goal that was reached, and after a win also that of the track that was to spare.
// It tells two choices apart in far fewer games than winning and losing alone.
func (c *salamambaCoach) score(int) float64 {
	s, g := c.state, c.game
	if s.Result() == rules.Won {
		return 2 - float64(s.Witch())/float64(g.Track.Last)
	}
	// Falling short by a little is still a loss.
	const short = 0.9
	var reached float64
	for _, condition := range g.Goal {
		if s.Holds(condition) {
			reached++
		} else if !condition.AtMost && condition.N > 0 {
			reached += float64(max(s.Measure(condition), 0)) / float64(condition.N)
		}
	}
	return short * reached / float64(max(len(g.Goal), 1))
}
