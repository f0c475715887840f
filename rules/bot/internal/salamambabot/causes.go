package salamambabot

import (
	"slices"

	sm "coil/rules/salamamba"
)

// causes is what each of a game's rules, items and bans reads and writes, looked up once.
type causes struct {
	// By rule, by kind of token, and by ban.
	awaits, ruleWrites, itemWrites [][]sm.Access
	locks                          []sm.Access
	// regions are the places that the goal or a rule wants the snake in.
	regions []*sm.Region
}

func newCauses(g *sm.Game) *causes {
	c := &causes{}
	reads := g.Reads(g.Goal...)
	for _, rule := range g.Rules {
		c.awaits, c.ruleWrites = append(c.awaits, g.Awaits(rule.When)), append(c.ruleWrites, g.Writes(rule.Do...))
		reads = slices.Concat(reads, g.Awaits(rule.When), g.Reads(rule.If...))
	}
	for _, kind := range g.Kinds {
		c.itemWrites = append(c.itemWrites, g.Writes(kind.Use...))
	}
	for _, ban := range g.Bans {
		c.locks = append(c.locks, g.Locks(ban))
	}
	for _, read := range reads {
		if read.Region != nil && read.Part != sm.PartFigures {
			c.regions = append(c.regions, read.Region)
		}
	}
	return c
}

// closes reports whether a ban keeps the snake out of its region now. One that her head is in already counts as open.
func (c *causes) closes(s *sm.State, ban int) bool {
	lock := c.locks[ban]
	return lock.Part == sm.PartHead && !s.In(lock.Region, s.Head().Cell) && allHold(s, s.Game().(*sm.Game).Bans[ban].If)
}

// pursueEffect takes up the first rule or item that writes something, and can be set off from here.
func (o *objective) pursueEffect(like func(sm.Access) bool) bool {
	for i := range o.game.Rules {
		if o.pursued[i] || o.state.Spent(i) || !slices.ContainsFunc(o.causes.ruleWrites[i], like) {
			continue
		}
		o.pursued[i] = true
		if o.pursueRule(i) {
			return true
		}
	}
	for kind := range sm.Kind(len(o.game.Kinds)) {
		if !slices.ContainsFunc(o.causes.itemWrites[kind], like) {
			continue
		}
		if o.game.Format() > 1 && o.state.Hand(kind) > 0 {
			o.use = kind
			return true
		}
		if o.countReachable(sm.Anywhere(kind)) > 0 {
			return o.pursueTokens(sm.Anywhere(kind), 1)
		}
	}
	return false
}

func (o *objective) pursueRule(index int) bool {
	rule := &o.game.Rules[index]
	reachable := o.pursueAll(rule.If)
	for _, read := range o.causes.awaits[index] {
		reachable = o.pursueMoment(rule.When, read) && reachable
	}
	return reachable
}

// pursueMoment takes up one thing that a trigger waits for.
func (o *objective) pursueMoment(when sm.Trigger, read sm.Access) bool {
	head := o.state.Head().Cell
	switch {
	case read.Part == sm.PartTokens:
		// What the witch finds comes with time.
		return when.Event == sm.WitchFound || o.pursueTokens(read.Tokens, 1)
	case read.Part == sm.PartFigures && read.Region == nil:
		return o.state.Figure(read.Index) != sm.Nowhere && o.pursuePlace(o.state.Figure(read.Index))
	case read.Part == sm.PartCards || read.Part == sm.PartChoices:
		return o.pursueEffect(func(write sm.Access) bool { return write.Part == read.Part })
	case read.Part == sm.PartHead && read.Region != nil:
		// To come there again, she has to leave it.
		return o.pursueRegion(read.Region, !o.state.In(read.Region, head))
	case read.Part != sm.PartHead || read.Section == sm.NoSection || o.game.SectionAt(head) != read.Section:
		return o.pursueRead(read, true)
	}
	for other := range o.game.Sections {
		if other != read.Section && o.pursueSection(other) {
			return true
		}
	}
	return false
}

// pursueCondition makes a condition hold, or fail, by what it reads.
func (o *objective) pursueCondition(c sm.Condition, hold bool) bool {
	parts, either := c.Parts()
	switch {
	case o.state.Holds(c) == hold:
		return true
	case len(parts) == 1:
		return o.pursueCondition(parts[0], !hold)
	case either && hold:
		return o.pursueOne(parts, true)
	}
	reachable := true
	for _, part := range parts {
		reachable = o.pursueCondition(part, false) && reachable
	}
	if len(parts) == 0 {
		for _, read := range o.game.Reads(c) {
			reachable = o.pursueRead(read, hold) && reachable
		}
	}
	return reachable
}

