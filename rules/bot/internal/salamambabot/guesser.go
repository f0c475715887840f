package salamambabot

import (
	"math"
	"slices"

	sm "coil/rules/salamamba"
)

// guesser says how many moves a position still needs, from its route.
type guesser struct {
	prices *prices
	route  *route
	// outlooks are by the key of a survey. work counts what they took, in positions.
	outlooks map[uint64]*outlook
	work     int
}

// outlook is what is kept of a route.
type outlook struct {
	stops             []firstStop
	onward            []distances
	shortest, longest int
	stuck             bool
}

// firstStop has the cost of all that comes after it, and of the way onward from it.
type firstStop struct {
	way           distances
	after, onward float64
}

func newGuesser(p *prices) *guesser {
	const stops = 5
	return &guesser{prices: p, route: newRoute(newSurvey(p), stops), outlooks: map[uint64]*outlook{}}
}

// forget drops the outlooks, which depend on where the snake lay when each was made.
func (g *guesser) forget() {
	clear(g.outlooks)
	g.work, g.route.survey.key = 0, 0
}

func (g *guesser) outlookOf(s *sm.State) *outlook {
	r, key := g.route, g.route.survey.keyOf(s)
	if o := g.outlooks[key]; o != nil {
		return o
	}
	r.survey.update(s)
	r.plan(s)
	g.work += 4 + len(g.prices.game.Spaces)/2 + len(r.cells)<<len(r.cells)/8
	goal := &r.survey.objective
	o := &outlook{shortest: goal.shortest, longest: goal.longest, stuck: goal.stuck, onward: slices.Clone(r.onward)}
	for i, way := range r.ways {
		o.stops = append(o.stops, firstStop{way, r.costAfter[0][i], r.legsOnward[i]})
	}
	g.outlooks[key] = o
	return o
}

func (g *guesser) movesNeeded(s *sm.State) float64 {
	const farOff = 12
	o, p := g.outlookOf(s), g.prices
	if o.stuck {
		return farOff
	}
	head, tail := s.Head(), tailAsHead(s.Snake()[0])
	// Her tail may still lie near the place where she has to end.
	byReversing := math.Inf(1)
	for _, way := range o.onward {
		byReversing = min(byReversing, 1+float64(way.from(tail))*p.perCost)
	}
	grows := byReversing
	if len(o.stops) > 0 {
		grows = math.Inf(1)
	} else {
		for _, way := range o.onward {
			grows = min(grows, g.route.leg(way.from(head)))
		}
	}
	for _, stop := range o.stops {
		there := min(g.route.leg(stop.way.from(head)), 1+g.route.leg(stop.way.from(tail)))
		grows = min(grows, there+stop.after-max(0, stop.onward-byReversing))
	}
	if len(o.stops)+len(o.onward) == 0 {
		grows = 1
	}
	// Once the supply is used up, each grow takes a shrink.
	laid := len(s.Laid())
	need := min(grows+max(0, grows-float64(p.pieces-laid)), raceMoves) + float64(max(0, laid-o.longest, o.shortest-laid))
	for _, item := range p.items {
		if !p.game.Kinds[item].Star {
			need -= float64(s.Hand(item)) * p.heldWorth(s, item)
		}
	}
	return p.Caution * max(need, 1)
}
