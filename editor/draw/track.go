package draw

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"coil/editor/internal/photo"
	"coil/rules/message"
	"coil/rules/salamamba"
)

const (
	trackStep = 104.0
	trackRow  = 138.0
	trackEdge = 78.0
)

// drawTrack winds the path to and fro, so that each row begins under the end of the one before.
func drawTrack(state *salamamba.State, columns int, o Options) *Picture {
	game, _ := state.Game().(*salamamba.Game)
	track := game.Track
	spaces := track.Last + 1
	if columns <= 0 {
		columns = max(17, int(math.Sqrt(float64(spaces)*2)))
	}
	rows := (spaces + columns - 1) / columns
	columns = (spaces + rows - 1) / rows

	places := make([]Point, spaces)
	centres := map[string]Point{}
	var path strings.Builder
	for n := range places {
		row, column, bulge := n/columns, n%columns, -70.0
		if row%2 == 1 {
			column, bulge = columns-1-column, 70
		}
		at := Point{trackEdge + float64(column)*trackStep, trackEdge + float64(row)*trackRow}
		places[n], centres[strconv.Itoa(n)] = at, at
		switch {
		case n == 0:
			fmt.Fprintf(&path, "M%v", at)
		case n%columns == 0:
			fmt.Fprintf(&path, "C%v %v %v", places[n-1].plus(bulge, 0), at.plus(bulge, 0), at)
		case n%columns == columns-1 || n == track.Last:
			fmt.Fprintf(&path, "L%v", at)
		}
	}

	var c canvas
	c.stroke(path.String(), "#b3935f", 42)
	c.stroke(path.String(), "#e6d0a0", 35)
	stars := map[int]int{}
	for level, space := range track.Stars {
		stars[space] = level + 1
	}
	for n, at := range places {
		c.trackSpace(game, n, stars[n], at)
	}
	label := message.New("The witch's track, from 0 to {last}", track.Last)
	if !o.Blank {
		c.moving("witch", places[state.Witch()], func() { c.witch(game.Art, Point{0, -12}, 124) })
		label = message.New("The witch's track, from 0 to {last}, with the witch on {space}", track.Last, state.Witch())
	}
	return c.picture(2*trackEdge+float64(columns-1)*trackStep, 2*trackEdge+float64(rows-1)*trackRow, centres, label)
}

func (c *canvas) trackSpace(game *salamamba.Game, n, stars int, at Point) {
	number := strconv.Itoa(n)
	switch section := game.Track.Mushrooms[n]; {
	case n == game.Track.Last:
		c.disc(at, 48, "#ead9f2")
		c.use("figure-castle", at.plus(0, -14), 92)
		c.text(number, at.plus(0, 64), 26, ink)
	case section != salamamba.NoSection:
		c.disc(at, 44, "#e9cf9f")
		c.motif(backOf(game, section), photo.Round, at, 70)
		c.text(number, at.plus(0, 61), 26, ink)
	case stars > 0:
		c.disc(at, 44, "#fdeeb0")
		c.text(number, at, 34, ink)
	default:
		c.disc(at, 40, cream)
		c.text(number, at, 32, faded)
	}
	for i := range stars {
		c.use("sign-star", at.plus((float64(i)-float64(stars-1)/2)*min(30, 70/float64(stars-1)), -44), 36)
	}
}
