package draw

import (
	"strconv"

	"coil/rules/message"
	"coil/rules/serpent"
)

const (
	denWidth  = 340.0
	denHeight = 124.0
	// denShows is how many waiting animals are drawn. A number stands for more.
	denShows = 3
)

var sides = [serpent.MaxPlayers]struct {
	animal, colour string
	noun           message.Pattern
}{
	{"goat", "#c8322b", "goat|goats"}, {"rabbit", "#2f6fb0", "rabbit|rabbits"}, {"fox", "#3f8a3f", "fox|foxes"},
	{"owl", "#8d63c9", "owl|owls"}, {"frog", "#e8892f", "frog|frogs"}, {"mouse", "#4d4856", "mouse|mice"},
}

// AnimalNoun is Animal for a sentence.
func AnimalNoun(seat int) message.Noun { return message.Term(sides[seat%len(sides)].noun) }

// Animal names the animal that stands for a seat in Serpent, from 0. The Sprite has the first
// seat's counters as "player1" and "player1-divine".
func Animal(seat int) string { return sides[seat%len(sides)].animal }

func player(seat int) string { return "player" + strconv.Itoa(seat+1) }

func composeAnimals(compose composer) {
	for seat, side := range sides {
		compose(player(seat), func(c *canvas) {
			c.tinted("figure-counter", Point{}, cell, side.colour)
			c.use("picture-"+side.animal, Point{}, 66)
		})
		compose(player(seat)+"-divine", func(c *canvas) {
			c.use("figure-halo", Point{}, 82)
			c.use(player(seat), Point{}, 74)
		})
	}
}

func (s *spiral) animals() {
	for square := 1; square <= s.game.Squares; square++ {
		switch piece := s.state.At(square); {
		case piece.Divine():
			s.moving(player(piece.Seat()), s.centre(square), func() { s.use(player(piece.Seat())+"-divine", Point{}, 126) })
		case piece != 0:
			s.moving(player(piece.Seat()), s.centre(square), func() { s.use(player(piece.Seat()), Point{}, 96) })
		}
	}
}

// dens draws the waiting animals in rows under the serpent, and returns the height that they take.
func (s *spiral) dens(width, top float64, centres map[string]Point) float64 {
	players := s.game.Players
	perRow := min(players, int(width/denWidth))
	for seat := range players {
		at := Point{width * (float64(seat%perRow) + 0.5) / float64(perRow), top + (float64(seat/perRow)+0.5)*denHeight}
		centres["waiting"+strconv.Itoa(seat+1)] = at
		s.add(`<rect x="%v" y="%v" width="320" height="108" rx="54" fill="#f3e6c4" stroke="%s" stroke-width="4"/>`,
			tenths(at.X-160), tenths(at.Y-54), sides[seat].colour)
		waiting := s.state.Waiting(seat)
		if waiting == 0 {
			s.use("picture-"+sides[seat].animal, at.plus(-104, 0), 48)
		}
		if waiting > denShows {
			s.text("+"+strconv.Itoa(waiting-denShows+1), at.plus(100, 0), 40, ink)
			waiting = denShows - 1
		}
		for i := range waiting {
			s.moving(player(seat), at.plus(float64(i-1)*104, 0), func() { s.use(player(seat), Point{}, 96) })
		}
	}
	return float64((players+perRow-1)/perRow) * denHeight
}

// SeatColour is the colour of a Serpent seat's counters, from 0, as CSS writes it.
func SeatColour(seat int) string { return sides[seat%len(sides)].colour }
