package salamambabot

import (
	"math"
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

const (
	// deepest is the most moves that a search looks ahead, and throughDepth those of one to the end of the route.
	deepest, throughDepth = 14, 40
	// lanes is how many lanes a beam has. A line is in the lane of its number of shrinks and reverses, so that
	// backing out of a corner, which looks bad at first, does not have to compete with pressing on.
	lanes = 8
	// leeway is how many moves behind the best a line may fall before it is dropped.
	leeway = 4
)

// search is a beam search over the snake's real moves, across turns, with the route's estimate at its horizon.
// It never looks at an unseen token: it lifts it off a copy of the board and pays its average penalty.
type search struct {
	game   *sm.Game
	prices *prices
	survey *survey
	route  *route

	nodes, parents []beamNode
	// states backs nodes and parents, which take turns at its halves.
	states [2][]*sm.State
	lanes  [lanes][]child
	width  int
	// scarcity is from 0 to 1: how likely each piece laid now is to cost a shrink later.
	scarcity float64
	// through is true in a search to the end of the route. So long a one comes to the same snake in many ways,
	// and cheapest has the least that each has cost.
	through  bool
	cheapest map[uint64]float64
	// trail has the last action of each node so far, and best that of the best line.
	trail   []link
	best    link
	least   float64
	actions []sm.Action
}

func newSearch(r *route) *search {
	return &search{game: r.game, prices: r.prices, survey: r.survey, route: r, cheapest: map[uint64]float64{}}
}

// line is a run of actions with its cost, the estimate for the rest included.
type line struct {
	actions [throughDepth]sm.Action
	length  int
	cost    float64
}

// link is an action, after the one at an index of the trail. A line of no actions has none.
type link struct {
	action sm.Action
	after  int32
}

const noLink = -1

type beamNode struct {
	child
	link  int32
	state *sm.State
	// cells is how many the snake's pieces cover.
	cells int
}

// child is a node that has been valued but not yet played out on a board.
type child struct {
	action   sm.Action
	parent   int32
	visited  stops
	retreats int8
	// hash is the same for lines that differ only in their order.
	hash        uint64
	spent, cost float64
}

// run finds the best line of up to depth actions. It is empty if the snake cannot move.
func (b *search) run(s *sm.State, width, depth int) line {
	b.width, b.through, b.trail, b.least = width, depth == throughDepth, b.trail[:0], math.Inf(1)
	clear(b.cheapest)
	b.scarcity = b.pieceScarcity(s)
	b.nodes = append(b.nodes[:0], beamNode{link: noLink, state: s, cells: len(s.Snake()) - 2})
	for level := 0; level < depth && len(b.nodes) > 0; level++ {
		b.parents, b.nodes = b.nodes, b.parents[:0]
		for i := range b.lanes {
			b.lanes[i] = b.lanes[i][:0]
		}
		for i := range b.parents {
			b.expand(int32(i))
		}
		b.advance(level, level == depth-1)
	}
	return b.bestLine()
}

func (b *search) bestLine() line {
	l := line{cost: b.least}
	for at := &b.best; !math.IsInf(b.least, 1); at = &b.trail[at.after] {
		if l.actions[l.length], l.length = at.action, l.length+1; at.after == noLink {
			break
		}
	}
	slices.Reverse(l.actions[:l.length])
	return l
}

// pieceScarcity sets the moves that the witch still leaves the snake against the pieces in the supply.
func (b *search) pieceScarcity(s *sm.State) float64 {
	moves := float64(b.prices.witchRoom(s)+b.prices.starsInHand(s)) * b.prices.spaceWorth(s)
	return min(max((float64(len(s.Laid()))+b.prices.NetGrows*moves)/float64(b.prices.pieces)-b.prices.Slack, 0), 1)
}

// lengthCost is what the snake's length will cost her later.
func (b *search) lengthCost(cells, pieces int) float64 {
	return b.prices.InTheWay*float64(cells) + b.scarcity*(float64(pieces)-b.prices.Bargain*float64(cells))
}

// advance makes nodes of the children that are still in the running. At the horizon they are finished lines.
func (b *search) advance(level int, horizon bool) {
	least := b.least
	for _, lane := range b.lanes {
		if len(lane) > 0 {
			least = min(least, lane[0].cost)
		}
	}
	for number, lane := range b.lanes {
		for i := range lane {
			switch c := &lane[i]; {
			case horizon:
				b.finish(c)
			case c.cost <= least+leeway || i == 0 && c.cost <= least+leeway+float64(number):
				b.makeNode(c, level&1)
			}
		}
	}
}

func (b *search) finish(c *child) {
	if c.cost < b.least {
		b.best, b.least = link{c.action, b.parents[c.parent].link}, c.cost
	}
}

// isNew reports whether no line has led to this snake, with these stops visited, as cheaply.
func (b *search) isNew(s *sm.State, c *child) bool {
	key := mix(s.KeyOf(sm.PartSnake|sm.PartHand|sm.PartWays), int(c.visited))
	if spent, seen := b.cheapest[key]; seen && spent <= c.spent+1e-9 {
		return false
	}
	b.cheapest[key] = c.spent
	return true
}

func (b *search) makeNode(c *child, half int) {
	parent := &b.parents[c.parent]
	if len(b.nodes) == len(b.states[half]) {
		b.states[half] = append(b.states[half], parent.state.Copy())
	}
	s := b.states[half][len(b.nodes)]
	s.CopyFrom(parent.state)
	b.survey.playBlind(s, c.action)
	if b.through && !b.isNew(s, c) {
		return
	}
	var byRules float64
	if r := b.prices.reading; (r.onMove || r.timed) && s.Result() == rules.Open {
		if cost := b.survey.judge.sideEffects(parent.state, s, c.action); s.Result() == rules.Open {
			byRules = b.route.stillLooking[c.visited] * cost
		}
	}
	c.spent, c.cost = c.spent+byRules, c.cost+byRules
	switch result := s.Result(); {
	case result == rules.Won || result == rules.Open && b.arrived(s):
		c.cost = c.spent - 1
		b.finish(c)
	case result == rules.Open:
		b.trail = append(b.trail, link{c.action, parent.link})
		b.nodes = append(b.nodes, beamNode{*c, int32(len(b.trail) - 1), s, len(s.Snake()) - 2})
	default:
		c.cost += losingCost
		b.finish(c)
	}
}

// arrived reports whether the head has come to where a rule waits for it. Were that no end of a line, she could put it off for ever.
func (b *search) arrived(s *sm.State) bool {
	o := &b.survey.objective
	return b.prices.reading.onMove && len(b.route.cells) == 0 && !o.asksLength() && slices.Contains(o.places, s.Head().Cell)
}

func (b *search) expand(parent int32) {
	n := &b.parents[parent]
	s := n.state
	b.actions = s.AppendGrows(b.actions[:0], sm.Grow)
	if canUse(s, sm.UseBalloon) {
		b.actions = s.AppendGrows(b.actions, sm.UseBalloon)
	}
	if canUse(s, sm.UseJug) {
		b.actions = s.AppendGrows(b.actions, sm.UseJug)
	}
	snake, laid := s.Snake(), s.Laid()
	tail := tailAsHead(snake[0])
	byTail := b.fromTail(n.visited, tail)
	for _, a := range b.actions {
		b.grow(n, parent, a, byTail)
	}
	if canShrink(s) {
		c, cells := b.newChild(n, parent, sm.Action{Verb: sm.Shrink}, 0), int(laid[0].Cells)
		c.retreats++
		shorter := sm.Place{Cell: snake[cells].Cell, Direction: snake[cells].Forward.Opposite()}
		b.offer(&c, s.Head(), b.fromTail(c.visited, shorter), n.cells-cells, len(laid)-1)
	}
	if s.CanReverse() && (n.link == noLink || n.action.Verb != sm.Reverse) {
		c := b.newChild(n, parent, sm.Action{Verb: sm.Reverse}, placeIndex(tail))
		c.retreats++
		b.offer(&c, tail, math.Inf(1), n.cells, len(laid))
	}
	for d := sm.North; d <= sm.West && canUse(s, sm.UseShovel); d++ {
		if a := (sm.Action{Verb: sm.UseShovel, Direction: d}); s.Allows(a) {
			b.dig(n, parent, a)
		}
	}
}

// newChild begins a child by paying for its action.
func (b *search) newChild(n *beamNode, parent int32, a sm.Action, where int) child {
	var price float64
	if a.Verb.IsMove() {
		price = 1
	}
	if item := a.Item(); item != sm.NoKind {
		price += max(b.prices.starWorth(n.state, item), b.prices.PlainItem)
	}
	return child{
		action: a, parent: parent, visited: n.visited, retreats: n.retreats,
		hash:  n.hash + mix(mix(uint64(a.Verb)<<32, int(a.Path)), where),
		spent: n.spent + b.route.stillLooking[n.visited]*price,
	}
}

func (b *search) grow(n *beamNode, parent int32, a sm.Action, byTail float64) {
	s := n.state
	c := b.newChild(n, parent, a, placeIndex(s.Head()))
	var buffer [sm.MaxPieceCells]sm.Cell
	cells, head := b.survey.trace(buffer[:0], s, a.Path)
	for _, cell := range cells {
		if p := &b.survey.values[cell]; p.token && s.TokenAt(cell).Lie != sm.Gone {
			c.spent += b.route.stillLooking[n.visited] * p.penalty
			c.visited |= b.route.stopAt[cell]
		}
	}
	length := n.cells + a.Path.Len()
	if c.visited != n.visited {
		tail := tailAsHead(s.Snake()[0])
		c.spent += (b.route.stillLooking[n.visited] - b.route.stillLooking[c.visited]) * b.costPastRoute(head, tail, length, len(s.Laid())+1)
		byTail = b.fromTail(c.visited, tail)
	}
	b.offer(&c, head, byTail, length, len(s.Laid())+1)
}

// costPastRoute is the cost of going on from the route.
func (b *search) costPastRoute(head, tail sm.Place, cells, pieces int) float64 {
	if len(b.route.onward) == 0 {
		return 0
	}
	return b.lengthCost(cells, pieces) + b.route.onwardFrom(func(f distances) int { return min(f.from(head), f.from(tail)+int(b.prices.stride)) })
}

// dig values a tunnel by where it comes out.
func (b *search) dig(n *beamNode, parent int32, a sm.Action) {
	s := n.state
	c := b.newChild(n, parent, a, placeIndex(s.Head())+int(a.Direction)<<20)
	out := sm.Place{Cell: b.game.Next(s.Head().Cell, a.Direction), Direction: a.Direction}
	for s.Terrain(out.Cell).IsObstacle() {
		out.Cell = b.game.Next(out.Cell, a.Direction)
	}
	beyond, _ := b.route.estimate(c.visited, out, 1)
	b.offer(&c, s.Head(), beyond, n.cells, len(s.Laid()))
}

// fromTail is the estimate for a snake that reverses first.
func (b *search) fromTail(visited stops, tail sm.Place) float64 {
	if b.survey.board.terrain[tail.Cell] != sm.Ground {
		return math.Inf(1)
	}
	cost, _ := b.route.estimate(visited, tail, 1)
	return cost
}

// offer values a child, and keeps it if it is among the best of its lane.
func (b *search) offer(c *child, head sm.Place, otherwise float64, cells, pieces int) {
	stillLooking := b.route.stillLooking[c.visited]
	if stillLooking < 1e-9 || b.survey.board.terrain[head.Cell] == sm.Void {
		c.cost = c.spent
		b.finish(c)
		return
	}
	rest, _ := b.route.estimate(c.visited, head, 0)
	c.cost = c.spent + min(rest, otherwise) + stillLooking*(b.lengthCost(cells, pieces)+float64(b.survey.objective.lengthOff(pieces)))

	number := min(int(c.retreats), lanes-1)
	lane, width := b.lanes[number], max(1, b.width/(1+number))
	if b.through {
		// On a long way shrinking is no retreat, and snakes of each length get their chance.
		number = pieces % lanes
		lane, width = b.lanes[number], b.width
	}
	if len(lane) == width && c.cost >= lane[width-1].cost {
		return
	}
	at := 0
	for i := range lane {
		if lane[i].hash == c.hash {
			return
		}
		if lane[i].cost <= c.cost {
			at++
		}
	}
	b.lanes[number] = slices.Insert(lane[:min(len(lane), width-1)], at, *c)
}
