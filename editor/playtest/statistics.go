package playtest

import (
	"cmp"
	"math"
	"slices"

	"coil/rules/message"
)

// z95 is how many standard deviations either way hold 95% of a normal distribution.
const z95 = 1.959963984540054

func newRate(wins, games int) Rate {
	low, high := wilson(wins, games, z95)
	return Rate{Games: games, Wins: wins, WinRate: ratio(wins, games), WinRateLow: low, WinRateHigh: high}
}

// wilson is the Wilson score interval, which stays honest when no game or every game was won.
func wilson(wins, games int, z float64) (low, high float64) {
	if games == 0 {
		return 0, 1
	}
	n, p := float64(games), ratio(wins, games)
	centre := p + z*z/(2*n)
	reach := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	// Rounding must not leave the rate itself outside.
	return min(max((centre-reach)/scale, 0), p), max(min((centre+reach)/scale, 1), p)
}

// changeInterval is the 95% interval of after's rate less before's, by Newcombe's method. It treats the two as
// independent, which errs on the wide side for games played with the same dice.
func changeInterval(before, after Rate) (low, high float64) {
	by := after.WinRate - before.WinRate
	return by - math.Hypot(after.WinRate-after.WinRateLow, before.WinRateHigh-before.WinRate),
		by + math.Hypot(after.WinRateHigh-after.WinRate, before.WinRate-before.WinRateLow)
}

func ratio(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}

// counter counts by a small number, such as a cell or a game's length. It grows as needed.
type counter []int

func (c *counter) add(index, n int) {
	if index >= len(*c) {
		*c = append(*c, make([]int, index+1-len(*c))...)
	}
	(*c)[index] += n
}

func (c *counter) merge(other counter) {
	for index := len(other) - 1; index >= 0; index-- {
		c.add(index, other[index])
	}
}

func (c counter) at(index int) int {
	if index >= len(c) {
		return 0
	}
	return c[index]
}

// between sums the counts from one index to another, both included.
func (c counter) between(from, to int) (sum int) {
	for index := from; index <= min(to, len(c)-1); index++ {
		sum += c[index]
	}
	return sum
}

func (c counter) total() int { return c.between(0, len(c)) }

// quantile is the least index that, with those below it, holds this share of the counts.
func (c counter) quantile(share float64) int {
	wanted, seen := max(1, int(math.Ceil(share*float64(c.total())))), 0
	for index, count := range c {
		if seen += count; seen >= wanted {
			return index
		}
	}
	return 0
}

const mostBars = 24

// spread sums a counter up in a few bars of a round width. The rarest long values share the last bar.
func (c counter) spread() Spread {
	s := Spread{
		Games: c.total(), Bars: []Bar{},
		Median: c.quantile(0.5), Low: c.quantile(0.1), High: c.quantile(0.9), Most: c.quantile(1),
	}
	if s.Games == 0 {
		return s
	}
	sum := 0
	for index, count := range c {
		sum += index * count
	}
	s.Mean = ratio(sum, s.Games)

	least, usual := c.quantile(0), c.quantile(0.99)
	width := roundWidth((usual-least)/mostBars + 1)
	for from := least - least%width; from <= s.Most; from += width {
		if from > usual {
			s.Bars = append(s.Bars, Bar{From: from, To: s.Most, Games: c.between(from, s.Most)})
			break
		}
		s.Bars = append(s.Bars, Bar{From: from, To: from + width - 1, Games: c.between(from, from+width-1)})
	}
	return s
}

// roundWidth is the first of 1, 2, 5, 10, 20, 50 and so on that is at least n.
func roundWidth(n int) int {
	for scale := 1; ; scale *= 10 {
		for _, width := range [...]int{scale, 2 * scale, 5 * scale} {
			if width >= n {
				return width
			}
		}
	}
}

// shares names what a counter counted, the most frequent first.
func shares(c counter, say func(index int) message.Message) []Share {
	found := []Share{}
	for index, games := range c {
		if games > 0 {
			name := say(index)
			found = append(found, Share{name.String(), name, games})
		}
	}
	slices.SortStableFunc(found, func(a, b Share) int { return cmp.Compare(b.Games, a.Games) })
	return found
}
