package playtest

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"coil/rules/bot"
	"coil/rules/serpent"
)

// SerpentDetails is what a result tells of a Serpent scenario.
type SerpentDetails struct {
	// Seats has the wins of each player, and Draws the games that reached the turn limit.
	Seats []Rate `json:"seats" nullable:"false"`
	Draws Rate   `json:"draws"`
	// Race is the turn in which the first animal ascended, and Chase how many turns the game lasted after that.
	Race  Spread `json:"race"`
	Chase Spread `json:"chase"`
	// FirstToAscend is how often the side that ascended first went on to win.
	FirstToAscend Rate `json:"first_to_ascend"`
	// AnimalsLeft is how many the winner still had.
	AnimalsLeft Spread `json:"animals_left"`
	// Passes is the share of turns without a move.
	Passes float64 `json:"passes"`
	// Landed counts the moves that ended on each square, and Caught the pieces destroyed there.
	Landed map[string]int `json:"landed" nullable:"false"`
	Caught map[string]int `json:"caught" nullable:"false"`
	// Marks is how often a piece landed on each marked square.
	Marks []Use `json:"marks" nullable:"false"`
}

func serpentDetails(g *serpent.Game, marked []int, t *tally, games int) *SerpentDetails {
	landings := t.counts[landingsBySquare]
	d := &SerpentDetails{
		Draws:         newRate(t.counts[gamesByWinner].at(0), games),
		Race:          t.counts[gamesByFirstAscent].spread(),
		Chase:         t.counts[gamesByChase].spread(),
		FirstToAscend: newRate(t.counts[firstToAscendWins].total(), t.counts[gamesByFirstAscent].total()),
		AnimalsLeft:   t.counts[winsByAnimalsLeft].spread(),
		Passes:        ratio(landings.at(0), landings.total()),
		Landed:        bySquare(landings),
		Caught:        bySquare(t.counts[catchesBySquare]),
		Marks:         []Use{},
	}
	for seat := range g.Players {
		d.Seats = append(d.Seats, newRate(t.counts[gamesByWinner].at(seat+1), games))
	}
	for i, square := range marked {
		d.Marks = append(d.Marks, t.use(marksLandedOn, i, fmt.Sprintf("%d (%s)", square, g.Marks[square])))
	}
	return d
}

func bySquare(counts counter) map[string]int {
	named := map[string]int{}
	for square, n := range counts {
		if square > 0 && n > 0 {
			named[strconv.Itoa(square)] = n
		}
	}
	return named
}

func (r *Result) addSerpentFindings(bots []bot.Name) {
	d := r.Serpent
	if r.Wins == 0 {
		r.warn("wins", "For player 1 (%s), no win found in %s.", bots[0], count(r.Games, "game"))
	} else {
		r.note("wins", "Player 1 (%s) wins %s of %s (%s). A game usually takes %s to %s turns.",
			bots[0], percent(r.WinRate), count(r.Games, "game"), r.interval(), number(r.Turns.Low), number(r.Turns.High))
	}
	if r.Games < fewestToJudge {
		return
	}
	if len(slices.Compact(slices.Clone(bots))) == 1 {
		r.findSeats()
	}
	if d.Draws.WinRate >= 0.02 {
		r.warn("wins", "%s of the games reach the turn limit and are drawn.", percent(d.Draws.WinRate))
	}
	if d.Chase.Games > 0 {
		say := r.note
		if d.Chase.Median > 2*d.Race.Median {
			say = r.warn
		}
		say("chase", "The first animal typically ascends in turn %s, and the chase then lasts %s; one in ten drags on past %s.",
			number(d.Race.Median), count(d.Chase.Median, "turn"), number(d.Chase.High))
		r.note("chase", "The side that ascends first wins %s of the time.", percent(d.FirstToAscend.WinRate))
	}
	if d.Passes >= 0.25 {
		r.warn("board", "%s of all turns are passes. More special scores would keep the players busier.", percent(d.Passes))
	}
	var idle []string
	for _, mark := range d.Marks {
		if ratio(mark.Games, r.Games) < seldom {
			idle = append(idle, mark.Name)
		}
	}
	r.warnOf("rules", "Hardly anybody lands on square %s.", "Hardly anybody lands on the squares %s.", idle)
}

// findSeats looks for a seat that is ahead of its fair share by more than chance, among players of one strength.
func (r *Result) findSeats() {
	d := r.Serpent
	best := 0
	for seat, rate := range d.Seats {
		if rate.Wins > d.Seats[best].Wins {
			best = seat
		}
	}
	// The best of several seats is picked after the fact, so it has to clear a wider interval.
	const z99 = 2.576
	decided, fair := r.Games-d.Draws.Wins, 1/float64(len(d.Seats))
	low, _ := wilson(d.Seats[best].Wins, decided, z99)
	lead := ratio(d.Seats[best].Wins, decided) - fair
	switch {
	case low <= fair:
		r.note("wins", "No seat has a clear advantage.")
	case lead < 0.03:
		r.note("wins", "Player %d has a slight advantage, %s above a fair share.", best+1, points(lead))
	default:
		r.warn("wins", "Player %d has an advantage, %s above a fair share.", best+1, points(lead))
	}
}

func (r *Result) addSerpentExamples(t *tally) {
	lasted := func(d outcome) string { return "Over after " + count(d.first, "turn") + "." }
	r.addExample(t, "typical-game", "A typical game", outcome{decidedGames, r.Turns.Median, 0}, lasted)
	r.addExample(t, "comeback", "A comeback", outcome{comebackGames, r.Turns.Median, 0}, func(d outcome) string {
		return "The first to ascend loses, after " + count(d.first, "turn") + "."
	})
	r.addExample(t, "quick-game", "A quick game", outcome{decidedGames, 0, 0}, lasted)
	r.addExample(t, "long-chase", "A long chase", outcome{decidedGames, math.MaxInt32, 0}, lasted)
	r.addExample(t, "draw", "A draw", outcome{drawnGames, 0, 0}, lasted)
}