// pursueOne takes up the first of some conditions that can be made to hold, or to fail.
func (o *objective) pursueOne(conditions []sm.Condition, hold bool) bool {
	for _, c := range conditions {
		needs, places := len(o.needs), len(o.places)
		if o.pursueCondition(c, hold) {
			return true
		}
		o.needs, o.places = o.needs[:needs], o.places[:places]
	}
	return false
}

// pursueRead brings a part of the position into the range that is read, or out of it.
// What the snake cannot bring about is taken to come with time.
func (o *objective) pursueRead(read sm.Access, into bool) bool {
	switch {
	case read.Region != nil && read.Part != sm.PartFigures:
		return o.pursueRegion(read.Region, into)
	case read.Part == sm.PartHead && into && read.Cell != sm.Nowhere:
		return o.pursuePlace(read.Cell)
	case read.Part == sm.PartHead && into && read.Section != sm.NoSection:
		return o.pursueSection(read.Section)
	case read.Part != sm.PartCounters && read.Part != sm.PartFound && read.Part != sm.PartHand:
		return true
	}
	change := changeFor(read, o.amount(read), into)
	switch {
	case change == 0:
		return true
	case change > 0 && read.Part != sm.PartCounters:
		return o.pursueTokens(read.Tokens, change)
	}
	return o.pursueEffect(func(write sm.Access) bool {
		if write.Part == sm.PartCounters && write.By == 0 {
			write.By = write.Low - o.amount(write)
		}
		return write.Part == read.Part && write.Index == read.Index && write.By*change > 0
	})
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

// amount is the counter, or the number of tokens found or held, that an access is about.
func (o *objective) amount(of sm.Access) (amount int) {
	if of.Part == sm.PartCounters {
		return o.state.Counter(of.Index)
	}
	for kind := range sm.Kind(len(o.game.Kinds)) {
		switch {
		case !o.game.Matches(of.Tokens, kind, of.Tokens.Section):
		case of.Part == sm.PartHand:
			amount += o.state.Held(kind)
		default:
			amount += o.state.Collected(kind)
		}
	}
	if section := of.Tokens.Section; section != sm.NoSection && of.Part == sm.PartFound {
		// The count by kind does not say where they lay.
		return min(amount, max(of.Low-1, 0))
	}
	return amount
}

// pursueRegion makes for the nearest cell inside a region, or outside it.
func (o *objective) pursueRegion(region *sm.Region, inside bool) bool {
	fromHead, nearest := o.board.distancesTo(o.state.Head().Cell), sm.Nowhere
	for cell := range sm.Cell(o.game.Cells()) {
		if o.board.terrain[cell] == sm.Ground && fromHead.fromCell(cell) < fromHead.fromCell(nearest) && o.state.In(region, cell) == inside {
			nearest = cell
		}
	}
	return nearest != sm.Nowhere && o.pursuePlace(nearest)
}

// banOnCollecting is a ban that keeps the snake from collecting such tokens now, or -1.
func (o *objective) banOnCollecting(match sm.Match) int {
	for ban, lock := range o.causes.locks {
		covers := lock.Tokens == match || match.Kind != sm.NoKind && o.game.Matches(lock.Tokens, match.Kind, match.Section)
		if lock.Part == sm.PartTokens && covers && allHold(o.state, o.game.Bans[ban].If) {
			return ban
		}
	}
	return -1
}

// lift takes up what ends a ban.
func (o *objective) lift(ban int) bool {
	mark := &o.pursued[len(o.game.Rules)+ban]
	if *mark {
		return false
	}
	*mark = true
	return o.pursueOne(o.game.Bans[ban].If, false)
}

// pursueOpenings takes up what lifts a ban on a place, makes new ground, or moves a figure out of the way.
func (o *objective) pursueOpenings() bool {
	for ban := range o.game.Bans {
		if o.causes.closes(o.state, ban) && o.lift(ban) {
			return true
		}
	}
	return o.pursueEffect(func(write sm.Access) bool {
		return write.Part == sm.PartTerrain && write.Terrain.IsGround() || write.Part == sm.PartFigures && o.game.Figures[write.Index].Blocks
	})
}
