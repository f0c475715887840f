package analysis

import (
	"coil/rules"
	"coil/rules/salamamba"
)

// tokenLayout decides what a position's unseen tokens are, for one sample. The player never sees it.
//
// Every deal that fits what has been seen is equally likely. Still, one sample gives nearly the same deal
// to all positions of a game, so that the differences between their estimates are not the deal's.
type tokenLayout struct {
	game  *salamamba.Game
	kinds []salamamba.Kind // by cell
	// reshuffled is true if a rule can put tokens back into their bags. No layout holds then, and each is drawn when it shows.
	reshuffled bool

	tokens, spare []bagToken
	lots          []salamamba.Lot
	open, hidden  []salamamba.Cell
}

// bagToken is one token of a section's bag: the copy-th of its kind.
type bagToken struct {
	kind salamamba.Kind
	copy int
}

func newTokenLayout(g *salamamba.Game) *tokenLayout {
	l := &tokenLayout{game: g, kinds: make([]salamamba.Kind, g.Cells())}
	for write := range g.AllWrites() {
		l.reshuffled = l.reshuffled || write.Part == salamamba.PartTokens && write.By == 0 && !write.Maybe
	}
	return l
}

// shuffle deals every bag as if at the start of the game, and then mends the deal: tokens that have been seen
// are taken out, and the gaps are filled with those that lay on spaces where nothing is unseen any more.
func (l *tokenLayout) shuffle(s *salamamba.State, random *rules.Rand) {
	if l.reshuffled {
		return
	}
	for index, section := range l.game.Sections {
		l.tokens, l.spare, l.open = l.tokens[:0], l.spare[:0], l.open[:0]
		for _, lot := range section.Bag {
			for i := range lot.Count {
				l.tokens = append(l.tokens, bagToken{lot.Kind, i})
				last, other := len(l.tokens)-1, random.IntN(len(l.tokens))
				l.tokens[last], l.tokens[other] = l.tokens[other], l.tokens[last]
			}
		}
		l.lots = s.AppendUnseen(l.lots[:0], index)
		for i, space := range section.Spaces {
			cell, wanted := l.game.Spaces[space].Cell, s.Token(space).Unseen()
			switch left := i < len(l.tokens) && l.isLeft(l.tokens[i]); {
			case wanted && left:
				l.kinds[cell] = l.tokens[i].kind
			case wanted:
				l.open = append(l.open, cell)
			case left:
				l.spare = append(l.spare, l.tokens[i])
			}
		}
		for i, cell := range l.open {
			l.kinds[cell] = l.spare[i].kind
		}
	}
}

func (l *tokenLayout) isLeft(token bagToken) bool {
	for _, lot := range l.lots {
		if lot.Kind == token.kind {
			return token.copy < lot.Count
		}
	}
	return false
}

// reveal settles the tokens that an action turns, and follows those that it sweeps.
func (l *tokenLayout) reveal(s *salamamba.State, a salamamba.Action, random *rules.Rand) {
	if l.reshuffled {
		s.Deal(a, random)
		return
	}
	l.hidden = s.AppendHidden(l.hidden[:0], a)
	for _, cell := range l.hidden {
		s.Learn(cell, l.kinds[cell])
	}
	if a.Verb == salamamba.UseBroom {
		l.kinds[a.Cell], l.kinds[a.To] = l.kinds[a.To], l.kinds[a.Cell]
	}
}
