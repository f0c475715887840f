package solve

import "math/bits"

// index finds a position's slot by its key. A Go map would take twice the memory, and most of the budget.
// It has many shards, so that growing one needs little room on the side.
type index struct {
	shards  [256]shard
	entries int
}

type shard struct {
	entries []entry
	filled  int
}

// entry is free if it has noSlot. Its key is in halves, which saves the padding.
type entry struct {
	key  [2]uint32
	slot slot
}

func (x *index) bytes() int { return 12 * x.entries }

func (x *index) shardOf(key uint64) *shard { return &x.shards[key>>56] }

// find returns the entry of a key, or the free one to fill with it.
func (x *index) find(key uint64) *entry {
	s := x.shardOf(key)
	if 4*s.filled >= 3*len(s.entries) {
		x.rebuild(s, len(s.entries)+max(32, min(len(s.entries), 1<<13), len(s.entries)/2), ^noSlot)
	}
	return s.probe(halves(key))
}

func (x *index) fill(free *entry, key uint64, own slot) {
	*free = entry{halves(key), own}
	x.shardOf(key).filled++
}

func halves(key uint64) [2]uint32 { return [2]uint32{uint32(key), uint32(key >> 32)} }

func (s *shard) probe(key [2]uint32) *entry {
	for i, _ := bits.Mul32(key[0], uint32(len(s.entries))); ; i++ {
		if int(i) == len(s.entries) {
			i = 0
		}
		if e := &s.entries[i]; e.slot == noSlot || e.key == key {
			return e
		}
	}
}

// rebuild keeps the entries whose slots are below a bound.
func (x *index) rebuild(s *shard, size int, below slot) {
	old := s.entries
	*s, x.entries = shard{entries: make([]entry, size)}, x.entries+size-len(old)
	for _, e := range old {
		if e.slot != noSlot && e.slot < below {
			*s.probe(e.key) = e
			s.filled++
		}
	}
}

// dropFrom forgets the positions from a slot on.
func (x *index) dropFrom(first slot) {
	for i := range x.shards {
		s, kept := &x.shards[i], 0
		for _, e := range s.entries {
			if e.slot != noSlot && e.slot < first {
				kept++
			}
		}
		x.rebuild(s, 2*kept, first)
	}
}
