package salamambabot

import (
	"container/heap"
	"math"

	sm "coil/rules/salamamba"
)

// atlas guesses the chance of winning from the positions near one. It tries the moves without dice or turns, which
// leaves far fewer positions, and takes time to be a stock of moves that animals and rules draw on.
type atlas struct {
	tree
	prices  *prices
	guesser *guesser
	races   races

	// witch is where he stands in every position.
	witch int
	// By node: the moves to it, the moves that it is guessed to need, and its chance with each stock, or unset.
	reached, needs []float32
	chances        [][raceMoves]float32
	frontier       frontier
	actions        []sm.Action
	start          *sm.State
}

const (
	// stockInTurn is the moves that each position has left, so that an effect can take some.
	stockInTurn = 2
	// With luck the dice give so many times their usual moves, and so often a turn that is stopped had none left.
	withLuck, stoppedAnyway = 1.4, 0.4
	unset                   = -1
)

func newAtlas(p *prices) *atlas {
	a := &atlas{prices: p, guesser: newGuesser(p), races: races{}, start: p.game.NewState(1)}
	a.tree = newTree(p.game, a)
	return a
}

// draw finds about so many branches from a position, the nearest and most promising first.
func (a *atlas) draw(s *sm.State, effort int) {
	a.guesser.forget()
	a.reached, a.needs, a.frontier = append(a.reached[:0], 0, 0), append(a.needs[:0], 0, 0), a.frontier[:0]
	// From further back an animal costs moves, where it would else end the game, and a star can be seen to work.
	a.witch = max(min(s.Witch(), a.game.Track.Last-4), min(2, a.game.Track.Last/3))
	a.start.CopyFrom(s)
	a.start.SupposeWitch(a.witch)
	if canCast(s) == sm.NoFace {
		a.start.SupposeMoves(stockInTurn)
	}
	a.plant(a.start)
	most := float32(s.MovesLeft()) + float32(withLuck*float64(a.prices.witchRoom(s))*a.prices.spaceWorth(s))
	a.reached[rootNode] = 0
	for heap.Push(&a.frontier, lead{0, rootNode}); len(a.frontier) > 0 && len(a.branches)+a.guesser.work < effort; {
		at := heap.Pop(&a.frontier).(lead).index
		if a.nodes[at].open {
			continue
		}
		a.open(at)
		for i := range a.optionsOf(at) {
			for _, b := range a.branchesOf(&a.optionsOf(at)[i]) {
				if moves := a.reached[at] + b.moves; b.to >= rootNode && moves < a.reached[b.to] && moves < most {
					a.reached[b.to] = moves
					heap.Push(&a.frontier, lead{moves + float32(a.prices.Greed)*a.needs[b.to], b.to})
				}
			}
		}
	}
	var blank [raceMoves]float32
	for i := range blank {
		blank[i] = unset
	}
	for a.chances = a.chances[:0]; len(a.chances) < len(a.nodes); {
		a.chances = append(a.chances, blank)
	}
}

// passive reports whether an item only changes the odds or the dice, which an atlas counts as moves.
func passive(item sm.Kind) bool {
	return item == sm.Orb || item == sm.Book || item == sm.Glasses || item == sm.Broom
}

func (a *atlas) appendDecisions(all []decision, s *sm.State) []decision {
	a.actions = s.AppendDecisions(a.actions[:0])
	for _, action := range a.actions {
		if action.Verb != sm.UseStar && (action.Verb != sm.UseBroom && action.Verb != sm.UseGlasses || s == a.states[0]) {
			all = append(all, decision{action, true})
		}
	}
	for _, item := range a.prices.items {
		if s.Hand(item) > 0 && len(s.Owed()) == 0 && (passive(item) || a.game.Kinds[item].Star) {
			all = append(all, decision{sm.Action{Verb: sm.UseStar, Kind: item}, true})
		}
	}
	return all
}

func (a *atlas) settle(before, after *sm.State, d decision) toll {
	p := a.prices
	moves := float64(before.MovesLeft()-after.MovesLeft()) + float64(after.Witch()-a.witch)*p.spaceWorth(before)
	if d.action.Verb.IsMove() && after.MovesLeft() == 0 && before.MovesLeft() == stockInTurn {
		moves -= stoppedAnyway
	}
	if item := d.action.Kind; d.action.Verb == sm.UseStar && passive(item) {
		moves = -p.itemWorth(before, item)
	}
	after.SupposeWitch(a.witch)
	after.SupposeMoves(stockInTurn)
	return toll{float32(moves), float32(p.spaceWorth(after) / p.spaceWorth(before))}
}

// keyOf leaves the figures out, as they walk with the turns.
func (*atlas) keyOf(s *sm.State) uint64 {
	key := s.KeyOf(^(sm.PartWitch | sm.PartMoves | sm.PartTurn | sm.PartFigures))
	for _, debt := range s.Owed() {
		key = mix(key, int(debt.Verb()))
	}
	return key
}

func (a *atlas) found(s *sm.State) {
	a.reached, a.needs = append(a.reached, math.MaxFloat32), append(a.needs, float32(a.guesser.movesNeeded(s)))
}

// chance is the guess for a real position.
func (a *atlas) chance(s *sm.State) (sum float32) {
	at, known := a.index[a.keyOf(s)]
	var need float32
	if !known {
		need = float32(a.guesser.movesNeeded(s))
	}
	for moves, odds := range a.races.movesToCome(a.game, s) {
		switch stock := min(moves+s.MovesLeft(), raceMoves-1); {
		case odds < 1e-4:
		case known:
			sum += odds * a.chanceWith(at, stock)
		default:
			sum += odds * enough(stock, need)
		}
	}
	return sum
}

// enough is the chance that a stock of moves will do for a way whose length is a guess.
func enough(stock int, need float32) float32 {
	x := (float32(stock) - need) / (1 + need/4)
	return 0.5 + 0.5*x/float32(math.Sqrt(float64(1+x*x)))
}

func (a *atlas) chanceWith(at int32, stock int) float32 {
	switch {
	case at == lostNode:
		return 0
	case at == wonNode:
		return 1
	case !a.nodes[at].open:
		return enough(stock, a.needs[at])
	case a.chances[at][stock] != unset:
		return a.chances[at][stock]
	}
	a.chances[at][stock] = 0 // in case a circle costs nothing
	var best float32
	options := a.optionsOf(at)
	for i := range options {
		var mean float32
		if stock == 0 && options[i].action.Verb.IsMove() {
			continue
		}
		for _, b := range a.branchesOf(&options[i]) {
			mean += b.odds * a.chanceBetween(b.to, (float32(stock)-b.moves)*b.share)
		}
		best = max(best, mean)
	}
	a.chances[at][stock] = best
	return best
}

// chanceBetween is chanceWith for a stock that may be no whole number.
func (a *atlas) chanceBetween(at int32, stock float32) (chance float32) {
	stock = min(stock, raceMoves-1)
	whole := int(math.Floor(float64(stock)))
	part := stock - float32(whole)
	if whole >= 0 {
		chance = (1 - part) * a.chanceWith(at, whole)
	}
	if part > 0 && whole >= -1 {
		chance += part * a.chanceWith(at, whole+1)
	}
	return chance
}
