package draw

import (
	"cmp"
	"slices"
	"strconv"

	"coil/editor/internal/photo"
	"coil/rules/message"
	"coil/rules/salamamba"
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

// Rank is how far one of Serpent's animals has come.
type Rank uint8

// The ranks. In a game with the way home, the only divine pieces are lions.
const (
	Ordinary Rank = iota
	Homeward
	Divine
)

// SeatNoun is what a seat's animals are called in a game: their own name, or that of their picture.
func SeatNoun(game *serpent.Game, seat int) message.Noun {
	if own := game.Seat(seat); own.Name != "" || own.Picture != "" {
		return own.Noun()
	}
	return AnimalNoun(seat)
}

// SeatPiece draws one of a seat's counters in a game.
func SeatPiece(game *serpent.Game, seat int, rank Rank) *Picture {
	return icon(message.Message{}, func(c *canvas, middle Point) { c.seatPiece(game, seat, rank, middle, cell) })
}

// seatEmblem keeps seats apart that would have the same picture or letters.
func seatEmblem(game *serpent.Game, seat int) emblem {
	seats := make([]salamamba.Named, game.Players)
	for i := range seats {
		own := game.Seat(i)
		seats[i] = salamamba.Named{Key: cmp.Or(own.Name, Animal(i)), Name: cmp.Or(own.Name, strconv.Itoa(i+1)), Picture: own.Picture}
	}
	return emblems(game.Art, seats)[seat]
}

func (c *canvas) seatPiece(game *serpent.Game, seat int, rank Rank, at Point, size float64) {
	e := seatEmblem(game, seat)
	usual := e == emblem{picture: motif{ours: Animal(seat)}}
	if rank == Divine && game.WayHome {
		e, usual = emblem{motif{ours: "lion"}, strconv.Itoa(seat + 1)}, false
	}
	switch {
	case usual && rank == Divine:
		c.use(player(seat)+"-divine", at, size)
	case usual:
		c.use(player(seat), at, size)
	default:
		if rank == Divine {
			c.use("figure-halo", at, size*0.82)
			size *= 0.74
		}
		c.tinted("figure-counter", at, size, sides[seat].colour)
		c.emblem(e, photo.Round, at, size*0.64)
	}
	if rank == Homeward {
		c.tinted("sign-badge", at.plus(size*0.22, -size*0.22), size*0.42, sides[seat].colour)
		c.use("picture-house", at.plus(size*0.22, -size*0.23), size*0.27)
	}
}

func (s *spiral) animals() {
	for square := 1; square <= s.game.Squares; square++ {
		piece, rank, size := s.state.At(square), Ordinary, 96.0
		switch {
		case piece == 0:
			continue
		case piece.Divine():
			rank, size = Divine, 126
		case piece.Homeward():
			rank = Homeward
		}
		s.moving(player(piece.Seat()), s.centre(square), func() { s.seatPiece(s.game, piece.Seat(), rank, Point{}, size) })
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
		waiting := slices.Repeat([]Rank{Ordinary}, s.state.Waiting(seat))
		if s.state.LionWaits(seat) {
			waiting = slices.Insert(waiting, 0, Divine)
		}
		if len(waiting) == 0 {
			s.emblem(seatEmblem(s.game, seat), photo.Round, at.plus(-104, 0), 48)
		}
		if len(waiting) > denShows {
			s.text("+"+strconv.Itoa(len(waiting)-denShows+1), at.plus(100, 0), 40, ink)
			waiting = waiting[:denShows-1]
		}
		for i, rank := range waiting {
			s.moving(player(seat), at.plus(float64(i-1)*104, 0), func() { s.seatPiece(s.game, seat, rank, Point{}, 96) })
		}
		badge := func(symbol string, count int, aside float64) {
			if count > 0 {
				s.tinted("sign-badge", at.plus(aside, -30), 68, sides[seat].colour)
				s.use(symbol, at.plus(aside, -43), 26)
				s.text(strconv.Itoa(count), at.plus(aside, -17), 27, ink)
			}
		}
		badge("picture-house", s.state.Home(seat), 140)
		badge("mark-prize", s.state.Prizes(seat), -140)
	}
	return float64((players+perRow-1)/perRow) * denHeight
}

// SeatColour is the colour of a Serpent seat's counters, from 0, as CSS writes it.
func SeatColour(seat int) string { return sides[seat%len(sides)].colour }
