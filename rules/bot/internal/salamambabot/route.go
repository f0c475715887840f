package salamambabot

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	sm "coil/rules/salamamba"
)

const (
	mostStops = 8
	// mostOnward is how many of the places beyond the route are told apart.
	mostOnward = 3
	// noWayCost is the cost of a way that does not exist.
	noWayCost = 1e4
)

// stops is a set of a route's stops.
type stops uint8

// route works out in which order to visit the nearest tokens, for every set of them that may have been visited already.
// It averages over what they may be: a later stop weighs less, as what is wanted may have turned up before it.
type route struct {
	game   *sm.Game
	prices *prices
	survey *survey

	size int
	// whole is true if it takes in every token that she is after, and is searched to its end.
	whole bool
	cells []sm.Cell
	ways  []distances
	// stopAt is the set of the one stop on a cell, or empty.
	stopAt []stops
	// onward leads to where the snake goes after the route.
	onward []distances

	// By the set visited: the chance that she is still looking, and the cost of the tokens left behind by giving it up.
	stillLooking, skipCost [1 << mostStops]float64
	// costAfter is the cost of all that comes after arriving at a stop, by the set visited before it.
	costAfter  [1 << mostStops][mostStops]float64
	legs       [mostStops][mostStops]float64
	legsOnward [mostStops]float64

	ranked []ranked
	odds   odds
}

type ranked struct {
	cell sm.Cell
	cost float64
}

func newRoute(v *survey, size int) *route {
	return &route{game: v.game, prices: v.prices, survey: v, size: size, stopAt: make([]stops, v.game.Cells())}
}

func (r *route) plan(s *sm.State) {
	r.whole = len(r.survey.targets) <= mostStops && r.mayBeWhole()
	r.chooseStops(s)
	r.valueSets()
	for j, cell := range r.cells {
		for k, way := range r.ways {
			r.legs[j][k] = r.leg(way.fromCell(cell))
		}
		r.legsOnward[j] = r.onwardFrom(func(f distances) int { return f.fromCell(cell) })
	}
	all := stops(1<<len(r.cells) - 1)
	for set := all; set > 0; set-- {
		stillLooking := r.stillLooking[set]
		for members := set; members != 0; members &= members - 1 {
			j := bits.TrailingZeros8(uint8(members))
			best := stillLooking*r.legsOnward[j] + r.skipCost[set]
			for left := all &^ set; left != 0; left &= left - 1 {
				k := bits.TrailingZeros8(uint8(left))
				if cost := stillLooking*r.legs[j][k] + r.costAfter[set][k]; cost < best {
					best = cost
				}
			}
			before := set &^ (1 << j)
			r.costAfter[before][j] = r.stillLooking[before]*r.survey.values[r.cells[j]].penalty + (r.stillLooking[before]-stillLooking)*r.legsOnward[j] + best
		}
	}
}

// mayBeWhole is false where rules change the board on her way. With many shapes and many tokens, searching
// the last stretch to its end takes twice the time and wins no more.
func (r *route) mayBeWhole() bool {
	const fewShapes = 8
	reading := r.prices.reading
	return !reading.onMove && !reading.timed && (len(r.game.Pieces) <= fewShapes || len(r.game.Spaces) <= mostStops)
}

func (r *route) leg(cost int) float64 {
	if cost == noWay {
		return noWayCost
	}
	if r.whole {
		return r.prices.moves(cost) * r.prices.Through
	}
	return r.prices.moves(cost)
}

// movesTo is the moves from either end of the snake to a cell.
func (r *route) movesTo(s *sm.State, cell sm.Cell) float64 {
	way := r.survey.board.distancesTo(cell)
	return min(r.leg(way.from(s.Head())), 1+r.leg(way.from(tailAsHead(s.Snake()[0]))))
}

