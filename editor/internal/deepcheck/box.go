package deepcheck

import (
	"slices"

	"coil/rules/salamamba"
)

func bagSize(g *salamamba.Game, section int) (n int) {
	for _, lot := range g.Sections[section].Bag {
		n += lot.Count
	}
	return n
}

func hasDust(g *salamamba.Game) bool {
	return slices.ContainsFunc(g.Pieces, func(p salamamba.Piece) bool { return p.Dust })
}

// ceiling is the highest that the witch's space, the turn or the snake's length can be. Other parts have none.
func ceiling(g *salamamba.Game, part salamamba.Part) (n int) {
	switch part {
	case salamamba.PartWitch:
		return g.Track.Last
	case salamamba.PartTurn:
		return g.TurnLimit
	case salamamba.PartSnake:
		for _, piece := range g.Pieces {
			n += piece.Count
		}
		if g.GainsPieces() {
			return salamamba.Unbounded
		}
		return n
	case salamamba.PartFound, salamamba.PartHand, salamamba.PartTokens, salamamba.PartHead,
		salamamba.PartPace, salamamba.PartMoves, salamamba.PartWays, salamamba.PartOutcome,
		salamamba.PartCounters, salamamba.PartFigures, salamamba.PartTerrain, salamamba.PartCards, salamamba.PartChoices, salamamba.PartFace:
	}
	return salamamba.Unbounded
}

// isOffTheBoard reports whether a read asks for the head to be out.
func isOffTheBoard(read salamamba.Access) bool {
	return read.Part == salamamba.PartHead && read.Cell == salamamba.Nowhere && read.Section == salamamba.NoSection && read.Region == nil
}

// contradiction is the index of a condition that cannot hold together with the earlier ones, or -1.
func contradiction(g *salamamba.Game, conditions []salamamba.Condition) int {
	type subject struct {
		part   salamamba.Part
		index  int
		tokens salamamba.Match
	}
	asked := map[subject]salamamba.Access{} // what the conditions so far ask together
	for i, condition := range conditions {
		for _, read := range g.Reads(condition) {
			if read.Maybe || read.Region != nil {
				continue
			}
			if read.Cell != salamamba.Nowhere {
				read.Section = g.SectionAt(read.Cell)
			}
			of := subject{read.Part, read.Index, read.Tokens}
			switch before, known := asked[of]; {
			case !known:
			case read.Part == salamamba.PartHead:
				if read.Section != before.Section || min(read.Cell, before.Cell) != salamamba.Nowhere && read.Cell != before.Cell {
					return i
				}
				read.Cell = max(read.Cell, before.Cell)
			case asksForNumber(read):
				if read.Low, read.High = max(read.Low, before.Low), min(read.High, before.High); read.Low > read.High {
					return i
				}
			}
			asked[of] = read
		}
	}
	return -1
}
