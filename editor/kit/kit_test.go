package kit_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/internal/pdf"
	"coil/editor/internal/pdftest"
	"coil/editor/kit"
	"coil/rules/salamamba"
)

// field is a board of two sections whose bags leave a row of tokens part filled.
func field(width, height int) string {
	return fmt.Sprintf(`format: 1
game: salamamba
title: Field
sections:
  west: {name: West, map: "%s", spaces: [A2, B2, C2, D2, A3, B3, C3, D3]}
  east: {name: East, map: "....\n....\n...D\n", spaces: [A1, B1, C1]}
layout: {west: {at: A1}, east: {at: %s1}}
bags: {west: {gnome: 7}, east: {key: 3}}
dice: {magic: [hat1, eye], snake: [1, 1, 2, 2, 3, 3]}
track: {last: 9, stars: [0]}
start: west.A1 E
goal: [have 1 gnome]
pieces: {S: 1, SL: 2}
`, strings.Repeat(strings.Repeat(".", width)+`\n`, height), salamamba.ColumnName(width))
}

func printed(t *testing.T, source string, o kit.Options) (file []byte, pages []pdftest.Page) {
	t.Helper()
	file, warnings, err := kit.PDF(editor.Read([]byte(source)), o)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	return file, pdftest.Pages(t, file)
}

