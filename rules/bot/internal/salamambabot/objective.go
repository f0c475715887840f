package salamambabot

import (
	"slices"

	sm "coil/rules/salamamba"
)

// objective is what the snake should do next, worked out backward from the goal: the tokens to find, and where to go then.
type objective struct {
	game    *sm.Game
	reading *reading
	board   *boardMap
	state   *sm.State
	// regions labels the cells, and here is the label of those that the snake can get to.
	regions []int16
	here    int16

	needs []need
	// places are the cells to make for once the needs are met. Any one of them will do.
	places []sm.Cell
	// The snake must have from shortest to longest pieces.
	shortest, longest int
	// waits is true if something that only time brings is missing, and stuck if she knows no way to win.
	waits, stuck bool
	// errand stands in for the goal, if it has needs.
	errand errand
	// use is an item in the hand whose effect is wanted, or NoKind.
	use sm.Kind
	// pursued marks the rules, and after them the bans, that are being looked into, so that a circle of them ends.
	pursued []bool
	lots    []sm.Lot
}

// need is a number of tokens still to collect.
type need struct {
	match sm.Match
	count int
}

// errand is some tokens to find, and the cell to end near, if any.
type errand struct {
	needs []need
	then  sm.Cell
}

func (o *objective) reaches(cell sm.Cell) bool { return o.regions[cell] == o.here }

func (o *objective) update(s *sm.State, c *boardMap) {
	o.state, o.board, o.regions = s, c, c.region
	o.shortest, o.longest, o.waits, o.stuck = 0, sm.Unbounded, false, false
	if s.Hand(sm.Balloon)+s.Hand(sm.Jug)+s.Hand(sm.Shovel) > 0 || c.region[s.Head().Cell] == 0 {
		o.regions = c.wideRegion
	}
	o.here = o.regions[s.Head().Cell]
	o.needs, o.places = o.needs[:0], o.places[:0]
	o.pursued = append(o.pursued[:0], make([]bool, len(o.game.Rules)+len(o.game.Bans))...)
	o.use = sm.NoKind

	if len(o.errand.needs) > 0 {
		o.pursueErrand()
		return
	}
	if o.pursueAll(o.reading.goal) {
		return
	}
	// The goal's places can wait: something has to be opened first.
	o.places = o.places[:0]
	opened := o.pursueDoors()
	opened = o.pursuePortals() || opened
	wins := func(write sm.Access) bool { return write.Part == sm.PartOutcome && write.By > 0 }
	if opened || o.pursueOpenings() || o.pursueEffect(wins) {
		return
	}
	for _, item := range [...]sm.Kind{sm.Balloon, sm.Jug, sm.Shovel} {
		if s.Hand(item) == 0 && o.pursueTokens(sm.Match{Kind: item, Section: sm.NoSection}, 1) {
			return
		}
	}
	o.stuck = true
}

// pursueAll takes up the conditions that do not hold yet, and reports whether all can be met from here.
// Where the head has to be in the end can wait while the others have places of their own.
func (o *objective) pursueAll(demands []demand) bool {
	reachable, places := true, len(o.places)
	for i := range demands {
		if !demands[i].isOnHead() {
			reachable = o.pursueDemand(&demands[i], true) && reachable
		}
	}
	earlier := len(o.places)
	for i := range demands {
		if demands[i].isOnHead() {
			reachable = o.pursueDemand(&demands[i], true) && reachable
		}
	}
	if earlier > places {
		o.places = o.places[:earlier]
	}
	return reachable
}

// pursueErrand takes up what a plan asks for in place of the goal.
func (o *objective) pursueErrand() {
	for _, n := range o.errand.needs {
		o.pursueTokens(n.match, n.count)
	}
	if o.errand.then != sm.Nowhere {
		o.pursuePlace(o.errand.then)
	}
}

func (o *objective) pursueExits() (found bool) {
	for _, exit := range o.game.Exits {
		found = o.pursuePlace(exit.Cell) || found
	}
	return found
}

func (o *objective) pursuePlace(cell sm.Cell) bool {
	if o.reaches(cell) {
		o.places = append(o.places, cell)
	}
	return o.reaches(cell)
}

