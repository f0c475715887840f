package salamambabot

// frontier is a heap of what a search has still to follow.
type frontier []lead

type lead struct {
	rank  float32
	index int32
}

func (f *frontier) Len() int { return len(*f) }

func (f *frontier) Less(i, j int) bool {
	a, b := (*f)[i], (*f)[j]
	return a.rank < b.rank || a.rank == b.rank && a.index < b.index
}

func (f *frontier) Swap(i, j int) { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }

func (f *frontier) Push(l any) { *f = append(*f, l.(lead)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
