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
	s := &serpentSimulator{game: t.game, state: t.game.NewState(), marked: t.marked}
	for seat, name := range t.bots {
		s.random[seat] = name == bot.Random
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
	game    *serpent.Game
	state   *serpent.State
	players [serpent.MaxPlayers]*bot.Serpent
	random  [serpent.MaxPlayers]bool
	moves   [2 * serpent.MaxAnimals]serpent.Move
	// landings counts the moves of one game by their square. A pass counts on square 0.
	landings [serpent.MaxSquares + 1]int
	marked   []int
	marks    counter
}

func (sim *serpentSimulator) play(game *botGame, into *tally) {
	s, g := sim.state, sim.game
	s.Reset()
	var ascent, ascender int
	// The sticks are thrown a turn ahead, so that the processor never waits for them.
	for next := g.Throw(&game.chance.Dice); !s.Over() && !game.stopped.Load(); {
		seat, score := s.Seat(), next
		next = g.Throw(&game.chance.Dice)
		var move serpent.Move
		if sim.random[seat] {
			// The same as the random bot's Choose, which takes a tenth of the time just to be called.
			moves := s.AppendMoves(sim.moves[:0], score)
			move = moves[game.chance.Minds.IntN(len(moves))]
		} else {
			move = sim.players[seat].Choose(s, score, &game.chance.Minds)
		}
		if game.writer != nil {
			game.writer.write(move.Notation(score))
			game.writer.endTurn()
		}
		sim.landings[move.To]++
		switch outcome := s.Apply(score, move); {
		case outcome.Destroyed:
			into.add(catchesBySquare, int(move.To), 1)
		case move.Verb == serpent.Run:
		case move.Verb == serpent.GoHome:
			sim.landings[0]--
			into.add(movesHome, 0, 1)
		case move.Verb == serpent.Ascend && ascent == 0:
			ascent, ascender = s.Turn(), g.SideOf(seat)+1
		}
	}
	sim.count(into, game.number, ascent, ascender)
}

func (sim *serpentSimulator) count(into *tally, number, ascent, ascender int) {
	turns, winner := sim.state.Turn(), sim.state.Winner()
	into.addGame(turns, winner == 1)
	into.add(gamesByWinner, winner, 1)
	for i, square := range sim.marked {
		sim.marks.add(i, sim.landings[square])
	}
	into.addUses(marksLandedOn, sim.marks, winner == 1)
	landings := sim.landings[:sim.game.Squares+1]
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
