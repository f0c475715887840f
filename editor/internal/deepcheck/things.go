package deepcheck

import (
	"slices"

	"coil/rules/salamamba"
)

func (r *reach) setThingsUp() {
	for _, counter := range r.Counters {
		r.counters = append(r.counters, counterRange{Counter: counter, lowest: counter.Start, highest: counter.Start})
	}
	r.figures = make([]whereabouts, len(r.Figures))
	for i, figure := range r.Figures {
		if figure.At != salamamba.Nowhere {
			r.figures[i].cells = []salamamba.Cell{figure.At}
		}
	}
	for i, ban := range r.Bans {
		if what := r.Locks(ban); !what.Maybe {
			r.locks = append(r.locks, newLock(&r.Bans[i], what))
		}
	}
}

// counterRange is what can happen to a counter.
type counterRange struct {
	salamamba.Counter
	// lowest and highest are the values that it starts at or is set to.
	lowest, highest int
	gains, losses   int
}

func (c *counterRange) change(write salamamba.Access, times int) {
	switch {
	case write.Maybe:
		c.lowest, c.highest = c.Min, c.Max
	case write.By == 0:
		c.lowest, c.highest = min(c.lowest, write.Low), max(c.highest, write.High)
	case write.By > 0:
		c.gains = min(c.gains+write.By*times, c.Max-c.Min)
	default:
		c.losses = min(c.losses-write.By*times, c.Max-c.Min)
	}
}

func (c *counterRange) bounds() (low, high int) {
	if low = max(c.lowest-c.losses, c.Min); c.Ticks {
		low = c.Min
	}
	return low, min(c.highest+c.gains, c.Max)
}

// whereabouts is where a figure can be.
type whereabouts struct {
	cells        []salamamba.Cell // where it starts or is put
	walks, moves bool
}

func (w *whereabouts) change(write salamamba.Access) {
	w.moves, w.walks = true, w.walks || write.Walks
	if write.Cell != salamamba.Nowhere && !slices.Contains(w.cells, write.Cell) {
		w.cells = append(w.cells, write.Cell)
	}
}

// roams is true for a figure that may be anywhere.
func (w *whereabouts) roams() bool { return w.walks && len(w.cells) > 0 }

// guardAt is the figure that blocks a cell for good, or -1.
func (r *reach) guardAt(cell salamamba.Cell) int {
	for i, figure := range r.Figures {
		if figure.Blocks && figure.At == cell && !r.figures[i].moves {
			return i
		}
	}
	return -1
}

// lock is a ban with what it forbids.
type lock struct {
	*salamamba.Ban
	what  salamamba.Access
	cells map[salamamba.Cell]bool
}

func newLock(ban *salamamba.Ban, what salamamba.Access) lock {
	l := lock{ban, what, map[salamamba.Cell]bool{}}
	if what.Region != nil {
		for _, cell := range what.Region.Cells {
			l.cells[cell] = true
		}
	}
	return l
}

// liftBans forgets each ban that can be out of force at some time.
func (r *reach) liftBans() {
	r.locks = slices.DeleteFunc(r.locks, func(l lock) bool {
		lifted := slices.ContainsFunc(l.If, r.mayFail)
		r.progress = r.progress || lifted
		return lifted
	})
}

// banAt is the ban that keeps the head off a cell for good, or nil.
func (r *reach) banAt(cell salamamba.Cell) *salamamba.Ban {
	for _, l := range r.locks {
		if region := l.what.Region; l.cells[cell] ||
			region != nil && region.Terrain != 0 && !r.mayBeTerrain(cell, func(t salamamba.Terrain) bool { return t != region.Terrain }) {
			return l.Ban
		}
	}
	return nil
}

// lockOn is the ban that keeps such a token from being collected (PartTokens) or used (PartHand) for good, or nil.
func (r *reach) lockOn(part salamamba.Part, kind salamamba.Kind, section int) *salamamba.Ban {
	for _, l := range r.locks {
		if l.what.Part == part && r.Matches(l.what.Tokens, kind, section) {
			return l.Ban
		}
	}
	return nil
}
