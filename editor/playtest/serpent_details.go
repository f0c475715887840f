package playtest

import (
	"strconv"

	"coil/rules/message"
	"coil/rules/serpent"
)

// SerpentDetails is what a result tells of a Serpent scenario.
type SerpentDetails struct {
	// Seats has the wins of each player or their team, and Draws the games that reached the turn limit.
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
		Passes:        ratio(landings.at(0), landings.total()+t.counts[movesHome].total()),
		Landed:        bySquare(landings),
		Caught:        bySquare(t.counts[catchesBySquare]),
		Marks:         []Use{},
	}
	for seat := range g.Players {
		d.Seats = append(d.Seats, newRate(t.counts[gamesByWinner].at(g.SideOf(seat)+1), games))
	}
	for i, square := range marked {
		var marks []message.Message
		for _, mark := range g.MarksAt(square) {
			marks = append(marks, mark.Say())
		}
		d.Marks = append(d.Marks, t.use(marksLandedOn, i, message.New("{square} ({mark})", square, message.Join(", ", marks))))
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
