package salamambabot

import (
	"slices"

	"coil/rules"
	sm "coil/rules/salamamba"
)

// rehearsal plays on a copy with dice that are taken for granted: each side comes up in its turn, the middle ones first.
// They never bring the witch home, so that a way is still found when only luck can leave time for it.
type rehearsal struct {
	game   *sm.Game
	prices *prices
	scores []int
	faces  []sm.Face
	// Up to turn cautiousUntil, the snake die shows its lowest score.
	cautiousUntil int
	// work counts what has been played, in moves on a small board.
	work int

	actions []sm.Action
	cells   []sm.Cell
	lots    []sm.Lot
}

// rolled is what the dice brought while a rehearsal went on. late counts the spaces that the witch was held back.
type rolled struct{ moves, spaces, late int }

// step is an action of a plan, or some turns of rest.
type step struct {
	action sm.Action
	// hope is what the first unseen token in the action's way is taken to be. With NoKind, it is of no account.
	hope  sm.Kind
	rests int16
}

var rest = step{hope: sm.NoKind, rests: 1}

// longestWait is the most turns that a rehearsal lets pass at a time.
const longestWait = 60

func newRehearsal(p *prices) *rehearsal {
	byHats := func(a, b sm.Face) int { return hats(a) - hats(b) }
	return &rehearsal{
		game: p.game, prices: p,
		scores: fromTheMiddle(slices.Sorted(slices.Values(p.game.SnakeDie))),
		faces:  fromTheMiddle(slices.SortedStableFunc(slices.Values(p.game.MagicDie), byHats)),
	}
}

// fromTheMiddle orders sorted sides so that every run of them is near their mean.
func fromTheMiddle[T any](sorted []T) (order []T) {
	for len(sorted) > 0 {
		middle := (len(sorted) - 1) / 2
		order, sorted = append(order, sorted[middle]), slices.Delete(sorted, middle, middle+1)
	}
	return order
}

// play takes a step and all that follows by itself, and returns what that costs.
func (r *rehearsal) play(s *sm.State, st step) float64 {
	const least, overtime = 0.1, 3
	var dice rolled
	var luck float64
	turn, moves, witch, spaceWorth := s.Turn(), s.MovesLeft(), s.Witch(), r.prices.spaceWorth(s)
	if st.rests == 0 {
		luck = r.apply(s, st)
		r.carryOn(s, &dice)
	}
	for range st.rests {
		s.FinishTurn()
		r.carryOn(s, &dice)
	}
	r.work += 1 + r.game.Cells()/2000 + (s.Turn()-turn)*(1+len(r.game.Figures)*r.game.Cells()/50) + len(r.game.Rules)/20
	cost := float64(moves+dice.moves-s.MovesLeft()+overtime*dice.late) + spaceWorth*float64(s.Witch()-witch-dice.spaces)
	if s.Result() == rules.Won {
		cost = min(cost, float64(moves+dice.moves))
	}
	return max(cost, least) + luck
}

// apply settles a step's unseen tokens as it hopes, and returns what the search for that luck would cost.
func (r *rehearsal) apply(s *sm.State, st step) (luck float64) {
	r.cells = s.AppendHidden(r.cells[:0], st.action)
	for i, cell := range r.cells {
		r.lots = s.AppendUnseen(r.lots[:0], r.game.SectionAt(cell))
		var size, hoped, spaces int
		for _, lot := range r.lots {
			if size, spaces = size+lot.Count, spaces+lot.Count*r.game.Kinds[lot.Kind].Hats; i == 0 && lot.Kind == st.hope {
				hoped = lot.Count
			}
		}
		luck += r.prices.spaceWorth(s) * float64(spaces) / float64(max(size, 1))
		switch {
		case hoped > 0:
			luck += 2 * r.prices.Leg * (float64(size)/float64(hoped) - 1)
			s.Learn(cell, st.hope)
		case r.prices.reading.matters[r.dullest()]:
			s.Learn(cell, r.dullest())
		default:
			s.Lift(cell)
		}
	}
	if st.action.Verb == sm.DrawCard {
		luck = r.drawLuck(s, st.action)
	}
	s.Apply(st.action)
	return luck
}

