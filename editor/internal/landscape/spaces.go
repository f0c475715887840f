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
	return min(max(floor/7, 3), salamamba.MaxTokens/8)
}

// spread adds token spaces to those that stay, until there are so many or no ground is left. Each is put well away from
// the others and from the way in, and likes to lie behind something.
func (p *plot) spread(spaces []image.Point, count int, d *dice) []image.Point {
	apart := max(4, (p.bounds.Dx()+p.bounds.Dy())/3)
	reached := p.reached()
	appeal, nearest := make([]int, len(p.signs)), slices.Repeat([]int{apart}, len(p.signs))
	for cell := range cellsOf(p.bounds) {
		i := p.index(cell)
		if appeal[i] = p.appeal(cell) + d.IntN(8); !reached[i] {
			appeal[i] -= 10_000
		}
	}
	shun := func(space image.Point) {
		for cell := range cellsOf(p.bounds) {
			i := p.index(cell)
			if nearest[i] = min(nearest[i], distance(cell, space)); cell.X == space.X || cell.Y == space.Y {
				appeal[i] -= 3
			}
			appeal[i] -= 2 * max(0, apart+1-distance(cell, space))
		}
	}
	if len(p.entries) > 0 {
		for cell := range cellsOf(p.bounds) {
			appeal[p.index(cell)] -= 12 * max(0, 3-distance(cell, p.entries[0]))
		}
	}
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

// reached says of each cell whether the snake gets there without a door. If the section has no way in yet, its largest
// stretch of ground stands for that.
func (p *plot) reached() []bool {
	parts := p.survey().parts
	sizes, entered := make([]int, len(parts)+1), make([]bool, len(parts)+1)
	for _, part := range parts {
		sizes[part]++
	}
	for _, cell := range p.entries {
		entered[parts[p.index(cell)]] = true
	}
	largest, reached := slices.Max(sizes[1:]), make([]bool, len(parts))
	for i, part := range parts {
		reached[i] = entered[part] || len(p.entries) == 0 && sizes[part] == largest
	}
	return reached
}

func (p *plot) appeal(cell image.Point) (appeal int) {
	switch {
	case p.is(cell, noToken):
		return -100
	case p.is(cell, nook):
		return 24
	}
	things := 0
	for _, step := range steps {
		if next := cell.Add(step); p.at(next) == void {
			appeal -= 9
		} else if !p.open(next) {
			things++
		}
	}
	return appeal + []int{0, 4, 6, -20, -50}[things]
}
