package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

// wilderness is a random board on which every token can be reached over ground, with time to spare.
func wilderness(seed uint64, side, tokens int) string {
	random := rules.NewRand(seed, 0)
	rows := make([][]byte, side)
	for y := range rows {
		rows[y] = []byte(strings.Repeat(".", side))
		for x := range side {
			if random.IntN(100) < 22 && (x > 2 || y > 2) {
				rows[y][x] = "T~o#"[random.IntN(4)]
			}
		}
	}
	reached, seen := [][2]int{{0, 1}}, map[[2]int]bool{{0, 1}: true}
	for i := 0; i < len(reached); i++ {
		for d := salamamba.North; d <= salamamba.West; d++ {
			dx, dy := d.Delta()
			x, y := reached[i][0]+dx, reached[i][1]+dy
			if min(x, y) >= 0 && max(x, y) < side && rows[y][x] == '.' && !seen[[2]int{x, y}] {
				reached, seen[[2]int{x, y}] = append(reached, [2]int{x, y}), true
			}
		}
	}
	var spaces, lines []string
	for i := range tokens {
		cell := reached[len(reached)-1-i*(len(reached)-1)/tokens]
		spaces = append(spaces, salamamba.CellName(cell[0], cell[1]))
	}
	for _, row := range rows {
		lines = append(lines, string(row))
	}
	supply := []string{"{S: 2, L: 2, SS: 2, SL: 2, LR: 1, SSS: 1}", "{S: 1, L: 1, SS: 1}", "{S: 3, L: 3, SSSS: 2, SLRS: 1, LL: 2}"}[seed%3]
	goal := []string{"", ", head at a.B2", ", head out"}[seed/3%3]
	return fmt.Sprintf(`
format: 1
game: salamamba
title: Wilderness
sections: {a: {map: "%s", spaces: [%s]}}
layout: {a: {at: A1}}
bags: {a: {gnome: %d, animal1: %d, balloon: 1, jug: 1, shovel: 1, broom: 1}}
pieces: %s
dust: {SSS: 1, SL: 1}
tunnels: [1, 2]
dice: {magic: [hat1, hat1, hat2, eye, arc], snake: [1, 2, 3]}
track: {last: %d, stars: [0]}
start: a.A2 E
exits: [a.A2 W]
goal: [have 3 gnome%s]
`, strings.Join(lines, `\n`), strings.Join(spaces, ", "), tokens/2-1, tokens/2-3, supply, min(12*side, 450), goal)
}

func TestNobodyStallsOnRandomBoards(t *testing.T) {
	const boards = 36
	var expert, casual float64
	for seed := range uint64(boards) {
		g := compile[*salamamba.Game](t, wilderness(seed, 8+int(seed%5), 8))
		e, _ := playAll(t, g, bot.Expert, 4)
		c, _ := playAll(t, g, bot.Casual, 20)
		expert, casual = expert+e/boards, casual+c/boards
	}
	assert.InDelta(t, 1, expert, 1e-9)
	assert.Greater(t, casual, 0.9)
}

func TestTheLargestBoardCanBePlayed(t *testing.T) {
	g := compile[*salamamba.Game](t, wilderness(0, salamamba.MaxBoardSide, salamamba.MaxTokens))
	for _, name := range []bot.Name{bot.Casual, bot.Expert} {
		won, _ := playAll(t, g, name, 2)
		assert.InDelta(t, 1, won, 0, name)
	}
}

func TestATurnThatCouldGoOnForEverEnds(t *testing.T) {
	g := compile[*salamamba.Game](t, box+island+`
bags: {a: {}, b: {gnome: 1}}
goal: [have 1 gnome]
tokens: {wand: {use: [give wand, moves +1]}}
rules: {gift: {when: turn 1, do: [give wand]}}`)
	for _, name := range bot.Names() {
		won, _ := playAll(t, g, name, 1)
		assert.Zero(t, won, name)
	}
}
