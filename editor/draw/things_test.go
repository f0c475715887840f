package draw_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/editor/draw"
	"coil/rules"
)

const fen = `format: 2
game: salamamba
title: Fen
sections: {fen: {map: "..m.\n..h.\n...."}}
layout: {fen: {at: A1}}
terrains: {mud: {sign: m}, hedge: {sign: h, like: obstacle}}
areas: {home: ["fen.A2:B3"]}
figures: {wolf: {at: fen.D3}, guard: {at: fen.D1, blocks: true}}
pieces: {S: 3}
dice: {magic: [eye], snake: [1]}
track: {last: 9, stars: [0]}
start: fen.A1 E
goal: [head in home]
rules: {dry: {when: grow, do: [set mud ground, move wolf to fen.C3, remove guard]}}
`

func TestABoardShowsAreasOwnTerrainAndFiguresAsTheyAreNow(t *testing.T) {
	game, err := editor.Read([]byte(fen)).Rules("")
	require.NoError(t, err)
	state := game.Start(1)
	board := draw.Board(state, draw.Options{})
	on := func(symbol, cell string, size float64) string {
		return fmt.Sprintf(`<use href="#%s" x="%v" y="%v"`, symbol, board.Centres[cell].X-size/2, board.Centres[cell].Y-size/2)
	}
	figure := func(n int, cell, shield string) string {
		return fmt.Sprintf(`<g data-move="figure%d" transform="translate(%v)"><use href="#figure-%s"`, n, board.Centres[cell], shield)
	}
	svg := board.Linked("")
	for _, part := range []string{
		on("scene-patch", "C1", 100), on("picture-mud", "C1", 68), on("scene-block", "C2", 100), on("picture-hedge", "C2", 68),
		figure(1, "D3", "shield"), figure(2, "D1", "barrier"), "#picture-house",
	} {
		assert.Contains(t, svg, part)
	}
	border, _, _ := strings.Cut(svg, `stroke-dasharray="12 12"`)
	assert.Equal(t, 8, strings.Count(border[strings.LastIndex(border, "<path"):], "M"), "an area of 2 by 2 has 8 outer sides")
	assert.Contains(t, board.Label, "wolf on D3 and guard on D1")

	for _, action := range []string{"roll eye 1", "grow E"} {
		_, violation := state.Play(rules.Attempt{Words: strings.Fields(action)})
		require.Nil(t, violation)
	}
	svg = draw.Board(state, draw.Options{}).Linked("")
	assert.Contains(t, svg, figure(1, "C3", "shield"))
	assert.NotContains(t, svg, "picture-mud")
	assert.NotContains(t, svg, "figure2")
	assert.Contains(t, draw.Board(state, draw.Options{Blank: true}).Linked(""), "figure-barrier", "a blank board marks where they start")
}
