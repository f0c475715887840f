package analysis

import (
	"slices"

	"coil/replay"
)

func sidesOf(game *replay.Game) []Side {
	if game.Rules.Seats() == 1 {
		return []Side{{Name: "The snake"}}
	}
	sides := make([]Side, game.Rules.Seats())
	for seat := range sides {
		sides[seat].Name = replay.SeatName(game.Record.Tags, seat)
	}
	return sides
}

// WithNamesOf returns the analysis with the names that the players of its game have now, in its sides and its story.
func (a *Analysis) WithNamesOf(game *replay.Game) (*Analysis, error) {
	sides := sidesOf(game)
	if slices.EqualFunc(a.Sides, sides, func(then, now Side) bool { return then.Name == now.Name }) {
		return a, nil
	}
	c, err := newCoach(game.Rules)
	if err != nil {
		return nil, err
	}
	renamed := *a
	renamed.Sides = slices.Clone(a.Sides)
	for seat := range renamed.Sides {
		renamed.Sides[seat].Name = sides[seat].Name
	}
	if a.Complete {
		renamed.Story = tellStory(&renamed, game, c, a.toldSwings(game))
	}
	return &renamed, nil
}

// toldSwings finds the swings that the story tells again. Only a game between sides names its players,
// and there a swing is one step.
func (a *Analysis) toldSwings(game *replay.Game) (swings []swing) {
	for _, moment := range a.Story {
		step, found := game.Find(moment.At)
		if !found || moment.Kind != luckyMoment && moment.Kind != unluckyMoment {
			continue
		}
		index, seat := a.indexOf(moment.At), step.Turn.Seat
		before, after := a.Points[index-1].Chances[seat], a.Points[index].Chances[seat]
		swings = append(swings, swing{step, index, seat, before, after, after - before})
	}
	return swings
}

// indexOf finds a step of the analysed line among the points.
func (a *Analysis) indexOf(at replay.Address) int {
	return slices.IndexFunc(a.Points, func(p Point) bool { return p.At == at })
}
