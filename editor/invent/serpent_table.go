package invent

import (
	"context"
	"slices"

	"coil/rules/bot"
	"coil/rules/serpent"
)

// A race is how one game of Serpent went.
type race struct {
	// winner and leader, who was first half way, are sides counted from 1.
	winner, leader int
	turns, passes  int
	// story is the same for two games only if all their moves are.
	story  uint64
	landed [mostSquares + 1]bool
}

// run plays a game of a seed, just as a playtest does.
func run(s *serpent.State, players []*bot.Serpent, seed uint64, number int) (r race) {
	g, chance := s.Game().(*serpent.Game), bot.NewChance(seed, number)
	for s.Reset(); !s.Over(); {
		seat, score := s.Seat(), g.Throw(&chance.Dice)
		move := players[seat].Choose(s, score, &chance.Minds)
		s.Apply(score, move)
		const prime = 1099511628211
		r.story, r.landed[move.To] = r.story*prime+uint64(move.From)<<20+uint64(move.To)<<4+uint64(seat), true
		if move == (serpent.Move{}) {
			r.passes++
		} else if r.leader == 0 && 2*int(move.To) > g.Squares {
			r.leader = g.SideOf(seat) + 1
		}
	}
	r.winner, r.turns = s.Winner(), s.Turn()
	return r
}

// seated has the casual bot in every seat, but for the expert in those of one side, if that is not below 0.
func seated(g *serpent.Game, expertSide int) []*bot.Serpent {
	players := make([]*bot.Serpent, g.Players)
	for seat := range players {
		name := bot.Casual
		if g.SideOf(seat) == expertSide {
			name = bot.Expert
		}
		players[seat], _ = bot.NewSerpent(g, name) // fails only for an unknown name
	}
	return players
}

// standings are how a course's games went.
type standings struct {
	games     int
	meanTurns float64
	seats     []float64
	drawn     float64
	merits    Merits
}

// within is how many games take about so many turns in all, but from fewest to most.
func within(turns int, length float64, fewest, most int) int {
	return clamp(round(float64(turns)/length), fewest, most)
}

// stand has casual bots play so many games, or fewer if they take more than a number of turns.
func (c course) stand(ctx context.Context, seed uint64, games, mostTurns int) (st standings, err error) {
	s, players := c.game.NewState(), seated(c.game, -1)
	wins, inPlay := make([]int, c.game.Players+1), map[string]int{}
	var turns, passes, comebacks int
	for ; st.games < games && turns < mostTurns; st.games++ {
		if err := ctx.Err(); err != nil {
			return st, err
		}
		r := run(s, players, seed, st.games)
		wins[r.winner]++
		if turns, passes = turns+r.turns, passes+r.passes; r.winner != r.leader {
			comebacks++
		}
		for name, squares := range c.marked {
			if slices.ContainsFunc(squares, func(square int) bool { return r.landed[square] }) {
				inPlay[name]++
			}
		}
	}
	st.meanTurns, st.drawn = share(turns, st.games), share(wins[0], st.games)
	for seat := range c.game.Players {
		st.seats = append(st.seats, share(wins[c.game.SideOf(seat)+1], st.games))
	}
	st.merits = Merits{Close: share(comebacks, st.games), Stuck: share(passes, turns), InPlay: map[string]float64{}}
	for name := range c.marked {
		st.merits.InPlay[name] = share(inPlay[name], st.games)
	}
	return st, nil
}

// differs is the share of games that go otherwise on another course with the same throws.
func (c course) differs(other course, seed uint64, games int) float64 {
	here, there, different := c.game.NewState(), other.game.NewState(), 0
	ours, theirs := seated(c.game, -1), seated(other.game, -1)
	for number := range games {
		if run(here, ours, seed, number).story != run(there, theirs, seed, number).story {
			different++
		}
	}
	return share(different, games)
}

// duel gives the expert each side in turn. It is her wins, and those of each casual side.
func (c course) duel(ctx context.Context, seed uint64, games int) (expert, casual float64, err error) {
	var sides []int
	var tables [][]*bot.Serpent
	for seat := range c.game.Players {
		if c.game.SideOf(seat) == seat {
			sides, tables = append(sides, seat), append(tables, seated(c.game, seat))
		}
	}
	s, won, lost := c.game.NewState(), 0, 0
	for number := 0; number < games && ctx.Err() == nil; number++ {
		switch i := number % len(sides); run(s, tables[i], seed, number).winner {
		case sides[i] + 1:
			won++
		case 0:
		default:
			lost++
		}
	}
	return share(won, games), share(lost, games*(len(sides)-1)), ctx.Err()
}
