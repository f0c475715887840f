package playtest

import (
	"sync/atomic"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// tester is what a playtest needs to know of a game.
type tester interface {
	// newSimulator seats the bots.
	newSimulator() (simulator, error)
	// findRule finds a rule, a ban or a mark by its key.
	findRule(key string) (houseRule, bool)
	// describe adds the game's own details, findings and examples to a result.
	describe(t *tally, r *Result)
}

func newTester(game rules.Game, bots []bot.Name) (tester, error) {
	switch g := game.(type) {
	case *salamamba.Game:
		return salamambaTester{g, bots[0]}, nil
	case *serpent.Game:
		return newSerpentTester(g, bots), nil
	}
	return nil, message.Errorf("no bot plays {game}", game.Name())
}

// simulator plays game after game of one variant, for one worker.
type simulator interface {
	// play plays a game to its end and counts it. Once the game is stopped it may leave the tally in any state.
	play(game *botGame, into *tally)
}

// botGame is what makes one game differ from the next.
type botGame struct {
	number, stars int
	chance        bot.Chance
	stopped       *atomic.Bool
	// writer is nil unless the game is to be written down.
	writer *recordWriter
}

func newBotGame(seed uint64, number, stars int, stopped *atomic.Bool) botGame {
	return botGame{number: number, stars: stars, chance: bot.NewChance(seed, number), stopped: stopped}
}
