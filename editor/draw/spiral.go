package draw

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"coil/rules/message"
	"coil/rules/serpent"
)

const (
	// pitch is the distance from one coil of the serpent to the next.
	pitch = 118.0
	// neck is the radius of the half circle that leads from the head into the coils.
	neck = 84.0
	// headRoom is the length of body that the head covers.
	headRoom = 78.0
	tailTip  = 190.0
	girth    = 104.0
)

var scaleColours = [...]string{"#cfe5a4", "#f6efc6"}

// along is the point on the serpent's spine at a distance from the head, and the direction across it there.
func along(distance float64) (at, across Point) {
	const halfTurn = math.Pi * neck
	if distance < halfTurn {
		sin, cos := math.Sincos(distance / neck)
		return Point{neck - neck*cos, -neck * sin}, Point{-cos, -sin}
	}
	// The area that the coils cover grows with their length.
	radius := math.Sqrt(4*neck*neck + (distance-halfTurn)*pitch/math.Pi)
	sin, cos := math.Sincos((radius - 2*neck) * 2 * math.Pi / pitch)
	return Point{radius * cos, radius * sin}, Point{cos, sin}
}

// A spiral is a Serpent position being drawn.
type spiral struct {
	canvas
	Options
	game  *serpent.Game
	state *serpent.State
	// head is where the spine begins in the picture.
	head Point
}

func drawSpiral(state *serpent.State, o Options) *Picture {
	game, _ := state.Game().(*serpent.Game)
	s := &spiral{Options: o, game: game, state: state}
	var low, high Point
	for distance := 0.0; distance <= s.start(0)+tailTip; distance += cell / 4 {
		at, _ := along(distance)
		low, high = Point{min(low.X, at.X), min(low.Y, at.Y)}, Point{max(high.X, at.X), max(high.Y, at.Y)}
	}
	const edge = 70
	low, high = Point{min(low.X, -40), low.Y}, Point{high.X, max(high.Y, 50)}
	width, height := high.X-low.X+2*edge, high.Y-low.Y+2*edge
	s.head = Point{edge - low.X + max(0, denWidth-width)/2, edge - low.Y}
	width = max(width, denWidth)

	s.serpent()
	centres := map[string]Point{}
	for square := 1; square <= game.Squares; square++ {
		centres[strconv.Itoa(square)] = s.centre(square)
	}
	if !o.small {
		s.numbers()
	}
	s.marks()
	if !o.Blank && !o.small {
		height += s.dens(width, height, centres)
		s.animals()
	}
	return s.picture(width, height, centres, message.New("A coiled serpent of {squares} squares", game.Squares))
}

// start is the distance from the head at which a square begins. Square 0 is the tip of the tail.
func (s *spiral) start(square int) float64 {
	return headRoom + float64(s.game.Squares-1-square)*cell
}

func (s *spiral) point(distance, aside float64) Point {
	at, across := along(distance)
	return s.head.plus(at.X+across.X*aside, at.Y+across.Y*aside)
}

func (s *spiral) centre(square int) Point {
	if square == s.game.Squares {
		return s.head
	}
	return s.point(s.start(square)+cell/2, 0)
}

// band is the outline of the body between two distances from the head.
func (s *spiral) band(from, to float64, steps int, width func(part float64) float64) string {
	var path strings.Builder
	side := func(command string, a, b, sign float64) {
		point := func(step float64) Point {
			part := a + (b-a)*step/float64(steps)
			return s.point(from+(to-from)*part, sign*width(part)/2)
		}
		fmt.Fprintf(&path, "%s%v", command, point(0))
		for i := range steps {
			// This handle makes the curve pass through the point half way along.
			p, middle, q := point(float64(i)), point(float64(i)+0.5), point(float64(i+1))
			fmt.Fprintf(&path, "Q%v %v", Point{2*middle.X - (p.X+q.X)/2, 2*middle.Y - (p.Y+q.Y)/2}, q)
		}
	}
	side("M", 0, 1, 1)
	side("L", 1, 0, -1)
	return path.String() + "Z"
}

func (s *spiral) serpent() {
	even := func(float64) float64 { return girth }
	var scales [len(scaleColours)][]string
	for square := 1; square < s.game.Squares; square++ {
		colour := square % len(scales)
		scales[colour] = append(scales[colour], s.band(s.start(square), s.start(square-1), 1, even))
	}
	tail := s.band(s.start(0), s.start(0)+tailTip, 3, func(part float64) float64 { return girth * (1 - part*part) })
	ends := tail + s.band(0, headRoom, 1, even)
	s.stroke(ends+s.band(headRoom, s.start(0), s.game.Squares-1, even), "#3f6b35", 15)
	s.add(`<g stroke="#3f6b35" stroke-width="3">`)
	s.fill(ends, "#7db35b")
	for i := range scales {
		s.fill(strings.Join(scales[i], ""), scaleColours[i])
	}
	s.add(`</g>`)
	for i, size := range []float64{130, 90} {
		distance := s.start(0) + 38 + 56*float64(i)
		_, across := along(distance)
		s.turned("snake-bend", s.point(distance, 0), size, math.Atan2(across.Y, across.X)*180/math.Pi+90)
	}
	s.turned("serpent-head", s.head.plus(-3, 7), 180, 22)
}

func (s *spiral) numbers() {
	size := 38.0
	if s.game.Squares > 999 {
		size = 30
	}
	s.lettering(size, ink, func() {
		for square := 1; square <= s.game.Squares; square++ {
			if len(s.state.MarksAt(square)) == 0 {
				s.label(strconv.Itoa(square), s.centre(square), size)
			}
		}
	})
}

// MarkSymbol names the symbol of what a mark does.
func MarkSymbol(effect serpent.Effect) string {
	return [...]string{
		serpent.Safe: "mark-safe", serpent.Again: "mark-again", serpent.Slide: "mark-to",
		serpent.Miss: "mark-miss", serpent.Trap: "mark-trap", serpent.Prize: "mark-prize",
	}[effect]
}

func (s *spiral) marks() {
	for square := range s.game.Marks {
		marks := s.state.MarksAt(square)
		if len(marks) == 0 {
			continue
		}
		at := s.centre(square)
		s.disc(at, 46, "#ffffff")
		if s.small {
			s.use(MarkSymbol(marks[0].Effect), at, 70)
			continue
		}
		s.text(strconv.Itoa(square), at.plus(0, -24), 25, ink)
		// One mark has the room under the number, and more share it.
		places := [][]Point{{{0, 14}}, {{-20, 10}, {20, 10}}, {{-24, 3}, {24, 3}, {0, 27}}, {{-22, 1}, {22, 1}, {-15, 26}, {15, 26}}}[min(len(marks), 4)-1]
		scale := [...]float64{1, 0.66, 0.54, 0.48}[len(places)-1]
		for i, place := range places {
			s.mark(marks[i], at.plus(place.X, place.Y), scale)
		}
	}
}

func (s *spiral) mark(mark serpent.Mark, at Point, scale float64) {
	if mark.Effect != serpent.Slide {
		s.use(MarkSymbol(mark.Effect), at, 52*scale)
		return
	}
	to := strconv.Itoa(mark.To)
	s.use("mark-to", at.plus(-22*scale, -2), 32*scale)
	s.text(to, at.plus(15*scale, -2), min(30, 60/float64(len(to)))*scale, "#a82b20")
}
