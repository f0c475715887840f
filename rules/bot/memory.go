package bot

import (
	"math"

	"coil/rules"
	"coil/rules/bot/internal/salamambabot"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// memoryForPlayers is what the players of one playtest or analysis may keep between them.
const memoryForPlayers = 100 << 20

// MostAtOnce is how many players of a game should think at the same time, lest they take too much memory.
func MostAtOnce(game rules.Game) (int, error) {
	switch g := game.(type) {
	case *salamamba.Game:
		return max(1, memoryForPlayers/salamambabot.Memory(g)), nil
	case *serpent.Game:
		return math.MaxInt, nil
	}
	return 0, noBotFor(game)
}
