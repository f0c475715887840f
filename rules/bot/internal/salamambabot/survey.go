package salamambabot

import (
	"slices"

	sm "coil/rules/salamamba"
)

// survey is what a player makes of a position: her quest, and what each token may hold for it.
// It stays the same while the snake moves and nothing is found.
type survey struct {
	*prices
	quest quest
	atlas *atlas
	chart *chart
	key   uint64

	// prospects has an entry for each cell, and bags one for each section.
	prospects []prospect
	bags      []bag
	// targets are the cells of the tokens within reach that may be wanted.
	targets []sm.Cell
	// supply is how many wanted tokens there are within reach, on average.
	supply float64
	// boons are those of the tokens that are not wanted, but known to be good to have.
	boons   []sm.Cell
	hazards []hazard
	lots    []sm.Lot
}

// prospect is what laying the snake on a cell may bring.
type prospect struct {
	// wanted is the chance that it meets a need.
	wanted float64
	// toll is what it costs on average, the chance of losing by it included.
	toll float64
	// danger is the farthest that it may bring the witch.
	danger int16
	token  bool
	unseen bool
}

// bag is what is known of a section's unseen tokens.
type bag struct {
	prospect
	size, wantedCount int
}

func newSurvey(g *sm.Game) *survey {
	return &survey{
		prices: newPrices(g), quest: quest{game: g}, atlas: newAtlas(g),
		prospects: make([]prospect, g.Cells()), bags: make([]bag, len(g.Sections)),
	}
}

// update surveys the position if it has changed in a way that matters, and reports whether it had.
func (v *survey) update(s *sm.State) bool {
	key := v.keyOf(s)
	if key == v.key {
		return false
	}
	v.key, v.chart = key, v.atlas.chart(s)
	v.quest.work(s, v.chart)
	for section := range v.bags {
		v.bags[section] = v.weighBag(s, section)
	}
	v.targets, v.boons, v.supply = v.targets[:0], v.boons[:0], 0
	for i, space := range v.game.Spaces {
		p := &v.prospects[space.Cell]
		switch token := s.Token(i); {
		case token.Lie == sm.Gone:
			*p = prospect{}
		case token.Unseen():
			*p = v.bags[space.Section].prospect
		default:
			*p = v.weigh(s, token.Kind, space.Section, token.Lie == sm.FaceDown)
		}
		switch {
		case !v.quest.reaches(space.Cell):
		case p.wanted > 0:
			v.targets, v.supply = append(v.targets, space.Cell), v.supply+p.wanted
		case p.toll < -1:
			v.boons = append(v.boons, space.Cell)
		}
	}
	v.chartHazards(s)
	v.targets, v.boons = v.nearest(s, v.targets), v.nearest(s, v.boons)
	return true
}

// chartHazards puts the worst of the known tokens on the chart. A search alone would wait before one for ever,
// when the way around it, or the reward for crossing it, lies beyond its horizon.
func (v *survey) chartHazards(s *sm.State) {
	const daunting = 4.5
	v.hazards = v.hazards[:0]
	for _, space := range v.game.Spaces {
		if p := &v.prospects[space.Cell]; p.wanted == 0 && p.toll > daunting {
			v.hazards = append(v.hazards, hazard{space.Cell, int(p.toll * v.stride)})
		}
	}
	if len(v.hazards) > 0 {
		v.chart = v.atlas.chart(s, v.hazards...)
	}
}

// nearest keeps the cells nearest the head, if there are many. On a large board, measuring the way to each would take too long.
func (v *survey) nearest(s *sm.State, cells []sm.Cell) []sm.Cell {
	const most = 24
	if len(cells) <= most {
		return cells
	}
	way := v.chart.field(s.Head().Cell)
	slices.SortStableFunc(cells, func(a, b sm.Cell) int { return way.fromCell(a) - way.fromCell(b) })
	return cells[:most]
}

func (v *survey) keyOf(s *sm.State) uint64 {
	// Farther from the end than this, the witch's place changes no toll.
	const safeRoom = 5
	key := fold(v.atlas.key(s), min(v.room(s)+v.stars(s), safeRoom))
	for i := range v.game.Spaces {
		token := s.Token(i)
		key = fold(key, int(token.Kind)<<2|int(token.Lie))
	}
	for _, item := range v.items {
		key = fold(key, s.Hand(item))
	}
	for portal := range v.game.Portals {
		key = fold(key, placeIndex(s.Gate(portal).Exit))
	}
	for _, condition := range v.game.Goal {
		if condition.Subject == sm.Have {
			key = fold(key, s.Measure(condition))
		}
	}
	return fold(key, v.game.SectionAt(s.Head().Cell))
}

func (v *survey) weigh(s *sm.State, kind sm.Kind, section int, faceDown bool) prospect {
	// A token that may end the game counts only this many spaces more, as waiting would lose it too.
	const lastStraw = 3
	h := v.turning(s, kind, section, faceDown, true)
	p := prospect{toll: h.cost, danger: int16(max(h.spaces, 0)), token: true}
	if v.quest.wants(kind, section) {
		p.wanted = 1
	}
	if h.spaces >= v.room(s)+v.stars(s) {
		p.toll += lastStraw * v.space(s)
		if !faceDown || p.wanted == 1 {
			p.toll += fatal
		}
	}
	return p
}

