package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"coil/rules"
	"coil/rules/salamamba"
)

// Position is where the players are in a campaign. The zero Position is its beginning.
type Position struct {
	// Chapter is the index of the one to play, unless the story is Over. It is Finished if it ended with a win.
	Chapter        int
	Over, Finished bool
	// Pack is all that is carried. What a chapter does not know waits in it for a later one.
	Pack salamamba.Carried
}

// WayAfter is what follows a chapter that was lost, or won with an ending or none. Its Next is never empty.
func (f *File) WayAfter(chapter int, won bool, ending string) Way {
	c := &f.Chapters[chapter]
	if !won {
		return Way{cmp.Or(c.Lost.Next, Again), c.Lost.Story}
	}
	way := Way{cmp.Or(c.Won.Next, End), c.Won.Story}
	if c.Won.Next == "" && chapter+1 < len(f.Chapters) {
		way.Next = f.Chapters[chapter+1].Key
	}
	if i := slices.IndexFunc(c.Endings, func(e EndingWay) bool { return ending != "" && same(e.Ending, ending) }); i >= 0 {
		way = Way{cmp.Or(c.Endings[i].Next, way.Next), cmp.Or(c.Endings[i].Story, way.Story)}
	}
	return way
}

// After moves on from a game that has ended, in a file without errors. A game between sides is won when any side wins.
func (f *File) After(at Position, end rules.State) (Position, Way) {
	status := end.Status()
	way := f.WayAfter(at.Chapter, status.Result == rules.Won, status.Ending)
	switch way.Next {
	case Again:
		return at, way
	case End:
		at.Over, at.Finished = true, status.Result == rules.Won
	default:
		at.Chapter = f.Index(way.Next)
	}
	if state, carries := end.(*salamamba.State); carries {
		at.Pack = f.Carry.repack(at.Pack, state)
	}
	return at, way
}

func (c Carry) repack(before salamamba.Carried, end *salamamba.State) salamamba.Carried {
	g := end.Game().(*salamamba.Game)
	pack := salamamba.Carried{Items: map[string]int{}, Counters: map[string]int{}, Lead: max(0, c.Lead-(g.Track.Last-end.Witch()))}
	maps.Copy(pack.Items, before.Items)
	maps.Copy(pack.Counters, before.Counters)
	for kind := range g.Kinds {
		if c.Items && g.Kinds[kind].Class == salamamba.ItemClass {
			pack.Items[strings.ToLower(g.Kinds[kind].Key)] = end.Hand(salamamba.Kind(kind))
		}
	}
	maps.DeleteFunc(pack.Items, func(_ string, count int) bool { return count == 0 })
	for i, counter := range g.Counters {
		if slices.Contains(c.Counters, Fold(counter.Key)) {
			pack.Counters[strings.ToLower(counter.Key)] = end.Counter(i)
		}
	}
	return pack
}

// Begins is the part of the pack that a game takes in at a star level.
func (at Position) Begins(game rules.Game, stars int) salamamba.Carried {
	if g, carries := game.(*salamamba.Game); carries {
		return g.Admit(at.Pack, stars)
	}
	return salamamba.Carried{}
}

// wins lists the ways on from a chapter that is won.
func (f *File) wins(chapter int) []Way {
	ways := []Way{f.WayAfter(chapter, true, "")}
	for _, ending := range f.Chapters[chapter].Endings {
		ways = append(ways, f.WayAfter(chapter, true, ending.Ending))
	}
	return ways
}

// following lists the chapters that may come straight after one.
func (f *File) following(chapter int) (next []int) {
	for _, way := range append(f.wins(chapter), f.WayAfter(chapter, false, "")) {
		if i := f.Index(way.Next); i >= 0 && !slices.Contains(next, i) {
			next = append(next, i)
		}
	}
	return next
}

// reached lists a chapter and all that may come after it.
func (f *File) reached(from int) []int {
	all := []int{from}
	for i := 0; i < len(all); i++ {
		for _, next := range f.following(all[i]) {
			if !slices.Contains(all, next) {
				all = append(all, next)
			}
		}
	}
	return all
}

func (f *File) canFinish(from int) bool {
	return slices.ContainsFunc(f.reached(from), func(chapter int) bool {
		return slices.ContainsFunc(f.wins(chapter), func(way Way) bool { return way.Next == End })
	})
}
