package salamambabot

import (
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// reading is what a game's goal, rules, items and bans read and write, as the engine tells it.
type reading struct {
	goal []demand
	// By rule, by kind of token, by ban and by portal.
	awaits, ruleWrites, itemWrites [][]sm.Access
	ruleIfs, banIfs, portalNeeds   [][]demand
	locks                          []sm.Access

	// conditions are all the simple ones, whatever they stand in.
	conditions []sm.Condition
	// regions are the places that the goal or a rule wants the snake in, and zones those that a move's rules look at.
	regions []*sm.Region
	zones   []sm.Access
	// setsOff is true of the kinds of token that a rule may wait for, and matters of those that anything asks for.
	setsOff, matters []bool
	// onMove is true if a move may set off a rule without a token, and timed if it can matter when a turn ends.
	onMove, timed bool
	// alerts is true of the cells where a move may do that.
	alerts []bool
	// Waiting may bring something up to turn lastTurn, or while the witch is before space lastSpace, or once in period turns.
	lastTurn, lastSpace, period int
	// bySection is true if anything asks where a token lay.
	bySection bool
}

// demand is a condition with what it reads, or the two sides of an `or`, or what a `not` denies.
type demand struct {
	sm.Condition
	parts  []demand
	either bool
	reads  []sm.Access
}

func (d *demand) isOnHead() bool { return len(d.reads) == 1 && d.reads[0].Part == sm.PartHead }

const (
	tokenParts = sm.PartTokens | sm.PartFound | sm.PartHand
	moveParts  = sm.PartHead | sm.PartSnake | sm.PartFigures | sm.PartMoves
	clockParts = sm.PartTurn | sm.PartMoves | sm.PartFace | sm.PartWitch
)

func newReading(g *sm.Game) *reading {
	r := &reading{setsOff: make([]bool, len(g.Kinds)), matters: make([]bool, len(g.Kinds)), alerts: make([]bool, g.Cells())}
	r.goal = r.demands(g, g.Goal)
	for _, rule := range g.Rules {
		awaits := g.Awaits(rule.When)
		r.awaits, r.ruleWrites = append(r.awaits, awaits), append(r.ruleWrites, g.Writes(rule.Do...))
		r.ruleIfs = append(r.ruleIfs, r.demands(g, rule.If))
		for _, read := range awaits {
			r.note(g, read)
			markKinds(g, r.setsOff, read)
		}
		if slices.ContainsFunc(awaits, func(read sm.Access) bool { return read.Part&moveParts != 0 }) {
			r.onMove = true
			r.addAlerts(g, awaits)
			r.addZones(slices.Concat(awaits, g.Reads(rule.If...)))
		}
	}
	for _, ban := range g.Bans {
		r.locks, r.banIfs = append(r.locks, g.Locks(ban)), append(r.banIfs, r.demands(g, ban.If))
	}
	for _, portal := range g.Portals {
		r.portalNeeds = append(r.portalNeeds, r.demands(g, portal.Needs))
	}
	for kind, token := range g.Kinds {
		r.itemWrites = append(r.itemWrites, g.Writes(token.Use...))
		doesMore := slices.ContainsFunc(r.itemWrites[kind], func(write sm.Access) bool { return write.Part&(clockParts|sm.PartPace|sm.PartHand) == 0 })
		r.matters[kind] = r.matters[kind] || doesMore || token.Class == sm.PortalClass || crosses(sm.Kind(kind))
	}
	r.timed = r.timed || slices.ContainsFunc(g.Counters, func(c sm.Counter) bool { return c.Ticks })
	return r
}

// crosses reports whether an item gets the snake past obstacles.
func crosses(item sm.Kind) bool { return item == sm.Balloon || item == sm.Jug || item == sm.Shovel }

func (r *reading) demands(g *sm.Game, conditions []sm.Condition) (all []demand) {
	for _, c := range conditions {
		parts, either := c.Parts()
		d := demand{Condition: c, parts: r.demands(g, parts), either: either}
		if len(parts) == 0 {
			d.reads, r.conditions = g.Reads(c), append(r.conditions, c)
		}
		for _, read := range d.reads {
			r.note(g, read)
		}
		all = append(all, d)
	}
	return all
}

func (r *reading) note(g *sm.Game, read sm.Access) {
	markKinds(g, r.matters, read)
	if read.Part&clockParts != 0 {
		r.timed = true
		r.noteTime(g, read)
	}
	r.bySection = r.bySection || read.Part&tokenParts != 0 && !read.Maybe && read.Tokens.Section != sm.NoSection
	if read.Region != nil && read.Part != sm.PartFigures && !slices.Contains(r.regions, read.Region) {
		r.regions = append(r.regions, read.Region)
	}
}

func (r *reading) noteTime(g *sm.Game, read sm.Access) {
	last := read.Low
	if read.High < rules.MaxTurns {
		last = read.High + 1
	}
	switch {
	case read.Part == sm.PartWitch:
		r.lastSpace = max(r.lastSpace, last)
	case read.Part == sm.PartTurn && read.High == rules.MaxTurns:
		r.period = max(r.period, read.Low)
	case read.Part == sm.PartTurn:
		r.lastTurn, r.period = max(r.lastTurn, last), max(r.period, g.Players)
	case !read.Maybe:
		r.period = max(r.period, len(g.MagicDie)+len(g.SnakeDie))
	}
}

func markKinds(g *sm.Game, marks []bool, read sm.Access) {
	for kind := range sm.Kind(len(marks)) {
		marks[kind] = marks[kind] || read.Part&tokenParts != 0 && g.Matches(read.Tokens, kind, read.Tokens.Section)
	}
}

// addAlerts marks the fixed places in which a rule waits for the head, or the whole board for any other rule.
func (r *reading) addAlerts(g *sm.Game, awaits []sm.Access) {
	for _, read := range awaits {
		if read.Part == sm.PartHead && read.Region != nil && read.Region.Cells != nil {
			for _, cell := range read.Region.Cells {
				r.alerts[cell] = true
			}
			continue
		}
		inSection := read.Part == sm.PartHead && read.Region == nil && read.Cell == sm.Nowhere && read.Section != sm.NoSection
		for cell := range sm.Cell(g.Cells()) {
			r.alerts[cell] = r.alerts[cell] || !inSection || g.SectionAt(cell) == read.Section
		}
	}
}

// addZones keeps the places among some reads, but for those that go about with a figure or the snake.
func (r *reading) addZones(reads []sm.Access) {
	for _, read := range reads {
		fixed := read.Region != nil && !read.Region.Roams()
		if read.Part == sm.PartHead && read.Region == nil {
			fixed = read.Cell != sm.Nowhere || read.Section != sm.NoSection
		}
		if fixed && read.Part != sm.PartFigures && len(r.zones) < mostZones && !slices.Contains(r.zones, read) {
			r.zones = append(r.zones, read)
		}
	}
}

// closes reports whether a ban keeps the snake out of its region now. One that her head is in already counts as open,
// and so does one that goes about with her.
func (r *reading) closes(s *sm.State, ban int) bool {
	lock := r.locks[ban]
	return lock.Part == sm.PartHead && (!lock.Region.Roams() || lock.Region.Figure >= 0) && !s.In(lock.Region, s.Head().Cell) && allHold(s, r.banIfs[ban])
}

// shortfall is how many tokens and steps of counters the goal still lacks.
func (r *reading) shortfall(s *sm.State, parts sm.Part) (lacking int) {
	for i := range r.goal {
		if reads := r.goal[i].reads; len(reads) == 1 && reads[0].Part&parts != 0 {
			change := changeFor(reads[0], s.Amount(reads[0]), true)
			lacking += max(change, -change)
		}
	}
	return lacking
}

func allHold(s *sm.State, demands []demand) bool {
	for i := range demands {
		if !s.Holds(demands[i].Condition) {
			return false
		}
	}
	return true
}

// changeFor is what has to be added to a value to bring it into a read's range, or out of it.
// A read without a range compares with another number, and is taken to ask for more.
func changeFor(read sm.Access, value int, into bool) int {
	switch {
	case into && read.Maybe && read.Low == 0 && read.High == 0:
		return 1
	case into:
		return min(max(value, read.Low), read.High) - value
	case read.Low > 0:
		return min(read.Low-1-value, 0)
	}
	return max(read.High+1-value, 0)
}
