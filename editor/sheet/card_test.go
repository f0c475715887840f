package sheet_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/content/languages"
	"coil/editor/internal/pdftest"
	"coil/editor/sheet"
)

func TestEveryBuiltInFitsOnACard(t *testing.T) {
	german, err := languages.Get("de")
	require.NoError(t, err)
	for _, name := range content.Names() {
		s, _ := content.LoadIn(name, german)
		file, warnings, err := sheet.PDF(s, sheet.Options{Length: sheet.Card, Paper: "letter"})
		require.NoError(t, err)
		assert.Empty(t, warnings, name)
		pages := pdftest.Pages(t, file)
		require.Len(t, pages, 1, name)
		tidy(t, pages)
		assert.Less(t, len(pages[0].Words), 170, "%s is mostly pictures", name)
		if folder := os.Getenv("COIL_PICTURES"); folder != "" {
			require.NoError(t, os.WriteFile(folder+"/"+name+"-spickzettel.pdf", file, 0o600))
		}
	}
}

var symbolOrCaption = regexp.MustCompile(`<use href="#([^"]+)"|<text x="[^"]*" y="[^"]*" class[^>]*>([^<]*)<|<rect [^>]* rx="2.6"`)

// strips has a card's tiles, one to a line, as the names of their symbols and their words.
func strips(t *testing.T, source string) string {
	t.Helper()
	file, warnings := page(t, source, sheet.Options{Length: sheet.Card})
	assert.Empty(t, warnings)
	file, _, _ = strings.Cut(file, "<symbol")
	var out strings.Builder
	for _, match := range symbolOrCaption.FindAllStringSubmatch(file, -1) {
		if name := match[1] + match[2]; name == "" {
			out.WriteString("\n")
		} else if !strings.HasPrefix(name, "face-") {
			out.WriteString(strings.NewReplacer("chart-", "", "picture-", "", "figure-", "").Replace(name) + " ")
		}
	}
	return out.String()
}

func TestACardShowsTheRulesOwnNumbersAsThingsToCount(t *testing.T) {
	card := strips(t, strings.NewReplacer("witch +1", "witch -3", "[hat1, eye]", "[hat2, eye]").Replace(glade))
	for _, want := range []string{
		"\ndie-hat2 then witch hop hop \n2 The witch", "\ndie-3 then move move move \n3 One", "\ngnome gnome then win ",
		"\nboots then plus move move Fast boots", "\nwitch gnome then back back back witch Spotted",
	} {
		assert.Contains(t, card, want)
	}
	assert.NotContains(t, card, "die-arc")
	assert.NotContains(t, strips(t, strings.Replace(glade, "rules: {", "rules: {ahead: {forbid: reverse}, ", 1)), "Reverse")

	card = strips(t, race+"hit: never\nwin: catches 2\nseats: {2: {bonus: 2}}\n")
	for _, want := range []string{"Never on an opponent", "catch 2 animals", "plus hop hop Rabbit: 2 squares farther"} {
		assert.Contains(t, card, want)
	}
	assert.NotContains(t, card, "change places")
}

func TestACardNamesWhatDoesNotFit(t *testing.T) {
	var rules strings.Builder
	for i := range 40 {
		fmt.Fprintf(&rules, "r%d: {name: Rule no. %[1]d., when: turn %d, do: [witch +3, moves +2]}, ", i, i+1)
	}
	long := "long: {name: Long winded, when: grow, do: [" + strings.Repeat("witch +2, ", 8) + "stop]}, "
	file, warnings := printed(t, strings.Replace(glade, "rules: {", "rules: {"+long+rules.String(), 1), sheet.Options{Length: sheet.Card})
	pages := pdftest.Pages(t, file)
	require.Len(t, pages, 1)
	tidy(t, pages)
	require.Len(t, warnings, 2)
	assert.Contains(t, warnings[0], `cannot show "Long winded" in pictures`)
	text := pdftest.Text(t, file)
	for i := range 40 {
		name := fmt.Sprintf("Rule no. %d.", i)
		assert.NotEqual(t, strings.Contains(text, name), strings.Contains(warnings[1], name), "%s is either on the card or in its warning", name)
	}
	for _, needed := range []string{"Roll both dice", "you lose", "Fast boots"} {
		assert.Contains(t, text, needed)
	}
}
