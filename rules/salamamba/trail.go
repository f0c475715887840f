package salamamba

import "slices"

// trail is the head's way so far in one grow. Checking a path and listing all paths both walk it
// with advance and land, so the two cannot disagree.
type trail struct {
	cells [MaxPieceCells + 1]Cell // from where the head was
	tip
}

// tip is where a trail has come to. Putting an earlier one back takes the steps since back.
type tip struct {
	steps   int
	runs    int8 // of obstacle cells
	facing  Direction
	crawled bool // the last step went through a link
	outside bool
	x, y    int16 // the head, once it is outside
}

func (t *trail) head() Cell { return t.cells[t.steps] }

func (s *State) startTrail(t *trail) {
	head := s.Head()
	*t = trail{tip: tip{facing: head.Direction}}
	t.cells[0] = head.Cell
}

// follow walks a grow's path as far as it can. With bend it passes what a table may allow.
func (s *State) follow(t *trail, a Action, bend bool) fault {
	s.startTrail(t)
	if s.floor(t.head()) == offBoard {
		return fault{code: headIsOut}
	}
	for i := range a.Path.Len() {
		if f := s.advance(t, a.Path.Step(i), a.Verb, bend); f.broken() {
			return f
		}
	}
	return unless(bend, s.land(t, a.Verb))
}

// advance takes the head one step farther.
func (s *State) advance(t *trail, d Direction, verb Verb, bend bool) fault {
	from := t.head()
	switch {
	case t.crawled:
		return fault{coversLink, t.cells[t.steps-1]}
	case d == t.facing.Opposite():
		return fault{turnsBack, from}
	case t.outside:
		return s.advanceOutside(t, d)
	}

	to := Place{s.game.Next(from, d), d}
	if s.cells[from]&mouthBit(d) != 0 {
		end, works := s.linkEnd(from, d)
		leadsNowhereElse := s.floor(to.Cell) == offBoard && !s.isExit(Place{from, d})
		switch {
		case works || bend && leadsNowhereElse:
			if t.steps > 0 && s.game.CrawlFromMouth && !bend {
				return fault{notFromMouth, from}
			}
			to, t.crawled = end, true
		case leadsNowhereElse:
			return fault{portalInactive, from}
		}
	}

	if s.cells[to.Cell]&(floorBits|snakeBit) != openGround {
		if f := s.cross(t, to, verb, bend); f.broken() {
			return f
		}
	}
	if s.game.hinders && !bend {
		if f := s.checkHindrances(from, to.Cell, d != t.facing); f.broken() {
			return f
		}
	}
	return t.add(to)
}

// cross decides about a step onto anything but free ground.
func (s *State) cross(t *trail, to Place, verb Verb, bend bool) fault {
	if s.Covers(to.Cell) {
		return fault{selfCrossing, to.Cell}
	}
	switch s.floor(to.Cell) {
	case obstacle:
		if verb == Grow && !bend {
			return fault{overObstacle, to.Cell}
		}
		if s.floor(t.head()) != obstacle {
			t.runs++
		}
		return fault{}
	case closedDoor:
		return unless(bend, fault{doorClosed, to.Cell})
	case solidWall:
		return fault{intoWall, to.Cell}
	case hollowBody:
		return fault{overHollow, to.Cell}
	case offBoard, openGround:
	}
	if !s.isExit(Place{t.head(), to.Direction}) {
		return fault{leavesBoard, t.head()}
	}
	if !s.mayLeave() {
		return fault{leavesEarly, t.head()}
	}
	x, y := s.game.XY(to.Cell)
	t.outside, t.x, t.y = true, int16(x), int16(y)
	return fault{}
}

func (s *State) advanceOutside(t *trail, d Direction) fault {
	dx, dy := d.Delta()
	t.x, t.y = t.x+int16(dx), t.y+int16(dy)
	to := s.game.Cell(int(t.x), int(t.y))
	switch {
	case s.floor(to) != offBoard:
		return fault{reenters, to}
	case s.Covers(to):
		return fault{selfCrossing, to}
	}
	return t.add(Place{to, d})
}

func (t *trail) add(to Place) fault {
	const shortestLoop = 4
	mayLoop := t.steps+1 >= shortestLoop || t.crawled
	if mayLoop && to.Cell != Nowhere && slices.Contains(t.cells[:t.steps+1], to.Cell) {
		return fault{selfCrossing, to.Cell}
	}
	t.steps++
	t.cells[t.steps], t.facing = to.Cell, to.Direction
	return fault{}
}

// land decides whether the grow may end where the trail has come to.
func (s *State) land(t *trail, verb Verb) fault {
	switch {
	case s.floor(t.head()) == obstacle:
		return fault{headOnObstacle, t.head()}
	case verb == UseBalloon && t.runs != 1:
		return fault{balloonRuns, t.head()}
	}
	return fault{}
}

func (s *State) checkGrow(a Action, bend bool) fault {
	var t trail
	if f := s.follow(&t, a, bend); f.broken() {
		return f
	}
	if piece := s.PieceFor(a); piece == noPiece || s.supply[piece] == 0 {
		return unless(bend, fault{noSuchPiece, t.cells[0]})
	}
	return fault{}
}

// appendTrail appends the cells of a grow, from the head's to its new one, as far as the path can be followed.
func (s *State) appendTrail(cells []Cell, grow Action) []Cell {
	var t trail
	s.follow(&t, grow, true)
	return append(cells, t.cells[:t.steps+1]...)
}

// AppendGrows appends each way to Grow, UseBalloon or UseJug that the board and the supply allow.
// It does not ask whether the turn has a move left or the item is held.
func (s *State) AppendGrows(actions []Action, verb Verb) []Action {
	var t trail
	if s.startTrail(&t); s.floor(t.head()) == offBoard {
		return actions
	}
	return s.appendBranches(actions, &t, &s.game.shapes[0], Action{Verb: verb})
}

func (s *State) appendBranches(actions []Action, t *trail, node *shapeNode, a Action) []Action {
	fork := t.tip
	for turn, child := range node.next {
		if child == 0 {
			continue
		}
		t.tip = fork
		d := (t.facing + Direction(turn)) & 3
		if s.advance(t, d, a.Verb, false).broken() {
			continue
		}
		branch, grow := &s.game.shapes[child], Action{Verb: a.Verb, Path: a.Path.then(d)}
		if piece := branch.piece(a.Verb); piece != noPiece && s.supply[piece] > 0 && !s.land(t, a.Verb).broken() {
			actions = append(actions, grow)
		}
		if branch.next != [4]int16{} {
			actions = s.appendBranches(actions, t, branch, grow)
		}
	}
	return actions
}
