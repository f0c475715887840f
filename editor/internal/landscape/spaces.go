package landscape

import (
	"image"
	"slices"

	"coil/rules/salamamba"
)

// usualSpaces is about as many as the built-in sections have for their size.
func (p *plot) usualSpaces() int {
	floor := 0
	for cell := range cellsOf(p.bounds) {
		if p.open(cell) {
			floor++
		}
	}
	return min(max(floor/8, 3), salamamba.MaxTokens/8)
}

// spread adds token spaces to those that stay, until there are so many or no ground is left. Each is put well away from
// the others and from the way in, and likes to lie behind something.
func (p *plot) spread(spaces []image.Point, count int, d *dice) []image.Point {
	apart := 4
	if len(p.signs) > 100 {
		apart = (p.bounds.Dx() + p.bounds.Dy()) / 4
	}
	parts := p.survey().parts
	sizes := make([]int, len(parts)+1)
	for _, part := range parts {
		sizes[part]++
	}
	appeal, nearest := make([]int, len(p.signs)), slices.Repeat([]int{apart}, len(p.signs))
	for cell := range cellsOf(p.bounds) {
		i := p.index(cell)
		// A pocket that is cut off from the rest is the last resort.
		if appeal[i] = p.appeal(cell) + d.IntN(8); sizes[parts[i]] < slices.Max(sizes[1:])/4 {
			appeal[i] -= 1000
		}
	}
	shun := func(space image.Point) {
		for cell := range cellsOf(p.bounds) {
			i := p.index(cell)
			if nearest[i] = min(nearest[i], distance(cell, space)); cell.X == space.X || cell.Y == space.Y {
				appeal[i] -= 3
			}
		}
	}
	shun(p.entry)
	for _, space := range spaces {
		shun(space)
	}
	for len(spaces) < count {
		best, most, found := image.Point{}, 0, false
		for cell := range cellsOf(p.bounds) {
			i := p.index(cell)
			if worth := 10*nearest[i] + appeal[i]; p.open(cell) && nearest[i] > 0 && !p.is(cell, taken) && (!found || worth > most) {
				best, most, found = cell, worth, true
			}
		}
		if !found {
			break
		}
		spaces = append(spaces, best)
		shun(best)
	}
	return spaces
}

func (p *plot) appeal(cell image.Point) (appeal int) {
	switch {
	case p.is(cell, noToken):
		return -100
	case p.is(cell, nook):
		return 30
	}
	things := 0
	for _, step := range steps {
		if next := cell.Add(step); p.at(next) == void {
			appeal -= 5
		} else if !p.open(next) {
			things++
		}
	}
	return appeal + []int{0, 4, 6, -20, -50}[things]
}
