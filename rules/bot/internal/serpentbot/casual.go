// Package serpentbot holds the players of The Game of Serpent.
package serpentbot

import (
	"math"

	"coil/rules"
	"coil/rules/serpent"
)

// Casual catches and takes what it can, hurries its leader to the head and chases the nearest prey. It never thinks of danger.
type Casual struct{}

// Choose picks one of the legal moves for a score.
func (Casual) Choose(s *serpent.State, _ int, moves []serpent.Move, random *rules.Rand) serpent.Move {
	var best serpent.Move
	most, ties := math.MinInt, 0
	for _, move := range moves {
		switch appeal := appeal(s, move); {
		case appeal > most:
			best, most, ties = move, appeal, 1
		case appeal == most:
			if ties++; random.IntN(ties) == 0 {
				best = move
			}
		}
	}
	return best
}

func appeal(s *serpent.State, move serpent.Move) int {
	const (
		chasing = (iota + 1) * 2 * serpent.MaxSquares
		entering
		ascending
		catching
	)
	g, from, to := s.Game().(*serpent.Game), int(move.From), int(move.To)
	switch {
	case move.Verb == serpent.Ascend || move.Verb == serpent.GoHome:
		return ascending
	case s.HasPrize(to):
		return catching
	case move.Verb == serpent.Enter || move.Verb == serpent.EnterLion:
		return entering
	case !s.At(from).Divine() && (s.At(to) == 0 || g.Seat(s.Seat()).Hit != serpent.SendHome):
		return wayGone(g, s.At(from), to)
	case s.At(to) != 0:
		return catching
	}
	if gap := nearestPrey(s, to); gap < nearestPrey(s, from) {
		return chasing - gap
	}
	return 0
}

// nearestPrey is the distance from a square to the nearest prize, or piece of another side than the one to move.
func nearestPrey(s *serpent.State, square int) int {
	g := s.Game().(*serpent.Game)
	gap := nearestPrize(g, s, square, serpent.MaxSquares)
	for seat := range g.Players {
		if allied(g, seat, s.Seat()) {
			continue
		}
		for _, other := range s.Squares(seat) {
			gap = min(gap, distance(square, int(other)))
		}
	}
	return gap
}

// nearestPrize is the distance to one that is left, or else gap.
func nearestPrize(g *serpent.Game, s *serpent.State, square, gap int) int {
	for _, prize := range g.Prizes() {
		if distance(square, prize) < gap && s.HasPrize(prize) {
			gap = distance(square, prize)
		}
	}
	return gap
}

func distance(a, b int) int { return max(a-b, b-a) }
