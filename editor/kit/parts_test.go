package kit_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"image"
	"image/png"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/internal/pdftest"
	"coil/editor/kit"
)

func changedChapter(t *testing.T, changes ...string) *editor.Scenario {
	t.Helper()
	source, _ := content.Source("hide-and-seek")
	base, _, _ := strings.Cut(string(source), "variants:")
	for i := 0; i < len(changes); i += 2 {
		require.Contains(t, base, changes[i])
		base = strings.Replace(base, changes[i], changes[i+1], 1)
	}
	s := editor.Read([]byte(base))
	require.NoError(t, s.Err())
	return s
}

func TestTheRulebooksChaptersNeedNothingNew(t *testing.T) {
	for _, name := range []string{"hide-and-seek", "where-is-the-egg", "four-keys"} {
		s, _ := content.Load(name)
		file, warnings, err := kit.PDF(s, kit.Options{OnlyNew: true})
		require.NoError(t, err)
		assert.Equal(t, []string{"The box has all that this needs, so there is nothing to print."}, warnings)
		assert.Len(t, pdftest.Pages(t, file), 1)
	}
}

func TestOnlyWhatTheBoxLacksIsNew(t *testing.T) {
	s := changedChapter(t, "gnome: 2", "gnome: 3, cake: 1", "pieces: {", "tokens: {cake: {}, book: {name: Spells}}\npieces: {SSSSS: 1, ")
	file, warnings, err := kit.PDF(s, kit.Options{OnlyNew: true})
	require.NoError(t, err)
	pages := pdftest.Pages(t, file)
	require.Len(t, pages, 2)
	var captions []string
	for _, word := range pages[0].Words {
		if word.Top > 20 && word.Bottom < 260 {
			captions = append(captions, word.Text)
		}
	}
	assert.ElementsMatch(t, []string{"gnome", "cake", "SSSSS"}, captions)
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "backs of printed tokens differ")

	file, _, err = kit.PDF(changedChapter(t, "      T", "      o", "last: 41", "last: 35"), kit.Options{OnlyNew: true})
	require.NoError(t, err)
	pages = pdftest.Pages(t, file)
	assert.Len(t, headed(pages, "Board: The oak grove"), 1)
	assert.Len(t, headed(pages, "Board"), 1)
	assert.Len(t, headed(pages, "track"), 1)
	assert.Len(t, pages, 2)

	race, _ := content.Load("river-race")
	_, warnings, err = kit.PDF(race, kit.Options{OnlyNew: true})
	require.NoError(t, err)
	assert.Equal(t, []string{"The Game of Serpent was never published in a box, so the kit leaves nothing out."}, warnings)
}

func TestAPlanCountsThePagesOfAnyChoiceOfParts(t *testing.T) {
	s, _ := content.Load("wolf-in-the-wood")
	for list, want := range map[string]int{"": 8, "dice, Figures,track,counters": 2, "cover,cards": 4, "cover,cards,board": 5, "log,tokens": 4} {
		parts, err := kit.ParseParts(list)
		require.NoError(t, err)
		plan, err := kit.Plan(context.Background(), s, kit.Options{Parts: parts})
		require.NoError(t, err)
		assert.Len(t, plan.Parts, 11)
		file, _, err := kit.PDF(s, kit.Options{Parts: parts})
		require.NoError(t, err)
		pages := pdftest.Pages(t, file)
		assert.Len(t, pages, plan.Pages, list)
		assert.Equal(t, want, plan.Pages, list)
		assert.Equal(t, list == "" || strings.Contains(list, "dice"), strings.Contains(pdftest.Text(t, file), "snake die: fold"), list)
		for _, front := range headed(pages, "fronts") {
			assert.Equal(t, 1, front%2, list)
		}
	}
	small, _ := content.Load("supper-for-the-hare")
	file, _, err := kit.PDF(small, kit.Options{Parts: []string{"board", "dice", "figures"}})
	require.NoError(t, err)
	assert.Len(t, pdftest.Pages(t, file), 1, "small parts lie under the board")
	_, err = kit.ParseParts("board,snakes")
	require.ErrorContains(t, err, `no part "snakes"; it has cover, board,`)
}

func TestChaptersShareAKit(t *testing.T) {
	first, second := editor.Read([]byte(field(4, 3))), editor.Read([]byte(strings.Replace(field(4, 3), "gnome: 7", "gnome: 6, egg: 1", 1)))
	file, _, err := kit.OfChapters(context.Background(), "Both", "", []kit.Chapter{{Name: "One", Scenario: first}, {Name: "Two", Scenario: second}}, kit.Options{})
	require.NoError(t, err)
	pages := pdftest.Pages(t, file)
	assert.Len(t, middles(pages[2], "gnome"), 7)
	assert.Contains(t, pdftest.Text(t, file), "golden egg (Two)")
	assert.Len(t, headed(pages, "Board"), 1)
}

func TestTheLogSheetHasTheNotationThatTheGameNeeds(t *testing.T) {
	_, pages := printed(t, field(4, 3), kit.Options{})
	assert.NotRegexp(t, "reroll|portal|broom", pages[1].Text())
	_, pages = printed(t, field(4, 3)+"variants: {lucky: {rules: {luck: {when: dice rolled, do: [reroll]}}}}\n", kit.Options{})
	assert.Contains(t, pages[1].Text(), "reroll hat1 2")
}

func TestAnOwnPictureIsInTheFileOnceAndSharp(t *testing.T) {
	var drawing bytes.Buffer
	require.NoError(t, png.Encode(&drawing, image.NewGray(image.Rect(0, 0, 600, 600))))
	source := strings.Replace(field(4, 3), "key: 3", "cake: 3", 1) + "placed: {west.C1: cake}\ntokens: {cake: {picture: mine}}\n" +
		"images: {mine: \"data:image/png;base64," + base64.StdEncoding.EncodeToString(drawing.Bytes()) + "\"}\n"
	file, _ := printed(t, source, kit.Options{Cell: 30})
	objects := map[string]int{}
	for row := range strings.Lines(string(pdftest.Run(t, file, "pdfimages", "-list", "FILE"))) {
		if fields := strings.Fields(row); len(fields) > 12 && fields[2] == "image" {
			objects[fields[10]]++
			perInch, err := strconv.Atoi(fields[12])
			require.NoError(t, err)
			assert.GreaterOrEqual(t, perInch, 300)
		}
	}
	require.Len(t, objects, 1)
	for _, shown := range objects {
		assert.Greater(t, shown, 5)
	}
}
