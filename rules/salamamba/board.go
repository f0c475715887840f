package salamamba

import (
	"strconv"
	"strings"

	"coil/rules/message"
)

// Cell is a cell of the board, or of the ring of cells just outside it. It is below Board.Cells.
type Cell int16

// Nowhere is no cell, or one farther off the board than the ring.
const Nowhere Cell = 0

// Direction is a way across the board. North is up.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	East
	South
	West
)

const directionLetters = "NESW"

func (d Direction) String() string { return directionLetters[d : d+1] }

// Opposite is the way back.
func (d Direction) Opposite() Direction { return d ^ 2 }

// Delta is one step this way, with y growing southward.
func (d Direction) Delta() (dx, dy int) {
	return [...]int{0, 1, 0, -1}[d], [...]int{-1, 0, 1, 0}[d]
}

var directionNames = [...]message.Pattern{"north", "east", "south", "west"}

// Said names the direction in a sentence.
func (d Direction) Said() message.Message { return message.New(directionNames[d]) }

func parseDirection(word string) (Direction, bool) {
	for d := North; d <= West; d++ {
		if strings.EqualFold(word, d.String()) || strings.EqualFold(word, string(directionNames[d])) {
			return d, true
		}
	}
	return 0, false
}

// Place is a cell with a direction: a facing, or one of the cell's sides.
type Place struct {
	Cell      Cell
	Direction Direction
}

// Board is the assembled grid as a game begins.
type Board struct {
	Width, Height int

	terrain  []Terrain
	sections []int8
	offsets  [4]Cell
}

func newBoard(width, height int) Board {
	stride := Cell(width + 2)
	b := Board{Width: width, Height: height, offsets: [4]Cell{-stride, 1, stride, -1}}
	b.terrain, b.sections = make([]Terrain, b.Cells()), make([]int8, b.Cells())
	for cell := range b.terrain {
		b.terrain[cell], b.sections[cell] = Void, NoSection
	}
	return b
}

// Cells is the size of a table that has an entry for every Cell.
func (b *Board) Cells() int { return (b.Width + 2) * (b.Height + 2) }

// Cell is the cell in column x and row y, counted from 0.
func (b *Board) Cell(x, y int) Cell {
	if x < -1 || y < -1 || x > b.Width || y > b.Height {
		return Nowhere
	}
	return Cell((y+1)*(b.Width+2) + x + 1)
}

// XY is a cell's column and row, counted from 0.
func (b *Board) XY(cell Cell) (x, y int) {
	return int(cell)%(b.Width+2) - 1, int(cell)/(b.Width+2) - 1
}

// Next is the neighbour of a cell that is on the board.
func (b *Board) Next(cell Cell, d Direction) Cell { return cell + b.offsets[d&3] }

// Terrain is a cell's terrain as printed. State.Terrain knows about doors and tunnels since.
func (b *Board) Terrain(cell Cell) Terrain { return b.terrain[cell] }

// SectionAt is the index of the section that covers a cell, or NoSection.
func (b *Board) SectionAt(cell Cell) int { return int(b.sections[cell]) }

// CellName names a cell as records do, or is "out" for one off the board.
func (b *Board) CellName(cell Cell) string {
	if b.terrain[cell] == Void {
		return "out"
	}
	return CellName(b.XY(cell))
}

func (b *Board) cellNames(cells ...Cell) []string {
	names := make([]string, 0, len(cells))
	for _, cell := range cells {
		if b.terrain[cell] != Void {
			names = append(names, b.CellName(cell))
		}
	}
	return names
}

// CellName names column x and row y as a spreadsheet does: 0, 0 is "A1".
func CellName(x, y int) string { return ColumnName(x) + strconv.Itoa(y+1) }

// ColumnName names a column as a spreadsheet does: 0 is "A" and 26 is "AA".
func ColumnName(x int) string {
	name := ""
	for x++; x > 0; x = (x - 1) / 26 {
		name = string(rune('A'+(x-1)%26)) + name
	}
	return name
}

// ParseCell reads a name such as "AB12", in either letter case.
func ParseCell(name string) (x, y int, ok bool) {
	const mostLetters = 4
	name = strings.ToUpper(name)
	digits := strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	letters := name[:len(name)-len(digits)]
	row, err := strconv.ParseUint(digits, 10, 24)
	if err != nil || row == 0 || letters == "" || len(letters) > mostLetters {
		return 0, 0, false
	}
	for _, letter := range letters {
		x = x*26 + int(letter-'A') + 1
	}
	return x - 1, int(row) - 1, true
}

// rotate turns a cell of a width by height rectangle clockwise, keeping the top left corner at 0, 0.
func rotate(x, y, width, height, degrees int) (int, int) {
	for range degrees / 90 {
		x, y, width, height = height-1-y, x, height, width
	}
	return x, y
}
