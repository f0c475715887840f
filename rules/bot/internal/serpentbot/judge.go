package serpentbot

import "coil/rules/serpent"

// What things are worth, in animals.
const (
	victory = 40.0
	// lastAnimal is on top of the animal itself, as its side goes out with it.
	lastAnimal = 0.5
	// Each divine creature adds divinity, and having any adds firstDivine.
	divinity, firstDivine = 2.5, 1.0
	// Each animal's way to the head is worth progress. The foremost's is worth lead more, or laterLead once another has ascended.
	progress, lead, laterLead = 0.15, 1.2, 0.5
	// onHead is the share of the way that standing on the head adds.
	onHead  = 0.6
	waiting = -0.1
	// blocking is for a hunter's side on square 1: prey that cannot enter cannot be caught, and the game would never end.
	blocking = -0.3
	// dodgeable is what remains of a threat that the other side moves before.
	dodgeable = 0.2
	// aloof is for a hunter who is the whole board away from any prey.
	aloof = -0.3
)

// judge values positions without looking ahead.
type judge struct {
	game *serpent.Game
	// chance is that of each score, by distance.
	chance []float64
	// perSquare turns squares into shares of the board.
	perSquare float64
}

func newJudge(g *serpent.Game) judge {
	j := judge{game: g, chance: make([]float64, g.Squares+1), perSquare: 1 / float64(g.Squares)}
	for _, throw := range g.Throws {
		if throw.Score <= g.Squares {
			j.chance[throw.Score] = g.Chance(throw.Score)
		}
	}
	return j
}

// value is how far a side is ahead of the others.
func (j *judge) value(s *serpent.State, seat int) float64 {
	switch {
	case s.Left(seat) == 0:
		return -victory
	case s.Winner() != 0:
		return victory
	case s.Over():
		return 0
	}
	var others float64
	for other := range j.game.Players {
		if other != seat {
			others += j.strength(s, other)
		}
	}
	return j.strength(s, seat) - others/float64(j.game.Players-1)
}

// strength is what a side has, less what it may soon lose.
func (j *judge) strength(s *serpent.State, seat int) float64 {
	left := s.Left(seat)
	if left == 0 {
		return -lastAnimal
	}
	sum := float64(left) + waiting*float64(s.Waiting(seat))
	var leader float64
	var divine int
	for _, square := range s.Squares(seat) {
		if s.At(int(square)).Divine() {
			sum += divinity + j.hunt(s, seat, int(square))
			divine++
			continue
		}
		way := float64(square) * j.perSquare
		if int(square) == j.game.Squares {
			way += onHead
		}
		sum += progress * way
		leader = max(leader, way)
	}
	if divine > 0 {
		if s.At(1).Seat() == seat {
			sum += blocking
		}
		return sum + firstDivine + lead + laterLead*leader
	}
	return sum + lead*leader
}

// hunt is what a divine creature threatens, and how near it is to its next prey.
func (j *judge) hunt(s *serpent.State, seat, square int) (sum float64) {
	gap := j.game.Squares
	for other := range j.game.Players {
		if other == seat {
			continue
		}
		for _, prey := range s.Squares(other) {
			away := distance(square, int(prey))
			gap = min(gap, away)
			if chance := j.chance[away]; chance > 0 && j.game.Marks[prey].Effect != serpent.Safe {
				sum += chance * j.prize(s, other, int(prey))
			}
		}
	}
	if s.Seat() != seat {
		sum *= dodgeable
	}
	return sum + aloof*float64(gap)*j.perSquare
}

// prize is what a side would lose with the piece on a square.
func (j *judge) prize(s *serpent.State, seat, square int) float64 {
	prize := 1 + progress*float64(square)*j.perSquare
	if s.At(square).Divine() {
		prize = 1 + divinity + firstDivine
	}
	if s.Left(seat) == 1 {
		prize += lastAnimal
	}
	return prize
}