// chooseStops takes the tokens that promise most for the way to them.
func (r *route) chooseStops(s *sm.State) {
	for _, cell := range r.cells {
		r.stopAt[cell] = 0
	}
	r.cells, r.ways, r.onward, r.ranked = r.cells[:0], r.ways[:0], r.onward[:0], r.ranked[:0]
	here := r.game.SectionAt(s.Head().Cell)
	for _, cell := range r.survey.targets {
		cost := r.movesTo(s, cell) + r.prices.Penalty*r.survey.values[cell].penalty - r.prices.Wanted*r.survey.values[cell].wanted
		if r.game.SectionAt(cell) == here {
			cost -= r.prices.SameSection
		}
		r.ranked = append(r.ranked, ranked{cell, cost})
	}
	for _, cell := range r.survey.bonuses {
		if cost := r.movesTo(s, cell); len(r.survey.targets) > 0 && cost < 2-r.survey.values[cell].penalty {
			r.ranked = append(r.ranked, ranked{cell, cost + 1})
		}
	}
	slices.SortStableFunc(r.ranked, func(a, b ranked) int { return cmp.Compare(a.cost, b.cost) })
	for _, token := range r.ranked {
		switch {
		case len(r.cells) < r.size || r.whole && len(r.cells) < mostStops:
			r.stopAt[token.cell] = 1 << len(r.cells)
			r.cells, r.ways = append(r.cells, token.cell), append(r.ways, r.survey.board.distancesTo(token.cell))
		case len(r.onward) < mostOnward && r.survey.values[token.cell].wanted > 0:
			r.onward = append(r.onward, r.survey.board.distancesTo(token.cell))
		}
	}
	if r.odds.count(r); len(r.onward) > 0 && !r.odds.enough() {
		return
	}
	r.onward = r.onward[:0]
	for _, place := range r.survey.objective.places {
		r.onward = append(r.onward, r.survey.board.distancesTo(place))
	}
}

func (r *route) onwardFrom(cost func(distances) int) float64 {
	if len(r.onward) == 0 {
		return 0
	}
	least := noWay
	for _, way := range r.onward {
		least = min(least, cost(way))
	}
	return r.leg(least)
}

func (r *route) valueSets() {
	price := r.skipPrice()
	for set := range 1 << len(r.cells) {
		stillLooking, missed := r.odds.after(stops(set))
		r.stillLooking[set], r.skipCost[set] = stillLooking, price*missed
	}
	r.stillLooking[0] = 1
}

// skipPrice is what it costs to do without a wanted token of the route: little while there are plenty elsewhere,
// and a long way back if all are needed.
func (r *route) skipPrice() float64 {
	spare := max(0, r.survey.wantedInReach-float64(r.survey.objective.missing()))
	return r.prices.Plenty + (r.prices.Scarce-r.prices.Plenty)*math.Pow(r.prices.Easing, spare)
}

// estimate is the cost of the rest of the route for a head, and the stop that it would go to next, or -1.
func (r *route) estimate(visited stops, head sm.Place, extra float64) (cost float64, next int) {
	stillLooking, index := r.stillLooking[visited], placeIndex(head)
	cost, next = math.Inf(1), -1
	if visited != 0 || len(r.cells) == 0 {
		cost = stillLooking*(extra+r.onwardFrom(func(f distances) int { return int(f[index]) })) + r.skipCost[visited]
	}
	for left := stops(1<<len(r.cells)-1) &^ visited; left != 0; left &= left - 1 {
		k := bits.TrailingZeros8(uint8(left))
		if c := stillLooking*(extra+r.leg(int(r.ways[k][index]))) + r.costAfter[visited][k]; c < cost {
			cost, next = c, k
		}
	}
	return cost, next
}

// remainingCost is the cost of the route from the better end of the snake, and its first stop, or -1.
func (r *route) remainingCost(s *sm.State) (cost float64, next int) {
	cost, next = r.estimate(0, s.Head(), 0)
	if back, first := r.estimate(0, tailAsHead(s.Snake()[0]), 1); back < cost && s.CanReverse() {
		return back, first
	}
	return cost, next
}

// nextStop is the stop that comes after one, or -1 if the route ends there.
func (r *route) nextStop(visited stops, at int) int {
	best, next := r.stillLooking[visited]*r.legsOnward[at]+r.skipCost[visited], -1
	for k := range r.cells {
		if cost := r.stillLooking[visited]*r.legs[at][k] + r.costAfter[visited][k]; visited&(1<<k) == 0 && cost < best {
			best, next = cost, k
		}
	}
	return next
}