func (v *survey) weighBag(s *sm.State, section int) bag {
	b := bag{prospect: prospect{token: true, unseen: true}}
	v.lots = s.AppendUnseen(v.lots[:0], section)
	for _, lot := range v.lots {
		p := v.weigh(s, lot.Kind, section, true)
		b.size += lot.Count
		b.wantedCount += lot.Count * int(p.wanted)
		b.toll += float64(lot.Count) * p.toll
		b.danger = max(b.danger, p.danger)
	}
	if b.size > 0 {
		b.wanted, b.toll = float64(b.wantedCount)/float64(b.size), b.toll/float64(b.size)
	}
	return b
}

// trace appends the cells that a grow's steps lead to while they are on the board, and returns the head's place.
// A grow that leaves the board ends on a cell whose terrain is Void.
func (v *survey) trace(cells []sm.Cell, s *sm.State, path sm.Path) ([]sm.Cell, sm.Place) {
	head := s.Head()
	for i := range path.Len() {
		head, _ = s.Step(head.Cell, path.Step(i))
		if cells = append(cells, head.Cell); v.chart.terrain[head.Cell] == sm.Void {
			break
		}
	}
	return cells, head
}

// danger is the farthest that an action may bring the witch.
func (v *survey) danger(s *sm.State, a sm.Action) (spaces int) {
	switch a.Verb {
	case sm.Keep:
		spaces = v.nextRoll(s)
	case sm.Reveal, sm.UseGlasses:
		return int(v.prospects[a.Cell].danger)
	case sm.Grow, sm.UseBalloon, sm.UseJug:
		var buffer [sm.MaxPieceCells]sm.Cell
		cells, head := v.trace(buffer[:0], s, a.Path)
		for _, cell := range cells {
			spaces += int(v.prospects[cell].danger)
		}
		spaces += v.entering(s, head.Cell)
	case sm.Reverse:
		spaces = v.entering(s, s.Snake()[0].Cell)
	default:
	}
	return spaces + v.onTheWay(s, spaces)
}

// entering is how far the rules bring the witch when the head comes to a cell.
func (v *survey) entering(s *sm.State, cell sm.Cell) int {
	section := v.game.SectionAt(cell)
	if section == v.game.SectionAt(s.Head().Cell) {
		return 0
	}
	return max(0, v.firing(s, func(when sm.Trigger) bool { return when.Event == sm.Entered && when.Match.Section == section }).spaces)
}

// onTheWay is how much farther the witch may get by the mushrooms and rules of his next spaces.
func (v *survey) onTheWay(s *sm.State, ahead int) (spaces int) {
	for space := s.Witch() + 1; space <= s.Witch()+ahead && space < v.game.Track.Last; space++ {
		spaces += max(0, v.firing(s, func(when sm.Trigger) bool { return when.Event == sm.WitchReached && when.N == space }).spaces)
		section, most := v.game.Track.Mushrooms[space], 0
		if section == sm.NoSection {
			continue
		}
		for _, lot := range v.game.Sections[section].Bag {
			most = max(most, v.ruled(s, sm.WitchFound, lot.Kind, section).spaces)
		}
		spaces += most
	}
	return spaces
}

// guard spends a star instead if an action may bring the witch to the end.
func (v *survey) guard(s *sm.State, a sm.Action) sm.Action {
	if s.Witch() == 0 || v.stars(s) == 0 || v.danger(s, a) < v.room(s) {
		return a
	}
	cheapest := sm.NoKind
	for _, item := range v.items {
		spare := s.Hand(item) > 1 || s.Hand(item) == 1 && item != a.Item()
		if spare && v.game.Kinds[item].Star && (cheapest == sm.NoKind || v.itemWorth(s, item) < v.itemWorth(s, cheapest)) {
			cheapest = item
		}
	}
	if cheapest == sm.NoKind {
		return a
	}
	return sm.Action{Verb: sm.UseStar, Kind: cheapest}
}

// houseItem finds an item of the scenario's own that is better used now than kept.
func (v *survey) houseItem(s *sm.State) (sm.Action, bool) {
	for _, item := range v.items {
		effects := v.game.Kinds[item].Use
		if len(effects) == 0 || s.Hand(item) == 0 {
			continue
		}
		h := v.harm(s, effects)
		// More moves can wait until those of the die are made.
		early := s.MovesLeft() > 0 && slices.ContainsFunc(effects, func(e sm.Effect) bool { return e.Type == sm.AddMoves })
		if early || h.spaces >= v.room(s) || h.cost >= fatal/2 {
			continue
		}
		if v.unlocks(s, effects) || -h.cost > 0 && -h.cost >= v.starWorth(s, item) && s.Witch()+h.spaces >= 0 {
			return sm.Action{Verb: sm.UseItem, Kind: item}, true
		}
	}
	return sm.Action{}, false
}

// unlocks reports whether effects open a door or give something that the goal asks for.
func (v *survey) unlocks(s *sm.State, effects []sm.Effect) bool {
	for _, effect := range effects {
		if effect.Type == sm.OpenDoor && s.Terrain(effect.Cell) == sm.Door {
			return true
		}
		for _, c := range v.game.Goal {
			if effect.Type == sm.Give && c.Subject == sm.Have && !s.Holds(c) && v.game.Matches(c.Match, effect.Kind, sm.NoSection) {
				return true
			}
		}
	}
	return false
}

// orb chooses the kindest dice.
func (v *survey) orb(s *sm.State) sm.Action {
	a := sm.Action{Verb: sm.UseOrb, Face: v.bestFace, Score: v.bestScore}
	if _, paced := s.Pace(); paced {
		a.Face = sm.NoFace
	}
	return a
}

// tailAsHead is where the head would be after a reverse.
func tailAsHead(tail sm.Segment) sm.Place { return sm.Place{Cell: tail.Cell, Direction: tail.Backward} }
