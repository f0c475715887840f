package languages

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content/internal/extract"
	"coil/rules/message"
)

const advice = `run "go run ./content/internal/translations", and fill in what it leaves empty`

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	uses, err := extract.Find(os.DirFS("../.."), "../..", ".")
	require.NoError(t, err)
	areas := map[string]map[message.Pattern]extract.Use{}
	for _, use := range uses {
		assert.NoError(t, use.Check())
		if use.NeedsTranslation() {
			if areas[use.Area()] == nil {
				areas[use.Area()] = map[message.Pattern]extract.Use{}
			}
			areas[use.Area()][use.Pattern] = use
		}
	}
	for _, area := range []string{"rules.salamamba", "web.assets.lib"} {
		require.NotEmpty(t, areas[area], "the search finds nothing in %s", area)
	}

	for _, tag := range Tags()[1:] {
		l, err := load(files, tag)
		require.NoError(t, err)
		names, _ := fs.Glob(files, tag+"/messages/*.json")
		for _, name := range names {
			if areas[strings.TrimSuffix(path.Base(name), ".json")] == nil {
				t.Errorf("no source uses %s; %s", name, advice)
			}
		}
		for area, wanted := range areas {
			var has map[message.Pattern]message.Pattern
			name := tag + "/messages/" + area + ".json"
			if assert.NoError(t, readJSON(files, name, &has), advice) {
				for _, fault := range faults(l, wanted, has) {
					t.Errorf("%s: %s", name, fault)
				}
			}
		}
	}
}

// faults compares one file of a language with the source.
func faults(l *message.Language, wanted map[message.Pattern]extract.Use, has map[message.Pattern]message.Pattern) (found []string) {
	for english := range wanted {
		if has[english] == "" {
			found = append(found, "lacks "+string(english))
		}
	}
	for english, translation := range has {
		_, used := wanted[english]
		names, _, _ := english.Arguments()
		translatedNames, forms, err := translation.Arguments()
		switch {
		case !used:
			found = append(found, "no longer needs "+string(english))
		case translation == "":
		case err != nil:
			found = append(found, err.Error())
		case !assert.ElementsMatch(quiet{}, names, translatedNames):
			found = append(found, "has other arguments in "+string(translation))
		case translation != l.Messages[english]:
			found = append(found, "translates differently from another file (tell the two apart with ##): "+string(english))
		case strings.Contains(string(english), "|") && !strings.Contains(string(translation), "|"):
			found = append(found, "lacks the plural of "+string(english))
		}
		for _, form := range forms {
			if l.Forms[form] == "" {
				found = append(found, "asks for the unknown form "+form)
			}
		}
	}
	return found
}

type quiet struct{}

func (quiet) Errorf(string, ...any) {}

func TestAnIncompleteTranslationIsFound(t *testing.T) {
	wanted := map[message.Pattern]extract.Use{"{count} moves": {}}
	for translation, fault := range map[message.Pattern]string{
		"": "lacks", "{zahl} Züge": "other arguments", "Züge": "other arguments", "{count, dual}": "unknown form", "{count": "not closed",
	} {
		has := map[message.Pattern]message.Pattern{"{count} moves": translation}
		assert.Contains(t, strings.Join(faults(&message.Language{Messages: has}, wanted, has), "\n"), fault)
	}
}

func TestEveryLanguageHasSoundForms(t *testing.T) {
	for _, tag := range Tags() {
		l, err := Get(tag)
		require.NoError(t, err)
		assert.NotEmpty(t, l.Name)
		for name := range message.English.Forms {
			assert.Contains(t, l.Forms, name, "%s needs it for patterns that are not translated", tag)
		}
		for name, form := range l.Forms {
			_, others, err := form.Arguments()
			assert.NoError(t, err, "%s, form %s", tag, name)
			for _, other := range others {
				assert.Contains(t, l.Forms, other, "%s, form %s", tag, name)
			}
		}
	}
}
