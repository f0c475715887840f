package salamambabot

import (
	"slices"

	sm "coil/rules/salamamba"
)

// survey is what a player makes of a position: her objective, and what each token may hold for it.
// It stays the same while the snake moves and nothing is found.
type survey struct {
	game      *sm.Game
	prices    *prices
	judge     *Judge
	objective objective
	maps      *mapCache
	board     *boardMap
	key       uint64

	// values has an entry for each cell, and bags one for each section.
	values []tokenValue
	bags   []bagValue
	// targets are the cells of the tokens within reach that may be wanted.
	targets []sm.Cell
	// wantedInReach is how many wanted tokens there are within reach, on average.
	wantedInReach float64
	// bonuses are those of the tokens that are not wanted, but known to be good to have.
	bonuses []sm.Cell
	hazards []hazard
	lots    []sm.Lot
	slides  []sm.Action
}

// tokenValue is what laying the snake on a cell may bring.
type tokenValue struct {
	// wanted is the chance that it meets a need.
	wanted float64
	// penalty is what it costs on average, the chance of losing by it included.
	penalty float64
	// danger is the farthest that it may bring the witch.
	danger int16
	token  bool
	unseen bool
}

// bagValue is what is known of a section's unseen tokens.
type bagValue struct {
	tokenValue
	size, wantedCount int
}

func newSurvey(g *sm.Game) *survey {
	prices, causes := newPrices(g), newCauses(g)
	return &survey{
		game: g, prices: prices, judge: newJudge(prices), objective: objective{game: g, causes: causes}, maps: newMapCache(g, causes),
		values: make([]tokenValue, g.Cells()), bags: make([]bagValue, len(g.Sections)),
	}
}

// update surveys the position if it has changed in a way that matters, and reports whether it had.
func (v *survey) update(s *sm.State) bool {
	key := v.keyOf(s)
	if key == v.key {
		return false
	}
	v.key, v.board = key, v.maps.of(s)
	v.objective.update(s, v.board)
	for section := range v.bags {
		v.bags[section] = v.valueBag(s, section)
	}
	v.targets, v.bonuses, v.wantedInReach = v.targets[:0], v.bonuses[:0], 0
	for _, h := range v.hazards {
		v.values[h.cell].penalty = 0
	}
	for i, space := range v.game.Spaces {
		p := &v.values[space.Cell]
		switch token := s.Token(i); {
		case token.Lie == sm.Gone:
			*p = tokenValue{}
		case token.Unseen():
			*p = v.bags[space.Section].tokenValue
		default:
			*p = v.valueToken(s, token.Kind, space.Section, token.Lie == sm.FaceDown)
		}
		switch {
		case !v.objective.reaches(space.Cell):
		case p.wanted > 0:
			v.targets, v.wantedInReach = append(v.targets, space.Cell), v.wantedInReach+p.wanted
		case p.penalty < -1:
			v.bonuses = append(v.bonuses, space.Cell)
		}
	}
	v.mapHazards(s)
	v.targets, v.bonuses = v.nearest(s, v.targets), v.nearest(s, v.bonuses)
	return true
}

// worthAvoiding is the least penalty that a map shows.
const worthAvoiding = 4.5

// mapHazards puts the worst of the known tokens and places on the map. A search alone would wait before one for ever,
// when the way around it, or the reward for crossing it, lies beyond its horizon.
func (v *survey) mapHazards(s *sm.State) {
	v.hazards = v.hazards[:0]
	for _, space := range v.game.Spaces {
		if p := &v.values[space.Cell]; p.wanted == 0 && p.penalty > worthAvoiding {
			v.hazards = append(v.hazards, hazard{space.Cell, int(p.penalty * v.prices.stride)})
		}
	}
	v.addHarmfulPlaces(s)
	if len(v.hazards) > 0 {
		v.board = v.maps.of(s, v.hazards...)
	}
}

// addHarmfulPlaces adds the cells on which a rule would do harm now.
func (v *survey) addHarmfulPlaces(s *sm.State) {
	const mostHazards = 256
	for i, awaited := range v.maps.causes.awaits {
		rule := &v.game.Rules[i]
		if len(awaited) != 1 || awaited[0].Part != sm.PartHead || awaited[0].Region == nil || awaited[0].Maybe || s.Spent(i) || !allHold(s, rule.If) {
			continue
		}
		cost := v.prices.effectsHarm(s, rule.Do).cost
		for cell := sm.Cell(0); cost > worthAvoiding && int(cell) < len(v.values) && len(v.hazards) < mostHazards; cell++ {
			if v.values[cell].wanted == 0 && s.In(awaited[0].Region, cell) {
				v.values[cell].penalty += cost
				v.hazards = append(v.hazards, hazard{cell, int(cost * v.prices.stride)})
			}
		}
	}
}

