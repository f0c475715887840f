package playtest

import (
	"math"
	"slices"

	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/serpent"
)

func serpentFindings(g *serpent.Game, r *Result, t *tally, bots []bot.Name) (f findings) {
	d := r.Serpent
	if r.Wins == 0 {
		f.doubt("For player 1 ({bot}), no win found in {games}.", botName(bots[0]), gameCount(r.Games))
	}
	if f.addRival(t, bots[0]); t.rival == nil {
		f.addUpset(d.Seats, bots)
	}
	if r.Wins > 0 {
		f.note("wins", "Player 1 ({bot}) wins {rate} of {games} ({interval}). A game usually takes {low, number} to {high, number} turns.",
			botName(bots[0]), percent(r.WinRate), gameCount(r.Games), r.interval(), r.Turns.Low, r.Turns.High)
	}
	if r.Games < fewestToJudge {
		return f
	}
	if len(slices.Compact(slices.Clone(bots))) == 1 {
		f.addSeats(g, r)
	}
	if d.Draws.WinRate >= 0.02 {
		f.warn("wins", "{share} of the games reach the turn limit and are drawn.", percent(d.Draws.WinRate))
	}
	// There is no chase where the first ascent wins, or where nobody can hunt.
	if d.Chase.Most > 0 && (!g.WayHome || g.Lion > 0) {
		f.add("chase", d.Chase.Median > 2*d.Race.Median, message.New(
			"The first animal typically ascends in turn {turn, number}, and the chase then lasts {turns}; one in ten drags on past {long, number}.",
			d.Race.Median, turnCount(d.Chase.Median), d.Chase.High))
		f.note("chase", "The side that ascends first wins {share} of the time.", percent(d.FirstToAscend.WinRate))
	}
	if d.Passes >= 0.25 {
		f.warn("board", "{share} of all turns are passes. More special scores would keep the players busier.", percent(d.Passes))
	}
	var idle []message.Message
	for _, mark := range d.Marks {
		if ratio(mark.Games, r.Games) < seldom {
			idle = append(idle, mark.Said)
		}
	}
	f.warnOf("rules", "Hardly anybody lands on {count, plural, one {square} other {the squares}} {squares}.", idle)
	return f
}

// addSeats looks for a seat that is ahead of its fair share by more than chance, among players of one strength.
func (f *findings) addSeats(g *serpent.Game, r *Result) {
	d := r.Serpent
	best, sides := 0, 0
	for seat, rate := range d.Seats {
		if g.SideOf(seat) == seat {
			sides++
		}
		if rate.Wins > d.Seats[best].Wins {
			best = seat
		}
	}
	// The best of several seats is picked after the fact, so it has to clear a wider interval.
	const z99 = 2.576
	decided, fair := r.Games-d.Draws.Wins, 1/float64(sides)
	low, _ := wilson(d.Seats[best].Wins, decided, z99)
	switch lead := ratio(d.Seats[best].Wins, decided) - fair; {
	case low <= fair:
		f.note("wins", "No seat has a clear advantage.")
	case lead < 0.03:
		f.note("wins", "Player {seat} has a slight advantage, {lead} above a fair share.", best+1, pointCount(lead))
	default:
		f.warn("wins", "Player {seat} has an advantage, {lead} above a fair share.", best+1, pointCount(lead))
	}
}

func (r *Result) addSerpentExamples(t *tally) {
	lasted := func(o outcome) message.Message { return message.New("Over after {turns}.", turnCount(o.first)) }
	r.addExample(t, "typical-game", "A typical game", outcome{decidedGames, r.Turns.Median, 0}, lasted)
	r.addExample(t, "comeback", "A comeback", outcome{comebackGames, r.Turns.Median, 0}, func(o outcome) message.Message {
		return message.New("The first to ascend loses, after {turns}.", turnCount(o.first))
	})
	r.addExample(t, "quick-game", "A quick game", outcome{decidedGames, 0, 0}, lasted)
	r.addExample(t, "long-chase", "A long chase", outcome{decidedGames, math.MaxInt32, 0}, lasted)
	r.addExample(t, "draw", "A draw", outcome{drawnGames, 0, 0}, lasted)
}
