package solve

import (
	"slices"

	"coil/rules"
	"coil/rules/salamamba"
)

type salamambaBoard struct {
	game     *salamamba.Game
	calendar salamamba.Calendar
	repeats  bool
	// plainRolls is true if no item and no rule can lead to the dice lying on the table, but only a roll.
	plainRolls bool
}

func newSalamambaBoard(g *salamamba.Game) *salamambaBoard {
	b := &salamambaBoard{game: g}
	b.calendar, b.repeats = g.Calendar()
	b.plainRolls = g.Format() == 1 && !slices.ContainsFunc(g.KindsInPlay(), func(kind salamamba.Kind) bool {
		return g.Kinds[kind].Class == salamamba.ItemClass
	})
	return b
}

func (b *salamambaBoard) open(state rules.State) (position, int, error) {
	s := state.(*salamamba.State).Copy()
	left := b.game.TurnLimit - s.Turn()
	if s.UnderWay() || s.Phase() == salamamba.SettingUp {
		left++
	}
	p := &salamambaPosition{board: b, state: s, dated: !b.repeats || left <= nearLimit}
	if p.rewind(); p.dated {
		return p, unlimited, nil
	}
	return p, left, nil
}

func (b *salamambaBoard) turnLimit() int { return b.game.TurnLimit }

func (b *salamambaBoard) positionBytes() int {
	g := b.game
	return 1400 + 800*(g.Format()-1) + 2*g.Cells() + 12*len(g.Spaces) + 12*len(g.Kinds)
}

type salamambaPosition struct {
	board *salamambaBoard
	state *salamamba.State
	// dated is true if the turn's number is a part of it.
	dated bool
	// rolled is true after a plain roll.
	rolled  bool
	actions []salamamba.Action
}

func (p *salamambaPosition) blank() position {
	return &salamambaPosition{board: p.board, state: p.state.Copy()}
}

func (p *salamambaPosition) copyFrom(other position) {
	o := other.(*salamambaPosition)
	p.state.CopyFrom(o.state)
	p.dated, p.rolled = o.dated, o.rolled
}

func (p *salamambaPosition) rewind() {
	if !p.dated {
		p.state.Rewind(p.board.calendar)
	}
}

func (p *salamambaPosition) end() (slot, bool) {
	result := p.state.Result()
	if result == rules.Won {
		return firstWins, true
	}
	return nobodyWins, result != rules.Open
}

func (p *salamambaPosition) key() uint64 {
	if p.rolled {
		return 0
	}
	stamp := 0
	if p.dated {
		stamp = 2*p.state.Turn() + 2
	}
	if p.state.UnderWay() {
		stamp++
	}
	return stamped(p.state.Key(), stamp)
}

func (*salamambaPosition) mover() int { return 0 }

func (*salamambaPosition) bySeat(v value) []float64 { return []float64{v.chance(0)} }

func (p *salamambaPosition) branch(following position, to brancher) {
	s, next := p.state, following.(*salamambaPosition)
	next.dated = p.dated
	p.actions = s.AppendDecisions(p.actions[:0])
	for _, a := range p.actions {
		if a.Verb == salamamba.UseBroom {
			continue
		}
		next.rolled = a.Verb == salamamba.Roll && p.board.plainRolls
		for _, chance := range s.Outcomes(a, next.state) {
			if !to.outcome(next, chance, false) {
				return
			}
		}
		if !to.decided() {
			return
		}
	}
	if next.rolled = false; s.Hand(salamamba.Broom) > 0 && !p.sweep(next, to) {
		return
	}
	if s.MayFinishTurn() {
		next.state.CopyFrom(s)
		next.state.FinishTurn()
		if next.rewind(); to.outcome(next, 1, true) {
			to.decided()
		}
	}
}

func (p *salamambaPosition) sweep(next *salamambaPosition, to brancher) bool {
	for range p.state.Sweeps(next.state) {
		if !to.outcome(next, 1, false) || !to.decided() {
			return false
		}
	}
	return true
}
