package salamamba

import (
	"strconv"
	"strings"
)

// Notation writes an action as a record has it, without the names of the tokens that it shows.
func (s *State) Notation(a Action) string {
	return strings.TrimSpace(a.Verb.String() + " " + s.operands(a))
}

func (s *State) operands(a Action) string {
	g, score := s.game, strconv.Itoa(int(a.Score))
	switch a.Verb {
	case RollStart:
		return g.FaceKey(a.Face)
	case RollEntrance:
		return g.portalOf(a.Kind).Name + " " + score
	case Roll, UseOrb, Reroll:
		return strings.TrimSpace(g.FaceKey(a.Face) + " " + score)
	case UseBook:
		if a.Face == NoFace {
			return "snake=" + score
		}
		return "magic=" + g.FaceKey(a.Face)
	case Peek, Reveal, Pick, UseGlasses:
		return g.gridName(a.Cell)
	case Grow, UseBalloon, UseJug:
		return a.Path.String()
	case PlacePortal:
		return g.portalOf(a.Kind).Name + " " + g.gridName(a.Cell) + " " + a.Direction.String()
	case UseBroom:
		return g.sweepWords(s.appendSweeps(nil, a))
	case UseShovel:
		return a.Direction.String()
	case UseStar, UseItem:
		return g.Kinds[a.Kind].Key
	case DrawCard:
		return g.Cards[a.Index].Key
	case Choose:
		return g.Options[a.Index].Key
	case Keep, Shrink, Reverse, Show:
	}
	return ""
}

// spellOut writes an action with the names of those of its tokens that are known.
func (s *State) spellOut(w *written) string {
	if w.Verb == UseBroom {
		return "broom " + s.game.sweepWords(w.sweeps)
	}
	text := s.Notation(w.Action)
	for _, cell := range s.appendShown(nil, w.Action) {
		switch kind := s.TokenAt(cell).Kind; {
		case kind == NoKind:
		case w.Verb.looks():
			text += "=" + s.game.Kinds[kind].Key
		default:
			text += " " + s.game.CellName(cell) + "=" + s.game.Kinds[kind].Key
		}
	}
	return text
}

func (g *Game) sweepWords(sweeps []tokenSweep) string {
	words := make([]string, len(sweeps))
	for i, sweep := range sweeps {
		words[i] = g.gridName(sweep.From) + ">" + g.gridName(sweep.To)
	}
	return strings.Join(words, " ")
}

// gridName names a cell inside the board's rectangle, even where no section covers it.
func (g *Game) gridName(cell Cell) string { return CellName(g.XY(cell)) }

func (g *Game) portalOf(token Kind) *Portal { return &g.Portals[g.Kinds[token].Portal] }
