package invent

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/editor"
	"coil/editor/playtest"
	"coil/rules"
	"coil/rules/serpent"
)

// A spiral is a recipe for Serpent with its numbers.
type spiral struct {
	Recipe
	leaning
	// starts are the squares where each seat's first animal begins. Staggered like lanes, they even out who throws first.
	starts [serpent.MaxPlayers]int
	// handicaps do that where the starts cannot.
	handicaps []playtest.Change
}

// A format is the switches that most decide a game's length.
type format struct {
	animals  int
	switches []string
	// turnsPerSquare is about how long each player takes.
	turnsPerSquare float64
}

// formats run from short to long.
var formats = []format{
	{1, []string{"special: [1, 2, 3, 4, 5, 6]", "win: divine 1", "finish: any", "ascend_at_once: true"}, 0.25},
	{2, []string{"special: [1, 2, 3, 4, 5, 6]", "win: divine 1", "finish: any", "ascend_at_once: true"}, 0.3},
	{2, []string{"special: [1, 3, 6]", "win: divine 1", "finish: any"}, 0.4},
	{2, []string{"special: [1, 3, 6]", "win: divine 2"}, 0.8},
	{3, []string{"special: [1, 3, 6]", "win: catches 2"}, 0.9},
	{3, nil, 1.1},
	{4, []string{"special: [1, 3, 6]", "win: divine 3"}, 1.4},
	{5, []string{"win: divine 5"}, 2},
	{mostAnimals, []string{"win: divine 8"}, 3},
}

// A spiral has from fewestSquares to mostSquares, and looks best from fewSquares to manySquares.
const fewestSquares, fewSquares, manySquares, mostSquares = 10, 18, 90, 160

const mostAnimals, usualFormat = 8, 5

// twists are switches that give a spiral its own flavour.
var twists = [][]string{
	nil, {"throw_again: [6]", "most_throws: 3"}, {"throw_again: [1]"}, {"hit: back 4"}, {"must_hit: true"}, {"hit: back 7", "throw_again: [1]"},
}

// palettes are the marks that a spiral takes turns with. A ladder leads up and a slide down.
var palettes = [][]string{
	{"again", "ladder", "safe", "slide"}, {"safe", "again", "miss"}, {"ladder", "slide", "again"}, {"again", "miss", "ladder", "safe"},
}

// plainSpiral is a spiral's scenario without its ideas.
func (b *brief) plainSpiral(d spiral) (*editor.Scenario, error) {
	random, f := rules.NewRand(uint64(d.Switches), 0), formats[d.Format]
	var taken []string
	for _, name := range d.Ideas {
		hints := b.known[name].Inventing
		if taken = append(taken, hints.Sets...); hints.Herd > 0 {
			f.animals = max(f.animals, min(hints.Herd+d.bolder[name], mostAnimals))
		}
	}
	lines := []string{"format: 1", "game: serpent", "title: Untitled"}
	if tag := b.languageTag(); tag != "" {
		lines = append(lines, "language: "+tag)
	}
	lines = append(lines, fmt.Sprintf("squares: %d\nplayers: %d\nanimals: %d", d.Size, b.seats(), f.animals))
	for _, line := range slices.Concat(f.switches, twists[random.IntN(len(twists))]) {
		if key, _, _ := strings.Cut(line, ":"); !slices.Contains(taken, key) {
			lines = append(lines, line)
		}
	}
	if marks := marksOf(d); marks != nil {
		lines = append(lines, "marks: {"+strings.Join(marks, ", ")+"}")
	}
	s := editor.Read([]byte(strings.Join(lines, "\n") + "\n"))
	return s, s.Err()
}

