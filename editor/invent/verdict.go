package invent

import (
	"math"
	"slices"

	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/message"
	"coil/rules/serpent"
)

func percent(share float64) message.Message { return message.Percent(share, 0) }

// judge puts a chapter's figures into words, and says what gave way.
func (w *workshop) judge(c *Chapter) {
	c.GaveWay = append([]message.Message{}, w.gaveWay...)
	if w.isSerpent() {
		w.judgeSerpent(c)
	} else {
		w.judgeSalamamba(c)
	}
	if offBy(c.MeanTurns, w.turns) > playtest.LengthTolerance {
		c.giveWay("The length gave way: you asked for {wanted}, and the nearest that {limit, select, board {this board allows} box {the box allows} "+
			"ideas {these ideas allow} other {Coil found}} is {found}.", w.sayLength(w.turns), w.limit(c), w.sayLength(c.MeanTurns))
	}
	w.judgeIdeas(c)
	for _, problem := range editor.Check(c.Scenario) {
		c.giveWay("The check has a doubt that Coil could not mend: {problem}", problem.Sentence)
	}
}

func (c *Chapter) giveWay(pattern message.Pattern, args ...any) {
	c.GaveWay = append(c.GaveWay, message.New(pattern, args...))
}

// limit names what most likely stood in the way of a length.
func (w *workshop) limit(c *Chapter) string {
	switch {
	case w.keeps(Board):
		return "board"
	case len(c.Recipe.Ideas) > 0 && c.MeanTurns > w.turns:
		return "ideas"
	case w.Box && !w.isSerpent():
		return "box"
	}
	return ""
}

func (b *brief) sayLength(turns float64) message.Message {
	return message.New("{turns, plural, one {# turn} other {{turns, number} turns}} ({minutes})", max(1, round(turns)), playtest.SayMinutes(turns, turns, b.Pace))
}

func (w *workshop) judgeSalamamba(c *Chapter) {
	m, rates := c.Merits, make([]message.Message, len(c.Levels))
	for i, rate := range c.Levels {
		rates[i] = percent(rate)
	}
	c.Rules = salamambaOf(c.Scenario).SayGoal()
	c.Figures = message.New("On {games, number} fresh games the casual bot won {rate} at one star, and a game took {length}. With two and three stars it won {rates}.",
		c.Games, rates[0], w.sayLength(c.MeanTurns), message.And(rates[1:]))
	c.Why = message.New("{skill}, {close} of games end closely, and the snake is stuck in {stuck} of turns.", saySkill(m), percent(m.Close), percent(m.Stuck))
	if math.Abs(c.WinRate-w.win) > playtest.Tolerance {
		c.giveWay("The win rate gave way: you asked for {wanted}, and the nearest is {found}.", percent(w.win), percent(c.WinRate))
	}
	var unboxed []string
	for _, name := range c.Recipe.Ideas {
		if idea := w.known[name]; w.Box && !idea.Inventing.Boxed {
			unboxed = append(unboxed, idea.Title)
		}
	}
	if unboxed != nil {
		c.giveWay("The box gave way, as it lacks the parts for {ideas}. Make do with toys, or print the kit with “Only what the box lacks”.", sayTitles(unboxed))
	}
	if w.Players != 0 {
		c.giveWay("Salamamba is played together by any number, so the number of players was left aside.")
	}
}

// clearLead is the least by which the expert must beat the casual bot for choices to be said to matter.
const clearLead = 0.04

func saySkill(m Merits) message.Message {
	if m.Expert-m.Casual < clearLead {
		return message.New("Choices matter little (the expert wins {expert} against the casual bot's {casual})", percent(m.Expert), percent(m.Casual))
	}
	return message.New("Choices matter (the expert wins {expert} against the casual bot's {casual})", percent(m.Expert), percent(m.Casual))
}

func (w *workshop) judgeSerpent(c *Chapter) {
	g, m, rates := serpentOf(c.Scenario), c.Merits, make([]message.Message, len(c.Seats))
	for i, rate := range c.Seats {
		rates[i] = percent(rate)
	}
	c.Rules = message.Sentences(message.New("{players} players race over {squares} squares, with {animals, plural, one {# animal} other {# animals}} each.",
		g.Players, g.Squares, g.Animals), message.Sentence(g.SayWin()))
	c.Figures = message.New("On {games, number} fresh games between casual bots the seats won {rates}, and a game took {length}.",
		c.Games, message.And(rates), w.sayLength(c.MeanTurns))
	c.Why = message.New("{skill}, whoever is first half way still loses {close} of games, and {stuck} of throws have no move.", saySkill(m), percent(m.Close), percent(m.Stuck))
	if unfairness(g, c.Seats) > playtest.SeatTolerance {
		c.giveWay("Fairness gave way: the seats win {rates}. Take turns at being player 1.", message.And(rates))
	}
	if w.Players != 0 && w.Players != g.Players {
		c.giveWay("The number of players gave way: these ideas take {players}.", g.Players)
	}
	if w.Win != nil {
		c.giveWay("In Serpent one of you always wins, so the win rate gave way to fair seats.")
	}
}

// unfairness is the farthest that a side lies from a fair share of the wins.
func unfairness(g *serpent.Game, seats []float64) (gap float64) {
	var sides []float64
	for seat, rate := range seats {
		if g.SideOf(seat) == seat {
			sides = append(sides, rate)
		}
	}
	for _, rate := range sides {
		gap = max(gap, math.Abs(rate-1/float64(len(sides))))
	}
	return gap
}

func (w *workshop) judgeIdeas(c *Chapter) {
	var titles []string
	var shares []message.Message
	for _, name := range w.plan.Ideas {
		title, inPlay := w.known[name].Title, c.Merits.InPlay[name]
		if !slices.Contains(c.Recipe.Ideas, name) {
			c.giveWay("“{idea}” gave way, as the board has no room for it.", title)
			continue
		}
		titles, shares = append(titles, title), append(shares, message.New("“{idea}” in {share}##of games", title, percent(inPlay)))
		if inPlay <= mostGames && slices.Contains(w.Ideas, name) {
			c.giveWay("“{idea}” gave way a little: it comes into play in only {share} of games.", title, percent(inPlay))
		}
	}
	if titles != nil {
		c.Rules = message.Sentences(c.Rules, message.New("With {ideas}.", sayTitles(titles)))
		c.Why = message.Sentences(c.Why, message.New("In play: {ideas} of games.", message.And(shares)))
	}
}

func sayTitles(titles []string) message.Message {
	quoted := make([]message.Message, len(titles))
	for i, title := range titles {
		quoted[i] = message.New("“{title}”##in quotation marks", title)
	}
	return message.And(quoted)
}
