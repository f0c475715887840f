package typeset

import (
	"slices"

	"coil/editor/internal/prose"
)

// A slice is something of a known height that is never split.
type slice struct {
	// gap is the space above it, which is dropped at the top of a column.
	gap, height float64
	// keep holds it in one column with the next slice, and last ends the column after it.
	keep, last bool
	heading    bool
	// header is repeated above it if it begins a column.
	header []slice
	draw   func(place)
	// shrink, if it is set, makes the slice lower by some millimetres, or reports that it cannot.
	shrink func(by float64) (slice, bool)
}

// A place is where a slice's top left corner goes, and the gap that it was given.
type place struct{ x, y, gap float64 }

// with draws something else first.
func (s slice) with(first func(place)) slice {
	draw := s.draw
	s.draw = func(at place) {
		first(at)
		draw(at)
	}
	return s
}

type placed struct {
	place
	draw func(place)
}

type page []placed

func (p page) draw() {
	for _, thing := range p {
		thing.draw(thing.place)
	}
}

// A run is a stretch of the document that goes across the page, or else in columns.
type run struct {
	slices        []slice
	wide, newPage bool
}

// runs gives each heading the width of what follows it, and moves a break after a heading to before it.
func (s *setter) runs(blocks []prose.Block) []run {
	var runs []run
	var headings []prose.Block
	var previous prose.Block
	newPage := false
	add := func(wide bool, blocks []prose.Block) {
		width := s.columnWidth
		if wide = wide || width == s.width; wide {
			width = s.width
		}
		cut := s.blocks(blocks, frame{width: width})
		if len(cut) == 0 {
			return
		}
		if len(runs) == 0 || newPage || runs[len(runs)-1].wide != wide {
			runs = append(runs, run{wide: wide, newPage: newPage && len(runs) > 0})
		}
		r := &runs[len(runs)-1]
		if len(r.slices) > 0 && introduces(previous, blocks[0]) {
			r.slices[len(r.slices)-1].keep = true
		}
		r.slices = append(r.slices, cut...)
		headings, previous, newPage = nil, blocks[len(blocks)-1], false
	}
	for _, block := range blocks {
		if s.stopped() != nil {
			break
		}
		switch block := block.(type) {
		case prose.Heading:
			headings = append(headings, block)
		case prose.Break:
			if newPage = newPage || block.Page; !block.Page && len(runs) > 0 && !runs[len(runs)-1].wide {
				before := runs[len(runs)-1].slices
				before[len(before)-1].last = true
			}
		default:
			add(s.isWide(block), append(headings, block))
		}
	}
	add(false, headings)
	return runs
}

func (s *setter) isWide(block prose.Block) bool {
	switch block := block.(type) {
	case prose.Figure:
		return block.Wide
	case prose.Table:
		return s.tableIsWide(block)
	}
	return false
}

// fit counts the slices that go into a column. With force, it breaks what should be kept rather than take none.
func fit(rest []slice, room float64, force bool) (n int) {
	used, most := 0.0, 0
	for i, s := range rest {
		if i == 0 {
			used = heightOf(s.header)
		} else {
			used += s.gap
		}
		if used += s.height; used > room+1e-6 {
			break
		}
		if most = i + 1; !s.keep || s.last || most == len(rest) {
			n = most
		}
		if s.last {
			break
		}
	}
	if n == 0 && force && len(rest) > 0 {
		return max(1, most)
	}
	return n
}

func heightOf(column []slice) (height float64) {
	for i, s := range column {
		if height += s.height; i > 0 {
			height += s.gap
		}
	}
	return height
}

// A book is the pages so far.
type book struct {
	pages []page
	// y is how far down the last page is filled, from top on.
	top, y float64
}

func (b *book) turn() {
	b.pages, b.y = append(b.pages, nil), b.top
}

// put adds a column to the last page, and returns where it ends.
func (b *book) put(column []slice, x, y float64) float64 {
	if len(column) == 0 {
		return y
	}
	last := &b.pages[len(b.pages)-1]
	for i, s := range slices.Concat(column[0].header, column) {
		if i == 0 {
			s.gap = 0
		}
		*last = append(*last, placed{place{x, y + s.gap, s.gap}, s.draw})
		y += s.gap + s.height
	}
	return y
}

func (s *setter) paginate(runs []run) []page {
	// stub is the least room that is worth starting a long run in.
	const stub = 9
	b := book{top: s.top}
	b.turn()
	bottom := s.bottom
	for i, r := range runs {
		if r.newPage {
			b.turn()
		}
		if r.wide && i+1 < len(runs) && !runs[i+1].newPage {
			squeeze(r.slices, bottom-b.y-r.slices[0].gap-runs[i+1].lead())
		}
		for rest := r.slices; len(rest) > 0; {
			fresh, top := b.y == s.top, b.y
			if !fresh {
				top += rest[0].gap
			}
			left, right := r.deal(rest, bottom-top, fresh)
			if left+right < len(rest) && bottom-top < stub {
				left, right = 0, 0
			}
			b.y = max(b.put(rest[:left], s.left, top), b.put(rest[left:left+right], s.left+s.columnWidth+gutter, top))
			if rest = rest[left+right:]; len(rest) > 0 {
				b.turn()
			}
		}
	}
	return b.pages
}

// deal says how many slices go into each column of some room. Where the run ends, the columns are levelled.
func (r run) deal(rest []slice, room float64, fresh bool) (left, right int) {
	if r.wide {
		if fit(rest, room, false) == 0 {
			squeeze(rest, room)
		}
		return fit(rest, room, fresh), 0
	}
	within := func(height float64, force bool) (int, int) {
		left := fit(rest, height, force)
		return left, fit(rest[left:], height, force)
	}
	if left, right = within(room, fresh); left+right < len(rest) {
		return left, right
	}
	// A few lines under one heading read better in one column.
	const few = 26
	if rest[0].heading && heightOf(rest) < few {
		return left, right
	}
	for low, high := 0.0, room; high-low > 0.5; {
		middle := (low + high) / 2
		if l, r := within(middle, false); l+r == len(rest) {
			left, right, high = l, r, middle
		} else {
			low = middle
		}
	}
	return left, right
}

// lead is the height of what a run has before its first heading, if that is short.
// It belongs to the picture above it, such as the steps under a board.
func (r run) lead() float64 {
	const short, spare = 40, 5
	first := r.slices[:min(short, len(r.slices))]
	if i := slices.IndexFunc(first, func(s slice) bool { return s.heading }); i >= 0 {
		first = first[:i]
	}
	if r.wide || len(first) == 0 {
		return 0
	}
	left, right := r.deal(first, heightOf(first), false)
	return max(heightOf(first[:left]), heightOf(first[left:left+right])) + spare
}

// squeeze shrinks a picture that would nearly fit, with the headings above it.
func squeeze(rest []slice, room float64) {
	i := slices.IndexFunc(rest, func(s slice) bool { return !s.keep })
	if i >= 0 && rest[i].shrink != nil && heightOf(rest[:i+1]) > room {
		if smaller, ok := rest[i].shrink(heightOf(rest[:i+1]) - room); ok {
			rest[i] = smaller
		}
	}
}
