package edit

import (
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/words"
)

// Margins are the cells added on each side of a section, in its own frame. Below 0, they are cut off.
type Margins struct{ Top, Right, Bottom, Left int }

func (m Margins) shift() Point { return Point{m.Left, m.Top} }

func (m Margins) around(size Point) Point {
	return size.plus(Point{m.Left + m.Right, m.Top + m.Bottom})
}

func (m Margins) inverse() Margins { return Margins{-m.Top, -m.Right, -m.Bottom, -m.Left} }

// turned gives the margins as they lie on the table.
func (m Margins) turned(degrees int) Margins {
	for range degrees / 90 & 3 {
		m = Margins{Top: m.Left, Right: m.Top, Bottom: m.Right, Left: m.Bottom}
	}
	return m
}

// Anchor is what keeps its place on the table when a section is resized.
type Anchor uint8

// The anchors.
const (
	KeepGround Anchor = iota
	KeepCorner
)

// Resize cuts or extends a section. Whatever stood on its cells stays on the same ground.
func (d Document) Resize(variant, section string, margins Margins, anchor Anchor) (Result, error) {
	if err := d.mustHaveMap(variant, section); err != nil {
		return Result{}, err
	}
	var slide *Point
	return d.change(variant, func(s *session) error {
		grid := gridOf(s.view, section)
		if grid == nil {
			return nil
		}
		if err := s.checkSize(section, grid.Size(), margins); err != nil {
			return err
		}
		s.resize(section, margins)
		places := placesOf(s.view)
		if place, laid := places[section]; laid && anchor == KeepGround {
			corner := places.corner()
			place.at = place.at.minus(margins.turned(place.rotate).shift())
			if places[section] = place; slide == nil {
				slide = new(corner.minus(places.corner()))
			}
		}
		if slide != nil {
			places.write(s.view, *slide)
		}
		return nil
	})
}

func (d Document) mustHaveMap(variant, section string) error {
	view := d.View(variant)
	sort, err := d.mustDefine(view, gamefile.Section, section)
	if err == nil && gridOf(view, section) == nil {
		return message.Errorf("the map of {section, inline} cannot be read, so mend that first", sort.Noun(view, section))
	}
	return err
}

func (s *session) checkSize(section string, old Point, m Margins) error {
	size, name := m.around(old), s.noun(gamefile.Section, section)
	switch {
	case slices.ContainsFunc([]int{m.Top, m.Right, m.Bottom, m.Left}, func(n int) bool { return n > maxSide || n < -maxSide }),
		size.X > maxSide || size.Y > maxSide:
		return s.errorf(message.New("{section, inline} would be larger than the limit of {side} by {side} cells", name, maxSide))
	case size.X < 1 || size.Y < 1:
		return s.errorf(message.New("nothing would be left of {section, inline}", name))
	}
	return nil
}

// resizing is one section of one edition, on its way to a new size.
type resizing struct {
	*session
	section     string
	grid        Grid
	shift, size Point
	gone        map[*tree.Node]bool
}

// resize leaves the layout alone.
func (s *session) resize(section string, margins Margins) {
	grid := gridOf(s.view, section)
	r := resizing{s, section, grid, margins.shift(), margins.around(grid.Size()), map[*tree.Node]bool{}}
	r.notePainting()
	r.moveCells("spaces")
	r.moveCells("passages")
	r.moveMentions()
	r.movePhoto()
	resized := make(Grid, r.size.Y)
	for y := range resized {
		for x := range r.size.X {
			resized[y] = append(resized[y], grid.At(Point{x, y}.minus(r.shift)))
		}
	}
	gamefile.Set(s.view, mapPath(section), resized.node())
	dropAll(s.view, r.gone)
}

func (r *resizing) isCut(cell Point) bool { return !cell.plus(r.shift).within(r.size) }

// notePainting counts, for a variant, only what it has painted itself.
func (r *resizing) notePainting() {
	var unpainted Grid
	if r.variant != Standard && r.standard != nil {
		aligned, _ := Align(r.game, r.standard, r.before)
		unpainted = gridOf(aligned, r.section)
	}
	var cells []string
	for cell, sign := range r.grid.All() {
		if r.isCut(cell) && sign != unpainted.At(cell) {
			cells = append(cells, cell.In(r.section))
		}
	}
	said := message.New("{count, plural, one {# painted cell is} other {# painted cells are}} cut off", len(cells))
	if r.variant != Standard {
		said = message.New("{count, plural, one {# cell that the variant has painted is} other {# cells that the variant has painted are}} cut off", len(cells))
	}
	if len(cells) > 0 {
		r.note(Note{Said: said, Path: mapPath(r.section), Cells: cells})
	}
}

// moveCells moves a list of the section's own. A passage that loses a mouth goes whole, as half a log is no use.
func (r *resizing) moveCells(list string) {
	path := []string{"sections", r.section, list}
	for i, item := range gamefile.Items(r.view.Get(path...)) {
		cells := Cells(item)
		var names, moved []string
		for _, cell := range cells {
			names, moved = append(names, cell.In(r.section)), append(moved, cell.plus(r.shift).String())
		}
		switch {
		case slices.ContainsFunc(cells, r.isCut):
			r.cutOff(item, gamefile.Below(path, strconv.Itoa(i)), names)
			for _, cell := range body(item) {
				if r.grid.At(cell) == hollow {
					r.grid.set(cell, ground)
				}
			}
		case cells != nil:
			item.Value = strings.Join(moved, "-")
		}
	}
}

func (r *resizing) cutOff(entry *tree.Node, path, cells []string) {
	r.gone[entry] = true
	r.note(Note{Said: message.New("{subject} is cut off", r.subject(path)), Path: path, Cells: cells})
}

func (r *resizing) moveMentions() {
	var changes []gamefile.Change
	for _, m := range r.game.Mentions(r.view) {
		if m.Key != r.section || m.Area == nil {
			continue
		}
		from, to := Point{m.Area.Min.X, m.Area.Min.Y}.plus(r.shift), Point{m.Area.Max.X, m.Area.Max.Y}.plus(r.shift)
		first, last := Point{max(from.X, 0), max(from.Y, 0)}, Point{min(to.X, r.size.X-1), min(to.Y, r.size.Y-1)}
		was := Point{m.Area.Min.X, m.Area.Min.Y}
		cells, moved := []string{was.In(r.section)}, first.String()
		switch {
		case first.X <= last.X && first.Y <= last.Y:
			if from != to {
				moved += ":" + last.String()
			}
			if first != from || last != to {
				r.note(Note{Said: message.New("{subject} loses some of its cells", r.subject(m.Path)), Path: m.Path, Cells: cells})
			}
		case m.Bond == words.RestsOn:
			r.cutOff(m.Entry, m.Path, cells)
			continue
		default:
			moved = words.CutOff
			said := message.New("{subject} needs the cell {cell}, which is cut off, so it must be mended", r.subject(m.Path), was.String())
			r.note(Note{Said: said, Path: m.Path, Cells: cells, Severity: rules.Error})
		}
		changes = append(changes, m.WithCells(moved))
	}
	gamefile.Rewrite(changes)
}
