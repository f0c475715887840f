package solve

import (
	"context"
	"math"

	"coil/rules/message"
)

// deepest is how many actions of one turn are followed at once. Only house rules make a turn longer.
const deepest = 200

// explorer goes through a turn depth first, and puts the turns that follow aside. So few states are held at once.
type explorer struct {
	board board
	// next has a position to overwrite for each depth.
	next    []position
	depth   int
	waiting []waitingPosition
	spare   []position
	// decisions and outcomes are stacks of what is known so far of the positions being explored.
	decisions []slot
	outcomes  []uint32
	// firstOutcome is where those of the decision at hand begin.
	firstOutcome int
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
		v.expand(last.position, last.slot)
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
		return v.expand(p, noSlot)
	}
	entry := v.index.find(key)
	own, isNew := entry.slot, entry.slot == noSlot
	if isNew {
		v.positions++
		own = v.addSlots(v.depth == 0 || endsTurn)
		v.index.fill(entry, key, own)
	}
	switch {
	case isNew && (endsTurn || v.depth == deepest):
		v.putAside(p, own)
	case isNew:
		v.expand(p, own)
	}
	if endsTurn {
		return own + 1
	}
	if v.values.at(own)[0] == unwritten {
		v.circular = true
	}
	return own
}

func (v *Solver) putAside(p position, own slot) {
	if len(v.spare) == 0 {
		v.spare = append(v.spare, p.blank())
	}
	kept := v.spare[len(v.spare)-1]
	kept.copyFrom(p)
	v.spare, v.waiting = v.spare[:len(v.spare)-1], append(v.waiting, waitingPosition{kept, own})
}

// expand writes a position's formula, after those of the positions that follow it in its turn.
func (v *Solver) expand(p position, own slot) slot {
	if v.depth == len(v.next) {
		v.next = append(v.next, p.blank())
	}
	first, outer := len(v.decisions), v.firstOutcome
	v.depth, v.firstOutcome = v.depth+1, len(v.outcomes)
	p.branch(v.next[v.depth-1], v)
	v.outcomes = v.outcomes[:v.firstOutcome]
	v.depth, v.firstOutcome = v.depth-1, outer

	decisions := v.decisions[first:]
	switch v.decisions = v.decisions[:first]; {
	case v.err != nil:
	case own == noSlot && len(decisions) == 1:
		return decisions[0]
	case own == noSlot:
		own = v.addSlots(false)
		fallthrough
	default:
		v.write(own, bestForFirst+operation(p.mover()), decisions)
	}
	return own
}

func (v *Solver) outcome(next position, chance float64, endsTurn bool) bool {
	found := v.visit(next, endsTurn)
	v.outcomes = append(v.outcomes, found, math.Float32bits(float32(chance)))
	if v.work++; v.work >= v.nextCheck || v.positions > v.options.Positions {
		v.check(0)
	}
	return v.err == nil
}

func (v *Solver) decided() bool {
	outcomes := v.outcomes[v.firstOutcome:]
	found := outcomes[0]
	if len(outcomes) > 2 {
		found = v.addSlots(false)
		v.write(found, average, outcomes)
	}
	v.outcomes, v.decisions = v.outcomes[:v.firstOutcome], append(v.decisions, found)
	return true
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
	switch {
	case v.err != nil:
	case v.positions > o.Positions:
		v.err = message.Errorf("{tooLarge}: it has more than {most, number} positions", ErrTooLarge, o.Positions)
	case held > max(bytesPerPosition*o.Positions, leastBytes) || v.work > o.Work:
		v.err = message.Errorf("{tooLarge}: it needs more memory or time than {most, number} positions are allowed", ErrTooLarge, o.Positions)
	default:
		if v.err = v.ctx.Err(); o.Progress != nil {
			o.Progress(Progress{v.positions, settled})
		}
	}
}
