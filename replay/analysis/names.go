package analysis

import (
	"cmp"
	"slices"

	"coil/replay"
	"coil/rules/bot"
	"coil/rules/message"
)

func sidesOf(game *replay.Game) []Side {
	sides := make([]Side, game.Rules.Seats())
	for seat := range sides {
		var said message.Message
		switch players := game.Record.Tags.Players(); {
		case len(sides) == 1:
			said = message.New("The snake")
		case seat < len(players) && players[seat] != "":
			said = message.Verbatim(players[seat])
		default:
			said = message.New("Player {seat}", seat+1)
		}
		sides[seat] = Side{Name: said.String(), Said: said}
	}
	return sides
}

// WithNamesOf returns the analysis with the names that the players of its game have now, in its sides and its story.
func (a *Analysis) WithNamesOf(game *replay.Game) (*Analysis, error) {
	players := game.Record.Tags.Players()
	if slices.Equal(a.Players, players) {
		return a, nil
	}
	c, err := newCoach(game.Rules, bot.Casual)
	if err != nil {
		return nil, err
	}
	renamed := *a
	renamed.Players, renamed.Sides = players, slices.Clone(a.Sides)
	for seat, side := range sidesOf(game) {
		renamed.Sides[seat].Name, renamed.Sides[seat].Said = side.Name, side.Said
	}
	if a.Complete {
		renamed.Story = tellStory(&renamed, game, c, a.toldSwings(game))
	}
	return &renamed, nil
}

// toldSwings finds again the swings that the story tells.
func (a *Analysis) toldSwings(game *replay.Game) (swings []swing) {
	for _, moment := range a.Story {
		step, found := game.Find(moment.At)
		if !found || moment.Kind != luckyMoment && moment.Kind != unluckyMoment {
			continue
		}
		index, seat := a.indexOf(moment.At), step.Turn.Seat
		// Release 1 did not keep the chance before, which is nearly always that of the step before.
		before, after := cmp.Or(moment.ChanceBefore, a.Points[index-1].Chances[seat]), a.Points[index].Chances[seat]
		swings = append(swings, swing{step, index, seat, before, after, after - before})
	}
	return swings
}

// indexOf finds a step of the analysed line among the points.
func (a *Analysis) indexOf(at replay.Address) int {
	return slices.IndexFunc(a.Points, func(p Point) bool { return p.At == at })
}
