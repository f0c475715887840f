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
	judge     *judge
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
	hazards hazards

	// The rest is working space.
	trial   *sm.State
	lots    []sm.Lot
	cells   []sm.Cell
	actions []sm.Action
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
	// worst is the kind that brings the witch farthest.
	worst sm.Kind
}

func newSurvey(prices *prices) *survey {
	g := prices.game
	return &survey{
		game: g, prices: prices, judge: newJudge(prices), objective: objective{game: g, reading: prices.reading}, maps: newMapCache(g, prices.reading),
		trial:  g.NewState(1),
		values: make([]tokenValue, g.Cells()), bags: make([]bagValue, len(g.Sections)),
	}
}

// sendOn has her run an errand in place of the goal, or with an empty one go back to that.
func (v *survey) sendOn(e errand) {
	o := &v.objective
	v.key, v.targets, o.errand, o.places, o.use = 0, v.targets[:0], e, o.places[:0], sm.NoKind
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
	for i := range v.game.Spaces {
		space := &v.game.Spaces[i]
		p := &v.values[space.Cell]
		switch token := s.Token(i); {
		case token.Lie == sm.Gone:
			*p = tokenValue{}
		case token.Unseen():
			*p = v.bags[space.Section].tokenValue
		default:
			*p = v.valueKnownToken(s, space, token)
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

// keyOf covers what a survey depends on: the map, tokens, hand, counters and figures, the witch if he is near the end,
// and the head's section and regions.
func (v *survey) keyOf(s *sm.State) uint64 {
	// Farther from the end than this, the witch's place changes no penalty.
	const safeRoom = 5
	key := s.KeyOf(tokenParts|sm.PartCounters|sm.PartFigures) ^ v.maps.keyOf(s)
	key = mix(key, min(v.prices.witchRoom(s)+v.prices.starsInHand(s), safeRoom))
	for i, region := range v.prices.reading.regions {
		if s.In(region, s.Head().Cell) {
			key = mix(key, i)
		}
	}
	return mix(key, v.game.SectionAt(s.Head().Cell))
}

func (v *survey) valueToken(s *sm.State, space *sm.Space, token sm.Token) tokenValue {
	// A token that may end the game counts only this many spaces more, as waiting would lose it too.
	const spacesForTheRisk = 3
	h := v.judge.tokenHarm(s, space.Cell, token)
	p := tokenValue{penalty: h.cost, danger: int16(max(h.spaces, 0)), token: true}
	if v.objective.wants(token.Kind, space.Section) {
		p.wanted = 1
	}
	if h.spaces >= v.prices.witchRoom(s)+v.prices.starsInHand(s) {
		p.penalty += spacesForTheRisk * v.prices.spaceWorth(s)
		if token.Lie != sm.FaceDown || p.wanted == 1 {
			p.penalty += losingCost
		}
	}
	return p
}

// valueKnownToken also keeps her off what an errand's plan may need later, or not at all.
func (v *survey) valueKnownToken(s *sm.State, space *sm.Space, token sm.Token) tokenValue {
	p := v.valueToken(s, space, token)
	if len(v.objective.errand.needs) > 0 && p.wanted == 0 && v.prices.reading.matters[token.Kind] && v.game.Kinds[token.Kind].Class == sm.PlainClass {
		p.penalty += 2 * worthAvoiding
	}
	return p
}

func (v *survey) valueBag(s *sm.State, section int) bagValue {
	b := bagValue{tokenValue: tokenValue{token: true, unseen: true}, worst: sm.NoKind}
	v.lots = s.AppendUnseen(v.lots[:0], section)
	for _, lot := range v.lots {
		p := v.valueToken(s, &v.game.Spaces[v.game.Sections[section].Spaces[0]], sm.Token{Kind: lot.Kind, Lie: sm.FaceDown})
		b.size += lot.Count
		b.wantedCount += lot.Count * int(p.wanted)
		b.penalty += float64(lot.Count) * p.penalty
		if b.worst == sm.NoKind || p.danger > b.danger {
			b.worst, b.danger = lot.Kind, p.danger
		}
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
		v.actions = s.AppendPayments(v.actions[:0])
		a = v.actions[0]
	}
}

// tailAsHead is where the head would be after a reverse.
func tailAsHead(tail sm.Segment) sm.Place { return sm.Place{Cell: tail.Cell, Direction: tail.Backward} }
