package live

import (
	"coil/editor/internal/ruletext"
	"coil/rules/message"
	"coil/rules/serpent"
)

type race struct{ *serpent.Game }

func (r race) Names() ruletext.Names { return ruletext.Names{Game: r.Name(), Stars: r.Levels()} }

func (r race) Value(p ruletext.Placeholder) message.Message {
	switch {
	case p.Name == "special" && len(r.Special) == 0:
		return message.New("none##no special score")
	case p.Name == "special":
		return Or(r.Special)
	}
	return number(map[string]int{"turn-limit": r.TurnLimit, "squares": r.Squares, "players": r.Players, "animals": r.Animals}[p.Name])
}

func (r race) Texts() []Text {
	return []Text{{[]string{}, &r.GoalText, func() message.Message { return SerpentGoal(r.Game) }}}
}

// SerpentGoal is Coil's sentence for how a game is won.
func SerpentGoal(g *serpent.Game) message.Message {
	switch {
	case g.WayHome:
		return message.Sentences(message.New("Race your animals to the head, square {head}, where they turn round and run home.", g.Squares), g.SayWin())
	case g.Win == serpent.Win{Aim: serpent.Ascents, Count: 1}:
		return message.Sentences(message.New("Race your animals to the head, square {head}, where they ascend.", g.Squares), g.SayWin())
	case g.Win.Aim != serpent.LastIn || len(g.Teams) > 0:
		return message.Sentences(message.New("Race your animals to the head, square {head}, where they become divine and may hunt the others.", g.Squares), g.SayWin())
	}
	return message.New("Race your animals to the head, square {head}, where they become divine. Then hunt the others down. The last player with an animal left wins.", g.Squares)
}
