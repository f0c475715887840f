// Package hash mixes the numbers of a position into one key.
package hash

// Sum is a key in the making.
type Sum uint64

// Start is the key of nothing.
const Start Sum = 0x243f6a8885a308d3

// With mixes a number in.
func (s Sum) With(n int) Sum {
	s = (s ^ Sum(n)) * 0x9e3779b97f4a7c15
	return s ^ s>>29
}

// WithBool mixes a yes or no in.
func (s Sum) WithBool(yes bool) Sum {
	if yes {
		return s.With(1)
	}
	return s.With(0)
}

// WithPair mixes two numbers in, in the time of one.
func (s Sum) WithPair(a, b int32) Sum { return (s ^ Sum(uint32(a))<<32 ^ Sum(uint32(b))).With(0) }
