package playtest

import (
	"coil/rules/bot"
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
	marksLandedOn
)

// The groups that Serpent's examples come from, all by turns.
const (
	decidedGames  = "decided"
	comebackGames = "comeback"
	drawnGames    = "drawn"
)

type serpentTable struct {
	game    *serpent.Game
	state   *serpent.State
	names   []bot.Name
	players [serpent.MaxPlayers]*bot.Serpent
	random  [serpent.MaxPlayers]bool
	moves   [2 * serpent.MaxAnimals]serpent.Move
	// landings counts the moves of one game by their square. A pass counts on square 0.
	landings [serpent.MaxSquares + 1]int
	marked   []int
	marks    counter
}

func newSerpentTable(g *serpent.Game, names []bot.Name) (_ table, err error) {
	t := &serpentTable{game: g, state: g.NewState(), names: names}
	for seat, name := range names {
		t.random[seat] = name == bot.Random
		if t.players[seat], err = bot.NewSerpent(g, name); err != nil {
			return nil, err
		}
	}
	for square, mark := range g.Marks {
		if mark.Effect != serpent.Unmarked {
			t.marked = append(t.marked, square)
		}
	}
	return t, nil
}

func (t *serpentTable) play(d *deal, into *tally) {
	s, g := t.state, t.game
	s.Reset()
	var ascent, ascender int
	// The sticks are thrown a turn ahead, so that the processor never waits for them.
	for next := g.Throw(&d.Dice); !s.Over() && !d.stopped.Load(); {
		seat, score := s.Seat(), next
		next = g.Throw(&d.Dice)
		var move serpent.Move
		if t.random[seat] {
			// The same as the random bot's Choose, which takes a tenth of the time just to be called.
			moves := s.AppendMoves(t.moves[:0], score)
			move = moves[d.Minds.IntN(len(moves))]
		} else {
			move = t.players[seat].Choose(s, score, &d.Minds)
		}
		if d.scribe != nil {
			d.scribe.write(move.Notation(score))
			d.scribe.endTurn()
		}
		t.landings[move.To]++
		if s.Apply(score, move).Destroyed {
			into.add(catchesBySquare, int(move.To), 1)
		} else if move.Verb == serpent.Ascend && ascent == 0 {
			ascent, ascender = s.Turn(), seat+1
		}
	}
	t.count(into, d.number, ascent, ascender)
}

func (t *serpentTable) count(into *tally, number, ascent, ascender int) {
	turns, winner := t.state.Turn(), t.state.Winner()
	into.addGame(turns, winner == 1)
	into.add(gamesByWinner, winner, 1)
	for i, square := range t.marked {
		t.marks.add(i, t.landings[square])
	}
	into.addUses(marksLandedOn, t.marks, winner == 1)
	landings := t.landings[:t.game.Squares+1]
	into.counts[landingsBySquare].merge(landings)
	clear(landings)
	if ascent > 0 {
		into.add(gamesByFirstAscent, ascent, 1)
		into.add(gamesByChase, turns-ascent, 1)
	}
	if winner == 0 {
		into.remember(description{drawnGames, turns, 0}, number)
		return
	}
	into.add(winsByAnimalsLeft, t.state.Left(winner-1), 1)
	group := comebackGames
	if winner == ascender {
		into.add(firstToAscendWins, 0, 1)
		group = decidedGames
	}
	into.remember(description{group, turns, 0}, number)
}

func (t *serpentTable) describe(counted *tally, r *Result) {
	r.Serpent = serpentDetails(t.game, t.marked, counted, r.Games)
	r.addSerpentFindings(t.names)
	r.addSerpentExamples(counted)
}
