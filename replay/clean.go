package replay

import "coil/replay/record"

// Clean returns a copy of the record with every legal action in its clean form.
// What could not be played stays as it was written.
func (g *Game) Clean() *record.Record {
	clean := g.Record.Clone()
	clean.Fault = nil
	g.Main.clean(clean.Main)
	return clean
}

func (l *Line) clean(copied record.Line) {
	for i, turn := range l.Turns {
		var actions []record.Action
		for _, step := range turn.Steps {
			if step.EndsTurn() {
				continue
			}
			action := step.clean()
			if last := len(actions) - 1; step.Completes && last >= 0 {
				action.Comment = joinComments(actions[last].Comment, action.Comment)
				actions = actions[:last]
			}
			actions = append(actions, action)
		}
		copied[i].Actions = actions
		for j, side := range turn.Sides {
			side.clean(copied[i].Sides[j])
		}
	}
}

func (s *Step) clean() record.Action {
	if !s.Played {
		return s.Written
	}
	action := record.NewAction(s.Action)
	action.Allowed, action.Comment = s.Written.Allowed, s.Written.Comment
	return action
}

func joinComments(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "\n" + second
}
