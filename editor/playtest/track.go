package playtest

import (
	"slices"
	"sort"
	"strconv"

	"coil/editor"
	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/salamamba"
)

var errNoTrack = message.Errorf("only a Salamamba scenario has a witch's track to tune")

// Tunable reports whether a scenario has a track to tune.
func Tunable(scenario *editor.Scenario) bool { return len(variantsOf(scenario)) > 0 }

// WithTrack returns a scenario with another last space and other star spaces, such as Tune proposed.
// Its mushrooms move closer together if they have to. It refuses a track that ends before a space which a rule
// of any variant needs. The new scenario may have other errors.
func WithTrack(scenario *editor.Scenario, last int, stars []int) (*editor.Scenario, error) {
	if !Tunable(scenario) {
		return nil, errNoTrack
	}
	t := newTrackEditor(scenario)
	if last < t.shortest && !t.keptLongBy.IsZero() {
		return nil, message.Errorf("the track must go on to space {space}, for {what}", t.shortest, t.keptLongBy)
	}
	return t.with(last, stars), nil
}

// trackEditor makes copies of a scenario that differ in the witch's track.
type trackEditor struct {
	// whole is the scenario, and bare is its standard game without pictures, which is quick to read again.
	whole, bare *tree.Node
	original    salamamba.Track
	// canSqueeze is false if a variant would change in other ways when the standard game's mushrooms move.
	canSqueeze bool
	// shortest is the least last space that leaves every need on the track, and keptLongBy the need that is farthest along.
	shortest   int
	keptLongBy message.Message
}

func newTrackEditor(scenario *editor.Scenario) *trackEditor {
	whole, variants := treeOf(scenario), variantsOf(scenario)
	t := &trackEditor{whole: whole, bare: treeOf(lighten(scenario)).Without("variants"), original: variants[0].Track, shortest: 1}
	t.canSqueeze = !slices.ContainsFunc(variants, func(v variantRules) bool { return v.Track.Last != t.original.Last }) &&
		!slices.ContainsFunc(scenario.Variants(), func(key string) bool { return whole.Get("variants", key, "track", "mushrooms") != nil })
	for _, v := range variants {
		// A variant with a length of its own keeps it.
		if v.Track.Last == t.original.Last {
			t.leaveRoomFor(v)
		}
	}
	return t
}

func (t *trackEditor) leaveRoomFor(v variantRules) {
	mushrooms := 0
	for _, n := range needsOf(v.Game) {
		if n.mushroom && t.canSqueeze {
			mushrooms++
			n = need{space: mushrooms, what: message.New("the row of mushrooms")}
		}
		// The game ends on the last space, so the track has to go one further, unless it never did.
		if last := min(n.space+1, t.original.Last); n.space <= t.original.Last && last > t.shortest {
			t.shortest, t.keptLongBy = last, v.owning(n)
		}
	}
}

// leaveRoomForVariants lengthens the shortest track until no variant has an error on it, as one with stars of its own may.
func (t *trackEditor) leaveRoomForVariants() {
	more := sort.Search(t.original.Last-t.shortest, func(more int) bool { return t.with(t.shortest+more, []int{0}).Err() == nil })
	if more > 0 {
		t.shortest, t.keptLongBy = t.shortest+more, message.New("a variant's own track")
	}
}

// with is the scenario with another track.
func (t *trackEditor) with(last int, stars []int) *editor.Scenario {
	return t.change(t.whole, last, stars)
}

// trial is the standard game on another track, with one star on a space.
func (t *trackEditor) trial(last, star int) *editor.Scenario {
	return t.change(t.bare, last, []int{star})
}

func (t *trackEditor) change(root *tree.Node, last int, stars []int) *editor.Scenario {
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
func (t *trackEditor) mushroomsMove(last int) bool {
	return t.canSqueeze && last > 0 && last < t.original.Last &&
		slices.ContainsFunc(t.original.Mushrooms[last:], func(section int) bool { return section != salamamba.NoSection })
}

// squeeze gives each mushroom about the same share of a shorter track, and a space of its own.
func (t *trackEditor) squeeze(mushrooms *tree.Node, last int) {
	spaceOf := func(mushroom *tree.Node) int {
		space, _ := strconv.Atoi(mushroom.Key)
		return space
	}
	row := slices.DeleteFunc(slices.Clone(mushrooms.Children), func(mushroom *tree.Node) bool { return spaceOf(mushroom) == 0 })
	slices.SortFunc(row, func(a, b *tree.Node) int { return spaceOf(a) - spaceOf(b) })
	space := 0
	for i, mushroom := range row {
		space = min(max(spaceOf(mushroom)*last/t.original.Last, space+1), last-len(row)+i)
		mushroom.Key = strconv.Itoa(space)
	}
}