// pursueSection makes for the section's nearest cell.
func (o *objective) pursueSection(index int) bool {
	section, fromHead := &o.game.Sections[index], o.board.distancesTo(o.state.Head().Cell)
	nearest := sm.Nowhere
	for y := range section.Height {
		for x := range section.Width {
			cell := o.game.Cell(section.X+x, section.Y+y)
			if o.game.SectionAt(cell) == index && o.board.terrain[cell] == sm.Ground && fromHead.fromCell(cell) < fromHead.fromCell(nearest) {
				nearest = cell
			}
		}
	}
	return nearest != sm.Nowhere && o.pursuePlace(nearest)
}

// pursueTokens needs as many of the tokens as are within reach, and looks to the rules for the rest.
func (o *objective) pursueTokens(match sm.Match, count int) bool {
	if ban := o.banOnCollecting(match); ban >= 0 {
		return o.lift(ban)
	}
	near := min(count, o.countReachable(match))
	if i := slices.IndexFunc(o.needs, func(n need) bool { return n.match == match }); i >= 0 {
		o.needs[i].count = max(o.needs[i].count, near)
	} else if near > 0 {
		o.needs = append(o.needs, need{match, near})
	}
	return near == count || match.Kind != sm.NoKind && o.pursueEffect(func(write sm.Access) bool {
		return write.Part&(sm.PartFound|sm.PartTokens) != 0 && write.By > 0 && write.Tokens.Kind == match.Kind
	})
}

// countReachable counts the tokens that the snake may be able to get to.
func (o *objective) countReachable(match sm.Match) (count int) {
	for i, space := range o.game.Spaces {
		if kind := o.state.Token(i).Kind; kind != sm.NoKind && o.reaches(space.Cell) && o.game.Matches(match, kind, space.Section) {
			count++
		}
	}
	for index := range o.game.Sections {
		var inBag, unseen int
		o.lots = o.state.AppendUnseen(o.lots[:0], index)
		for _, lot := range o.lots {
			if o.game.Matches(match, lot.Kind, index) {
				inBag += lot.Count
			}
		}
		for _, space := range o.game.Sections[index].Spaces {
			if inBag > unseen && o.state.Token(space).Unseen() && o.reaches(o.game.Spaces[space].Cell) {
				unseen++
			}
		}
		count += unseen
	}
	return count
}

// pursueDoors takes up what opens the doors between here and elsewhere.
func (o *objective) pursueDoors() (found bool) {
	for _, door := range o.board.cache.doors {
		if o.board.terrain[door] != sm.Door {
			continue
		}
		var near, beyond bool
		for _, to := range o.board.steps(door) {
			near = near || o.reaches(to.Cell)
			beyond = beyond || !o.reaches(to.Cell) && o.board.terrain[to.Cell] != sm.Wall
		}
		places := len(o.places)
		opens := func(write sm.Access) bool { return write.Part == sm.PartWays && write.Cell == door && write.By > 0 }
		if near && beyond && o.pursueEffect(opens) {
			if found = true; len(o.places) == places {
				o.places = append(o.places, door)
			}
		}
	}
	return found
}

// pursuePortals takes up the portals that lead elsewhere, and what they need.
func (o *objective) pursuePortals() (found bool) {
	for i, portal := range o.game.Portals {
		gate := o.state.Gate(i)
		if gate.Entrance.Cell == sm.Nowhere || o.state.Works(i) || o.reaches(gate.Entrance.Cell) {
			continue
		}
		if o.pursuePlace(gate.Exit.Cell) || o.pursueTokens(sm.Match{Kind: portal.Kind, Section: sm.NoSection}, 1) {
			found = o.pursueAll(o.reading.portalNeeds[i]) || found
		}
	}
	return found
}

// wants reports whether a token would meet a need.
func (o *objective) wants(kind sm.Kind, section int) bool {
	for _, n := range o.needs {
		if o.game.Matches(n.match, kind, section) {
			return true
		}
	}
	return false
}

// missing is how many tokens all the needs come to.
func (o *objective) missing() (count int) {
	for _, n := range o.needs {
		count += n.count
	}
	return count
}

// lengthOff is how many pieces a snake is from the length that is asked for.
func (o *objective) lengthOff(pieces int) int { return max(0, pieces-o.longest, o.shortest-pieces) }

func (o *objective) asksLength() bool { return o.shortest > 0 || o.longest < sm.Unbounded }
