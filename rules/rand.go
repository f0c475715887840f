package rules

import "math/bits"

// Rand is a random stream (SplitMix64). It is a plain value that inlines and can be copied,
// which math/rand's sources are not, and its sequence for a seed never changes.
type Rand struct{ state uint64 }

const goldenGamma = 0x9e3779b97f4a7c15

// NewRand returns one of a seed's independent streams, such as the one for a game's number.
func NewRand(seed, stream uint64) Rand {
	return Rand{mix(mix(seed+goldenGamma) + stream)}
}

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += goldenGamma
	return mix(r.state)
}

// IntN returns a number from 0 to n-1. Its bias is below n in 2^64.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
