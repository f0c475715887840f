package solve

import (
	"coil/rules"
	"coil/rules/serpent"
)

func sides(g *serpent.Game) (n int) {
	for seat := range g.Players {
		if g.SideOf(seat) == seat {
			n++
		}
	}
	return n
}

type serpentBoard struct{ game *serpent.Game }

func newSerpentBoard(g *serpent.Game) *serpentBoard { return &serpentBoard{g} }

// sideOf is 0 for player 1's side, and 1 for the other.
func (b *serpentBoard) sideOf(seat int) int { return min(b.game.SideOf(seat), 1) }

func (b *serpentBoard) open(state rules.State) (position, int) {
	s := state.(*serpent.State).Copy()
	left := b.game.TurnLimit - s.Turn()
	if s.Thrown() != 0 {
		left++
	}
	p := &serpentPosition{board: b, state: s, dated: left <= nearLimit}
	if p.rewind(); p.dated {
		return p, unlimited
	}
	return p, left
}

func (b *serpentBoard) turnLimit() int { return b.game.TurnLimit }

func (b *serpentBoard) positionBytes() int {
	return 240 + 2*(b.game.Squares+b.game.Players*b.game.Animals)
}

func (b *serpentBoard) bySeat(v value) []float64 {
	chances := make([]float64, b.game.Players)
	for seat := range chances {
		chances[seat] = v.chance(b.sideOf(seat))
	}
	return chances
}

type serpentPosition struct {
	board *serpentBoard
	state *serpent.State
	// dated is true if the turn's number is a part of it.
	dated bool
	moves []serpent.Move
}

func (p *serpentPosition) blank() position {
	return &serpentPosition{board: p.board, state: p.state.Copy()}
}

func (p *serpentPosition) copyFrom(other position) {
	o := other.(*serpentPosition)
	p.state.CopyFrom(o.state)
	p.dated = o.dated
}

func (p *serpentPosition) rewind() {
	if !p.dated {
		p.state.Rewind()
	}
}

func (p *serpentPosition) end() (slot, bool) {
	switch p.state.Winner() {
	case 0:
		return nobodyWins, p.state.Over()
	case 1:
		return firstWins, true
	}
	return secondWins, true
}

func (p *serpentPosition) key() uint64 {
	if p.state.Thrown() != 0 {
		return 0
	}
	if p.dated {
		return stamped(p.state.Key(), p.state.Turn()+1)
	}
	return p.state.Key()
}

func (p *serpentPosition) mover() int { return p.board.sideOf(p.state.Seat()) }

func (p *serpentPosition) branch(following position, to brancher) {
	s, next, g := p.state, following.(*serpentPosition), p.board.game
	if s.Thrown() == 0 {
		for _, throw := range g.Throws {
			next.copyFrom(p)
			if next.state.SetThrow(throw.Score); !to.outcome(next, float64(throw.Weight)/float64(g.TotalWeight), false) {
				return
			}
		}
		to.decided()
		return
	}
	p.moves = s.AppendMoves(p.moves[:0], s.Thrown())
	for _, move := range p.moves {
		next.copyFrom(p)
		next.state.Apply(s.Thrown(), move)
		if next.rewind(); !to.outcome(next, 1, true) || !to.decided() {
			return
		}
	}
}
