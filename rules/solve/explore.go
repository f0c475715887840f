package solve

import (
	"context"
	"slices"

	"coil/rules/message"
)

// deepest is how many actions of one turn are followed at once. Only house rules make a turn longer.
const deepest = 200

// explorer goes through a turn depth first, and puts the turns that follow aside. So few states are held at once.
type explorer struct {
	board board
	// next has a position to overwrite for each depth.
	next    []position
	waiting []waitingPosition
	spare   []position
	// decisions and outcomes are stacks of what is known so far of the positions being explored.
	decisions []slot
	outcomes  []uint32
	frame
}

// frame is about the position that is being expanded.
type frame struct {
	depth, firstDecision, firstOutcome int
	// win is the best result for its mover.
	win slot
}

type waitingPosition struct {
	position
	slot slot
}

// explore adds all that can be reached from a position to the graph, and returns its slot.
func (v *Solver) explore(root position) slot {
	found := v.visit(root, false)
	for len(v.waiting) > 0 && v.err == nil {
		last := v.waiting[len(v.waiting)-1]
		v.waiting = v.waiting[:len(v.waiting)-1]
		v.keep(last.slot, last.mover(), v.expand(last.position))
		v.spare = append(v.spare, last.position)
	}
	v.waiting, v.spare = nil, nil
	return found
}

// visit returns the slot from which an earlier position reads this one's value.
func (v *Solver) visit(p position, endsTurn bool) slot {
	if result, over := p.end(); over {
		return result
	}
	key := p.key()
	if key == 0 {
		v.positions++
		return v.keep(noSlot, p.mover(), v.expand(p))
	}
	entry := v.index.find(key)
	own := entry.slot
	if own == noSlot {
		v.positions++
		own = v.addSlots(endsTurn || v.depth == 0)
		v.index.fill(entry, key, own)
		own = v.meet(p, key, own, endsTurn)
	} else if !endsTurn && *v.values.at(own) == unwritten {
		v.circular = true
	}
	if endsTurn {
		return own + 1
	}
	return own
}

// meet deals with a new position. One within a turn that leaves no choice shares the slot of what follows it.
func (v *Solver) meet(p position, key uint64, own slot, endsTurn bool) slot {
	if endsTurn || v.depth == deepest {
		v.putAside(p, own)
		v.circular = v.circular || !endsTurn
		return own
	}
	decisions := v.expand(p)
	if len(decisions) != 1 || v.depth == 0 || v.circular || v.err != nil {
		return v.keep(own, p.mover(), decisions)
	}
	v.index.find(key).slot = decisions[0]
	return decisions[0]
}

func (v *Solver) putAside(p position, own slot) {
	if len(v.spare) == 0 {
		v.spare = append(v.spare, p.blank())
	}
	kept := v.spare[len(v.spare)-1]
	kept.copyFrom(p)
	v.spare, v.waiting = v.spare[:len(v.spare)-1], append(v.waiting, waitingPosition{kept, own})
}

// expand returns the slots of a position's decisions, which stay until the next is expanded.
func (v *Solver) expand(p position) []slot {
	if v.depth == len(v.next) {
		v.next = append(v.next, p.blank())
	}
	outer := v.frame
	v.frame = frame{outer.depth + 1, len(v.decisions), len(v.outcomes), firstWins + slot(p.mover())}
	p.branch(v.next[outer.depth], v)
	decisions := v.decisions[v.firstDecision:]
	v.decisions, v.outcomes, v.frame = v.decisions[:v.firstDecision], v.outcomes[:v.firstOutcome], outer
	return decisions
}

// keep writes a position's formula. That comes after those of the positions that follow it in its turn.
func (v *Solver) keep(own slot, mover int, decisions []slot) slot {
	switch {
	case v.err != nil:
		return own
	case own == noSlot && len(decisions) == 1:
		return decisions[0]
	case own == noSlot:
		own = v.addSlots(false)
	}
	v.write(own, bestForFirst+operation(mover), decisions)
	return own
}

func (v *Solver) outcome(next position, chance float64, endsTurn bool) bool {
	found := v.visit(next, endsTurn)
	v.outcomes = append(v.outcomes, found, uint32(chance*certain))
	if v.work++; v.work >= v.nextCheck || v.positions > v.options.Positions {
		v.check(0)
	}
	return v.err == nil
}

// decided has had enough once a decision is sure to win in this turn.
func (v *Solver) decided() bool {
	outcomes := v.outcomes[v.firstOutcome:]
	found := outcomes[0]
	for i := 2; i < len(outcomes); i += 2 {
		if outcomes[i] != found {
			found = v.addSlots(false)
			completeChances(outcomes)
			v.write(found, average, outcomes)
			break
		}
	}
	if v.outcomes = v.outcomes[:v.firstOutcome]; found == v.win {
		v.decisions = v.decisions[:v.firstDecision]
	}
	if !slices.Contains(v.decisions[max(v.firstDecision, len(v.decisions)-8):], found) {
		v.decisions = append(v.decisions, found)
	}
	return found != v.win
}

// meter holds the work to its budget.
type meter struct {
	options         Options
	ctx             context.Context // for one question, which is a deep recursion
	err             error
	work, nextCheck int
}

// check looks at the budget and reports progress.
func (v *Solver) check(settled float64) {
	const every, bytesPerPosition, leastBytes = 1 << 13, 75, 32 << 20
	o := v.options
	v.nextCheck = v.work + every
	held := v.bytes() + (len(v.waiting)+len(v.spare))*v.board.positionBytes()
	allowed := max(bytesPerPosition*o.Positions, leastBytes)
	switch {
	case v.err != nil:
	case v.positions > o.Positions:
		v.err = message.Errorf("{tooLarge}: it has more than {most, number} positions", ErrTooLarge, o.Positions)
	case held > allowed || v.work > o.Work:
		v.err = message.Errorf("{tooLarge}: it needs more memory or time than {most, number} positions are allowed", ErrTooLarge, o.Positions)
	default:
		if v.err = v.ctx.Err(); o.Progress != nil {
			spent := max(float64(v.positions)/float64(o.Positions), float64(held)/float64(allowed), float64(v.work)/float64(o.Work))
			o.Progress(Progress{v.positions, settled, spent})
		}
	}
}
