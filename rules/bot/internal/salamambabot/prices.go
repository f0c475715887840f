package salamambabot

import sm "coil/rules/salamamba"

// Everything is valued in moves of the snake. The weights in this package were fitted by self-play on several boards.
const (
	// losingCost is what losing the game costs.
	losingCost = 40.0
	// plainItemWorth is what a built-in item is worth if it has no star.
	plainItemWorth = 0.4
	// A way takes legCost moves, plus its length at strideGain times that of an average piece.
	legCost, strideGain = 1.1, 1.27
)

// prices turns the things of a scenario into moves.
type prices struct {
	game *sm.Game
	// The means of the dice, and their best faces.
	meanScore, meanHats float64
	bestScore           int8
	bestFace            sm.Face
	// stride is the cost on a map that one move covers.
	stride, perCost float64
	pieces          int
	// hasRule is true of the kinds of token that some rule waits for.
	hasRule []bool
	items   []sm.Kind

	// These value a whole position. usualPace is the witch's at the start, and useWorth is by kind.
	usualPace              float64
	counterWorth, useWorth []float64
}

func newPrices(g *sm.Game) *prices {
	p := &prices{game: g, bestFace: sm.NoFace}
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
	p.stride = strideGain * stepCost * float64(max(cells, 1)) / float64(p.pieces)
	p.perCost = 1 / p.stride
	for _, kind := range g.KindsInPlay() {
		if g.Kinds[kind].Class == sm.ItemClass {
			p.items = append(p.items, kind)
		}
	}
	p.hasRule = make([]bool, len(g.Kinds))
	for _, rule := range g.Rules {
		if when := rule.When; when.Event == sm.Collected || when.Event == sm.Uncovered || when.Event == sm.WitchFound {
			for kind := range g.Kinds {
				p.hasRule[kind] = p.hasRule[kind] || g.Matches(when.Match, sm.Kind(kind), when.Match.Section)
			}
		}
	}
	start := g.NewState(1)
	p.usualPace = p.meanScore / p.spaceWorth(start)
	p.priceCounters(start)
	for kind := range sm.Kind(len(g.Kinds)) {
		p.useWorth = append(p.useWorth, p.itemWorth(start, kind))
	}
	return p
}

func hats(face sm.Face) int { return max(int(face), 0) }

// moves estimates how many moves a way on a map takes.
func (p *prices) moves(cost int) float64 { return legCost + float64(cost)*p.perCost }

// spaceWorth is what one space of the witch is worth: the moves that the snake gets in the time he takes for it.
func (p *prices) spaceWorth(s *sm.State) float64 {
	const slowest = 0.25
	if pace, paced := s.Pace(); paced {
		return p.meanScore / max(float64(pace), slowest)
	}
	return p.meanScore / max(p.meanHats, slowest)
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
	use := plainItemWorth
	switch effects := p.game.Kinds[item].Use; {
	case len(effects) > 0:
		use = -p.effectsHarm(s, effects).cost
	case item == sm.Orb:
		use = p.orbWorth(s)
	case item == sm.Jug:
		use++
	}
	return max(use, p.starWorth(s, item))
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

func (h *harm) add(other harm) { h.cost, h.spaces = h.cost+other.cost, h.spaces+other.spaces }

func (p *prices) effectsHarm(s *sm.State, effects []sm.Effect) (h harm) {
	// A new pace is felt for some turns to come.
	const turnsFelt = 3
	for _, effect := range effects {
		switch effect.Type {
		case sm.MoveWitch:
			h.add(harm{float64(effect.N) * p.spaceWorth(s), effect.N})
		case sm.AddMoves:
			h.cost -= float64(effect.N)
		case sm.SetPace:
			h.cost += turnsFelt * (float64(effect.N)*p.spaceWorth(s) - p.meanScore)
		case sm.Give:
			if p.game.Kinds[effect.Kind].Class == sm.ItemClass {
				h.cost -= max(p.starWorth(s, effect.Kind), plainItemWorth)
			}
		case sm.Win:
			h.cost -= losingCost
		case sm.Lose:
			h.cost += losingCost
		case sm.OpenDoor, sm.CloseDoor:
		default: // the later words have no names
			h.cost += p.countersHarm(s, effect)
		}
	}
	return h
}

// rulesHarm is the harm of the rules that would fire now, of those whose trigger is picked.
func (p *prices) rulesHarm(s *sm.State, picked func(sm.Trigger) bool) (h harm) {
	for i := range p.game.Rules {
		if rule := &p.game.Rules[i]; picked(rule.When) && !s.Spent(i) && allHold(s, rule.If) {
			h.add(p.effectsHarm(s, rule.Do))
		}
	}
	return h
}

// tokenRulesHarm is the harm of the rules that an event with a token would fire.
func (p *prices) tokenRulesHarm(s *sm.State, event sm.EventType, kind sm.Kind, section int) harm {
	if !p.hasRule[kind] {
		return harm{}
	}
	return p.rulesHarm(s, func(when sm.Trigger) bool { return when.Event == event && p.game.Matches(when.Match, kind, section) })
}

// tokenHarm is the harm of turning a token over, or of laying the snake on it if it is collected.
func (p *prices) tokenHarm(s *sm.State, kind sm.Kind, section int, faceDown, collected bool) harm {
	token := &p.game.Kinds[kind]
	h := harm{float64(token.Hats) * p.spaceWorth(s), token.Hats}
	if faceDown {
		h.add(p.tokenRulesHarm(s, sm.Uncovered, kind, section))
	}
	if collected {
		h.add(p.tokenRulesHarm(s, sm.Collected, kind, section))
		if token.Class == sm.ItemClass {
			h.cost -= p.itemWorth(s, kind)
		}
	}
	return h
}

// nextRoll is how far the dice on the table will bring the witch.
func (p *prices) nextRoll(s *sm.State) int {
	face, _ := s.Dice()
	spaces := hats(face)
	if face == sm.NoFace {
		spaces, _ = s.Pace()
	}
	return spaces + p.rulesHarm(s, func(when sm.Trigger) bool {
		return when.Event == sm.DiceResolved && (when.N == s.Turn() || when.Every && s.Turn()%when.N == 0)
	}).spaces
}

func allHold(s *sm.State, conditions []sm.Condition) bool {
	for _, condition := range conditions {
		if !s.Holds(condition) {
			return false
		}
	}
	return true
}
