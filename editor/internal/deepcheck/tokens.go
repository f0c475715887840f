package deepcheck

import (
	"slices"

	"coil/rules/salamamba"
)

// drop is some tokens that an effect may put on a cell.
type drop struct {
	kind  salamamba.Kind
	cell  salamamba.Cell
	count int
}

func (r *reach) changeTokens(write salamamba.Access, times int) {
	switch {
	case write.By > 0:
		r.drops = append(r.drops, drop{write.Tokens.Kind, write.Cell, times})
	case write.By < 0 && write.Maybe: // a pick
		r.picked[write.Section] = true
	}
}

// obtainable is how many such tokens the players could come to have.
func (r *reach) obtainable(m salamamba.Match) int {
	n, known := r.counted[m]
	if !known {
		n = r.collectable(m)
		for kind, given := range r.given {
			if given > 0 && r.Matches(m, salamamba.Kind(kind), salamamba.NoSection) {
				n += given
			}
		}
		r.counted[m] = n
	}
	return n
}

// collectable is how many such tokens the snake could be laid on, and take.
func (r *reach) collectable(m salamamba.Match) int {
	counts := func(kind salamamba.Kind, section int) bool {
		return r.Matches(m, kind, section) && (r.Kinds[kind].Class == salamamba.AnimalClass || r.lockOn(salamamba.PartTokens, kind, section) == nil)
	}
	n := 0
	for i, section := range r.Sections {
		wanted := 0
		for _, lot := range section.Bag {
			if counts(lot.Kind, i) {
				wanted += lot.Count
			}
		}
		if wanted > 0 {
			n += r.dealtInReach(wanted, i)
		}
	}
	for _, space := range r.Spaces {
		if space.Placed != salamamba.NoKind && r.seen[space.Cell] && counts(space.Placed, space.Section) {
			n++
		}
	}
	for _, d := range r.drops {
		if (r.seen[d.cell] || r.sweeps) && counts(d.kind, r.SectionAt(d.cell)) {
			n += d.count
		}
	}
	return n
}

// dealtInReach is how many of the wanted tokens in a section's bag lie in reach.
func (r *reach) dealtInReach(wanted, section int) int {
	missed := len(r.missedSpaces(section))
	if r.luck == bestLuck {
		return min(wanted, bagSize(r.Game, section)-missed)
	}
	return max(0, wanted-missed)
}

// missedSpaces lists where a section's face-down tokens lie out of reach.
func (r *reach) missedSpaces(section int) (cells []salamamba.Cell) {
	spaces := r.Sections[section].Spaces
	if r.sweeps && slices.ContainsFunc(spaces, func(space int) bool { return r.seen[r.Spaces[space].Cell] }) {
		return nil
	}
	for _, space := range spaces[:bagSize(r.Game, section)] {
		if cell := r.Spaces[space].Cell; !r.seen[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (r *reach) inSomeBag(m salamamba.Match, counts func(section int) bool) bool {
	for i := range r.Sections {
		if r.InBag(m, i) > 0 && counts(i) {
			return true
		}
	}
	return false
}
