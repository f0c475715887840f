package publish_test

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/content/languages"
	"coil/editor"
	"coil/editor/internal/pdftest"
	"coil/editor/kit"
	"coil/editor/publish"
	"coil/editor/sheet"
)

var (
	// notation is what a log sheet quotes of records, and the keys of tokens: the same in every language.
	notation = strings.Fields("roll hat grow gnome shrink reverse peek key pick book portal orb eye snake balloon jug glasses shovel broom star use boots " +
		"setup start entrance enter ascend pass home lion show draw choose crystal egg")
	plainWord  = regexp.MustCompile(`^[A-Za-z]*[aeiouy][A-Za-z]*$`)
	words      = regexp.MustCompile(`[\pL\d]+`)
	tokenKeys  = regexp.MustCompile(`(?m)^(bags|tokens|decks|choices):.*(\n .*)*`)
	notSeen    = regexp.MustCompile(`(?s)<style>.*?</style>|<text.*?</text>`)
	tagAndSaid = regexp.MustCompile(`<[^>]*?(?:aria-label="([^"]*)"[^>]*)?>`)
)

func english(text string, allowed []string) []string {
	return slices.DeleteFunc(words.FindAllString(text, -1), func(word string) bool {
		return len(word) < 2 || !plainWord.MatchString(word) || slices.Contains(allowed, word)
	})
}

func TestNothingInAPublicationBypassesTheCatalogue(t *testing.T) {
	pseudo, err := languages.Get(languages.PseudoTag)
	require.NoError(t, err)
	for _, name := range content.Names() {
		s, _ := content.LoadIn(name, pseudo)
		o := sheet.Options{Language: pseudo, Length: sheet.Full, Difficulty: []sheet.Difficulty{{Stars: 1, Bot: "casual", Games: 10}}}
		// A portal is named after its key.
		own := strings.Fields("Coil blue yellow pink green Blue Yellow Pink")

		page, _, err := sheet.HTML(s, o)
		require.NoError(t, err)
		assert.Empty(t, english(html.UnescapeString(tagAndSaid.ReplaceAllString(notSeen.ReplaceAllString(string(page), ""), " $1 ")), own), name)
		rules, _, err := sheet.PDF(s, o)
		require.NoError(t, err)
		assert.Empty(t, english(pdftest.Text(t, rules), own), name)
		parts, _, err := kit.PDF(s, publish.KitOptions(o, kit.DefaultCell))
		require.NoError(t, err)
		assert.Empty(t, english(pdftest.Text(t, parts), slices.Concat(own, notation, words.FindAllString(strings.Join(tokenKeys.FindAllString(string(s.YAML()), -1), " "), -1))), name)
	}
}

func TestGermanIsNeverCutShort(t *testing.T) {
	german, err := languages.Get("de")
	require.NoError(t, err)
	for _, name := range content.Names() {
		s, _ := content.LoadIn(name, german)
		rules, warnings, err := sheet.PDF(s, sheet.Options{Length: sheet.Full})
		require.NoError(t, err)
		assert.Empty(t, warnings)
		assert.Contains(t, pdftest.Text(t, rules), "Seite 1 von")
		parts, _, err := kit.PDF(s, kit.Options{})
		require.NoError(t, err)
		assert.Empty(t, regexp.MustCompile(`\S*…`).FindAllString(pdftest.Text(t, parts), -1), name)
		if folder := os.Getenv("COIL_PICTURES"); folder != "" {
			require.NoError(t, os.WriteFile(filepath.Join(folder, name+"-regeln.pdf"), rules, 0o600))
			require.NoError(t, os.WriteFile(filepath.Join(folder, name+"-bastelbogen.pdf"), parts, 0o600))
		}
	}
}

func TestAScenariosOwnNounsDecline(t *testing.T) {
	source := strings.Replace(pond, "spaces: [C1], photo: {image: traced}", "name: Teich, gender: der, spaces: [C1, A2, B2, C2]", 1)
	source = strings.NewReplacer("{gnome: 1}", "{candle: 3, cake: 1}", "have 1 gnome", "have 3 candle").Replace(source) + `language: de
tokens: {candle: {name: Kerze, plural: Kerzen, gender: die}, cake: {name: Kuchen, gender: der}}
variants: {klein: {bags: {pond: {cake: null}}}}
`
	files, _, err := publish.Files(editor.Read([]byte(source)), nil, sheet.Options{}, kit.DefaultCell)
	require.NoError(t, err)
	page := string(files[len(files)-1].Data)
	for _, want := range []string{`<html lang="de">`, "Bastelbogen, A4", "drei Kerzen", "Im Teich: Lasst den Kuchen weg."} {
		assert.Contains(t, page, want)
	}
}