// headed finds the numbers of the pages with a heading.
func headed(pages []pdftest.Page, heading string) (numbers []int) {
	for i, page := range pages {
		top := slices.DeleteFunc(slices.Clone(page.Words), func(w pdftest.Word) bool { return w.Top > 14 })
		if strings.Contains(pdftest.Page{Words: top}.Text(), heading) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func middles(page pdftest.Page, word string) (found [][2]float64) {
	for _, w := range page.Words {
		if w.Text == word {
			found = append(found, [2]float64{(w.Left + w.Right) / 2, (w.Top + w.Bottom) / 2})
		}
	}
	return found
}

func TestEveryBuiltInPrintsOnBothPapers(t *testing.T) {
	for _, name := range content.Names() {
		for _, paper := range []pdf.Paper{pdf.A4, pdf.Letter} {
			source, _ := content.Source(name)
			_, pages := printed(t, string(source), kit.Options{Paper: paper.Name})
			for _, page := range pages {
				assert.InDelta(t, paper.Width, page.Width, 0.1)
				assert.InDelta(t, paper.Height, page.Height, 0.1)
			}
			assert.Equal(t, []int{2, len(pages)}, headed(pages, "Log sheet"))
			assert.NotEmpty(t, headed(pages, "Board"))
			assert.Empty(t, headed(pages, "track: row"), "%s: the track fits one page", name)
			for _, front := range headed(pages, "fronts") {
				assert.Equal(t, 1, front%2, "%s: a front must be on the front of its leaf", name)
				assert.Contains(t, headed(pages, "backs"), front+1)
			}
		}
	}
}

const dots = 10 // in a millimetre

func inked(page image.Image, x, y int) bool {
	r, g, b, _ := page.At(x, y).RGBA()
	return min(r, g, b) < 0xE000
}

// extent is the distance between the first and the last ink along a row, in millimetres.
func extent(page image.Image, y float64, from, to float64) float64 {
	first, last := math.MaxInt, 0
	for x := int(from * dots); x < int(to*dots); x++ {
		if inked(page, x, int(y*dots)) {
			first, last = min(first, x), x
		}
	}
	return float64(last-first+1) / dots
}

func TestACellAndTheRulerMeasureWhatTheySay(t *testing.T) {
	for _, cell := range []float64{10, 17.5} {
		file, pages := printed(t, field(4, 3), kit.Options{Cell: cell, Paper: "letter"})
		number := headed(pages, "Board")[0]
		board, picture := pages[number-1], pdftest.Picture(t, file, number, 254)
		b, h := middles(board, "B")[0], middles(board, "H")[0]
		assert.InDelta(t, 6*cell, h[0]-b[0], 0.05)
		const border = 0.06
		assert.InDelta(t, (8+border)*cell, extent(picture, 24+1.7*cell, 0, board.Width), 0.25)
		assert.InDelta(t, 100, extent(picture, board.Height-15.5, 0, 115), 0.3)
	}
}

func TestBacksMeetTheirFronts(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		file, pages := printed(t, field(4, 3), kit.Options{Paper: paper})
		front, back := pages[2], pages[3]
		for kind, section := range map[string]string{"gnome": "West", "key": "East"} {
			fronts, backs := middles(front, kind), middles(back, section)
			require.Len(t, fronts, map[string]int{"gnome": 7, "key": 3}[kind])
			require.Len(t, backs, len(fronts))
			for _, f := range fronts {
				assert.True(t, slices.ContainsFunc(backs, func(b [2]float64) bool { return math.Hypot(front.Width-f[0]-b[0], f[1]-b[1]) < 0.05 }), "no back behind the %s at %v", kind, f)
			}
		}

		// The snake's orange must lie in the same places when the page is turned over.
		a, b := pdftest.Picture(t, file, 3, 127), pdftest.Picture(t, file, 4, 127)
		orange := func(page image.Image, x, y int) bool {
			red, green, blue, _ := page.At(x, y).RGBA()
			return red>>8 == 0xf0 && green>>8 == 0x8a && blue>>8 == 0x24
		}
		both, either := 0, 0
		for y := range a.Bounds().Dy() {
			for x := range a.Bounds().Dx() {
				if inFront, behind := orange(a, x, y), orange(b, int(front.Width*5)-1-x, y); inFront && behind {
					both++
				} else if inFront || behind {
					either++
				}
			}
		}
		assert.Greater(t, both, 8*either)
	}
}

func TestALargeBoardIsTiledWithEveryJoinNamed(t *testing.T) {
	_, pages := printed(t, field(20, 26), kit.Options{})
	tiles := headed(pages, "Board: row")
	require.Len(t, tiles, 9)
	var text strings.Builder
	for _, number := range tiles {
		text.WriteString(pages[number-1].Text() + " ")
	}
	for x := range 24 {
		assert.Contains(t, text.String(), " "+salamamba.ColumnName(x)+" ")
	}
	assert.Len(t, regexp.MustCompile(`Glue page \d+ here`).FindAllString(text.String(), -1), 12)
	assert.Contains(t, pages[tiles[0]-1].Text(), fmt.Sprintf("Glue page %d here", tiles[1]))
	assert.Contains(t, pages[tiles[0]-1].Text(), fmt.Sprintf("Glue page %d here", tiles[3]))
	assert.Contains(t, pages[tiles[3]-1].Text(), fmt.Sprintf("joins page %d", tiles[0]))
}

func TestTheKitServesEveryVariant(t *testing.T) {
	source := field(4, 3) + "variants:\n  more: {bags: {west: {gnome: 6, jug: 1}}, dust: {SS: 1}, tunnels: [2], track: {last: 12}}\n"
	file, pages := printed(t, source, kit.Options{})
	assert.Len(t, middles(pages[2], "gnome"), 7)
	for _, want := range []string{"magic jug (More)", "SS fairy dust (More)", "tunnel 2 (More)", "The witch’s track (More)", "door", "head", "tail", "draw from a cup", "snake die: fold"} {
		assert.Contains(t, pdftest.Text(t, file), want)
	}
	assert.Len(t, headed(pages, "Board"), 1)

	_, pages = printed(t, source, kit.Options{Variant: "more"})
	assert.Len(t, middles(pages[2], "gnome"), 6)
}

func TestAGiftHasATokenForEachTimeThatItCanBeGiven(t *testing.T) {
	source := field(4, 3) + `tokens: {cake: {name: Cake}, rain: {name: Drop}, once: {name: Crown}}
rules:
  baked: {when: collect key, do: [give cake]}
  shower: {when: every 2 turns, if: [have 15 rain], do: [witch +1]}
  drip: {when: every 2 turns, do: [give rain]}
  crowned: {when: collect gnome, once: true, do: [give once]}
`
	_, pages := printed(t, source, kit.Options{Cell: 12})
	for name, want := range map[string]int{"Cake": 3, "Drop": 15, "Crown": 1} {
		assert.Len(t, middles(pages[2], name), want, name)
	}
}

func TestTheKitHasWhatAScenarioMakesUp(t *testing.T) {
	source, err := os.ReadFile("../testdata/printing/wolf-wood.yaml")
	require.NoError(t, err)
	file, _ := printed(t, string(source), kit.Options{})
	text := pdftest.Text(t, file)
	for words, want := range map[string]int{
		"wolf: fold": 1, "guard: fold": 1, "SS": 2, "Sun Nothing happens.": 2, "Weather": 3, "draw rain": 1,
		"Hearts Start at 3. 0 1 2 3": 1, "Hearts Start at 2.": 1, "add them up. 0 1 2 3 4 5 6 7 8 9 0 10 20": 1,
	} {
		assert.Len(t, regexp.MustCompile(`\b`+regexp.QuoteMeta(words)).FindAllString(strings.ReplaceAll(text, "SSE", ""), -1), want, words)
	}
	assert.Contains(t, text, "water water water")

	file, _ = printed(t, "format: 2\ngame: serpent\ntitle: Mehen\nanimals: 2\nway_home: true\nlion: 1\nmarks: {5: [miss, safe, to 9]}\n", kit.Options{})
	assert.Equal(t, 4, strings.Count(pdftest.Text(t, file), "on the way home"))
	assert.Contains(t, pdftest.Text(t, file), "lion of player 2")
}

func TestAPieceLongerThanThePageIsTiled(t *testing.T) {
	_, pages := printed(t, strings.Replace(field(4, 3), "SL: 2", "SSSSSSSSSSSS: 1", 1), kit.Options{})
	assert.Len(t, headed(pages, "Large piece 1"), 2)
}

func TestSerpentHasItsAnimalsAndSomethingToThrow(t *testing.T) {
	const race = "format: 1\ngame: serpent\ntitle: Race\nplayers: 3\nanimals: 4\n"
	_, pages := printed(t, race, kit.Options{})
	assert.Len(t, middles(pages[2], "fox"), 4)
	assert.Len(t, middles(pages[3], "divine"), 12)
	assert.Len(t, middles(pages[2], "throwing"), 3)
	assert.Contains(t, pages[1].Text(), "1 ascend")

	_, pages = printed(t, race+"throw: {1: 200, 6: 300}\n", kit.Options{})
	assert.Len(t, middles(pages[2], "cup"), 5)

	_, warnings, err := kit.PDF(editor.Read([]byte(race+"throw: {1: 200, 6: 301}\n")), kit.Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"The kit has nothing to throw with: these odds would take 501 chits, and it prints at most 64."}, warnings)
}

func TestLimits(t *testing.T) {
	for _, cell := range []float64{-1, 9.9, 61, math.NaN()} {
		_, _, err := kit.PDF(editor.Read([]byte(field(4, 3))), kit.Options{Cell: cell})
		require.ErrorContains(t, err, "from 10 to 60 mm")
	}
	_, _, err := kit.PDF(editor.Read([]byte(field(124, 128))), kit.Options{Cell: 60})
	assert.ErrorIs(t, err, kit.ErrTooLong)
}

func BenchmarkKit(b *testing.B) {
	scenarios := map[string]*editor.Scenario{"largest-board": editor.Read([]byte(field(124, 128)))}
	for _, name := range content.Names() {
		scenarios[name], _ = content.Load(name)
	}
	for name, s := range scenarios {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _, err := kit.PDF(s, kit.Options{})
				require.NoError(b, err)
			}
		})
	}
}