// dullest is a kind among the lots that nothing asks for, or else the commonest.
func (r *rehearsal) dullest() sm.Kind {
	var commonest sm.Lot
	for _, lot := range r.lots {
		if !r.prices.reading.matters[lot.Kind] {
			return lot.Kind
		}
		if lot.Count > commonest.Count {
			commonest = lot
		}
	}
	return commonest.Kind
}

func (r *rehearsal) drawLuck(s *sm.State, draw sm.Action) float64 {
	var size, hoped int
	for _, lot := range s.CardsLeft(int(s.Owed()[0].Index)) {
		if size += lot.Count; lot.Card == int(draw.Index) {
			hoped = lot.Count
		}
	}
	return 2 * r.prices.Leg * (float64(size)/float64(max(hoped, 1)) - 1)
}

// carryOn plays until there is a move or a choice to make, or a card to hope for that a move has brought.
func (r *rehearsal) carryOn(s *sm.State, dice *rolled) {
	for first := s.Turn(); s.Result() == rules.Open && s.Turn() < first+longestWait; {
		switch {
		case owes(s, sm.Choose) || owes(s, sm.DrawCard) && s.Turn() == first && s.Phase() == sm.Moving:
			return
		case len(s.Owed()) > 0:
			r.payDebt(s)
		case s.Phase() == sm.BeforeRoll:
			r.roll(s, dice)
		case s.Phase() == sm.Rolled:
			r.keep(s, dice)
		case s.MovesLeft() == 0:
			s.FinishTurn()
		default:
			return
		}
	}
}

func (r *rehearsal) roll(s *sm.State, dice *rolled) {
	turn := s.Turn()
	a := sm.Action{Verb: sm.Roll, Face: sm.NoFace, Score: int8(r.scores[turn%len(r.scores)])}
	if turn < r.cautiousUntil {
		a.Score = int8(slices.Min(r.scores))
	}
	if _, paced := s.Pace(); !paced {
		// The dice drift apart, so that each face meets each score.
		a.Face = r.faces[(turn+turn/len(r.scores))%len(r.faces)]
	}
	dice.moves += int(a.Score)
	s.Apply(a)
}

func (r *rehearsal) keep(s *sm.State, dice *rolled) {
	face, _ := s.Dice()
	spaces := hats(face)
	if face == sm.NoFace {
		spaces, _ = s.Pace()
	}
	late := max(0, spaces+1-r.prices.witchRoom(s))
	s.SupposeWitch(s.Witch() - late)
	dice.spaces, dice.late = dice.spaces+spaces-late, dice.late+late
	s.Apply(sm.Action{Verb: sm.Keep})
}

// payDebt does what is owed in a way that promises nothing.
func (r *rehearsal) payDebt(s *sm.State) {
	r.actions = s.AppendPayments(r.actions[:0])
	a := r.actions[s.Turn()%len(r.actions)]
	if a.Verb == sm.PlacePortal {
		a = slices.MinFunc(r.actions, func(a, b sm.Action) int { return crowFlies(s, a.Cell) - crowFlies(s, b.Cell) })
	}
	r.cells = s.AppendHidden(r.cells[:0], a)
	for _, cell := range r.cells {
		r.lots = s.AppendUnseen(r.lots[:0], r.game.SectionAt(cell))
		s.Learn(cell, r.dullest())
	}
	s.Apply(a)
}

// crowFlies is the distance from the head to a cell, whatever lies between.
func crowFlies(s *sm.State, cell sm.Cell) int {
	g := s.Game().(*sm.Game)
	headX, headY := g.XY(s.Head().Cell)
	x, y := g.XY(cell)
	return max(x-headX, headX-x) + max(y-headY, headY-y)
}
