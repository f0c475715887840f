package serpent

import (
	"slices"
	"strconv"

	"coil/rules/message"
)

// Aim is what a side races for. The last side in wins whatever the aim.
type Aim uint8

// The aims.
const (
	LastIn Aim = iota
	Ascents
	Catches
	Homecomings
	// PrizesTaken also ends the game when no prize is left.
	PrizesTaken
)

// Hit is what happens when an ordinary animal lands on an opponent.
type Hit uint8

// The hits.
const (
	Swap Hit = iota
	// SendHome makes the piece wait again, as an ordinary animal.
	SendHome
	NoHit
	// SendBack moves the piece so many squares back, or on to the next empty one behind. Past the end, it is sent home.
	SendBack
)

// Finish is what happens when an ordinary animal would pass the head.
type Finish uint8

// The finishes.
const (
	Exact Finish = iota
	// Bounce counts the rest back.
	Bounce
	// AnyFinish ends the move on the head.
	AnyFinish
)

// The words of a scenario file, in the order of their constants.
var (
	aimWords    = []string{"last", "divine", "catches", "home", "prizes"}
	hitWords    = []string{"swap", "home", "never", "back"}
	catchWords  = []string{"destroy", "home"}
	finishWords = []string{"exact", "bounce", "any"}
)

func (a Aim) String() string    { return aimWords[a] }
func (h Hit) String() string    { return hitWords[h] }
func (f Finish) String() string { return finishWords[f] }

// Win is an aim, and how often a side must reach it.
type Win struct {
	Aim   Aim
	Count int
}

// String is the win as a scenario file has it.
func (w Win) String() string {
	if w.Aim == LastIn {
		return w.Aim.String()
	}
	return w.Aim.String() + " " + strconv.Itoa(w.Count)
}

// Seat is how one player's animals look and move. What the seat does not change is the game's.
type Seat struct {
	// Name and Picture are empty unless the scenario gives them.
	Name, Picture string
	// Special and ThrowAgain list those of the scores that can be thrown, lowest first.
	Special, ThrowAgain []int
	// Bonus is added to each step and jump of the seat's ordinary animals.
	Bonus  int
	Hit    Hit
	Finish Finish
	// Back is how far SendBack sends a piece.
	Back int
	// Animals is how many the seat has, at most the game's.
	Animals int
	// Safe keeps ordinary animals from landing on the seat's pieces.
	Safe bool
	// HeadStart is the square where one of the seat's animals begins, or 0.
	HeadStart int

	noun message.Noun
}

// Noun is what the seat's animals are called: their Name, or else just "animal".
func (s *Seat) Noun() message.Noun { return s.noun }

// Seat describes a seat, from 0.
func (g *Game) Seat(seat int) *Seat { return &g.seats[seat] }

// SideOf is the lowest seat of a seat's team, or the seat itself. Both count from 0.
func (g *Game) SideOf(seat int) int { return int(g.sides[seat+1]) - 1 }

// allied is false if either is an empty square.
func (g *Game) allied(a, b Piece) bool {
	return a != 0 && g.sides[a>>sideShift] == g.sides[b>>sideShift]
}

// members lists the seats of a seat's side.
func (g *Game) members(seat int) (seats []int) {
	for other := range g.Players {
		if g.SideOf(other) == g.SideOf(seat) {
			seats = append(seats, other)
		}
	}
	return seats
}

// formTeams leaves out the seats that nobody has. If only one side would be left, everybody plays alone.
func (g *Game) formTeams() {
	g.Teams = nil
	for seat := range g.sides {
		g.sides[seat] = uint8(seat)
	}
	for _, written := range g.writtenTeams {
		team := slices.DeleteFunc(slices.Clone(written), func(seat int) bool { return seat >= g.Players })
		if len(team) < 2 || len(team) == g.Players {
			continue
		}
		g.Teams = append(g.Teams, team)
		for _, seat := range team {
			g.sides[seat+1] = uint8(team[0] + 1)
		}
	}
}

// MarksAt lists all marks of a square, in the order of their effects.
func (g *Game) MarksAt(square int) (marks []Mark) {
	for effect := Safe; int(effect) < len(markWords); effect++ {
		switch {
		case !g.HasMark(square, effect):
		case effect == Slide:
			marks = append(marks, g.Marks[square])
		default:
			marks = append(marks, Mark{Effect: effect})
		}
	}
	return marks
}

// HasMark reports whether one of a square's marks has that effect.
func (g *Game) HasMark(square int, effect Effect) bool { return g.effects[square]&(1<<effect) != 0 }

// Format is the lowest format of scenario files that has all the keys and words which this game was written with.
func (g *Game) Format() int { return g.format }
