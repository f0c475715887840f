package salamambabot

import (
	"coil/rules"
	sm "coil/rules/salamamba"
)

// tree is the positions that a search has found: each with its options, and those with what chance can make of them.
// Positions with the same key are one. Only the opened ones keep a state; the others are played out again when needed.
type tree struct {
	game   *sm.Game
	grower grower

	nodes    []node
	options  []option
	branches []branch
	index    map[uint64]int32
	states   []*sm.State
	opened   int32

	next      *sm.State
	decisions []decision
}

// grower is what differs between the searches that use a tree.
type grower interface {
	appendDecisions([]decision, *sm.State) []decision
	// settle brings the position after a decision into the form in which it is kept, and says what it cost.
	settle(before, after *sm.State, d decision) toll
	keyOf(*sm.State) uint64
	// found is told of each new node, in order.
	found(*sm.State)
}

// decision is an action, or the end of the turn.
type decision struct {
	action sm.Action
	acts   bool
}

type node struct {
	// options is empty until the node is opened.
	options span
	open    bool
	// It was first reached by this outcome of an option, from one of the states.
	from, option, outcome int32
}

type option struct {
	decision
	branches span
}

type branch struct {
	toll
	to   int32
	odds float32
}

// toll is some moves, and the share of the others that is left if the witch's pace has changed.
type toll struct{ moves, share float32 }

type span struct{ from, to int32 }

// The two ends of a game are the first nodes, and the search's own position the next.
const lostNode, wonNode, rootNode = 0, 1, 2

func newTree(g *sm.Game, by grower) tree {
	return tree{game: g, grower: by, index: map[uint64]int32{}, next: g.NewState(1)}
}

// plant starts anew from an open game.
func (t *tree) plant(s *sm.State) {
	clear(t.index)
	t.nodes, t.options, t.branches, t.opened = append(t.nodes[:0], node{}, node{}), t.options[:0], t.branches[:0], 0
	t.newState().CopyFrom(s)
	t.find(s, node{})
}

func (t *tree) newState() *sm.State {
	if int(t.opened) == len(t.states) {
		t.states = append(t.states, t.game.NewState(1))
	}
	t.opened++
	return t.states[t.opened-1]
}

// open lists a node's options, with what each leads to.
func (t *tree) open(at int32) {
	s := t.states[0]
	if n := t.nodes[at]; at != rootNode {
		s = t.newState()
		before, d, outcome := t.states[n.from], t.options[n.option].decision, int32(0)
		eachOutcome(before, d, s, func(float64) bool {
			outcome++
			return outcome <= n.outcome
		})
		t.grower.settle(before, s, d)
	}
	first := int32(len(t.options))
	t.decisions = t.grower.appendDecisions(t.decisions[:0], s)
	for _, d := range t.decisions {
		t.addOption(s, d)
	}
	t.nodes[at].options, t.nodes[at].open = span{first, int32(len(t.options))}, true
}

func (t *tree) addOption(s *sm.State, d decision) {
	first := int32(len(t.branches))
	eachOutcome(s, d, t.next, func(odds float64) bool {
		cost := t.grower.settle(s, t.next, d)
		to := t.find(t.next, node{from: t.opened - 1, option: int32(len(t.options)), outcome: int32(len(t.branches)) - first})
		t.branches = append(t.branches, branch{cost, to, float32(odds)})
		return true
	})
	t.options = append(t.options, option{d, span{first, int32(len(t.branches))}})
}

func eachOutcome(s *sm.State, d decision, next *sm.State, yield func(odds float64) bool) {
	if !d.acts {
		next.CopyFrom(s)
		next.FinishTurn()
		yield(1)
		return
	}
	for _, odds := range s.Outcomes(d.action, next) {
		if !yield(odds) {
			return
		}
	}
}

// find returns a state's node, which it adds if it is new.
func (t *tree) find(s *sm.State, fresh node) int32 {
	switch s.Result() {
	case rules.Won:
		return wonNode
	case rules.Lost, rules.Drawn:
		return lostNode
	case rules.Open:
	}
	key := t.grower.keyOf(s)
	at, known := t.index[key]
	if !known {
		at = int32(len(t.nodes))
		t.index[key], t.nodes = at, append(t.nodes, fresh)
		t.grower.found(s)
	}
	return at
}

func (t *tree) optionsOf(at int32) []option {
	return t.options[t.nodes[at].options.from:t.nodes[at].options.to]
}

func (t *tree) branchesOf(o *option) []branch { return t.branches[o.branches.from:o.branches.to] }
