package analysis

import (
	"context"
	"slices"

	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/bot"
)

// examiner is what an estimate of strength needs of a coach whose positions the casual bot plays out.
type examiner interface {
	// lead lets a bot choose until chance has a say or the turn ends. It returns the state that it comes to.
	lead(from rules.State, name bot.Name, random *rules.Rand) rules.State
	// sameness is equal for such states if they go on alike.
	sameness(state rules.State) any
	// score says how well the last game that was played out went for a seat. A win is about 1.
	score(seat int) float64
}

// mostExamined is how many turns of one game are looked at. Of a longer one they are spread over all of it.
const mostExamined = 400

// edgesOf examines the people's turns in the main line of one of some games, which share the budget.
func edgesOf(ctx context.Context, game *replay.Game, people []bool, seed uint64, games int) ([]edge, error) {
	c, err := newCoach(game.Rules, bot.Casual)
	steps := slices.DeleteFunc(Line(game, nil), func(step *replay.Step) bool { return step.Turn.Number == record.SetupTurn })
	if err != nil || len(steps) == 0 {
		return nil, err
	}
	every := 1 + steps[len(steps)-1].Turn.Number/mostExamined
	stretches := slices.DeleteFunc(c.divide(ctx, game, steps), func(s stretch) bool {
		turn := s.steps[0].Turn
		return s.chosen == nil || !people[turn.Seat] || (turn.Number/len(people))%every != 0
	})
	// One game is never told more exactly than its few turns allow, so it gets no more than a few would each.
	const fewGames, mostWork = 3, 10_000_000
	share := min(c.budget(mostExamined), mostWork) / max(games, fewGames) / max(len(stretches), 1)
	var edges []edge
	var last *replay.Turn
	for i, s := range stretches {
		e, tells := examine(ctx, c, c.beforeChoosing(game, s.steps[0]).state(), s, seed+uint64(i), share)
		if !tells {
			continue
		}
		if turn := s.steps[0].Turn; turn != last {
			edges, last = append(edges, edge{}), turn
		}
		sum := &edges[len(edges)-1]
		*sum = edge{sum.people + e.people, sum.careless + e.careless, sum.halfCareless + e.halfCareless, sum.expert + e.expert}
	}
	return edges, ctx.Err()
}

// examine plays out the people's choices in a stretch and each bot's, all with the same dice and tokens.
func examine(ctx context.Context, c coach, before rules.State, s stretch, seed uint64, budget int) (e edge, tells bool) {
	const fewest, most = 2, 2000
	if ctx.Err() != nil {
		return e, false
	}
	random := rules.NewRand(seed, 0)
	ways := []rules.State{s.chosen.state()}
	// Those that leave much to their whims are asked twice.
	for _, strength := range []int{casualAt, expertAt, carelessAt, carelessAt, halfCarelessAt, halfCarelessAt} {
		ways = append(ways, c.lead(before, bot.AtStrength(strength), &random))
	}
	// first has, for each way, the first that is the same.
	first, different := make([]int, len(ways)), 0
	for i, way := range ways {
		if first[i] = slices.IndexFunc(ways, func(other rules.State) bool { return c.sameness(other) == c.sameness(way) }); first[i] == i {
			different++
		}
	}
	if different == 1 {
		return e, false
	}
	scores, games := make([]float64, len(ways)), 0
	for ; (games < fewest || budget > 0 && games < most) && ctx.Err() == nil; games++ {
		for i, way := range ways {
			if first[i] == i {
				played := c.playOut(ctx, way, quickPlayer, seed, games)
				scores[i], budget = scores[i]+c.score(s.steps[0].Turn.Seat), budget-played.work
			}
		}
	}
	over := func(i int) float64 { return (scores[first[i]] - scores[first[1]]) / float64(games) }
	return edge{people: over(0), expert: over(2), careless: (over(3) + over(4)) / 2, halfCareless: (over(5) + over(6)) / 2}, true
}
