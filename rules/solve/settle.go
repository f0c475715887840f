package solve

import "math"

// wordsPerStep is how many words of formulas are worked out in the time that one step of exploring takes.
const wordsPerStep = 80

// grain is the least change that is more than a rounding error of a value.
const grain = 4

// settle gives every position its value with some turns left. Those from before the mark have theirs already,
// unless the turn limit is too near for it.
func (v *Solver) settle(fresh mark, left, limit int) {
	all, grown := mark{}, v.formulaSize > fresh.formulaSize
	if v.final && v.turns < left {
		// An answer that reads final values is right if there are turns enough for them and then for itself.
		turns, final := v.addTurns(fresh, 0, left-v.turns, limit)
		if v.starts.length <= fresh.starts+1 {
			turns = min(turns, 1)
		}
		if final || v.err != nil {
			v.turns += turns * oneIf(v.err == nil && grown)
			return
		}
		if fresh.formulaSize == 0 {
			v.turns, v.final = turns, false
			return
		}
		v.turns = unlimited + 1
	}
	if grown || v.turns > left {
		for own := firstFree; own < v.values.length; own++ {
			*v.values.at(own) = 0
		}
		v.turns = 0
	}
	if v.turns, v.final = v.addTurns(all, v.turns, left, limit); v.err != nil {
		v.turns, v.final = unlimited+1, false
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// addTurns works out the formulas from a mark on with one more turn left, again and again, until there are the most
// turns or no more could move a value by the Tolerance.
func (v *Solver) addTurns(from mark, turns, most, limit int) (_ int, final bool) {
	enough := max(int64(Tolerance*certain/float64(limit)), grain)
	for settled := 0.0; turns < most && v.err == nil; {
		for i := from.starts; i < v.starts.length; i++ {
			start := *v.starts.at(i)
			*v.values.at(start + 1) = *v.values.at(start)
		}
		for v.sweep(from) > grain && v.circular && v.err == nil {
			v.check(settled)
		}
		turns++
		var change int64
		for i := from.starts; i < v.starts.length; i++ {
			start := *v.starts.at(i)
			change = max(change, distance(*v.values.at(start), *v.values.at(start + 1)))
		}
		// A turn never changes a value by more than the turn before changed any.
		if change <= enough {
			return turns, true
		}
		settled = max(settled, float64(turns)/float64(most), math.Log(float64(change)/certain)/math.Log(float64(enough)/certain))
		v.check(settled)
	}
	return turns, false
}

// sweep works out each formula from a mark on. In a circular graph it returns the greatest change.
func (v *Solver) sweep(from mark) (change int64) {
	values := v.values
	for i, page := range v.formulas[from.page:] {
		if i == 0 {
			page = page[from.inPage:]
		}
		for len(page) > 0 {
			own, op, size := values.at(page[0]), operation(page[1]&(1<<operationBits-1)), page[1]>>operationBits
			operands := page[2 : 2+size]
			page = page[2+size:]
			result := *values.at(operands[0])
			switch op {
			case bestForFirst:
				for _, other := range operands[1:] {
					result = max(result, *values.at(other))
				}
			case bestForSecond:
				for _, other := range operands[1:] {
					result = min(result, *values.at(other))
				}
			case average:
				result = mean(&values, operands)
			}
			if v.circular {
				change = max(change, distance(*own, result))
			}
			*own = result
		}
	}
	v.work += 1 + (v.formulaSize-from.formulaSize)/wordsPerStep
	return change
}
