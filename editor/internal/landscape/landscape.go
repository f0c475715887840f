// Package landscape draws Salamamba boards as a person would: one landmark to a section, with a log or ladder as a
// short cut through it, and smaller things round about. The same seed always gives the same board.
//
// Whatever is drawn must leave all the ground joined, with no single cell that the only way to somewhere runs through.
package landscape

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// MostSections is the most that Generate joins.
const MostSections = 6

const (
	usualSide    = 8
	smallestSide = 4
)

// Options say what board to draw. What is left out has a usual value, and what is out of range takes the nearest.
type Options struct {
	Seed    uint64
	Setting Setting
	// Sections lie side by side, in two rows if there are more than two.
	Sections int
	// Width and Height are those of one section.
	Width, Height int
	// Spaces is how many token spaces each section has. The terrain does not depend on it.
	Spaces int
	// Doors allows closed doors indoors. They are short cuts: every cell can be reached without them.
	Doors bool
}

// Board is a generated board. Its cells are written as a scenario file has them.
type Board struct {
	Sections []Section
	// Start is the head's place, on the board's edge.
	Start string
	// Far is a free cell a long way from the start.
	Far   string
	Doors []Door
}

// Section is one section of a board, or a section drawn again.
type Section struct {
	Key string
	// Name begins with its article, which in German is also its gender.
	Name        message.Message
	Theme, Back string
	Map         string
	// Spaces are in an order in which the first few are well spread too.
	Spaces   []string
	Passages []string
	At       string
}

// Door is a closed door, which needs a rule to open it.
type Door struct {
	Cell string
	// From is the key of the section that it belongs to.
	From string
}

// Generate draws a board.
func Generate(o Options) Board {
	size := image.Pt(side(o.Width), side(o.Height))
	chance := dice{rules.NewRand(o.Seed, 0)}
	scenes := o.Setting.scenes(min(max(o.Sections, 1), MostSections), &chance)
	e := layOut(scenes, size, o.Doors, &chance)
	start, facing := e.chooseStart(&chance)
	e.draw(&chance)

	var b Board
	for i, p := range e.plots {
		key, sorting := scenes[i].key, dice{rules.NewRand(o.Seed, uint64(i+1))}
		if slices.Contains(scenes[:i], scenes[i]) {
			key += strconv.Itoa(i + 1)
		}
		spaces := p.spread(nil, cmp.Or(max(o.Spaces, 0), p.usualSpaces()), &sorting)
		section := p.section(scenes[i], spaces)
		section.Key, section.At = key, name(e.corner(i))
		for cell := range cellsOf(p.bounds) {
			if p.at(cell) == door {
				b.Doors = append(b.Doors, Door{key + "." + name(cell), key})
			}
		}
		if i == e.farthest() {
			b.Far = key + "." + name(p.far)
		}
		b.Sections = append(b.Sections, section)
	}
	b.Start = b.Sections[0].Key + "." + name(start) + " " + facing.String()
	return b
}

func side(wanted int) int {
	return min(max(cmp.Or(wanted, usualSide), smallestSide), salamamba.MaxBoardSide/3)
}

func (p *plot) section(s *scene, spaces []image.Point) Section {
	section := Section{Name: message.New(s.name), Theme: s.theme, Back: s.back, Map: p.String(), Spaces: names(spaces)}
	for _, passage := range p.passages {
		section.Passages = append(section.Passages, name(passage.From)+"-"+name(passage.To))
	}
	return section
}

func name(cell image.Point) string { return salamamba.CellName(cell.X, cell.Y) }

func names(cells []image.Point) (all []string) {
	for _, cell := range cells {
		all = append(all, name(cell))
	}
	return all
}

// dice decide in whole numbers, so that every machine draws the same board.
type dice struct{ rules.Rand }

// between includes both ends. It is low if high is less.
func (d *dice) between(low, high int) int { return low + d.IntN(max(high-low, 0)+1) }

func (d *dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func oneOf[T any](d *dice, all []T) T { return all[d.IntN(len(all))] }

func shuffled[T any](d *dice, all []T) []T {
	all = slices.Clone(all)
	for i := range all {
		j := d.IntN(i + 1)
		all[i], all[j] = all[j], all[i]
	}
	return all
}
