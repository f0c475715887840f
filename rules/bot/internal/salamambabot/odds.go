package salamambabot

import "math/bits"

// odds tells how many wanted tokens a set of stops may hold. Stops that draw from one bag are alike,
// so only their number counts.
type odds struct {
	groups []group
	// missing is how many tokens the objective lacks, and most how many of those the stops can hold.
	missing, most int
	// least is how many the stops are sure to hold.
	least int
	known [1 << mostStops]outcome
}

// group is some stops whose tokens come from a bag of size tokens, of which wanted are.
type group struct {
	members      stops
	section      int
	size, wanted int
	// found is the chance of finding so many, by the number of stops visited.
	found [mostStops + 1]distribution
}

// distribution is the chance of each number of wanted tokens.
type distribution [mostStops + 1]float64

type outcome struct {
	stillLooking, found float64
	set                 bool
}

// seenGroup is the section of the group of wanted tokens that have been seen.
const seenGroup = -1

func (o *odds) count(r *route) {
	o.groups = o.groups[:0]
	for i, cell := range r.cells {
		switch p := r.survey.values[cell]; {
		case p.wanted == 0:
		case p.unseen:
			g, bag := o.group(r.game.SectionAt(cell)), r.survey.bags[r.game.SectionAt(cell)]
			g.members, g.size, g.wanted = g.members|1<<i, bag.size, bag.wantedCount
		default:
			g := o.group(seenGroup)
			g.members, g.size, g.wanted = g.members|1<<i, g.size+1, g.wanted+1
		}
	}
	o.missing, o.most, o.least = r.survey.objective.missing(), 0, 0
	for i := range o.groups {
		g := &o.groups[i]
		drawn := g.draw()
		o.most += min(drawn, g.wanted)
		o.least += max(0, drawn-(g.size-g.wanted))
	}
	o.most = min(o.most, o.missing)
	clear(o.known[:1<<len(r.cells)])
}

func (o *odds) group(section int) *group {
	for i := range o.groups {
		if o.groups[i].section == section {
			return &o.groups[i]
		}
	}
	o.groups = append(o.groups, group{section: section})
	return &o.groups[len(o.groups)-1]
}

// draw fills in found, and returns the number of stops.
func (g *group) draw() int {
	members := bits.OnesCount8(uint8(g.members))
	// Where the table bent the rules, a section may show more tokens than its bag holds.
	g.size = max(g.size, members)
	g.found[0][0] = 1
	for drawn := range members {
		for found, chance := range g.found[drawn][:min(drawn, g.wanted)+1] {
			hit := min(1, float64(g.wanted-found)/float64(g.size-drawn))
			g.found[drawn+1][found] += chance * (1 - hit)
			g.found[drawn+1][found+1] += chance * hit
		}
	}
	return members
}

// enough reports whether the stops are sure to meet the needs.
func (o *odds) enough() bool { return o.least >= o.missing }

// after gives the chance that there is more to find once a set has been visited, and how many are then left on average.
func (o *odds) after(set stops) (stillLooking, missed float64) {
	now := o.outcome(set)
	return now.stillLooking, max(0, o.outcome(^stops(0)).found-now.found)
}

func (o *odds) outcome(set stops) outcome {
	// The first members of each group stand for any as many.
	var like stops
	for i := range o.groups {
		members := o.groups[i].members
		for range bits.OnesCount8(uint8(set & members)) {
			like, members = like|members&-members, members&(members-1)
		}
	}
	if !o.known[like].set {
		o.known[like] = o.compute(like)
	}
	return o.known[like]
}

func (o *odds) compute(set stops) outcome {
	sum, top := distribution{1}, 0
	for i := range o.groups {
		g := &o.groups[i]
		drawn := bits.OnesCount8(uint8(set & g.members))
		var next distribution
		for a, before := range sum[:top+1] {
			for b, chance := range g.found[drawn][:drawn+1] {
				next[a+b] += before * chance
			}
		}
		sum, top = next, top+drawn
	}
	result := outcome{set: true}
	for found, chance := range sum[:top+1] {
		result.found += chance * float64(min(found, o.most))
		if found < o.most {
			result.stillLooking += chance
		}
	}
	return result
}
