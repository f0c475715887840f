package serpentbot

import "coil/rules/serpent"

// What things are worth, in animals.
const (
	victory = 40.0
	// lastAnimal is on top of the animal itself, as its side goes out with it.
	lastAnimal = 0.5
	// Each divine creature adds eachDivine, and having any adds firstDivine.
	eachDivine, firstDivine = 2.5, 1.0
	// Each animal's way to the head is worth progress. The foremost's is worth lead more, or laterLead once another has ascended.
	progress, lead, laterLead = 0.15, 1.2, 0.5
	// onHead is the share of the way that standing on the head adds.
	onHead = 0.6
	// turnedRound is what ascending adds in a game with the way home.
	turnedRound = 0.3
	waiting     = -0.1
	// blocking is for a hunter's side on square 1: prey that cannot enter cannot be caught, and the game would never end.
	blocking = -0.3
	// threatOutOfTurn is what remains of a threat that the other side moves before.
	threatOutOfTurn = 0.2
	// farFromPrey is for a hunter who is the whole board away from any prey.
	farFromPrey = -0.3
	// An animal at home is worth more than it was on any square, and so is each step toward a game's own aim.
	atHome, towardAim = 1 + 3*(progress+lead), 3.0
	missedTurn        = -0.05
)

// evaluator values positions without looking ahead.
type evaluator struct {
	game *serpent.Game
	// chance is that of each score, by distance.
	chance []float64
	// perSquare turns squares into shares of the board.
	perSquare float64
	// countsPrizes is true where they decide a game that something else ends.
	countsPrizes bool
}

func newEvaluator(g *serpent.Game) evaluator {
	e := evaluator{game: g, chance: make([]float64, g.Squares+1), perSquare: 1 / float64(g.Squares)}
	e.countsPrizes = len(g.Prizes()) > 0 && g.Win.Aim != serpent.LastIn && g.Win.Aim != serpent.PrizesTaken
	for _, throw := range g.Throws {
		if throw.Score <= g.Squares {
			e.chance[throw.Score] = g.Chance(throw.Score)
		}
	}
	return e
}

// value is how far a side is ahead of the others.
func (e *evaluator) value(s *serpent.State, seat int) float64 {
	if s.Winner() != 0 {
		if s.HasWon(seat) {
			return victory
		}
		return -victory
	}
	var own, others, members float64
	out := true
	for other := range e.game.Players {
		if !allied(e.game, other, seat) {
			others += e.strength(s, other)
			continue
		}
		own, members = own+e.strength(s, other), members+1
		out = out && s.Left(other)+s.Home(other) == 0
	}
	switch {
	case out:
		return -victory
	case s.Over():
		return 0
	}
	return own - members*others/(float64(e.game.Players)-members)
}

func allied(g *serpent.Game, seat, other int) bool { return g.SideOf(seat) == g.SideOf(other) }

// wayGone counts the squares that an ordinary animal has come, which go on past the head on its way home.
func wayGone(g *serpent.Game, piece serpent.Piece, square int) int {
	if piece.Homeward() {
		return 2*g.Squares - square
	}
	return square
}

// strength is what a side has, less what it may soon lose.
func (e *evaluator) strength(s *serpent.State, seat int) float64 {
	left := s.Left(seat)
	if left+s.Home(seat) == 0 {
		return -lastAnimal
	}
	sum := float64(left) + waiting*float64(s.Waiting(seat))
	sum += atHome*float64(s.Home(seat)) + towardAim*float64(s.Tally(seat))
	if e.countsPrizes {
		sum += towardAim * float64(s.Prizes(seat))
	}
	if s.Misses(seat) {
		sum += missedTurn
	}
	var leader float64
	var divine int
	for _, square := range s.Squares(seat) {
		piece := s.At(int(square))
		if piece.Divine() {
			sum += eachDivine + e.threat(s, seat, int(square))
			divine++
			continue
		}
		way := float64(wayGone(e.game, piece, int(square))) * e.perSquare
		if piece.Homeward() {
			way += onHead + turnedRound
		} else if int(square) == e.game.Squares {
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

// threat is what a divine creature threatens, and how near it is to its next prey.
func (e *evaluator) threat(s *serpent.State, seat, square int) (sum float64) {
	gap := nearestPrize(e.game, s, square, e.game.Squares)
	for other := range e.game.Players {
		if allied(e.game, other, seat) {
			continue
		}
		for _, prey := range s.Squares(other) {
			away := distance(square, int(prey))
			gap = min(gap, away)
			if chance := e.chance[away]; chance > 0 && !e.game.HasMark(int(prey), serpent.Safe) {
				sum += chance * e.lossIfCaught(s, other, int(prey))
			}
		}
	}
	if s.Seat() != seat {
		sum *= threatOutOfTurn
	}
	return sum + farFromPrey*float64(gap)*e.perSquare
}

// lossIfCaught is what a side would lose with the piece on a square.
func (e *evaluator) lossIfCaught(s *serpent.State, seat, square int) float64 {
	prize := 1 + progress*float64(square)*e.perSquare
	if s.At(square).Divine() {
		prize = 1 + eachDivine + firstDivine
	}
	if s.Left(seat) == 1 {
		prize += lastAnimal
	}
	return prize
}
