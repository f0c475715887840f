package playtest

import (
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/serpent"
)

// What is counted of Serpent. The last takes three topics, as tally.addUses has it.
const (
	gamesByWinner = firstGameTopic + iota
	gamesByFirstAscent
	gamesByChase
	winsByAnimalsLeft
	firstToAscendWins
	landingsBySquare
	catchesBySquare
	movesHome
	marksLandedOn
)

// The groups that Serpent's examples come from, all by turns.
const (
	decidedGames  = "decided"
	comebackGames = "comeback"
	drawnGames    = "drawn"
)

type serpentTester struct {
	game *serpent.Game
	bots []bot.Name
	// marked lists the marked squares.
	marked []int
}

func newSerpentTester(g *serpent.Game, bots []bot.Name) serpentTester {
	t := serpentTester{game: g, bots: bots}
	for square := range g.Marks {
		if len(g.MarksAt(square)) > 0 {
			t.marked = append(t.marked, square)
		}
	}
	return t
}

func (t serpentTester) newSimulator() (_ simulator, err error) {
	s := &serpentSimulator{game: t.game, state: t.game.NewState(), marked: t.marked, allRandom: true}
	for seat, name := range t.bots {
		s.allRandom = s.allRandom && name == bot.Random
		if s.players[seat], err = bot.NewSerpent(t.game, name); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// findRule takes a mark's key, or a square's number for any of its marks.
func (t serpentTester) findRule(key string) (houseRule, bool) {
	found := houseRule{key: key}
	var titles []message.Message
	for _, square := range t.marked {
		for _, mark := range t.game.MarksAt(square) {
			if found.is(mark.KeyOn(square)) {
				found.forbids = found.forbids || mark.Effect == serpent.Safe
				titles = append(titles, mark.SayOn(square))
			}
		}
	}
	found.title = message.Or(titles)
	return found, len(titles) > 0
}

func (t serpentTester) describe(counted *tally, r *Result) {
	r.Serpent = serpentDetails(t.game, t.marked, counted, r.Games)
	r.Findings = serpentFindings(t.game, r, counted, t.bots)
	r.addSerpentExamples(counted)
}

type serpentSimulator struct {
	game      *serpent.Game
	state     *serpent.State
	players   [serpent.MaxPlayers]*bot.Serpent
	allRandom bool
	// random's Landings count the moves of one game, whoever plays it.
	random serpent.RandomPlayer
	marked []int
	marks  counter
}

func (sim *serpentSimulator) play(game *botGame, into *tally) {
	s, g := sim.state, sim.game
	s.Reset()
	var ascent, ascender int
	for !s.Over() && !game.stopped.Load() {
		score, move := sim.nextTurn(game)
		seat := s.Seat()
		if game.writer != nil {
			game.writer.write(move.Notation(score))
			game.writer.endTurn()
		}
		sim.random.Landings[move.To]++
		switch outcome := s.Apply(score, move); {
		case outcome.Caught:
			into.add(catchesBySquare, int(move.To), 1)
		case outcome.Ascended && ascent == 0:
			ascent, ascender = s.Turn(), g.SideOf(seat)+1
		case move.Verb == serpent.GoHome:
			sim.random.Landings[0]--
			into.add(movesHome, 0, 1)
		}
	}
	sim.count(into, game.number, ascent, ascender)
}

// nextTurn gives a turn to apply. Random players first play through those that count only as landings.
func (sim *serpentSimulator) nextTurn(game *botGame) (int, serpent.Move) {
	s, dice, minds := sim.state, &game.chance.Dice, &game.chance.Minds
	switch {
	case !sim.allRandom:
		score := sim.game.Throw(dice)
		return score, sim.players[s.Seat()].Choose(s, score, minds)
	case game.writer != nil:
		return sim.random.Advance(s, 0, dice, minds)
	default:
		return sim.random.Advance(s, sim.game.TurnLimit, dice, minds)
	}
}

func (sim *serpentSimulator) count(into *tally, number, ascent, ascender int) {
	turns, winner := sim.state.Turn(), sim.state.Winner()
	into.addGame(turns, winner == 1)
	into.add(gamesByWinner, winner, 1)
	for i, square := range sim.marked {
		times := sim.random.Landings[square]
		if sim.game.HasMark(square, serpent.Prize) && len(sim.game.MarksAt(square)) == 1 {
			times = min(times, 1) // it is gone then
		}
		sim.marks.add(i, times)
	}
	into.addUses(marksLandedOn, sim.marks, winner == 1)
	landings := sim.random.Landings[:sim.game.Squares+1]
	into.counts[landingsBySquare].merge(landings)
	clear(landings)
	if ascent > 0 {
		into.add(gamesByFirstAscent, ascent, 1)
		into.add(gamesByChase, turns-ascent, 1)
	}
	if winner == 0 {
		into.remember(outcome{drawnGames, turns, 0}, number)
		return
	}
	into.add(winsByAnimalsLeft, sim.state.Left(winner-1), 1)
	group := comebackGames
	if winner == ascender {
		into.add(firstToAscendWins, 0, 1)
		group = decidedGames
	}
	into.remember(outcome{group, turns, 0}, number)
}