// marksOf spaces the marks out evenly but not in step, and leaves room for the ideas' own.
func marksOf(d spiral) (marks []string) {
	random := rules.NewRand(uint64(d.Board), 0)
	palette, apart := palettes[random.IntN(len(palettes))], 5+random.IntN(3)+2*len(d.Ideas)+d.Size/40
	used := map[int]bool{}
	for i := 0; (i+1)*apart < d.Size; i++ {
		square, mark := i*apart+3+random.IntN(apart-2), palette[i%len(palette)]
		to, reach := square, 3+random.IntN(2+d.Size/8)
		switch mark {
		case "ladder":
			to += reach
		case "slide":
			to -= reach
		}
		if used[square] || used[to] || to < 2 || max(square, to) > d.Size-2 {
			continue
		}
		if used[square], used[to] = true, true; to != square {
			mark = fmt.Sprint("to ", to)
		}
		marks = append(marks, fmt.Sprintf("%d: %s", square, mark))
	}
	return marks
}

// A course is a spiral's scenario, with what tells whether its ideas come into play.
type course struct {
	scenario *editor.Scenario
	game     *serpent.Game
	fitted   []string
	// marked has the squares of each idea that marks some.
	marked map[string][]int
}

// lay builds a spiral, perhaps without one of its ideas.
func (b *brief) lay(d spiral, without string) (c course, err error) {
	if c.scenario, err = b.plainSpiral(d); err != nil {
		return c, err
	}
	c.marked = map[string][]int{}
	for _, name := range slices.DeleteFunc(slices.Clone(d.Ideas), func(name string) bool { return name == without }) {
		with, fits := b.withIdea(c.scenario, name, d.leaning, nil)
		if !fits {
			continue
		}
		before, after := serpentOf(c.scenario), serpentOf(with)
		for square := range after.Marks {
			if len(after.MarksAt(square)) > len(before.MarksAt(square)) {
				c.marked[name] = append(c.marked[name], square)
			}
		}
		c.scenario, c.fitted = with, append(c.fitted, name)
	}
	changes := slices.Clone(d.handicaps)
	for seat, square := range d.starts[:serpentOf(c.scenario).Players] {
		changes = append(changes, playtest.Change{Path: []string{"seats", strconv.Itoa(seat + 1), "head_start"}, Value: strconv.Itoa(square)})
	}
	if c.scenario, err = playtest.WithChanges(c.scenario, changes); err != nil {
		return c, err
	}
	c.game = serpentOf(c.scenario)
	return c, c.scenario.Err()
}

// stretched makes a game longer by a factor: with more squares, or once there are many, with a longer format.
func (b *brief) stretched(d spiral, factor float64) spiral {
	squares, before := factor*float64(d.Size), d
	reformat := func(step int) {
		squares *= formats[d.Format].turnsPerSquare / formats[d.Format+step].turnsPerSquare
		d.Format += step
	}
	few, many := float64(fewSquares+3*b.seats()), float64(manySquares)
	if b.keeps(Board) {
		few, many = 0.9*float64(d.Size), 1.1*float64(d.Size)
	}
	for !b.keeps(Rules) && squares < few && (d.Format > 1 || d.Format == 1 && squares < fewestSquares+2) && d.Format <= before.Format {
		reformat(-1)
	}
	for !b.keeps(Rules) && squares > many && d.Format < b.longestFormat(d) && d.Format >= before.Format {
		reformat(1)
	}
	if !b.keeps(Board) {
		d.Size = clamp(round(squares), fewestSquares+b.seats(), mostSquares)
	}
	return d
}

// longestFormat stops at the usual game where an idea says how it is won. Those beyond would only add idle animals.
func (b *brief) longestFormat(d spiral) int {
	for _, name := range d.Ideas {
		if hints := b.known[name].Inventing; slices.Contains(hints.Sets, "win") && !slices.Contains(hints.Sets, "way_home") {
			return usualFormat
		}
	}
	return len(formats) - 1
}

func (b *brief) seats() int { return max(b.Players, 2) }

func serpentOf(s *editor.Scenario) *serpent.Game {
	game, _ := s.Rules("")
	g, _ := game.(*serpent.Game)
	return g
}
