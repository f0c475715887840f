package rules

import "coil/rules/message"

// Firing is what one house rule made of a step.
type Firing struct {
	// Rule is its key, and Title what to call it.
	Rule  string `json:"rule"`
	Title string `json:"title"`
	// SaidTitle is set where the title is Coil's own, and not the designer's.
	SaidTitle message.Message `json:"-" says:"Title"`
	Fired     bool            `json:"fired"`
	// Idle is true when the rule's moment did not come at all.
	Idle bool `json:"idle,omitempty"`
	// Why is the rule's sentence if it fired, and otherwise what kept it from firing.
	Why message.Message `json:"why"`
}

// Explain says which house rules an action fires and in what order, and why the others do not. Nil words are the
// end of the turn. The state stays as it is. A game without such rules has nothing to say.
func Explain(before State, words []string) []Firing {
	if explainer, ok := before.(interface{ Explain([]string) []Firing }); ok {
		return explainer.Explain(words)
	}
	return nil
}

// Opening is what house rules did before a game's first action. Its Action is empty, as for EndTurn.
func Opening(state State) Step {
	if opener, ok := state.(interface{ Opening() Step }); ok {
		return opener.Opening()
	}
	return Step{}
}
