package analysis_test

import (
	"fmt"
	"math"
	"testing"

	"coil/content"
	"coil/editor"
	"coil/replay"
	"coil/rules/bot"
)

// gameOf finds a bot's game that lasts about so many turns.
func gameOf(b *testing.B, name string, stars int, player bot.Name, turns int) *replay.Game {
	scenario, _ := content.Load(name)
	for number := 0; ; number++ {
		if game := botGame(b, scenario, stars, number, player); game.Status.Turn >= turns && game.Status.Turn <= turns+turns/50 {
			return game
		}
	}
}

func BenchmarkAnalysis(b *testing.B) {
	for name, game := range map[string]*replay.Game{
		"hide-and-seek-25-turns":    gameOf(b, "hide-and-seek", 3, bot.Casual, 25),
		"where-is-the-egg-25-turns": gameOf(b, "where-is-the-egg", 3, bot.Casual, 25),
		"four-keys-40-turns":        gameOf(b, "four-keys", 3, bot.Casual, 40),
		"serpent-400-turns":         gameOf(b, "serpent", 1, bot.Random, 400),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				analyse(b, game)
			}
		})
	}
}

// calibration collects how positions were rated, and how their games ended.
type calibration struct {
	// By tenths of win chance. A game's positions in one tenth count as one, as they share its end.
	games, rated, won [10]float64
	luck, loss        []float64
}

func (c *calibration) add(b *testing.B, game *replay.Game) {
	result := analyse(b, game)
	last := len(result.Turns) - 1
	chances := []float64{result.StartWinChance}
	for _, turn := range result.Turns[:last] {
		chances = append(chances, turn.WinChance)
	}
	var seen [10]bool
	for _, chance := range chances {
		if tenth := min(int(10*chance), 9); !seen[tenth] {
			seen[tenth] = true
			c.games[tenth]++
			c.rated[tenth] += chance
			c.won[tenth] += result.Turns[last].WinChance
		}
	}
	c.luck, c.loss = append(c.luck, result.Sides[0].Luck), append(c.loss, result.Sides[0].Loss)
}

// meanOf gives the mean in points, with two standard errors.
func meanOf(values []float64) string {
	var sum, squares float64
	for _, value := range values {
		sum, squares = sum+value, squares+value*value
	}
	n := float64(len(values))
	return fmt.Sprintf("%+.1f ± %.1f", 100*sum/n, 200*math.Sqrt((squares/n-sum*sum/n/n)/n))
}

// BenchmarkCalibration analyses one expert game for each iteration, and prints the tables in docs/analysis.md.
func BenchmarkCalibration(b *testing.B) {
	for name, scenarios := range map[string][]*editor.Scenario{
		"salamamba": {puzzle(b, "pond"), puzzle(b, "forest"), puzzle(b, "portals"), puzzle(b, "castle")},
		"serpent":   {read(b, "{format: 1, game: serpent, title: Short, squares: 24, animals: 2}")},
	} {
		b.Run(name, func(b *testing.B) {
			var c calibration
			for number := 0; b.Loop(); number++ {
				scenario := scenarios[number%len(scenarios)]
				game, _ := scenario.Rules("")
				c.add(b, botGame(b, scenario, 1+number%game.Levels(), number, bot.Expert))
			}
			for tenth, games := range c.games {
				won := c.won[tenth] / games
				fmt.Printf("| %d–%d%% | %.0f | %.0f%% | %.0f%% ± %.0f |\n",
					10*tenth, 10*tenth+10, games, 100*c.rated[tenth]/games, 100*won, 200*math.Sqrt(won*(1-won)/games))
			}
			fmt.Printf("mean luck %s, mean loss %s\n", meanOf(c.luck), meanOf(c.loss))
		})
	}
}
