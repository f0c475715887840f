package draw_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/draw"
	"coil/rules/salamamba"
)

func TestNoTwoKindsOfTokenLookAlike(t *testing.T) {
	game, err := editor.Read([]byte(`format: 1
game: salamamba
title: Larder
sections: {a: {map: "...............\n", spaces: [B1, C1, D1, E1, F1, G1, H1, I1, J1, K1, L1, M1, N1]}}
layout: {a: {at: A1}}
bags: {a: {berry: 1, string: 1, torte: 1, red: 1, blue: 1, twin1: 1, twin2: 1, gnome: 1, king: 1, portal-moon: 1, portal-mars: 1}}
portals: {moon: {}, mars: {}}
tokens:
  berry: {name: Strawberry}
  string: {name: String}
  torte: {name: Torte}
  red: {name: Little red hat}
  blue: {name: Little blue hat}
  twin1: {name: Twin}
  twin2: {name: Twin}
  king: {name: King, picture: gnome}
pieces: {S: 1}
dice: {magic: [hat1], snake: [1]}
track: {last: 9, stars: [0]}
start: a.A1 E
goal: [have 1 gnome]
`)).Rules("")
	require.NoError(t, err)
	larder, _ := game.(*salamamba.Game)
	set, letters := draw.TokensOf(larder), regexp.MustCompile(`>([^<]*)</text>|$`)
	for key, want := range map[string]string{
		"berry": "Stra", "string": "Stri", "torte": "Tor", "red": "LRH", "blue": "LBH", "twin1": "Tw1", "twin2": "Tw2",
		"gnome": "", "king": "Kin", "portal-moon": "Mo", "portal-mars": "Ma",
	} {
		kind, _ := larder.KindOf(key)
		assert.Equal(t, want, letters.FindStringSubmatch(set.Token(kind).Linked(""))[1], key)
	}
}

func TestAnExitUnderTheTailIsShownBesideIt(t *testing.T) {
	s, _ := content.Load("four-keys")
	game, err := s.Rules("")
	require.NoError(t, err)
	_, overTheSnake, _ := strings.Cut(draw.Board(game.Start(1), draw.Options{}).Linked(""), "#snake-tail")
	assert.Contains(t, overTheSnake, "#sign-exit")
	assert.Equal(t, 1, strings.Count(draw.Board(game.Start(1), draw.Options{Blank: true}).Linked(""), "#sign-exit"))
}
