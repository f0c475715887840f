package salamambabot

import (
	"slices"

	sm "coil/rules/salamamba"
)

// quest is what the snake should do next, worked out backward from the goal: the tokens to find, and where to go then.
type quest struct {
	game  *sm.Game
	chart *chart
	state *sm.State
	// regions labels the cells, and here is the label of those that the snake can get to.
	regions []int16
	here    int16

	needs []need
	// places are the cells to make for once the needs are met. Any one of them will do.
	places []sm.Cell
	// length is the condition on the snake's length, if it has one.
	length *sm.Condition
	// pursued marks the rules that are being looked into, so that a circle of them ends.
	pursued []bool
	lots    []sm.Lot
}

// need is a number of tokens still to collect.
type need struct {
	match sm.Match
	count int
}

func (q *quest) reaches(cell sm.Cell) bool { return q.regions[cell] == q.here }

func (q *quest) work(s *sm.State, c *chart) {
	q.state, q.chart, q.regions, q.length = s, c, c.region, nil
	if s.Hand(sm.Balloon)+s.Hand(sm.Jug)+s.Hand(sm.Shovel) > 0 || c.region[s.Head().Cell] == 0 {
		q.regions = c.wideRegion
	}
	q.here = q.regions[s.Head().Cell]
	q.needs, q.places = q.needs[:0], q.places[:0]
	q.pursued = append(q.pursued[:0], make([]bool, len(q.game.Rules))...)

	if q.pursueAll(q.game.Goal) {
		return
	}
	// The goal's places can wait: something has to be opened first.
	q.places = q.places[:0]
	opened := q.pursueDoors()
	opened = q.pursuePortals() || opened
	if opened || q.pursueEffect(sm.Effect{Type: sm.Win}) {
		return
	}
	for _, item := range [...]sm.Kind{sm.Balloon, sm.Jug, sm.Shovel} {
		if s.Hand(item) == 0 && q.pursueTokens(sm.Match{Kind: item, Section: sm.NoSection}, 1) {
			return
		}
	}
}

// pursueAll takes up the conditions that do not hold yet, and reports whether all can be met from here.
func (q *quest) pursueAll(conditions []sm.Condition) bool {
	within := true
	for i, c := range conditions {
		switch c.Subject {
		case sm.Have:
			if missing := c.N - q.state.Measure(c); missing > 0 {
				within = q.pursueTokens(c.Match, missing) && within
			}
		case sm.HeadAt:
			within = q.pursuePlace(c.Cell) && within
		case sm.HeadIn:
			within = q.pursueSection(c.Match.Section) && within
		case sm.HeadOut:
			found := false
			for _, exit := range q.game.Exits {
				found = q.pursuePlace(exit.Cell) || found
			}
			within = found && within
		case sm.Length:
			q.length = &conditions[i]
		case sm.WitchSpace, sm.TurnNumber:
		}
	}
	return within
}

func (q *quest) pursuePlace(cell sm.Cell) bool {
	if q.reaches(cell) {
		q.places = append(q.places, cell)
	}
	return q.reaches(cell)
}

// pursueSection makes for the section's nearest cell.
func (q *quest) pursueSection(index int) bool {
	section, fromHead := &q.game.Sections[index], q.chart.field(q.state.Head().Cell)
	nearest := sm.Nowhere
	for y := range section.Height {
		for x := range section.Width {
			cell := q.game.Cell(section.X+x, section.Y+y)
			if q.game.SectionAt(cell) == index && q.chart.terrain[cell] == sm.Ground && fromHead.fromCell(cell) < fromHead.fromCell(nearest) {
				nearest = cell
			}
		}
	}
	return nearest != sm.Nowhere && q.pursuePlace(nearest)
}

// pursueTokens needs as many of the tokens as are within reach, and looks to the rules for the rest.
func (q *quest) pursueTokens(match sm.Match, count int) bool {
	near := min(count, q.within(match))
	if i := slices.IndexFunc(q.needs, func(n need) bool { return n.match == match }); i >= 0 {
		q.needs[i].count = max(q.needs[i].count, near)
	} else if near > 0 {
		q.needs = append(q.needs, need{match, near})
	}
	return near == count || match.Kind != sm.NoKind && q.pursueEffect(sm.Effect{Type: sm.Give, Kind: match.Kind})
}

