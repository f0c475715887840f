package sheet

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/rules/salamamba"
	vocabulary "coil/rules/words"
)

func TestEveryHouseRuleWordHasAPictogram(t *testing.T) {
	source, err := os.ReadFile("../testdata/printing/wolf-wood.yaml")
	require.NoError(t, err)
	game, err := editor.Read(source).Rules("")
	require.NoError(t, err)
	told, err := tellerOf(game, voice{})
	require.NoError(t, err)
	c, all := told.(chapter), salamamba.Description.Vocabulary
	section := c.Sections[0].Key
	examples := map[string]string{
		"section": section, "cell": section + ".B2", "place": "mud", "counter": "hearts", "figure": "wolf", "deck": "weather", "card": "rain",
		"choice": c.Choices[0].Key, "option": "wish", "token": "item", "size": "held gnome",
	}
	for _, role := range []vocabulary.Role{vocabulary.Trigger, vocabulary.Condition, vocabulary.Effect, vocabulary.Ban, vocabulary.Amount} {
		for _, form := range all.Forms(role) {
			values := map[string]string{}
			for _, blank := range form.Blanks {
				if values[blank.Name] = examples[blank.Name]; values[blank.Name] == "" {
					values[blank.Name] = blank.Usual
				}
			}
			if !strings.Contains(form.Pattern, "{size}") {
				values["token"] = "gnome"
			}
			phrase := all.Parse(role, form.Write(values))
			require.NotNil(t, phrase, form.Pattern)
			shown, ok := c.signsOf(nil, phrase)
			assert.True(t, ok, phrase.String())
			for _, sign := range shown {
				assert.True(t, sign.Text != "" || strings.Contains(sign.Picture.Linked(""), "<use"), phrase.String())
			}
		}
	}
}
