package salamamba

import "coil/rules/message"

// placeWord is a place that goes about with the snake. A scenario's own name comes before its key.
type placeWord struct {
	key  string
	noun message.Noun
	said message.Pattern
	has  func(s *State, cell Cell) bool
}

var placeWords = []placeWord{
	{
		"ahead", message.Term("cell in front of the head|cells in front of the head"),
		"{@, select, on {on } onto {onto } other {}}the cell in front of the head",
		func(s *State, cell Cell) bool { return s.game.isNext(s.Head().Cell, s.Head().Direction, cell) },
	},
	{
		"nearby", message.Term("cell around the head|cells around the head"),
		"{@, select, on {next to the head (also at a corner)} onto {next to the head} every {every cell around the head} other {the cells around the head}}",
		func(s *State, cell Cell) bool {
			x, y := s.game.XY(cell)
			headX, headY := s.game.XY(s.Head().Cell)
			return s.Head().Cell != Nowhere && max(abs(x-headX), abs(y-headY)) == 1
		},
	},
	{
		"behind", message.Term("cell behind the tail|cells behind the tail"),
		"{@, select, on {on } onto {onto } other {}}the cell behind the tail",
		func(s *State, cell Cell) bool { return s.game.isNext(s.snake[0].Cell, s.snake[0].Backward, cell) },
	},
}

func (g *Game) isNext(from Cell, way Direction, cell Cell) bool {
	return g.SectionAt(from) != NoSection && g.Next(from, way) == cell
}
