package serpent

import (
	"fmt"
	"slices"

	"coil/rules"
	"coil/rules/internal/phrase"
)

// Rulings implements rules.Game.
func (g *Game) Rulings() []rules.Ruling {
	swapDivine := "An animal swaps with an opposing divine creature as with any other piece."
	if !g.SwapDivine {
		swapDivine = "An animal may not land on an opposing divine creature."
	}
	swapOnHead := "An animal swaps with an opposing piece on the head as on any other square."
	if !g.SwapOnHead {
		swapOnHead = "An animal may not land on the head while an opposing piece stands there."
	}
	return []rules.Ruling{
		{Text: g.throwRuling()},
		{Text: "An animal can enter only while square 1 is empty."},
		{Key: "swap_divine", Text: swapDivine},
		{Key: "swap_on_head", Text: swapOnHead},
		{Text: fmt.Sprintf("Two to %d may play. A player with no animal left is out, and the last one in wins.", MaxPlayers)},
		{Text: fmt.Sprintf("A game that nobody has won after %s is drawn.", phrase.Count(g.TurnLimit, "turn"))},
	}
}

func (g *Game) throwRuling() string {
	switch {
	case slices.Equal(g.Throws, defaultThrows):
		return "The three sticks are worth 1, 2 and 3 when they fall white. Add them up; all black scores 6."
	case slices.Equal(g.Throws, []Throw{{1, 3}, {2, 3}, {3, 1}, {6, 1}}):
		return "Each of the three sticks is worth 1 when it falls white. Add them up; all black scores 6."
	case !slices.ContainsFunc(g.Throws, func(t Throw) bool { return t.Weight != g.Throws[0].Weight }):
		return fmt.Sprintf("A throw scores %s, each as often as any other.", phrase.Or(phrase.Numbers(g.scores())))
	}
	odds := make([]string, len(g.Throws))
	for i, throw := range g.Throws {
		odds[i] = fmt.Sprintf("%d (%d in %d)", throw.Score, throw.Weight, g.TotalWeight)
	}
	return fmt.Sprintf("A throw scores %s.", phrase.Or(odds))
}
