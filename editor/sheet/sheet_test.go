package sheet_test

import (
	"encoding/base64"
	"html"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/editor/sheet"
	"coil/replay"
	"coil/replay/record"
)

const glade = `format: 1
game: salamamba
title: The glade
sections:
  glade: {name: The glade, map: "....D\n.T~..\n..=..\n", spaces: [C1, A3, D2], passages: [B3-D3]}
layout: {glade: {at: A1}}
bags: {glade: {gnome: 2, boots: 1}}
tokens: {boots: {name: Fast boots, use: [moves +2]}}
pieces: {S: 2, SL: 1}
dice: {magic: [hat1, eye], snake: [1, 3]}
track: {last: 9, stars: [0, 2], mushrooms: {5: glade}}
start: glade.A1 E
goal: [have 2 gnome]
rules: {spotted: {when: witch finds gnome, do: [witch +1]}}
`

const race = "format: 1\ngame: serpent\ntitle: The race\nsquares: 20\n"

func read(t testing.TB, source string) *editor.Scenario {
	t.Helper()
	s := editor.Read([]byte(source))
	require.NoError(t, s.Err())
	return s
}

func page(t *testing.T, source string, o sheet.Options) (file string, warnings []string) {
	t.Helper()
	data, warnings, err := sheet.HTML(read(t, source), o)
	require.NoError(t, err)
	return string(data), warnings
}

var (
	unseen = regexp.MustCompile(`(?s)<head>.*?</head>|<svg.*?</svg>|</?(strong|em|code|del|a)\b[^>]*>`)
	tag    = regexp.MustCompile(`<[^>]*>`)
)

// words is what a reader sees of an HTML sheet.
func words(file string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(unseen.ReplaceAllString(file, ""), " "))), " ")
}

func told(t *testing.T, source string, o sheet.Options) string {
	t.Helper()
	file, warnings := page(t, source, o)
	assert.Empty(t, warnings)
	return words(file)
}

func TestASheetWithoutTextIsComplete(t *testing.T) {
	text := told(t, glade, sheet.Options{})
	for _, want := range []string{
		"as soon as the players have found 2 gnomes", "head on A1 facing east", "Tree: an obstacle", "3 tokens and 1 door", "1 × SL",
		"The glade (A1 to E3) 2 gnomes Fast boots", "on 0 for 1 star or on 2 for 2 stars, and is home on 9", "mushrooms on 5 (The glade)",
		"The eye lets you peek", "When the witch finds a gnome, the witch moves 1 space.", "Fast boots. The snake has 2 extra moves this turn.",
		"not the publisher’s", "the head must already lie on its mouth",
	} {
		assert.Contains(t, text, want)
	}
	assert.NotContains(t, text, "Stone")
	assert.NotContains(t, text, "The basic rules")
	assert.Contains(t, told(t, glade+"turn_limit: 77\n", sheet.Options{Length: sheet.Full}), "still going after 77 turns")

	text = told(t, race+"marks: {5: safe, 9: to 2}\nthrow_again: [6]\n", sheet.Options{})
	for _, want := range []string{"the head, square 20", "6 2 in 8 enter or ascend; throw again", "stands on 5", "from 9 to 2"} {
		assert.Contains(t, text, want)
	}
}

func TestTheTextPlacesPartsAndValues(t *testing.T) {
	text := told(t, glade, sheet.Options{Text: new("Find {{count gnome}} of {{count token in glade}} before {{track-length}}, from {{star 2}}.\n\n## Ours\n{{house-rules}}\n\nThe end.")})
	assert.Contains(t, text, "Find 2 of 3 before 9, from 2. Ours Spotted. When the witch finds a gnome, the witch moves 1 space. The end. How to win")
	assert.Equal(t, 1, strings.Count(text, "Spotted."))
}

func TestAWrongPlaceholderIsPrintedAndNamed(t *testing.T) {
	file, warnings := page(t, glade, sheet.Options{Text: new("{{cuont gnome}}\n\n{{dice}}\n\n{{dice}}")})
	assert.Contains(t, words(file), "{{cuont gnome}}")
	assert.Equal(t, []string{
		"Unknown placeholder {{cuont gnome}}: did you mean {{count}}?", "{{dice}} stands in the text more than once, and is printed only the first time.",
	}, warnings)
}

