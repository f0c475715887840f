package salamamba

import "slices"

// Segment is one cell of the snake.
type Segment struct {
	// Cell is Nowhere for a segment more than one step off the board. The directions still say where it lies.
	Cell Cell
	// Forward is the side toward the head, or the head's facing. Backward is the side toward the tail.
	// Where the snake runs through a link, they point into the link.
	Forward, Backward Direction
}

// LaidPiece is a piece in the snake.
type LaidPiece struct {
	// Piece is an index into Game.Pieces, or -1 for one that the table allowed although the supply had none.
	Piece int16
	Cells int8
	Dust  bool
}

// Snake lists the snake's cells from the tail to the head. It is empty until the start is rolled.
func (s *State) Snake() []Segment { return s.snake }

// Laid lists the pieces from the rearmost to the foremost. They cover Snake but for its two ends.
func (s *State) Laid() []LaidPiece { return s.laid }

// Head is the head's cell and facing.
func (s *State) Head() Place {
	if len(s.snake) == 0 {
		return Place{}
	}
	head := s.snake[len(s.snake)-1]
	return Place{head.Cell, head.Forward}
}

func (s *State) placeSnake(head Place) {
	s.extend(Place{s.game.Next(head.Cell, head.Direction.Opposite()), head.Direction})
	s.extend(head)
}

func (s *State) extend(to Place) {
	s.snake = append(s.snake, Segment{to.Cell, to.Direction, to.Direction.Opposite()})
	if to.Cell != Nowhere {
		s.cells[to.Cell] |= snakeBit
	}
}

func (s *State) grow(a Action) {
	var t trail
	s.follow(&t, a, true)
	s.callRules(a.Verb, t.head(), &t)

	piece := s.PieceFor(a)
	if piece != noPiece && s.supply[piece] > 0 {
		s.supply[piece]--
	} else {
		piece = noPiece
	}
	s.laid = append(s.laid, LaidPiece{int16(piece), int8(t.steps), a.Verb == UseJug})
	for i := range t.steps {
		s.snake[len(s.snake)-1].Forward = a.Path.Step(i)
		facing := a.Path.Step(i)
		if i == t.steps-1 {
			facing = t.facing
		}
		s.extend(Place{t.cells[i+1], facing})
	}
	if t.crawled {
		s.note(Event{Type: Crawled, Cell: t.head()})
	}
	for _, cell := range t.cells[:t.steps+1] {
		s.collect(cell)
	}
	s.arrive(t.cells[0])
}

func (s *State) shrink() {
	piece := s.laid[0]
	s.laid = slices.Delete(s.laid, 0, 1)
	if piece.Piece != noPiece && !piece.Dust {
		s.supply[piece.Piece]++
	}
	for _, segment := range s.snake[:piece.Cells] {
		s.cells[segment.Cell] &^= snakeBit
	}
	s.snake = slices.Delete(s.snake, 0, int(piece.Cells))
	s.snake[0].Backward = s.snake[0].Forward.Opposite()
}

func (s *State) checkReverse(bend bool) fault {
	tail := s.snake[0]
	switch s.floor(tail.Cell) {
	case openGround:
	case offBoard:
		if !s.isExit(Place{s.snake[1].Cell, s.snake[1].Backward}) || !s.mayLeave() {
			return fault{code: tailOffBoard}
		}
	case obstacle, solidWall, hollowBody, closedDoor:
		return unless(bend, fault{tailOnObstacle, tail.Cell})
	}
	return fault{}
}

func (s *State) reverse() {
	from := s.Head().Cell
	s.callRules(Reverse, s.snake[0].Cell, nil)
	s.turnRound()
	s.arrive(from)
}

func (s *State) turnRound() {
	slices.Reverse(s.snake)
	slices.Reverse(s.laid)
	for i := range s.snake {
		segment := &s.snake[i]
		segment.Forward, segment.Backward = segment.Backward, segment.Forward
	}
}

func (s *State) isExit(side Place) bool { return slices.Contains(s.game.Exits, side) }

// mayLeave reports whether the goal wants the head out, and lacks nothing else.
func (s *State) mayLeave() bool {
	wanted := false
	for _, condition := range s.game.Goal {
		if condition.Subject == HeadOut {
			wanted = true
		} else if !s.Holds(condition) {
			return false
		}
	}
	return wanted
}