// within counts the tokens that the snake may be able to get to.
func (q *quest) within(match sm.Match) (count int) {
	for i, space := range q.game.Spaces {
		if kind := q.state.Token(i).Kind; kind != sm.NoKind && q.reaches(space.Cell) && q.game.Matches(match, kind, space.Section) {
			count++
		}
	}
	for index := range q.game.Sections {
		var inBag, unseen int
		q.lots = q.state.AppendUnseen(q.lots[:0], index)
		for _, lot := range q.lots {
			if q.game.Matches(match, lot.Kind, index) {
				inBag += lot.Count
			}
		}
		for _, space := range q.game.Sections[index].Spaces {
			if inBag > unseen && q.state.Token(space).Unseen() && q.reaches(q.game.Spaces[space].Cell) {
				unseen++
			}
		}
		count += unseen
	}
	return count
}

// pursueEffect takes up the first rule or item that has an effect and can be set off from here.
func (q *quest) pursueEffect(effect sm.Effect) bool {
	like := func(e sm.Effect) bool {
		return e.Type == effect.Type && (e.Type != sm.OpenDoor || e.Cell == effect.Cell) && (e.Type != sm.Give || e.Kind == effect.Kind)
	}
	for i := range q.game.Rules {
		rule := &q.game.Rules[i]
		if q.pursued[i] || q.state.Spent(i) || !slices.ContainsFunc(rule.Do, like) {
			continue
		}
		q.pursued[i] = true
		if q.pursueRule(rule) {
			return true
		}
	}
	for kind := range q.game.Kinds {
		match := sm.Match{Kind: sm.Kind(kind), Section: sm.NoSection}
		if slices.ContainsFunc(q.game.Kinds[kind].Use, like) && q.within(match) > 0 {
			return q.pursueTokens(match, 1)
		}
	}
	return false
}

func (q *quest) pursueRule(rule *sm.Rule) bool {
	within := q.pursueAll(rule.If)
	section := rule.When.Match.Section
	switch {
	case rule.When.Event == sm.Collected || rule.When.Event == sm.Uncovered:
		return q.pursueTokens(rule.When.Match, 1) && within
	case rule.When.Event != sm.Entered:
		// It comes with time.
		return within
	case q.game.SectionAt(q.state.Head().Cell) != section:
		return q.pursueSection(section) && within
	}
	// To enter a section again, she has to leave it.
	for other := range q.game.Sections {
		if other != section && q.pursueSection(other) {
			return within
		}
	}
	return false
}

// pursueDoors takes up what opens the doors between here and elsewhere.
func (q *quest) pursueDoors() (found bool) {
	for _, door := range q.chart.atlas.doors {
		if q.chart.terrain[door] != sm.Door {
			continue
		}
		var near, beyond bool
		for _, to := range q.chart.steps(door) {
			near = near || q.reaches(to.Cell)
			beyond = beyond || !q.reaches(to.Cell) && q.chart.terrain[to.Cell] != sm.Wall
		}
		places := len(q.places)
		if near && beyond && q.pursueEffect(sm.Effect{Type: sm.OpenDoor, Cell: door}) {
			if found = true; len(q.places) == places {
				q.places = append(q.places, door)
			}
		}
	}
	return found
}

// pursuePortals takes up the portals that lead elsewhere, and what they need.
func (q *quest) pursuePortals() (found bool) {
	for i, portal := range q.game.Portals {
		gate := q.state.Gate(i)
		if gate.Entrance.Cell == sm.Nowhere || q.state.Works(i) || q.reaches(gate.Entrance.Cell) {
			continue
		}
		if q.pursuePlace(gate.Exit.Cell) || q.pursueTokens(sm.Match{Kind: portal.Kind, Section: sm.NoSection}, 1) {
			found = q.pursueAll(portal.Needs) || found
		}
	}
	return found
}

// wants reports whether a token would meet a need.
func (q *quest) wants(kind sm.Kind, section int) bool {
	for _, n := range q.needs {
		if q.game.Matches(n.match, kind, section) {
			return true
		}
	}
	return false
}

// missing is how many tokens all the needs come to.
func (q *quest) missing() (count int) {
	for _, n := range q.needs {
		count += n.count
	}
	return count
}

// lengthOff is how many pieces a snake is from the length that is asked for.
func (q *quest) lengthOff(pieces int) int {
	switch {
	case q.length == nil:
		return 0
	case q.length.AtMost:
		return max(0, pieces-q.length.N)
	}
	return max(0, q.length.N-pieces)
}