func TestAllThatTheMenuOffersCanBeFilledIn(t *testing.T) {
	for _, source := range []string{glade + "images: {\"a (b) & c%\": \"" + dot(t).DataURI() + "\"}\n", race} {
		var text strings.Builder
		for _, item := range sheet.Menu(read(t, source)) {
			text.WriteString(item.Insert + " ")
		}
		assert.NotContains(t, told(t, source, sheet.Options{Text: new(text.String())}), "{{")
		_, warnings, err := sheet.PDF(read(t, source), sheet.Options{Text: new(text.String())})
		require.NoError(t, err)
		assert.Empty(t, warnings)
	}
}

func TestVariantsAreToldInSentences(t *testing.T) {
	source := glade + `variants:
  hard: {bags: {glade: {boots: null, animal2: 1}}, rules: {spotted: null}, track: {last: 7}, pieces: {SL: null, SR: 1, S: 1}}
  walled: {sections: {glade: {map: "....D\n.#~..\n..=..\n"}}}
  same: {author: Ann}
`
	text := told(t, source, sheet.Options{})
	for _, want := range []string{
		"The glade: leave out the Fast boots, and add a two-hat animal. Snake pieces: leave out 1 × S. ", "is home on 7", "“Spotted” does not apply",
		"Walled The board is set up like this.", "Same This variant plays just as",
	} {
		assert.Contains(t, text, want)
	}
	hard := told(t, source, sheet.Options{Variant: "hard"})
	assert.Contains(t, hard, "reaches space 7")
	assert.Contains(t, hard, "one space for each hat: 2 for the two-hat animal.")
	assert.NotContains(t, hard, "Spotted")
}

func TestACopySaysWhatIsDifferent(t *testing.T) {
	original, _ := content.Load("serpent")
	text := told(t, string(original.Copy("Ours", "serpent"))+"marks: {20: safe}\n", sheet.Options{Length: sheet.Changes})
	assert.Contains(t, text, "Play “The Game of Serpent”, with these changes. No opponent may land on a piece that stands on 20.")
	assert.NotContains(t, text, "Rulings")

	_, _, err := sheet.PDF(read(t, race), sheet.Options{Length: sheet.Changes})
	assert.ErrorIs(t, err, sheet.ErrNoOriginal)
}

func TestMeasuredDifficulty(t *testing.T) {
	text := told(t, glade, sheet.Options{Difficulty: []sheet.Difficulty{{Stars: 2, Bot: "casual", Games: 400, WinRate: 0.615, MeanTurns: 12.2}}})
	assert.Contains(t, text, "measured over 400 games by the casual bot. Game Won Turns Standard, 2 stars 62% 12")
}

func TestAPositionFromAGame(t *testing.T) {
	r, err := record.ReadOne([]byte("[Players \"Ann\"]\n1. roll hat1 1; grow E {private}\n2. roll hat1 1; grow E C1=gnome\n"))
	require.NoError(t, err)
	game, err := replay.Open(r, read(t, glade))
	require.NoError(t, err)
	text, err := sheet.Position(game, 1)
	require.NoError(t, err)
	assert.NotRegexp(t, "Ann|private|gnome", text)

	file, warnings := page(t, glade, sheet.Options{Text: &text})
	assert.Empty(t, warnings)
	assert.Contains(t, file, "head on B1 facing E")
	assert.Contains(t, file, "<figcaption>After turn 1</figcaption>")

	file, warnings = page(t, strings.Replace(glade, "....D", ".T..D", 1), sheet.Options{Text: &text})
	assert.Contains(t, words(file), "grow E")
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "do not replay")

	_, err = sheet.Position(game, 3)
	assert.EqualError(t, err, "the game has no legal turn 3")
}

