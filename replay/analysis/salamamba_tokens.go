package analysis

import (
	"coil/rules"
	"coil/rules/salamamba"
)

// deal decides what a position's unseen tokens are, for one sample. The player never sees it.
//
// Every deal that fits what has been seen is equally likely. Still, one sample gives nearly the same deal
// to all positions of a game, so that the differences between their estimates are not the deal's.
type deal struct {
	game  *salamamba.Game
	kinds []salamamba.Kind // by cell

	tokens, spare []boxed
	lots          []salamamba.Lot
	open, hidden  []salamamba.Cell
}

// boxed is one token of a section's bag: the copy-th of its kind.
type boxed struct {
	kind salamamba.Kind
	copy int
}

func newDeal(g *salamamba.Game) *deal {
	return &deal{game: g, kinds: make([]salamamba.Kind, g.Cells())}
}

// shuffle deals every bag as if at the start of the game, and then mends the deal: tokens that have been seen
// are taken out, and the gaps are filled with those that lay on spaces where nothing is unseen any more.
func (d *deal) shuffle(s *salamamba.State, random *rules.Rand) {
	for index, section := range d.game.Sections {
		d.tokens, d.spare, d.open = d.tokens[:0], d.spare[:0], d.open[:0]
		for _, lot := range section.Bag {
			for i := range lot.Count {
				d.tokens = append(d.tokens, boxed{lot.Kind, i})
				last, other := len(d.tokens)-1, random.IntN(len(d.tokens))
				d.tokens[last], d.tokens[other] = d.tokens[other], d.tokens[last]
			}
		}
		d.lots = s.AppendUnseen(d.lots[:0], index)
		for i, space := range section.Spaces {
			cell, wanted := d.game.Spaces[space].Cell, s.Token(space).Unseen()
			switch left := i < len(d.tokens) && d.isLeft(d.tokens[i]); {
			case wanted && left:
				d.kinds[cell] = d.tokens[i].kind
			case wanted:
				d.open = append(d.open, cell)
			case left:
				d.spare = append(d.spare, d.tokens[i])
			}
		}
		for i, cell := range d.open {
			d.kinds[cell] = d.spare[i].kind
		}
	}
}

func (d *deal) isLeft(token boxed) bool {
	for _, lot := range d.lots {
		if lot.Kind == token.kind {
			return token.copy < lot.Count
		}
	}
	return false
}

// show settles the tokens that an action turns, and follows those that it sweeps.
func (d *deal) show(s *salamamba.State, a salamamba.Action) {
	d.hidden = s.AppendHidden(d.hidden[:0], a)
	for _, cell := range d.hidden {
		s.Learn(cell, d.kinds[cell])
	}
	if a.Verb == salamamba.UseBroom {
		d.kinds[a.Cell], d.kinds[a.To] = d.kinds[a.To], d.kinds[a.Cell]
	}
}
