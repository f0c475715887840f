package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules/salamamba"
	"coil/rules/words"
)

var vocabulary = salamamba.Description.Vocabulary

func TestEverySpellingHasOneReading(t *testing.T) {
	for role, spellings := range map[words.Role]map[string]string{
		words.Trigger: {
			"every 2 turn": "every 2 turns", " Every  TURN ": "every 1 turns", "collect from from from": "collect from from from",
			"collect\u00a0portal–blue": "collect portal-blue", "every2 turns": "", "collect": "", "collect gnome from": "",
		},
		words.Condition: {
			"turn ≤ 30": "turn <= 30", "turn<=030": "turn <= 30", "head at a. b2": "head at a.B2", "head at a .B2": "head at a.B2",
			"have 2 3": "have 2 3", "have 2gnome": "", "headout": "", "head at yard.?": "head at yard.?",
		},
		words.Effect: {"witch –1": "witch -1", "witch−1": "witch -1", "witch + 2": "witch +2", "give witch-1": "give witch-1", "win now": "", "": ""},
		"facing":     {"a.A2 east": "a.A2 E", "a . A2  n": "a.A2 N", "a.A2": ""},
		"passage":    {"b2 – E2": "B2-E2", "B2-E2": "B2-E2", "B2 E2": ""},
	} {
		for text, want := range spellings {
			if phrase := vocabulary.Parse(role, text); want == "" {
				assert.Nil(t, phrase, text)
			} else if assert.NotNil(t, phrase, text) {
				assert.Equal(t, want, phrase.String())
			}
		}
	}
}

func TestReferencesHaveTypesAndPlaces(t *testing.T) {
	const text = " Head at  Für . b2"
	phrase := vocabulary.Parse(words.Condition, text)
	assert.Equal(t, []words.Reference{
		{To: words.Section, Name: "Für", Span: words.Span{Start: 10, End: 14}},
		{To: words.Cell, Name: "b2", Span: words.Span{Start: 17, End: 19}, Section: "Für"},
	}, phrase.References())
	assert.Equal(t, " Head at  wood . AA10", phrase.Replace(text, func(r words.Reference) string {
		return map[words.Thing]string{words.Section: "wood", words.Cell: "AA10"}[r.To]
	}))
}

func nesting() *words.Vocabulary {
	v := words.New(
		words.Blank{Name: "name", Takes: words.Kind}, words.Blank{Name: "n", Takes: words.Number},
		words.Blank{Name: "one", Takes: words.Inner, Role: words.Condition}, words.Blank{Name: "other", Takes: words.Inner, Role: words.Condition})
	for _, pattern := range []string{"{one} or {other}", "not {one}", "{name} -{n}"} {
		v.Add(words.Condition, words.Form{Pattern: pattern})
	}
	return v
}

func TestPhrasesNest(t *testing.T) {
	const text = "not a-b-1 or or -2"
	phrase := nesting().Parse(words.Condition, text)
	require.NotNil(t, phrase)
	assert.Equal(t, map[string]string{"one": "not a-b -1", "other": "or -2"}, phrase.Values())
	assert.Equal(t, "not A-B-1 or OR -2", phrase.Replace(text, func(r words.Reference) string { return strings.ToUpper(r.Name) }))
	assert.Nil(t, nesting().Parse(words.Condition, strings.Repeat("not a -1 or ", 20_000)), "and that is found without trying every split")
}

// Whatever is read has a spelling that reads the same, and references that stand where they say.
func FuzzPhrase(f *testing.F) {
	roles := []words.Role{words.Trigger, words.Condition, words.Effect}
	for _, role := range roles {
		for _, form := range vocabulary.Forms(role) {
			f.Add(form.Example)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, role := range roles {
			phrase := vocabulary.Parse(role, text)
			if phrase == nil {
				continue
			}
			end := 0
			for _, reference := range phrase.References() {
				require.True(t, end <= reference.Start && reference.Start <= reference.End && reference.End <= len(text))
				end = reference.End
			}
			again := vocabulary.Parse(role, phrase.String())
			require.NotNil(t, again, phrase.String())
			require.Equal(t, phrase.String(), again.String())
		}
	})
}
