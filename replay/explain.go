package replay

import (
	"coil/rules"
	"coil/rules/message"
)

// Explain says which house rules a step fired and in what order, and why the others did not.
// It has nothing to say of a step that was not played.
func (g *Game) Explain(step *Step) []rules.Firing {
	switch {
	case !step.Played:
		return nil
	case step.Turn == nil:
		return explainOpening(step.Step)
	case step.EndsTurn():
		return rules.Explain(g.State(step.Previous), nil)
	}
	return rules.Explain(g.State(step.Previous), step.Written.Fields())
}

func explainOpening(opening rules.Step) (firings []rules.Firing) {
	for i, rule := range opening.Rules {
		firings = append(firings, rules.Firing{
			Rule: rule, Title: opening.RuleTitles[i].String(), Fired: true, Why: message.New("It fired as the game began."),
		})
	}
	return firings
}
