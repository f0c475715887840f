package salamambabot

import (
	"math"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// foresight looks ahead over the real dice, cards and tokens. Each trial walks down the likely and the little tried,
// opens one position, and carries what it finds back up (trial-based heuristic tree search: Keller and Helmert,
// ICAPS 2013). Positions that are not opened have the atlas's guess. Nothing is kept from one search to the next.
type foresight struct {
	tree
	prices *prices
	atlas  *atlas

	// By node and by option.
	ofNodes, ofOptions []estimate
	path               []int32
	actions            []sm.Action
}

type estimate struct {
	chance       float32
	visits       int32
	sure, onPath bool
}

// foreseen is a decision. It is known unless the search saw no chance at all.
type foreseen struct {
	decision
	known bool
	work  int
}

// haste makes a win worth a little less with each action before it.
const haste = 0.9998

func newForesight(p *prices) *foresight {
	f := &foresight{prices: p, atlas: newAtlas(p)}
	f.tree = newTree(p.game, f)
	return f
}

// decide draws an atlas with some effort, and takes a fifth of that for itself.
func (f *foresight) decide(s *sm.State, effort int) (best foreseen) {
	f.atlas.draw(s, effort)
	f.ofNodes, f.ofOptions = append(f.ofNodes[:0], estimate{sure: true}, estimate{chance: 1, sure: true}), f.ofOptions[:0]
	f.plant(s)
	for trials := 0; trials == 0 || !f.ofNodes[rootNode].sure && len(f.branches)+trials < effort/5; trials++ {
		f.trial()
	}
	var most float32
	for i, o := range f.optionsOf(rootNode) {
		if f.ofOptions[i].chance > most {
			best, most = foreseen{decision: o.decision, known: true}, f.ofOptions[i].chance
		}
	}
	best.work = len(f.atlas.branches)/2 + len(f.branches)
	return best
}

func (f *foresight) keyOf(s *sm.State) uint64 {
	const outOfSight = 100
	return mix(s.Key(), min(f.game.TurnLimit-s.Turn(), outOfSight))
}

func (f *foresight) found(s *sm.State) {
	f.ofNodes = append(f.ofNodes, estimate{chance: haste * f.atlas.chance(s)})
}

func (f *foresight) trial() {
	f.path = f.path[:0]
	for at := int32(rootNode); at >= 0; at = f.descend(at) {
		f.path, f.ofNodes[at].onPath = append(f.path, at), true
		if f.ofNodes[at].visits++; !f.nodes[at].open {
			f.open(at)
			f.ofOptions = append(f.ofOptions, make([]estimate, len(f.options)-len(f.ofOptions))...)
			break
		}
	}
	for i := len(f.path) - 1; i >= 0; i-- {
		f.ofNodes[f.path[i]].onPath = false
		f.backUp(f.path[i])
	}
}

// descend picks the most promising option, and of its outcomes the one that has had least of its share. It is -1 if all lead back.
func (f *foresight) descend(at int32) int32 {
	options, curiosity := f.nodes[at].options, f.prices.Curiosity*math.Sqrt(math.Sqrt(float64(f.ofNodes[at].visits)))
	best, most := int32(-1), float32(-1)
	for i := options.from; i < options.to; i++ {
		e := &f.ofOptions[i]
		if promise := e.chance + float32(curiosity/math.Sqrt(float64(1+e.visits))); !e.sure && promise > most {
			best, most = i, promise
		}
	}
	if best < 0 {
		return -1
	}
	f.ofOptions[best].visits++
	next, most := int32(-1), float32(0)
	for _, b := range f.branchesOf(&f.options[best]) {
		if e := &f.ofNodes[b.to]; !e.sure && !e.onPath && b.odds/float32(1+e.visits) > most {
			next, most = b.to, b.odds/float32(1+e.visits)
		}
	}
	return next
}

func (f *foresight) backUp(at int32) {
	const certain = 0.998
	var best float32
	allSure, won := true, false
	for i := f.nodes[at].options.from; i < f.nodes[at].options.to; i++ {
		e := &f.ofOptions[i]
		if !e.sure {
			e.chance, e.sure = 0, true
			for _, b := range f.branchesOf(&f.options[i]) {
				e.chance, e.sure = e.chance+haste*b.odds*f.ofNodes[b.to].chance, e.sure && f.ofNodes[b.to].sure
			}
		}
		best, allSure, won = max(best, e.chance), allSure && e.sure, won || e.sure && e.chance > certain
	}
	f.ofNodes[at].chance, f.ofNodes[at].sure = best, allSure || won
}

// settle keeps the dice and ends the turn where there is nothing else to do.
func (f *foresight) settle(_, s *sm.State, _ decision) toll {
	if s.Phase() == sm.Rolled && s.Result() == rules.Open && len(s.Owed()) == 0 && len(f.worthTrying(s, false)) == 1 {
		s.Apply(sm.Action{Verb: sm.Keep})
	}
	if s.MovesLeft() == 0 && s.MayFinishTurn() && len(f.worthTrying(s, false)) == 0 {
		s.FinishTurn()
	}
	return toll{}
}

func (f *foresight) appendDecisions(all []decision, s *sm.State) []decision {
	for _, a := range f.worthTrying(s, s == f.states[0]) {
		all = append(all, decision{a, true})
	}
	if s.MayFinishTurn() {
		all = append(all, decision{})
	}
	return all
}

// worthTrying leaves out what can as well be done later: a star before the witch is near, and before the dice have
// acted, the items that do not change them. Looks and sweeps are tried only now, as the atlas knows no later ones.
func (f *foresight) worthTrying(s *sm.State, now bool) []sm.Action {
	const near = 3
	f.actions = s.AppendDecisions(f.actions[:0])
	kept, moving := f.actions[:0], s.Phase() == sm.Moving
	for _, a := range f.actions {
		looks := a.Verb == sm.Peek || a.Verb == sm.Reveal || a.Verb == sm.UseGlasses || a.Verb == sm.UseBroom
		switch {
		case a.Verb == sm.UseStar && (s.Phase() == sm.BeforeRoll || s.Witch() == 0 || f.prices.witchRoom(s) > near || moving && s.MovesLeft() == 0):
		case looks && (!now || !moving) || a.Verb == sm.Peek && !s.TokenAt(a.Cell).Unseen():
		case !moving && a.Verb == sm.UseShovel || s.Phase() == sm.BeforeRoll && (a.Verb == sm.UseItem || a.Verb == sm.UseJug):
		default:
			kept = append(kept, a)
		}
	}
	return kept
}
