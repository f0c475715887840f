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

	floorBits cellState = 7
	snakeBit  cellState = 8
)

func mouthBit(d Direction) cellState { return 16 << (d & 3) }

func floorOf(terrain Terrain) cellState {
	switch terrain {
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
	default:
		return obstacle
	}
}

func (s *State) floor(cell Cell) cellState { return s.cells[cell] & floorBits }

func (s *State) setFloor(cell Cell, floor cellState) {
	s.cells[cell] = s.cells[cell]&^floorBits | floor
}

// Terrain is a cell's terrain now, with doors opened or closed and tunnels dug.
func (s *State) Terrain(cell Cell) Terrain {
	switch s.floor(cell) {
	case openGround:
		return Ground
	case hollowBody:
		return Hollow
	case closedDoor:
		return Door
	default:
		return s.game.Terrain(cell)
	}
}

// Covers reports whether the snake lies on a cell.
func (s *State) Covers(cell Cell) bool { return s.cells[cell]&snakeBit != 0 }
