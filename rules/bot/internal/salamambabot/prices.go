package salamambabot

import sm "coil/rules/salamamba"

// losingCost is what losing the game costs. Everything is valued in moves of the snake.
const losingCost = 40.0

// prices turns the things of a scenario into moves.
type prices struct {
	Weights
	game    *sm.Game
	reading *reading
	// The means of the dice, and their best faces.
	meanScore, meanHats float64
	bestScore           int8
	bestFace            sm.Face
	// stride is the cost on a map that one move covers.
	stride, perCost float64
	pieces          int
	items           []sm.Kind

	// counterWorth is that of one step of each counter, and useWorth that of using each of the scenario's own items.
	counterWorth, useWorth []float64
}

func newPrices(g *sm.Game, w Weights) *prices {
	p := &prices{Weights: w, game: g, reading: newReading(g), bestFace: sm.NoFace}
	for _, score := range g.SnakeDie {
		p.meanScore += float64(score) / float64(len(g.SnakeDie))
		p.bestScore = max(p.bestScore, int8(score))
	}
	for _, face := range g.MagicDie {
		p.meanHats += float64(hats(face)) / float64(len(g.MagicDie))
		// What a face of the scenario's own brings is not known, so any other is better.
		unknown := p.bestFace == sm.NoFace || g.OwnFace(p.bestFace) != nil
		if unknown || g.OwnFace(face) == nil && (face == sm.Eye || p.bestFace != sm.Eye && face < p.bestFace) {
			p.bestFace = face
		}
	}
	var pieces, cells int
	for _, piece := range g.Pieces {
		if !piece.Dust {
			pieces, cells = pieces+piece.Count, cells+piece.Count*len(piece.Shape)
		}
	}
	p.pieces = max(pieces, 1)
	p.stride = p.Stride * stepCost * float64(max(cells, 1)) / float64(p.pieces)
	p.perCost = 1 / p.stride
	for _, kind := range g.KindsInPlay() {
		if g.Kinds[kind].Class == sm.ItemClass {
			p.items = append(p.items, kind)
		}
	}
	p.useWorth = make([]float64, len(g.Kinds))
	newJudge(p).priceOwnThings()
	return p
}

func hats(face sm.Face) int { return max(int(face), 0) }

// moves estimates how many moves a way on a map takes.
func (p *prices) moves(cost int) float64 { return p.Leg + float64(cost)*p.perCost }

// pace is how far the witch gets in a turn.
func (p *prices) pace(s *sm.State) float64 {
	if pace, paced := s.Pace(); paced {
		return float64(pace)
	}
	return p.meanHats
}

// spaceWorth is what one space of the witch is worth: the moves that the snake gets in the time he takes for it.
func (p *prices) spaceWorth(s *sm.State) float64 {
	const slowest = 0.25
	return p.meanScore / max(p.pace(s), slowest)
}

// witchRoom is how many spaces the witch is from the end.
func (p *prices) witchRoom(s *sm.State) int { return p.game.Track.Last - s.Witch() }

// starsInHand is how far the items in hand could send the witch back.
func (p *prices) starsInHand(s *sm.State) (stars int) {
	for _, kind := range p.items {
		if p.game.Kinds[kind].Star {
			stars += s.Hand(kind)
		}
	}
	return min(stars, s.Witch())
}

// starWorth is what an item is worth if it is kept for its star.
func (p *prices) starWorth(s *sm.State, item sm.Kind) float64 {
	if p.game.Kinds[item].Star {
		return p.spaceWorth(s)
	}
	return 0
}

// itemWorth is what an item is worth at its best.
func (p *prices) itemWorth(s *sm.State, item sm.Kind) float64 {
	return max(p.powerWorth(s, item), p.starWorth(s, item))
}

func (p *prices) powerWorth(s *sm.State, item sm.Kind) float64 {
	switch {
	case len(p.game.Kinds[item].Use) > 0:
		return p.useWorth[item]
	case item == sm.Orb:
		return p.orbWorth(s)
	case item == sm.Jug:
		return p.PlainItem + 1
	}
	return p.PlainItem
}

// heldWorth is what an item in the hand adds to a position. It is a little less than its use, so that it gets used.
func (p *prices) heldWorth(s *sm.State, item sm.Kind) float64 {
	const unused = 0.7
	return max(unused*p.powerWorth(s, item), p.starWorth(s, item))
}

func (p *prices) orbWorth(s *sm.State) float64 {
	worth := float64(p.bestScore) - p.meanScore
	if _, paced := s.Pace(); !paced {
		worth += (p.meanHats - float64(hats(p.bestFace))) * p.spaceWorth(s)
	}
	return worth
}

// harm is what something costs, in moves, and how far it brings the witch. Both are negative for a gain.
type harm struct {
	cost   float64
	spaces int
}

// harmBetween is what a position has lost against an earlier one, wherever the snake lies, and but for the goal.
func (p *prices) harmBetween(before, after *sm.State) harm {
	// A piece may save a shrink, and a new pace is felt for some turns.
	const piece, turnsFelt = 0.3, 3
	h := harm{spaces: after.Witch() - before.Witch()}
	h.cost = p.spaceWorth(before)*(float64(h.spaces)+turnsFelt*(p.pace(after)-p.pace(before))) + float64(before.MovesLeft()-after.MovesLeft())
	if after.Ending() == sm.WonByRule {
		h.cost -= losingCost
	} else if after.Ending() == sm.LostByRule {
		h.cost += losingCost
	}
	for counter, worth := range p.counterWorth {
		h.cost += worth * float64(before.Counter(counter)-after.Counter(counter))
	}
	for _, item := range p.items {
		if spent := before.Hand(item) - after.Hand(item); spent != 0 {
			h.cost += p.heldWorth(before, item) * float64(spent)
		}
	}
	lost := len(before.Laid()) - len(after.Laid())
	for i := range p.game.Pieces {
		lost += before.Supply(i) - after.Supply(i)
	}
	h.cost += piece * float64(lost)
	return h
}

// setback is what harmBetween leaves out: the steps toward the goal, and the end of the race.
func (p *prices) setback(before, after *sm.State) float64 {
	const goalStep = 5
	cost := goalStep * float64(p.reading.shortfall(after, sm.PartFound)-p.reading.shortfall(before, sm.PartFound))
	switch after.Ending() {
	case sm.GoalMet:
		return cost - losingCost
	case sm.WitchHome, sm.OutOfTurns:
		return cost + losingCost
	case sm.NotOver, sm.WonByRule, sm.LostByRule:
	}
	return cost
}
