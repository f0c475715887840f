package salamambabot

import (
	"container/heap"
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// scout searches for a way to win without knowing any rule. She rehearses moves on the engine, the cheapest lines
// first, and follows only those that bring something new: a state of the world that she has not seen with the head
// there, or with a snake of that length. This is width-based planning (Geffner and Geffner, AIIDE 2015).
type scout struct {
	*rehearsal
	pull float32
	// win is the cheapest trail that wins so far, or 0.
	win int32

	trails []trail
	// The trails still to follow: those whose last step brought something new, and the others.
	novel, dull frontier
	seen        map[uint64]float32
	here, next  *sm.State
	steps       []step
	moves       []sm.Action
}

// trail is a line of steps, by its last.
type trail struct {
	step
	parent int32
	// detour is what its steps that brought little new weigh, since the world last changed.
	cost, detour float32
	won, newCell bool
}

const (
	// scoutEffort is the most work that one search may do.
	scoutEffort = 800_000
	// Each token or step of a counter that the goal lacks counts as goalPull moves, and a step that brings little new as dullStep.
	goalPull, dullStep = 4, 1.5
	dullPerNovel       = 2
)

func newScout(p *prices) *scout {
	sc := &scout{rehearsal: newRehearsal(p), pull: goalPull, here: p.game.NewState(1), next: p.game.NewState(1)}
	if hasSecrets(p.game) {
		sc.pull *= 4 // a token that has to be searched for takes longer, and the walker finds the best order anyway
	} else if hasAnotherWay(p) {
		sc.pull = 0 // the way that leaves the goal unmet may be the shorter
	}
	return sc
}

func hasSecrets(g *sm.Game) bool {
	return slices.ContainsFunc(g.Sections, func(section sm.Section) bool { return len(section.Bag) > 0 })
}

// search finds a plan that wins. Without one, hopeless says that she has tried everything.
func (sc *scout) search(root *sm.State, effort int) (plan []step, hopeless bool) {
	sc.trails, sc.seen = append(sc.trails[:0], trail{parent: -1, newCell: true}), map[uint64]float32{}
	sc.novel, sc.dull = append(sc.novel[:0], lead{}), sc.dull[:0]
	start, limit := sc.work, sc.work+effort
	sc.win = 0
	for credit := 0; len(sc.novel)+len(sc.dull) > 0 && sc.work < limit; {
		// Dull trails are many, and must not keep her from a new one that is dear, such as a long wait.
		open := &sc.novel
		if len(sc.novel) == 0 || len(sc.dull) > 0 && credit > 0 && sc.dull[0].rank < sc.novel[0].rank {
			open, credit = &sc.dull, credit-1
		} else {
			credit = max(credit, 0) + dullPerNovel
		}
		at := heap.Pop(open).(lead).index
		if sc.trails[at].won {
			return sc.planTo(at), false
		}
		sc.here.CopyFrom(root)
		for _, st := range sc.stepsTo(at) {
			sc.play(sc.here, st)
		}
		if sc.expand(at); sc.win != 0 {
			// Where a win takes long waiting, every other line looks cheaper until it has waited too.
			limit = min(limit, sc.work+(sc.work-start)/4)
		}
	}
	if sc.win != 0 {
		return sc.planTo(sc.win), false
	}
	return nil, len(sc.novel)+len(sc.dull) == 0
}

func (sc *scout) stepsTo(at int32) []step {
	for sc.steps = sc.steps[:0]; at > 0; at = sc.trails[at].parent {
		sc.steps = append(sc.steps, sc.trails[at].step)
	}
	slices.Reverse(sc.steps)
	return sc.steps
}

// planTo has a step for each turn of rest.
func (sc *scout) planTo(at int32) (plan []step) {
	for _, st := range sc.stepsTo(at) {
		if st.rests == 0 {
			plan = append(plan, st)
		}
		plan = append(plan, slices.Repeat([]step{rest}, int(st.rests))...)
	}
	return plan
}

func (sc *scout) expand(at int32) {
	s, world := sc.here, sc.worldOf(sc.here)
	for _, a := range sc.listMoves(s) {
		sc.try(at, world, step{action: a, hope: sm.NoKind})
		var cells [sm.MaxPieceCells + 1]sm.Cell
		if hidden := s.AppendHidden(cells[:0], a); len(hidden) > 0 {
			var lots [16]sm.Lot
			for _, lot := range s.AppendUnseen(lots[:0], sc.game.SectionAt(hidden[0])) {
				if sc.prices.reading.matters[lot.Kind] {
					sc.try(at, world, step{action: a, hope: lot.Kind})
				}
			}
		}
	}
	if sc.prices.reading.timed && s.MayFinishTurn() {
		if sc.try(at, world, rest); sc.trails[at].newCell {
			sc.wait(at, world)
		}
	}
}

// listMoves leaves out the spells, stars and items that only change the odds.
func (sc *scout) listMoves(s *sm.State) []sm.Action {
	if len(s.Owed()) > 0 {
		sc.moves = s.AppendPayments(sc.moves[:0])
		return sc.moves
	}
	sc.moves = s.AppendMoves(sc.moves[:0])
	if canUse(s, sm.UseBalloon) && s.MovesLeft() > 0 {
		sc.moves = s.AppendGrows(sc.moves, sm.UseBalloon)
	}
	if canUse(s, sm.UseJug) {
		sc.moves = s.AppendGrows(sc.moves, sm.UseJug)
	}
	for d := sm.North; d <= sm.West && canUse(s, sm.UseShovel); d++ {
		if a := (sm.Action{Verb: sm.UseShovel, Direction: d}); s.Allows(a) {
			sc.moves = append(sc.moves, a)
		}
	}
	for _, item := range sc.prices.items {
		if a := (sm.Action{Verb: sm.UseItem, Kind: item}); s.Hand(item) > 0 && s.Allows(a) {
			sc.moves = append(sc.moves, a)
		}
	}
	return sc.moves
}

// wait rests until the world changes, or nothing more can come.
func (sc *scout) wait(at int32, world uint64) {
	s, r := sc.next, sc.prices.reading
	s.CopyFrom(sc.here)
	for turns, quiet := int16(1), 0; turns < longestWait; turns++ {
		figures := s.KeyOf(sm.PartFigures)
		if sc.play(s, rest); !s.MayFinishTurn() || sc.worldOf(s) != world {
			if turns > 1 && s.Result() != rules.Lost {
				sc.try(at, world, step{hope: sm.NoKind, rests: turns})
			}
			return
		}
		if quiet++; s.KeyOf(sm.PartFigures) != figures {
			quiet = 0
		}
		if quiet > r.period && s.Turn() > r.lastTurn && s.Witch() >= r.lastSpace {
			return
		}
	}
}

// try plays a step, and keeps it if it is new enough.
func (sc *scout) try(at int32, before uint64, st step) {
	s := sc.next
	s.CopyFrom(sc.here)
	t := trail{step: st, parent: at, cost: sc.trails[at].cost + float32(sc.play(s, st)), detour: sc.trails[at].detour, won: s.Result() == rules.Won}
	open := &sc.novel
	if !t.won {
		if s.Result() != rules.Open || s.Phase() != sm.Moving && len(s.Owed()) == 0 {
			return
		}
		world := sc.worldOf(s)
		switch novel, somewhat := sc.novelty(s, world, &t); {
		case novel && world != before:
			t.detour = 0
		case novel:
		case somewhat:
			open, t.detour = &sc.dull, t.detour+dullStep
		default:
			return
		}
	}
	sc.trails = append(sc.trails, t)
	lacking := sc.prices.reading.shortfall(s, sm.PartFound|sm.PartHand|sm.PartCounters)
	if t.won {
		if lacking = 0; sc.win == 0 || t.cost < sc.trails[sc.win].cost {
			sc.win = int32(len(sc.trails) - 1)
		}
	}
	heap.Push(open, lead{t.cost + t.detour + sc.pull*float32(lacking), int32(len(sc.trails) - 1)})
}

// novelty tells whether one feature of a position is new in its world, and else whether all together are.
func (sc *scout) novelty(s *sm.State, world uint64, t *trail) (novel, somewhat bool) {
	const byCell, byPlace, byLength, byFigures = 1 << 20, 2 << 20, 3 << 20, 4 << 20
	place, length, figures := mix(world, byPlace+placeIndex(s.Head())), len(s.Laid()), int(s.KeyOf(sm.PartFigures))
	novel = sc.isNew(place, t.cost)
	t.newCell = novel && sc.prices.reading.timed && sc.isNew(mix(world, byCell+int(s.Head().Cell)), t.cost)
	novel = sc.isNew(mix(world, byLength+length), t.cost) || novel
	all := mix(place, length)
	if len(sc.game.Figures) > 0 {
		novel, all = sc.isNew(mix(mix(world, byFigures), figures), t.cost) || novel, mix(all, figures)
	}
	if sc.prices.reading.timed {
		all = mix(mix(all, s.Turn()), s.MovesLeft())
	}
	return novel, sc.isNew(all, t.cost)
}

// isNew notes a feature, unless it has been reached as cheaply before.
func (sc *scout) isNew(feature uint64, cost float32) bool {
	if least, seen := sc.seen[feature]; seen && least < cost+1 {
		return false
	}
	sc.seen[feature] = cost
	return true
}

// stageOf covers what lasts of all that the rules may ask about: what was found, opened, painted, counted and spent.
func (sc *scout) stageOf(s *sm.State) uint64 {
	key, matters := s.KeyOf(sm.PartFound|sm.PartWays|sm.PartTerrain|sm.PartPace), sc.prices.reading.matters
	for kind := range sm.Kind(len(matters)) {
		if matters[kind] {
			key = mix(mix(key, s.Held(kind)), s.Collected(kind))
		}
	}
	for i := range sc.game.Counters {
		if !sc.game.Counters[i].Ticks {
			key = mix(key, s.Counter(i))
		}
	}
	for i := range sc.game.Rules {
		if s.Spent(i) {
			key = mix(key, i)
		}
	}
	return key
}

// worldOf adds what passes: ticking counters, what is owed, and which conditions hold.
func (sc *scout) worldOf(s *sm.State) uint64 {
	key := sc.stageOf(s) ^ s.KeyOf(sm.PartCounters)
	for _, debt := range s.Owed() {
		key = mix(mix(key, int(debt.Verb())), int(debt.Index))
	}
	for i := range sc.prices.reading.conditions {
		if s.Holds(sc.prices.reading.conditions[i]) {
			key = mix(key, i)
		}
	}
	return key
}
