package sheet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/content/languages"
	"coil/editor/internal/pdftest"
	"coil/editor/sheet"
)

func TestTheBasicRulesTellWhatCanHappenInTheGame(t *testing.T) {
	german, err := languages.Get("de")
	require.NoError(t, err)
	for name, c := range map[string]struct{ source, has, lacks, inGerman string }{
		"a published game": {glade, "Roll both dice|face down onto|The witch picks mushrooms|The eye is|Logs, ladders", "Portals|The arc|Shovel|her slide|forbid", "mit beiden Würfeln"},
		"no magic die":     {strings.NewReplacer("magic: [hat1, eye], ", "", "last: 9", "last: 9, pace: 1").Replace(glade), "Roll the snake die. There is no magic die", "both dice|Hats.", "Einen Zauberwürfel gibt es nicht"},
		"face up":          {glade + "face_up: true\n", "deal them face up onto", "them face down", "offen auf seine"},
		"an own face":      {strings.Replace(glade, "hat1, eye", "hat1, storm", 1) + "faces: {storm: {}}\n", "Any other face", "The eye is", "Jede andere Seite"},
		"sliding":          {strings.Replace(glade, "witch +1", "slide, reroll", 1), "makes her slide|roll again", "forbid", "die Schlange rutschen"},
		"a variant's item": {glade + "variants: {more: {bags: {glade: {gnome: 1, orb: 1}}, goal: [have 1 gnome]}}\n", "Orb. Do not roll", "Book.", "Zauberkugel. Würfle nicht"},
		"Serpent":          {race, "change places|exact number|Becoming divine|The last player still in", "way home|blockade|teams|House rules", "tauschen die Plätze"},
		"its switches": {
			race + "players: 4\nteams: [[1, 3], [2, 4]]\nhit: home\nfinish: bounce\nblockades: true\nwin: catches 2\nmarks: {5: miss}\n",
			"waits to enter again|counts the rest back|a blockade|in teams|Miss a turn|as soon as one side", "change places|exact number|Safe.", "geht es den Rest wieder zurück",
		},
		"the way home": {race + "way_home: true\nlion: 1\nwin: home 2\nhit: never\nfinish: any\n", "The way home|your lion wakes|not allowed|stops there", "divine", "Der Heimweg"},
	} {
		rules := part(told(t, c.source, sheet.Options{Length: sheet.Full}), "The basic rules", "Rulings")
		for want := range strings.SplitSeq(c.has, "|") {
			assert.Contains(t, rules, want, name)
		}
		for unwanted := range strings.SplitSeq(c.lacks+"|{{|%}}", "|") {
			assert.NotContains(t, rules, unwanted, name)
		}
		assert.Contains(t, told(t, c.source, sheet.Options{Length: sheet.Full, Language: german}), c.inGerman, name)
	}
}

func TestTheSetUpPictureIsOfTheTableBeforeAnyRuleActs(t *testing.T) {
	source := strings.Replace(glade, "rules: {", "figures: {wolf: {at: glade.E3}}\nrules: {first: {when: start, do: [move wolf to glade.E2]}, ", 1)
	file, _ := page(t, source, sheet.Options{})
	assert.Contains(t, file, "wolf on E3")
	assert.NotContains(t, file, "; wolf on E2")
	assert.Regexp(t, `Stand the wolf on E3\. .*E2\. The picture does not show that yet\.`, part(words(file), "Setting up", "What you need"))
}

func TestAnIconShowsAnythingThatAScenarioMakesUp(t *testing.T) {
	for _, name := range strings.Fields("wolf hearts mud home storm weather rain wish gold") {
		text := "{{icon " + name + "}} here"
		file, warnings := page(t, wolfWood(t), sheet.Options{Text: &text})
		assert.Empty(t, warnings)
		assert.Regexp(t, `(?i)<p><svg[^>]*aria-label="(the )?`+name+`".*?</svg> here</p>`, file)
	}
}

// A line ends short by at most the word that begins the next, so short words are what keeps a ragged column whole.
func TestNoGermanWordTakesHalfAColumn(t *testing.T) {
	const column, titleFoot = 85, 45
	german, err := languages.Get("de")
	require.NoError(t, err)
	for _, name := range []string{"where-is-the-egg", "wolf-in-the-wood", "way-of-the-lion"} {
		s, _ := content.LoadIn(name, german)
		file, _, err := sheet.PDF(s, sheet.Options{Length: sheet.Full})
		require.NoError(t, err)
		for _, page := range pdftest.Pages(t, file) {
			for _, word := range page.Words {
				if running := word.Bottom-word.Top < 4.5; running && word.Top > titleFoot {
					assert.Less(t, word.Right-word.Left, 0.45*column, word.Text)
				}
			}
		}
	}
}

func TestALongWordBreaksAtItsHyphens(t *testing.T) {
	for word, want := range map[string]string{
		"Geburtstags\u00adkuchen\u00adkerzen\u00adanzünder": `\w- [a-z]`,
		"Geburtstags-Kuchen-Kerzen-Anzünder":                `\w- [A-Z]`,
	} {
		text := strings.Repeat("Hier steht schon wieder der "+word+" ", 6)
		file, _ := printed(t, race, sheet.Options{Text: &text})
		printed, _, _ := strings.Cut(pdftest.Text(t, file), "How to win")
		assert.Regexp(t, want, printed)
		assert.Equal(t, 6, strings.Count(strings.ToLower(strings.NewReplacer("-", "", " ", "").Replace(printed)), "geburtstagskuchenkerzenanzünder"))
	}
}
