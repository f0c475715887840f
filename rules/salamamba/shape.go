package salamamba

import (
	"slices"
	"strings"
)

// A turn is a change of direction in quarters clockwise, so it is an index into this. No piece turns back.
const turnLetters = "SR?L"

const noPiece = -1

// shapeTree holds every way to lay every piece, by its turns. Node 0 is the root, and as a child means none.
type shapeTree []shapeNode

type shapeNode struct {
	next        [4]int16
	plain, dust int16 // the pieces that end here, or noPiece
}

// orientations lists a shape as it is, flipped, turned end for end, and both.
func orientations(shape string) [4]string {
	flip := strings.NewReplacer("L", "R", "R", "L").Replace
	letters := []byte(shape)
	slices.Reverse(letters)
	return [4]string{shape, flip(shape), string(letters), flip(string(letters))}
}

// sameShape reports whether two shapes are one piece, flipped or turned end for end.
func sameShape(a, b string) bool {
	ways := orientations(a)
	return slices.Contains(ways[:], b)
}

func newShapeTree(pieces []Piece) shapeTree {
	tree := shapeTree{{plain: noPiece, dust: noPiece}}
	for index, piece := range pieces {
		for _, shape := range orientations(piece.Shape) {
			node := int16(0)
			for _, letter := range shape {
				turn := strings.IndexRune(turnLetters, letter)
				if tree[node].next[turn] == 0 {
					tree[node].next[turn] = int16(len(tree))
					tree = append(tree, shapeNode{plain: noPiece, dust: noPiece})
				}
				node = tree[node].next[turn]
			}
			if piece.Dust {
				tree[node].dust = int16(index)
			} else {
				tree[node].plain = int16(index)
			}
		}
	}
	return tree
}

func (n *shapeNode) piece(verb Verb) int {
	if verb == UseJug {
		return int(n.dust)
	}
	return int(n.plain)
}

// PieceFor is the index into Game.Pieces of the piece that a grow needs, or -1 if the box has none of that shape.
func (s *State) PieceFor(grow Action) int {
	node, facing := int16(0), s.Head().Direction
	for i := range grow.Path.Len() {
		step := grow.Path.Step(i)
		if node = s.game.shapes[node].next[(step-facing)&3]; node == 0 {
			return noPiece
		}
		facing = step
	}
	return s.game.shapes[node].piece(grow.Verb)
}

// shapeFrom is the shape of the piece that takes a head with this facing along the path.
func (p Path) shapeFrom(facing Direction) string {
	letters := make([]byte, p.Len())
	for i := range letters {
		letters[i] = turnLetters[(p.Step(i)-facing)&3]
		facing = p.Step(i)
	}
	return string(letters)
}
