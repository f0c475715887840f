package solve

// certain is a chance of 1. Whole numbers are quick to compare, and add up alike on every processor.
const (
	certainBits = 30
	certain     = 1 << certainBits
)

// value holds by how much the first side's chance is above the second's, and in its lower half their sum.
// So the first side prefers a greater value, and the second a smaller.
type value int64

// unwritten marks a position whose formula is still to come. No chances add up to it.
const unwritten value = 1<<32 - 1

func newValue(lead, sum int64) value { return value(lead<<32 | sum) }

func (v value) lead() int64 { return int64(v) >> 32 }
func (v value) sum() int64  { return int64(uint32(v)) }

// chance is that of side 0 or 1.
func (v value) chance(side int) float64 {
	return float64(max(0, v.sum()+v.lead()*int64(1-2*side))) / (2 * certain)
}

func distance(a, b value) int64 {
	lead, sum := a.lead()-b.lead(), a.sum()-b.sum()
	return max(lead, -lead, sum, -sum)
}

// mean goes over pairs of a slot and its chance.
func mean(values *column[value], pairs []uint32) value {
	lead, sum := int64(certain/2), int64(certain/2) // to round
	for ; len(pairs) >= 2; pairs = pairs[2:] {
		v, chance := *values.at(pairs[0]), int64(pairs[1])
		lead, sum = lead+chance*v.lead(), sum+chance*v.sum()
	}
	return newValue(lead>>certainBits, sum>>certainBits)
}

// completeChances gives what rounding has left over to the likeliest of such pairs, so that a sure win stays sure.
func completeChances(pairs []uint32) {
	left, likeliest := uint32(certain), 1
	for i := 1; i < len(pairs); i += 2 {
		if left -= pairs[i]; pairs[i] > pairs[likeliest] {
			likeliest = i
		}
	}
	pairs[likeliest] += left
}
