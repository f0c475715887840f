package draw_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/draw"
	"coil/rules"
	"coil/rules/salamamba"
)

const glade = `format: 1
game: salamamba
title: Glade
sections:
  glade: {map: "....D\n.T~..\n..=..\n", spaces: [C1, A3], passages: [B3-D3], back: Fly Agaric}
layout: {glade: {at: A1}}
bags: {glade: {gnome: 1, key: 1}}
pieces: {S: 2, L: 2, SS: 1}
dice: {magic: [hat1, eye, arc], snake: [1, 3]}
track: {last: 9, stars: [0, 2]}
start: glade.A1 E
goal: [have 1 gnome]
rules: {unlock: {when: collect key, do: [open glade.E1]}}
`

func start(t testing.TB, source string) rules.State {
	t.Helper()
	game, err := editor.Read([]byte(source)).Rules("")
	require.NoError(t, err)
	return game.Start(1)
}

func play(t *testing.T, state rules.State, actions ...string) {
	t.Helper()
	for _, action := range actions {
		_, violation := state.Play(rules.Attempt{Words: strings.Fields(action)})
		require.Nil(t, violation, action)
	}
}

// sound checks that a picture is XML without styles, and defines all that it uses.
func sound(t *testing.T, svg string) {
	t.Helper()
	defined := map[string]bool{}
	var used []string
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(t, err)
		element, _ := token.(xml.StartElement)
		for _, attribute := range element.Attr {
			switch attribute.Name.Local {
			case "style":
				t.Fatal("pages allow no style attribute")
			case "id":
				defined[attribute.Value] = true
			case "href":
				used = append(used, attribute.Value[1:])
			}
		}
	}
	for _, symbol := range used {
		require.True(t, defined[symbol], symbol)
	}
	require.NotContains(t, svg, "NaN")
	require.NotContains(t, svg, "%!")
}

func TestEveryPositionOfRandomGamesCanBeDrawn(t *testing.T) {
	sound(t, draw.Sprite())
	for _, name := range content.Names() {
		scenario, _ := content.Load(name)
		game, err := scenario.Rules("")
		require.NoError(t, err)
		sound(t, draw.Thumbnail(game).SVG())
		state, random := game.Start(1), rules.NewRand(1, 0)
		for step := 0; step < 150 && state.Status().Result == rules.Open; step++ {
			if legal := state.Legal(); len(legal) > 0 {
				play(t, state, strings.Join(state.Draw(strings.Fields(legal[random.IntN(len(legal))].Action), &random), " "))
			} else {
				_, violation := state.EndTurn()
				require.Nil(t, violation)
			}
			svg := draw.Board(state, draw.Options{}).SVG()
			sound(t, svg)
			require.Less(t, len(svg), 64<<10)
		}
	}
}

func TestWhatMovesLiesWhereTheGeometrySays(t *testing.T) {
	state := start(t, glade)
	play(t, state, "roll hat1 3", "grow E", "grow E C1=key", "shrink")
	board, track := draw.Board(state, draw.Options{}), draw.Track(state, 0, draw.Options{})

	assert.Len(t, board.Centres, 15)
	assert.InDelta(t, 2*board.Cell, board.Centres["C1"].X-board.Centres["A1"].X, 0)
	assert.Contains(t, board.SVG(), fmt.Sprintf(`data-move="head" transform="translate(%v)"`, board.Centres["C1"]))
	assert.Contains(t, board.SVG(), fmt.Sprintf(`data-move="tail" transform="translate(%v)"`, board.Centres["A1"]))
	assert.Contains(t, track.SVG(), fmt.Sprintf(`data-move="witch" transform="translate(%v)"`, track.Centres["1"]))
	assert.Contains(t, board.SVG(), "#scene-doorway", "the key has opened the door")
	assert.NotContains(t, board.SVG(), `#scene-door"`)
}

func TestAnUnseenTokenShowsOnlyWhenRevealed(t *testing.T) {
	state := start(t, glade)
	plain := draw.Board(state, draw.Options{}).SVG()
	assert.Equal(t, 2, strings.Count(plain, `href="#back-fly-agaric"`))
	assert.NotContains(t, plain, "gnome")
	assert.Contains(t, draw.Board(state, draw.Options{Reveal: map[string]string{"C1": "gnome"}}).SVG(), "#picture-gnome")

	play(t, state, "roll eye 1", "peek C1=key")
	peeked := draw.Board(state, draw.Options{Reveal: map[string]string{"C1": "gnome"}}).SVG()
	assert.Contains(t, peeked, "#picture-key")
	assert.Contains(t, peeked, "#sign-eye")
	assert.NotContains(t, peeked, "gnome")
}

func TestSquaresOfTheSpiralNeverOverlap(t *testing.T) {
	for _, squares := range []int{2, 3, 10, 88, 1000} {
		picture := draw.Board(start(t, fmt.Sprintf("format: 1\ngame: serpent\ntitle: T\nplayers: 6\nanimals: 9\nsquares: %d\n", squares)), draw.Options{})
		sound(t, picture.SVG())
		require.Len(t, picture.Centres, squares+6)
		for name, a := range picture.Centres {
			require.True(t, a.X >= 50 && a.Y >= 50 && a.X <= picture.Width-50 && a.Y <= picture.Height-50, "%s of %d is cut off", name, squares)
			for other, b := range picture.Centres {
				if name != other && math.Hypot(a.X-b.X, a.Y-b.Y) < 0.9*picture.Cell {
					t.Fatalf("%s and %s of %d overlap", name, other, squares)
				}
			}
		}
		for square := 1; square < squares; square++ {
			a, b := picture.Centres[strconv.Itoa(square)], picture.Centres[strconv.Itoa(square+1)]
			require.Less(t, math.Hypot(a.X-b.X, a.Y-b.Y), 1.3*picture.Cell)
		}
	}
}

func TestAnimalsMoveFromTheirDen(t *testing.T) {
	state := start(t, "format: 1\ngame: serpent\ntitle: T\n")
	play(t, state, "6 enter")
	picture := draw.Board(state, draw.Options{})
	places := regexp.MustCompile(`data-move="player1" transform="translate\((.*?)\)"`).FindAllStringSubmatch(picture.SVG(), -1)
	require.Len(t, places, 3)
	assert.Equal(t, picture.Centres["1"].String(), places[2][1])
	assert.Nil(t, draw.Track(state, 0, draw.Options{}))
}

func TestAPieceHasItsShape(t *testing.T) {
	assert.Equal(t, map[string]draw.Point{"1": {X: 50, Y: 150}, "2": {X: 150, Y: 150}, "3": {X: 150, Y: 50}}, draw.Piece("SLS", false).Centres)
}

func TestNamesStayText(t *testing.T) {
	name := "<s\x00\"><script>&"
	for _, picture := range []*draw.Picture{
		draw.Token(salamamba.TokenKind{Key: name, Name: name, Picture: name}), draw.Portal(name), draw.Die(name), draw.Icon(name), draw.Passage(name, 1), draw.Piece(name, true),
	} {
		sound(t, picture.SVG())
		assert.NotContains(t, picture.SVG(), "<script")
	}
}

func BenchmarkBoard(b *testing.B) {
	for _, name := range []string{"hide-and-seek", "serpent"} {
		source, _ := content.Source(name)
		state := start(b, string(source))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(draw.Board(state, draw.Options{}).Linked("/sprite.svg"))), "bytes")
			}
		})
	}
}
