package solve

import (
	"slices"

	"coil/rules"
	"coil/rules/serpent"
)

type serpentBoard struct{ game *serpent.Game }

func (b *serpentBoard) open(state rules.State) (position, int, error) {
	s := state.(*serpent.State).Copy()
	var in []int
	for seat := range b.game.Players {
		if side := b.game.SideOf(seat); (s.Left(seat) > 0 && !s.Over() || s.HasWon(seat)) && !slices.Contains(in, side) {
			in = append(in, side)
		}
	}
	if len(in) > 2 {
		return nil, 0, ErrTooManySides
	}
	// A side that is out stands in for one that is missing.
	for side := range b.game.Players {
		if len(in) < 2 && b.game.SideOf(side) == side && !slices.Contains(in, side) {
			in = append(in, side)
		}
	}
	left := b.game.TurnLimit - s.Turn()
	if s.Thrown() != 0 {
		left++
	}
	p := &serpentPosition{board: b, state: s, sides: [2]int{slices.Min(in), slices.Max(in)}, dated: left <= nearLimit}
	if p.rewind(); p.dated {
		return p, unlimited, nil
	}
	return p, left, nil
}

func (b *serpentBoard) turnLimit() int { return b.game.TurnLimit }

func (b *serpentBoard) positionBytes() int {
	return 240 + 2*(b.game.Squares+b.game.Players*b.game.Animals)
}

type serpentPosition struct {
	board *serpentBoard
	state *serpent.State
	// sides are the first and the second, each by its lowest seat.
	sides [2]int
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
	p.sides, p.dated = o.sides, o.dated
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
	case p.sides[0] + 1:
		return firstWins, true
	}
	return secondWins, true
}

func (p *serpentPosition) key() uint64 {
	if p.state.Thrown() != 0 {
		return 0
	}
	stamp := p.sides[0]*serpent.MaxPlayers + p.sides[1]
	if p.dated {
		stamp += (p.state.Turn() + 1) * serpent.MaxPlayers * serpent.MaxPlayers
	}
	return stamped(p.state.Key(), stamp)
}

func (p *serpentPosition) mover() int {
	return oneIf(p.board.game.SideOf(p.state.Seat()) == p.sides[1])
}

func (p *serpentPosition) bySeat(v value) []float64 {
	chances := make([]float64, p.board.game.Players)
	for seat := range chances {
		if side := slices.Index(p.sides[:], p.board.game.SideOf(seat)); side >= 0 {
			chances[seat] = v.chance(side)
		}
	}
	return chances
}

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
