package ideas

import (
	"strconv"
	"text/template"

	"coil/editor"
	"coil/rules/message"
	"coil/rules/serpent"
	"coil/rules/words"
)

// spiral finds places for an idea in The Game of Serpent.
type spiral struct {
	// squares is the length of the shortest edition.
	squares int
	taken   map[int]bool
}

func newSpiral(editions []*serpent.Game, s *editor.Scenario) *spiral {
	found := &spiral{squares: serpent.MaxSquares, taken: map[int]bool{}}
	for _, edition := range editions {
		found.squares = min(found.squares, edition.Squares)
	}
	for _, phrase := range s.Phrases() {
		for _, reference := range phrase.References() {
			if square, err := strconv.Atoi(reference.Name); err == nil && reference.To == words.Square {
				found.taken[square] = true
			}
		}
	}
	return found
}

func (s *spiral) functions() template.FuncMap {
	return template.FuncMap{"square": s.square, "squares": s.spread}
}

// square is the free one nearest to a share of the way, between the tail and the head.
func (s *spiral) square(share float64) (int, error) {
	wanted := int(share * float64(s.squares))
	for off := range s.squares {
		for _, square := range []int{wanted + off, wanted - off} {
			if square > 1 && square < s.squares && !s.taken[square] {
				s.taken[square] = true
				return square, nil
			}
		}
	}
	return 0, misfit{message.Errorf("the spiral has too few free squares for this idea")}
}

func (s *spiral) spread(count int) (squares []int, err error) {
	squares = make([]int, count)
	for i := 0; i < count && err == nil; i++ {
		squares[i], err = s.square(float64(i+1) / float64(count+1))
	}
	return squares, err
}
