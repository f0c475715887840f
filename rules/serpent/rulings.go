package serpent

import (
	"slices"

	"coil/rules"
	"coil/rules/message"
)

// Rulings implements rules.Game.
func (g *Game) Rulings() []rules.Ruling {
	swapDivine := message.New("An animal swaps with an opposing divine creature as with any other piece.")
	if !g.SwapDivine {
		swapDivine = message.New("An animal may not land on an opposing divine creature.")
	}
	swapOnHead := message.New("An animal swaps with an opposing piece on the head as on any other square.")
	if !g.SwapOnHead {
		swapOnHead = message.New("An animal may not land on the head while an opposing piece stands there.")
	}
	if g.SwapDivine && g.Hit != Swap {
		swapDivine = message.New("For an animal that would land on it, an opposing divine creature counts as any other piece.")
	}
	if g.SwapOnHead && g.Hit != Swap {
		swapOnHead = message.New("For an animal that would land on an opposing piece, the head counts as any other square.")
	}
	players := message.New("Two to {most} may play. A player with no animal left is out, and the last one in wins.", MaxPlayers)
	if len(g.Teams) > 0 || g.WayHome || g.Win.Aim != LastIn {
		players = message.New("Two to {most} may play. A player with nothing left to move is skipped.", MaxPlayers)
	}
	ruling := func(key string, said message.Message) rules.Ruling { return rules.NewRuling(key, rules.FillsGap, said) }
	return []rules.Ruling{
		ruling("", g.throwRuling()),
		ruling("", message.New("An animal can enter only while square 1 is empty.")),
		ruling("swap_divine", swapDivine),
		ruling("swap_on_head", swapOnHead),
		ruling("", players),
		ruling("", message.New("A game that nobody has won after {count, plural, one {# turn} other {# turns}} is drawn.", g.TurnLimit)),
	}
}

func (g *Game) throwRuling() message.Message {
	switch {
	case slices.Equal(g.Throws, defaultThrows):
		return message.New("The three sticks are worth 1, 2 and 3 when they fall white. Add them up; all black scores 6.")
	case slices.Equal(g.Throws, []Throw{{1, 3}, {2, 3}, {3, 1}, {6, 1}}):
		return message.New("Each of the three sticks is worth 1 when it falls white. Add them up; all black scores 6.")
	case !slices.ContainsFunc(g.Throws, func(t Throw) bool { return t.Weight != g.Throws[0].Weight }):
		return message.New("A throw scores {scores}, each as often as any other.", message.Or(g.scores()))
	}
	odds := make([]message.Message, len(g.Throws))
	for i, throw := range g.Throws {
		odds[i] = message.New("{score} ({weight} in {total})", throw.Score, throw.Weight, g.TotalWeight)
	}
	return message.New("A throw scores {scores}.", message.Or(odds))
}