// nearest keeps the cells nearest the head, if there are many. On a large board, measuring the way to each would take too long.
func (v *survey) nearest(s *sm.State, cells []sm.Cell) []sm.Cell {
	const most = 24
	if len(cells) <= most {
		return cells
	}
	way := v.board.distancesTo(s.Head().Cell)
	slices.SortStableFunc(cells, func(a, b sm.Cell) int { return way.fromCell(a) - way.fromCell(b) })
	return cells[:most]
}

// keyOf covers what a survey depends on: ways, tokens and hand, the witch if he is near the end,
// what the goal counts, the head's section, and in a game with later words all that those look at.
func (v *survey) keyOf(s *sm.State) uint64 {
	// Farther from the end than this, the witch's place changes no penalty.
	const safeRoom = 5
	key := mix(s.KeyOf(sm.PartWays|sm.PartTokens|sm.PartHand), min(v.prices.witchRoom(s)+v.prices.starsInHand(s), safeRoom))
	if v.game.Format() > 1 {
		key = mix(key^s.KeyOf(sm.PartFound|sm.PartCounters|sm.PartFigures), int(v.maps.keyOf(s)))
		for i, region := range v.maps.causes.regions {
			if s.In(region, s.Head().Cell) {
				key = mix(key, i)
			}
		}
	}
	for _, condition := range v.game.Goal {
		if condition.Subject == sm.Have {
			key = mix(key, s.Measure(condition))
		}
	}
	return mix(key, v.game.SectionAt(s.Head().Cell))
}

func (v *survey) valueToken(s *sm.State, kind sm.Kind, section int, faceDown bool) tokenValue {
	// A token that may end the game counts only this many spaces more, as waiting would lose it too.
	const spacesForTheRisk = 3
	h := v.prices.tokenHarm(s, kind, section, faceDown, true)
	p := tokenValue{penalty: h.cost, danger: int16(max(h.spaces, 0)), token: true}
	if v.objective.wants(kind, section) {
		p.wanted = 1
	}
	if h.spaces >= v.prices.witchRoom(s)+v.prices.starsInHand(s) {
		p.penalty += spacesForTheRisk * v.prices.spaceWorth(s)
		if !faceDown || p.wanted == 1 {
			p.penalty += losingCost
		}
	}
	return p
}

func (v *survey) valueBag(s *sm.State, section int) bagValue {
	b := bagValue{tokenValue: tokenValue{token: true, unseen: true}}
	v.lots = s.AppendUnseen(v.lots[:0], section)
	for _, lot := range v.lots {
		p := v.valueToken(s, lot.Kind, section, true)
		b.size += lot.Count
		b.wantedCount += lot.Count * int(p.wanted)
		b.penalty += float64(lot.Count) * p.penalty
		b.danger = max(b.danger, p.danger)
	}
	if b.size > 0 {
		b.wanted, b.penalty = float64(b.wantedCount)/float64(b.size), b.penalty/float64(b.size)
	}
	return b
}

// trace appends the cells that a grow's steps lead to while they are on the board, and returns the head's place.
// A grow that leaves the board ends on a cell whose terrain is Void.
func (v *survey) trace(cells []sm.Cell, s *sm.State, path sm.Path) ([]sm.Cell, sm.Place) {
	head := s.Head()
	for i := range path.Len() {
		head, _ = s.Step(head.Cell, path.Step(i))
		if cells = append(cells, head.Cell); v.board.terrain[head.Cell] == sm.Void {
			break
		}
	}
	return cells, head
}

// danger is the farthest that an action may bring the witch.
func (v *survey) danger(s *sm.State, a sm.Action) (spaces int) {
	switch a.Verb {
	case sm.Keep:
		spaces = v.prices.nextRoll(s)
	case sm.Reveal, sm.UseGlasses:
		return int(v.values[a.Cell].danger)
	case sm.Grow, sm.UseBalloon, sm.UseJug:
		var buffer [sm.MaxPieceCells]sm.Cell
		cells, head := v.trace(buffer[:0], s, a.Path)
		for _, cell := range cells {
			spaces += int(v.values[cell].danger)
		}
		spaces += v.dangerOfEntering(s, head.Cell)
	case sm.Reverse:
		spaces = v.dangerOfEntering(s, s.Snake()[0].Cell)
	case sm.RollStart, sm.RollEntrance, sm.Roll, sm.Reroll, sm.UseOrb, sm.UseBook, sm.Peek, sm.Pick, sm.Shrink, sm.PlacePortal,
		sm.UseBroom, sm.UseShovel, sm.UseStar, sm.UseItem, sm.DrawCard, sm.Choose, sm.Show:
	}
	return spaces + v.dangerOnTrack(s, spaces)
}

