package content_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/content/languages"
	"coil/editor"
	"coil/replay/record"
	"coil/rules/message"
	"coil/rules/salamamba"
)

func inEachOtherLanguage(t *testing.T, test func(*testing.T, *message.Language)) {
	for _, tag := range append(languages.Tags()[1:], languages.PseudoTag) {
		l, err := languages.Get(tag)
		require.NoError(t, err)
		t.Run(tag, func(t *testing.T) { test(t, l) })
	}
}

var placeholdersAndHeadings = regexp.MustCompile(`(?m)\{\{.*?\}\}|^#+ |^- |^\d\. `)

func assertTranslated(t *testing.T, english, translated string) {
	t.Helper()
	assert.NotEqual(t, english, translated)
	assert.ElementsMatch(t, placeholdersAndHeadings.FindAllString(english, -1), placeholdersAndHeadings.FindAllString(translated, -1))
}

// namesIn lists what a scenario calls its sections, rules and own tokens, in all variants.
func namesIn(t *testing.T, s *editor.Scenario) (names []string) {
	for _, variant := range append(s.Variants(), "") {
		compiled, err := s.Rules(variant)
		require.NoError(t, err)
		if game, has := compiled.(*salamamba.Game); has {
			for _, section := range game.Sections {
				names = append(names, section.Name)
			}
			for _, rule := range game.Rules {
				names = append(names, rule.Title)
			}
			for _, kind := range game.Kinds[len(salamamba.BuiltInKinds()):] {
				if kind.Class != salamamba.PortalClass {
					names = append(names, kind.Name)
				}
			}
		}
	}
	return names
}

func TestABuiltInHasOtherWordsAndTheSameRulesInEachLanguage(t *testing.T) {
	inEachOtherLanguage(t, func(t *testing.T, l *message.Language) {
		for _, name := range content.Names() {
			english, _ := content.Load(name)
			translated, _ := content.LoadIn(name, l)
			require.Empty(t, editor.Check(translated), name)
			assert.NotEqual(t, english.Title, translated.Title)
			assertTranslated(t, english.Text, translated.Text)
			for _, variant := range append(english.Variants(), "") {
				assert.Equal(t, english.Fingerprint(variant), translated.Fingerprint(variant), name)
			}
			for _, word := range namesIn(t, translated) {
				assert.NotContains(t, namesIn(t, english), word, name)
			}
		}
	})
}

func TestTheBasicRulesAreInEachLanguage(t *testing.T) {
	inEachOtherLanguage(t, func(t *testing.T, l *message.Language) {
		for _, game := range []string{"salamamba", "serpent"} {
			english, _ := content.Rules(game)
			translated, found := content.RulesIn(game, l)
			require.True(t, found)
			assertTranslated(t, english, translated)
		}
	})
}

func TestTheSampleGamesAreInEachLanguage(t *testing.T) {
	words := regexp.MustCompile(`\{.*?\}|\[(Title|Players) .*`)
	inEachOtherLanguage(t, func(t *testing.T, l *message.Language) {
		for _, name := range content.Names() {
			english, _ := content.SampleGame(name)
			translated, _ := content.SampleGameIn(name, l)
			_, err := record.ReadOne(translated)
			require.NoError(t, err)
			assert.Equal(t, words.ReplaceAll(english, nil), words.ReplaceAll(translated, nil), "the moves are the same")
			for _, said := range words.FindAllString(string(english), -1) {
				assert.NotContains(t, string(translated), said)
			}
		}
	})
}
