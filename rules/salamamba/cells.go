package salamamba

// cellState is all that a move needs to know about a cell, in one byte:
// its floor, whether the snake lies on it, and which of its sides may lead into a link.
type cellState uint8

// The floors: terrain as far as the rules tell it apart.
const (
	offBoard cellState = iota
	openGround
	obstacle
	solidWall
	hollowBody
	closedDoor
)

const (
	floorBits = 7
	snakeBit  = 8
)

func mouthBit(d Direction) cellState { return 16 << (d & 3) }

func floorOf(terrain Terrain) cellState {
	switch terrain.Like() {
	case Void:
		return offBoard
	case Ground:
		return openGround
	case Wall:
		return solidWall
	case Hollow:
		return hollowBody
	case Door:
		return closedDoor
	case Tree, Water, Stone, Furniture:
	}
	return obstacle
}

func (s *State) floor(cell Cell) cellState { return s.cells[cell] & floorBits }

// setTerrain changes a cell. A game that does not repaint only opens and closes doors and digs, which its floors tell.
func (s *State) setTerrain(cell Cell, terrain Terrain) {
	s.cells[cell] = s.cells[cell]&^floorBits | floorOf(terrain)
	if s.terrain != nil {
		s.terrain[cell] = terrain
	}
}

// Terrain is a cell's terrain now, with doors opened or closed, tunnels dug and whatever rules have set.
func (s *State) Terrain(cell Cell) Terrain {
	switch floor := s.floor(cell); {
	case s.terrain != nil:
		return s.terrain[cell]
	case floor == openGround:
		return Ground
	case floor == hollowBody:
		return Hollow
	case floor == closedDoor:
		return Door
	}
	return s.game.Terrain(cell)
}

// Covers reports whether the snake lies on a cell.
func (s *State) Covers(cell Cell) bool { return s.cells[cell]&snakeBit != 0 }
