package solve

// slot is where a value is kept. The start of a turn has two: its value, and after that the value with one turn
// less to play, which the turn before it reads.
type slot = uint32

const (
	noSlot slot = iota
	nobodyWins
	firstWins
	secondWins
	firstFree
)

// operation is how a formula makes a value of others.
type operation uint32

const (
	// bestForFirst and bestForSecond choose among slots.
	bestForFirst operation = iota
	bestForSecond
	// average goes over pairs of a slot and its chance.
	average

	operationBits = 2
)

// graph has a formula for each position. Nothing in it is ever moved, so it needs little more memory than it holds.
type graph struct {
	index     index
	positions int
	values    column[value]
	// starts lists the slots of the positions between turns.
	starts column[slot]
	// formulas has, for each, its slot, its operation with the number of operands, and those. None spans two pages.
	formulas    [][]uint32
	formulaSize int
	// circular is true if a formula reads one that comes after it, as when a position comes round within a turn.
	circular bool
	// turns is how many the values allow for. They hold for any more as well if they are final.
	turns int
	final bool
}

func newGraph() graph {
	g := graph{final: true, formulas: [][]uint32{nil}}
	for _, v := range []value{firstWins: newValue(certain, certain), secondWins: newValue(-certain, certain)} {
		g.values.add(v)
	}
	return g
}

func (g *graph) addSlots(startsTurn bool) slot {
	first := g.values.add(unwritten)
	if startsTurn {
		g.values.add(0)
		g.starts.add(first)
	}
	return first
}

func (g *graph) write(own slot, op operation, operands []uint32) {
	page := &g.formulas[len(g.formulas)-1]
	size := 2 + len(operands)
	if len(*page)+size > cap(*page) {
		g.formulas = append(g.formulas, make([]uint32, 0, max(size, pageSize)))
		page = &g.formulas[len(g.formulas)-1]
	}
	*page = append(append(*page, own, uint32(len(operands))<<operationBits|uint32(op)), operands...)
	g.formulaSize += size
	*g.values.at(own) = 0
}

func (g *graph) bytes() int {
	return g.index.bytes() + 8*int(g.values.length) + 4*int(g.starts.length) + 4*g.formulaSize
}

// mark is how far a graph had grown.
type mark struct {
	positions, page, inPage, formulaSize int
	values, starts                       uint32
	circular                             bool
}

func (g *graph) mark() mark {
	last := len(g.formulas) - 1
	return mark{g.positions, last, len(g.formulas[last]), g.formulaSize, g.values.length, g.starts.length, g.circular}
}

// undo forgets all that came after a mark.
func (g *graph) undo(m mark) {
	g.index.dropFrom(m.values)
	g.values.cut(m.values)
	g.starts.cut(m.starts)
	clear(g.formulas[m.page+1:])
	g.formulas = append(g.formulas[:m.page], g.formulas[m.page][:m.inPage])
	g.positions, g.formulaSize, g.circular = m.positions, m.formulaSize, m.circular
}

const pageSize = 1 << 14

// column is a list that grows a page at a time.
type column[T any] struct {
	pages  []*[pageSize]T
	length uint32
}

func (c *column[T]) at(i uint32) *T { return &c.pages[i/pageSize][i%pageSize] }

func (c *column[T]) add(item T) uint32 {
	if int(c.length) == len(c.pages)*pageSize {
		c.pages = append(c.pages, new([pageSize]T))
	}
	*c.at(c.length) = item
	c.length++
	return c.length - 1
}

func (c *column[T]) cut(length uint32) {
	kept := (length + pageSize - 1) / pageSize
	clear(c.pages[kept:])
	c.pages, c.length = c.pages[:kept], length
}
