package landscape_test

import (
	"flag"
	"fmt"
	"image/png"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor/draw"
	"coil/editor/internal/landscape"
	"coil/editor/internal/pdf"
	"coil/editor/internal/pdftest"
	"coil/rules"
	"coil/rules/salamamba"
)

var (
	pageFile = flag.String("page", "", "save the page of twenty boards as this PNG file")
	pageSeed = flag.Uint64("page-seed", 1, "the seed of the page of twenty boards")
)

// The built-ins are shuffled in, and only the small print at the foot says which they are.
func TestTwentyBoardsPrintBesideTheBuiltIns(t *testing.T) {
	const columns, side, left, top = 5, 41.0, 2.5, 8.0
	shapes := []landscape.Options{{Sections: 4}, {Sections: 2, Width: 7}, {Sections: 4, Width: 7, Height: 6}, {Sections: 1, Width: 9}, {Sections: 2}}
	var games []*salamamba.Game
	for i := range 20 {
		o := shapes[i%len(shapes)]
		o.Seed, o.Setting, o.Doors = *pageSeed*100+uint64(i), landscape.Settings()[i%len(landscape.Settings())], true
		games = append(games, compile(t, landscape.Generate(o)))
	}
	random, builtIn := rules.NewRand(*pageSeed, 0), map[*salamamba.Game]string{}
	for _, name := range content.Names() {
		scenario, _ := content.Load(name)
		game, err := scenario.Rules("")
		require.NoError(t, err)
		if game, ok := game.(*salamamba.Game); ok {
			games, builtIn[game] = slices.Insert(games, random.IntN(len(games)), game), scenario.Title
		}
	}

	doc, err := pdf.New(pdf.Options{Paper: pdf.A4})
	require.NoError(t, err)
	doc.AddPage()
	var key []string
	for i, game := range games {
		x, y, picture := left+side*float64(i%columns), top+(side+5)*float64(i/columns), draw.Board(game.Start(1), draw.Options{})
		doc.Picture(picture, x, y, side/max(picture.Width, picture.Height))
		doc.Print(x+2, y, strconv.Itoa(i+1), pdf.Font{Face: pdf.Sans, Size: 7})
		if title, ok := builtIn[game]; ok {
			key = append(key, fmt.Sprintf("%d %s", i+1, title))
		}
	}
	doc.Print(left, pdf.A4.Height-6, "Built in: "+strings.Join(key, ", "), pdf.Font{Face: pdf.Sans, Size: 5})
	file, err := doc.Bytes()
	require.NoError(t, err)
	assert.Contains(t, pdftest.Text(t, file), "The Four Keys")
	assert.Len(t, pdftest.Pages(t, file), 1)
	if *pageFile != "" {
		out, err := os.Create(*pageFile)
		require.NoError(t, err)
		require.NoError(t, png.Encode(out, pdftest.Picture(t, file, 1, 300)))
		require.NoError(t, out.Close())
	}
}
