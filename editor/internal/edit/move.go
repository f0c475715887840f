package edit

import (
	"slices"
	"strconv"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules/message"
)

// Move lays a section on the table, perhaps left of or above all others, and slides the table back to A1.
// A variant that has its own place or turn for the section keeps that.
func (d Document) Move(variant, section string, to Point, rotate int) (Result, error) {
	if _, err := d.mustDefine(d.View(variant), gamefile.Section, section); err != nil {
		return Result{}, err
	}
	if !slices.Contains([]int{0, 90, 180, 270}, rotate) {
		return Result{}, message.Errorf("a section turns by 0, 90, 180 or 270 degrees, not by {degrees}", rotate)
	}
	if !to.plus(Point{maxSide, maxSide}).within(Point{2 * maxSide, 2 * maxSide}) {
		return Result{}, message.Errorf("that place is past the limit of {side} by {side} cells", maxSide)
	}
	was, wasLaid := placesOf(d.View(variant))[section]
	var slide *Point
	return d.change(variant, func(s *session) error {
		places := placesOf(s.view)
		own, laid := places[section]
		if laid == wasLaid && s.view.Get("sections", section) != nil {
			if own.at == was.at {
				own.at = to
			}
			if own.rotate == was.rotate {
				own.rotate = rotate
			}
			places[section] = own
		}
		if laid && own != (placement{to, rotate}) {
			path := []string{"layout", section}
			s.note(Note{Said: ownStays(s.subject(path)), Path: path})
		}
		if slide == nil {
			slide = new(Point{}.minus(places.corner()))
		}
		places.write(s.view, *slide)
		return nil
	})
}

type placement struct {
	at     Point
	rotate int
}

// placements are the sections on the table, by key.
type placements map[string]placement

func placesOf(view *tree.Node) placements {
	places := placements{}
	for _, entry := range view.Get("layout").All() {
		if at, ok := parsePoint(entry.Get("at").String()); ok {
			rotate, _ := strconv.Atoi(entry.Get("rotate").String()) // left out, it is 0
			places[entry.Key] = placement{at, rotate}
		}
	}
	return places
}

func (p placements) corner() Point {
	corner := Point{maxSide, maxSide}
	for _, place := range p {
		corner = Point{min(corner.X, place.at.X), min(corner.Y, place.at.Y)}
	}
	return corner
}

func (p placements) agreeWith(other placements) (n int) {
	for key, place := range p {
		if theirs, laid := other[key]; laid && theirs == place {
			n++
		}
	}
	return n
}

// write slides all sections by so much, and further if one would still lie off the table.
func (p placements) write(view *tree.Node, slide Point) {
	corner, old := p.corner(), placesOf(view)
	slide = Point{max(slide.X, -corner.X), max(slide.Y, -corner.Y)}
	for key, place := range p {
		gamefile.Set(view, []string{"layout", key, "at"}, text(place.at.plus(slide).String()))
		switch path := []string{"layout", key, "rotate"}; place.rotate {
		case old[key].rotate:
		case 0:
			gamefile.Set(view, path, nil)
		default:
			gamefile.Set(view, path, &tree.Node{Kind: tree.Number, Value: strconv.Itoa(place.rotate)})
		}
	}
}
