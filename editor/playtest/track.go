package playtest

import (
	"slices"
	"sort"
	"strconv"

	"coil/editor"
	"coil/editor/internal/tree"
	"coil/rules/salamamba"
)

// trackEditor makes copies of a scenario that differ in the witch's track.
type trackEditor struct {
	// whole is the scenario, and bare is its standard game without pictures, which is quick to read again.
	whole, bare *tree.Node
	original    salamamba.Track
	// shortest is the least last space that the scenario's rules and variants allow.
	shortest int
}

func trackOf(scenario *editor.Scenario) (salamamba.Track, bool) {
	game, _ := scenario.Rules("")
	if g, hasTrack := game.(*salamamba.Game); hasTrack {
		return g.Track, true
	}
	return salamamba.Track{}, false
}

func newTrackEditor(scenario *editor.Scenario) trackEditor {
	whole, _ := tree.Parse(string(scenario.YAML()), 0) // the scenario wrote it, and wrote no alias
	t := trackEditor{whole: whole, bare: whole.Without("variants", "text")}
	t.original, _ = trackOf(scenario)
	t.shortest = 1 + sort.Search(t.original.Last-1, func(i int) bool {
		return t.with(1+i, []int{0}).Err() == nil
	})
	game, _ := scenario.Rules("")
	for _, rule := range game.(*salamamba.Game).Rules {
		if rule.When.Event == salamamba.WitchReached && rule.When.N < t.original.Last {
			t.shortest = max(t.shortest, rule.When.N+1)
		}
	}
	return t
}

// with is the scenario with another track.
func (t trackEditor) with(last int, stars []int) *editor.Scenario {
	return t.change(t.whole, last, stars)
}

// trial is the standard game on another track, with one star on a space.
func (t trackEditor) trial(last, star int) *editor.Scenario {
	return t.change(t.bare, last, []int{star})
}

func (t trackEditor) change(root *tree.Node, last int, stars []int) *editor.Scenario {
	root = root.Clone()
	track := root.Get("track")
	track.Get("last").Value = strconv.Itoa(last)
	list := track.Get("stars")
	list.Children = nil
	for _, space := range stars {
		list.Children = append(list.Children, &tree.Node{Kind: tree.Number, Value: strconv.Itoa(space)})
	}
	if t.mushroomsMove(last) {
		t.squeeze(track.Get("mushrooms"), last)
	}
	return editor.Read(root.YAML())
}

// mushroomsMove reports whether a track is too short for the mushrooms where they are.
func (t trackEditor) mushroomsMove(last int) bool {
	return last > 0 && last < t.original.Last && slices.ContainsFunc(t.original.Mushrooms[last:], func(section int) bool { return section != salamamba.NoSection })
}

// squeeze gives each mushroom the same share of a shorter track. One that finds no free space is left out.
func (t trackEditor) squeeze(mushrooms *tree.Node, last int) {
	taken := map[int]bool{}
	mushrooms.Children = slices.DeleteFunc(mushrooms.Children, func(mushroom *tree.Node) bool {
		space, _ := strconv.Atoi(mushroom.Key)
		for space = max(1, space*last/t.original.Last); taken[space]; {
			space++
		}
		taken[space], mushroom.Key = true, strconv.Itoa(space)
		return space >= last
	})
}

// WithTrack returns a scenario with another last space and other star spaces, such as Tune proposed.
// Its mushrooms move closer together if they have to. The new scenario may have errors.
func WithTrack(scenario *editor.Scenario, last int, stars []int) (*editor.Scenario, error) {
	if _, hasTrack := trackOf(scenario); !hasTrack {
		return nil, errNoTrack
	}
	return newTrackEditor(scenario).with(last, stars), nil
}
