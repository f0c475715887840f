package serpentbot

import (
	"math"

	"coil/rules"
	"coil/rules/serpent"
)

// Expert searches some turns ahead over every throw (expectimax). Each side is taken to play for itself.
type Expert struct {
	evaluator
	// plies has a board and a list of moves for each turn of the search.
	plies []ply
}

type ply struct {
	state *serpent.State
	moves []serpent.Move
}

// mostPositions bounds the positions of one search, for boards with many animals or many scores.
const mostPositions = 3000

// NewExpert returns an expert who looks up to depth turns past her own.
func NewExpert(g *serpent.Game, depth int) *Expert {
	e := &Expert{evaluator: newEvaluator(g), plies: []ply{{state: g.NewState()}}}
	for width := g.Animals; len(e.plies) <= depth; {
		if width *= g.Animals * len(g.Throws); width > mostPositions {
			break
		}
		e.plies = append(e.plies, ply{state: g.NewState()})
	}
	return e
}

// Choose picks one of the legal moves for a score.
func (e *Expert) Choose(s *serpent.State, score int, moves []serpent.Move, _ *rules.Rand) serpent.Move {
	best, most := moves[0], math.Inf(-1)
	if len(moves) == 1 {
		return best
	}
	for _, move := range moves {
		if value := e.after(s, score, move, s.Seat(), 0); value > most {
			best, most = move, value
		}
	}
	return best
}

// after values a move for a seat.
func (e *Expert) after(s *serpent.State, score int, move serpent.Move, seat, level int) float64 {
	here := &e.plies[level]
	here.state.CopyFrom(s)
	here.state.Apply(score, move)
	if level == len(e.plies)-1 || here.state.Over() {
		return e.value(here.state, seat)
	}
	var mean float64
	for _, throw := range e.game.Throws {
		here.moves = here.state.AppendMoves(here.moves[:0], throw.Score)
		mean += float64(throw.Weight) * e.reply(here, throw.Score, seat, level+1)
	}
	return mean / float64(e.game.TotalWeight)
}

// reply values for a seat the move that the side to move likes best.
func (e *Expert) reply(p *ply, score, seat, level int) float64 {
	mover := p.state.Seat()
	best, most := p.moves[0], math.Inf(-1)
	for _, move := range p.moves {
		if value := e.after(p.state, score, move, mover, level); value > most {
			best, most = move, value
		}
	}
	switch {
	case allied(e.game, mover, seat):
		return most
	case e.game.Players == 2:
		return -most
	}
	return e.after(p.state, score, best, seat, level)
}
