package sheet_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor/campaign"
	"coil/editor/internal/pdftest"
	"coil/editor/sheet"
)

func opened(t *testing.T, source string) *campaign.Campaign {
	c := campaign.Read([]byte(source)).Open(nil, nil)
	require.NoError(t, c.Err())
	return c
}

func lanterns(t *testing.T) string {
	source, err := os.ReadFile("../campaign/testdata/lanterns.yaml")
	require.NoError(t, err)
	return string(source)
}

func bookletPages(t *testing.T, source string, o sheet.Options, fold bool) []pdftest.Page {
	file, warnings, err := sheet.BookletPDF(t.Context(), opened(t, source), o, fold)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	return pdftest.Pages(t, file)
}

func texts(pages []pdftest.Page) (texts []string) {
	for _, page := range pages {
		texts = append(texts, page.Text())
	}
	return texts
}

func TestABookletHasItsPartsOnceAndWhereTheContentsSay(t *testing.T) {
	source, _ := content.Campaign("three-chapters", nil)
	pages := texts(bookletPages(t, string(source), sheet.Options{}, false))
	assert.Contains(t, pages[0], "Salamamba and the Golden Egg A story in 3 chapters")
	for _, title := range []string{"The basic rules", "Hide-and-Seek in the Forest", "Where Is the Egg?", "The Four Keys", "Rulings", "Our journey"} {
		listed := regexp.MustCompile(regexp.QuoteMeta(title) + ` (\d+)`).FindStringSubmatch(pages[1])
		require.NotNil(t, listed, "%s in %s", title, pages[1])
		number, _ := strconv.Atoi(listed[1])
		assert.True(t, strings.HasPrefix(pages[number-1], title), "%s on page %d", title, number)
	}
	whole := strings.Join(pages, " ")
	for _, once := range []string{"Moving the snake", "The published rules leave these points open.", "not a hat missing", "Keep the items that you have not used."} {
		assert.Equal(t, 1, strings.Count(whole, once), once)
	}
	assert.Equal(t, 2, strings.Count(pages[len(pages)-1], "The witch's lead"), "nothing is carried out of the last chapter")
}

func TestABookletTellsEveryWayOn(t *testing.T) {
	file, _, err := sheet.BookletPDF(t.Context(), opened(t, lanterns(t)), sheet.Options{Length: sheet.Chapter, LeaveOut: []string{"rulings"}}, false)
	require.NoError(t, err)
	whole := pdftest.Text(t, file)
	for _, says := range []string{"Find 1 gnome.", "Bright night What a light! Go on with chapter 2", "Any other win On to the hill. Go on with chapter 3", "variant: Long"} {
		assert.Contains(t, whole, says)
	}
	assert.NotContains(t, whole, "The basic rules")
	assert.NotContains(t, whole, "Rulings")
	assert.Len(t, bookletPages(t, lanterns(t), sheet.Options{Length: sheet.Card}, false), 3)
}

func TestABookletOfBothGamesAndOfDisputedRulings(t *testing.T) {
	source := strings.NewReplacer("title: The hill", "title: The hill\nrulings: {crawl_from_mouth: false}", "........\"}\nlayout: {hill", ".....=..\", passages: [E1-G1]}\nlayout: {hill",
		"........\"}\nlayout: {lane", ".....=..\", passages: [E1-G1]}\nlayout: {lane", "lost: {next: end, story: Good night.}", "lost: {next: race}\n  - {key: race, scenario: serpent}").Replace(lanterns(t))
	whole := strings.Join(texts(bookletPages(t, source, sheet.Options{}, false)), " ")
	assert.Contains(t, whole, "The basic rules: Salamamba")
	assert.Contains(t, whole, "The basic rules: The Game of Serpent")
	assert.Equal(t, 3, strings.Count(whole, "The published rules leave these points open."), "one for each game, and the hill's own")
}

func TestAFoldedBookletReadsInOrder(t *testing.T) {
	for _, o := range []sheet.Options{{}, {Paper: "letter", Look: sheet.LargePrint, Length: sheet.Chapter}} {
		sides := bookletPages(t, lanterns(t), o, true)
		require.Zero(t, len(sides)%2)
		// Folding a stack: going in, each sheet shows its front's right half and then its back's left. Coming out, the rest.
		var in, out []string
		for i, side := range sides {
			require.Greater(t, side.Width, side.Height)
			var halves [2]pdftest.Page
			for _, word := range side.Words {
				half := int(2 * word.Left / side.Width)
				assert.Equal(t, half, int(2*word.Right/side.Width), "%s lies on the fold", word.Text)
				halves[half].Words = append(halves[half].Words, word)
			}
			in, out = append(in, halves[1-i%2].Text()), append(out, halves[i%2].Text())
		}
		slices.Reverse(out)
		pages := slices.Concat(in, out)
		assert.Contains(t, pages[0], "This book belongs to")
		for i, page := range pages[1:] {
			assert.Contains(t, page, fmt.Sprintf("Page %d of %d", i+2, len(pages)))
		}
		assert.Contains(t, pages[len(pages)-1], "Won on")
	}
}

func TestABookletAsAPageKeepsTextAsText(t *testing.T) {
	file, _, err := sheet.BookletHTML(t.Context(), opened(t, strings.Replace(lanterns(t), "The lantern walk", "<script>x</script>", 1)), sheet.Options{})
	require.NoError(t, err)
	assert.NotContains(t, string(file), "<script>")
	for _, link := range regexp.MustCompile(`href="#(sheet-[^"]+)"`).FindAllStringSubmatch(string(file), -1) {
		assert.Equal(t, 1, strings.Count(string(file), ` id="`+link[1]+`"`), link[1])
	}
	assert.Contains(t, string(file), "Chapter 3: The hill</a>")
}