func TestMarkdownBecomesHTML(t *testing.T) {
	file, _ := page(t, race, sheet.Options{Text: new("# Top\n*a* **b** ~~c~~ `d<` \\* &copy; [e](https://example.org/?a=1&b=2) [f](#top)  \ng\n\n3. x\n   - [x] y\n\n> q\n\n|h|i|\n|-|-:|\n|`1\\|`|2<br>3|\n\n[r] www.example.org\n\n[r]: https://example.org/r\n")})
	for _, want := range []string{
		`<h2 id="sheet-top">Top</h2>`, "<em>a</em> <strong>b</strong> <del>c</del> <code>d&lt;</code> * ©", `href="https://example.org/?a=1&amp;b=2"`,
		`href="#sheet-top"`, "<br>g", `<ol start="3">`, "<ul><li><p>☑ y", "<blockquote><p>q", `<td><code>1|</code></td><td class="right">2<br>3</td>`,
		`href="https://example.org/r"`, `href="http://www.example.org"`,
	} {
		assert.Contains(t, file, want)
	}
}

func TestWhatADesignerTypesStaysText(t *testing.T) {
	const typed = `</title></svg><script>x("%s")</script>`
	source := strings.NewReplacer("The glade", "'"+typed+"'", "Fast boots", "'"+typed+"'").Replace(glade) + "author: '" + typed + "'\n"
	text := typed + "\n\n# " + typed + " {{title}}\n\n<img src=x onerror=y> [a](javascript:x) [b](JaVa&#115;cript:x) <vbscript:x> ![" + typed + "](https://example.org/x.png)\n"
	file, warnings := page(t, source, sheet.Options{Text: &text, Revision: typed})

	assert.NotRegexp(t, `<script|<img|%!|href="[^#]`, file)
	assert.Contains(t, words(file), "<img src=x onerror=y> a b vbscript:x")
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "is not fetched")
}

func TestMarksPastTheBoundsPrintAsTyped(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("[a](<b", 50_000) + " last", strings.Repeat("- ", 100_000) + "last", strings.Repeat(">", 100_000) + "last",
		strings.Repeat("[a]: b\n", 30_000) + "last", strings.Repeat("|a", 3000) + "|\n" + strings.Repeat("|-", 3000) + "|\n" + strings.Repeat("last\n", 3000),
	} {
		file, warnings := page(t, race, sheet.Options{Text: &text})
		assert.Contains(t, file, "last")
		require.Len(t, warnings, 1)
		assert.Contains(t, warnings[0], "passes a limit")
	}
	assert.NotContains(t, told(t, race, sheet.Options{Text: new(strings.Repeat("- **a** [b](#c)\n", 2000))}), "*")
}

func TestImagesPastTheSheetsPixelsAreDescribed(t *testing.T) {
	// The header of a GIF of 6,000 by 6,000 pixels.
	header := base64.StdEncoding.EncodeToString([]byte("GIF89a\x70\x17\x70\x17\x00\x00\x00"))
	var text strings.Builder
	for i := range 12 {
		text.WriteString("![wide](data:" + strconv.Itoa(i) + ";base64," + header + ")\n\n")
	}
	file, warnings := page(t, race, sheet.Options{Text: new(text.String())})
	assert.Equal(t, 11, strings.Count(file, "<img"))
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "limit of 400 megapixels")
}

func TestADraftPreviewsItsText(t *testing.T) {
	preview, _ := sheet.Preview(editor.Read([]byte(race+"players: 99\ntext: \"**Go** to {{squares}}\\n\\n{{setup}}\"\n")), sheet.Options{})
	assert.Contains(t, preview, "<strong>Go</strong> to {{squares}}")
	assert.NotContains(t, preview, "style")

	preview, _ = sheet.Preview(editor.Read([]byte("{")), sheet.Options{})
	assert.Contains(t, preview, "Untitled")
}

func BenchmarkSheet(b *testing.B) {
	for _, name := range content.Names() {
		s, _ := content.Load(name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _, err := sheet.PDF(s, sheet.Options{Length: sheet.Full})
				require.NoError(b, err)
			}
		})
	}
}

func BenchmarkLongText(b *testing.B) {
	for _, words := range []int{10_000, 100_000} {
		text, _ := longText(words)
		b.Run(strconv.Itoa(words), func(b *testing.B) {
			for b.Loop() {
				_, _, err := sheet.PDF(read(b, race), sheet.Options{Text: &text})
				require.NoError(b, err)
			}
		})
	}
}