// dangerOfEntering is how far the rules bring the witch when the head comes to a cell.
func (v *survey) dangerOfEntering(s *sm.State, cell sm.Cell) int {
	section := v.game.SectionAt(cell)
	if section == v.game.SectionAt(s.Head().Cell) {
		return 0
	}
	return max(0, v.prices.rulesHarm(s, func(when sm.Trigger) bool { return when.Event == sm.Entered && when.Match.Section == section }).spaces)
}

// dangerOnTrack is how much farther the witch may get by the mushrooms and rules of his next spaces.
func (v *survey) dangerOnTrack(s *sm.State, ahead int) (spaces int) {
	for space := s.Witch() + 1; space <= s.Witch()+ahead && space < v.game.Track.Last; space++ {
		spaces += max(0, v.prices.rulesHarm(s, func(when sm.Trigger) bool { return when.Event == sm.WitchReached && when.N == space }).spaces)
		section, most := v.game.Track.Mushrooms[space], 0
		if section == sm.NoSection {
			continue
		}
		for _, lot := range v.game.Sections[section].Bag {
			most = max(most, v.prices.tokenRulesHarm(s, sm.WitchFound, lot.Kind, section).spaces)
		}
		spaces += most
	}
	return spaces
}

// starIfInDanger spends a star instead if an action may bring the witch to the end.
func (v *survey) starIfInDanger(s *sm.State, a sm.Action) sm.Action {
	if s.Witch() == 0 || v.prices.starsInHand(s) == 0 || v.danger(s, a) < v.prices.witchRoom(s) {
		return a
	}
	cheapest := sm.NoKind
	for _, item := range v.prices.items {
		spare := s.Hand(item) > 1 || s.Hand(item) == 1 && item != a.Item()
		if spare && v.game.Kinds[item].Star && (cheapest == sm.NoKind || v.prices.itemWorth(s, item) < v.prices.itemWorth(s, cheapest)) {
			cheapest = item
		}
	}
	if star := (sm.Action{Verb: sm.UseStar, Kind: cheapest}); cheapest != sm.NoKind && !s.Forbids(star) {
		return star
	}
	return a
}

// houseItem finds an item of the scenario's own that is better used now than kept.
func (v *survey) houseItem(s *sm.State) (sm.Action, bool) {
	for _, item := range v.prices.items {
		effects := v.game.Kinds[item].Use
		use := sm.Action{Verb: sm.UseItem, Kind: item}
		if len(effects) == 0 || s.Hand(item) == 0 || s.Forbids(use) {
			continue
		}
		h := v.prices.effectsHarm(s, effects)
		// More moves can wait until those of the die are made.
		early := s.MovesLeft() > 0 && slices.ContainsFunc(effects, func(e sm.Effect) bool { return e.Type == sm.AddMoves })
		if early || h.spaces >= v.prices.witchRoom(s) || h.cost >= losingCost/2 {
			continue
		}
		if v.game.Format() > 1 && (item == v.objective.use || v.judge.gain(s, use) > 0) {
			return use, true
		}
		if v.unlocks(s, effects) || -h.cost > 0 && -h.cost >= v.prices.starWorth(s, item) && s.Witch()+h.spaces >= 0 {
			return use, true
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
	a := sm.Action{Verb: sm.UseOrb, Face: v.prices.bestFace, Score: v.prices.bestScore}
	if _, paced := s.Pace(); paced {
		a.Face = sm.NoFace
	}
	return a
}

// canUse reports whether an action's item is in the hand, and no ban is against it.
func canUse(s *sm.State, verb sm.Verb) bool {
	a := sm.Action{Verb: verb}
	return s.Hand(a.Item()) > 0 && !s.Forbids(a)
}

func canShrink(s *sm.State) bool { return len(s.Laid()) > 0 && !s.Forbids(sm.Action{Verb: sm.Shrink}) }

// canCast is the spell that the snake may cast now, or NoFace.
func canCast(s *sm.State) sm.Face {
	if s.Spell() == sm.NoFace || s.Forbids(sm.Action{Verb: sm.Peek}) {
		return sm.NoFace
	}
	return s.Spell()
}

// playBlind plays an action with the tokens in its way lifted, and any slide that follows it.
func (v *survey) playBlind(s *sm.State, a sm.Action) {
	var buffer [sm.MaxPieceCells]sm.Cell
	for {
		cells, _ := v.trace(buffer[:0], s, a.Path)
		s.Lift(s.Head().Cell)
		for _, cell := range cells {
			s.Lift(cell)
		}
		if s.Apply(a); len(s.Owed()) == 0 || s.Owed()[0].Verb() != sm.Grow {
			return
		}
		v.slides = s.AppendPayments(v.slides[:0])
		a = v.slides[0]
	}
}

// tailAsHead is where the head would be after a reverse.
func tailAsHead(tail sm.Segment) sm.Place { return sm.Place{Cell: tail.Cell, Direction: tail.Backward} }
