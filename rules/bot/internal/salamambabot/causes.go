package salamambabot

import (
	"slices"

	sm "coil/rules/salamamba"
)

// pursueEffect takes up the first rule or item that writes something, and can be set off from here.
func (o *objective) pursueEffect(like func(sm.Access) bool) bool {
	for i := range o.game.Rules {
		if o.pursued[i] || o.state.Spent(i) || !slices.ContainsFunc(o.reading.ruleWrites[i], like) {
			continue
		}
		o.pursued[i] = true
		if o.pursueRule(i) {
			return true
		}
	}
	for kind := range sm.Kind(len(o.game.Kinds)) {
		if !slices.ContainsFunc(o.reading.itemWrites[kind], like) {
			continue
		}
		if o.state.Hand(kind) > 0 {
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
	reachable := o.pursueAll(o.reading.ruleIfs[index])
	for _, read := range o.reading.awaits[index] {
		reachable = o.pursueMoment(rule.When, read) && reachable
	}
	return reachable
}

// pursueMoment takes up one thing that a trigger waits for.
func (o *objective) pursueMoment(when sm.Trigger, read sm.Access) bool {
	head := o.state.Head().Cell
	switch {
	case read.Maybe && read.Region == nil:
		return true
	case read.Part == sm.PartTokens:
		// What the witch finds comes with time.
		return when.Event == sm.WitchFound || o.pursueTokens(read.Tokens, 1)
	case read.Part == sm.PartFigures && read.Region == nil:
		return o.state.Figure(read.Index) != sm.Nowhere && o.pursuePlace(o.state.Figure(read.Index))
	case read.Part == sm.PartCards || read.Part == sm.PartChoices:
		return o.pursueEffect(func(write sm.Access) bool { return write.Part == read.Part && write.By > 0 })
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

// pursueDemand makes a condition hold, or fail, by what it reads.
func (o *objective) pursueDemand(d *demand, hold bool) bool {
	// The head's place and her length have to hold in the end, whatever they are now.
	fleeting := hold && (d.isOnHead() || len(d.reads) == 1 && isLength(d.reads[0]))
	switch {
	case !fleeting && o.state.Holds(d.Condition) == hold:
		return true
	case len(d.parts) == 1:
		return o.pursueDemand(&d.parts[0], !hold)
	case d.either && hold:
		return o.pursueOne(d.parts, true)
	}
	reachable := true
	for i := range d.parts {
		reachable = o.pursueDemand(&d.parts[i], false) && reachable
	}
	for _, read := range d.reads {
		reachable = o.pursueRead(read, hold) && reachable
	}
	return reachable
}

func isLength(read sm.Access) bool {
	return read.Part == sm.PartSnake && read.Region == nil && !read.Maybe
}

// pursueOne takes up the first of some conditions that can be made to hold, or to fail.
func (o *objective) pursueOne(demands []demand, hold bool) bool {
	for i := range demands {
		needs, places := len(o.needs), len(o.places)
		if o.pursueDemand(&demands[i], hold) {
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
	case read.Part == sm.PartHead && into:
		return o.pursueExits()
	case isLength(read) && into:
		o.shortest, o.longest = max(o.shortest, read.Low), min(o.longest, read.High)
		return true
	case read.Part == sm.PartTurn || read.Part == sm.PartWitch:
		o.waits = true
		return true
	case read.Part != sm.PartCounters && read.Part != sm.PartFound && read.Part != sm.PartHand:
		return true
	}
	change := changeFor(read, o.state.Amount(read), into)
	switch {
	case change == 0:
		return true
	case change > 0 && read.Part != sm.PartCounters:
		return o.pursueTokens(read.Tokens, change)
	}
	return o.pursueEffect(func(write sm.Access) bool {
		if write.Part == sm.PartCounters && write.By == 0 {
			write.By = write.Low - o.state.Amount(write)
		}
		return write.Part == read.Part && write.Index == read.Index && write.By*change > 0
	})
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
	for ban, lock := range o.reading.locks {
		covers := lock.Tokens == match || match.Kind != sm.NoKind && o.game.Matches(lock.Tokens, match.Kind, match.Section)
		if lock.Part == sm.PartTokens && covers && allHold(o.state, o.reading.banIfs[ban]) {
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
	return o.pursueOne(o.reading.banIfs[ban], false)
}

// pursueOpenings takes up what lifts a ban on a place, makes new ground, or moves a figure out of the way.
func (o *objective) pursueOpenings() bool {
	for ban := range o.game.Bans {
		if o.reading.closes(o.state, ban) && o.lift(ban) {
			return true
		}
	}
	return o.pursueEffect(func(write sm.Access) bool {
		return write.Part == sm.PartTerrain && write.Terrain.IsGround() || write.Part == sm.PartFigures && o.game.Figures[write.Index].Blocks
	})
}
