package salamamba

import (
	"coil/rules/message"
	"coil/rules/words"
)

// snakeEffectWords move the snake other than by a move.
var snakeEffectWords = []effectWord{
	{
		forms: plain[Effect](words.Form{
			Pattern: "reverse", Signs: "reverse", Label: "the snake must turn round", Group: movingGroup,
			Help: "head and tail change places, if both lie on ground; that is no move and fires no rule",
		}),
		run: func(s *State, e Effect) {
			if s.floor(s.Head().Cell) == openGround && s.floor(s.snake[0].Cell) == openGround {
				s.turnRound()
				s.noteEffect(e)
			}
		},
		say:  saying[Effect]("the snake's head and tail change places, if her tail lies on ground"),
		tell: saying[Effect]("the snake's head and tail change places"),
		writes: func(Effect) []Access {
			return []Access{{Part: PartHead, Section: NoSection, Maybe: true}, {Part: PartSnake}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "restart at {cell} {direction}", Signs: "snake speed $cell", Label: "the snake starts anew",
				Layout: "the snake starts anew on {cell}, facing {direction}", Group: movingGroup, Example: "restart at marsh.C1 E",
				Help: "her pieces go back to the supply, and head and tail are laid there as at the start, if the cell is ground; that fires no rule",
			},
			func(a arguments) Effect {
				head, _ := a.c.facing(a.at, a.find(words.Cell), a.find(words.Direction).Text)
				return Effect{Cell: head.Cell, more: &operands{way: head.Direction}}
			},
		}},
		run: func(s *State, e Effect) {
			if s.restart(Place{e.Cell, e.more.way}) {
				s.noteEffect(e)
			}
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("all the snake's pieces go back to the supply, and she starts anew with her head on {cell}, facing {direction}", g.CellName(e.Cell), e.more.way)
		},
		tell: func(g *Game, e Effect) message.Message {
			return message.New("the snake starts anew on {cell}", g.CellName(e.Cell))
		},
		writes: func(e Effect) []Access {
			return []Access{{Part: PartHead, Cell: e.Cell, Section: NoSection, Index: int(e.more.way)}, {Part: PartSnake}}
		},
	},
	{
		forms: []form[Effect]{{
			words.Form{
				Pattern: "shrink {size}", Signs: "size*shrink", Label: "the snake loses several pieces", Layout: "the snake loses {size} of her pieces",
				Group: movingGroup, Example: "shrink 2", Help: "she shrinks so often, or while she has a piece; `shrink length` takes them all",
			},
			func(a arguments) Effect { return a.sized(1, nil) },
		}},
		run: func(s *State, e Effect) {
			if pieces := min(s.sizeOf(e), len(s.laid)); pieces > 0 {
				for range pieces {
					s.shrink()
				}
				s.noteEffect(Effect{Type: e.Type, N: pieces})
			}
		},
		say: func(g *Game, e Effect) message.Message {
			if e.isSizedInPlay() {
				return message.New("as many of the snake's last pieces go back to the supply as {number}", g.saySize(e))
			}
			return message.New("the snake's last {count, plural, one {piece goes} other {# pieces go}} back to the supply", e.N)
		},
		writes: func(Effect) []Access { return []Access{{Part: PartSnake}} },
	},
}

// restart leaves the snake alone once her head is out, since that has met the goal.
func (s *State) restart(head Place) bool {
	tail := s.game.Next(head.Cell, head.Direction.Opposite())
	if s.floor(s.Head().Cell) == offBoard || s.floor(head.Cell) != openGround || s.floor(tail) == hollowBody || s.blocker(head.Cell) >= 0 {
		return false
	}
	for len(s.laid) > 0 {
		s.shrink()
	}
	for _, segment := range s.snake {
		s.cells[segment.Cell] &^= snakeBit
	}
	s.snake = s.snake[:0]
	s.placeSnake(head)
	return true
}
